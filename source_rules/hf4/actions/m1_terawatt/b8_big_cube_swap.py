"""Swapping the big cube with a small one (1B8)."""

from kg.rules import Action, book, change, fact, normal, rare
from source_rules.hf4.table.craft import Glitchable
from source_rules.hf4.table.freighter import Fleet
from source_rules.hf4.table.turn import FreeAction


class Swap(Fleet, Glitchable, FreeAction):
    carries_cards: bool = fact("Does the Freighter carry any cards?", "Other than its own.")
    carries_fts: bool = rare("Does it carry FTs or cubes?", "Any Cargo that is not a card.")
    own_cube: bool = normal("Is the small cube yours, and on the map?", "Not a delegate, or an opponent's.")
    moves_this_turn: bool = rare(
        "Does the Freighter also move in this Turn?", "Once, before or after the swap."
    )


big_cube_swap = Action(
    "big-cube-swap",
    "Swap the Freighter with a Mobile Factory",
    Swap,
    "1B8 Freighter Big Cube Swap",
    phrases=(
        "swap the big cube with a small cube",
        "teleport my freighter to one of my factories",
        "big cube swap while carrying cargo",
        "move the freighter after a big cube swap",
        "trade places between my freighter and a mobile factory",
    ),
    examples={"Empty in LEO": {"freighter_promoted": True, "carries_cards": False}},
)


@big_cube_swap.forbid("1B8 Freighter Big Cube Swap")
def unpromoted_swap(m: Swap) -> bool:
    """Only a promoted Freighter swaps, and only with a small cube of yours on the map."""
    return not (m.freighter_promoted and m.own_cube)


@big_cube_swap.forbid("1B8 Freighter Big Cube Swap")
def laden_swap(m: Swap) -> bool:
    """The Freighter must be carrying no cards."""
    return m.carries_cards


@big_cube_swap.forbid("1B8 Freighter Big Cube Swap")
def unclean_swap(m: Swap) -> bool:
    """In a later version, the Freighter must have no Cargo of any kind and no Glitch."""
    return bool(book["later", "clean_swap"]) and (m.carries_fts or m.glitched)


@big_cube_swap.remedy("G1 Cargo Transfer")
def unload_first(m: Swap) -> dict[str, object] | None:
    """Unload the cards into an outpost first."""
    return change(m, carries_cards=False) if m.carries_cards else None


@big_cube_swap.allow("1B8 Freighter Big Cube Swap")
def swapped(m: Swap) -> bool:
    """A promoted Freighter with no cards aboard swaps with any small cube, and keeps its move."""
    return m.moves_this_turn or not m.carries_cards
