"""The inspiration event (K2a)."""

from kg.rules import Action, Facts, fact, normal


class Inspiration(Facts):
    cards_cycled: int = fact("How many cards move in each deck?", "From the top.", range=(0, 9))
    every_deck: bool = normal("Is it done to every patent deck?", "Not just to a chosen one.")
    to_bottom: bool = normal(
        "Do the cards go to the bottom of their decks?", "Not to a Hand, or shuffled in."
    )
    queue_cycled: bool = normal("Is it done to the Colonist queue too?", "Its top card.", module="module-2")


inspiration = Action(
    "inspiration",
    "Resolve an inspiration event",
    Inspiration,
    "K2a Inspiration Event",
    phrases=(
        "what does the inspiration event do",
        "cycle the patent decks",
        "put the top card of each deck on the bottom",
        "does inspiration affect the colonist queue",
        "shuffle the decks for inspiration",
    ),
    examples={"One deck only": {"every_deck": False}},
)


@inspiration.forbid("K2a Inspiration Event")
def decks_miscycled(m: Inspiration) -> bool:
    """The top card of every patent deck goes to the bottom of that deck."""
    return m.cards_cycled != 1 or not (m.every_deck and m.to_bottom)


@inspiration.forbid("K2a Inspiration Event", "2A2b Colonist Queue", module="module-2")
def queue_spared(m: Inspiration) -> bool:
    """The top card of the Colonist queue goes to its bottom too."""
    return not m.queue_cycled


inspiration.explain(
    "cycled",
    lambda m: not decks_miscycled(m),
    "The top card of every patent deck goes to the bottom of that deck.",
    "K2a Inspiration Event",
)
