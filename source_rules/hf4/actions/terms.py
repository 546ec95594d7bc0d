"""The book's names for things that several moves ask about."""

from enum import StrEnum

from source_rules.high_frontier import Zone as Zone


class Color(StrEnum):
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
    FORMER_ALLY = "former-ally"


class Defection(StrEnum):
    NEVER = "never"
    EARLIER = "earlier"
    THIS_TURN = "this-turn"
    FORCED = "forced"


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"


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


class Effect(StrEnum):
    """What a shot can do, by the legend of the firing table."""

    COLLATERAL = "collateral"
    GLITCH = "glitch"
    DAMAGE = "damage"
    DESTROY = "destroy"
    CAPTURE = "capture"
    OVERLOAD = "overload"
    UNANCHOR = "unanchor"
    ZAP = "zap"
    MISS = "miss"


LOYALIST_COLORS = (Color.PURPLE, Color.YELLOW, Color.WHITE)
IDEOLOGY_OF = {
    Color.RED: Ideology.FREEDOM,
    Color.YELLOW: Ideology.UNITY,
    Color.WHITE: Ideology.HONOR,
    Color.GREEN: Ideology.EQUALITY,
    Color.GRAY: Ideology.INDIVIDUALITY,
    Color.PURPLE: Ideology.AUTHORITY,
}
LOYALIST_IDEOLOGIES = tuple(IDEOLOGY_OF[color] for color in LOYALIST_COLORS)
FROSTLINE = (Zone.CERES, Zone.JUPITER)
FROSTLINE_HYDRATION = 3
WARTIME = (Politics.WAR, Politics.ANARCHY_IN_WAR)
REPUBLIC = (Politics.REPUBLIC, Politics.ANARCHY_IN_REPUBLIC)
EMPIRE = (Politics.EMPIRE, Politics.ANARCHY_IN_EMPIRE)
POSTWAR = (*REPUBLIC, *EMPIRE)
UNREST = (*WARTIME, Politics.ANARCHY, Politics.ANARCHY_IN_REPUBLIC, Politics.ANARCHY_IN_EMPIRE)
