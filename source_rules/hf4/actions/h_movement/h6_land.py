"""Landing on a Site (H6)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import Crossing, land_in_conflict


class Landing(Crossing):
    """So far, only the facts that Module 3 reads."""


land = Action(
    "land",
    "Land on a Site",
    Landing,
    "3A3 Core",
    phrases=(
        "land on a site",
        "factory-assisted landing at a damaged factory",
        "land on a dropstone",
        "is my thrust enough to land",
        "touch down on a moon",
        "use a factory to help me land",
    ),
    examples={"A damaged Factory": {"site": {"factory_assist": True}, "damaged": True}},
)
land.include(land_in_conflict)
