"""Laying out the fuel strip, or the part of it on which a marker moves, for table/strip.html."""

from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from kg.library import shelf_of
from kg.library.pages import spoken
from kg.library.tables import strip_of
from web.current import library
from web.pages.game import Game

IN_A_ROW = 13
MARGIN = 2


class Spot(NamedTuple):
    label: str
    """A whole mass, or only the fraction of one between."""
    is_whole: bool
    modifier: int | None
    marks: list[str]
    is_travelled: bool


class Drawing(NamedTuple):
    rows: list[list[Spot]]
    caption: str


def _mass(value: Any) -> Fraction | None:
    with suppress(ValueError, ZeroDivisionError):
        return Fraction(str(value))
    return None


def drawn(game: Game, before: Any = None, after: Any = None, dry: Any = None) -> Drawing | None:
    """With no marker, the whole strip. None if the game has none, or a marker is on no spot of ours."""
    strip = strip_of(shelf_of(library()).judge(game.id).package)
    marks = {"before": _mass(before), "after": _mass(after), "dry": _mass(dry)}
    wet = [mass for mass in (marks["before"], marks["after"]) if mass is not None]
    if strip is None or not set(wet) <= set(strip.spots):
        return None
    shown = strip.spots
    if wet:
        first, last = max(shown.index(min(wet)) - MARGIN, 0), shown.index(max(wet)) + MARGIN
        length = ((last - first) // IN_A_ROW + 1) * IN_A_ROW
        first = max(min(last + 1, len(shown)) - length, 0)
        shown = shown[first : first + length]
    spots = [
        Spot(
            str(mass if mass.denominator == 1 else mass % 1),
            mass.denominator == 1,
            strip.modifier_at(mass),
            [name for name in marks if marks[name] == mass],
            len(wet) > 1 and min(wet) <= mass <= max(wet),
        )
        for mass in shown
    ]
    caption = f"Wet mass {' → '.join(map(spoken, wet))}, on our" if wet else "Our"
    rows = [spots[at : at + IN_A_ROW] for at in range(0, len(spots), IN_A_ROW)]
    return Drawing(rows, f"{caption} copy of the fuel strip.")
