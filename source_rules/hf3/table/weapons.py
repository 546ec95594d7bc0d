"""What can attack, and with which weapon (J2.2, J2.3)."""

from enum import StrEnum

from kg.rules import Choice, Facts, Rules, define, fact, governs, option, rare
from source_rules.hf3.table.modules import BERNAL_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.supports import Machine, is_operational


class Weapon(StrEnum):
    """In the order of the combat steps."""

    RAYGUN = "raygun"
    MISSILE = "missile"
    BUGGY = "buggy"


class Component(Choice):
    ISRU_CARD = option("isru-card", "ISRU card")
    ATTACKS_AS_CARD = "attacks-as-card"
    STARSHIP_CARD = "starship-card"
    FACTORY = "factory"
    MOBILE_FACTORY = option("mobile-factory", module=FREIGHTER_MODULE)
    PROMOTED_FREIGHTER = option("promoted-freighter", module=FREIGHTER_MODULE)
    SPACE_COLONY = "space-colony"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    UNPROMOTED_FREIGHTER = "unpromoted-freighter"
    OTHER_CARD = "other-card"
    CLAIM_DISK = "claim-disk"
    NOTHING = "nothing"


ARMED_CARDS = (Component.ISRU_CARD, Component.ATTACKS_AS_CARD, Component.STARSHIP_CARD)
ARMED_FIGURES = (Component.FACTORY, Component.MOBILE_FACTORY, Component.SPACE_COLONY)
UNARMED = {
    Component.UNPROMOTED_FREIGHTER: "A Freighter cannot attack until it is promoted.",
    Component.OTHER_CARD: "A card cannot attack without an ISRU rating, a starship or an attacks-as text.",
    Component.CLAIM_DISK: "A claim disk cannot attack.",
    Component.NOTHING: "You have nothing there that can attack.",
}


class Fighter(Machine):
    component: Component = fact(
        "What of yours does the attacking?",
        "A robonaut or Crew has an ISRU rating. Some cards say in their text what they attack as. A starship "
        "has a beehive or green triangle, and may be a Freighter. A Factory is a cube on a claim. An "
        "Ersatz-Bernal counts as a Bernal, and an FFT as any other card.",
        usually=Component.ISRU_CARD,
    )


class Engagement(Facts):
    interception: bool = rare(
        "Is the combat an interception of a move?",
        "Say no for an attack that a player declares on their own turn.",
        words=("intercept", "intercepts"),
    )


roles: Rules[Engagement] = Rules()


@roles.allow("J2.1 Attacker and Defender", "J1.2 Movement Interception")
def interceptor_defends(m: Engagement) -> bool:
    """In an interception the moving player is the Attacker, so the interceptor fires first."""
    return m.interception


armed = governs(Fighter)


@armed.forbid("J2.2 Attack-Capable Components", because=lambda m: UNARMED[m.component])
def unarmed(m: Fighter) -> bool:
    """Only ISRU, starship and attacks-as cards, factories, colonies and Bernals can attack."""
    return m.component in UNARMED


@armed.forbid("J2.2 Attack-Capable Components", "K4.2 Using a Card")
def out_of_action(m: Fighter) -> bool:
    """A card attacks only while it is operational, so one that has lost a support cannot."""
    return not is_operational(m) and m.component in ARMED_CARDS


@define("J2.2 Attack-Capable Components")
def can_attack(m: Fighter) -> bool:
    """Any attack-capable component on the space may attack, whatever stack it is in."""
    return not unarmed(m) and not out_of_action(m)
