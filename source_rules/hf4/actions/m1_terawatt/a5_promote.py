"""Promoting a card (1A5, 2A3)."""

from kg.rules import Action, Choice, Rules, at_issue, book, change, define, fact, normal, rare
from source_rules.hf4.actions.m3_conflict.d_war.d4d_auctions_and_promotions import (
    Promotion,
    promote_in_conflict,
)
from source_rules.hf4.actions.n_negotiation.n6_borrowing import Borrowing, borrowing, free_to_roam, no_consent
from source_rules.hf4.table.bernal import AtBernal, Station
from source_rules.hf4.table.card import CardKind, OfKind
from source_rules.hf4.table.colonists import Profession, Staffed
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.site import Atmosphere, Icons, Industrialized, Lettered

PROMOTABLE = (
    CardKind.FREIGHTER,
    CardKind.GW_THRUSTER,
    CardKind.BERNAL,
    CardKind.COLONIST,
    CardKind.ROBOT_COLONIST,
)


class Dome(Choice):
    C = "C"
    S = "S"
    M = "M"
    V = "V"
    D = "D"
    H = "H"
    SUBMARINE = "submarine"
    ASTROBIOLOGY = "astrobiology"
    ATMOSPHERIC = "atmospheric"
    PUSH = "push"


class ColonySite(Lettered, Icons, Atmosphere, Industrialized):
    """The Site that the card is on, or for a Bernal, its Dirtside."""


class Promote(OfKind, AtBernal, Promotion, Staffed, Borrowing):
    specialty_of = Profession.PROSPECTOR

    dome_icon: Dome = fact("Which dome icon does the card show?", "Left of its thrust triangle.")
    site: ColonySite = fact("The Site that the card is on, or a Bernal's Dirtside")
    anchored: bool = fact("Is the Bernal to be promoted Anchored?", "It has a dome.", module="module-2")
    at_colony: bool = normal("Is the card on that Site?", "A Bernal need only be Adjacent to it.")
    in_hand: bool = rare("Is the card in your Hand?", "Not in a Stack.")
    promoted: bool = rare("Is the card promoted already?", "It shows its Purple-Side.")
    own_lab: bool = normal("Is that Lab yours?", "Not an opponent's.", module="module-2")
    cards_promoted: int = fact("How many cards are promoted?", "In one Operation.", range=(1, 9), usually=1)

    def uses_their_factory(self) -> bool:
        return not self.own_lab if at_lab(self) else self.site.factory is Whose.OPPONENT

    def meets_their_colony(self) -> bool:
        return True


promote = Action(
    "promote",
    "Promote a card",
    Promote,
    "D1b Operation",
    phrases=(
        "promote a colonist",
        "promote my freighter during the war",
        "flip a card to its purple side",
        "promote my bernal to a lab",
        "promote a card at a lab",
        "promote at an opponent's colony",
        "does this colony match the dome icon",
        "promotion in the mars zone",
        "upgrade a GW thruster at a colony",
    ),
    examples={
        "At a push colony": {
            "politics": "peace",
            "card": "freighter",
            "dome_icon": "push",
            "site": {"factory": "you", "colony": True, "push": True},
        },
        "Beyond Mars": {"politics": "war", "zone": "ceres"},
    },
    asks=("site.colony", "site.leaf", "site.wave", "site.push", "site.atmospheric"),
    assumes={"site.factory": Whose.YOU, "site.colony": True},
)
promote.include(promote_in_conflict)


@promote.forbid("A2d The Modular Rule", module="not module-1 and not module-2")
def no_purple_sides(m: Promote) -> bool:
    """Promotion needs Module 1 or 2, and neither is in play."""
    return True


def place_at_issue(m: Promote) -> bool:
    brought_up = at_issue(m, "dome_icon", "site", "bernal_there", "anchored", "at_colony", "own_lab")
    return brought_up or is_core_question(m, "politics", "zone", "player", "delegates")


@define("2A3c Lab Promotion Site", "1A5b Lab Promotion Site")
def at_lab(m: Promote) -> bool:
    """A promoted, Anchored Bernal promotes any Colonist, Freighter or GW thruster, whatever its dome icon."""
    return m.bernal_there is Station.LAB and m.card is not CardKind.BERNAL


def matches_icon(m: Promote) -> bool:
    match m.dome_icon:
        case Dome.SUBMARINE:
            return m.site.wave
        case Dome.ASTROBIOLOGY:
            return m.site.leaf
        case Dome.ATMOSPHERIC:
            return m.site.aerostat or m.site.atmospheric
        case Dome.PUSH:
            return m.site.push
    return m.site.spectral_type.value == m.dome_icon.value


