"""The game's pieces, and facts and rules that several kinds of move share."""

from enum import StrEnum
from typing import Any

from kg.rules import Facts, Rules, define, fact

LAST_TURN = 44


class Ship(StrEnum):
    SCOUT = "scout"
    TRANSPORT = "colony-transport"
    CORVETTE = "corvette"
    FIGHTER = "fighter"
    DEATH_STAR = "death-star"


class Planet(StrEnum):
    TERRAN = "terran"
    SUB_TERRAN = "sub-terran"
    MINIMAL_TERRAN = "minimal-terran"
    BARREN = "barren"


def counted(number: int, thing: str) -> str:
    plurals = {"hex": "hexes", "die": "dice", "factory": "factories"}
    return f"{number} {thing if number == 1 else plurals.get(thing, thing + 's')}"


def planet_capacity() -> Any:
    return fact(
        "What is the planet's capacity, in millions?",
        "It is on the star card. Left out, the planet is taken to have room.",
        range=(1, 999),
        words=("capacity",),
    )


class Watched(Facts):
    enemy_warships: int = fact(
        "How many enemy warships are in the colony's star hex?",
        "For a colony said to be besieged, give at least 1. A conqueror's guards lay no siege.",
        range=(0, 99),
        usually=0,
        words=("enemy warships",),
    )
    enemy_unarmed: bool = fact(
        "Are enemy scouts or colony transports in the star hex?", "They are not warships.", usually=False
    )

    @property
    def conquered(self) -> bool:
        return False


@define(
    "4.3.1 Siege",
    because=lambda c: (
        f"The colony is besieged, with {counted(c.enemy_warships, 'enemy warship')} in its hex."
    ),
)
def besieged(c: Watched) -> bool:
    """It takes an enemy warship in the star hex to besiege a colony."""
    return c.enemy_warships > 0


@besieged.unless("4.3.1 Siege")
def occupied(c: Watched) -> bool:
    """Only an unconquered colony can be under siege."""
    return c.conquered


siege: Rules[Watched] = Rules()


@siege.allow("4.3.1 Siege")
def unarmed_ships_lay_no_siege(c: Watched) -> bool:
    """Enemy scouts and transports lay no siege: only a warship does."""
    return c.enemy_unarmed and not besieged(c)


class Witnessed(Facts):
    in_private: bool = fact(
        "Is it done out of the other players' sight or hearing?",
        "In writing, say, or away from the table.",
        usually=False,
    )


openness: Rules[Witnessed] = Rules()


@openness.forbid("3.10.4 Battles and Demands Are Public", "3.10.5 Tournament Secrecy")
def behind_closed_doors(m: Witnessed) -> bool:
    """Battles and demands to see ships are public, unless tournament secrecy was agreed beforehand."""
    return m.in_private


@behind_closed_doors.unless("3.10.5 Tournament Secrecy")
def tournament_secrecy(m: Witnessed) -> bool:
    """A tournament may agree on written messages, and on private battles and exploration rolls."""
    return True
