"""The contents list of a book with no numbers, which also tells which of its lines are headings."""

import re
from collections.abc import Sequence

from kg.model import Line
from kg.parse.outline.contents_list import CONTENTS, LONGEST_ENTRY
from kg.parse.outline.heading_words import without_step
from kg.parse.wording import squash

PAGE = re.compile(r"[\s.…_]{1,200}(?:(?:p\.|page) ?)?[0-9]{1,3}$")
FEWEST_ENTRIES = 3
MOST_ENTRIES = 400
MOST_MISSES = 3
"""Entries in a row that name no later line."""


def unnumbered_contents(lines: Sequence[Line]) -> list[int]:
    """The lines of each list that stands under "Contents", and whose entries are printed again later."""
    last = {
        squash(without_step(line.text)): index
        for index, line in enumerate(lines)
        if 0 < len(line.text) < LONGEST_ENTRY
    }
    found: list[int] = []
    end = 0
    for start, line in enumerate(lines):
        if start < end or not CONTENTS.fullmatch(line.text) or line.text.casefold() == "index":
            continue
        entries: list[int] = []
        named: dict[str, int] = {}
        for end in range(start + 1, min(start + 2 * MOST_ENTRIES, len(lines))):
            title = (
                _title(lines[end].text)
                if lines[end].kind != "heading" or CONTENTS.fullmatch(lines[end].text)
                else None
            )
            if title is None or title in named or len(entries) - max(named.values(), default=0) > MOST_MISSES:
                break
            if lines[end].text:
                entries.append(end)
                if last.get(title, 0) > end or lines[end].kind == "noise":
                    named[title] = len(entries)
        if len(named) >= FEWEST_ENTRIES:
            found += [start, *entries[: max(named.values())]]
    return found


def listed_titles(lines: Sequence[Line], indices: Sequence[int]) -> frozenset[str]:
    return frozenset(filter(None, (_title(lines[index].text) for index in indices)))


def _title(entry: str) -> str | None:
    return squash(PAGE.sub("", without_step(entry))) if len(entry) < 2 * LONGEST_ENTRY else None
