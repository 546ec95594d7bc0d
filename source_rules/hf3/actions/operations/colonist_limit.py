"""How many Colonists a player may have in play (I7.7)."""

from kg.rules import define, fact, in_play, stated
from source_rules.hf3.actions.politics import Bernals


class Household(Bernals):
    colonists_in_play: int = fact(
        "How many non-robot Colonists are already in play for this player?",
        "Before the move. Leave out the Crew and all robots, emancipated or not.",
        range=(0, 11),
        module="colonist",
    )
    dirtside_hydration: int = fact(
        "What is the total hydration of the Bernal's Dirtsides?",
        "Add the water drops of the sites next to it that hold its owner's factories. With none, give 0.",
        range=(0, 40),
        module="colonist and bernal",
    )
    stated_colonist_limit: int = stated("What is the Colonist limit said to be?", (0, 20), module="colonist")


@define("I7.7 Colonist Limit")
def colonist_limit(m: Household) -> int:
    """The limit is 1, or with a promoted Bernal half its Dirtsides' hydration, rounded down, if more."""
    return max(1, m.dirtside_hydration // 2) if in_play("bernal") and m.bernal_promoted else 1


def over_limit(m: Household, newcomers: int) -> bool:
    return m.colonists_in_play + newcomers > colonist_limit(m)


def limit_reached(m: Household) -> str:
    return f"The Colonist limit is {colonist_limit(m)}, with {m.colonists_in_play} already in play."
