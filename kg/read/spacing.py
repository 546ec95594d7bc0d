"""What plain text lays out with spaces: two columns side by side, and tables."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from kg.read.markers import MARKER

GAP = re.compile(r"(?<=\S) {3,}(?=\S)")
PHRASE = re.compile(r"\S+(?: {1,2}\S+)*")
BORDERS = ("*", "|", "#")
PROSE = 26
"""In characters: the narrowest column of text, and more than a table's usual cell."""
FEWEST_LINES = 5
WIDEST = 400


def reading_order(page: Sequence[str]) -> Iterator[str]:
    """A page's lines, with the left column before the right wherever two stand side by side."""
    gutter = _gutter(page)
    if gutter is None:
        yield from page
        return
    for spans, band in groupby(page, key=lambda line: _crosses(line, gutter)):
        lines = list(band)
        yield from lines if spans else (line[:gutter] for line in lines)
        if not spans:
            yield from (line[gutter:] for line in lines)


def _gutter(page: Sequence[str]) -> int | None:
    """Where a second column begins: with lines of prose on each side, and few that run across."""
    spans = [
        phrase.span() for line in page if "\t" not in line for phrase in PHRASE.finditer(line, 0, WIDEST)
    ]
    prose = [(start, end) for start, end in spans if end - start >= PROSE]
    starts = Counter(start for start, _ in prose if start > PROSE)
    if starts.total() < FEWEST_LINES:
        return None
    across = {at: sum(start < at <= end for start, end in spans) for at in starts}
    gutter = min(across, key=lambda at: (across[at], at))
    left = sum(end < gutter for _, end in prose)
    right = sum(start >= gutter for start, _ in prose)
    is_even = min(left, right) >= max(FEWEST_LINES, 3 * across[gutter], (left + right) / 10)
    return gutter if is_even else None


def _crosses(line: str, gutter: int) -> bool:
    return bool(line[gutter - 2 : gutter].strip() and line[gutter : gutter + 2].strip())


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
