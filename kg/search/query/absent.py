"""The books of a game that are not at hand, from the [search] table of its ruleset.toml."""

import re
from typing import Any, NamedTuple

from kg.errors import BadInput
from kg.manifest import Manifest
from kg.search.words import stem, words


class Absent(NamedTuple):
    title: str
    ids: re.Pattern[str]
    names: list[str]
    """Words that only this book uses."""
    topics: list[str]
    """What it has the main rule on, though the books at hand touch on it."""


def absent_books(manifest: Manifest) -> list[Absent]:
    try:
        return [_absent(**row) for row in manifest.tables.get("search", {}).get("absent", [])]
    except (AttributeError, TypeError, re.error) as error:
        raise BadInput(
            f"{manifest.id}'s ruleset.toml: each [[search.absent]] takes a title, a pattern of ids, "
            "and lists of names and topics."
        ) from error


def _absent(title: str, ids: str = "(?!)", names: Any = (), topics: Any = ()) -> Absent:
    if not all(isinstance(listed, list | tuple) and all(map(words, listed)) for listed in (names, topics)):
        raise TypeError("not a list of words")
    return Absent(title, re.compile(ids, re.IGNORECASE), list(names), list(topics))


def spoken_of(text: str, sayings: list[str]) -> list[str]:
    """Those that the text has, in any inflection."""
    said = _spaced(text)
    return [saying for saying in sayings if _spaced(saying) in said]


def _spaced(text: str) -> str:
    return f" {' '.join(map(stem, words(text)))} "
