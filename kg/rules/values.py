"""Checking a move's facts as people write them. This is the only way in to the rules."""

import re
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import Any
from unicodedata import normalize

from kg.errors import BadInput, TooLarge, nearest
from kg.rules.facts import MAX_ITEMS, Fact, Facts, declared, every_fact

NOT_A_NAME = re.compile(r"[\W_]+")
# A whole number, decimal, fraction or mixed number. A comma is ambiguous (1,500), so it never matches.
NUMBER = re.compile(r"([+-]?)(?:(\d{1,9}) +(?=\d+/))?(\d{1,9}(?:\.\d{1,17}|/[1-9]\d{0,8})?|\.\d{1,17})")
SIGNS = str.maketrans(
    {"−": "-", "–": "-", "⁄": "/", "½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3"}
)
TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
UNKNOWNS = frozenset({"", "null", "unknown", "dontknow"})
MAX_TEXT = 200


def squash(name: object) -> str:
    """A name with its letter case, spaces and punctuation taken away."""
    text = str(name)
    if text.isascii() and text.isalnum():
        return text.lower()
    return NOT_A_NAME.sub("", normalize("NFKC", text).casefold())


def plain(value: Any) -> Any:
    """A value as JSON. A fraction is written "1/2"."""
    if type(value) in (bool, int, str):
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return value


