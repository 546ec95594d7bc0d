"""Fitting the weights in kg/disputes/routing.py and doubts.py, on disputes not learned from."""

from collections.abc import Sequence

import numpy as np

from benchmarks.disputes.examples import Example, stated
from kg.disputes import doubts, routing
from kg.disputes.dispute import Dispute
from kg.disputes.reader import Reader
from kg.library.disputes import closest
from kg.library.shelf import Shelf
from kg.modules import choose
from kg.rules.facts import unindexed

STEPS = 25
SHRINKAGE = 0.5


def fit(shelf: Shelf, pairs: Sequence[tuple[Reader, list[Example]]]) -> str:
    choices, signs = [], []
    for reader, found in pairs:
        for example in (example for example in found if example.get("actions")):
            heard, action = reader.hear(example["text"]), reader.judge.action(example["actions"][0])
            setup = choose(
                reader.judge.index.manifest.modules, example.get("with", ()), example.get("without", ())
            )
            hits = [hit["id"] for hit in closest(shelf, Dispute(example["ruleset"], example["text"]))]
            ranked = routing.rank(reader, heard, setup, hits)[: routing.READ_IN_FULL]
            if action.id in (ids := [candidate.action for candidate in ranked]):
                choices.append(([list(candidate.evidence) for candidate in ranked], ids.index(action.id)))
            reading = reader.read(heard, action)
            read = {one.path: one.value for one in reading.read}
            missed = {
                unindexed(p)
                for p, v in stated(action, example.get("facts", {})).items()
                if v != read.get(p, action.usual(p))
            }
            for doubt in doubts.doubts(reader, heard, reading, 0, {unindexed(path) for path in read}):
                signs.append(([[0.0] * len(doubt.signs), list(doubt.signs)], int(doubt.path in missed)))
    return f"routing: {_weights(choices)}\ndoubts: {_weights(signs)}"


def _weights(choices: Sequence[tuple[list[list[float]], int]]) -> list[float]:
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
