"""Ending a year (D2, K)."""

from kg.rules import Action, Choice, Facts, check, count, define, fact, normal, stated


class Threshold(Choice):
    NONE = "none"
    EVENT = "event"
    SENIORITY = "seniority"


class Advance(Facts):
    threshold: Threshold = fact("Which threshold does the cube cross?", "See the Sunspot Cycle.")
    spots: int = count("How many spots does it move?", "Clockwise.", 12, usually=1)
    year_over: bool = normal("Has every player had their Turn?", "In this year.")
    by_first_player: bool = normal("Does the 1st Player move it?", "The owner of the cube.")
    stated_event_roll: bool = stated("Is an Event Roll made?")
    stated_disks_removed: int = stated("How many Seniority Disks are removed?", (0, 7))


advance_sunspot = Action(
    "advance-sunspot",
    "Advance the Sunspot Cube",
    Advance,
    "D2 Advance Sunspot",
    phrases=(
        "advance the sunspot cube",
        "what happens at the end of the year",
        "do we roll for an event this year",
        "remove a seniority disk",
        "who moves the sunspot marker",
    ),
    examples={"No threshold": {"threshold": "none", "stated_event_roll": True}},
)


@advance_sunspot.forbid("D2 Advance Sunspot", "Db Sunspot Cycle", "K Sunspot Cycle Events")
def wrong_advance(m: Advance) -> bool:
    """When all have had their Turn, the 1st Player moves the Sunspot Cube one spot clockwise."""
    return m.spots != 1 or not (m.year_over and m.by_first_player)


@define("D2a Event Threshold")
def event_roll(m: Advance) -> bool:
    """There is an Event Roll when, and only when, the cube crosses an event threshold."""
    return m.threshold is Threshold.EVENT


@define("D2b Seniority Threshold")
def disks_removed(m: Advance) -> int:
    """Crossing the seniority threshold removes one Seniority Disk, and the last one ends the game."""
    return int(m.threshold is Threshold.SENIORITY)


check(advance_sunspot, "event_roll", "There is an Event Roll", event_roll, needed=True)
check(advance_sunspot, "disks_removed", "Seniority Disks removed", disks_removed)
