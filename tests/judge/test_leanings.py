"""What a verdict leans on: checks that were not made, and assumptions that matter only together."""

from kg.rules import Action, Facts, at_issue, fact, given, rare, stated


class Trip(Facts):
    coins: int = fact("How many coins do you have?", range=(0, 9), optional=True)
    oars: int = fact("How many oars are aboard?", range=(0, 4))
    flag: int = fact("Which flag is flown?", range=(0, 4), optional=True)
    paid: int = stated("How many coins are paid?", (0, 9))
    night: bool = rare("Is it night?", "")
    lantern: bool = rare("Is a lantern aboard?", "")
    oil: bool = rare("Is there oil for it?", "")


row = Action("row", "Row", Trip, "A Crossing")
row.explain("flagged", lambda m: given(m, "flag"), "Any flag will do.", "A Crossing")


@row.forbid("A4 Fare")
def cannot_pay(m: Trip) -> bool:
    return (given(m, "coins") and m.coins < 2) or (given(m, "paid") and m.paid != 2)


@row.forbid("A1 Capacity")
def no_oars(m: Trip) -> bool:
    return at_issue(m, "oars") and m.oars == 0


@row.forbid("A8 Night")
def dark(m: Trip) -> bool:
    return m.night and not (m.lantern & m.oil)


def test_each_shut_gate_that_could_change_the_verdict_is_unchecked(rule_with):
    unchecked = rule_with(row, {})["unchecked"]
    refs = {entry["fact"]: entry["refs"] for entry in unchecked}
    assert refs == {"coins": ["ferry:A4"], "oars": ["ferry:A1"], "paid": ["ferry:A4"]}
    assert (unchecked[-1]["fact"], unchecked[-1]["weight"]) == ("paid", 0)


def test_a_fact_that_is_given_is_no_longer_unchecked(rule_with):
    assert [entry["fact"] for entry in rule_with(row, {"coins": 5, "paid": 2})["unchecked"]] == ["oars"]


def test_an_illegal_verdict_lists_no_check_that_could_not_save_it(rule_with):
    ruling = rule_with(row, {"oars": 0})
    assert (ruling["verdict"], ruling["unchecked"]) == ("illegal", [])


def test_assumptions_that_matter_only_as_a_pair_are_listed_and_are_enough(rule_with):
    pins = {entry["fact"]: entry["value"] for entry in rule_with(row, {"night": True})["assumptions"]}
    assert pins
    assert pins.items() <= {"lantern": False, "oil": False}.items()
    assert rule_with(row, {"night": True}, strict=True)["verdict"] == "needs-facts"
    assert rule_with(row, {"night": True, **pins}, strict=True)["verdict"] == "illegal"
