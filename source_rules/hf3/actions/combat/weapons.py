"""What can attack, and with which weapon (J2.2, J2.3)."""

from enum import StrEnum

from kg.judge import Facts, Rules, define, fact


class Weapon(StrEnum):
    """In the order of the combat steps."""

    RAYGUN = "raygun"
    MISSILE = "missile"
    BUGGY = "buggy"


class Component(StrEnum):
    ISRU_CARD = "isru-card"
    ATTACKS_AS_CARD = "attacks-as-card"
    STARSHIP_CARD = "starship-card"
    FACTORY = "factory"
    MOBILE_FACTORY = "mobile-factory"
    PROMOTED_FREIGHTER = "promoted-freighter"
    SPACE_COLONY = "space-colony"
    BERNAL = "bernal"
    UNPROMOTED_FREIGHTER = "unpromoted-freighter"
    OTHER_CARD = "other-card"
    CLAIM_DISK = "claim-disk"
    NOTHING = "nothing"


ARMED_CARDS = (Component.ISRU_CARD, Component.ATTACKS_AS_CARD, Component.STARSHIP_CARD)
UNARMED = (Component.UNPROMOTED_FREIGHTER, Component.OTHER_CARD, Component.CLAIM_DISK, Component.NOTHING)


class Fighter(Facts):
    component: Component = fact(
        "What of yours does the attacking?",
        "Isru-card is any card with an ISRU rating, such as a robonaut or Crew. Attacks-as-card says so in "
        "its text. Starship-card has a beehive or green triangle, and may be a Freighter. Factory is a cube "
        "on a claim. Bernal includes an Ersatz-Bernal. Other-card is any other card, or an FFT.",
        usually=Component.ISRU_CARD,
    )
    operational: bool = fact(
        "If it is a card, is it operational at this moment?",
        "Say no if it lacks a support or the cooling for this attack, or if it or a support was "
        "decommissioned earlier in the combat.",
        usually=True,
    )


class Engagement(Facts):
    interception: bool = fact(
        "Is the combat an interception of a move?",
        "Say no for an attack that a player declares on their own turn.",
        usually=False,
        words=("intercept", "intercepts"),
    )


roles: Rules[Engagement] = Rules()


@roles.allow("J2.1 Attacker and Defender", "J1.2 Movement Interception")
def interceptor_defends(m: Engagement) -> bool:
    """In an interception the moving player is the Attacker, so the interceptor fires first."""
    return m.interception


armed: Rules[Fighter] = Rules()


@armed.forbid(
    "J2.2 Attack-Capable Components",
    because=lambda m: f"You have nothing there that can attack: {m.component} is not attack-capable.",
)
def unarmed(m: Fighter) -> bool:
    """Only ISRU, starship and attacks-as cards, factories, colonies and Bernals can attack."""
    return m.component in UNARMED


@armed.forbid("J2.2 Attack-Capable Components", "K4.2 Using a Card")
def out_of_action(m: Fighter) -> bool:
    """A card attacks only while it is operational, so one that has lost a support cannot."""
    return not m.operational and m.component in ARMED_CARDS


@define("J2.2 Attack-Capable Components")
def can_attack(m: Fighter) -> bool:
    """Any attack-capable component on the space may attack, whatever stack it is in."""
    return not unarmed(m) and not out_of_action(m)
