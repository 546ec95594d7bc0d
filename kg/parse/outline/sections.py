"""Clauses that have a heading and no number: all of a book, or the parts round its numbered rules."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.heading_words import (
    PART,
    STEP,
    Heading,
    has_prose,
    printed_lines,
    without_ornaments,
)
from kg.parse.outline.labels import Head, Label
from kg.parse.outline.notes import FOOTNOTE
from kg.parse.outline.preface import with_preface
from kg.parse.outline.section_ids import section_ids
from kg.parse.wording import GLOSSARY, opens_matter

NO_RULES = re.compile(
    r"(?:game |design )?credits|(?:alphabetical |rules )?index|acknowledge?ments?|colophon|bibliography"
    r"|(?:legal )?(?:licen[cs]e|notices?)|(?:foot|end)notes|change ?log|(?:version|revision) history"
    r"|history of (?:versions|revisions|changes)|(?:table|list) of contents|(?:front|back) matter",
    re.IGNORECASE,
)
"""Headings of what stays front or back matter."""
LONG_LIST = re.compile(r"index|notes|log|history|matter", re.IGNORECASE)
DOTTED = re.compile(r"\[?[0-9]{1,3}\.[0-9]")
HABIT = 0.1
"""Where more than this share of the rules hold headings, one in the last rule may be its own."""
MOST_LEVELS = 8


def with_sections(
    heads: Sequence[Head], headings: Sequence[Heading], lines: Sequence[Line]
) -> tuple[list[Head], list[int]]:
    """The numbered clauses together with the unnumbered, and the lines where back matter begins."""
    starts = [head.label.index for head in heads]
    taken = {*starts, *(_title_below(head, lines) for head in heads)}
    free = [heading for heading in headings if taken.isdisjoint(range(heading.index, heading.last + 1))]
    free = [heading for heading in free if not (heads and DOTTED.match(heading.title))]
    heads = _without_late_items(heads, free, lines)
    first = starts[0] if heads else len(lines)
    parts = [(with_preface([h for h in free if h.index < first], lines, first, bool(heads)), first)]
    parts += _outside_rules(heads, free, lines)
    sections: list[Head] = []
    titles: list[str] = []
    parents: list[int | None] = []
    matter: list[int] = []
    for found, end in parts:
        kept, stops = _without_matter(found, lines, keeps_glossary=not heads)
        matter += stops
        offset = len(sections)
        for heading, parent in _nested(_filled(kept, stops, lines, end)):
            titles.append(without_ornaments(heading.title))
            parents.append(None if parent is None else offset + parent)
            sections.append(section("", None, replace(heading, title=titles[-1])))
    names = section_ids(titles, parents)
    named = (
        replace(head, id=id, parent=None if parent is None else names[parent])
        for head, id, parent in zip(sections, names, parents, strict=True)
    )
    return sorted([*heads, *named], key=lambda head: head.label.index), matter


def section(id: str, parent: str | None, heading: Heading) -> Head:
    label = Label(heading.index, id, heading.title, 0, True, 0, is_heading=heading.is_marked)
    return Head(id, parent, label, text_at=heading.last, opening=heading.rest)


def _without_late_items(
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


def _title_below(head: Head, lines: Sequence[Line]) -> int | None:
    """The line that holds a rule's title, or the end of it, if that is not the line of its number."""
    at, rest = head.label.index, head.label.rest
    below = next(printed_lines(lines, at + 1, len(lines)), None)
    is_wrap = below == at + 1 and rest.isupper() and lines[at + 1].text.isupper() and not lines[at].whole
    return below if not rest or is_wrap else None


