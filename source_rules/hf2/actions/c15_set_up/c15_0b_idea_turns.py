"""The Idea Turns of the Quick Start (15.0B)."""

from kg.rules import Action, book, check, define, fact, in_play, mentioned, normal, rare, stated
from source_rules.hf2.table.modules import CARD_MODULES
from source_rules.hf2.table.player import HandSize, Money, must_afford


class IdeaTurn(Money, HandSize):
    first_player: bool = fact("Are you the first player?", "The one who opened the Idea Turns.")
    first_card: bool = fact("Is this your first card?", "You have drawn none yet in the Idea Turns.")
    paid: int = stated("How many WT are paid for the card?", (0, 99))
    regular_turn_taken: bool = rare(
        "Has any player performed a standard operation yet?", "On an earlier turn of this game."
    )
    operates_instead: bool = rare(
        "Do you perform a standard operation instead of drawing?", "That ends the Idea Turns."
    )
    stated_new_first_player: bool = stated("Do you become the first player by it?")
    cards_taken: int = fact("How many cards are taken?", "Count any supports too.", range=(1, 9), usually=1)
    from_top: bool = normal("Is it the top card of its deck?", "Any deck will do, colonists too.")
    moves_sunspot: bool = rare(
        "Is the Sunspot Disk advanced after the round?", "While Idea Turns are still going on."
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
    """An Idea Turn costs {idea_price} WT, but the first player's first card costs {first_idea_price}."""
    if m.operates_instead:
        return 0
    return book.first_idea_price if m.first_card and m.first_player else book.idea_price


@idea_cost.instead("24.1A Starship Quick Start", "24.1B Beehive", when=lambda m: not m.operates_instead)
def interstellar_idea(m: IdeaTurn) -> int:
    """In Interstellar every card drawn costs {starship_draw_price} WT, the first one too."""
    return book.starship_draw_price


@define("15.0B Quick-Start")
def becomes_first(m: IdeaTurn) -> bool:
    """Whoever ends the Idea Turns with an operation is first player from then on."""
    return m.operates_instead and not m.regular_turn_taken


check(idea, "cost", "The cost in WT", idea_cost, needed=lambda m: not mentioned(m, "hand_size"))
check(
    idea, "new_first_player", "Do you become first player?", becomes_first, shown=lambda m: m.operates_instead
)


must_afford(idea, idea_cost, "15.0B Quick-Start")


@idea.forbid("15.0B Quick-Start")
def ideas_lack_a_module(m: IdeaTurn) -> bool:
    """Idea Turns belong to the Quick Start, which needs all four card modules."""
    return not in_play(CARD_MODULES)


@idea.forbid("15.0B Quick-Start")
def ideas_are_over(m: IdeaTurn) -> bool:
    """Once anyone has performed a standard operation, nobody takes another Idea Turn."""
    return m.regular_turn_taken and not m.operates_instead


@idea.forbid("15.0B Quick-Start")
def takes_too_much(m: IdeaTurn) -> bool:
    """An Idea Turn gives one card, with no supports."""
    return m.cards_taken > 1


@idea.forbid("15.0B Quick-Start")
def digs_in_the_deck(m: IdeaTurn) -> bool:
    """An Idea Turn gives a deck's top card."""
    return not m.from_top


@idea.forbid("15.0B Quick-Start")
def cycle_runs_early(m: IdeaTurn) -> bool:
    """The Sunspot Cycle stands still during Idea Turns."""
    return m.moves_sunspot


@idea.allow("15.0B Quick-Start")
def draws_an_idea(m: IdeaTurn) -> bool:
    """You may buy the top card of any deck, however large your hand."""
    return not m.operates_instead
