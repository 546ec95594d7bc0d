"""Rules that are printed out of order: moved by an editor, set in a box, or copied across two columns."""

from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.labels import Label
from kg.parse.outline.step_costs import following
from kg.parse.wording import opens_matter

OPENS_A_RULE = 3
"""The weight of a whole ID that stands before a capital and after the end of a sentence."""
FEWEST_CATALOGUED = 10


def catalogued(labels: Sequence[Label]) -> frozenset[int]:
    """The lines of all rules, in a book that numbers them as they are enacted and prints them by subject."""
    rules = [one for one in labels if one.keyword == "Rule" and one.id.isdigit() and one.is_heading]
    numbers = [int(rule.id) for rule in rules]
    falls = sum(a > b for a, b in pairwise(numbers))
    is_catalogue = len(set(numbers)) == len(numbers) >= FEWEST_CATALOGUED and falls > len(numbers) / 10
    return frozenset(rule.index for rule in rules if is_catalogue)


def out_of_order(
    lines: Sequence[Line], labels: Sequence[Label], paths: Sequence[ids.Key], taken: Mapping[int, ids.Key]
) -> frozenset[int]:
    """The lines of the labels that fill a gap elsewhere in the outline, and of the clause after each.

    `taken` holds the place in the outline of each line that opens a clause already.
    """
    if not taken:
        return frozenset()
    starts = sorted(taken)
    end = next((at for at in range(starts[-1], len(lines)) if opens_matter(lines[at])), len(lines))
    whole = [(label, path) for label, path in zip(labels, paths, strict=True) if not label.readings]
    forms = Counter(ids.shape(label.id) for label, _ in whole if label.index in taken)
    known = set(taken.values())
    # A list of changes names a few rules that are gone, among the many that it repeats.
    echoes = {
        at
        for at, (label, path) in enumerate(whole)
        if label.index not in taken and path in known and label.weight >= OPENS_A_RULE
    }
    apart = (pair for at, pair in enumerate(whole) if echoes.isdisjoint(range(at - 2, at + 3)))
    left = [
        (path, label.index)
        for label, path in sorted(apart, key=lambda pair: -pair[0].weight)
        if label.weight >= OPENS_A_RULE and starts[0] < label.index < end and label.index not in taken
        if (label.is_heading or label.rest[:1].isupper()) and forms[ids.shape(label.id)] > 1
    ]
    expected = {heir for path in known for heir in _heirs(path)}
    moved = set()
    for path, index in sorted(left, key=lambda pair: [part.zfill(4) for part in pair[0]]):
        if path in expected and path not in known:
            known.add(path)
            expected.update(_heirs(path))
            moved.update([index, *starts[(after := bisect(starts, index)) : after + 1]])
    return frozenset(moved)


def _heirs(path: ids.Key) -> list[ids.Key]:
    """Its first child and its next sibling."""
    return [(*path, "1"), (*path, "a"), (*path, "A"), (*path[:-1], following(path[-1]))]
