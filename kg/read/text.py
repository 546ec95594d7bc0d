"""Plain text: one `Line` for each line of the file, and an empty one for each turn of the page."""

import re
from dataclasses import replace
from itertools import pairwise

from kg.model import Line
from kg.read import limits
from kg.read.characters import SOFT_HYPHEN, plain
from kg.read.markers import is_label
from kg.read.spacing import reading_order, with_tabs

LINE_BREAK = re.compile(r"\r\r\n|\r\n|[\r\x0b\x85\u2028\u2029]")
"""Two returns and a line feed are what converting a Windows file to Windows leaves."""
SPLIT_WORD = re.compile(rf"{SOFT_HYPHEN} *(\n(?: *\n)?)([ \t]*)(\S+) ?")
SPACES = re.compile(r"[^\S\t]+")
UNDERLINE = re.compile(r"([-=*~_])\1{2,}")
WIKI_HEADING = re.compile(r"(={2,6}) ?([^=\t]{0,150}[^=\s]) ?\1")
TAB_WIDTH = 4


def read_text(text: str) -> list[Line]:
    lines: list[Line] = []
    number = 1
    for page in _with_newlines(text).split("\f"):
        if lines:
            lines.append(Line(number, "", "noise"))
        printed = _clean("\n".join(reading_order(page.removesuffix("\n").split("\n"))))
        # Two columns make two lines of each, so there the numbers run ahead of the file's.
        for raw in with_tabs(printed.split("\n")):
            lines.append(_line(number, raw))
            number += 1
    return _with_headings(lines)


def _with_headings(lines: list[Line]) -> list[Line]:
    """A line that is underlined to its end is a heading. Each new way to underline is a level down."""
    levels: dict[str, int] = {}
    for at, (line, rule) in enumerate(pairwise(lines)):
        is_underlined = len(line.text) > 2 and abs(len(rule.text) - len(line.text)) < 2
        is_apart = not at or lines[at - 1].text in ("", rule.text)
        if is_underlined and is_apart and UNDERLINE.fullmatch(rule.text) and line.kind == "text":
            level = levels.setdefault(rule.text[0], len(levels) + 1)
            lines[at] = replace(line, kind="heading", depth=level)
    return lines


def source_text(text: str) -> str:
    return _clean(_with_newlines(text).replace("\f", ""))


def _clean(text: str) -> str:
    return plain(SPLIT_WORD.sub(r"\3\1\2", text))


def _with_newlines(text: str) -> str:
    limits.check(len(text), limits.MAX_CHARACTERS, "characters")
    text = LINE_BREAK.sub("\n", text)
    limits.check(text.count("\n") + text.count("\f"), limits.MAX_LINES, "lines")
    return text


def _line(number: int, raw: str) -> Line:
    indent = raw[: len(raw) - len(raw.lstrip())].expandtabs(TAB_WIDTH)
    text = SPACES.sub(" ", raw.strip())
    if heading := WIKI_HEADING.fullmatch(text):
        return Line(number, heading[2], "heading", len(heading[1]))
    label, _, rest = text.partition("\t")
    if rest and "\t" not in rest.lstrip() and is_label(label.strip()):
        # A word processor puts a tab after a number or a bullet.
        text = f"{label.strip()} {rest.lstrip()}"
    return Line(number, text, "row" if "\t" in text else "text", len(indent) if text else 0)
