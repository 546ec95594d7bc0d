"""Tables as rows, unless the table only lays the rules out on the page."""

from dataclasses import replace

from kg.model import Line
from kg.read import limits
from kg.read.flow import BREAK, joined
from kg.read.markers import MARKER, OPENING_MARKER, is_label

Cell = list[Line]
PROSE = 30
"""Characters. A cell that is longer holds a sentence, not a value."""


def table(rows: list[list[Cell]]) -> list[Line]:
    rows = [row for row in rows if any(map(_filled, row))]
    limits.check(max(map(len, rows), default=0), limits.MAX_COLUMNS, "columns in a table")
    if _numbers_rules(rows):
        return [line for row in rows for line in _as_rule(row)]
    if all(len(row) == 1 for row in rows) or any(_holds_rules(cell) for row in rows for cell in row):
        return [line for row in rows for cell in row for line in (BREAK, *cell, BREAK)]
    return [BREAK, *map(_as_row, rows), BREAK]


def _filled(cell: Cell) -> Cell:
    return [line for line in cell if line.text]


def _text(cell: Cell) -> str:
    return " ".join(line.text.replace("\t", " ") for line in cell if line.text)


def _as_row(row: list[Cell]) -> Line:
    first = next(line for cell in row for line in cell if line.text)
    return Line(first.number, "\t".join(map(_text, row)).rstrip("\t"), "row", whole=True)


def _numbers_rules(rows: list[list[Cell]]) -> bool:
    """A rule's number in one cell and its words in the next."""
    texts = [[text for text in map(_text, row) if text] for row in rows]
    rules = [row for row in texts if len(row) in (2, 3) and is_label(row[0])]
    return 2 * len(rules) >= len(rows) and any(len(row[-1]) > PROSE for row in rules)


def _as_rule(row: list[Cell]) -> list[Line]:
    lines = [line for cell in row for line in cell if line.text]
    if len(lines) > 1 and MARKER.fullmatch(lines[0].text):
        label = replace(lines[0], bold=len(lines[0].text) if lines[1].bold else lines[0].bold)
        lines[:2] = [joined([label, lines[1]])]
    return [*lines, BREAK]


def _holds_rules(cell: Cell) -> bool:
    lines = _filled(cell)
    if len(lines) > 1 and any(line.kind in ("heading", "row") for line in lines):
        return True
    markers = (OPENING_MARKER.match(line.text) for line in lines)
    return sum(bool(marker and "." in marker[0].rstrip(". ")) for marker in markers) > 1
