"""What can attack, and with which weapon (J2.2, J2.3)."""

from enum import StrEnum

from kg.rules import Facts, Rules, define, fact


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
ARMED_FIGURES = (Component.FACTORY, Component.MOBILE_FACTORY, Component.SPACE_COLONY)
UNARMED = {
    Component.UNPROMOTED_FREIGHTER: "A Freighter cannot attack until it is promoted.",
    Component.OTHER_CARD: "A card cannot attack without an ISRU rating, a starship or an attacks-as text.",
    Component.CLAIM_DISK: "A claim disk cannot attack.",
    Component.NOTHING: "You have nothing there that can attack.",
}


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


needs_combat: Rules[object] = Rules()


@needs_combat.forbid("R6 Combat Module")
def no_combat(m: object) -> bool:
    """Without the Combat module nobody can declare combat, even in War."""
    return True


armed: Rules[Fighter] = Rules()


@armed.forbid("R2 Freighter Module")
def no_mobile_weapons(m: Fighter) -> bool:
    """Without the Freighter module there is no promoted Freighter or Mobile Factory to attack with."""
    return m.component in (Component.MOBILE_FACTORY, Component.PROMOTED_FREIGHTER)


@armed.forbid("R3 Bernal Module")
def no_bernal_weapon(m: Fighter) -> bool:
    """Without the Bernal module there is no Bernal to attack with."""
    return m.component is Component.BERNAL


@armed.forbid("J2.2 Attack-Capable Components", because=lambda m: UNARMED[m.component])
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
