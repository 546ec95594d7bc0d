"""Tell a book that numbers its rules from one that only numbers the steps under some of its headings."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.heading_words import Heading
from kg.parse.outline.labels import Head, Label
from kg.parse.outline.step_costs import step_cost

FEWEST_HEADINGS = 2
ENOUGH_RULES = 12
"""So many whole IDs that count on are no accident."""
MOST_OF_THE_BOOK = 0.5


def are_local(
    heads: Sequence[Head], labels: Sequence[Label], headings: Sequence[Heading], lines: Sequence[Line]
) -> bool:
    starts = {head.label.index for head in heads}
    free = [heading for heading in headings if heading.index not in starts]
    if len(free) < FEWEST_HEADINGS:
        return False
    whole = [head.id for head in heads if not head.label.readings]
    counting = sum(step_cost(ids.key(a), ids.key(b)) <= 1 for a, b in pairwise(whole))
    if counting >= min(ENOUGH_RULES, max(1, len(free) / 3)):
        return False
    chapters = _longest_run([head for head in heads if head.parent is None])
    first, last = chapters[0].label, chapters[-1].label
    places = [heading.index for heading in free]
    inside = bisect(places, last.index) - bisect(places, first.index)
    following = next((index for index in places if index > last.index), len(lines))
    offsets = [0, *accumulate(len(line.text) * (line.kind != "noise") for line in lines)]
    if len(chapters) < 2 or offsets[following] - offsets[first.index] < MOST_OF_THE_BOOK * offsets[-1]:
        return not (first.is_heading and len(chapters) > 2 and len(chapters) >= len(free) - inside)
    heading_lines = {heading.index for heading in headings}
    if (
        sum(
            head.label.is_heading or head.label.index in heading_lines or bool(head.label.keyword)
            for head in chapters
        )
        > len(chapters) / 2
    ):
        return False
    # Numbered paragraphs are the rules where they count on through the headings, and start only once.
    restarts = sum(label.readings[:1] == first.readings[:1] for label in labels) > 1
    is_marked = sum(heading.is_marked for heading in free) >= FEWEST_HEADINGS
    if inside:
        return restarts and not all(head.label.titled for head in chapters)
    return (
        len(chapters) < ENOUGH_RULES * 2
        and len(free) > FEWEST_HEADINGS - is_marked
        and places[0] < first.index
        and len(heads) < 3 * len(chapters)
    )


def _longest_run(chapters: Sequence[Head]) -> list[Head]:
    """The chapters that count on from each other over the most lines."""
    runs = [[chapters[0]]]
    for before, head in pairwise(chapters):
        last, key = ids.key(before.id), ids.key(head.id)
        if step_cost(last, key) > 1.5 or ids.kind(last[0]) != ids.kind(key[0]):
            runs.append([])
        runs[-1].append(head)
    return max(runs, key=lambda run: run[-1].label.index - run[0].label.index)
