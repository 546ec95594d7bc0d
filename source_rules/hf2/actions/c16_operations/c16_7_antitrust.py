"""The Anti-Trust Operation (16.7)."""

from kg.rules import Action, book, define, fact, mentioned, normal, total
from source_rules.hf2.table.card import CARD_HELP
from source_rules.hf2.table.performer import FinanceOperation, operation
from source_rules.hf2.table.player import HandSize
from source_rules.hf2.table.politics import Power, is_in_power
from source_rules.hf2.table.terms import Card


class AntiTrust(HandSize, Power, FinanceOperation):
    largest_set: int = fact(
        "How many hand cards of that one category has the victim?",
        "The categories are the nine decks: a GW thruster and a legacy thruster differ; "
        "human and robot colonists do not. Or list the victim's hand instead.",
        range=(0, 11),
        instead_of=("victim_hand",),
    )
    victim_hand: list[Card] = fact("Which cards are in the victim's hand?", CARD_HELP)
    victim_chooses: bool = normal("Does the victim pick the card?", "As opposed to you, or chance.")
    cards_taken: int = fact("How many cards change hands?", "In this one operation.", range=(1, 9), usually=1)


antitrust = Action(
    "antitrust",
    "Take a card by Anti-Trust",
    AntiTrust,
    "16.7 Anti-Trust",
    phrases=(
        "perform an anti-trust operation",
        "take one of his two radiators",
        "make an opponent surrender a hand card",
        "break a patent monopoly",
        "antitrust with a full hand",
        "choose which duplicate card I get",
    ),
    examples={"Two radiators": {"in_power": "you", "largest_set": 2}},
)
antitrust.include(operation)


@antitrust.forbid("16.7 Anti-Trust")
def antitrust_out_of_power(m: AntiTrust) -> bool:
    """Anti-Trust needs you to be in power."""
    return not is_in_power(m)


@define("16.7 Anti-Trust")
def listed_category(m: AntiTrust) -> int:
    """Each deck is a category, so human and robot colonists are one, and a crew or Bernal is in none."""
    decks: list[Card] = [Card.COLONIST if card is Card.ROBOT_COLONIST else card for card in m.victim_hand]
    return max(decks.count(deck) for deck in Card if deck not in (Card.CREW, Card.BERNAL))


given_category = total(antitrust, "largest_set", "The victim's largest set", listed_category)


@define("16.7 Anti-Trust")
def largest_category(m: AntiTrust) -> int:
    """Anti-Trust looks at the most hand cards that the victim has of one category."""
    return given_category(m)


@antitrust.forbid(
    "16.7 Anti-Trust",
    because=lambda m: (
        f"The victim needs {book.antitrust_set} cards of one category, not {largest_category(m)}."
    ),
)
def no_monopoly(m: AntiTrust) -> bool:
    """The victim must hold at least {antitrust_set} cards of one category."""
    return largest_category(m) < book.antitrust_set


@antitrust.forbid("16.7 Anti-Trust")
def picks_the_card(m: AntiTrust) -> bool:
    """The victim picks which card to give up."""
    return not m.victim_chooses


@antitrust.forbid("16.7 Anti-Trust")
def takes_several(m: AntiTrust) -> bool:
    """The victim gives up one card."""
    return m.cards_taken > 1


@antitrust.allow("16.7 Anti-Trust")
def any_hand_size(m: AntiTrust) -> bool:
    """The card goes to your hand, however many you hold."""
    return mentioned(m, "hand_size")


antitrust.show("largest_set", "Most hand cards of one category", largest_category)
