"""What plain text lays out with spaces: columns side by side, and tables."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from kg.read.markers import MARKER

GAP = re.compile(r"(?<=\S) {3,}(?=\S)")
PHRASE = re.compile(r"\S+(?: {1,2}\S+)*")
NARROW_GAP = re.compile(r" {2,}")
BORDERS = ("*", "|", "#")
PROSE = 26
"""In characters: the narrowest column of text, and more than a table's usual cell."""
FEWEST_LINES = 5
WIDEST = 400
MOST_COLUMNS = 4
DRIFT = 8
"""In characters: how far a column's edge may wander, since its type was not of one width."""


def reading_order(page: Sequence[str], cuts: int = MOST_COLUMNS - 1) -> Iterator[str]:
    """A page's lines, with the left column before the right wherever two stand side by side."""
    gutter = _gutter(page) if cuts else None
    if gutter is None:
        yield from page
        return
    places = [_gap(line, gutter) for line in page]
    for spans, band in groupby(zip(page, places, strict=True), key=lambda pair: pair[1] is None):
        lines = list(band)
        if spans:
            yield from (line for line, _ in lines)
        else:
            yield from reading_order([line[:at].rstrip() for line, at in lines], cuts - 1)
            yield from reading_order([line[at:] for line, at in lines], cuts - 1)


def _gutter(page: Sequence[str]) -> int | None:
    """Where a second column begins: with lines of prose on each side, and few that run across."""
    spans = [
        phrase.span() for line in page if "\t" not in line for phrase in PHRASE.finditer(line, 0, WIDEST)
    ]
    prose = [(start, end) for start, end in spans if end - start >= PROSE]
    starts = Counter(start for start, _ in prose if start > PROSE)
    if starts.total() < FEWEST_LINES:
        return None
    across = {at: sum(start < at - DRIFT and at + DRIFT <= end for start, end in spans) for at in starts}
    gutter = min(across, key=lambda at: (across[at] - starts[at], at))
    left = sum(start < gutter - DRIFT and end < gutter + DRIFT for start, end in prose)
    right = sum(start >= gutter - DRIFT for start, _ in prose)
    is_even = min(left, right) >= max(FEWEST_LINES, 3 * across[gutter], (left + right) / 10)
    return gutter if is_even else None


def _gap(line: str, gutter: int) -> int | None:
    """Where a line parts into its two columns. None if no gap shows that it does."""
    if not (line[gutter - 2 : gutter].strip() and line[gutter : gutter + 2].strip()):
        return gutter
    if not line[: gutter - DRIFT].strip():
        return len(line) - len(line.lstrip())
    gaps = (gap.end() for gap in NARROW_GAP.finditer(line, gutter - DRIFT - 2, gutter + DRIFT))
    return min(gaps, key=lambda at: abs(at - gutter), default=None)


def with_tabs(lines: Sequence[str]) -> Iterator[str]:
    """Lines in a row that have as many wide gaps, and short cells between them, become a table's rows."""
    for count, group in groupby(lines, key=_cell_count):
        rows = list(group)
        is_table = count > 1 and len(rows) >= (2 if count > 2 else 3)
        yield from (GAP.sub("\t", row) for row in rows) if is_table else rows


def _cell_count(line: str) -> int:
    cells = GAP.split(line.strip()) if "   " in line else []
    if cells and cells[-1] in BORDERS:
        return 0
    is_rule = len(cells) > 1 and MARKER.fullmatch(cells[0]) and (len(cells) == 2 or not cells[0].isdigit())
    return 0 if is_rule or sum(len(cell) > PROSE for cell in cells) > 1 else len(cells)
