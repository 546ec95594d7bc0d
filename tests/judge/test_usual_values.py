"""Usual values that follow from the move (`follows`) or belong to the action (`assumes`)."""

import pytest

from kg.rules import ASK, Action, Facts, fact, rare
from kg.rules.schema import json_schema


def _darkness(said):
    return True if said.moon else ASK if said.lantern else None


class Evening(Facts):
    night: bool = rare("Is it night?", "", follows=_darkness)
    moon: bool = rare("Is the moon up?", "")
    lantern: bool = rare("Is a lantern lit?", "")


def sailing(**options):
    sail = Action("sail", "Sail", Evening, "A Crossing", **options)

    @sail.forbid("A8 Night")
    def dark(m: Evening) -> bool:
        """No ferry crosses at night."""
        return m.night

    return sail


def assumed(ruling):
    return {row["fact"]: row["value"] for row in ruling["assumptions"]}


@pytest.mark.parametrize(
    ("facts", "verdict", "assumptions"),
    [
        ({}, "legal", {"night": False}),
        ({"moon": True}, "illegal", {"night": True}),
        ({"moon": True, "night": False}, "legal", {}),
        ({"moon": True, "night": None}, "needs-facts", {}),
        ({"lantern": True}, "needs-facts", {}),
    ],
)
def test_a_usual_value_follows_from_what_was_said(rule_with, facts, verdict, assumptions):
    ruling = rule_with(sailing(), facts)
    assert (ruling["verdict"], assumed(ruling)) == (verdict, assumptions)


def test_strict_mode_infers_nothing(rule_with):
    assert rule_with(sailing(), {"moon": True}, strict=True)["questions"][0]["fact"] == "night"


def test_an_item_of_a_list_sees_its_own_facts_the_whole_move_and_the_setup(rule_with):
    class Leg(Facts):
        open_water: bool = rare("Is it open water?", "")
        rough: bool = rare(
            "Is it rough?",
            "",
            follows=lambda said: bool(said.open_water and said.whole_move.wind and said.module_on("weather")),
        )

    class Voyage(Facts):
        legs: list[Leg] = fact("Which legs are sailed?")
        wind: bool = rare("Is it windy?", "")

    voyage = Action("voyage", "Voyage", Voyage, "A Crossing")

    @voyage.forbid("A Crossing")
    def swamped(m: Voyage) -> bool:
        return any(leg.rough for leg in m.legs)

    facts = {"legs": [{}, {"open_water": True}], "wind": True}
    assert assumed(rule_with(voyage, facts))["legs.1.rough"] is True
    assert rule_with(voyage, facts | {"wind": False})["verdict"] == "legal"
    assert rule_with(voyage, facts, without=("weather",))["verdict"] == "legal"


def test_an_action_assumes_its_own_value_and_leaves_the_table_alone(rule_with):
    smuggle = sailing(assumes={"night": True})
    assert assumed(rule_with(smuggle, {})) == {"night": True}
    assert json_schema(smuggle)["properties"]["night"]["default"] is True
    assert rule_with(smuggle, {"night": False})["verdict"] == "legal"
    assert rule_with(sailing(), {})["verdict"] == "legal"
