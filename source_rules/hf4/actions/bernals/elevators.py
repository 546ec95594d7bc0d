"""Building a Space Elevator from an ET Home Bernal (3F1g)."""

from enum import StrEnum

from kg.rules import Action, Gap, at_issue, check, define, fact, given, stated

from ..politics.petitions import Petitioner, restrict
from ..shorthand import count, explain, normal, rare
from ..terms import EMPIRE, Ideology, Zone
from ..war import chapter_3f, war_or_anarchy


class Builder(StrEnum):
    LOFSTROM_LOOP = "lofstrom-loop"
    ELEVATOR = "elevator-bernal"
    OTHER = "other"


class Elevator(Petitioner):
    builder: Builder = fact(
        "Which Bernal builds it?", "The Lofstrom Loop, the Space Elevator Bernal or another."
    )
    zone: Zone = fact("In which Heliocentric Zone is it?", "Where the Bernal is.", words=("zone",))
    lander_burns: int = count(
        "How many lander burns lie between it and the Dirtside?",
        "Count a half lander burn as one.",
        4,
        usually=1,
    )
    et_home: bool = normal("Is the Bernal your ET Home Bernal?", "Anchored as such.")
    lagrange: bool = normal("Is it in a lagrange space?", "A lagrange burn counts.")
    printed_route: bool = rare(
        "Does it follow a printed elevator route?", "Linked to the Bernal or a Dirtside."
    )
    site_has_elevator: bool = rare("Does that Site have a Space Elevator already?", "Anyone's.")
    roll: int = stated("What does the epic hazard roll show?", (1, 6))
    failed: bool = rare("Does the epic hazard roll fail?", "The operation that builds it.")
    stated_bernal_lost: bool = stated("Is the Bernal said to be Decommissioned?")


build_elevator = Action(
    "build-elevator",
    "Build a Space Elevator from an ET Home Bernal",
    Elevator,
    "3F1g Building Space Elevators",
    phrases=(
        "build a space elevator",
        "drop an elevator from my lofstrom loop bernal",
        "epic hazard to build an elevator over a lander burn",
        "a second elevator on the same site",
        "build an elevator at mars during the war",
        "is my bernal lost if the elevator roll fails",
    ),
    examples={"Over Ganymede": {"builder": "lofstrom-loop", "zone": "jupiter"}},
)
build_elevator.include(chapter_3f)


@build_elevator.forbid("3F5b Space Empire")
def no_et_homes(m: Elevator) -> bool:
    """A Space Empire has no ET Home Bernals to build from."""
    return at_issue(m, "politics") and m.politics in EMPIRE


@build_elevator.forbid("3F1g Building Space Elevators")
def wrong_builder(m: Elevator) -> bool:
    """The builder is a Lofstrom Loop or Elevator Bernal that is your ET Home, in a lagrange space."""
    return m.builder is Builder.OTHER or not (m.et_home and m.lagrange)


@build_elevator.forbid(
    "3F1g Building Space Elevators",
    because=lambda m: f"An elevator spans one lander burn, not {m.lander_burns}.",
)
def wrong_span(m: Elevator) -> bool:
    """The elevator spans a single lander burn or half lander burn, or follows a printed route."""
    return m.lander_burns != 1 and not m.printed_route


@build_elevator.forbid("3F1g Building Space Elevators")
def second_elevator(m: Elevator) -> bool:
    """A Site can have only one Space Elevator."""
    return m.site_has_elevator


@restrict(build_elevator, Ideology.AUTHORITY, "3F1g Building Space Elevators", "3D4c No Home Bernal")
def inner_elevator(m: Elevator) -> bool:
    """In War or Anarchy, an elevator in the Earth or Mars Zone needs a petition in authority."""
    return m.zone in (Zone.EARTH, Zone.MARS) and war_or_anarchy(m)


@define("3F1g Building Space Elevators")
def bernal_lost(m: Elevator) -> bool:
    """The Bernal survives even if the epic hazard roll fails."""
    return False


check(build_elevator, "bernal_lost", "The Bernal is lost", bernal_lost, shown=lambda m: m.failed)


epic_hazard = Gap(
    "3F1g Building Space Elevators",
    why="What the epic hazard roll needs is in 1A6 of Module 1, which is not at hand.",
    external="1A6",
)


@build_elevator.forbid("3F1g Building Space Elevators")
def roll_fails(m: Elevator) -> bool:
    """The elevator is built by an epic hazard operation."""
    return given(m, "roll") and epic_hazard()


explain(
    build_elevator,
    lambda m: not wrong_builder(m),
    "A Lofstrom Loop or Elevator Bernal that is your ET Home may build an elevator to a Dirtside.",
    "3F1g Building Space Elevators",
)
