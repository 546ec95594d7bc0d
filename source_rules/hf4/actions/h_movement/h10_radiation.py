"""Entering a Radiation Belt (H10)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import Belt, radiation_roll_in_conflict


class BeltRoll(Belt):
    """So far, only the facts that Module 3 reads."""


radiation_roll = Action(
    "radiation-roll",
    "Pass a Radiation Belt without rolling",
    BeltRoll,
    "3F1h Radiation Cycler",
    phrases=(
        "skip the belt roll with my tourism cycler",
        "safe passage through a radiation belt",
        "cross the belt next to my cycler",
        "do I roll for radiation",
        "radiation cycler at jupiter",
        "avoid the radiation roll",
    ),
    examples={"Beside the Cycler": {"cycler_nearby": True}},
)
radiation_roll.include(radiation_roll_in_conflict)
