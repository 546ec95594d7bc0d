"""Pages that were made from a PDF, with an element for each printed line or for a part of one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from kg.model import Line
from kg.read.flow import BREAK, PAGE_TURN, joined
from kg.read.markers import is_label

OFFSET = re.compile(r"(?<![\w-])(top|left): ?(-?[0-9]{1,6}(?:\.[0-9]{1,9})?)")
SAME_LINE = 0.3
PARAGRAPH_GAP = 1.3
TURN = 10
"""All in steps from one line to the next."""
NARROWEST_COLUMN = 120
WIDEST_INDENT = 90
ASKEW = 3
"""These three in the page's own units, which are points or pixels."""
SHORTEST_PROSE = 25
FEWEST_WRAPS = 4
LONGEST_PAGE = 150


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
    printed = _with_labels_beside([line for line in lines if line.text], places)
    printed = [line for page in _downward_runs(printed, places) for line in _by_column(page, places)]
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


def _with_labels_beside(lines: list[Line], places: Mapping[int, Place]) -> list[Line]:
    """A converter may give the numbers in the margin first. Each moves to the text that stands beside it."""
    order = [float(at) for at in range(len(lines))]
    for is_lone, group in groupby(range(len(lines)), lambda at: is_label(lines[at].text)):
        labels = list(group)
        below = range(labels[-1] + 1, min(labels[-1] + LONGEST_PAGE, len(lines)))
        ends = [places.get(line.number) for line in lines[labels[-1] : labels[-1] + 2]]
        goes_back_up = (_drop(ends[0], ends[-1]) or 0) < -ASKEW
        for at in labels if is_lone and len(labels) > 1 and goes_back_up else ():
            place = places.get(lines[at].number)
            beside = (other for other in below if _is_beside(place, places.get(lines[other].number)))
            order[at] = next(beside, at + 0.5) - 0.5
    return [lines[at] for at in sorted(range(len(lines)), key=order.__getitem__)]


def _is_beside(label: Place | None, text: Place | None) -> bool:
    if not (label and text):
        return False
    return abs(text.top - label.top) < ASKEW and 0 < text.left - label.left < WIDEST_INDENT


def _downward_runs(lines: Sequence[Line], places: Mapping[int, Place]) -> Iterator[list[Line]]:
    """Each is a page, or a column of one. A gap as wide as a column also ends a page."""
    run = list(lines[:1])
    for before, line in pairwise(lines):
        drop = _drop(places.get(before.number), places.get(line.number)) or 0
        if not -ASKEW < drop < NARROWEST_COLUMN:
            yield run
            run = []
        run.append(line)
    yield run


def _by_column(page: list[Line], places: Mapping[int, Place]) -> list[Line]:
    """A page that is given row by row has the lines of its two columns in turns."""
    if any(line.number not in places for line in page):
        return page
    wraps = [line for line in page if len(line.text) > SHORTEST_PROSE and line.text[0].islower()]
    lefts = Counter(round(places[line.number].left) for line in wraps)
    margins = sorted(left for left, count in lefts.items() if count >= max(FEWEST_WRAPS, len(wraps) / 8))
    second = next((left for left in margins if left > margins[0] + NARROWEST_COLUMN), None)
    if second is None:
        return page
    # A number may hang out to the left of its column.
    gutter = second - (second - margins[0]) / 6
    sides = [places[line.number].left >= gutter for line in wraps]
    # Text that flows round a picture also has two margins, but it seldom changes between them.
    if sum(a != b for a, b in pairwise(sides)) < len(wraps) / 2:
        return page
    return sorted(page, key=lambda line: places[line.number].left >= gutter)


def _drop(before: Place | None, place: Place | None) -> float | None:
    return place.top - before.top if before and place and before is not place else None
