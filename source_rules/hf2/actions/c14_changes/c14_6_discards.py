"""Discarding, which is left to the base game."""

from kg.rules import Action, Facts, rare
from source_rules.hf2.gaps import left_to_base


class Discard(Facts):
    crew: bool = rare("Is it your crew card?", "As opposed to a patent.")


discard = Action(
    "discard",
    "Discard a hand card",
    Discard,
    "14.6 Choosing Factory",
    phrases=(
        "discard a card from my hand",
        "throw away a patent",
        "discard down to the hand limit",
        "put a hand card back in its deck",
        "get rid of a card before bidding",
        "dump a useless patent",
    ),
    examples={"Any discard": {}},
)
left_to_base(
    discard,
    "Whether a patent may be discarded",
    "sections 1 to 13",
    "14.0 Introduction",
    "14.6 Choosing Factory",
    when=lambda m: not m.crew,
)
left_to_base(
    discard, "Whether a crew may be discarded", "sections 1 to 13", "14.0 Introduction", when=lambda m: m.crew
)
