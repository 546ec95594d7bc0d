"""DOCX, as Word shows it with all changes accepted. Headers, footers and comments are not read."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kg.model import Line
from kg.read import limits
from kg.read.characters import raised, tidy
from kg.read.docx.lists import Lists
from kg.read.docx.package import Element, Package, attribute, integer, is_on, settings, tag
from kg.read.docx.styles import Styles
from kg.read.flow import BREAK, LONGEST_HEADING, Run, numbered, paragraph
from kg.read.markers import is_label
from kg.read.tables import Cell, table
from kg.read.wraps import as_printed, is_printed_lines, rewrapped

HEADING = re.compile(r"heading ?([1-9])")
CONTENTS = re.compile(r"toc ?[1-9]")
UNREAD = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"})
"""A fallback repeats a text box for older programs."""
CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
NOTE_MARKS = {"footnoteReference": "", "endnoteReference": "e"}
BODY_LEVEL = 9


def read_docx(data: bytes) -> list[Line]:
    package = Package(data)
    document = _Document(Styles(package.part("styles")), Lists(package.part("numbering")))
    lines = list(document.blocks(package.part("document")))
    lines = as_printed(lines) if is_printed_lines(lines) else rewrapped(lines)
    for stem, prefix in (("footnotes", ""), ("endnotes", "e")):
        for note in package.part(stem):
            if words := " ".join(line.text for line in document.blocks(note) if line.text):
                lines += [Line(0, f"[^{prefix}{attribute(note, 'id')}]: {words}", whole=True), BREAK]
    return numbered(lines)


class _Document:
    def __init__(self, styles: Styles, lists: Lists) -> None:
        self._styles, self._lists = styles, lists
        self._paragraphs = self._characters = 0

    def blocks(self, holder: Element, depth: int = 0) -> Iterator[Line]:
        limits.check_nesting(depth)
        for child in _within(holder, ("p", "tbl")):
            if tag(child) == "p":
                yield from self._paragraph(child, depth)
            else:
                yield from table([self._row(row, depth) for row in _within(child, ("tr",))])

    def _row(self, row: Element, depth: int) -> list[Cell]:
        cells: list[Cell] = []
        for cell in _within(row, ("tc",)):
            span = integer(settings(cell, "tcPr").get("gridSpan"), 1)
            limits.check(len(cells) + span, limits.MAX_COLUMNS, "columns in a table")
            cells += [list(self.blocks(cell, depth + 1)), *[[]] * (span - 1)]
        return cells

    def _paragraph(self, element: Element, depth: int) -> Iterator[Line]:
        self._paragraphs += 1
        limits.check(self._paragraphs, limits.MAX_LINES, "paragraphs")
        own = settings(element, "pPr")
        style = own.get("pStyle")
        runs = list(_within(element, ("r",)))
        printed = self._printed(runs, self._styles.inherited(style, "rPr"))
        is_deleted = not runs and element.find("{*}pPr/{*}rPr/{*}del") is not None
        if not is_deleted:
            yield from self._lines(printed, self._styles.inherited(style, "pPr") | own)
            yield BREAK
        for box in (box for run in runs for box in _within(run, ("txbxContent",))):
            yield from self.blocks(box, depth + 1)

    def _lines(self, printed: list[list[Run]], values: dict[str, str]) -> list[Line]:
        name = self._styles.name(values.get("pStyle"))
        label, level = (item := self._lists.count(values)) or ("", 0)
        if CONTENTS.fullmatch(name):
            return [replace(paragraph(runs), kind="noise") for runs in printed]
        if heading := _heading_level(name, values):
            words = [Run(run.text) for runs in printed for run in (*runs, Run(" "))]
            whole = paragraph(words, "heading", heading, label)
            # Authors set whole rules in a heading's style, for the sake of its number.
            if len(whole.text) <= LONGEST_HEADING and not whole.text.endswith((".", ";")):
                return [whole]
        first, *rest = printed
        opening = paragraph(first, "item", level, label) if item else _typed(first)
        return [opening, *map(_typed, rest)]

    def _printed(self, runs: list[Element], inherited: dict[str, str]) -> list[list[Run]]:
        """A paragraph's runs, cut at its line breaks."""
        printed: list[list[Run]] = [[]]
        for run in runs:
            own = settings(run, "rPr")
            values = inherited | self._styles.inherited(own.get("rStyle"), "rPr") | own
            size = integer(values.get("sz"), self._styles.usual_size) / 2
            is_underlined = values.get("u", "none") != "none"
            for child in () if is_on(values, "vanish") or is_on(values, "strike") else run:
                if tag(child) in ("br", "cr"):
                    printed += [[]] * bool(printed[-1])
                elif text := _text(child, values.get("vertAlign") == "superscript"):
                    self._characters += len(text)
                    printed[-1].append(Run(text, is_on(values, "b"), size, is_underlined))
        limits.check(self._characters, limits.MAX_CHARACTERS, "characters")
        return printed


def _within(holder: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """The outermost elements with these tags, through links, insertions and content controls."""
    for child in holder:
        if (name := tag(child)) in tags:
            yield child
        elif name not in UNREAD:
            yield from _within(child, tags)


def _text(element: Element, is_raised: bool) -> str:
    name = tag(element)
    if name == "t":
        return raised(element.text or "") if is_raised else element.text or ""
    if name in NOTE_MARKS:
        return f"[^{NOTE_MARKS[name]}{attribute(element, 'id')}]"
    return CHARACTERS.get(name, "")


def _heading_level(style: str, values: dict[str, str]) -> int:
    if named := HEADING.fullmatch(style):
        return int(named[1])
    level = integer(values.get("outlineLvl"), BODY_LEVEL)
    return level + 1 if level < BODY_LEVEL else int(style == "title")


def _typed(runs: list[Run]) -> Line:
    """Tabs between words make a table's row, but a tab after a number only indents."""
    cells = [cell for cell in map(tidy, "".join(run.text for run in runs).split("\t")) if cell]
    if len(cells) > 2 or (len(cells) == 2 and not is_label(cells[0]) and not cells[0].isdigit()):
        return Line(0, "\t".join(cells), "row", whole=True)
    return paragraph(runs)