def promotion_rules(
    operation: tuple[str, ...], colony: tuple[str, ...], consent: tuple[str, ...], module: str
) -> Rules[Promote]:
    """Both modules print these rules. The clauses come in the order of the booklet that is in play."""
    rules: Rules[Promote] = Rules()

    @rules.forbid(*operation, module=module)
    def not_promotable(m: Promote) -> bool:
        """The Operation flips one unpromoted Bernal, Colonist, Freighter or GW thruster that is in a
        Stack."""
        return (
            m.in_hand
            or m.promoted
            or m.cards_promoted > 1
            or ((at_issue(m, "card") or place_at_issue(m)) and m.card not in PROMOTABLE)
        )

    @rules.forbid(*operation, *colony, module=module)
    def no_colony(m: Promote) -> bool:
        """A card is promoted at a Colony or a Lab: a Factory with no dome will not do."""
        if not place_at_issue(m) or at_lab(m):
            return False
        return not m.at_colony or m.site.factory is Whose.NOBODY or not m.site.colony

    @rules.forbid(
        *colony,
        module=module,
        because=lambda m: f"The card needs a Colony of the kind {m.dome_icon}, and this is not one.",
    )
    def wrong_colony(m: Promote) -> bool:
        """The Colony's Site must have the Spectral Type or the icon that the card's dome icon shows."""
        return place_at_issue(m) and not at_lab(m) and not no_colony(m) and not matches_icon(m)

    @rules.allow(*colony, *operation, module=module)
    def right_colony(m: Promote) -> bool:
        """A card is promoted at a Colony whose Site matches its dome icon."""
        return place_at_issue(m) and not at_lab(m) and matches_icon(m)

    @rules.forbid(*consent, module=module)
    def foreign_colony(m: Promote) -> bool:
        """An opponent's Colony or Lab promotes your card only if you negotiate it."""
        return place_at_issue(m) and no_consent(m)

    @rules.allow(*consent, module=module)
    def colony_lent(m: Promote) -> bool:
        """You may promote at an opponent's Colony or Lab by negotiation."""
        return place_at_issue(m) and m.uses_their_factory() and m.permission

    return rules


OPERATION = ("1A5 Promotion", "2A3 Promotion")
COLONY = ("1A5a Promotion Colony", "2A3a Promotion Colony")
CONSENT = ("1A5c Negotiation", "2A3d Negotiation")
promote.include(promotion_rules(OPERATION, COLONY, CONSENT, "module-1"))
promote.include(promotion_rules(OPERATION[::-1], COLONY[::-1], CONSENT[::-1], "not module-1"))
promote.include(borrowing, when=place_at_issue)
promote.explain(
    "lab",
    lambda m: at_lab(m),
    "A Lab promotes any Colonist, Freighter or GW thruster, whatever its dome icon.",
    "2A3c Lab Promotion Site",
    "1A5b Lab Promotion Site",
)


@free_to_roam.unless("O5f Freedom To Roam")
def no_roaming_promotion(m: Borrowing) -> bool:
    """In a later version, Freedom To Roam does not cover promotions."""
    return bool(book["later", "no_roaming_promotion"]) and isinstance(m, Promote)


def is_bernal(m: Promote) -> bool:
    return place_at_issue(m) and m.card is CardKind.BERNAL


@promote.forbid("2A3b Anchoring Promotion Colony", "2A5e Lab Promotion")
def bernal_astray(m: Promote) -> bool:
    """A Bernal is promoted only when Anchored, with a Dirtside that is a Colony of its dome icon's kind."""
    return is_bernal(m) and not (m.anchored and m.at_colony and m.site.colony and matches_icon(m))


@promote.remedy("2A5 Anchoring")
def anchor_first(m: Promote) -> dict[str, object] | None:
    """Anchor the Bernal first."""
    return change(m, anchored=True) if is_bernal(m) and not m.anchored else None


@promote.allow("2A3b Anchoring Promotion Colony", "2A5e Lab Promotion")
def becomes_a_lab(m: Promote) -> bool:
    """A Bernal Anchored beside its promotion colony becomes a Lab, and supports one more Colonist."""
    return is_bernal(m)


@promote.allow("1B6 Freighter Promotion", "1Bd Promotion")
def becomes_a_fleet(m: Promote) -> bool:
    """The instant that your Freighter is promoted, all your cubes on the map become Mobile Factories."""
    return place_at_issue(m) and m.card is CardKind.FREIGHTER


@promote.allow("1C3 Terawatt Thruster")
def becomes_terawatt(m: Promote) -> bool:
    """A promoted GW thruster is a TW thruster, and burns the same isotope."""
    return place_at_issue(m) and m.card is CardKind.GW_THRUSTER
