"""A total that may be given in place of its parts, or beside them."""

import pytest

from kg.rules import Action, Facts, define, fact, total


class Cargo(Facts):
    load: int = fact("How large is the load?", range=(0, 18), instead_of=("sheep", "goats"))
    sheep: int = fact("How many sheep?", range=(0, 9))
    goats: int = fact("How many goats?", range=(0, 9))


stow = Action("stow", "Stow", Cargo, "A Crossing")


@define("A5 Heavy Loads")
def animals(m: Cargo) -> int:
    """Each animal counts 1."""
    return m.sheep + m.goats


load = total(stow, "load", "The load", animals)


@stow.forbid("A1 Capacity")
def overloaded(m: Cargo) -> bool:
    """A ferry holds 6."""
    return load(m) > 6


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [
        ({"load": 7}, "illegal"),
        ({"sheep": 3, "goats": 4}, "illegal"),
        ({"load": 6, "sheep": 3, "goats": 3}, "legal"),
        ({"load": 6, "sheep": 3}, "legal"),
    ],
)
def test_it_is_read_however_it_is_given(rule_with, facts, verdict):
    assert rule_with(stow, facts)["verdict"] == verdict


@pytest.mark.parametrize(
    ("facts", "asked"), [({}, "load"), ({"sheep": 3}, "goats"), ({"load": None}, "sheep")]
)
def test_the_total_is_asked_until_a_part_is_given_or_it_is_not_known(rule_with, facts, asked):
    assert rule_with(stow, facts)["questions"][0]["fact"] == asked


def test_a_total_that_its_parts_belie_is_illegal_and_is_put_right(rule_with):
    ruling = rule_with(stow, {"load": 4, "sheep": 3, "goats": 2})
    assert ruling["summary"] == "Illegal under A5: The load comes to 5, not 4."
    assert [remedy["change"] for remedy in ruling["remedies"]] == [{"load": 5}]


def test_the_parts_decide_the_other_rules(rule_with):
    citations = rule_with(stow, {"load": 4, "sheep": 5, "goats": 4})["citations"]
    assert {c["ref"] for c in citations if c["role"] == "violated"} == {"ferry:A1", "ferry:A5"}
