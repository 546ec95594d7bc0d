"""Clauses that have a heading and no number: all of a book, or the parts round its numbered rules."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.heading_words import (
    PART,
    Heading,
    has_prose,
    printed_lines,
    without_ornaments,
)
from kg.parse.outline.labels import Head, Label
from kg.parse.outline.notes import FOOTNOTE
from kg.parse.outline.preface import with_preface
from kg.parse.outline.section_ids import section_ids
from kg.parse.outline.unnumbered_parts import (
    Part,
    chapter_headings,
    free_headings,
    parts_after_rules,
    without_late_items,
)
from kg.parse.wording import GLOSSARY, opens_matter

NO_RULES = re.compile(
    r"(?:game |design )?credits|(?:alphabetical |rules )?index|acknowledge?ments?|colophon|bibliography"
    r"|(?:legal )?(?:licen[cs]e|notices?)|(?:foot|end)notes|change ?log|(?:version|revision) history"
    r"|history of (?:versions|revisions|changes)|(?:table|list) of contents|(?:front|back) matter",
    re.IGNORECASE,
)
"""Headings of what stays front or back matter."""
LONG_LIST = re.compile(r"index|notes|log$|history|matter|contents", re.IGNORECASE)
MOST_LEVELS = 8


def with_sections(
    heads: Sequence[Head], headings: Sequence[Heading], lines: Sequence[Line]
) -> tuple[list[Head], list[int]]:
    """The numbered clauses together with the unnumbered, and the lines where back matter begins."""
    free = free_headings(heads, headings, lines)
    heads = without_late_items(heads, free, lines)
    found: list[Heading] = []
    parents: list[int | str | None] = []
    matter: list[int] = []
    chapters: dict[int, int] = {}
    for part in _parts(heads, free, lines):
        kept, stops = _without_matter(part.headings, lines, is_numbered=bool(heads))
        matter += stops
        offset = len(found)
        chapters |= {part.end: offset} if kept and part.heads_rules else {}
        for heading, parent in _nested(kept if part.heads_rules else _filled(kept, stops, lines, part.end)):
            found.append(replace(heading, title=without_ornaments(heading.title)))
            parents.append(part.parent if parent is None else offset + parent)
    names = section_ids([one.title for one in found], [at if isinstance(at, int) else None for at in parents])
    sections = (
        _section(id, names[parent] if isinstance(parent, int) else parent, heading)
        for id, parent, heading in zip(names, parents, found, strict=True)
    )
    heads = list(_adopted(heads, {index: names[at] for index, at in chapters.items()}))
    return sorted([*heads, *sections], key=lambda head: head.label.index), matter


def _parts(heads: Sequence[Head], free: Sequence[Heading], lines: Sequence[Line]) -> list[Part]:
    chapters = chapter_headings(heads, free)
    opens_at = {part.end: part.headings[0].index for part in chapters}
    first, *ends = [*(opens_at.get(head.label.index, head.label.index) for head in heads), len(lines)]
    front = with_preface([heading for heading in free if heading.index < first], lines, first, bool(heads))
    parts = [Part(front, first), *chapters, *parts_after_rules(heads, free, lines, ends)]
    return sorted(parts, key=lambda part: part.end)


def _section(id: str, parent: str | None, heading: Heading) -> Head:
    label = Label(heading.index, id, heading.title, 0, True, 0, is_heading=heading.is_marked)
    return Head(id, parent, label, text_at=heading.last, opening=heading.rest)


def _adopted(heads: Sequence[Head], chapters: Mapping[int, str]) -> Iterator[Head]:
    """Each rule under the heading of its chapter. `chapters` is by the line of the chapter's first rule."""
    parents: dict[str, str] = {}
    for head in heads:
        number = ids.key(head.id)[0]
        parents |= {number: chapters[head.label.index]} if head.label.index in chapters else {}
        yield replace(head, parent=parents[number]) if head.parent is None and number in parents else head


def _without_matter(
    headings: Sequence[Heading], lines: Sequence[Line], is_numbered: bool
) -> tuple[list[Heading], list[int]]:
    """An index, and a numbered book's credits and glossary, are no clauses, nor is what they hold."""
    kept: list[Heading] = []
    stops: list[int] = []
    above: Heading | None = None
    for heading in headings:
        is_matter = NO_RULES.fullmatch(heading.title) or GLOSSARY.fullmatch(heading.title)
        if is_matter and not heading.rest and (is_numbered or LONG_LIST.search(heading.title)):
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
    is_short = not LONG_LIST.search(above.title) or above.title.casefold().endswith("contents")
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
