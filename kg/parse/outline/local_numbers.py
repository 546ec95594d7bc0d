"""Tell a book that numbers its rules from one that only numbers the steps under some of its headings."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise, takewhile

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.heading_words import Heading
from kg.parse.outline.labels import Head, Label
from kg.parse.outline.step_costs import step_cost
from kg.parse.wording import opens_matter

FEWEST_HEADINGS = 2
ENOUGH_RULES = 12
"""So many whole IDs that count on are no accident."""
LONGEST_LIST = 24
LEAST_UNDER_RULES = 0.15
MOST_OF_THE_BOOK = 0.5
"""Both are shares of the text."""


def are_local(
    heads: Sequence[Head], labels: Sequence[Label], headings: Sequence[Heading], lines: Sequence[Line]
) -> bool:
    starts = {head.label.index for head in heads}
    free = [heading for heading in headings if heading.index not in starts]
    # The entries of a glossary look like headings, and say nothing of the rules.
    free = list(
        takewhile(lambda one: one.index < heads[-1].label.index or not opens_matter(lines[one.index]), free)
    )
    if len(free) < FEWEST_HEADINGS:
        return False
    places = [*(heading.index for heading in free), len(lines)]
    offsets = [0, *accumulate(len(line.text) * (line.kind != "noise") for line in lines)]
    if _has_whole_ids(heads, places, offsets):
        return False
    chapters = _longest_run([head.label for head in heads if head.parent is None])
    first, last = chapters[0], chapters[-1]
    before, end = bisect(places, first.index), bisect(places, last.index)
    if len(chapters) < 2 or offsets[places[end]] - offsets[first.index] < MOST_OF_THE_BOOK * offsets[-1]:
        return not (first.is_heading and len(chapters) >= max(3, len(free) - (end - before)))
    above = [at for at, one in enumerate(free) if one.level < first.depth and first.is_heading]
    if len(above) > FEWEST_HEADINGS and not any(before <= at < end for at in above):
        # All stand under one of several greater headings.
        return True
    set_off = {heading.index for heading in headings}
    if (
        sum(one.is_heading or one.index in set_off or bool(one.keyword) for one in chapters)
        > len(chapters) / 2
    ):
        return False
    if end > before:
        # Numbered paragraphs are the rules where they count on through the headings, and start only once.
        return sum((one.readings[:1], one.titled) == (first.readings[:1], first.titled) for one in labels) > 1
    # One list, under one heading of several.
    is_marked = sum(heading.is_marked for heading in free) >= FEWEST_HEADINGS
    is_short = len(chapters) < LONGEST_LIST and len(heads) < 3 * len(chapters)
    return is_short and before > 0 and (is_marked or len(free) > FEWEST_HEADINGS)


def _has_whole_ids(heads: Sequence[Head], places: Sequence[int], offsets: Sequence[int]) -> bool:
    """Whether IDs such as 4.1 count on, and hold more than the key to a picture does."""
    whole = [head.label for head in heads if not head.label.readings]
    counting = [(a, b) for a, b in pairwise(whole) if step_cost(ids.key(a.id), ids.key(b.id)) <= 1]
    ends = ((a.index, min(b.index, places[bisect(places, a.index)])) for a, b in counting)
    held = sum(offsets[end] - offsets[start] for start, end in ends)
    is_enough = len(counting) >= min(ENOUGH_RULES, max(1, (len(places) - 1) / 3))
    return is_enough and (held >= LEAST_UNDER_RULES * offsets[-1] or 2 * len(counting) >= len(places) - 1)


def _longest_run(chapters: Sequence[Label]) -> list[Label]:
    """The chapters that count on from each other over the most lines."""
    runs = [[chapters[0]]]
    for before, label in pairwise(chapters):
        last, key = ids.key(before.id), ids.key(label.id)
        if step_cost(last, key) > 1.5 or ids.kind(last[0]) != ids.kind(key[0]):
            runs.append([])
        runs[-1].append(label)
    return max(runs, key=lambda run: run[-1].index - run[0].index)
