"""Choosing what to ask: the facts that can change the verdict, those that decide most first."""

import math
from collections import defaultdict

from kg.judge.evaluate.cells import Cell
from kg.judge.evaluate.diagram import FALSE, TRUE, Node
from kg.judge.evaluate.evaluation import Evaluation
from kg.rules.facts import NO_USUAL, unindexed

Odds = tuple[float, float]
"""The chances of illegal and of legal, were every value of every unknown equally likely."""


def worth_asking(evaluation: Evaluation) -> list[Cell]:
    cells = evaluation.cells
    bits = evaluation.settled.support if evaluation.settled.kids else evaluation.wanted
    sway = _sway(evaluation)
    most = max(sway.values(), default=1.0)
    written = {path: place for place, (path, _) in enumerate(evaluation.context.action.specs.items())}

    def order(cell: Cell) -> tuple[bool, int, int]:
        # A rare fact is asked only in strict mode or when given as unknown, and then after the others.
        rare = cell.spec is not None and cell.spec.usually is not NO_USUAL and evaluation.context.strict
        # Facts within a factor of four count as equal, and keep the order of the form.
        tier = int(math.log(most / sway[cell], 4)) if sway[cell] > 0 else 99
        return rare, tier, written[unindexed(cell.path)]

    return sorted(cells.of(bits & ~cells.open), key=order)


def _sway(evaluation: Evaluation) -> defaultdict[Cell, float]:
    """How far each fact's answer is expected to move the odds of the verdict."""
    odds: dict[Node, Odds] = {}

    def odds_of(node: Node) -> Odds:
        if not node.kids:
            return float(node is TRUE), float(node is FALSE)
        if node not in odds:
            kids = [odds_of(kid) for kid in node.kids]
            odds[node] = sum(kid[0] for kid in kids) / len(kids), sum(kid[1] for kid in kids) / len(kids)
        return odds[node]

    odds_of(evaluation.settled)
    reached = defaultdict(float, {evaluation.settled: 1.0})
    by_rank: defaultdict[int, float] = defaultdict(float)
    for node in sorted(odds, key=lambda node: node.rank):
        share = reached[node] / len(node.kids)
        for kid in node.kids:
            reached[kid] += share
            by_rank[node.rank] += share * math.dist(odds_of(kid), odds[node])
    sway: defaultdict[Cell, float] = defaultdict(float)
    for rank, amount in by_rank.items():
        for cell in evaluation.cells.of(evaluation.diagrams.sources[rank]):
            sway[cell] += amount
    return sway
