"""A hit's snippet as the paragraphs, lists and tables of a page, with the words that matched."""

import re
from itertools import groupby
from typing import Any

BULLET = "• "
LINE = re.compile(rf"^({BULLET})?(.+)$", re.MULTILINE)

Span = tuple[str, bool]
"""Some text, and whether it matched."""
Cells = list[list[Span]]


def snippet_blocks(hit: dict[str, Any]) -> list[tuple[str, list[Cells]]]:
    """Runs of lines of one kind: paragraph, item or row. Only a row has more than one cell."""
    lines = []
    for line in LINE.finditer(hit["snippet"]):
        cells, start = [], line.start(2)
        for cell in line[2].split("\t"):
            cells.append(_spans(hit, start, start + len(cell)))
            start += len(cell) + 1
        lines.append(("row" if cells[1:] else "item" if line[1] else "paragraph", cells))
    return [(kind, [cells for _, cells in run]) for kind, run in groupby(lines, key=lambda line: line[0])]


def _spans(hit: dict[str, Any], start: int, end: int) -> list[Span]:
    spans = []
    for opens, closes in (
        (max(a, start), min(b, end)) for a, b in hit["highlights"] if a < end and b > start
    ):
        spans += [(hit["snippet"][start:opens], False), (hit["snippet"][opens:closes], True)]
        start = closes
    return [*spans, (hit["snippet"][start:end], False)]
