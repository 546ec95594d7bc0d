"""The book's names for things that several moves ask about."""

from enum import StrEnum


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    WHITE = "white"
    GREEN = "green"
    GRAY = "gray"
    PURPLE = "purple"


class Bloc(StrEnum):
    LOYALIST = "loyalist"
    INDEPENDENCE = "independence"


class Relation(StrEnum):
    ALLY = "ally"
    ENEMY = "enemy"


class Ideology(StrEnum):
    FREEDOM = "freedom"
    UNITY = "unity"
    HONOR = "honor"
    EQUALITY = "equality"
    INDIVIDUALITY = "individuality"
    AUTHORITY = "authority"
    CENTRIST = "centrist"


class Politics(StrEnum):
    PEACE = "peace"
    ANARCHY = "anarchy"
    WAR = "war"
    ANARCHY_IN_WAR = "anarchy-in-war"
    TRUCE = "truce"
    REPUBLIC = "space-republic"
    EMPIRE = "space-empire"
    ANARCHY_IN_REPUBLIC = "anarchy-in-republic"
    ANARCHY_IN_EMPIRE = "anarchy-in-empire"


class Home(StrEnum):
    HOME_BERNAL = "home-bernal"
    ET_HOME_BERNAL = "et-home-bernal"
    NONE = "none"


class Zone(StrEnum):
    """The Heliocentric Zones, from Sol outward."""

    MERCURY = "mercury"
    VENUS = "venus"
    EARTH = "earth"
    MARS = "mars"
    CERES = "ceres"
    JUPITER = "jupiter"
    SATURN = "saturn"
    URANUS = "uranus"
    NEPTUNE = "neptune"


class SpectralType(StrEnum):
    C = "C"
    S = "S"
    M = "M"
    V = "V"
    D = "D"
    H = "H"


LOYALIST_COLOURS = (Colour.PURPLE, Colour.YELLOW, Colour.WHITE)
IDEOLOGY_OF = {
    Colour.RED: Ideology.FREEDOM,
    Colour.YELLOW: Ideology.UNITY,
    Colour.WHITE: Ideology.HONOR,
    Colour.GREEN: Ideology.EQUALITY,
    Colour.GRAY: Ideology.INDIVIDUALITY,
    Colour.PURPLE: Ideology.AUTHORITY,
}
WARTIME = (Politics.WAR, Politics.ANARCHY_IN_WAR)
REPUBLIC = (Politics.REPUBLIC, Politics.ANARCHY_IN_REPUBLIC)
EMPIRE = (Politics.EMPIRE, Politics.ANARCHY_IN_EMPIRE)
POSTWAR = (*REPUBLIC, *EMPIRE)
UNREST = (*WARTIME, Politics.ANARCHY, Politics.ANARCHY_IN_REPUBLIC, Politics.ANARCHY_IN_EMPIRE)
