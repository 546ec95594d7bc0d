"""The cards that a player holds (E1)."""

from kg.rules import Action, Facts, fact, rare


class Hand(Facts):
    hidden: bool = fact(
        "Is anything kept from another player who asks to see it?", "Hand cards, Stacks or FTs."
    )
    forced_to_discard: bool = rare(
        "Is a player made to Discard for holding too many cards?", "In their Hand or in a Stack."
    )


hold_cards = Action(
    "hold-cards",
    "Hold many cards, or keep them hidden",
    Hand,
    "E1 Hand Cards",
    phrases=(
        "keep my hand secret",
        "refuse to show my cards",
        "hide how much aqua I have",
        "hold more than four cards in my hand",
        "is there a hand limit",
    ),
    examples={"A secret Hand": {"hidden": True}},
)


@hold_cards.forbid("E1b Open Hands")
def kept_secret(m: Hand) -> bool:
    """Anyone may examine your Hand, your Stacks and your FTs."""
    return m.hidden


@hold_cards.forbid("E1a No Hand Limit", "E2a No Card Limits")
def cut_down(m: Hand) -> bool:
    """Nobody must Discard for holding too much: neither a Hand nor a Stack has a limit."""
    return m.forced_to_discard


hold_cards.explain(
    "any_number",
    lambda m: not m.hidden,
    "A Hand or a Stack may hold any number of cards, though a large Hand keeps you out of auctions.",
    "E1a No Hand Limit",
    "E2a No Card Limits",
)
