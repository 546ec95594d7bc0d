"""Clause IDs taken apart: `3D4c` is 3, D, 4 and c, whatever stands between them."""

import re
from collections.abc import Iterator
from typing import Literal

Key = tuple[str, ...]
Levels = Literal["parts", "decimal", "hundreds"]
"""Where one level ends: at each part, also at each digit after a dot, or also before the last two digits."""

PART = re.compile(r"\d+|[A-Z]+|[a-z]+|\++")
"""Some books number an addition to 2a as 2a+."""
ROMAN = re.compile(r"(?=.)C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})", re.IGNORECASE)
ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
REPEAT = "~"
NAMED = re.compile(r"(?P<word>[a-z][a-z0-9]+)(?:[-.][a-z0-9]+)*")


def is_named(id: str) -> bool:
    """Whether it is made of a heading's words, as `game-end` is. No printed number opens with such a word."""
    word = named["word"] if (named := NAMED.fullmatch(id)) else ""
    return len(set(word)) > 1 and not roman(word)


def printed(id: str) -> str:
    """The ID as the book prints it: the second `A1` is `A1~2` only to us."""
    return id.partition(REPEAT)[0]


def key(id: str) -> Key:
    """What two spellings of one ID share. Chapter `14.0` is also cited as `14`."""
    return _trimmed(tuple(PART.findall(printed(id))))


def shape(id: str) -> str:
    """`1A1a` for `3D4c`, and `1.1(a)` for `12.3(b)`."""
    return PART.sub(lambda part: kind(part[0]), printed(id))


def kind(part: str) -> str:
    return "1" if part[0].isdigit() else "A" if part[0].isupper() else "+" if part[0] == "+" else "a"


def path(id: str, levels: Levels = "parts") -> Key:
    """One part for each level of the outline, from the chapter down."""
    parts = key(id)
    if levels == "hundreds" and parts and parts[0].isdigit() and len(parts[0]) > 2:
        return (parts[0][:-2], parts[0][-2:], *parts[1:])
    if levels == "decimal" and (at := _after_last_dot(id)) is not None and at < len(parts):
        digits = parts[at]
        return parts if digits.endswith("0") else (*parts[:at], *digits, *parts[at + 1 :])
    return parts


def above(parts: Key) -> Iterator[Key]:
    """Where a clause's ancestors would be, nearest first."""
    return (_trimmed(parts[:length]) for length in range(len(parts) - 1, 0, -1))


def unused(id: str, uses: dict[str, int]) -> str:
    """The ID, with its count from its second use on."""
    uses[id] = uses.get(id, 0) + 1
    return id if uses[id] == 1 else f"{id}{REPEAT}{uses[id]}"


def roman(part: str) -> int | None:
    if not ROMAN.fullmatch(part):
        return None
    digits = [ROMAN_DIGITS[letter] for letter in part.upper()]
    return sum(-d if d < after else d for d, after in zip(digits, [*digits[1:], 0], strict=True))


def _trimmed(parts: Key) -> Key:
    while len(parts) > 1 and not parts[-1].strip("0"):
        parts = parts[:-1]
    return parts


def _after_last_dot(id: str) -> int | None:
    """Which part holds the digits after the last dot."""
    before, dot, after = printed(id).rpartition(".")
    return len(PART.findall(before)) if dot and after[:1].isdigit() else None
