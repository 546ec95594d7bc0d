"""Deeds that make a glitched Stack roll (K2b)."""

from kg.rules import check, define, governs, stated
from source_rules.hf4.table.craft import Glitchable


class RollClaimed(Glitchable):
    stated_glitch_roll: bool = stated("Is a Glitch Roll made first?")


class Triggering(RollClaimed):
    """A deed that is a Glitch Trigger."""


@define("K2b Glitch Event")
def glitch_roll_due(m: Triggering) -> bool:
    """This is a Glitch Trigger, so a glitched Stack makes a Glitch Roll just before it."""
    return m.glitched


check(
    governs(Triggering),
    "glitch_roll",
    "A Glitch Roll comes first",
    glitch_roll_due,
    shown=lambda m: m.glitched,
)
