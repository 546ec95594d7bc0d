"""The charts and the board, which the rulebook's text lacks. Each file names its sources and doubts."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

# A column is one letter or the same letter twice, as in B11 and AA9.
HEX_CODE = re.compile(r"(([A-Z])\2?)[ -]?([0-9]{1,2})")


@cache
def chart(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__name__) / f"{name}.toml").read_text("utf-8"))


def research_row(technology: str) -> dict[str, Any]:
    classes = chart("research")["class"]
    return next({"class": name, **rows[technology]} for name, rows in classes.items() if technology in rows)


def star(name: str) -> dict[str, str]:
    """The row of a star given by its name or hex, or nothing."""
    wanted = name.strip().casefold()
    rows = chart("board")["star"].items()
    return next((row for known, row in rows if wanted in (known.casefold(), row["hex"].casefold())), {})


class Hex(NamedTuple):
    code: str
    column: int
    height: int
    """In half hexes from the top, since every other column is offset."""


def locate(place: str) -> Hex | None:
    """The hex of a star's name or a grid code, if it is on the board."""
    board = chart("board")
    match = HEX_CODE.fullmatch(star(place).get("hex", place.strip().upper()))
    if not match:
        return None
    column, row = ord(match[2]) - ord("A") + 1 + 26 * (len(match[1]) - 1), int(match[3])
    rows = board["rows_in_odd_columns" if column % 2 else "rows_in_even_columns"]
    if column > board["columns"] or not 1 <= row <= rows:
        return None
    return Hex(f"{match[1]}{row}", column, 2 * row - column % 2)


def hexes_between(start: str, end: str) -> int | None:
    a, b = locate(start), locate(end)
    if a is None or b is None:
        return None
    across, down = abs(a.column - b.column), abs(a.height - b.height)
    return across + max(0, down - across) // 2


def describe(place: str) -> str:
    """A place with what the board shows there, such as `Sirius (B11, blue star, in a cloud)`."""
    board, found = chart("board"), locate(place)
    code = found.code if found else place
    row = star(code)
    notes = [
        row and code,
        row and f"{row['color']} star",
        code in board["clouds"] and "in a cloud",
        code in board["entry_hexes"] and "an entry hex",
        "other_hex" in row and f"{row['other_hex']} in another source",
    ]
    name = next((name for name, known in board["star"].items() if known is row), code)
    said = ", ".join(note for note in notes if isinstance(note, str))
    return f"{name} ({said})" if said else name