def _outside_rules(
    heads: Sequence[Head], free: Sequence[Heading], lines: Sequence[Line]
) -> Iterator[tuple[list[Heading], int]]:
    """After each numbered rule, the headings from the first that is no part of it, and where they end."""
    places = [heading.index for heading in free]
    ends = [*(head.label.index for head in heads[1:]), len(lines)]
    within = [
        free[bisect_right(places, head.label.index) : bisect_left(places, end)]
        for head, end in zip(heads, ends, strict=False)
    ]
    depths = {head.label.index: head.label.depth for head in heads if head.label.is_heading}
    top, lowest = min(depths.values(), default=0), max(depths.values(), default=0)
    usual = [min(heading.level for heading in found) for found in within[:-1] if found]
    is_habit = len(usual) > max(1, HABIT * len(heads))
    for at, (found, end) in enumerate(zip(within, ends, strict=False)):
        is_last = at == len(heads) - 1
        if not is_last and (heads[at + 1].parent is not None and ids.REPEAT not in heads[at + 1].id):
            continue
        for place, heading in enumerate(found):
            line = lines[heading.index]
            is_spaced = (
                line.whole or not lines[heading.index - 1].text or lines[heading.index - 1].kind == "noise"
            )
            is_part = bool(PART.match(heading.title)) and not heading.rest
            if line.kind == "heading" and depths:
                leaves = line.depth <= top or (is_last and line.depth <= lowest and (is_part or not is_habit))
            elif is_last:
                is_strong = (heading.is_marked or line.text.isupper()) and not heading.rest
                is_plain = not (is_habit or heading.rest or STEP.match(line.text) or depths)
                leaves = (
                    is_part
                    or (is_plain and is_spaced)
                    or (is_strong and not depths and (is_spaced or not is_habit))
                )
            else:
                leaves = is_part and (is_spaced or line.text.isupper()) and not depths
            if leaves or (is_last and opens_matter(line)):
                yield list(found[place:]), end
                break


def _without_matter(
    headings: Sequence[Heading], lines: Sequence[Line], keeps_glossary: bool
) -> tuple[list[Heading], list[int]]:
    """Credits, an index and a numbered book's glossary are no clauses, and nor is what stands under them."""
    kept: list[Heading] = []
    stops: list[int] = []
    above: Heading | None = None
    for heading in headings:
        is_glossary = not keeps_glossary and GLOSSARY.fullmatch(heading.title)
        if not heading.rest and (is_glossary or NO_RULES.fullmatch(heading.title)):
            above = heading
            stops.append(heading.index)
        elif above is None or _ends_matter(heading, above, lines):
            above = None
            kept.append(heading)
    return kept, stops


def _ends_matter(heading: Heading, above: Heading, lines: Sequence[Line]) -> bool:
    line = lines[heading.index]
    if (
        line.kind == "heading" == lines[above.index].kind
        and len(heading.title) > 1
        and heading.level <= above.level
    ):
        return True
    # Otherwise the entries of a glossary or an index look just like the next heading.
    if GLOSSARY.fullmatch(above.title):
        return opens_matter(line) and heading.title.casefold() not in ("summary", "reference")
    is_louder = heading.is_marked and heading.level <= above.level and len(heading.title) > 1
    after = [*printed_lines(lines, heading.last + 1, min(heading.last + 4, len(lines)))][:1]
    is_short = not LONG_LIST.search(above.title)
    return is_louder or ((is_short or bool(PART.match(heading.title))) and has_prose(lines, after))


def _filled(
    headings: Sequence[Heading], stops: Sequence[int], lines: Sequence[Line], end: int
) -> list[Heading]:
    """Those with text or a section of their own. The others are captions, or the words on a cover."""
    kept: list[Heading] = []
    for heading in reversed(headings):
        stop = stops[place] if (place := bisect_right(stops, heading.index)) < len(stops) else end
        limit = min(stop, kept[-1].index if kept else end)
        text = next(printed_lines(lines, heading.last + 1, limit), None)
        below = kept[-1] if kept and kept[-1].index == limit else None
        if (
            heading.rest
            or (text is not None and not FOOTNOTE.match(lines[text].text))
            or (below and (below.level > heading.level or lines[heading.index].kind == "heading"))
        ):
            kept.append(heading)
        elif below and below.level >= heading.level - 1 and not heading.is_marked:
            # It is set like the heading below it, so the layout does not show how far it reaches.
            kept.append(replace(heading, level=below.level))
    return kept[::-1]


def _nested(headings: Sequence[Heading]) -> Iterator[tuple[Heading, int | None]]:
    """Each with the place of its parent."""
    open: list[int] = []
    for at, heading in enumerate(headings):
        while open and (headings[open[-1]].level >= heading.level or len(open) >= MOST_LEVELS):
            open.pop()
        yield heading, open[-1] if open else None
        open.append(at)
