"""The order of reading: a page as a series of columns, and of passages that span them.

A gutter and the gap between a table's cells look alike. What tells them apart is the order of drawing,
since a table is drawn across and columns one after the other, and that columns are full of prose.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from kg.read.markers import MARKER, is_label
from kg.read.pdf.words import Phrase, lines_of, usual_size

Region = list[Phrase]
MOST_CUTS = 4
CANDIDATES = 5
COLUMN = 11
"""In ems: the narrowest column of prose."""
TALL = 12
"""In lines: more than a table's cell holds."""


def regions(page: Region, cuts: int = MOST_CUTS) -> list[Region]:
    """Each region reads from top to bottom."""
    if not page or not cuts:
        return [page] if page else []
    em = usual_size(page)
    layouts = [list(_layout(page, gutter, em)) for gutter in _gutters(page)]
    best = max(layouts, key=_phrases_in_columns, default=[])
    if not _phrases_in_columns(best):
        return [page]
    found: list[Region] = []
    for count, bands in groupby(best, key=len):
        sides = [side for band in bands for side in band]
        for region in sides if count > 1 else [[phrase for side in sides for phrase in side]]:
            found += regions(region, cuts - 1)
    return found


def _phrases_in_columns(layout: list[list[Region]]) -> int:
    return sum(len(side) for band in layout if len(band) > 1 for side in band)


def _gutters(page: Region) -> list[float]:
    """From the left: the places that have much text on both sides and little across."""
    lefts = sorted(phrase.left for phrase in page)
    rights = sorted(phrase.right for phrase in page)
    best: dict[int, tuple[float, float]] = {}
    for x in (left - 0.5 for left in lefts):
        before, after = bisect_right(rights, x), len(page) - bisect_left(lefts, x)
        score = min(before, after) / (1 + len(page) - before - after)
        if score > best.get(before, (0, 0))[0]:
            best[before] = (score, x)
    return sorted(x for _, x in sorted(best.values(), reverse=True)[:CANDIDATES])


def _layout(page: Region, gutter: float, em: float) -> Iterator[list[Region]]:
    """The page's bands from the top, each as one region or as two."""
    for spans, lines in groupby(
        lines_of(page), key=lambda line: any(p.left < gutter < p.right for p in line)
    ):
        for band in [list(lines)] if spans else _bands(list(lines), gutter, em):
            phrases = [phrase for line in band for phrase in line]
            left = [phrase for phrase in phrases if phrase.left < gutter]
            right = [phrase for phrase in phrases if phrase.left >= gutter]
            is_split = not spans and left and right and _are_columns(left, right, gutter, em)
            yield [left, right] if is_split else [phrases]


def _bands(lines: list[Region], gutter: float, em: float) -> Iterator[list[Region]]:
    """Cuts at a wide gap where all above was drawn before all below, as at a short heading over columns."""
    start = 0
    if _crossings([phrase for line in lines for phrase in line], gutter) < len(lines) / 2:
        latest = list(accumulate((max(phrase.order for phrase in line) for line in lines), max))
        earliest = list(accumulate((min(phrase.order for phrase in line) for line in lines[::-1]), min))[::-1]
        for at in range(1, len(lines)):
            if latest[at - 1] < earliest[at] and lines[at][0].y - lines[at - 1][0].y > 1.6 * em:
                yield lines[start:at]
                start = at
    yield lines[start:]


def _crossings(phrases: Region, gutter: float) -> int:
    drawn = sorted(phrases, key=lambda phrase: phrase.order)
    return sum((one.left < gutter) != (other.left < gutter) for one, other in pairwise(drawn))


def _are_columns(left: Region, right: Region, gutter: float, em: float) -> bool:
    if sum(is_label(phrase.text) or bool(MARKER.fullmatch(phrase.text)) for phrase in left) > 0.7 * len(left):
        return False
    widths = [[phrase.right - phrase.left for phrase in side] for side in (left, right)]
    wide = [sum(width > COLUMN * em for width in side) for side in widths]
    heights = [len(lines_of(side)) for side in (left, right)]
    crossings = _crossings(left + right, gutter)
    if crossings <= max(1, min(heights) / 4):
        return (max(heights) >= TALL and any(wide)) or (wide[0] > 1 and (wide[1] > 0 or heights[0] > 3))
    is_even = 0.75 < max(widths[0]) / max(*widths[1], 1) < 1.33
    return is_even and all(count >= max(4, height / 2) for count, height in zip(wide, heights, strict=True))
