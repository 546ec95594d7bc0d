"""Find the lines that are headings: by their style, their type, or the way that they stand on the page."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from kg.model import Line
from kg.parse.outline.heading_words import (
    BY_SIZE,
    BY_TYPE,
    LOOSE_END,
    RUN_IN,
    STEP,
    Heading,
    is_prose,
    may_be_heading,
    run_in_heading,
)
from kg.parse.outline.plain_headings import PlainText, ends_paragraph, seldom_repeated
from kg.parse.wording import ends_sentence

LARGER = 1.12
"""Times the size of the body."""
LONGEST_SECTION = 5000
"""In characters."""
FEWEST = 2
LETTER = re.compile(r"[^\W\d_]")


def headings_in(lines: Sequence[Line], listed: frozenset[str] = frozenset()) -> list[Heading]:
    """`listed` holds the squashed titles that a contents list names."""
    printed = [index for index, line in enumerate(lines) if line.text and line.kind != "noise"]
    found = {heading.index: heading for heading in _marked(lines, printed)}
    is_typed = not any(line.whole or line.size for line in lines)
    # In plain text, a line or two that happen to be underlined say little of how the others are set.
    bare = _bare_stretches(lines, printed, found if len(found) > 3 or not is_typed else {})
    found |= {one.index: one for one in PlainText(lines, printed, listed, found).headings(bare)}
    bare = _bare_stretches(lines, printed, found)
    run_ins = (_run_in(lines, index) for index in printed if index not in found)
    chosen = [one for one in run_ins if one and (one.index in bare or (is_typed and one.title.isupper()))]
    found |= {heading.index: heading for heading in seldom_repeated(chosen) if len(chosen) >= FEWEST}
    return _with_wraps_joined([found[index] for index in sorted(found)], lines)


def _bare_stretches(lines: Sequence[Line], printed: Sequence[int], found: Collection[int]) -> set[int]:
    """The lines of each stretch that goes on too long with no heading. There, weaker signs are looked for."""
    if len(found) < FEWEST:
        return set(printed)
    stretches = (list(group) for _, group in groupby(printed, key=found.__contains__))
    long = (one for one in stretches if sum(len(lines[index].text) for index in one) > LONGEST_SECTION)
    return {index for stretch in long for index in stretch}


def _marked(lines: Sequence[Line], printed: Sequence[int]) -> Iterator[Heading]:
    sizes: Counter[float] = Counter()
    for line in (lines[index] for index in printed if lines[index].size):
        sizes[line.size] += len(line.text)
    body = max(sizes, key=sizes.__getitem__, default=0)
    large = sorted((size for size in sizes if size > LARGER * body), reverse=True)
    ranks = {size: min(rank, 8) for rank, size in enumerate(large)}
    for at, index in enumerate(printed):
        line = lines[index]
        after = lines[printed[at + 1]].text if at + 1 < len(printed) else ""
        if line.kind == "heading":
            # Designers set tips and quotations in large type too.
            if LETTER.search(line.text) and not (is_prose(line.text) and line.text[-1] in ".,”"):
                yield Heading.of(line, index, line.depth)
        elif line.kind == "row" or not may_be_heading(line.text, is_marked=True):
            continue
        elif line.size in ranks:
            yield Heading.of(line, index, BY_SIZE + ranks[line.size])
        elif (line.stressed or line.bold >= len(line.text.rstrip(".:"))) and not after[:1].islower():
            is_apart = line.whole or not at or ends_paragraph(lines, printed[at - 1], index)
            is_apart = is_apart and (line.whole or not line.text[0].islower())
            if is_apart and (line.kind == "text" or STEP.match(line.text)):
                weaker = 4 * bool(STEP.match(line.text)) + 2 * (not line.text.isupper())
                yield Heading.of(line, index, BY_TYPE + weaker + (not (line.stressed and line.bold)))


def _run_in(lines: Sequence[Line], index: int) -> Heading | None:
    line = lines[index]
    above = lines[index - 1] if index else None
    is_opening = (
        line.whole or not above or not above.text or above.kind != "text" or ends_sentence(above.text)
    )
    if line.kind != "text" or not is_opening or not (found := run_in_heading(line)):
        return None
    title, rest = found
    return Heading(index, index, title, RUN_IN, rest)


def _with_wraps_joined(headings: Sequence[Heading], lines: Sequence[Line]) -> list[Heading]:
    joined: list[Heading] = []
    for heading in headings:
        above = joined[-1] if joined else None
        is_next = above and not above.rest and above.last + 1 == heading.index
        if above and is_next and not lines[heading.index].whole and len(above.title) < 100:
            opens_small = heading.title.split()[0].casefold() in ("and", "of", "or", "&", "for", "with")
            if LOOSE_END.search(above.title) or opens_small:
                joined[-1] = replace(
                    above, last=heading.last, title=f"{above.title} {heading.title}", rest=heading.rest
                )
                continue
        joined.append(heading)
    return joined
