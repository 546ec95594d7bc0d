"""The big cube swap (18.7A)."""

from kg.rules import Action, Gap, count, normal, rare
from source_rules.hf2.table.craft import FreighterSide


class CubeSwap(FreighterSide):
    big_cube_lost: bool = normal("Has your big cube just been decommissioned?", "By choice or by force.")
    small_cubes: int = count(
        "How many small cubes do you have on the map?", "Those that are left.", 11, usually=1
    )
    factory_moved: bool = rare("Has the chosen small cube moved this turn?", "The one to be replaced.")
    restarts_in_leo: bool = rare("Does the big cube restart in LEO?", "Instead of replacing a small cube.")
    takes_an_operation: bool = rare("Is an operation charged for the swap?", "As opposed to it being free.")


big_cube = Action(
    "big-cube-swap",
    "Swap the big cube for a small one",
    CubeSwap,
    "18.7A Big Cube Swap",
    phrases=(
        "swap my big cube with a small cube",
        "my promoted freighter's cube is destroyed",
        "restart the big cube in LEO",
        "replace the lost big cube",
        "a flare destroys my big cube",
        "move the big cube after swapping",
    ),
    examples={"A cube that has moved": {"freighter_promoted": True, "factory_moved": True}},
)
swap_at_will = Gap(
    "18.7A Big Cube Swap",
    "23.0J Looking to the Future",
    why="The rule gives the swap when the big cube is decommissioned, and the book's advice "
    "swaps cubes at will.",
    readings=("The big cube must be decommissioned first.", "Cubes may be swapped whenever it suits."),
)


@big_cube.forbid("18.7A Big Cube Swap", "18.7 Freighter Decommission")
def swap_unpromoted(m: CubeSwap) -> bool:
    """Only a promoted freighter swaps; otherwise the big cube goes to your reserves."""
    return not m.freighter_promoted


@big_cube.forbid("18.7A Big Cube Swap")
def swap_uncalled_for(m: CubeSwap) -> bool:
    """The swap follows the loss of the big cube."""
    return not m.big_cube_lost and swap_at_will()


@big_cube.forbid("18.7A Big Cube Swap")
def no_cube_to_replace(m: CubeSwap) -> bool:
    """The big cube replaces a small one that has not moved this turn."""
    return not m.restarts_in_leo and (m.small_cubes == 0 or m.factory_moved)


@big_cube.forbid("18.7A Big Cube Swap")
def restarts_too_soon(m: CubeSwap) -> bool:
    """The big cube restarts in LEO only if you have no small cube left."""
    return m.restarts_in_leo and m.small_cubes > 0


@big_cube.forbid("18.7A Big Cube Swap")
def swap_charged(m: CubeSwap) -> bool:
    """The swap takes no operation."""
    return m.takes_an_operation


@big_cube.allow("18.7A Big Cube Swap", "18.7 Freighter Decommission")
def swaps(m: CubeSwap) -> bool:
    """A promoted freighter's big cube comes back without an operation, and may then move."""
    return m.freighter_promoted
