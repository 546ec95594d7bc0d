"""Blending keywords with meaning, and telling what fits a query from what is merely the least bad."""

import heapq
from enum import IntEnum
from math import sqrt

from kg.search.keyword.corpus import Match, Scores

MOST_HITS = 100

KEYWORD_WEIGHT = 0.45
COVERAGE_WEIGHT = 0.2
# What scores less than this share of the best is not shown beside it.
TAIL = 0.4

# By keyword alone: the share of a query that one clause must hold. Below it, two words make a loose fit.
GOOD_COVERAGE = 0.4
# No clause holds as much of a query that has more words than this.
SHORT_QUERY = 7
LEAST_WORDS = 2
# With the model: the blend that one clause must reach.
GOOD_BLEND = 0.55
LEAST_BLEND = 0.44
# A lone word that the book lacks has only its meaning to go by.
LEAST_NEARNESS = 0.35


class Fit(IntEnum):
    NONE = 0
    LOOSE = 1
    GOOD = 2


def blended(match: Match, nearness: Scores | None) -> Scores:
    if nearness is None:
        return match.scores
    return [
        near + KEYWORD_WEIGHT * score + COVERAGE_WEIGHT * coverage
        for near, score, coverage in zip(nearness, match.scores, match.coverage, strict=True)
    ]


def fit(match: Match, nearness: Scores | None) -> Fit:
    """How well the best of the owners answers the query."""
    if nearness is None:
        if max(match.coverage) >= GOOD_COVERAGE * sqrt(SHORT_QUERY / max(len(match.weights), SHORT_QUERY)):
            return Fit.GOOD
        return Fit.LOOSE if max(match.words) >= LEAST_WORDS else Fit.NONE
    best = max(blended(match, nearness))
    if best >= GOOD_BLEND:
        return Fit.GOOD
    return Fit.LOOSE if best >= LEAST_BLEND or max(nearness) >= LEAST_NEARNESS else Fit.NONE


def leaders(scores: Scores) -> list[tuple[float, int]]:
    """The best scores with their places. Of equals, the earlier comes first."""
    least = TAIL * max(scores)
    fitting = [(score, place) for place, score in enumerate(scores) if score > least]
    return heapq.nlargest(MOST_HITS, fitting, key=lambda each: each[0])
