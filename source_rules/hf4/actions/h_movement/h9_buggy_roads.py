"""Buggy roads, and which Spaces are Adjacent (H9, and the glossary)."""

from kg.rules import Action, Choice, Facts, book, count, fact, normal, option, rare
from source_rules.hf4.table.card import Supported, is_supported
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.turn import Timing


class Between(Choice):
    NOTHING = option("nothing", "One line, with no Space on it")
    CRASH_HAZARDS = option("crash-hazards", "Only Crash Hazards")
    LANDER_BURNS = option("lander-burns", "Only lander burns, with or without Crash Hazards")
    AEROBRAKE = option("aerobrake", "An Aerobrake Hazard")
    OTHER_SPACE = option("other-space", "Any other Space")
    BUGGY_ROAD = option("buggy-road", "A buggy road")


class Neighbors(Facts):
    between: Between = fact("What lies between the two Spaces?", "Along the lines of the map.")


check_adjacency = Action(
    "check-adjacency",
    "Treat two Spaces as Adjacent",
    Neighbors,
    "B7 Solar System Map",
    phrases=(
        "are these two spaces adjacent",
        "is the site adjacent across a lander burn",
        "does a hazard break adjacency",
        "are sites on a buggy road adjacent",
        "adjacent through an aerobrake",
    ),
    examples={"Across a lander burn": {"between": "lander-burns"}},
)


@check_adjacency.forbid("B7 Solar System Map")
def apart(m: Neighbors) -> bool:
    """Spaces are Adjacent only with no Space between them but Crash Hazards and lander burns."""
    return m.between in (Between.AEROBRAKE, Between.OTHER_SPACE)


@check_adjacency.forbid("H9a Buggy Roads")
def over_the_horizon(m: Neighbors) -> bool:
    """Spaces joined by a buggy road are never Adjacent."""
    return m.between is Between.BUGGY_ROAD


check_adjacency.explain(
    "adjacent",
    lambda m: not (apart(m) or over_the_horizon(m)),
    "Spaces are Adjacent if a line joins them, ignoring Crash Hazards and lander burns on the way.",
    "B7 Solar System Map",
)


class Rider(Choice):
    CREW = "crew"
    COLONIST = option("colonist", module=MODULE_2)
    OTHER = option("other", "Any other card, or FTs")


class Drive(Supported, Timing):
    rider: Rider = fact("What is moved along the road?", "To the new Site.")
    has_buggy: bool = fact("Has a card there a buggy platform?", "The rider's own will do.")
    on_road: bool = normal("Does a buggy road join the two Sites?", "A dashed yellow line.")
    buggy_goes_too: bool = rare("Does another card's buggy go along?", "No if the rider drives itself.")
    drives: int = count("How many such trips have you made already?", "In this Turn.", 9)


drive_buggy_road = Action(
    "drive-buggy-road",
    "Drive a Crew along a buggy road",
    Drive,
    "H9b The Martian",
    phrases=(
        "drive my crew to another site on mars",
        "move along the buggy road",
        "take the rover along with the crew",
        "haul cargo over a buggy road",
        "use the martian free action twice",
    ),
    examples={"A Crew with a buggy": {"rider": "crew", "has_buggy": True}},
)


@drive_buggy_road.forbid("H9b The Martian", "B7f Buggy Road")
def no_ride(m: Drive) -> bool:
    """The trip needs a buggy road, and an Operational card with a buggy platform."""
    return not (m.on_road and m.has_buggy and is_supported(m))


@drive_buggy_road.forbid("H9b The Martian")
def freight_by_road(m: Drive) -> bool:
    """Only a Crew or Colonist makes the trip. The buggy stays, unless it is the rider's own."""
    return m.rider is Rider.OTHER or m.buggy_goes_too


@drive_buggy_road.forbid("H9b The Martian")
def second_drive(m: Drive) -> bool:
    """You may make {drives_per_turn} such trip in a Turn."""
    return m.drives >= book.drives_per_turn


drive_buggy_road.explain(
    "driven",
    lambda m: m.rider is not Rider.OTHER,
    "As a free action, a buggy takes a Crew or Colonist along a road, to form an Outpost at the new Site.",
    "H9b The Martian",
)
