"""The game's words for things, shared by every move."""

from enum import StrEnum

from source_rules.high_frontier import Color as Color
from source_rules.high_frontier import Government as Government
from source_rules.high_frontier import Owner as Owner
from source_rules.high_frontier import Sector as Sector
from source_rules.high_frontier import Specialty as Specialty
from source_rules.high_frontier import Spectral as Spectral
from source_rules.high_frontier import Zone as Zone


class Craft(StrEnum):
    ROCKET = "rocket"
    BERNAL = "bernal"
    FREIGHTER = "freighter"
    MOBILE_FACTORY = "mobile-factory"


class Card(StrEnum):
    THRUSTER = "thruster"
    ROBONAUT = "robonaut"
    REFINERY = "refinery"
    GENERATOR = "generator"
    REACTOR = "reactor"
    RADIATOR = "radiator"
    GW_THRUSTER = "gw-thruster"
    FREIGHTER = "freighter"
    COLONIST = "colonist"
    ROBOT_COLONIST = "robot-colonist"
    CREW = "crew"
    BERNAL = "bernal"
    FFT = "fft"


class Side(StrEnum):
    """The side of a card that is up."""

    WHITE = "white"
    BLACK = "black"
    PURPLE = "purple"


class Grade(StrEnum):
    """A grade of fuel, from the lowest."""

    DIRT = "dirt"
    WATER = "water"
    ISOTOPE = "isotope"

    def below(self, other: "Grade") -> bool:
        return list(Grade).index(self) < list(Grade).index(other)


class Moment(StrEnum):
    """When something is done."""

    OWN_TURN = "own-turn"
    DURING_MOVEMENT = "during-movement"
    DURING_COMBAT = "during-combat"
    OPPONENTS_TURN = "opponents-turn"
