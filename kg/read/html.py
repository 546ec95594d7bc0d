"""HTML, as a browser shows it, without the site around the rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lxml import etree

from kg.model import Line
from kg.read import limits
from kg.read.characters import raised
from kg.read.flow import BREAK, Kind, Run, numbered, paragraph
from kg.read.html_lists import Counter, ListStyles
from kg.read.html_pages import Place, by_place, place_of
from kg.read.tables import Cell, table
from kg.read.text import read_text
from kg.read.wraps import as_printed, is_printed_lines, rewrapped

BLOCK = re.compile(
    r"address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|fig(?:caption|ure)"
    r"|footer|form|h[1-6r]|header|li|main|[ou]l|p|pre|section|summary|t[dhr]|table"
)
HEADING = re.compile(r"h([1-6])")
UNREAD = re.compile(
    r"script|style|title|template|noscript|nav|svg|iframe|object|button|select|textarea|canvas|del|video|audio"
)
FURNITURE = re.compile(
    r"navigation|nav|navbar|banner|contentinfo|search|breadcrumbs?|toc|headerlink|mw-editsection|sr-only"
    r"|skip-link|cookie-banner|site-header|site-footer"
)
"""Roles, IDs and classes. What is merely hidden is read: pages fold their chapters away."""
BOLD_STYLE = re.compile(r"font-weight: ?(?:bold|[6-9]00)|font-family:[^;]{0,60}bold")
LIGHT_STYLE = re.compile(r"font-weight: ?(?:normal|[1-4]00)")
TYPED_LABEL = re.compile(r"(?:\d{1,4}(?:\.\w{1,4}){1,8}\.?|\(?(?:[a-z]|[ivx]{2,4})[.)]) ?[A-Z“\"][a-z ]")
CHUNK = 65_536


def read_html(text: str) -> list[Line]:
    limits.check(text.count("<"), limits.MAX_TAGS, "tags")
    page = _Page()
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True, no_network=True)
    data = text.replace("\x00", "").encode("utf-8", "ignore") or b" "
    # In pieces, so that a page past a limit is refused where it passes it.
    for start in range(0, len(data), CHUNK):
        parser.feed(data[start : start + CHUNK])
    parser.close()
    return numbered(page.result())


@dataclass(frozen=True, slots=True)
class _Style:
    """What an open element passes down to its content."""

    unread: bool = False
    bold: bool = False
    raised: bool = False
    preformatted: bool = False
    heading: int = 0
    place: Place | None = None


@dataclass
class _Table:
    outer: list[Line]
    rows: list[list[Cell]] = field(default_factory=list)
    span: int = 1


class _Page:
    """Takes the parser's events, so that no tree is built."""

    def __init__(self) -> None:
        self._styles = [_Style()]
        self._lines: list[Line] = []
        self._places: dict[int, Place] = {}
        self._printed: list[list[Run]] = [[]]
        self._label: str | None = None
        self._lists: list[Counter] = []
        self._tables: list[_Table] = []
        self._sheet = ListStyles()
        self._css: list[str] | None = None
        self._characters = self._blocks = 0

    def result(self) -> list[Line]:
        if sum(line.number in self._places for line in self._lines) > len(self._lines) / 4:
            lines = as_printed(by_place(self._lines, self._places), has_breaks=True)
        elif is_printed_lines(self._lines):
            lines = as_printed(self._lines)
        else:
            lines = rewrapped(self._lines)
        return [replace(line, number=0) for line in lines]

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        outer = self._styles[-1]
        style = _styled(outer, tag, attributes)
        if tag == "style":
            self._css = []
        if not style.unread:
            if BLOCK.fullmatch(tag) or style.place != outer.place:
                self._flush()
            self._open(tag, attributes)
        self._styles.append(style)
        limits.check_nesting(len(self._styles), limits.MAX_ELEMENT_DEPTH)
        limits.check_nesting(len(self._lists) + len(self._tables))

    def end(self, tag: str) -> None:
        if tag == "style" and self._css is not None:
            self._sheet.add("".join(self._css))
            self._css = None
        if len(self._styles) == 1:
            return
        style = self._styles[-1]
        if not style.unread:
            if BLOCK.fullmatch(tag) or style.place != self._styles[-2].place:
                self._flush()
            self._shut(tag)
        self._styles.pop()

    def data(self, text: str) -> None:
        style = self._styles[-1]
        if self._css is not None:
            self._css.append(text)
        elif not style.unread:
            self._characters += len(text.strip())
            limits.check(self._characters, limits.MAX_CHARACTERS, "characters")
            self._printed[-1].append(Run(raised(text) if style.raised else text, style.bold))

    def close(self) -> None:
        self._flush()
        while self._tables:
            self._shut("table")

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


def _styled(outer: _Style, tag: str, attributes: Mapping[str, str]) -> _Style:
    if outer.unread:
        return outer
    css = attributes.get("style", "").lower()
    if tag == "text":
        # A printed line in the XML that pdftohtml writes.
        css = "; ".join(f"{side}:{attributes.get(side, '')}" for side in ("top", "left"))
    names = " ".join(attributes.get(name, "") for name in ("role", "id", "class")).lower().split()
    is_furniture = tag not in ("html", "body", "main") and any(map(FURNITURE.fullmatch, names))
    is_bold = outer.bold or tag in ("b", "strong", "dt") or BOLD_STYLE.search(css)
    heading = HEADING.fullmatch(tag)
    return _Style(
        unread=is_furniture or bool(UNREAD.fullmatch(tag)),
        bold=bool(is_bold and not LIGHT_STYLE.search(css)),
        raised=outer.raised or tag == "sup",
        preformatted=outer.preformatted or tag == "pre",
        heading=int(heading[1]) if heading else outer.heading,
        place=place_of(css) or outer.place,
    )
