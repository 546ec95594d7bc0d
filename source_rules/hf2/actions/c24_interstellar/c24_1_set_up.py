"""Interstellar: the ways to start, and the facts of a launch (24.1)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Action, Facts, fact, stated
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


class Launch(Facts):
    start: Start = fact(
        "How does the interstellar game begin?", "As a fresh game, or from a game of Colonization."
    )
    bernal_aboard: bool = fact("Do you take a Bernal?", "In your starting hand or stack.")
    stated_starting_wt: int = stated("How many WT do you start with?", (0, 99))
    cards_drawn: int = fact(
        "How many cards are drawn in the Idea Turns?", "Into your hand.", range=(0, 40), usually=1
    )
    cards_loaded: int = fact(
        "How many of those go into the ship?", "Onto its stack.", range=(0, 40), usually=1
    )
    paid: int = stated("How many WT are paid for those cards?", (0, 99))
    card: Card = fact(
        "Which card is in question?",
        "For its side or starting age. A colonist is a human one.",
        usually=Card.COLONIST,
    )
    stated_side: Side = stated("On which side does it go into a Quick Start stack?")
    promoted: bool = fact("Is that human promoted?", "It is purple side up.", usually=False)
    stated_age: int = stated("How many Age Disks does that human start with?", (0, 99))
    thrusters: int = fact(
        "How many thrusters are in the ship's stack?",
        "Of any kind.",
        range=(0, 9),
        usually=1,
        words=("thrusters",),
    )
    engine_icon: bool = fact(
        "Does the thruster show the icon for this kind of ship?",
        "A small green triangle, or a beehive.",
        usually=True,
    )
    decks_prepared: bool = fact(
        "Are the decks prepared?",
        "Robots apart from humans; for a Quick Start no solar generators or reactors, and "
        "for a starship no beehive engines.",
        usually=True,
    )
    thruster_chosen: bool = fact(
        "Is a Quick Start's beehive thruster chosen?", "As opposed to drawn at random.", usually=False
    )
    on_factory_comet: bool = fact(
        "Is the beehive made on an industrialized synodic comet?", "With its supports there.", usually=True
    )
    fuel_wt: int = fact("How many WT are spent on fuel?", "In all.", range=(0, 99), optional=True)
    fuel_tanks: int = fact(
        "How many tanks of fuel has the rocket already?", "From Colonization.", range=(0, 40), usually=0
    )
    stated_decatanks: int = stated("How many decatanks does that buy?", (0, 99))
    stated_fuel_column: int = stated("On which decatank column is the fuel figure put?", (0, 99))
    diagram_column: int = fact(
        "Which is the highest column that those decatanks reach?", "On the Starship Diagram.", range=(0, 40)
    )
    cards_mass: int = fact("What do the ship's cards mass?", "Leave out the Bernal and cubes.", range=(0, 99))
    cubes: int = fact(
        "How many mobile factory cubes are brought?",
        "From Colonization.",
        range=(0, 11),
        usually=0,
        words=("cubes",),
    )
    freighter_promoted: bool = fact("Is your Freighter Card promoted?", "It is purple side up.", usually=True)
    stated_dry_mass: int = stated("What dry mass is claimed for the ship?", (0, 99))
    futures: int = fact("How many Futures did you complete?", "In Colonization.", range=(0, 3), usually=0)
    free_colonists: int = fact(
        "How many colonists are taken from the deck for them?", "For free.", range=(0, 9), usually=0
    )
    explores_first: bool = fact(
        "Is a star explored before the start?", "With a free Exploration Table roll.", usually=False
    )
    planet_hunt: bool = fact("Did you complete the Planet Hunt Future?", "In Colonization.")
    protium: bool = fact(
        "Do you start with the Protium Fusion breakthrough?", "A disk is on its spot.", usually=False
    )
    protium_fusion: bool = fact("Did you complete the Protium Fusion Future?", "In Colonization.")
    steals_colonists: bool = fact("Is another player's colonist stolen?", "For the voyage.", usually=False)
    stolen_loyal: bool = fact(
        "Is that colonist loyal to the polity that you choose?", "See its election button.", usually=True
    )
    victim_stays: bool = fact(
        "Is that colonist in space, and its owner staying behind?", "The owner does not go to the stars."
    )
    exit: Exit = fact(
        "Which Sol Exit does a starship take?", "None if it has not reached one.", usually=Exit.NEPTUNE
    )
    stated_dead_stop: bool = stated("Does the ship start at a dead stop?")
    stated_speed: Fraction = fact(
        "What starting speed is claimed?", "Give it to have it checked.", range=(0, 9), optional=True
    )
    stated_event_rolls: int = stated("How many radiation and event rolls has the first turn?", (0, 99))
    rolls: list[int] = fact(
        "What were the three dice of the Jupiter exit?", "As they fell.", range=(1, 6), optional=True
    )
    rad_hardness: int = fact(
        "What is the card's rad-hardness?", "As printed.", range=(0, 11), words=("rad-hard",)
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
)
