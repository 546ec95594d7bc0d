"""Declaring a truce (3F3)."""

from kg.rules import Action, at_issue, book, check, define, fact, given, rare
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import chapter_3f, war_politics
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.bribes import Bribes, bribes_to_spend
from source_rules.hf4.table.petitions import Petitioner, honor_petitioned, restrict
from source_rules.hf4.table.player import Payment
from source_rules.hf4.table.politics import WARTIME, Politics


class Truce(Petitioner, Bribes, Payment):
    shares: list[int] = fact(
        "How many does each enemy get?",
        "One number for every enemy, 0 included.",
        range=(0, 9),
        optional=True,
    )
    paid_elsewhere: bool = rare("Does any of them go to an ally or the Pool?", "Not to an enemy.")


truce = Action(
    "truce",
    "Declare a truce",
    Truce,
    "3F3 Truce",
    phrases=(
        "declare a truce",
        "pay four bribes to stop the war",
        "call a ceasefire",
        "split the truce bribes among my enemies",
        "pause the war",
        "make peace with a delegate in honor",
    ),
    examples={"White buys a truce": {"player": "white", "shares": [3, 1]}},
    assumes={"politics": Politics.WAR},
    asks=("bribes",),
)
truce.include(chapter_3f)
truce.include(war_politics)


@truce.forbid("3F3 Truce", "3C4 What Is the Difference")
def no_war_to_stop(m: Truce) -> bool:
    """A truce ends only the War, not Anarchy."""
    return m.politics not in WARTIME


@restrict(truce, Ideology.HONOR, "3F3 Truce", "3D5c No Enemy Negotiation")
def no_envoy(m: Truce) -> bool:
    """A truce needs a petition in honor."""
    return not honor_petitioned(m)


@define("3F3a Cost")
def truce_cost(m: Truce) -> int:
    """A truce costs {truce_bribes} bribes."""
    return book.truce_bribes


check(truce, "cost", "Cost in bribes", truce_cost)


@truce.forbid(
    "3F3a Cost",
    because=lambda m: f"A truce costs {book.truce_bribes} bribes, and you have {bribes_to_spend(m)}.",
)
def cannot_afford(m: Truce) -> bool:
    """You must have the {truce_bribes} bribes."""
    return (at_issue(m, "bribes") or not given(m, "paid", "shares")) and bribes_to_spend(m) < truce_cost(m)


@truce.forbid(
    "3F3a Cost", because=lambda m: f"A truce costs {book.truce_bribes} bribes, not {sum(m.shares)}."
)
def wrong_sum(m: Truce) -> bool:
    """The enemies get {truce_bribes} bribes in all."""
    return given(m, "shares") and sum(m.shares) != truce_cost(m)


@truce.forbid("3F3a Cost")
def enemy_left_out(m: Truce) -> bool:
    """The bribes go to your enemies, and each gets at least one as far as they go round."""
    return m.paid_elsewhere or (given(m, "shares") and 0 in m.shares and max(m.shares) > 1)
