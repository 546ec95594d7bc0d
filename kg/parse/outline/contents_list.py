"""Tell a contents list, and a running head that repeats a heading, from the clauses that they name."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.labels import Label
from kg.parse.wording import ends_sentence, squash

CONTENTS = re.compile(r"(?:table of |list of )?contents:?|index|arrangement of \w+", re.IGNORECASE)
LEADER = re.compile(r"(?:\. ?\. ?\. ?\.|…{2}|_{4})\s{0,4}[0-9ivx]{1,4}$")
PAGE_NUMBER = re.compile(r"[\s.…]{1,200}[0-9]{1,4}$")
CONTINUED = re.compile(r"[ ,(–—-]{1,3}cont(?:inued|['’]?d)?\.?\)?$", re.IGNORECASE)
LONGEST_ENTRY = 130
TITLE_LETTERS = 24
MOST_TWINS = 40
"""How many labels with an entry's number are compared with it."""


class _Twins:
    """The labels that have the same number."""

    def __init__(self, lines: Sequence[Line], labels: Sequence[Label]) -> None:
        self.titles = {label.index: _title(label, lines) for label in labels}
        self.listed: set[int] = set()
        """The lines known to be entries. What has its twin among them is the clause itself."""
        self._places: dict[ids.Key, list[int]] = defaultdict(list)
        for label in labels:
            self._places[ids.key(label.id)].append(label.index)

    def after(self, label: Label, line: int) -> list[int]:
        places = self._places[ids.key(label.id)]
        return places[(at := bisect_right(places, line)) : at + MOST_TWINS]

    def before(self, label: Label, line: int) -> list[int]:
        places = self._places[ids.key(label.id)]
        return places[max(0, (at := bisect_left(places, line)) - MOST_TWINS) : at][::-1]

    def alike(self, one: int, other: int) -> bool:
        """Either title may be cut short by a wrap, or run on into its text."""
        short, long = sorted((self.titles[one], self.titles[other]), key=len)
        return bool(short) and long.startswith(short)


def contents_lines(lines: Sequence[Line], labels: Sequence[Label]) -> Iterator[int]:
    """The index of each line of a contents list, wherever in the book it stands."""
    yield from (index for index, line in enumerate(lines) if LEADER.search(line.text[-20:]))
    offsets = [0, *accumulate(len(line.text) for line in lines)]
    twins = _Twins(lines, labels)
    floor = -1
    for run in _runs(lines, labels, twins):
        heading, floor = _heading_above(lines, run[0].index, floor), run[-1].index
        announced = heading is not None and bool(CONTENTS.fullmatch(lines[heading].text))
        if entries := _entries(run, twins, offsets, announced):
            twins.listed.update(entry.index for entry in entries)
            is_at_back = entries[0] is run[0] and run[0].index > len(lines) / 2
            first = heading if heading is not None and (announced or is_at_back) else entries[0].index
            yield from (index for index in range(first, entries[-1].index + 1) if lines[index].text)


def repeated_headings(lines: Sequence[Line], labels: Sequence[Label]) -> Iterator[int]:
    """The lines that only say which clause a page is in: "4.2 Supply (continued)"."""
    namesakes = defaultdict(list)
    for label in labels:
        if label.titled and len(label.rest) < LONGEST_ENTRY and (label.keyword or not label.readings):
            namesakes[label.id, squash(CONTINUED.sub("", PAGE_NUMBER.sub("", label.rest)))].append(label)
        elif CONTINUED.search(label.rest[-20:]) and len(label.rest) < LONGEST_ENTRY / 2:
            yield label.index
    for found in namesakes.values():
        heads = [label.index for label in found if CONTINUED.search(label.rest) or _turns_page(lines, label)]
        yield from heads[len(heads) == len(found) :]


def _turns_page(lines: Sequence[Line], label: Label) -> bool:
    sides = (lines[max(0, label.index - 3) : label.index][::-1], lines[label.index + 1 : label.index + 4])
    nearest = (next((line for line in side if line.text or line.kind == "noise"), None) for side in sides)
    return not lines[label.index].whole and any(line and line.kind == "noise" for line in nearest)


def _runs(lines: Sequence[Line], labels: Sequence[Label], twins: _Twins) -> Iterator[list[Label]]:
    """Short labelled lines in a row, up to the point where one of them comes again."""
    run: list[Label] = []
    for label in labels:
        is_entry = len(label.rest) <= LONGEST_ENTRY or LEADER.search(label.rest[-20:])
        if run and (
            not is_entry
            or _comes_again(label, run[0], twins)
            or _has_text_between(lines, run[-1].index, label.index)
        ):
            yield run
            run = []
        if is_entry:
            run.append(label)
    if run:
        yield run


def _comes_again(label: Label, first: Label, twins: _Twins) -> bool:
    earlier = [index for index in twins.before(label, label.index) if index >= first.index]
    restarts = first.index in earlier and label.readings == first.readings and label.depth <= first.depth
    return restarts or any(twins.alike(index, label.index) for index in earlier)


def _has_text_between(lines: Sequence[Line], start: int, end: int) -> bool:
    between = [line.text for line in lines[start + 1 : end] if line.text and line.kind != "noise"]
    return len(between) > 3 or any(
        CONTENTS.fullmatch(text)
        or ((ends_sentence(text) or len(text) > LONGEST_ENTRY / 2) and not LEADER.search(text[-20:]))
        for text in between
    )


def _heading_above(lines: Sequence[Line], index: int, floor: int) -> int | None:
    above = [at for at in range(index - 1, max(floor, index - 8), -1) if lines[at].text]
    for at in above:
        if CONTENTS.fullmatch(lines[at].text):
            return at
        if ends_sentence(lines[at].text) or len(lines[at].text) > LONGEST_ENTRY / 2:
            break
    is_short = above and len(lines[above[0]].text.split()) < 7 and lines[above[0]].text[-1].isalpha()
    return above[0] if is_short else None


def _entries(run: list[Label], twins: _Twins, offsets: list[int], announced: bool) -> list[Label]:
    """The run, if most of it is printed elsewhere too, and has more text between its entries there."""
    if sum(ends_sentence(label.rest) and not label.titled for label in run) > len(run) / 2:
        return []
    for elsewhere, edge in ((twins.after, run[-1].index), (twins.before, run[0].index)):
        found = ((label, elsewhere(label, edge)) for label in run)
        alike = ((label, [at for at in places if twins.alike(label.index, at)]) for label, places in found)
        pairs = [(label.index, ats[0]) for label, ats in alike if ats and ats[0] not in twins.listed]
        spread = sum(
            offsets[other] - offsets[last_other] > 1.5 * (offsets[own] - offsets[last_own])
            for (last_own, last_other), (own, other) in pairwise(pairs)
        )
        if len(pairs) >= max(3, 0.6 * len(run)) and spread >= 0.4 * len(pairs):
            start = 0 if announced else pairs[0][0]
            return [
                label for label in run if start <= label.index and (announced or label.index <= pairs[-1][0])
            ]
    # The titles in a list that calls itself the contents need not be those of the clauses.
    printed_later = len({label.id for label in run if twins.after(label, run[-1].index)})
    return run if announced and printed_later >= max(2, 0.6 * len({one.id for one in run})) else []


def _title(label: Label, lines: Sequence[Line]) -> str:
    below = (line.text for line in lines[label.index + 1 : label.index + 4] if line.text)
    text = label.rest or next(below, "")
    return squash(PAGE_NUMBER.sub("", text) if len(text) < 2 * LONGEST_ENTRY else text[:80])[:TITLE_LETTERS]
