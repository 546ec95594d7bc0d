"""Markdown, as its reader sees it: a link is its label, and a list keeps the numbers that were typed."""

import re
from dataclasses import dataclass, field, replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from kg.model import Line
from kg.read import limits
from kg.read.characters import raised
from kg.read.flow import BREAK, Kind, Run, numbered, paragraph
from kg.read.tables import Cell, table
from kg.read.text import read_text, source_text
from kg.read.wraps import unwrapped

FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -] .*\n){0,50}){1,50}(?:---|\.\.\.)$", re.M)
TITLE = re.compile(r"^title: *[\"']?(.*[^\"'\n])", re.M)
ODD_SPACE = re.compile(r"[^\S\t\n]")
TIMES = re.compile(r"(?<=\d)\*(?=\d)")
TIGHT_HEADING = re.compile(r"^(#{2,6}(?=\w)|#(?=\d{1,3}\.\d{0,3} [A-Z]))", re.M)
LOOSE_BOLD = re.compile(r"^([ >-]{0,20}\*\*[^*\s][^*\n]{0,150}?)(?: {1,4}\*\*|(?<=[.:)])\*\*(?=\w))", re.M)
"""Converters close a bold title after its space, or with none, and then it would not count as bold."""
ATTRIBUTES = re.compile(r"\{[#.][^{}]{1,100}\}$")
TAG = re.compile(r"<(/?)([\w-]*)")
INLINE_TAGS = re.compile(
    r"a|abbr|b|big|br|center|cite|code|del|div|em|font|i|img|ins|kbd|mark|p|q|s|small|span|strong|su[bp]|u|"
)
"""Any other tag in mid-sentence is the author's placeholder, as in `give <player> a card`."""


def read_markdown(text: str) -> list[Line]:
    source = ODD_SPACE.sub(" ", source_text(text))
    source = FRONT_MATTER.sub(_title_only, source)
    source = TIGHT_HEADING.sub(r"\1 ", TIMES.sub(r"\\*", source))
    source = LOOSE_BOLD.sub(_closed_bold, source)
    # A list takes two of the parser's levels, and past the last of them it drops text without a word.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * limits.MAX_NESTING + 5})
    # In a rulebook, what is indented is a sub-rule and not code.
    tokens = parser.enable(["table", "strikethrough"]).disable("code").parse(source)
    document = _Document(source.split("\n"))
    for token in tokens:
        document.take(token)
    return numbered(document.lines)


def _closed_bold(bold: re.Match[str]) -> str:
    """Where more stars follow in an odd number of pairs, these open a bold phrase inside the first."""
    rest = bold.string[bold.end() : bold.end() + 2000].partition("\n")[0]
    return bold[0] if rest.count("**") % 2 else f"{bold[1]}** "


def _title_only(front: re.Match[str]) -> str:
    title = TITLE.search(front[0])
    return (f"# {title[1]}" if title else "") + "\n" * front[0].count("\n")


@dataclass
class _List:
    typed: str = ""
    number: int = 0

    def label(self, item: Token) -> str:
        """A list that is typed 1, 1, 1 counts up, as it does when it is shown."""
        if not item.info:
            return ""
        self.number = self.number + 1 if item.info == self.typed else int(item.info)
        self.typed = self.typed or item.info
        return f"{self.number}{item.markup}"


@dataclass
class _Document:
    source: list[str]
    lines: list[Line] = field(default_factory=list)
    lists: list[_List] = field(default_factory=list)
    quotes: int = 0
    heading: int = 0
    label: str | None = None
    """Set between the opening of an item and its first paragraph."""
    rows: list[list[Cell]] | None = None

    def take(self, token: Token) -> None:
        first = token.map[0] + 1 if token.map else 0
        if token.nesting == 1 and first > 1 and not self.source[first - 2].strip(" \t>"):
            self.lines.append(replace(BREAK, number=first - 1))
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                self.lists.append(_List())
            case "bullet_list_close" | "ordered_list_close":
                self.lists.pop()
            case "blockquote_open" | "blockquote_close":
                self.quotes += token.nesting
            case "list_item_open":
                self._end_item(first)
                self.label = self.lists[-1].label(token)
            case "list_item_close":
                self._end_item(first)
            case "heading_open" | "heading_close":
                self.heading = int(token.tag[1]) if token.nesting == 1 else 0
            case "table_open":
                self.rows = []
            case "tr_open" if self.rows is not None:
                self.rows.append([])
            case "table_close" if self.rows is not None:
                self.lines += [line for line in table(self.rows) if line.text]
                self.rows = None
            case "inline":
                self._inline(token, first)
            case "fence":
                self.lines += [replace(line, number=first + line.number) for line in read_text(token.content)]
            case "html_block":
                self._html(token, first)
        limits.check_nesting(len(self.lists) + self.quotes)

    def _end_item(self, number: int) -> None:
        """An item with no words of its own still shows its number."""
        if self.label:
            self.lines.append(Line(number, self.label, "item", len(self.lists) - 1, whole=True))
        self.label = None

    def _inline(self, token: Token, first: int) -> None:
        printed = _printed_lines(token.children or [])
        if self.heading:
            runs = [run for line in printed for run in (*line, Run(" "))]
            line = paragraph(runs, "heading", self.heading, self.label or "")
            lines = [replace(line, text=ATTRIBUTES.sub("", line.text).rstrip(), bold=0)]
        else:
            kind: Kind = "text" if self.label is None else "item"
            depth = max(len(self.lists) - 1, 0)
            lines = [paragraph(printed[0], kind, depth, self.label or "")]
            lines += [paragraph(runs, "text", depth) for runs in printed[1:]]
        self.label = None
        lines = [replace(line, number=number) for number, line in enumerate(lines, first) if line.text]
        if self.rows:
            self.rows[-1].append(lines)
        else:
            self.lines += unwrapped(lines)

    def _html(self, token: Token, first: int) -> None:
        """Markdown ends a block of HTML at a blank line, so what follows a lone tag is Markdown again."""
        from kg.read.html import read_html

        lines = read_html(token.content)
        self.lines += [replace(line, number=first) for line in lines if line.text]


def _printed_lines(tokens: list[Token]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    within = {"strong": 0, "b": 0, "sup": 0, "s": 0}
    for token in tokens:
        tag = TAG.match(token.content.lower()) if token.type == "html_inline" else None
        name = tag[2] if tag else token.tag
        is_placeholder = tag and lines[-1] and not INLINE_TAGS.fullmatch(name)
        if name == "br":
            lines.append([])
        elif name in within:
            step = token.nesting or (-1 if tag and tag[1] else 1)
            within[name] = max(within[name] + step, 0)
        elif token.content and not within["s"] and (token.type in ("text", "code_inline") or is_placeholder):
            text = raised(token.content) if within["sup"] else token.content
            lines[-1].append(Run(text, bool(within["strong"] or within["b"])))
    return lines
