"""Fitting the weights in kg/disputes/routing.py and doubts.py, on disputes not learned from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks.disputes.examples import Example, all_facts, stated
from kg.disputes import routing
from kg.disputes.dispute import Dispute
from kg.disputes.doubts import Doubts
from kg.disputes.draft import Draft
from kg.disputes.reader import Reader
from kg.library.disputes import closest
from kg.library.shelf import Shelf
from kg.modules import choose
from kg.rules.facts import unindexed

STEPS = 25
SHRINKAGE = 0.5


Choice = tuple[list[list[float]], int]
"""Rows of signs, and which of them is the right one."""


def fit(shelf: Shelf, pairs: Sequence[tuple[Reader, list[Example]]]) -> str:
    found: dict[str, list[Choice]] = defaultdict(list)
    for reader, examples in pairs:
        for example in (example for example in examples if example.get("actions")):
            with_, without = (tuple(example.get(key, ())) for key in ("with", "without"))
            dispute = Dispute(example["ruleset"], example["text"], with_, without)
            found["WEIGHTS"] += _routing(shelf, reader, example, dispute)
            for name, signs, holds in _doubts(reader, example, dispute):
                found[name].append(([[0.0] * len(signs), list(signs)], int(holds)))
    return "\n".join(f"{name} = {_weights(choices)}" for name, choices in found.items())


def _routing(shelf: Shelf, reader: Reader, example: Example, dispute: Dispute) -> Iterator[Choice]:
    setup = choose(reader.judge.index.manifest.modules, dispute.with_, dispute.without)
    hits = [hit["id"] for hit in closest(shelf, dispute)]
    ranked = routing.rank(reader, reader.hear(dispute.text), setup, hits, np.inf)[: routing.READ_IN_FULL]
    if example["actions"][0] in (ids := [candidate.action for candidate in ranked]):
        yield [list(candidate.evidence) for candidate in ranked], ids.index(example["actions"][0])


def _doubts(
    reader: Reader, example: Example, dispute: Dispute
) -> Iterator[tuple[str, Sequence[float], bool]]:
    heard, action = reader.hear(dispute.text), reader.judge.action(example["actions"][0])
    reading, true = reader.read(heard, action), stated(action, all_facts(example))
    read = {one.path: one.value for one in reading.read}
    draft = Draft(reading, dispute, {})
    for one, signs in Doubts(reader, heard, draft).misread():
        yield "MISREAD", signs, one.value != true.get(one.path, action.usual(one.path))
    missed = {unindexed(path) for path, value in true.items() if value != read.get(path, action.usual(path))}
    for path, others in Doubts(reader, heard, draft).missed():
        yield "MISSED", others, path in missed


def _weights(choices: Sequence[Choice]) -> list[float]:
    """Newton's method on the chance of picking each right row from among its rivals."""
    rows = np.array([rivals for rivals, _ in choices], dtype=float)
    picked = rows[np.arange(len(rows)), [right for _, right in choices]]
    weights = np.zeros(rows.shape[2])
    for _ in range(STEPS):
        scores = rows @ weights
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        means = np.einsum("nr,nrf->nf", chances, rows)
        spread = np.einsum("nr,nrf,nrg->fg", chances, rows, rows) - means.T @ means
        slope = (picked - means).sum(axis=0) - SHRINKAGE * weights
        weights += 0.7 * np.linalg.solve(spread + SHRINKAGE * np.eye(len(weights)), slope)
    return [round(float(weight), 2) for weight in weights]