def spoken(value: object) -> str:
    """A value as a sentence has it: "yes", or "9 1/2" where JSON has "19/2"."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction) and value.denominator > 1 and abs(value) > 1:
        return f"{int(value)} {abs(value) % 1}"
    return getattr(value, "label", "") or str(value)


def flatten(group: type[Facts], facts: Mapping[Any, Any]) -> dict[str, Any]:
    """Checked values by path, such as `route.2.size`. A list of groups is its length.

    Facts may be nested or have dotted names; a dotted name wins, so a remedy's change can be laid on top.
    """
    flat: dict[str, Any] = {}
    _read_group(group, facts, "", flat)
    return flat


def _read_group(group: type[Facts], facts: Mapping[Any, Any], prefix: str, flat: dict[str, Any]) -> None:
    specs, seen = declared(group), set()
    for key in sorted(facts, key=lambda key: "." in str(key)):
        name, _, rest = str(key).partition(".")
        spec = specs.get(name) or next((s for s in specs.values() if squash(s.name) == squash(name)), None)
        if spec is None or (rest and spec.shape not in ("group", "groups")):
            paths = (prefix + path for path, _ in every_fact(group))
            raise BadInput(
                f"There is no fact {(prefix + str(key))[:80]!r}.{nearest(prefix + str(key), paths)}"
            )
        if (spec.name, rest) in seen:
            raise BadInput(f"The fact {prefix}{spec.name} is given twice.")
        seen.add((spec.name, rest))
        if not rest:
            _read_fact(spec, facts[key], prefix + spec.name, flat)
        elif spec.shape == "group":
            _read_group(spec.kind, {rest: facts[key]}, f"{prefix}{spec.name}.", flat)
        else:
            _read_item(spec, rest, facts[key], prefix + spec.name, flat)


def _read_item(spec: Fact, key: str, value: Any, path: str, flat: dict[str, Any]) -> None:
    index, _, rest = key.partition(".")
    if not (index.isascii() and index.isdigit() and len(index) < 9):
        raise BadInput(f"{path} is a list, so name an item by its number, as in {path}.0.")
    _check_length(int(index) + 1, path)
    flat[path] = max(flat.get(path) or 0, int(index) + 1)
    _read_members(spec, {rest: value} if rest else value, f"{path}.{int(index)}", flat)


def _read_fact(spec: Fact, value: Any, path: str, flat: dict[str, Any]) -> None:
    if spec.shape == "group":
        _read_members(spec, value, path, flat)
    elif _is_unknown(spec, value):
        flat[path] = None
    elif spec.shape in ("groups", "list"):
        items = _items(spec, value, path)
        if spec.shape == "list":
            flat[path] = tuple(one_value(spec, item, path) for item in items)
        else:
            flat[path] = len(items)
            for index, item in enumerate(items):
                _read_members(spec, item, f"{path}.{index}", flat)
    else:
        flat[path] = one_value(spec, value, path)


def _read_members(spec: Fact, value: Any, path: str, flat: dict[str, Any]) -> None:
    members = declared(spec.kind)
    if _is_unknown(spec, value):
        value = {name: None for name, member in members.items() if not member.optional}
    elif isinstance(value, str) and (first := next(iter(members.values()))).shape == "choice":
        value = {first.name: value}  # So that a route can be written [burn, pivot, burn].
    if not isinstance(value, Mapping):
        raise BadInput(f"{path} takes a group of facts ({', '.join(members)}), not {_shown(value)}.")
    _read_group(spec.kind, value, path + ".", flat)


def _is_unknown(spec: Fact, value: Any) -> bool:
    if not isinstance(value, str):
        return value is None
    word = squash(value)
    if not word:
        return value.strip() in ("", "~", "?")
    return word in UNKNOWNS and not (issubclass(spec.kind, Enum) and word in _choices(spec.kind))


def _items(spec: Fact, value: Any, path: str) -> list[Any]:
    if isinstance(value, str):
        value = [] if squash(value) == "none" else value.split(",")
    elif isinstance(value, int) and spec.kind is int:
        value = [value]
    if not isinstance(value, list | tuple):
        raise BadInput(f"{path} takes a list, not {_shown(value)}.")
    _check_length(len(value), path)
    return list(value)


def _check_length(length: int, path: str) -> None:
    if length > MAX_ITEMS:
        raise TooLarge(f"{path} has {length} items, and the limit is {MAX_ITEMS}.")


def one_value(spec: Fact, value: Any, path: str) -> Any:
    """One checked value of a fact, or of an item if the fact is a list."""
    found: Any = None
    if spec.kind is bool:
        found = truth(value)
    elif spec.range:
        found = _number(value, spec.kind, *spec.range)
    elif spec.kind is str:
        found = str(value).strip() if isinstance(value, str | int) and len(str(value)) <= MAX_TEXT else None
    elif isinstance(value, str | int):
        found = _choices(spec.kind).get(
            squash({True: "yes", False: "no"}[value] if type(value) is bool else value)
        )
    if found is None:
        hint = ""
        if issubclass(spec.kind, Enum) and len(spec.kind) > 12:
            hint = nearest(str(value), (str(choice.value) for choice in spec.kind))
        raise BadInput(f"{path} takes {takes(spec)}, not {_shown(value)}.{hint}")
    return found


def truth(value: Any) -> bool | None:
    if isinstance(value, bool):
        return value
    return TRUTHS.get(str(value).strip().casefold()) if isinstance(value, str | int) else None


def _number(value: Any, kind: type, low: int, high: int) -> int | Fraction | None:
    if type(value) not in (int, Fraction):
        text = str(value).translate(SIGNS).strip() if isinstance(value, str | float) else ""
        match = NUMBER.fullmatch(text)
        if not match:
            return None
        value = (int(match[2] or 0) + Fraction(match[3])) * (-1 if match[1] == "-" else 1)
    if not low <= value <= high or (kind is int and value.denominator != 1):
        return None
    return int(value) if kind is int else Fraction(value)


@cache
def _choices(kind: Any) -> Mapping[str, Enum]:
    return {squash(choice.value): choice for choice in kind}


def takes_in_all(spec: Fact) -> str:
    """What the fact's whole value may be, in words."""
    if spec.shape == "groups":
        first = next(iter(declared(spec.kind).values()))
        return f"a list with commas, each {takes(first)}" if first.shape == "choice" else "a list of groups"
    return f"a list with commas, each {takes(spec)}" if spec.shape == "list" else takes(spec)


def takes(spec: Fact) -> str:
    """What one value of the fact may be, in words."""
    if spec.kind is bool:
        return "yes or no"
    if spec.range:
        sort = "a whole number" if spec.kind is int else "a number or fraction"
        return f"{sort} from {spec.range[0]} to {spec.range[1]}"
    if spec.kind is str:
        return f"text of up to {MAX_TEXT} characters"
    names = [str(choice.value) for choice in spec.kind]
    return f"one of {', '.join(names[:12])}" + (f" and {len(names) - 12} more" if len(names) > 12 else "")


def _shown(value: Any) -> str:
    if isinstance(value, Mapping | list):
        return "a group" if isinstance(value, Mapping) else "a list"
    return "so large a number" if isinstance(value, int) and abs(value) > 10**40 else repr(value)[:60]
