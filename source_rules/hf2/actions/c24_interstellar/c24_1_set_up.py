"""Interstellar: the ways to start, and the facts of a launch (24.1)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import ASK, Action, count, fact, normal, rare, stated
from kg.rules.facts import Said
from source_rules.hf2.table.bernal import BernalAboard
from source_rules.hf2.table.card import OneCard, Promoted, RadHardness
from source_rules.hf2.table.craft import FreighterSide
from source_rules.hf2.table.modules import FREIGHTERS
from source_rules.hf2.table.starship import Protium
from source_rules.hf2.table.terms import Card, Side


class Start(StrEnum):
    STARSHIP_QUICK = "starship-quick-start"
    BEEHIVE_QUICK = "beehive-quick-start"
    STARSHIP = "starship-from-colonization"
    BEEHIVE = "beehive-from-colonization"


class Exit(StrEnum):
    NEPTUNE = "neptune"
    OORT = "oort"
    JUPITER = "jupiter"
    NONE = "none"


QUICK = (Start.STARSHIP_QUICK, Start.BEEHIVE_QUICK)
BEEHIVES = (Start.BEEHIVE_QUICK, Start.BEEHIVE)


def usual_futures(said: Said) -> object:
    """Free colonists are earned by Futures, so the number is asked unless those named are enough."""
    named = bool(said.planet_hunt) + bool(said.protium_fusion)
    return ASK if (said.free_colonists or 0) > named else named


class Launch(BernalAboard, OneCard, Promoted, FreighterSide, Protium, RadHardness):
    start: Start = fact(
        "How does the interstellar game begin?", "As a fresh game, or from a game of Colonization."
    )
    stated_starting_wt: int = stated("How many WT do you start with?", (0, 99))
    cards_drawn: int = count("How many cards are drawn in the Idea Turns?", "Into your hand.", 40, usually=1)
    cards_loaded: int = count("How many of those go into the ship?", "Onto its stack.", 40, usually=1)
    paid: int = stated("How many WT are paid for those cards?", (0, 99))
    stated_side: Side = stated("On which side does it go into a Quick Start stack?")
    stated_age: int = stated("How many Age Disks does that human start with?", (0, 99))
    thrusters: int = count(
        "How many thrusters are in the ship's stack?", "Of any kind.", 9, usually=1, words=("thrusters",)
    )
    engine_icon: bool = normal(
        "Does the thruster show the icon for this kind of ship?", "A small green triangle, or a beehive."
    )
    decks_prepared: bool = normal(
        "Are the decks prepared?",
        "Robots apart from humans; for a Quick Start no solar generators or reactors, and "
        "for a starship no beehive engines.",
    )
    thruster_chosen: bool = rare(
        "Is a Quick Start's beehive thruster chosen?", "As opposed to drawn at random."
    )
    on_factory_comet: bool = normal(
        "Is the beehive made on an industrialized synodic comet?", "With its supports there."
    )
    fuel_wt: int = fact("How many WT are spent on fuel?", "In all.", range=(0, 99), optional=True)
    fuel_tanks: int = count("How many tanks of fuel has the rocket already?", "From Colonization.", 40)
    stated_decatanks: int = stated("How many decatanks does that buy?", (0, 99))
    stated_fuel_column: int = stated("On which decatank column is the fuel figure put?", (0, 99))
    diagram_column: int = fact(
        "Which is the highest column that those decatanks reach?", "On the Starship Diagram.", range=(0, 40)
    )
    cards_mass: int = fact("What do the ship's cards mass?", "Leave out the Bernal and cubes.", range=(0, 99))
    cubes: int = count(
        "How many mobile factory cubes are brought?",
        "From Colonization.",
        11,
        words=("cubes",),
        module=FREIGHTERS,
    )
    stated_dry_mass: int = stated("What dry mass is claimed for the ship?", (0, 99))
    futures: int = count("How many Futures did you complete?", "In Colonization.", 3, follows=usual_futures)
    free_colonists: int = count("How many colonists are taken from the deck for them?", "For free.", 9)
    explores_first: bool = rare("Is a star explored before the start?", "With a free Exploration Table roll.")
    planet_hunt: bool = fact("Did you complete the Planet Hunt Future?", "In Colonization.")
    protium_fusion: bool = fact("Did you complete the Protium Fusion Future?", "In Colonization.")
    steals_colonists: bool = rare(
        "Is another player's colonist stolen?",
        "For the voyage.",
        follows=lambda said: ASK if said.stolen_loyal is False or said.victim_stays is not None else None,
    )
    stolen_loyal: bool = normal(
        "Is that colonist loyal to the polity that you choose?", "See its election button."
    )
    victim_stays: bool = fact(
        "Is that colonist in space, and its owner staying behind?", "The owner does not go to the stars."
    )
    exit: Exit = fact(
        "Which Sol Exit does a starship take?",
        "None if it has not reached one.",
        usually=Exit.NEPTUNE,
        follows=lambda said: Exit.JUPITER if said.rolls or said.stated_stressed is not None else None,
    )
    stated_dead_stop: bool = stated("Does the ship start at a dead stop?")
    stated_speed: Fraction = stated("What starting speed is claimed?", (0, 9))
    stated_event_rolls: int = stated("How many radiation and event rolls has the first turn?", (0, 99))
    rolls: list[int] = fact(
        "What were the three dice of the Jupiter exit?", "As they fell.", range=(1, 6), optional=True
    )
    stated_result: int = stated("What radiation level is claimed for the Jupiter exit?", (0, 99))
    stated_stressed: bool = stated("Does that card take a stress disk from it?")


launch = Action(
    "launch-starship",
    "Set up, fuel and launch a starship",
    Launch,
    "24.1 Set-Up",
    phrases=(
        "set up the interstellar game",
        "starship quick start WT",
        "convert my rocket into a starship",
        "make a beehive ark",
        "buy decatanks of fuel",
        "choose a Sol exit",
        "take the Jupiter-Sol-Jupiter exit",
        "starting age of my passengers",
        "put two thrusters in the starship",
    ),
    examples={
        "A Bernal and 35 WT": {
            "start": "starship-quick-start",
            "bernal_aboard": True,
            "stated_starting_wt": 35,
        }
    },
    asks=("bernal_aboard",),
    assumes={"card": Card.COLONIST, "freighter_promoted": True},
)
