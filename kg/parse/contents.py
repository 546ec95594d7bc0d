"""Tell a contents list from the clauses that it lists."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from kg.model import Line
from kg.parse import ids
from kg.parse.labels import Label
from kg.parse.wording import ends_sentence, squash

CONTENTS = re.compile(r"(?:table of |list of )?contents:?|index|arrangement of \w+", re.IGNORECASE)
LEADER = re.compile(r"(?:\. ?\. ?\. ?\.|…{2}|_{4})\s{0,4}[0-9ivx]{1,4}$")
PAGE_NUMBER = re.compile(r"[\s.…]+[0-9]{1,4}$")
LONGEST_ENTRY = 130
TITLE_LETTERS = 8
MOST_TWINS = 12


def contents_lines(lines: Sequence[Line], labels: Sequence[Label]) -> Iterator[int]:
    """The index of each line of a contents list, wherever in the book it stands."""
    yield from (index for index, line in enumerate(lines) if LEADER.search(line.text[-20:]))
    offsets = [0, *accumulate(len(line.text) for line in lines)]
    twins = defaultdict(list)
    for label in labels:
        twins[ids.key(label.id)].append(label)
    for run in _runs(lines, labels):
        heading = _heading_above(lines, run[0].index)
        announced = heading is not None and bool(CONTENTS.fullmatch(lines[heading].text))
        if len(run) >= (2 if announced else 3) and _lists_others(run, twins, offsets, announced):
            first = (
                run[0].index
                if heading is None or not (announced or run[0].index > len(lines) / 2)
                else heading
            )
            yield from (index for index in range(first, run[-1].index + 1) if lines[index].text)


def _runs(lines: Sequence[Line], labels: Sequence[Label]) -> Iterator[list[Label]]:
    """Short labelled lines in a row, up to the point where one of them comes again."""
    run: list[Label] = []
    seen: set[tuple[ids.Key, str]] = set()
    for label in labels:
        name = (ids.key(label.id), _opening(label))
        is_entry = len(label.rest) <= LONGEST_ENTRY or LEADER.search(label.rest[-20:])
        again = name in seen or (
            bool(run)
            and name[0] == ids.key(run[0].id)
            and label.readings == run[0].readings
            and label.depth <= run[0].depth
        )
        if run and (not is_entry or again or _has_text_between(lines, run[-1].index, label.index)):
            yield run
            run, seen = [], set()
        if is_entry:
            run.append(label)
            seen.add(name)
    if run:
        yield run


def _has_text_between(lines: Sequence[Line], start: int, end: int) -> bool:
    between = [line.text for line in lines[start + 1 : end] if line.text and line.kind != "noise"]
    return len(between) > 3 or any(
        (ends_sentence(text) or len(text) > LONGEST_ENTRY / 2) and not LEADER.search(text[-20:])
        for text in between
    )


def _heading_above(lines: Sequence[Line], index: int) -> int | None:
    above = [at for at in range(index - 1, max(-1, index - 8), -1) if lines[at].text]
    for at in above:
        if CONTENTS.fullmatch(lines[at].text):
            return at
        if ends_sentence(lines[at].text) or len(lines[at].text) > LONGEST_ENTRY / 2:
            break
    is_short = above and len(lines[above[0]].text.split()) < 7 and lines[above[0]].text[-1].isalpha()
    return above[0] if is_short else None


def _lists_others(
    run: list[Label], twins: dict[ids.Key, list[Label]], offsets: list[int], announced: bool
) -> bool:
    """Most of its entries are printed elsewhere too, and there they have more text between them."""
    first, last = run[0].index, run[-1].index
    matched = []
    for label in run:
        namesakes = twins[ids.key(label.id)]
        outside = [twin for twin in namesakes[: MOST_TWINS * 8] if not first <= twin.index <= last]
        alike = [twin for twin in outside if _same_title(label, twin)]
        later = [twin for twin in outside if announced and twin.index > last]
        if alike or later:
            matched.append((label.index, (alike or later)[0].index))
    if len(matched) < max(2, 0.6 * len(run)):
        return False
    own, others = zip(*matched, strict=True)
    is_prose = sum(ends_sentence(label.rest) and not label.titled for label in run) > len(run) / 2
    is_denser = offsets[max(own)] - offsets[min(own)] < (offsets[max(others)] - offsets[min(others)]) / 1.5
    is_plain_list = all(
        label.readings and len(twins[ids.key(label.id)]) > MOST_TWINS and label.id.isalpha() for label in run
    )
    return not is_prose and (announced or (is_denser and not is_plain_list))


def _opening(label: Label) -> str:
    return squash(
        PAGE_NUMBER.sub("", label.rest[-LONGEST_ENTRY:])
        if len(label.rest) < LONGEST_ENTRY
        else label.rest[:40]
    )[:TITLE_LETTERS]


def _same_title(entry: Label, twin: Label) -> bool:
    opening = _opening(entry)
    return bool(opening) and (squash(twin.rest[:40]).startswith(opening) or (not twin.rest and twin.titled))
