"""How War and Anarchy break out (3C)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Action, check, define, fact, given, in_play, stated

from ..shorthand import normal, rare
from ..terms import POSTWAR, WARTIME, Politics
from ..war import Times, core_anarchy_rule, politics_fact


class Adjustment(StrEnum):
    INDUSTRIALIZE = "industrialize"
    MOBILE_FACTORY = "mobile-factory"
    OTHER = "other"


class Outbreak(Times):
    cause: Adjustment = fact(
        "What brought the roll up?",
        "A new Factory built by industrializing; a Mobile Factory landing on a Claim; or "
        "anything else, such as "
        "a capture or a repair.",
    )
    politics: Politics = politics_fact(Politics.PEACE)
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
    stock_price: int = fact(
        "What is that Spectral Type's stock price?",
        "After the new Factory has lowered it, without modifiers.",
        range=(1, 10),
        optional=True,
        words=("price",),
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
def total(m: Outbreak) -> int:
    """Add the Seniority Disks in the assembly to one die."""
    return m.roll + m.seniority_disks


@define("3C1 War Outbreak Roll")
def least_roll(m: Outbreak) -> int:
    """War needs a total greater than the stock price."""
    return m.stock_price - m.seniority_disks + 1


@define(
    "3C1 War Outbreak Roll",
    because=lambda m: f"The total is {total(m)}, and War needs more than the stock price of {m.stock_price}.",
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
check(war_outbreak, "total", "Total", total)
check(war_outbreak, "chance", "Chance of War", chance, shown=numbers_given, needed=numbers_given)
war_outbreak.show("least_roll", "Lowest roll that brings War", least_roll, when=numbers_given)


class Upheaval(StrEnum):
    ANARCHY = "anarchy"
    WAR = "war"


class Event(Times):
    event: Upheaval = fact("What breaks out?", "The Anarchy event, or War.")
    politics: Politics = fact(
        "What was the state of politics just before?",
        "Peace, unless the War has come.",
        usually=Politics.PEACE,
    )
    stated_purge: bool = stated("Is a Purge Roll made?")
    first_player_rolls: bool = normal("Does the 1st Player make the Purge Roll?", "One die.")
    stated_star_moves: bool = stated("Are the blocs formed and the star moved to the War/Anarchy slot?")
    stated_combat_optional: bool = stated("Is combat said to be optional afterwards?")
    effects_at_once: bool = rare(
        "Are the war effects applied before this Turn ends?", "Restrictions or combat."
    )
    outlasts_blue: bool = rare("Is Anarchy kept after Season Blue ends?", "See the Sunspot Cycle.")
    ends_war: bool = rare(
        "Is the War said to end with the Anarchy or the Season?", "Without truce or victory."
    )


event = Action(
    "event",
    "Resolve the start of Anarchy or War",
    Event,
    "3C3 What Happens",
    phrases=(
        "the anarchy event is rolled",
        "what happens when war breaks out",
        "anarchy comes up during the war",
        "how long does anarchy last",
        "is there a purge roll",
        "move the star to the war slot",
    ),
    examples={"Anarchy in War": {"event": "anarchy", "politics": "war"}},
)


@event.forbid("3Ca One War Only", "3F4a War Is Over")
def second_war(m: Event) -> bool:
    """Once a bloc has won, War never breaks out again."""
    return m.event is Upheaval.WAR and m.politics in POSTWAR


@event.forbid("3Ad Age of Piracy")
def pirate_war(m: Event) -> bool:
    """War never breaks out in the Age of Piracy."""
    return m.event is Upheaval.WAR


@event.forbid("3F5a Space Republic")
def republican_event(m: Event) -> bool:
    """Anarchy in a Space Republic or the Age of Piracy is played by the core book."""
    by_the_core = m.politics is Politics.REPUBLIC or in_play("age-of-piracy")
    return m.event is Upheaval.ANARCHY and by_the_core and core_anarchy_rule()


@define("3C3c Purge Roll", "3C4b Both Open", "3C3 What Happens")
def purge(m: Event) -> bool:
    """War and Anarchy each open with a Purge Roll, even Anarchy during War, while there is an assembly."""
    return m.politics is not Politics.EMPIRE


@define("3C3 What Happens", "3C3b Remove Star Token")
def star_moves(m: Event) -> bool:
    """The blocs form and the star leaves at once; Anarchy during War brings only the purge."""
    return m.politics not in (*WARTIME, Politics.EMPIRE)


@define("3C3 What Happens", "3C4 What Is the Difference")
def combat_optional(m: Event) -> bool:
    """Combat is mandatory in War, but Anarchy makes it optional, even during War."""
    return m.event is Upheaval.ANARCHY


check(event, "purge", "There is a Purge Roll", purge)
check(event, "star_moves", "The star moves", star_moves)
check(event, "combat_optional", "Combat is optional", combat_optional, needed=True)


@event.forbid("3C3c Purge Roll")
def wrong_roller(m: Event) -> bool:
    """The 1st Player makes the Purge Roll."""
    return not m.first_player_rolls


@event.forbid("3C3 What Happens", "3Cd War Effects")
def hasty(m: Event) -> bool:
    """The war effects begin only when the Turn ends."""
    return m.effects_at_once


@event.forbid("3C4 What Is the Difference")
def wrong_ending(m: Event) -> bool:
    """Anarchy ends with Season Blue, and War only by truce or victory."""
    return m.outlasts_blue or m.ends_war
