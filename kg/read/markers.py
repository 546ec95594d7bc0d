"""What opens a rule or a list item. Which numbers are clauses is for the parser to say."""

import re

BULLET = re.compile(r"(?:[•◦▪▫■□●○‣⁃∙·►▸▶➢➤❖◆♦✓✔\uf000-\uf0ff] ?|[-–*] )(?=\S)")
"""Symbol and Wingdings bullets arrive as private-use characters."""

_ID = r"(?:[A-Z]{1,4}[.-]?)?\d{1,4}(?:\.\w{1,5}|[A-Za-z]{1,2}\d{0,3}){0,8}(?:\(\w{1,4}\)){0,4}"
_LETTERS = r"(?:[A-Za-z]|([a-z])\1|[ivxl]{2,6}|[IVXL]{2,6})"
_MARKER = rf"(?:(?:§ ?)?[(\[]?(?:{_ID}[.:)\]]{{0,2}}|{_LETTERS}(?:\.[A-Za-z]{{1,4}})?[.)\]]))"
MARKER = re.compile(_MARKER)
OPENING_MARKER = re.compile(rf"(?:(?:Rule|Article|Section|Chapter|Appendix|!!) ?)?{_MARKER}(?: |$)")

NUMERALS = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"),
    (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip


def is_label(text: str) -> bool:
    """Whether this alone is a rule's number or a bullet. A bare 6 may as well be a die roll."""
    is_bullet = len(text) == 1 and BULLET.match(f"{text} x")
    return bool(is_bullet or (MARKER.fullmatch(text) and not text.isdigit()))


def spell(number: int, style: str) -> str:
    """A counter in one of the styles 1, 01, a, A, i and I. After z come aa, ab."""
    if style == "01":
        return f"{number:02}"
    if style not in ("a", "A", "i", "I") or not 0 < number < 4000:
        return str(number)
    text = _roman(number) if style in "iI" else _letters(number)
    return text.upper() if style.isupper() else text


def _roman(number: int) -> str:
    text = ""
    for value, numeral in NUMERALS:
        times, number = divmod(number, value)
        text += numeral * times
    return text


def _letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("a") + last)
