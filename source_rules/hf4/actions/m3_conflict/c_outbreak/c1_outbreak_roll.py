"""The war outbreak roll (3C1)."""

from fractions import Fraction

from kg.rules import Action, Choice, check, define, fact, given, normal, option, rare, stated
from source_rules.hf4.table.factory import StockPrice
from source_rules.hf4.table.modules import MODULE_1
from source_rules.hf4.table.politics import POSTWAR, WARTIME, Politics, Times


class Adjustment(Choice):
    INDUSTRIALIZE = "industrialize"
    MOBILE_FACTORY = option("mobile-factory", module=MODULE_1)
    OTHER = "other"


class Outbreak(Times, StockPrice):
    cause: Adjustment = fact(
        "What brought the roll up?",
        "A new Factory built by industrializing; a Mobile Factory landing on a Claim; or "
        "anything else, such as "
        "a capture or a repair.",
    )
    roll: int = fact(
        "What does the die show?", "Leave it out for the odds.", range=(1, 6), optional=True, words=("roll",)
    )
    seniority_disks: int = fact(
        "How many Seniority Disks have been placed in the assembly?",
        "Those cast as legacy votes, not those still waiting in the center.",
        range=(0, 7),
        optional=True,
        words=("disks",),
    )
    rolled: bool = normal("Is the roll made?", "No if the player skips it.")
    stated_outbreak: bool = stated("Is War said to break out?")
    stated_total: int = stated("What is the total said to be?", (0, 20))
    stated_chance: Fraction = stated("What is the chance of War said to be?", (0, 1))
    effects_at_once: bool = rare(
        "Is War applied before this Turn ends?", "To the rest of the builder's Turn."
    )


war_outbreak = Action(
    "war-outbreak",
    "Roll for the outbreak of War",
    Outbreak,
    "3C1 War Outbreak Roll",
    phrases=(
        "make the war outbreak roll",
        "does war start when I build this factory",
        "what are the odds of war",
        "add seniority disks and compare with the stock price",
        "roll for war during a truce",
        "my mobile factory landed, do we roll for war",
        "war breaks out on this roll",
    ),
    examples={
        "War is declared": {"cause": "industrialize", "roll": 6, "seniority_disks": 3, "stock_price": 8}
    },
    assumes={"politics": Politics.PEACE},
)


@define("3C War Of Independence")
def war_can_start(m: Times) -> bool:
    """War can break out if it has not yet, or during a truce."""
    return m.politics not in WARTIME


@war_can_start.unless("3Ca One War Only", "3F4a War Is Over")
def war_is_over(m: Times) -> bool:
    """Once a bloc has won, War never breaks out again."""
    return m.politics in POSTWAR


@war_can_start.unless("3Ad Age of Piracy")
def no_war(m: Times) -> bool:
    """War never breaks out in the Age of Piracy."""
    return True


@define("3C1 War Outbreak Roll")
def roll_due(m: Outbreak) -> bool:
    """The roll is made for each Factory built by industrializing, before the War or during a truce."""
    return m.cause is Adjustment.INDUSTRIALIZE and war_can_start(m)


@roll_due.unless("3Ae Modified Future Wars")
def only_futures(m: Outbreak) -> bool:
    """In this variant, only a casus belli Future starts a War."""
    return True


@war_outbreak.forbid("3C1 War Outbreak Roll")
def needless_roll(m: Outbreak) -> bool:
    """Only a Factory built by industrializing, before the War or during a truce, brings a roll."""
    return m.rolled and not roll_due(m)


@war_outbreak.forbid("3C1 War Outbreak Roll")
def skipped_roll(m: Outbreak) -> bool:
    """Every Factory built by industrializing, before the War or during a truce, brings a roll."""
    return not m.rolled and roll_due(m)


@war_outbreak.allow("3F3 Truce")
def truce_is_fragile(m: Outbreak) -> bool:
    """During a truce the War can break out again."""
    return m.politics is Politics.TRUCE


@war_outbreak.forbid("3Cd War Effects", "3C1 War Outbreak Roll")
def premature(m: Outbreak) -> bool:
    """War breaks out as the Turn ends, and its effects begin with the next player's."""
    return m.effects_at_once


@define("3C1 War Outbreak Roll")
def outbreak_total(m: Outbreak) -> int:
    """Add the Seniority Disks in the assembly to one die."""
    return m.roll + m.seniority_disks


@define("3C1 War Outbreak Roll")
def least_roll(m: Outbreak) -> int:
    """War needs a total greater than the stock price."""
    return m.stock_price - m.seniority_disks + 1


@define(
    "3C1 War Outbreak Roll",
    because=lambda m: (
        f"The total is {outbreak_total(m)}, and War needs more than the stock price of {m.stock_price}."
    ),
)
def outbreak(m: Outbreak) -> bool:
    """War breaks out if the die plus the Seniority Disks is greater than the stock price."""
    if not roll_due(m):
        return False
    return m.roll >= least_roll(m)


@define("3C1 War Outbreak Roll")
def chance(m: Outbreak) -> Fraction:
    """The chance of War is the share of the die's six faces that beat the stock price."""
    return Fraction(min(6, max(0, 7 - least_roll(m))), 6)


def numbers_given(m: Outbreak) -> bool:
    return m.rolled and given(m, "roll", "seniority_disks", "stock_price") and roll_due(m)


check(war_outbreak, "outbreak", "War breaks out", outbreak, shown=lambda m: given(m, "roll"))
check(war_outbreak, "total", "Total", outbreak_total)
check(war_outbreak, "chance", "Chance of War", chance, shown=numbers_given, needed=numbers_given)
war_outbreak.show("least_roll", "Lowest roll that brings War", least_roll, when=numbers_given)
