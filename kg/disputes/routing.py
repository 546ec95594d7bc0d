"""Choosing the move that a sentence is about: the one that accounts for most of it."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from kg.disputes.reader import Heard, Reader
from kg.disputes.reading.facts import Reading
from kg.disputes.reading.sentence import places
from kg.disputes.words.associations import ANYWHERE
from kg.modules import Setup
from kg.rules.facts import unindexed

SOME_WORDS, MANY_WORDS = 1.0, 5.5
READ_IN_FULL = 5
"""This many of the likeliest actions have their facts read before one is chosen."""
WITHIN_REACH = 3.5
"""Reading its facts does not lift an action that is further than this behind the best."""


class Evidence(NamedTuple):
    """What speaks for one action. `python -m benchmarks.disputes fit` gives the weight of each."""

    likelihood: float
    """How much likelier the sentence's words are in its disputes than in any."""
    named: float
    """The longest of its own patterns that matches."""
    clauses: float
    """How far the clauses that search finds are its own."""
    out_of_play: float
    words_read: float = 0
    facts_lacking: float = 0
    """How usual it is for its disputes to give facts that were not read."""


WEIGHTS = Evidence(0.5, 1.57, 1.3, -1.2, 0.45, -0.9)


class Candidate(NamedTuple):
    score: float
    action: str
    evidence: Evidence
    reading: Reading | None = None

    @property
    def fits(self) -> bool:
        """Whether it may be ruled on. A word or two in common is not enough."""
        evidence = self.evidence
        return evidence.likelihood >= (SOME_WORDS if evidence.named or evidence.words_read else MANY_WORDS)


def rank(
    reader: Reader, heard: Heard, setup: Setup, hits: Sequence[str], within: float = WITHIN_REACH
) -> list[Candidate]:
    """Every action, best first. hits: the IDs of the clauses that search finds for the sentence."""
    judge = reader.judge
    likelihood, named, clauses = _likelihood(reader, heard), _named(heard), _by_clauses(reader, hits)
    rough = sorted(
        (
            _candidate(
                id,
                Evidence(
                    likelihood.get(id, 0),
                    named.get(id, 0),
                    clauses.get(id, 0),
                    not judge.index.in_play(action.cite.id, setup),
                ),
            )
            for id, action in judge.by_id.items()
        ),
        key=lambda candidate: -candidate.score,
    )
    read = [
        with_reading(reader, heard, candidate)
        for candidate in rough[:READ_IN_FULL]
        if candidate.score >= rough[0].score - within
    ]
    return sorted(read, key=lambda candidate: -candidate.score) + rough[len(read) :]


def with_reading(reader: Reader, heard: Heard, candidate: Candidate) -> Candidate:
    id = candidate.action
    reading = reader.read(heard, reader.judge.by_id[id])
    paths = {unindexed(read.path) for read in reading.read}
    shares = reader.frequency.get(id, {})
    evidence = candidate.evidence._replace(
        words_read=(reading.used & heard.content).bit_count(),
        facts_lacking=sum((share / 100) ** 2 for path, share in shares.items() if path not in paths),
    )
    return _candidate(id, evidence, reading)


def _candidate(id: str, evidence: Evidence, reading: Reading | None = None) -> Candidate:
    return Candidate(sum(map(mul, WEIGHTS, evidence)), id, evidence, reading)


def _likelihood(reader: Reader, heard: Heard) -> Mapping[str, float]:
    scores: dict[str, float] = defaultdict(float)
    stems = {heard.sentence.tokens[at].stem for at in places(heard.wording)}
    # A long account says more that is beside the point.
    scale = min(1.0, (12 / max(len(stems), 1)) ** 0.5)
    for word in stems:
        anywhere = reader.associations.sources(word)[ANYWHERE]
        for action, chance in reader.associations.by_action(word).items():
            scores[action] += scale * math.log1p(chance / (anywhere + 0.002))
    return scores


def _named(heard: Heard) -> Mapping[str, float]:
    best: dict[str, float] = {}
    for action, bits in heard.actions:
        if not any(bits & ~other == 0 and bits != other for _, other in heard.actions):
            best[action] = max(best.get(action, 0), bits.bit_count() ** 0.5)
    return best


def _by_clauses(reader: Reader, hits: Sequence[str]) -> Mapping[str, float]:
    scores: dict[str, float] = defaultdict(float)
    for place, id in enumerate(hits):
        actions = reader.judge.governed_by(id)
        for action in actions:
            is_own = reader.judge.by_id[action].cite.id == id
            scores[action] += (1 if is_own else len(actions) ** -0.5) / (place + 1)
    return scores
