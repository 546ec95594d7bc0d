"""The drawn map of a clause: what points at it on the left, and what it points at on the right."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kg.library.pages import Prose

WIDTH, ROW, PILL = 340, 38, 84
MOST = 6
"""On each side. The lists under the map hold the rest."""


class Node(NamedTuple):
    id: str
    title: str
    path: str
    kind: str
    relation: str
    x: int
    y: int
    edge: str
    """An SVG path."""


class Map(NamedTuple):
    height: int
    nodes: list[Node]
    more: int
    width: int = WIDTH
    pill: int = PILL


def neighbours(prose: Prose, id: str) -> Map:
    index = prose.index
    towards = {
        ("exception", "Exception"): index.excepted_by(id),
        ("part", "Part of it"): index.children(id),
        ("reference", "Cites it"): index.referenced_by(id),
    }
    away = {
        ("exception", "Overridden by it"): index.exception_to(id),
        ("part", "Contains it"): index.ancestors(id)[-1:],
        ("reference", "Cited by it"): index.references(id),
    }
    left, right = _once(prose, towards), _once(prose, away)
    height = ROW * min(MOST, max(len(left), len(right), 1))
    nodes = [*_column(prose, left, height, inward=True), *_column(prose, right, height, inward=False)]
    return Map(height, nodes, len(left) + len(right) - len(nodes))


def _once(prose: Prose, related: Mapping[tuple[str, str], Sequence[str]]) -> dict[str, tuple[str, str]]:
    """Each clause in play, under its strongest relation."""
    found: dict[str, tuple[str, str]] = {}
    for relation, ids in related.items():
        found |= {id: relation for id in ids if id in prose.anchors and id not in found}
    return found


def _column(prose: Prose, found: Mapping[str, tuple[str, str]], height: int, inward: bool) -> Iterator[Node]:
    shown = list(found.items())[:MOST]
    middle, gap = height // 2, (WIDTH - 3 * PILL) // 2
    for row, (id, (kind, relation)) in enumerate(shown):
        y = middle + ROW * (2 * row + 1 - len(shown)) // 2
        x, start, end = (PILL, y, middle) if inward else (2 * PILL + gap, middle, y)
        edge = f"M{x} {start}C{x + gap // 2} {start} {x + gap // 3} {end} {x + gap - 2} {end}"
        title = prose.index.rulebook.by_id[id].title
        yield Node(id, title, prose.path(id), kind, relation, 1 if inward else WIDTH - PILL - 1, y, edge)
