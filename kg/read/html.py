"""HTML, as a browser shows it, without the site around the rules."""

import re
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from bs4.element import PreformattedString

from kg.model import Line
from kg.read import limits
from kg.read.characters import raised
from kg.read.flow import BREAK, Kind, Run, numbered, paragraph
from kg.read.html_lists import Counter, ListStyles
from kg.read.html_pages import Place, by_place
from kg.read.html_styles import Style, Styles
from kg.read.tables import Cell, table
from kg.read.text import read_text
from kg.read.wraps import as_printed, is_printed_lines, rewrapped

BLOCK = re.compile(
    r"address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|fig(?:caption|ure)"
    r"|footer|form|h[1-6r]|header|li|main|[ou]l|p|pre|section|summary|t[dhr]|table"
)
TYPED_LABEL = re.compile(r"(?:\d{1,4}(?:\.\w{1,4}){1,8}\.?|\(?(?:[a-z]|[ivx]{2,4})[.)]) ?[A-Z“\"][a-z ]")


def read_html(text: str) -> list[Line]:
    limits.check(text.count("<"), limits.MAX_HTML_TAGS, "tags")
    markup = text.replace("\x00", "").encode("utf-8", "ignore") or b" "
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        soup = _Soup(markup, "lxml", from_encoding="utf-8", multi_valued_attributes=None, huge_tree=True)
    page = _Page(sheet.get_text() for sheet in soup.find_all("style"))
    page.read(soup)
    return numbered(page.result())


class _Soup(BeautifulSoup):
    """Refuses a page where it passes the limit of depth, and not once the whole tree is built."""

    def pushTag(self, tag: Tag) -> None:
        limits.check_nesting(len(self.tagStack), limits.MAX_ELEMENT_DEPTH)
        super().pushTag(tag)


@dataclass
class _Table:
    outer: list[Line]
    rows: list[list[Cell]] = field(default_factory=list)
    span: int = 1


class _Page:
    """Gathers the lines of a page, element by element."""

    def __init__(self, sheets: Iterable[str]) -> None:
        self._styles = [Style()]
        self._lines: list[Line] = []
        self._places: dict[int, Place] = {}
        self._printed: list[list[Run]] = [[]]
        self._label: str | None = None
        self._lists: list[Counter] = []
        self._tables: list[_Table] = []
        self._sheet, self._rules = ListStyles(), Styles()
        for css in sheets:
            self._sheet.add(css)
            self._rules.add(css)
        self._characters = self._blocks = 0

    def result(self) -> list[Line]:
        if sum(line.number in self._places for line in self._lines) > len(self._lines) / 4:
            lines = as_printed(by_place(self._lines, self._places), has_breaks=True)
        elif is_printed_lines(self._lines):
            lines = as_printed(self._lines)
        else:
            lines = rewrapped(self._lines)
        return [replace(line, number=0) for line in lines]

    def read(self, root: Tag) -> None:
        """Without recursion, since old pages nest deeper than Python does."""
        unfinished = [(root, iter(root.contents))]
        while unfinished:
            element, children = unfinished[-1]
            child = next(children, None)
            if child is None:
                unfinished.pop()
                if unfinished:
                    self._leave(element.name)
            elif isinstance(child, Tag):
                if self._enter(child.name, cast(Mapping[str, str], child.attrs)):
                    unfinished.append((child, iter(child.contents)))
            elif not isinstance(child, PreformattedString):
                self._write(str(child))
        self._flush()

    def _enter(self, tag: str, attributes: Mapping[str, str]) -> bool:
        """Whether the element is to be read."""
        outer = self._styles[-1]
        style = self._rules.of(tag, attributes, outer)
        if style.unread:
            return False
        if BLOCK.fullmatch(tag) or style.place != outer.place:
            self._flush()
        self._open(tag, attributes)
        self._styles.append(style)
        limits.check_nesting(len(self._lists) + len(self._tables))
        return True

    def _leave(self, tag: str) -> None:
        if BLOCK.fullmatch(tag) or self._styles[-1].place != self._styles[-2].place:
            self._flush()
        self._shut(tag)
        self._styles.pop()

    def _write(self, text: str) -> None:
        style = self._styles[-1]
        self._characters += len(text.strip())
        limits.check(self._characters, limits.MAX_CHARACTERS, "characters")
        words = raised(text) if style.raised else text
        self._printed[-1].append(Run(words, style.bold, style.size, style.stressed))

    def _open(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "br":
            self._count()
            self._printed.append([])
        elif tag in ("ol", "ul"):
            self._end_item()
            self._lists.append(self._sheet.counter(tag, attributes, self._lists))
        elif tag == "li":
            self._label = self._lists[-1].label(attributes) if self._lists else ""
        elif tag == "table":
            self._tables.append(_Table(self._lines))
        elif tag == "tr" and self._tables:
            self._tables[-1].rows.append([])
        elif tag in ("td", "th") and self._tables:
            self._open_cell(self._tables[-1], attributes.get("colspan", ""))

    def _open_cell(self, grid: _Table, colspan: str) -> None:
        if not grid.rows:
            grid.rows.append([])
        row = grid.rows[-1]
        if row:
            row += [[]] * (grid.span - 1)
        limits.check(len(row), limits.MAX_COLUMNS, "columns in a table")
        grid.span = int(colspan) if colspan.isdecimal() and len(colspan) < 3 else 1
        self._lines = []
        row.append(self._lines)

    def _shut(self, tag: str) -> None:
        if tag in ("ol", "ul") and self._lists:
            self._lists.pop()
        elif tag == "li":
            self._end_item()
        elif tag == "table" and self._tables:
            grid = self._tables.pop()
            self._lines = grid.outer
            self._lines += table(grid.rows)

    def _end_item(self) -> None:
        """An item with no words of its own still shows its number."""
        if self._label:
            self._lines += [paragraph([], "item", max(len(self._lists) - 1, 0), self._label), BREAK]
        self._label = None

    def _count(self) -> None:
        self._blocks += 1
        limits.check(self._blocks, limits.MAX_LINES, "lines")

    def _flush(self) -> None:
        printed, self._printed = self._printed, [[]]
        if not any(run.text.strip() for runs in printed for run in runs):
            return
        self._count()
        style = self._styles[-1]
        if style.preformatted:
            text = "\n".join("".join(run.text for run in runs) for runs in printed)
            lines = [replace(line, number=0) for line in read_text(text)]
        elif style.heading:
            runs = [Run(run.text) for line in printed for run in (*line, Run(" "))]
            lines = [paragraph(runs, "heading", style.heading, self._label or "")]
        else:
            lines = self._paragraphs(printed)
        if style.place:
            self._places[self._blocks] = style.place
            lines = [replace(line, number=self._blocks) for line in lines]
        self._label = None
        self._lines += [*lines, BREAK]

    def _paragraphs(self, printed: list[list[Run]]) -> list[Line]:
        depth = max(len(self._lists) - 1, 0)
        lines = [paragraph(runs, "text", depth) for runs in printed]
        first = next((place for place, line in enumerate(lines) if line.text), 0)
        kind: Kind = "text" if self._label is None else "item"
        # A page that types its numbers hides the list's own, often in a style sheet that was not saved.
        text = lines[first].text
        is_typed = self._label and (text.startswith(f"{self._label} ") or TYPED_LABEL.match(text))
        lines[first] = paragraph(printed[first], kind, depth, "" if is_typed else self._label or "")
        return lines[first:]
