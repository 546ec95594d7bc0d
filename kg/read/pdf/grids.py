"""Tables within a column, found by their gaps. The rules that are drawn round cells are not looked at."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from kg.read import limits
from kg.read.markers import is_label
from kg.read.pdf.words import Phrase

Printed = list[Phrase]
ROW_GAP = 3.5
"""In ems between baselines: the most that lies between two rows."""


class Grid(NamedTuple):
    rows: list[list[list[str]]]
    """Each cell as its printed lines."""


def with_grids(lines: list[Printed]) -> Iterator[Printed | Grid]:
    done = at = 0
    while at < len(lines):
        if not _has_cells(lines[at]):
            at += 1
            continue
        start, end = _extent(lines, at, done)
        grid = _grid([phrase for line in lines[start:end] for phrase in line])
        if grid:
            yield from lines[done:start]
            yield grid
            done = end
        at = end
    yield from lines[done:]


def _has_cells(line: Printed) -> bool:
    """A number with a tab after it is a rule's."""
    return len(line) > 2 or (len(line) == 2 and not is_label(line[0].text) and not line[0].text.isdigit())


def _extent(lines: list[Printed], first: int, floor: int) -> tuple[int, int]:
    """A wrapped cell's lines lie above or below the line that shows the gaps."""
    start, end = first, first + 1
    opening = lines[first][0]
    while start > floor and min(phrase.order for phrase in lines[start - 1]) > opening.order:
        start -= 1
    latest = max(phrase.order for phrase in lines[first])
    edge, second = opening.right, lines[first][1].left
    while end < len(lines) and lines[end][0].y - lines[end - 1][0].y < ROW_GAP * opening.size:
        line = lines[end]
        head = line[0]
        is_across = head.left < edge and head.right > second + head.size
        is_row = _has_cells(line) or (len(line) == 2 and line[1].left > edge and head.text.isdigit())
        is_wrapped = head.left > edge or head.order < latest
        if is_across or not (is_row or is_wrapped):
            break
        latest = max(latest, *(phrase.order for phrase in line))
        end += 1
    return start, end


def _grid(phrases: list[Phrase]) -> Grid | None:
    starts = _column_starts(phrases)
    if not 1 < len(starts) <= limits.MAX_COLUMNS:
        return None
    rows: list[list[list[str]]] = []
    last = len(starts)
    for phrase in sorted(phrases, key=lambda phrase: phrase.order):
        column = bisect_right(starts, phrase.left) - 1
        if column < last:
            rows.append([[] for _ in starts])
        rows[-1][column].append(phrase.text)
        last = column
    return Grid(rows) if len(rows) > 1 else None


def _column_starts(phrases: list[Phrase]) -> list[float]:
    starts: list[float] = []
    reach = float("-inf")
    for phrase in sorted(phrases, key=lambda phrase: phrase.left):
        if phrase.left > reach:
            starts.append(phrase.left)
        reach = max(reach, phrase.right)
    return starts
