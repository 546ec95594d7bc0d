"""Free Hohmann pivots in a move (18.4B, 19.5A)."""

from kg.rules import book, define, given
from source_rules.hf2.actions.c17_movement.c17_0_flight import Flight, cube, fly
from source_rules.hf2.table.mover import moves_as_freighter
from source_rules.hf2.table.politics import has_bernal_privilege
from source_rules.high_frontier import Color


@define("17.0A Spacecraft Move")
def free_pivots(m: Flight) -> int:
    """Pivots are free only by a cruiser icon or Red's promoted Bernal."""
    return 0


@free_pivots.plus("18.4B Cruiser Bonus")
def cruiser(m: Flight) -> int:
    """A freighter has the free pivots in its cruiser icon."""
    return m.cruiser_bonus if moves_as_freighter(m) else 0


@free_pivots.plus("19.5A Bernal Privilege")
def antimatter(m: Flight) -> int:
    """Red's promoted Bernal gives each of its craft {antimatter_pivots} free pivot a move."""
    return book.antimatter_pivots if m.player is Color.RED and has_bernal_privilege(m) else 0


fly.show("free_pivots", "Free pivots", free_pivots)


@fly.forbid(
    "17.0A Spacecraft Move",
    "18.4B Cruiser Bonus",
    "19.5A Bernal Privilege",
    because=lambda m: f"This craft's free pivots come to {free_pivots(m)}, not {m.free_pivots_taken}.",
)
def too_many_free_pivots(m: Flight) -> bool:
    """Pivots are free only by a cruiser icon or Red's promoted Bernal."""
    return given(m, "free_pivots_taken") and m.free_pivots_taken > free_pivots(m)


@cube.allow("18.4B Cruiser Bonus")
def cruises(m: Flight) -> bool:
    """A freighter takes as many free pivots as its cruiser icon shows."""
    return given(m, "free_pivots_taken") and cruiser(m) > 0


@fly.allow("19.5A Bernal Privilege")
def pivots_on_antimatter(m: Flight) -> bool:
    """Red's promoted Bernal gives each of its craft {antimatter_pivots} free pivot a move."""
    return given(m, "free_pivots_taken") and antimatter(m) > 0
