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
    ERSATZ_BERNAL = "ersatz-bernal"


class Stack(StrEnum):
    ROCKET = "rocket"
    BERNAL = "bernal"
    FREIGHTER = "freighter"
    OUTPOST = "outpost"
    MOBILE_FACTORY = "mobile-factory"


class Thruster(StrEnum):
    MW = "mw"
    GW = "gw"
    TW = "tw"
    ZUBRIN = "zubrin"
    DIRT = "dirt"
    BERNAL = "bernal"
    FREIGHTER = "freighter"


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


class Side(StrEnum):
    """The side of a card that is up."""

    WHITE = "white"
    BLACK = "black"
    PURPLE = "purple"


class Moment(StrEnum):
    """When something is done."""

    OWN_TURN = "own-turn"
    DURING_MOVEMENT = "during-movement"
    OPPONENTS_TURN = "opponents-turn"


class Destination(StrEnum):
    """Where a card goes when it leaves play."""

    HAND = "hand"
    BOTTOM_OF_DECK = "bottom-of-deck"
    OUT_OF_PLAY = "out-of-play"


GIGAWATT = (Thruster.GW, Thruster.TW)
CUBES = (Craft.FREIGHTER, Craft.MOBILE_FACTORY)
DIE = (1, 6)
