"""A game's fuel strip, for drawing. Its spots and classes are those that the game's own rules read."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from importlib import import_module
from typing import NamedTuple

from kg.table.kept import kept_by
from kg.table.plans.flights import HEAVIEST


class Strip(NamedTuple):
    spots: list[Fraction]
    """Lightest first."""
    modifier_at: Callable[[Fraction], int | None]


@cache
def strip_of(package: str | None) -> Strip | None:
    name = kept_by(package).flight.get("strip")
    if name is None:
        return None
    chart = import_module(f"{package}.{name}")
    # A step at the heavy end may pass over a whole mass, which is a spot all the same.
    spots = {Fraction(mass) for mass in range(1, HEAVIEST + 1)}
    spot = Fraction(HEAVIEST)
    while spot > 1:
        spots.add(spot := chart.after_steps(spot, 1))
    return Strip(sorted(spots), chart.modifier_at)
