"""Advancing the Sunspot Cycle (14.3, 14.3A)."""

from enum import StrEnum

from kg.rules import Action, Facts, count, fact, normal, rare
from source_rules.hf2.wording import counted


class Occasion(StrEnum):
    THRESHOLD = "threshold"
    NO_THRESHOLD = "no-threshold"
    TRIANGLE_BURN = "triangle-burn"


class Year(Facts):
    occasion: Occasion = fact(
        "What has just happened?",
        "The Sunspot Disk passed an event threshold (every other year), it advanced without passing one, "
        "or a craft entered a triangle burn.",
    )
    rolls_event: bool = normal("Is an Event Roll made?", "No means that it is skipped.")
    players_to_go: int = count(
        "How many players have yet to take their turn this year?", "When the disk is advanced.", 5
    )
    idea_turn: bool = rare("Are Idea Turns still going on?", "They open the Quick Start.")


year = Action(
    "advance-sunspot",
    "Advance the Sunspot Cycle and roll for an event",
    Year,
    "14.3 New Sol Sunspot",
    phrases=(
        "advance the sunspot disk",
        "make an event roll",
        "roll for an event on entering a triangle burn",
        "end the year",
        "pass an event threshold",
        "how often are events rolled",
    ),
    examples={"A roll for a triangle burn": {"occasion": "triangle-burn"}},
)


@year.forbid(
    "14.3 New Sol Sunspot",
    "15.0A First Player",
    because=lambda m: f"The disk waits for the {counted(m.players_to_go, 'player')} still to play.",
)
def year_not_over(m: Year) -> bool:
    """The disk advances once all players have had their turn."""
    return m.players_to_go > 0


@year.forbid("15.0B Quick-Start")
def cycle_idle(m: Year) -> bool:
    """The Sunspot Cycle stands still during Idea Turns."""
    return m.idea_turn


@year.forbid("14.3A Event Thresholds", "14.3 New Sol Sunspot", "17.0B Inspiration")
def roll_uncalled_for(m: Year) -> bool:
    """Only passing a threshold brings an Event Roll; a triangle burn gives an inspiration instead."""
    return m.rolls_event and m.occasion is not Occasion.THRESHOLD


@year.forbid("14.3A Event Thresholds", "14.3 New Sol Sunspot")
def roll_skipped(m: Year) -> bool:
    """Passing a threshold always brings an Event Roll."""
    return not m.rolls_event and m.occasion is Occasion.THRESHOLD
