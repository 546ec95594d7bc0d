"""Plain text: one `Line` for each line of the file."""

import re

from kg.errors import BadInput
from kg.model import Line

LINE_BREAK = re.compile(r"\r\n|\r|\n")
SPACES = re.compile(r"[^\S\t]+")
TAB_WIDTH = 4


def read_text(data: bytes, name: str) -> list[Line]:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(f"{name} is not UTF-8 text.") from error
    return [_line(number, raw) for number, raw in enumerate(LINE_BREAK.split(text), 1)]


def _line(number: int, raw: str) -> Line:
    indent = raw[: len(raw) - len(raw.lstrip())].expandtabs(TAB_WIDTH)
    text = SPACES.sub(" ", raw.strip())
    return Line(number, text, "row" if "\t" in text else "text", len(indent) if text else 0)
