"""Look over all of a book's labels, and work out which part each style of label plays."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from kg.parse import ids
from kg.parse.outline.labels import APPENDICES, Label, Reading
from kg.parse.outline.step_costs import following, step_cost

CONVINCING = 3
"""The weight from which a label is taken seriously when we look for patterns."""
LOOK_AHEAD = 12
LONGEST_SKIP = 3


@dataclass(slots=True)
class Series:
    """The labels of one style that count upwards, by their place among all labels."""

    places: list[int] = field(default_factory=list)
    starts: int = 0
    last: int = 0


@dataclass(frozen=True, slots=True)
class Survey:
    paths: Sequence[ids.Key]
    """Where each label would stand in the outline."""
    top: frozenset[str]
    """The styles of one part that number chapters."""
    heads: frozenset[int]
    """The places of one-part labels that the next longer ID bears out: the 4 before 4.1."""
    containers: tuple[str, ...]
    """The styles of divisions that IDs do not show, such as Part II above rule 17. Widest first."""
    whole_ids: frozenset[ids.Key]
    """The IDs that are printed in full. No item may take one of them."""
    echoes: frozenset[int]
    """The places of whole IDs that have opened a line before."""
    strays: frozenset[int]
    """The places of a second series that runs through the first: rule G101 under heading 7.1."""


def infer_levels(labels: Sequence[Label]) -> ids.Levels:
    strong = [label for label in labels if label.weight >= CONVINCING]
    whole = [label.id for label in strong if not label.readings]
    fits = {
        levels: sum(step_cost(ids.path(a, levels), ids.path(b, levels)) == 0 for a, b in pairwise(whole))
        for levels in ("parts", "decimal")
    }
    if fits["decimal"] > fits["parts"]:
        return "decimal"
    firsts = [first for label in strong if (first := ids.key(label.id)[0]).isdigit()]
    hundreds = {first for first in firsts if len(first) > 2}
    opening = {first for first in hundreds if first[-2:] in ("00", "01")}
    counts_through = {"98", "99"} & set(firsts)
    return "hundreds" if opening and len(hundreds) > 1 and not counts_through else "parts"


def mend_misprints(labels: Sequence[Label], levels: ids.Levels) -> tuple[list[Label], dict[int, str]]:
    """Give 22.3 to a 2.3 that stands between 22.2 and 22.4. Also returns what each such line prints."""
    from rapidfuzz.distance import Levenshtein

    mended, printed = list(labels), {}
    whole = [at for at, label in enumerate(labels) if not label.readings and label.weight > CONVINCING]
    uses = Counter(labels[at].id for at in whole)
    for before, at, after in zip(whole, whole[1:], whole[2:], strict=False):
        last, label, next = ids.path(labels[before].id, levels), labels[at], labels[after]
        *_, end = ids.PART.finditer(next.id)
        if len(last) < len(ids.path(next.id, levels)) or not (label.titled and uses[label.id] == 1):
            continue
        skipped = following(last[len(ids.path(next.id, levels)) - 1])
        meant = next.id[: end.start()] + skipped
        if following(skipped) == end[0] and meant not in uses and Levenshtein.distance(meant, label.id) == 1:
            fits = step_cost(last, ids.path(meant, levels)) == 0 < step_cost(last, ids.path(label.id, levels))
            if fits:
                mended[at], printed[label.index] = replace(label, id=meant), label.id
    return mended, printed


def survey(labels: Sequence[Label], levels: ids.Levels) -> Survey:
    paths = _paths(labels, levels)
    whole = [
        at for at, label in enumerate(labels) if is_whole(label, paths[at]) and label.weight >= CONVINCING
    ]
    in_step = sum(step_cost(paths[a], paths[b]) <= 1 for a, b in pairwise(whole))
    series = _series(labels, paths)
    unbroken = {style for style, found in series.items() if found.starts == 1}
    heads = _heads(labels, paths, whole)
    if in_step >= 3 or len(whole) > len(labels) / 10:
        styles = Counter(reading.style for at in heads for reading in labels[at].readings[:1])
        set_off = (
            (at, label.readings[0]) for at, label in enumerate(labels) if label.rank and label.readings
        )
        main = {*whole, *heads, *(at for at, reading in set_off if styles[reading.style] > 2)}
        top = {style for style in unbroken if " " in style or heads.intersection(series[style].places)}
    else:
        longest = max(unbroken, key=lambda style: (len(series[style].places), style), default=None)
        main = set(series[longest].places) if longest else set()
        top = {style for style in unbroken if " " in style}
    containers = _containers(labels, series, main, heads)
    if not (in_step >= 3 or len(whole) > len(labels) / 10):
        top |= _outermost({s: found for s, found in series.items() if s not in containers}, labels)
    # A reference that a wrap has pushed to the start of a line has no sibling after it.
    siblings = (
        a for a, b in pairwise(whole) if len(paths[a]) == len(paths[b]) and not step_cost(paths[a], paths[b])
    )
    forms = Counter(ids.shape(labels[at].id) for at in siblings)
    usual = [at for at in whole if forms[ids.shape(labels[at].id)] > len(whole) / 100 or len(paths[at]) < 3]
    whole_ids = frozenset(ids.key(labels[at].id) for at in usual)
    firsts = {paths[at]: at for at in reversed(whole) if labels[at].weight > CONVINCING}
    echoes = frozenset(at for at in whole if firsts.get(paths[at], at) < at)
    return Survey(
        paths,
        frozenset(top.difference(containers)),
        frozenset(heads),
        containers,
        whole_ids,
        echoes,
        _strays(paths, whole),
    )


def _paths(labels: Sequence[Label], levels: ids.Levels) -> list[ids.Key]:
    """4.0 is chapter 4, unless the book heads its chapters with a plain 4 and counts their parts from 0."""
    paths = [ids.path(label.id, levels) for label in labels]
    zeros = [at for at, label in enumerate(labels) if label.id.endswith(".0") and label.weight > CONVINCING]
    headed = [
        at
        for at in zeros
        if at and labels[at - 1].id == labels[at].id[:-2] and labels[at - 1].rest != labels[at].rest
        if labels[at - 1].titled or labels[at - 1].is_heading
    ]
    for at in headed if len(headed) > len(zeros) / 2 else ():
        paths[at] += ("0",)
    return paths


def _strays(paths: list[ids.Key], whole: list[int]) -> frozenset[int]:
    named = [at for at in whole if ids.shape(".".join(paths[at])) == "A.1"]
    counted = {at for a, b in pairwise(named) if step_cost(paths[a], paths[b]) == 0 for at in (a, b)}
    prefixes = {paths[at][0] for at in counted}
    series = {at for at in named if paths[at][0] in prefixes}
    kinds = [at in series for at in whole if at in series or paths[at][0].isdigit()]
    switches = sum(a != b for a, b in pairwise(kinds))
    return frozenset(series if switches >= max(4, len(series) / 50) else ())


def is_whole(label: Label, path: ids.Key) -> bool:
    return not label.readings or len(path) > 1


def _series(labels: Sequence[Label], paths: list[ids.Key]) -> dict[str, Series]:
    found: dict[str, Series] = defaultdict(Series)
    for at, label in enumerate(labels):
        if label.weight < 1.5 or label.is_step or is_whole(label, paths[at]):
            continue
        steps = [(value - found[style].last, style, value) for style, value in label.readings]
        onward = [step for step in steps if found[step[1]].places and 0 < step[0] <= LONGEST_SKIP]
        opening = [s for s in steps if s[2] == 1 or (not found[s[1]].places and (label.keyword or at == 0))]
        for _, style, value in sorted(onward)[:1] or sorted(opening)[:1]:
            found[style].starts += not onward
            found[style].places.append(at)
            found[style].last = value
    return {style: series for style, series in found.items() if series.places}


def _heads(labels: Sequence[Label], paths: list[ids.Key], whole: list[int]) -> set[int]:
    heads = set()
    for before, at in pairwise([-1, *whole]):
        chapter = paths[at][0]
        if len(paths[at]) > 1 and (
            before < 0 or paths[before][0] != chapter or step_cost(paths[before], paths[at]) > 3
        ):
            named = [
                p
                for p in range(max(before + 1, at - 4 * LOOK_AHEAD), at)
                if labels[p].id == chapter and not labels[p].is_step
            ]
            heads.update(sorted(named, key=lambda p: (labels[p].weight - _in_list(labels, p), p))[-1:])
    return heads


def _in_list(labels: Sequence[Label], at: int) -> bool:
    """Whether the next label counts on from this one."""
    return any(Reading(style, value + 1) in labels[at + 1].readings for style, value in labels[at].readings)


def _containers(
    labels: Sequence[Label], series: dict[str, Series], main: set[int], heads: set[int]
) -> tuple[str, ...]:
    """Styles whose labels stand above the main series without lending it their number."""
    candidates = {
        style: found.places
        for style, found in series.items()
        if (" " in style or (found.starts == 1 and len(found.places) > 1 and style[0] in "AI"))
        and sum(at in main for at in found.places)
        <= (len(found.places) - 1) / 2
        + (len(found.places) == 2 and found.places[0] in heads and found.places[1] not in heads)
        and (found.starts == 1 or found.places[0] < min(main, default=0))
        and all(labels[at].titled or labels[at].keyword for at in found.places)
    }
    divisions = {at for places in candidates.values() for at in places}
    below: dict[int, int] = {}
    for at in sorted(divisions, reverse=True):
        below[at] = below[at + 1] if at + 1 in divisions else at + 1
    chosen = [
        style
        for style, places in candidates.items()
        if sum(below[at] in main for at in places) > len(places) / 2
        and (style.split()[0] not in APPENDICES or all(below[at] == at + 1 for at in places))
    ]
    return tuple(sorted(chosen, key=lambda style: candidates[style][0]))


def _outermost(series: dict[str, Series], labels: Sequence[Label]) -> set[str]:
    """Of the styles that reach over much of the book, the one that starts again least.

    Items with no titles are not it, where a style with titles opens before them.
    """
    count = len(labels)
    titled = min((f.places[0] for f in series.values() if labels[f.places[0]].titled), default=count)

    def rank(style: str) -> tuple[bool, bool, int, int]:
        found = series[style]
        first, last = found.places[0], found.places[-1]
        reaches = last - first + 1 >= count / 5 or (first == 0 and " " in style)
        is_inner = first > titled and found.starts > 1 and not labels[first].titled
        return not (reaches and first <= count / 2), is_inner, found.starts, first

    return {min(series, key=rank)} if series else set()
