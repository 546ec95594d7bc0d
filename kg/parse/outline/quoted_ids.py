"""Lists that print IDs and are not the rules: errata, an index, a list of changes, a sequence of play."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.label_styles import CONVINCING
from kg.parse.outline.labels import Label
from kg.parse.outline.step_costs import JUMP_BACK, OTHER_NAME, RESTART, is_first, step_cost

HISTORY = re.compile(
    r"(?:change|update|revision) ?log:?|(?:version|revision|document|change) history:?"
    r"|history of (?:versions|revisions|changes):?",
    re.IGNORECASE,
)
LONGEST_INSET = 60
FEWEST_CHANGES = 3


def quotations(lines: Sequence[Line], labels: Sequence[Label], paths: Sequence[ids.Key]) -> Iterator[range]:
    """The lines of runs that jump back, and then skip more often than they count.

    `labels` are those taken for clauses that are no items, each with its path.
    """
    costs = [0, *(step_cost(a, b) for a, b in pairwise(paths))]
    firsts = {path: at for at, path in reversed(list(enumerate(paths)))}
    if end := _end_of_opening_list(paths, costs):
        yield range(labels[0].index, labels[end - 1].index + 1)
    start, bare = end + 1, _bare_share(labels)
    while start < len(paths):
        end = start + 1
        is_echo = costs[start] >= OTHER_NAME and firsts[paths[start]] < start
        if (is_echo or costs[start] >= RESTART) and not labels[start].is_repeat:
            while end < len(paths) and not _ends_run(paths, start, end, costs[end]):
                end += 1
            skips = sum(cost > 1 for cost in costs[start + 1 : end]) >= max(1, (end - start - 1) / 2)
            is_index = end - start > 2 and bare < 0.5 and _bare_share(labels[start:end]) > 0.9
            if skips or is_index or (end - start < len(paths) / 3 and _is_history(lines, labels[start])):
                yield range(labels[start].index, labels[end - 1].index + 1)
        start = end


def insets(labels: Sequence[Label], paths: Sequence[ids.Key]) -> Iterator[int]:
    """The lines of an outline that counts from 1 inside a rule, after which the rules count on."""
    strong = [
        (label, path)
        for label, path in zip(labels, paths, strict=True)
        if path[0].isdigit() and (label.titled if label.readings else label.weight >= CONVINCING)
    ]
    seen: set[ids.Key] = set()
    for start, ((owner, before), (_, first)) in enumerate(pairwise(strong), 1):
        seen.add(before)
        if owner.readings or not all(map(is_first, first)) or step_cost(before, first) < RESTART:
            continue
        near = strong[start : start + min(LONGEST_INSET, len(strong) // 3)]
        end = next((at for at in range(1, len(near)) if step_cost(near[at - 1][1], near[at][1]) > 1), 0)
        counts_on = end and not near[end][0].readings and not step_cost(before, near[end][1])
        if counts_on and any(path in seen and not label.readings for label, path in near[:end]):
            yield from (label.index for label, _ in near[:end])


def _end_of_opening_list(paths: Sequence[ids.Key], costs: Sequence[float]) -> int:
    """A list of changes may stand before the rules that it names. 0 if there is none."""
    end = next((at for at, cost in enumerate(costs) if cost >= RESTART), 0)
    later = set(paths[end:])
    skips = sum(cost > 1 for cost in costs[:end])
    named = sum(path in later for path in paths[:end])
    return end if FEWEST_CHANGES <= end < len(paths) / 3 and min(skips, named) >= end / 2 else 0


def _bare_share(labels: Sequence[Label]) -> float:
    """How many of them have nothing else on their line."""
    return sum(not label.rest for label in labels) / max(len(labels), 1)


def _is_history(lines: Sequence[Line], label: Label) -> bool:
    return any(HISTORY.fullmatch(line.text) for line in lines[max(0, label.index - 6) : label.index])


def _ends_run(paths: Sequence[ids.Key], start: int, at: int, cost: float) -> bool:
    """The numbers go back once more, or go on from where they were before the run."""
    goes_back = cost >= (RESTART if is_first(paths[at][0]) else JUMP_BACK)
    return goes_back or cost > 1 >= step_cost(paths[start - 1], paths[at])
