"""The rules of a thing reach every action that has the thing."""

import pytest

from kg.errors import BadInput
from kg.rules import Action, Facts, fact, governs, rare


class Boat(Facts):
    leaking: bool = rare("Does it leak?", "")
    oars: int = fact("How many oars has it?", range=(0, 4), usually=2)


@governs(Boat).forbid("A1 Capacity")
def sinks(boat: Boat) -> bool:
    """A leaking boat stays ashore."""
    return boat.leaking


@governs(Boat).impossible
def odd_oars(boat: Boat) -> bool:
    """Oars come in pairs."""
    return boat.oars % 2 == 1


class Rowing(Boat):
    pass


class Towing(Facts):
    towed: Boat = fact("Which boat is towed?")


class Racing(Facts):
    entries: list[Towing] = fact("Who races?", usually=[])


@pytest.mark.parametrize(
    ("facts", "prefix"), [(Rowing, ""), (Towing, "towed."), (Racing, "entries.1.towed.")]
)
def test_it_is_governed_whether_inherited_nested_or_listed(rule_with, facts, prefix):
    action = Action("go", "Go", facts, "A Crossing")
    assert rule_with(action, {f"{prefix}leaking": False})["verdict"] == "legal"
    summary = rule_with(action, {f"{prefix}leaking": True})["summary"]
    assert summary == "Illegal under A1: A leaking boat stays ashore."
    with pytest.raises(BadInput, match="Oars come in pairs"):
        rule_with(action, {f"{prefix}oars": 3})


def test_rules_that_an_action_also_includes_are_tried_once(rule_with):
    row = Action("row", "Row", Rowing, "A Crossing")
    row.include(governs(Boat))
    assert len(rule_with(row, {"leaking": True})["trace"]) == 1


def test_the_rules_of_a_kind_of_boat_leave_other_boats_alone(rule_with):
    class Punt(Boat):
        pass

    @governs(Punt).forbid("A7 Shoals")
    def rowed(punt: Punt) -> bool:
        return punt.oars > 0

    assert rule_with(Action("punt", "Punt", Punt, "A Crossing"), {})["verdict"] == "illegal"
    assert rule_with(Action("row", "Row", Rowing, "A Crossing"), {})["verdict"] == "legal"
