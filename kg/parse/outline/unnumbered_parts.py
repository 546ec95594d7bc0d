"""Which headings of a numbered book open clauses, and which only divide the text of a rule."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.heading_words import PART, STEP, Heading, printed_lines
from kg.parse.outline.labels import Head
from kg.parse.wording import opens_matter

DOTTED = re.compile(r"\[?[0-9]{1,3}\.[0-9]")
HABIT = 0.1
"""Where more than this share of the rules hold headings, one in the last rule may be its own."""
MOST_CHAPTERS = 0.6


class Part(NamedTuple):
    """A run of unnumbered sections."""

    headings: Sequence[Heading]
    end: int
    """The line where it stops."""
    parent: str | None = None
    """The numbered chapter that it divides."""
    heads_rules: bool = False
    """It is the one heading of a chapter that prints no number of its own."""


def free_headings(heads: Sequence[Head], headings: Sequence[Heading], lines: Sequence[Line]) -> list[Heading]:
    """Those that are no rule's number or title."""
    taken = {at for head in heads for at in (head.label.index, _title_below(head, lines))}
    free = (one for one in headings if taken.isdisjoint(range(one.index, one.last + 1)))
    return [heading for heading in free if not (heads and DOTTED.match(heading.title))]


def _title_below(head: Head, lines: Sequence[Line]) -> int | None:
    """The line that holds a rule's title, or the end of it, if that is not the line of its number."""
    at, rest = head.label.index, head.label.rest
    below = next(printed_lines(lines, at + 1, len(lines)), None)
    is_wrap = below == at + 1 and rest.isupper() and lines[at + 1].text.isupper() and not lines[at].whole
    return below if not rest or is_wrap else None


def without_late_items(
    heads: Sequence[Head], free: Sequence[Heading], lines: Sequence[Line]
) -> Sequence[Head]:
    """A list in a scenario or an appendix is no part of the last rule, though it is the nearest above."""
    rules = [head for head in heads if not head.label.readings or len(ids.key(head.id)) == 1]
    top = min((head.label.depth for head in heads if head.label.is_heading), default=0)
    for heading in (one for one in free if rules and one.index > rules[-1].label.index and not one.rest):
        line = lines[heading.index]
        if PART.match(heading.title) or opens_matter(line) or (line.kind == "heading" and line.depth <= top):
            late = [head.label for head in heads if head.label.index > heading.index]
            is_new_list = late and not late[0].keyword and any(one.value == 1 for one in late[0].readings)
            return heads[: -len(late)] if is_new_list else heads
    return heads


def chapter_headings(heads: Sequence[Head], free: Sequence[Heading]) -> list[Part]:
    """In a book where 4.1 stands under a plain "Combat", and most other chapters open in the same way."""
    places = [heading.index for heading in free]
    parts, chapters, chapter = [], 0, ""
    for head, floor in zip(heads, [-1, *(head.label.index for head in heads)], strict=False):
        key = ids.key(head.id)
        if head.parent is None and key[0] != chapter:
            chapters, chapter = chapters + 1, key[0]
            at = bisect_left(places, head.label.index) - 1
            if len(key) > 1 and at >= 0 and places[at] > floor and not free[at].rest:
                parts.append(Part([free[at]], head.label.index, heads_rules=True))
    return parts if len(parts) >= max(2, MOST_CHAPTERS * chapters) else []


def parts_after_rules(
    heads: Sequence[Head], free: Sequence[Heading], lines: Sequence[Line], ends: Sequence[int]
) -> Iterator[Part]:
    """`ends` holds the line at which each rule stops, if no heading ends it sooner."""
    places = [heading.index for heading in free]
    within = [
        free[bisect_right(places, head.label.index) : bisect_left(places, end)]
        for head, end in zip(heads, ends, strict=True)
    ]
    depths = sorted({head.label.depth for head in heads if head.label.is_heading})
    is_habit = sum(map(bool, within[:-1])) > max(1, HABIT * len(heads))
    numbers_only_chapters = all(
        head.parent is None and head.label.readings and head.label.titled for head in heads
    )
    for head, after, found, end in zip(heads, [*heads[1:], None], within, ends, strict=False):
        if after and after.parent is not None and ids.REPEAT not in after.id:
            continue
        leaving = (at for at, one in enumerate(found) if _leaves(one, lines, depths, after is None, is_habit))
        first = next(leaving, len(found))
        if numbers_only_chapters:
            yield Part(found[:first], found[first].index if found[first:] else end, head.id)
        yield Part(found[first:], end)


def _leaves(
    heading: Heading, lines: Sequence[Line], depths: Sequence[int], is_last: bool, is_habit: bool
) -> bool:
    """Whether it is no part of the rule above. `depths` are those of the numbered headings, in order."""
    line, above = lines[heading.index], lines[heading.index - 1]
    if heading.rest or (is_last and opens_matter(line)):
        return not heading.rest
    is_spaced = line.whole or not above.text or above.kind == "noise"
    is_part = bool(PART.match(heading.title))
    if depths and line.kind == "heading":
        return line.depth <= depths[0] or (is_last and line.depth <= depths[-1] and (is_part or not is_habit))
    if depths or not is_last:
        return is_part and (is_last or (not depths and (is_spaced or line.text.isupper())))
    if heading.is_marked or line.text.isupper():
        return is_part or is_spaced or not is_habit
    return is_part or (is_spaced and not is_habit and not STEP.match(line.text))
