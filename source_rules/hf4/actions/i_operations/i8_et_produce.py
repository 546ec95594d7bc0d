"""Producing a card at a Factory (I8)."""

from typing import Any

from kg.rules import ASK, Action, at_issue, change, count, fact, mentioned, normal, rare
from source_rules.hf4.actions.m3_conflict.e_combat.e7_factories import Production, et_produce_in_conflict
from source_rules.hf4.actions.n_negotiation.n6_borrowing import Borrowing, borrowing, no_consent
from source_rules.hf4.table.card import AnyType, CardKind, OfKind, Side, Sided
from source_rules.hf4.table.modules import MODULE_2, is_core_question
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.site import Industrialized, Lettered
from source_rules.hf4.table.turn import Operating


class ProducingSite(Lettered, Industrialized):
    """The Factory's Site."""


def usual_engineers(said: Any) -> object:
    """Only an engineer allows a second card, so a move that makes one turns on them."""
    return ASK if said.module_on("module-2") and (said.cards_made or 1) > 1 else None


class EtProduction(Lettered, AnyType, OfKind, Sided, Production, Operating, Borrowing):
    site: ProducingSite = fact("The Site")
    cards_made: int = fact("How many cards are made?", "In one Operation.", range=(1, 9), usually=1)
    from_hand: bool = normal("Does the card come from your Hand?", "Not from a Stack or a deck.")
    moves_this_turn: bool = rare("Does the card also move in this Turn?", "In your Rocket, say.")
    engineers: int = count(
        "How many engineer Colonists are there?",
        "At the Factory, or at its Anchored Bernal.",
        4,
        module=MODULE_2,
        follows=usual_engineers,
    )
    replaces_colonist: bool = fact(
        "Does the Robot take the place of a Colonist?",
        "Another that you Discard, or itself, just Decommissioned elsewhere.",
        module="module-2",
    )

    def uses_their_factory(self) -> bool:
        return not self.own_cube or self.site.factory is Whose.OPPONENT

    def meets_their_colony(self) -> bool:
        return self.site.colony


et_produce = Action(
    "et-produce",
    "ET produce a Black-Side card at a Factory",
    EtProduction,
    "I8 ET Production",
    phrases=(
        "make a black side card",
        "ET produce an M card at a C factory",
        "build a card at an opponent's factory",
        "produce two cards in one operation",
        "produce a thruster and fly it the same turn",
        "ET produce at a damaged factory",
        "build a card at a captured factory",
        "who decides what a maverick factory makes",
        "produce into my bernal from a damaged dirtside",
    ),
    examples={
        "The wrong letter": {"spectral_type": "M", "site": {"spectral_type": "C"}},
        "A damaged Factory": {"damaged": True},
    },
    assumes={"permission": False, "politics": Politics.PEACE, "side": Side.BLACK, "site.factory": Whose.YOU},
    asks_when={"damaged": {"at_bernal": True}},
)


@et_produce.forbid("I8 ET Production")
def nothing_to_produce_with(m: EtProduction) -> bool:
    """ET production brings a card from your Hand into play at a Factory."""
    return m.site.factory is Whose.NOBODY or not m.from_hand


@et_produce.forbid("I8 ET Production", because=lambda m: f"One Operation makes one card, not {m.cards_made}.")
def several_products(m: EtProduction) -> bool:
    """One ET production operation makes a single card."""
    return m.cards_made > 1


def letters_at_issue(m: EtProduction) -> bool:
    brought_up = at_issue(m, "spectral_type") or at_issue(m.site, "spectral_type")
    return brought_up or is_core_question(m, "damaged", "own_cube")


@et_produce.forbid(
    "I8a Spectral Type",
    "B2f Spectral Type",
    because=lambda m: (
        f"A Factory of type {m.site.spectral_type} cannot make a card of type {m.spectral_type}."
    ),
)
def wrong_letter(m: EtProduction) -> bool:
    """The card's Spectral Type must be that of the Factory's Site."""
    return letters_at_issue(m) and m.spectral_type is not m.site.spectral_type


@wrong_letter.unless("I3b Selling Black-Side")
def made_anywhere(m: EtProduction) -> bool:
    """A card of Spectral Type "ANY" can be produced at any Factory."""
    return m.any_type


@et_produce.allow("I8a Spectral Type", "I8 ET Production")
def letters_match(m: EtProduction) -> bool:
    """A Factory makes the Black-Side of a Hand card of its Spectral Type."""
    return letters_at_issue(m) and not wrong_letter(m)


@et_produce.forbid("I8b Black Cards Only")
def no_black_side(m: EtProduction) -> bool:
    """Only a Black-Side is produced, so a card that has none, such as a Crew, cannot be."""
    without = (CardKind.CREW, CardKind.COLONIST, CardKind.BERNAL)
    return m.side is not Side.BLACK or (at_issue(m, "card") and m.card in without)


@et_produce.remedy("I8b Black Cards Only")
def produce_black(m: EtProduction) -> dict[str, object] | None:
    """Produce its Black-Side."""
    return change(m, side=Side.BLACK) if m.side is not Side.BLACK else None


@et_produce.allow("I8c Movement Timing")
def fresh_card_moves(m: EtProduction) -> bool:
    """A card may move in the Turn in which it is produced."""
    return m.moves_this_turn


@et_produce.forbid("I8d Martial Law")
def foreign_factory(m: EtProduction) -> bool:
    """An opponent's Factory produces for you only by a deal or a Felony."""
    return no_consent(m)


@et_produce.allow("I8d Martial Law")
def factory_borrowed(m: EtProduction) -> bool:
    """You may produce at an opponent's Factory by a deal or a Felony."""
    return m.uses_their_factory() and not no_consent(m)


et_produce.include(borrowing)


@et_produce.allow("I8e Radiator Orientation")
def radiator_either_way(m: EtProduction) -> bool:
    """You choose the Orientation of a radiator as you produce it."""
    return mentioned(m, "card") and m.card is CardKind.RADIATOR


@et_produce.forbid("3E8 Maverick")
def not_your_cube(m: EtProduction) -> bool:
    """The color of the cube, not of the Claim or Colony, decides what a Factory produces."""
    return not m.own_cube and no_consent(m)


et_produce.include(et_produce_in_conflict)
