"""The plain Markdown of the summaries, cut into entries. See docs/summaries.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

HEADING = re.compile(r"#{1,6} +(.*)")
ITEM = re.compile(r"( *)[-*] +(.*)")
NAMED_LINE = re.compile(r"\*([^*:]{1,30})(?::\*|\*:) *(.*)")
TABLE_RULE = re.compile(r"[|: -]+")
CELL_BORDER = re.compile(r"(?<!\\)\|")
INDENT = 2


@dataclass(slots=True)
class Piece:
    """A paragraph, list item, table row, quotation or named line, with its wraps undone."""

    kind: Literal["paragraph", "item", "row", "quote", "named"]
    text: str
    line: int
    depth: int = 0
    name: str = ""


@dataclass(slots=True)
class Entry:
    """A heading and what stands under it. Text above a file's first heading has an empty one."""

    heading: str
    line: int
    level: int = 0
    pieces: list[Piece] = field(default_factory=list)


def entries(source: str) -> Iterator[Entry]:
    entry = Entry("", 1)
    open_piece: Piece | None = None
    for number, raw in enumerate(source.splitlines(), 1):
        text = raw.strip()
        if not text.strip(">"):
            open_piece = None
        elif heading := HEADING.match(raw):
            if entry.heading or entry.pieces:
                yield entry
            entry, open_piece = Entry(heading[1].strip(), number, raw.index(" ")), None
        elif text.startswith("|"):
            open_piece = None
            if not TABLE_RULE.fullmatch(text) or "-" not in text:
                entry.pieces.append(Piece("row", _cells(text), number))
        elif open_piece and not ITEM.match(raw) and (text[0] != ">" or open_piece.kind == "quote"):
            open_piece.text += " " + text.removeprefix(">").strip()
        else:
            open_piece = _opened(raw, number)
            entry.pieces.append(open_piece)
    if entry.heading or entry.pieces:
        yield entry


def _opened(raw: str, number: int) -> Piece:
    if item := ITEM.match(raw):
        if named := NAMED_LINE.match(item[2]):
            return Piece("named", named[2].strip(), number, name=named[1])
        return Piece("item", item[2].strip(), number, len(item[1]) // INDENT)
    text = raw.strip()
    return Piece("quote", text[1:].strip(), number) if text[0] == ">" else Piece("paragraph", text, number)


def _cells(row: str) -> str:
    cells = CELL_BORDER.split(row[1:].removesuffix("|"))
    return "\t".join(cell.strip().replace("\\|", "|") for cell in cells)
