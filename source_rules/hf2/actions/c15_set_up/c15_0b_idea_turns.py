"""The Idea Turns of the Quick Start (15.0B)."""

from kg.rules import Action, Facts, at_issue, check, define, fact, given, in_play, stated
from source_rules.hf2.actions.c15_set_up.c15_0_set_up import ALL_MODULES


class IdeaTurn(Facts):
    first_player: bool = fact("Are you the first player?", "The one who opened the Idea Turns.")
    first_card: bool = fact("Is this your first card?", "You have drawn none yet in the Idea Turns.")
    paid: int = stated("How many WT are paid for the card?", (0, 99))
    wt: int = fact("How many WT do you have?", "Before paying. Left out, it is not checked.", range=(0, 999))
    regular_turn_taken: bool = fact(
        "Has any player performed a standard operation yet?",
        "On an earlier turn of this game.",
        usually=False,
    )
    operates_instead: bool = fact(
        "Do you perform a standard operation instead of drawing?", "That ends the Idea Turns.", usually=False
    )
    stated_new_first_player: bool = stated("Do you become the first player by it?")
    cards_taken: int = fact("How many cards are taken?", "Count any supports too.", range=(1, 9), usually=1)
    from_top: bool = fact("Is it the top card of its deck?", "Any deck will do, colonists too.", usually=True)
    hand_size: int = fact("How many cards are in your hand?", "Before drawing.", range=(0, 40), optional=True)
    moves_sunspot: bool = fact(
        "Is the Sunspot Disk advanced after the round?", "While Idea Turns are still going on.", usually=False
    )


idea = Action(
    "idea-turn",
    "Take an Idea Turn (Quick Start)",
    IdeaTurn,
    "15.0B Quick-Start",
    phrases=(
        "take an idea turn",
        "pay 1 WT for the top card in the quick start",
        "first player buys the first card",
        "end the idea turns with an operation",
        "draw a starting hand",
        "take supports with an idea card",
    ),
    examples={"The very first card": {"first_player": True, "first_card": True, "paid": 1}},
)


@define("15.0B Quick-Start")
def idea_cost(m: IdeaTurn) -> int:
    """An Idea Turn costs 1 WT, but the first player's first card costs 2."""
    if m.operates_instead:
        return 0
    return 2 if m.first_card and m.first_player else 1


@define("15.0B Quick-Start")
def becomes_first(m: IdeaTurn) -> bool:
    """Whoever ends the Idea Turns with an operation is first player from then on."""
    return m.operates_instead and not m.regular_turn_taken


check(idea, "cost", "The cost in WT", idea_cost, needed=lambda m: not given(m, "hand_size"))
check(
    idea, "new_first_player", "Do you become first player?", becomes_first, shown=lambda m: m.operates_instead
)


@idea.forbid("15.0B Quick-Start", because=lambda m: f"The card costs {idea_cost(m)} WT, and you have {m.wt}.")
def cannot_pay_for_idea(m: IdeaTurn) -> bool:
    """You must be able to pay for the card."""
    return at_issue(m, "wt") and m.wt < idea_cost(m)


@idea.forbid("15.0B Quick-Start")
def ideas_lack_a_module(m: IdeaTurn) -> bool:
    """Idea Turns belong to the Quick Start, which needs all four card modules."""
    return not in_play(ALL_MODULES)


@idea.forbid("15.0B Quick-Start")
def ideas_are_over(m: IdeaTurn) -> bool:
    """Once anyone has performed a standard operation, nobody takes another Idea Turn."""
    return m.regular_turn_taken and not m.operates_instead


@idea.forbid("15.0B Quick-Start")
def takes_too_much(m: IdeaTurn) -> bool:
    """An Idea Turn gives one deck's top card, with no supports."""
    return m.cards_taken > 1 or not m.from_top


@idea.forbid("15.0B Quick-Start")
def cycle_runs_early(m: IdeaTurn) -> bool:
    """The Sunspot Cycle stands still during Idea Turns."""
    return m.moves_sunspot


@idea.allow("15.0B Quick-Start")
def draws_an_idea(m: IdeaTurn) -> bool:
    """You may buy the top card of any deck, however large your hand."""
    return not m.operates_instead
