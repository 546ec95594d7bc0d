"""Pages that were made from a PDF, with an element for each printed line or for a part of one."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from kg.model import Line
from kg.read.flow import BREAK, PAGE_TURN, joined

OFFSET = re.compile(r"(?<![\w-])(top|left): ?(-?[0-9]{1,6}(?:\.[0-9]{1,9})?)")
SAME_LINE = 0.3
PARAGRAPH_GAP = 1.3
TURN = 10
"""All in steps from one line to the next."""


class Place(NamedTuple):
    top: float
    left: float


def place_of(css: str) -> Place | None:
    offsets = dict(OFFSET.findall(css))
    if len(offsets) < 2 or "relative" in css:
        return None
    return Place(float(offsets["top"]), float(offsets["left"]))


def by_place(lines: Sequence[Line], places: Mapping[int, Place]) -> list[Line]:
    """The parts of a printed line joined, and a break at each wide gap. `places` is by line number."""
    printed = [line for line in lines if line.text]
    drops = [_drop(places.get(a.number), places.get(b.number)) for a, b in pairwise(printed)]
    # An element may hold several lines, of which only the first has a place.
    sizes = Counter(line.number for line in printed)
    spans = zip(drops, (sizes[line.number] for line in printed), strict=False)
    steps = Counter(round(drop / size) for drop, size in spans if drop and drop > 3 * size)
    step = min((size for size, count in steps.items() if count >= steps.total() / 8), default=10)
    result = printed[:1]
    for (before, line), drop in zip(pairwise(printed), drops, strict=True):
        below = None if drop is None else drop / step - (sizes[before.number] - 1)
        if drop is not None and abs(drop) < SAME_LINE * step:
            result[-1] = joined([result[-1], line])
        elif drop is not None and drop < -TURN * step:
            result += [PAGE_TURN, line]
        else:
            result += [BREAK, line] if below and below > PARAGRAPH_GAP else [line]
    return result


def _drop(before: Place | None, place: Place | None) -> float | None:
    return place.top - before.top if before and place and before is not place else None
