"""The extropy of a triangle burn (17.0B)."""

from kg.rules import Action, check, count, define, fact, normal, stated
from kg.rules.values import spoken
from source_rules.hf2.table.craft import OneCraft
from source_rules.hf2.table.terms import Craft
from source_rules.hf2.wording import counted


class Inspiration(OneCraft):
    triangle_burns: int = fact(
        "How many triangle burns did the craft cross?", "In this move.", range=(0, 9), words=("triangle",)
    )
    cards: int = count(
        "How many top cards are moved to the bottom?", "Count all decks together.", 11, usually=1
    )
    right_after_move: bool = normal(
        "Is it done right after that move?", "Not in mid-move, or after something else."
    )
    paid: int = stated("How many WT are paid for it?", (0, 99))


inspire = Action(
    "inspiration",
    "Cycle a deck after a triangle burn",
    Inspiration,
    "17.0B Inspiration",
    phrases=(
        "take an inspiration",
        "cross a triangle burn and cycle a deck",
        "perform an exotropy after my move",
        "put the top card on the bottom of a deck",
        "my freighter crossed a triangle",
        "two triangles, two decks",
    ),
    examples={"Two triangles": {"triangle_burns": 2, "cards": 2}},
)


@inspire.forbid(
    "17.0B Inspiration", because=lambda m: f"Only a rocket or Bernal inspires, not your {spoken(m.craft)}."
)
def uninspiring(m: Inspiration) -> bool:
    """Only a Rocket or Bernal Stack inspires."""
    return m.craft not in (Craft.ROCKET, Craft.BERNAL)


@inspire.forbid(
    "17.0B Inspiration",
    because=lambda m: f"The triangle burns cycle {counted(m.triangle_burns, 'card')}, not {m.cards}.",
)
def too_many_extropies(m: Inspiration) -> bool:
    """Each triangle burn crossed cycles one deck of your choice."""
    return m.cards > m.triangle_burns


@inspire.forbid("17.0B Inspiration")
def inspired_late(m: Inspiration) -> bool:
    """The inspiration comes straight after the move."""
    return not m.right_after_move


@define("17.0B Inspiration")
def inspiration_cost(m: Inspiration) -> int:
    """An inspiration is free."""
    return 0


check(inspire, "cost", "The cost in WT", inspiration_cost)


@define("17.0B Inspiration")
def decks_earned(m: Inspiration) -> int:
    """Each triangle burn that a rocket or Bernal crosses cycles one deck, for free."""
    return 0 if uninspiring(m) else m.triangle_burns


inspire.show("decks", "Decks that may be cycled", decks_earned)
