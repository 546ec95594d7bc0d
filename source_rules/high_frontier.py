"""Names that editions of High Frontier share. It holds no rule: one edition never fills a gap in another."""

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
    """A space of the Space Government chart."""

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


class Specialty(StrEnum):
    SCIENCE = "science"
    ENGINEERING = "engineering"
    FINANCE = "finance"
