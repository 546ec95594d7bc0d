"""Exchanging the promoted Freighter with a Mobile Factory (G8)."""

from kg.rules import Action, change, normal, rare
from source_rules.hf3.table.modules import needs_freighters
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.turn import FreeAction, free_action


class CubeSwap(FreeAction):
    freighter_promoted: bool = Player.freighter_promoted
    factory_moved: bool = rare("Has the small cube moved this turn?", "By its own flight or a tow.")
    freighter_moved: bool = rare("Has the Freighter moved this turn?", "Before the swap.")
    takes_cargo: bool = rare("Does the Freighter take its cargo along?", "Any card but the Freighter card.")
    your_cube: bool = normal("Is the small cube your own, and on the map?", "At any distance.")
    moves_afterwards: bool = rare(
        "Does a cube that has not yet moved fly later this turn?", "After the swap."
    )


cube_swap = Action(
    "big-cube-swap",
    "Swap the Freighter with a Mobile Factory",
    CubeSwap,
    "G8 Promoted Freighter Cube Swap",
    phrases=(
        "swap my big cube with a small cube",
        "promoted freighter cube swap",
        "teleport my freighter to a mobile factory",
        "exchange the freighter and a factory",
        "swap cubes after the factory has moved",
        "does the cargo come along in a cube swap",
    ),
    examples={"A factory that has moved": {"freighter_promoted": True, "factory_moved": True}},
)


cube_swap.include(needs_freighters)


@cube_swap.forbid("G8 Promoted Freighter Cube Swap", "B16 Mobile Factory")
def no_mobile_factory(m: CubeSwap) -> bool:
    """The swap is with a Mobile Factory of your own, so your Freighter must be promoted."""
    return not m.freighter_promoted or not m.your_cube


@cube_swap.forbid("G8 Promoted Freighter Cube Swap")
def cargo_taken_along(m: CubeSwap) -> bool:
    """The Freighter's cargo stays behind as an Outpost, and only its own card goes with the cube."""
    return m.takes_cargo


@cube_swap.remedy("G8 Promoted Freighter Cube Swap")
def leave_the_cargo(m: CubeSwap) -> dict[str, object] | None:
    """Leave the cargo as an Outpost."""
    return change(m, takes_cargo=False) if m.takes_cargo else None


@cube_swap.forbid("G8 Promoted Freighter Cube Swap")
def factory_has_moved(m: CubeSwap) -> bool:
    """The Mobile Factory must not have moved this turn."""
    return m.factory_moved


@cube_swap.allow("G8 Promoted Freighter Cube Swap")
def swap_is_no_move(m: CubeSwap) -> bool:
    """The Freighter may have moved already, and the swap uses up neither cube's move."""
    return m.freighter_moved or m.moves_afterwards


@cube_swap.allow("G8 Promoted Freighter Cube Swap")
def cubes_swapped(m: CubeSwap) -> bool:
    """A promoted Freighter may change places with any of your Mobile Factories, leaving its cargo behind."""
    return not no_mobile_factory(m)


cube_swap.include(free_action)
