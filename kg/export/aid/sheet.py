"""A player aid before it has a format."""

from typing import NamedTuple

from kg.model import AidPart


class Words(NamedTuple):
    text: str
    book_value: str = ""
    """Where the text is a number that a house rule set: the number that the book has."""


class Entry(NamedTuple):
    name: str
    words: tuple[Words, ...]
    clause: str
    house_rules: str = ""
    """Those that bear on it, as in `House rule 2`."""


class Part(NamedTuple):
    kind: AidPart | None
    """None for the house rules."""
    title: str
    entries: tuple[Entry, ...]


class Chart(NamedTuple):
    """A table that a game's `aid.py` adds. The first row heads it."""

    title: str
    clause: str
    rows: tuple[tuple[str, ...], ...]
    caveat: str


class Aid(NamedTuple):
    title: str
    setup: tuple[str, ...]
    """Sentences that name the modules and house rules in play."""
    parts: tuple[Part, ...]
    charts: tuple[Chart, ...]
    notice: str
    credits: str
    clauses: tuple[str, ...]
    """All that it cites."""
