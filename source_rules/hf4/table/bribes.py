"""Bribes, and paying one for a vendetta (3B1, 3D1)."""

from kg.rules import Facts, Rules, book, count, define, fact, given, stated


class HeldBribes(Facts):
    bribes: int = count(
        "How many bribes do you hold?",
        "The black disks in your Reserves, before paying.",
        usually=2,
        words=("bribes",),
        module="module-3",
    )


class Bribes(HeldBribes):
    heroism_chits: int = count(
        "How many heroism chits do you hold?", "With Module 3, each can stand in for a bribe."
    )


class BribePrice(Facts):
    stated_bribe_cost: int = stated("How many bribes is it said to cost?", (0, 9), module="module-3")


class Vendetta(Bribes):
    bribe_paid: bool = fact(
        "Is the victim paid a bribe?",
        "A heroism chit will do. You may say how many bribes you hold instead.",
        instead_of=("bribes", "heroism_chits"),
        words=("bribe",),
        module="module-3",
    )


@define("3B1 Bribes")
def bribes_to_spend(m: Bribes) -> int:
    """A player spends the bribes in their Reserves."""
    return m.bribes


@bribes_to_spend.plus("3B1a Heroism")
def heroism(m: Bribes) -> int:
    """A heroism chit can be spent as a bribe."""
    return m.heroism_chits


@define("3D1 Vendetta")
def bribe_unpaid(m: Vendetta) -> bool:
    """A vendetta costs {vendetta_bribes} bribe, paid to its victim."""
    return (given(m, "bribe_paid") and not m.bribe_paid) or bribes_to_spend(m) < book.vendetta_bribes


bribery: Rules[Bribes] = Rules()


@bribery.allow("3B1a Heroism")
def hero_pays(m: Bribes) -> bool:
    """With no bribe in hand, a heroism chit serves as one."""
    return bool(m.heroism_chits) and not m.bribes
