"""Lifting off from a Site (H6)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import Crossing, lift_off_in_conflict


class LiftOff(Crossing):
    """So far, only the facts that Module 3 reads."""


lift_off = Action(
    "lift-off",
    "Lift off from a Site",
    LiftOff,
    "3A3 Core",
    phrases=(
        "lift off from a site",
        "take off with factory-assist from a damaged factory",
        "lift off my damaged mobile factory",
        "is my thrust enough to take off",
        "leave the surface",
        "move my mobile factory away from a dropstone",
    ),
    examples={"A damaged Mobile Factory": {"mobile_factory": True, "damaged": True}},
)
lift_off.include(lift_off_in_conflict)
