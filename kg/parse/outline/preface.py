"""What a book opens with: a cover, which is no clause, and a preface, which is one."""

import re
from collections.abc import Sequence

from kg.model import Line
from kg.parse.outline.heading_words import (
    PART,
    Heading,
    is_prose,
    printed_lines,
)
from kg.parse.wording import BULLET

CHAPTER = re.compile(
    r"(?:the |game )?(?:introduction|preface|overview|components|contents|equipment"
    r"|set[- ]?up|object|goal|aim)\b",
    re.IGNORECASE,
)
"""Headings with which books open. None is a book's title."""
LONGEST_COVER = 12
SHORTEST_PREFACE = 200
"""In characters of prose, for the text that stands before any heading of a numbered book."""


def with_preface(
    headings: list[Heading], lines: Sequence[Line], end: int, is_numbered: bool
) -> list[Heading]:
    """The book's title opens no clause, but a preface with no heading of its own is one."""
    printed = list(printed_lines(lines, 0, end))
    headings = headings[_on_the_cover(headings, lines, end, is_numbered) :]
    opening = [index for index in printed if not headings or index < headings[0].index]
    prose = [index for index in opening if lines[index].kind != "heading" and is_prose(lines[index].text)]
    length = sum(len(lines[index].text) for index in prose)
    if not (length >= SHORTEST_PREFACE if is_numbered else length and headings):
        return headings if not is_numbered or _has_content([lines[index] for index in printed]) else []
    # It has no line of its own, so it is a run-in heading whose text is all of its first line.
    return [Heading(prose[0], prose[0], "Preface", 99, lines[prose[0]].text), *headings]


def _on_the_cover(headings: Sequence[Heading], lines: Sequence[Line], end: int, is_numbered: bool) -> int:
    """How many headings are the book's title, or stand with it above no sentence and no list."""
    for at, heading in enumerate(headings[:LONGEST_COVER]):
        later = headings[at + 1 :]
        text = [
            lines[index] for index in printed_lines(lines, heading.last + 1, later[0].index if later else end)
        ]
        is_first = next(printed_lines(lines, 0, end)) == heading.index
        is_above_all = len(later) > 1 and heading.level < min(other.level for other in later)
        if heading.rest or PART.match(heading.title) or CHAPTER.match(heading.title):
            return at
        if is_first and (is_above_all or is_numbered):
            continue
        if _has_content(text) and (
            not is_numbered or sum(len(line.text) for line in text) > SHORTEST_PREFACE / 2
        ):
            return at
        # A chapter may open with its first section, if another chapter is set like it.
        if (
            not text
            and later
            and later[0].level > heading.level
            and any(one.level == heading.level for one in later)
        ):
            return at
    return min(len(headings), LONGEST_COVER)


def _has_content(text: Sequence[Line]) -> bool:
    entries = sum(
        line.kind != "text" or line.text[0].isdigit() or bool(BULLET.match(line.text)) for line in text
    )
    return entries > 1 or any(is_prose(line.text) or line.text[-1] == "." for line in text)
