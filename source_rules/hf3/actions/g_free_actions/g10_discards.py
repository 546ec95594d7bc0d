"""Discarding from hand, by choice (G10) or for Budget Cuts (L2.6)."""

from kg.rules import Action, Facts, Gap, Rules, at_issue, check, define, fact, given, normal, rare, stated
from source_rules.hf3.table.card import Card, Patent
from source_rules.hf3.table.modules import COLONIST_MODULE
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.turn import FreeAction, free_action


class Discarding(Facts):
    card: Card = Patent.card
    cards: int = fact("How many cards are discarded?", "Give 0 if none is.", range=(0, 40), usually=1)
    hand_size: int = Player.hand_size
    from_hand: bool = Patent.from_hand
    to_bottom: bool = normal("Does it go to the bottom of its own deck?", "And nowhere else.")


def discard_rules(*clauses: str) -> Rules[Discarding]:
    rules: Rules[Discarding] = Rules()

    @rules.forbid(*clauses)
    def not_from_hand(m: Discarding) -> bool:
        """A discard goes from your hand to the bottom of its own patent deck."""
        return not m.from_hand or not m.to_bottom

    return rules


class Discard(Discarding, FreeAction):
    stated_hand_size: int = stated("How many cards are said to be left in hand?", (0, 40))


discard = Action(
    "discard",
    "Discard cards from hand",
    Discard,
    "G10 Discard Cards",
    phrases=(
        "discard a card from my hand",
        "throw away patents to get under the hand limit",
        "put a card on the bottom of its deck",
        "discard my crew card",
        "must I discard down to a hand size",
        "discard on another player's turn so I can bid",
    ),
    examples={"The Crew card": {"card": "crew"}},
    asks=("card",),
)
discard.include(discard_rules("G10 Discard Cards"))


@discard.forbid("G10 Discard Cards", "L2.6 Budget Cuts Event")
def no_deck_for_it(m: Discard) -> bool:
    """Only patents and Colonists have a deck to go to, so your Crew is never discarded."""
    # A hand that is counted without the Crew is taken to give up ordinary cards.
    named = at_issue(m, "card") or not (at_issue(m, "hand_size") or at_issue(m, "cards"))
    return named and m.cards > 0 and m.card in (Card.CREW, Card.BERNAL, Card.FFT)


@discard.impossible
def more_than_the_hand(m: Discard) -> bool:
    """You cannot discard more cards than you hold."""
    return given(m, "cards") and m.cards > m.hand_size + (given(m, "card") and m.card is Card.CREW)


@define("G10 Discard Cards")
def hand_left(m: Discard) -> int:
    """Each discard leaves one card fewer in hand."""
    return max(m.hand_size - m.cards, 0)


check(discard, "hand_size", "Cards left in hand", hand_left, says="The cards left in hand number {}")


@discard.allow("G10 Discard Cards", "I3.2 Hand Limit")
def discarded(m: Discard) -> bool:
    """You may discard any number of cards, or none. A large hand only keeps you out of auctions."""
    return not no_deck_for_it(m)


discard.include(free_action)


class Cuts(Discarding):
    card: Card = Patent.card
    own_choice: bool = normal("Does the card's owner pick it?", "Not an opponent, nor chance.")
    malcolm: bool = rare(
        "Does the player rely on the Colonist Malcolm to do otherwise?",
        "His card speaks of this event.",
        module=COLONIST_MODULE,
    )


budget_cuts = Action(
    "budget-cuts",
    "Resolve Budget Cuts",
    Cuts,
    "L2.6 Budget Cuts Event",
    phrases=(
        "budget cuts event",
        "discard a card for the yellow event",
        "budget cuts with only my crew in hand",
        "lose a hand card to budget cuts",
        "who picks the card for budget cuts",
        "budget cuts with an empty hand",
    ),
    examples={"Nothing discarded": {"hand_size": 2, "cards": 0}},
)
malcolm_does_not_help = Gap(
    "Q2.11.13 Malcolm",
    why="The book says only that Malcolm's text concerns Budget Cuts. What it does is on the card.",
    external="the Malcolm card",
)


@define("L2.6 Budget Cuts Event")
def discards_due(m: Cuts) -> int:
    """Each player discards one card from hand, if they hold any besides their Crew."""
    return 1 if m.hand_size > 0 else 0


budget_cuts.show("discards", "Cards to discard", discards_due)
budget_cuts.include(discard_rules("L2.6 Budget Cuts Event"))


@budget_cuts.forbid(
    "L2.6 Budget Cuts Event",
    because=lambda m: (
        f"With {m.hand_size} in hand besides the Crew, you discard {discards_due(m)}, not {m.cards}."
    ),
)
def wrong_number_cut(m: Cuts) -> bool:
    """Each player discards exactly one card, if they hold any besides their Crew."""
    if m.cards == 1 and at_issue(m, "card") and not at_issue(m, "hand_size"):
        return False
    return m.cards != discards_due(m) and (not m.malcolm or malcolm_does_not_help())


@budget_cuts.forbid("L2.6 Budget Cuts Event")
def crew_cut(m: Cuts) -> bool:
    """A Crew card cannot be discarded."""
    return m.card is Card.CREW and m.cards > 0


@budget_cuts.forbid("L2.6 Budget Cuts Event")
def picked_by_another(m: Cuts) -> bool:
    """Each player chooses their own discard."""
    return not m.own_choice


@budget_cuts.allow("L2.6 Budget Cuts Event")
def budget_cut(m: Cuts) -> bool:
    """Each player puts a hand card of their choice under its deck, if they hold any besides their Crew."""
    return not wrong_number_cut(m)
