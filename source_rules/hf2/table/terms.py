"""The game's words for things, shared by every move."""

from enum import StrEnum

from kg.rules import Choice, option
from source_rules.hf2.table.modules import BERNALS, COLONISTS, FREIGHTERS, GW_THRUSTERS


class Craft(Choice):
    ROCKET = "rocket"
    BERNAL = option("bernal", "Bernal", module=BERNALS)
    FREIGHTER = "freighter"
    MOBILE_FACTORY = option("mobile-factory", "mobile factory", module=FREIGHTERS)
    ERSATZ_BERNAL = option("ersatz-bernal", "Ersatz-Bernal", module=BERNALS)


class Stack(Choice):
    ROCKET = "rocket"
    BERNAL = option("bernal", "Bernal", module=BERNALS)
    FREIGHTER = "freighter"
    OUTPOST = "outpost"
    MOBILE_FACTORY = option("mobile-factory", module=FREIGHTERS)


class Thruster(Choice):
    MW = option("mw", "MW")
    GW = option("gw", "GW", module=GW_THRUSTERS)
    TW = option("tw", "TW", module=GW_THRUSTERS)
    ZUBRIN = option("zubrin", "Zubrin")
    DIRT = "dirt"
    BERNAL = option("bernal", "Bernal", module=BERNALS)
    FREIGHTER = option("freighter", module=FREIGHTERS)


class Card(Choice):
    THRUSTER = "thruster"
    ROBONAUT = "robonaut"
    REFINERY = "refinery"
    GENERATOR = "generator"
    REACTOR = "reactor"
    RADIATOR = "radiator"
    GW_THRUSTER = option("gw-thruster", "GW thruster", module=GW_THRUSTERS)
    FREIGHTER = option("freighter", module=FREIGHTERS)
    COLONIST = option("colonist", module=COLONISTS)
    ROBOT_COLONIST = option("robot-colonist", "robot colonist", module=COLONISTS)
    CREW = "crew"
    BERNAL = option("bernal", "Bernal", module=BERNALS)


class Side(StrEnum):
    """The side of a card that is up."""

    WHITE = "white"
    BLACK = "black"
    PURPLE = "purple"


class Moment(Choice):
    """When something is done."""

    OWN_TURN = "own-turn"
    DURING_MOVEMENT = "during-movement"
    OPPONENTS_TURN = option("opponents-turn", "opponent's turn")


class Destination(Choice):
    """Where a card goes when it leaves play."""

    HAND = "hand"
    BOTTOM_OF_DECK = option("bottom-of-deck", "bottom of deck")
    OUT_OF_PLAY = option("out-of-play", "out of play")


GIGAWATT = (Thruster.GW, Thruster.TW)
CUBES = (Craft.FREIGHTER, Craft.MOBILE_FACTORY)
DIE = (1, 6)
