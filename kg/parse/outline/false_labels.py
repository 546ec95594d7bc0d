"""Numbers that open a line and no clause: years, odds, the steps of a procedure, stray contents."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.beam_search import Node
from kg.parse.outline.label_styles import CONVINCING
from kg.parse.outline.labels import Label, Reading
from kg.parse.outline.step_costs import step_cost
from kg.parse.wording import ends_sentence, squash

YEAR = re.compile(r"(?:1[5-9]|20)[0-9]{2}(?:-[0-9]{2,4})?")
RANGE_OR_RATIO = re.compile(r"[0-9]+([-:])[0-9]+[a-z]?")
RARE = 0.05
FEWEST_RULES = 10
"""In a smaller book, nothing is rare."""


def believable(labels: Sequence[Label], lines: Sequence[Line]) -> list[Label]:
    """The labels that may open a clause. Those of a list within a rule are marked as steps."""
    years = [label for label in labels if YEAR.fullmatch(label.id) and not label.keyword]
    is_law = sum(len(ids.key(label.id)[0]) > 2 for label in labels) > 2 * len(years)
    barred = {label.index for label in years if not is_law}
    barred.update(_ranges_and_ratios(labels), _unbracketed_twins(labels))
    labels = [label for label in labels if label.index not in barred]
    barred.update(_previews(labels, lines))
    return list(_with_steps_marked([label for label in labels if label.index not in barred]))


def _ranges_and_ratios(labels: Sequence[Label]) -> Iterator[int]:
    """5-6 and 3:1 are IDs only where they count on from each other."""
    by_sign = defaultdict(list)
    for label in labels:
        if (found := RANGE_OR_RATIO.fullmatch(label.id)) and not label.keyword:
            by_sign[found[1]].append(label)
    for alike in by_sign.values():
        counts = sum(not step_cost(ids.key(a.id), ids.key(b.id)) for a, b in pairwise(alike))
        chapters = {ids.key(label.id)[0] for label in alike}
        if counts < max(1, (len(alike) - len(chapters)) / 2, len(alike) / 4):
            yield from (label.index for label in alike)


def _unbracketed_twins(labels: Sequence[Label]) -> Iterator[int]:
    """Where rules open with [4.1], a plain 4.1 is an entry of the contents, however it is mixed in."""
    whole = [label for label in labels if not label.readings and label.weight >= CONVINCING]
    bracketed = {label.id for label in whole if label.bracket == "]"}
    if len(bracketed) > max(FEWEST_RULES, len(whole) / 2):
        plain = (label for label in labels if not label.readings and not label.bracket)
        yield from (label.index for label in plain if label.id in bracketed)


def _previews(labels: Sequence[Label], lines: Sequence[Line]) -> Iterator[int]:
    """A bare list of steps that the same steps follow at once, each with its text."""
    for is_item, group in groupby(labels, key=lambda label: bool(label.readings)):
        runs = _runs(list(group)) if is_item else []
        for first, second in pairwise(runs):
            alike = sum(
                a.id == b.id
                and len(b.rest) >= len(a.rest)
                and squash(b.rest[:60]).startswith(squash(a.rest)[:8])
                for a, b in zip(first, second, strict=False)
            )
            printed = sum(
                line.kind != "noise" and bool(line.text) for line in lines[first[0].index : first[-1].index]
            )
            is_bare = printed < len(first) + 1 and all(a.rest and not ends_sentence(a.rest) for a in first)
            if is_bare and alike >= max(3, 0.6 * len(first)):
                yield from (label.index for label in first)


def _runs(labels: Sequence[Label]) -> list[list[Label]]:
    """The lists among labels of one part: each counts up from 1 in one style, round the lists inside it."""
    runs: list[list[Label]] = []
    expected: dict[Reading, list[Label]] = {}
    for label in labels:
        reading = next((reading for reading in label.readings if reading in expected), None)
        if reading:
            run = expected.pop(reading)
        elif reading := next((reading for reading in label.readings if reading.value == 1), None):
            runs.append(run := [])
            expected = {other: found for other, found in expected.items() if other.style != reading.style}
        else:
            continue
        run.append(label)
        expected[Reading(reading.style, reading.value + 1)] = run
    return runs


def _with_steps_marked(labels: Sequence[Label]) -> Iterator[Label]:
    """Between two rules that count on, or after the last, a list holds no chapters."""
    rules = [
        at
        for at, label in enumerate(labels)
        if not label.readings and label.weight >= CONVINCING and label.id[0].isdigit()
    ]
    heads = _plain_chapters(labels, rules)
    steps: set[int] = set()
    barred: set[int] = set()
    for before, after in pairwise([*rules, len(labels)]):
        last, next = ids.key(labels[before].id), ids.key(labels[after].id) if after < len(labels) else None
        if next and (int(next[0]) < int(last[0]) or next == ("1", "1")):
            continue
        between = labels[before + 1 : after]
        plain = [label for label in between if label.readings and not label.keyword]
        lists = (run for run in _runs(plain) if len(run) > 1 and (next or run[0].id.isdigit()))
        own = [label for run in lists for label in _without_chapters(run, int(last[0]), next, heads)]
        steps.update(label.index for label in own)
        if len(rules) >= FEWEST_RULES and not next:
            steps.update(_after_the_end(plain, int(last[0])))
        # The parts of step E may be printed as E.1 and E.2.
        letters = {label.id for label in own if label.id.isalpha()}
        barred.update(one.index for one in between if not one.readings and ids.key(one.id)[0] in letters)
    kept = (label for label in labels if label.index not in barred)
    return (replace(label, is_step=True) if label.index in steps else label for label in kept)


def _after_the_end(labels: Sequence[Label], chapter: int) -> Iterator[int]:
    """Past the last rule, the plain numbers that do not count on from its chapter, such as those of cards."""
    last = 0
    for label in (label for label in labels if label.id.isdigit()):
        number = int(label.id)
        if chapter < number <= chapter + 2 and (last == chapter or last + 1 != number):
            chapter = number
        else:
            yield label.index
        last = number


def _plain_chapters(labels: Sequence[Label], rules: Sequence[int]) -> list[Label]:
    """The plain numbers that head chapters, as 4 does before 4.1."""
    return [labels[at - 1] for at in rules if at and labels[at - 1].id == ids.key(labels[at].id)[0]]


def _without_chapters(
    run: list[Label], chapter: int, next: ids.Key | None, heads: list[Label]
) -> list[Label]:
    """The next chapter's number may happen to count on from the list's last step."""
    first = run[0]
    if (
        first.rank
        and first.id.isdigit()
        and sum(head.rank == first.rank for head in heads[:FEWEST_RULES]) > 1
    ):
        return []
    for at, label in enumerate(run):
        if label.id.isdigit() and int(label.id) == chapter + 1 and label.titled:
            is_plainer = not first.titled or (ends_sentence(first.rest) and not ends_sentence(label.rest))
            is_borne_out = next is not None and next[0] == run[-1].id and len(heads) > 1
            if label.rank > first.rank or is_borne_out or (is_plainer and (heads or label is run[-1])):
                return run[:at]
    return run


def misfits(nodes: Sequence[Node]) -> Iterator[int]:
    """The lines of a few IDs that look like none of the others, such as an initial or a magazine's name."""
    roots = [node for node in nodes if not node.owner]
    kinds = Counter(map(_kind, roots))
    for kind, group in groupby(roots, key=_kind):
        run = list(group)
        if len(roots) >= FEWEST_RULES and kinds[kind] <= max(1, RARE * len(roots)):
            counts = any(step_cost(a.path, b.path) < 1 for a, b in pairwise(run))
            is_announced = any(node.label.keyword or node.label.is_repeat for node in run)
            # An export gives each of its clauses a heading, so there nothing is left to chance.
            is_styled = len(run) == 1 and run[0].label.is_heading and kinds[kind] > 1
            if not (counts or is_announced or is_styled):
                yield from (node.label.index for node in run)


def _kind(node: Node) -> str:
    return ids.kind(node.path[0])


def under_lists(nodes: Sequence[Node], styles: Sequence[str]) -> Iterator[int]:
    """The lines of the items inside a list that stays text. `styles` are those of the items that do not."""
    barred: set[int] = set()
    for node in nodes:
        owner = node.owner
        is_text = owner and owner.owner and owner.reading and owner.reading.style not in styles
        if owner and (is_text or owner.label.index in barred):
            barred.add(node.label.index)
            yield node.label.index
