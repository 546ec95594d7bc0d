"""Plain text: one `Line` for each line of the file."""

import re

from kg.model import Line
from kg.read import limits
from kg.read.characters import SOFT_HYPHEN, plain
from kg.read.markers import is_label

LINE_BREAK = re.compile(r"\r\r\n|\r\n|[\r\x0b\x85\u2028\u2029]")
"""Two returns and a line feed are what converting a Windows file to Windows leaves."""
SPLIT_WORD = re.compile(rf"{SOFT_HYPHEN} ?\n([ \t]*)(\S+) ?")
SPACES = re.compile(r"[^\S\t]+")
TAB_WIDTH = 4


def read_text(text: str) -> list[Line]:
    lines = source_lines(text)
    return [_line(number, raw) for number, raw in enumerate(lines, 1)]


def source_lines(text: str) -> list[str]:
    limits.check(len(text), limits.MAX_CHARACTERS, "characters")
    text = LINE_BREAK.sub("\n", text)
    limits.check(text.count("\n"), limits.MAX_LINES, "lines")
    return plain(SPLIT_WORD.sub(r"\2\n\1", text)).replace("\f", "").split("\n")


def _line(number: int, raw: str) -> Line:
    indent = raw[: len(raw) - len(raw.lstrip())].expandtabs(TAB_WIDTH)
    text = SPACES.sub(" ", raw.strip())
    label, _, rest = text.partition("\t")
    if rest and "\t" not in rest.lstrip() and is_label(label.strip()):
        # A word processor puts a tab after a number or a bullet.
        text = f"{label.strip()} {rest.lstrip()}"
    return Line(number, text, "row" if "\t" in text else "text", len(indent) if text else 0)
