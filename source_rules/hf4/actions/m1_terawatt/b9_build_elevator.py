"""Building a Space Elevator (1B9)."""

from typing import Any

from kg.rules import ASK, Action, Choice, check, define, fact, mentioned, option, rare, stated
from source_rules.hf4.actions.m3_conflict.f_postwar.f1g_elevators import Elevator, build_elevator_in_conflict
from source_rules.hf4.table.colonists import Colonist, employs
from source_rules.hf4.table.modules import ET_HOMES
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.site import Claimed


class Route(Choice):
    LUNA = option("luna", "Aristarchus plateau to L1")
    MARS = option("mars", "Arsia mons caves to phobos")
    SATURN = option("saturn", "Saturn's aerostat to prometheus")
    URANUS = option("uranus", "Uranus's aerostat to cordelia")
    NEPTUNE = option("neptune", "Neptune's aerostat to despina")
    PLUTO = option("pluto", "Pluto to the barycenter")
    CHARON = option("charon", "Charon to the barycenter")
    HAUMEA = option("haumea", "Haumea to the barycenter")
    EARTH = option("earth", "Earth to GEO")
    ELSEWHERE = option("elsewhere", "Where the map has no elevator icon")


class Piece(Choice):
    FACTORY = "factory"
    FREIGHTER = "freighter"
    MOBILE_FACTORY = "mobile-factory"
    OTHER = option("other", "No cube of yours")


def implied_bernal(said: Any) -> object:
    """The facts that are given tell Module 3's elevator from Module 1's. With both kinds, it is asked."""
    of_a_bernal = (
        said.builder,
        said.et_home or None,
        said.lander_burns,
        said.lagrange,
        said.printed_route,
        said.stated_bernal_lost,
    )
    if all(value is None for value in of_a_bernal):
        return False
    return all(value is None for value in (said.route, said.factory_at_end, said.other_end)) or ASK


class FarEnd(Claimed):
    """The Site, if any, at the end where your cube is."""


class ElevatorBuilding(Elevator):
    route: Route = fact("Where is the elevator built?", "The map marks each place with an elevator icon.")
    factory_at_end: bool = fact("Is one end industrialized?", "By any player's Factory.")
    other_end: Piece = fact("Which cube of yours is at the other end?", "It makes the attempt.")
    site: FarEnd = fact("The Site at that other end")
    from_bernal: bool = rare(
        "Is it built by your ET Home Bernal?",
        "With no cube at an end.",
        module=ET_HOMES,
        follows=implied_bernal,
    )
    stated_claim: Whose = stated("Whose Claim is said to be on that Site afterwards?")

    def is_about_the_aftermath(self) -> bool:
        return super().is_about_the_aftermath() or mentioned(self, "stated_bernal_lost")


build_elevator = Action(
    "build-elevator",
    "Build a Space Elevator",
    ElevatorBuilding,
    "1B9 Space Elevators",
    phrases=(
        "build a space elevator",
        "build the phobos elevator with my freighter",
        "does an elevator claim a busted site",
        "do I need a factory at both ends of the elevator",
        "drop an elevator from my lofstrom loop bernal",
        "epic hazard to build an elevator over a lander burn",
        "a second elevator on the same site",
        "build an elevator at mars during the war",
        "is my bernal lost if the elevator roll fails",
    ),
    examples={
        "At Mars": {
            "politics": "peace",
            "route": "mars",
            "factory_at_end": True,
            "other_end": "mobile-factory",
            "pays_to_skip": True,
        },
        "Over Ganymede": {"builder": "lofstrom-loop", "zone": "jupiter"},
    },
    assumes={"et_home": True, "site.claim": Whose.NOBODY},
)
by_cube = build_elevator.only(lambda m: not m.from_bernal)
build_elevator.include(build_elevator_in_conflict, when=lambda m: m.from_bernal)


@build_elevator.forbid("1B9 Space Elevators", module="not module-2 or not module-3")
def no_bernal_builder(m: ElevatorBuilding) -> bool:
    """Without Modules 2 and 3, a Bernal cannot take the place of the cube that builds an elevator."""
    return m.from_bernal


@by_cube.forbid("1B9a Locations", "1B9 Space Elevators")
def no_icon(m: ElevatorBuilding) -> bool:
    """An elevator is built only where the map shows its icon, and only once."""
    return m.site_has_elevator or m.route is Route.ELSEWHERE


@by_cube.forbid("1B9a Locations", "1B9e GEO Space Elevator")
def not_at_earth(m: ElevatorBuilding) -> bool:
    """Earth's elevator is built only by anchoring the GEO Elevator Bernal in GEO."""
    return m.route is Route.EARTH


@by_cube.forbid("1B9 Space Elevators")
def no_anchor_factory(m: ElevatorBuilding) -> bool:
    """One end of the elevator must be industrialized."""
    return not m.factory_at_end


@by_cube.forbid("1B9 Space Elevators", "1A6 Epic Hazard")
def no_cube_there(m: ElevatorBuilding) -> bool:
    """You need a Factory, Freighter or Mobile Factory at the other end."""
    return m.other_end is Piece.OTHER


@no_cube_there.unless("2C4m Boyle Engineering")
def martian_assembly(m: ElevatorBuilding) -> bool:
    """The Martian Assembly acts as a Freighter in building a Space Elevator."""
    return employs(m, Colonist.MARTIAN_ASSEMBLY)


@by_cube.allow("1B9 Space Elevators", "1B9a Locations")
def both_ends_held(m: ElevatorBuilding) -> bool:
    """With one end industrialized and your cube at the other, an epic hazard operation builds the
    elevator."""
    return m.factory_at_end


@define("1B9b Claims")
def claim_afterwards(m: ElevatorBuilding) -> Whose:
    """An elevator claims an unclaimed Site for you, even a Busted one; an opponent's Claim stays theirs."""
    return Whose.OPPONENT if m.site.claim is Whose.OPPONENT else Whose.YOU


check(by_cube, "claim", "The Claim at the other end", claim_afterwards, shown=lambda m: mentioned(m, "site"))
