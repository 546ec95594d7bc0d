"""The game's words for things, shared by every move."""

from enum import StrEnum


class Color(StrEnum):
    GREEN = "green"
    ORANGE = "orange"
    PURPLE = "purple"
    RED = "red"
    WHITE = "white"


class Owner(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    NOBODY = "nobody"


class Government(StrEnum):
    """A polity of the Space Government."""

    START = "start"
    CAPITALISM = "capitalism"
    ANTI_NUKE = "anti-nuke"
    EGALITARIANISM = "egalitarianism"
    PALEOCONSERVATISM = "paleoconservatism"
    NATIONALISM = "nationalism"
    PRESS_GANGS = "press-gangs"
    ANARCHY = "anarchy"
    WAR = "war"


class Sector(StrEnum):
    """A section of the Sunspot Cycle."""

    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


class Spectral(StrEnum):
    C = "C"
    S = "S"
    M = "M"
    V = "V"
    D = "D"


class Zone(StrEnum):
    """A heliocentric zone, from the Sun outwards."""

    MERCURY = "mercury"
    VENUS = "venus"
    EARTH = "earth"
    MARS = "mars"
    CERES = "ceres"
    JUPITER = "jupiter"
    SATURN = "saturn"
    URANUS = "uranus"
    NEPTUNE = "neptune"

    def beyond(self, other: "Zone") -> bool:
        return list(Zone).index(self) > list(Zone).index(other)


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


class Specialty(StrEnum):
    SCIENCE = "science"
    ENGINEERING = "engineering"
    FINANCE = "finance"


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
