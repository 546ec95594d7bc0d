"""The idea turns of the quick start (A1.2, A1.3)."""

from kg.rules import Action, book, check, define, fact, given, rare, stated
from source_rules.hf3.table.card import NO_DECK, Card, Patent
from source_rules.hf3.table.player import Player, Purse, funds


class IdeaTurn(Purse):
    very_first: bool = fact(
        "Is this the first player's first idea turn?", "Say no for any later one, and for any other player."
    )
    regular_turn_taken: bool = rare("Has any player taken a regular turn yet?", "Since the game began.")
    paid: int = stated("How many WT are paid?", (0, 99), words=("pay", "pays", "wt"))
    deck: Card = Patent.deck
    cards_taken: int = fact(
        "How many cards are taken?", "Count any supports taken with the card.", range=(1, 9), usually=1
    )
    from_top: bool = Patent.from_top
    hand_size: int = Player.hand_size
    moves_sunspot: bool = rare("Is the Sunspot disk moved?", "After the idea turn.")
    also_acts: bool = rare("Do you also move or perform an operation?", "In the same turn as the draw.")
    old_starter_kept: bool = rare(
        "Does the first round begin with someone other than the first player to take a regular turn?",
        "Such as the player who took the first idea turn.",
    )


idea_turn = Action(
    "idea-turn",
    "Take an idea turn (quick start)",
    IdeaTurn,
    "A1.2 Idea Turns",
    phrases=(
        "take an idea turn",
        "pay 1 WT for the top card in the quick start",
        "draw a patent without an auction at the start of the game",
        "another idea turn after someone took a regular turn",
        "first player's first idea turn",
        "quick start variant draft",
    ),
    examples={"The first idea turn for 1 WT": {"very_first": True, "paid": 1}},
)


@idea_turn.allow("A1.2 Idea Turns", "A1~2 Quick Start Variant")
def draws_an_idea(m: IdeaTurn) -> bool:
    """An idea turn buys the top card of any patent deck, whatever the size of your hand."""
    return not m.regular_turn_taken


@define("A1.2 Idea Turns")
def idea_cost(m: IdeaTurn) -> int:
    """An idea turn costs {idea_turn_price} WT, and the first player's first costs {first_idea_price}."""
    return book.first_idea_price if m.very_first else book.idea_turn_price


check(idea_turn, "cost", "Cost (WT)", idea_cost, says="This idea turn costs {} WT", needed=True)


@idea_turn.forbid(
    "A1.2 Idea Turns", because=lambda m: f"This idea turn costs {idea_cost(m)} WT, and you have {funds(m)}."
)
def cannot_pay_for_idea(m: IdeaTurn) -> bool:
    """The idea turn must be paid for."""
    return given(m, "wt") and funds(m) < idea_cost(m)


@idea_turn.forbid("A1.2 Idea Turns")
def more_than_the_top_card(m: IdeaTurn) -> bool:
    """An idea turn gives the top card of one patent deck, with no supports."""
    return m.cards_taken > 1 or not m.from_top or m.deck in NO_DECK


@idea_turn.forbid("A1.2 Idea Turns")
def treated_as_a_turn(m: IdeaTurn) -> bool:
    """An idea turn replaces the whole turn, and the Sunspot disk stays where it is."""
    return m.moves_sunspot or m.also_acts


@idea_turn.forbid("A1.3 End of the Idea Turns")
def ideas_are_over(m: IdeaTurn) -> bool:
    """The first regular turn makes its player the starting player and ends idea turns for everyone."""
    return m.regular_turn_taken or m.old_starter_kept
