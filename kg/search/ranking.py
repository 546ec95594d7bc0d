"""Blending keywords with meaning, and telling what fits a query from what is merely the least bad."""

import numpy as np

from kg.search.corpus import Match, Scores

KEYWORD_WEIGHT = 0.4
# By keyword alone, the share of the query that something must hold.
LEAST_COVERAGE = 0.3
# With the model, the blended score that something must reach.
LEAST_BLEND = 0.33
# What scores less than this share of the best is not shown beside it.
TAIL = 0.4


def blended(match: Match, nearness: Scores | None) -> Scores:
    """Each owner's score, or 0 where it does not fit."""
    if nearness is None:
        return match.scores if match.coverage.max() >= LEAST_COVERAGE else np.zeros_like(match.scores)
    scores = nearness + KEYWORD_WEIGHT * match.scores
    return scores * (scores >= LEAST_BLEND)


def leaders(scores: Scores, limit: int) -> list[tuple[float, int]]:
    """The best scores with their places. Of equals, the earlier comes first."""
    places = np.flatnonzero(scores > TAIL * scores.max())
    fitting = scores[places]
    order = np.argsort(-fitting, kind="stable")[:limit]
    return list(zip(fitting[order].tolist(), places[order].tolist(), strict=True))
