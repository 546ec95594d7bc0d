"""The patent decks, and those that leave with a module (A8, R)."""

from enum import StrEnum

from kg.rules import Rules
from source_rules.hf3.actions.terms import Card

SUPPORTS = (Card.GENERATOR, Card.REACTOR, Card.RADIATOR)
COLONISTS = (Card.COLONIST, Card.ROBOT_COLONIST)
NO_DECK = (Card.CREW, Card.BERNAL, Card.FFT)
NO_BLACK_SIDE = (Card.CREW, Card.COLONIST, Card.BERNAL, Card.FFT)
CARD_BEHIND = {
    "bernal": Card.BERNAL,
    "ersatz-bernal": Card.BERNAL,
    "mobile-factory": Card.FREIGHTER,
    "radiator": Card.RADIATOR,
    "babbage-halbonaut": Card.COLONIST,
}


def cards_behind(*pieces: StrEnum) -> list[Card]:
    """The cards without which these spacecraft, stacks or targets would not be in the game."""
    return [CARD_BEHIND[piece] for piece in pieces if piece in CARD_BEHIND]


def deck_of(card: Card) -> Card:
    return Card.COLONIST if card in COLONISTS else card


card_in_game: Rules[Card] = Rules()


@card_in_game.forbid("R1 Support Module")
def no_support_decks(card: Card) -> bool:
    """Without the Support module there are no generators, reactors or radiators."""
    return card in SUPPORTS


@card_in_game.forbid("R2 Freighter Module")
def no_freighter_deck(card: Card) -> bool:
    """Without the Freighter module there are no Freighter cards, and so no Mobile Factories."""
    return card is Card.FREIGHTER


@card_in_game.forbid("R3 Bernal Module")
def no_bernal_cards(card: Card) -> bool:
    """Without the Bernal module there are no Bernals."""
    return card is Card.BERNAL


@card_in_game.forbid("R4 Colonist Module")
def no_colonist_deck(card: Card) -> bool:
    """Without the Colonist module there are no Colonist cards."""
    return card in COLONISTS


@card_in_game.forbid("R5 GW Thruster Module")
def no_gw_thruster_deck(card: Card) -> bool:
    """Without the GW Thruster module there are no GW Thruster cards."""
    return card is Card.GW_THRUSTER


needs_colonists: Rules[object] = Rules()


@needs_colonists.forbid("R4 Colonist Module")
def no_colonists_at_all(move: object) -> bool:
    """Without the Colonist module there is no Colonist deck, and so no such operation."""
    return True


needs_endgame: Rules[object] = Rules()


@needs_endgame.forbid("R7 Endgame Module")
def no_futures(move: object) -> bool:
    """Without the Endgame module there are no Futures and no Epic Hazards."""
    return True
