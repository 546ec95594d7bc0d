"""How likely it is that the sentence says something of a fact that was not read, or was read wrongly."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from operator import mul
from typing import NamedTuple

from kg.disputes.draft import Draft
from kg.disputes.reader import Heard, Reader
from kg.disputes.reading.facts import Read
from kg.disputes.reading.sentence import hull, places
from kg.disputes.words.associations import ANYWHERE
from kg.rules.facts import NO_USUAL, Fact, unindexed
from kg.search.words import stem

NEAR = 3
TELLING = 0.15
"""A word that came from a fact with this chance is accounted for once the fact is answered."""


class Missed(NamedTuple):
    """Signs that a fact was said and not read."""

    always: float
    share: float
    """The logarithm of how often the action's disputes speak of it."""
    best_word: float
    """The greatest chance that an unread word came from it."""
    all_words: float
    shared_word: float
    """The same for words that gave another fact."""
    hinted: float
    spare_number: float
    """An unread number is one that it could be."""
    beside_number: float
    """And a word that touches it stands close by."""
    lacks_number: float
    """It is a number, and none is left over."""
    only_claim: float
    """It is a claim, and no claim was read."""
    required: float
    spare_words: float
    """How much of the sentence is unread."""


class Misread(NamedTuple):
    """Signs that a fact was read wrongly."""

    always: float
    share: float
    unsure: float
    number: float
    words: float
    gaps: float
    support: float
    """The greatest chance that one of its words came from it."""
    in_a_list: float
    negation_near: float
    others_named: float
    """It tells whose something is, or stands in a clause that names another player."""
    claim: float
    length: float
    reported: float
    unread_near: float
    """How many unread words stand in its clause."""
    elsewhere: float
    """Among them is one such as "next turn"."""


# From `python -m benchmarks.disputes fit`: between its weights on the examples and on fresh disputes.
MISSED = Missed(-2.9, 1.15, 2.4, 0.52, 1.85, 1.3, 0.5, 1.6, -0.3, 0.7, 0.8, 0.02)
MISREAD = Misread(-2.6, -0.62, 2.4, -0.6, -0.3, 0.1, -1.2, 0.9, 0.2, 0.8, 0.55, 0.4, 1.0, 0.15, 3.4)


def chance(weights: Sequence[float], signs: Sequence[float]) -> float:
    return 1 / (1 + math.exp(-sum(map(mul, weights, signs))))


class Doubts:
    def __init__(self, reader: Reader, heard: Heard, draft: Draft) -> None:
        self._associations, self._heard, self._draft = reader.associations, heard, draft
        self._action, self._tokens = draft.action, heard.sentence.tokens
        self.length = len(self._tokens)
        answered = {unindexed(path) for path in draft.answers}
        self._known = {unindexed(read.path) for read in draft.reading.read} | answered
        self._touches = self._touching()
        self.naming = reader.naming(heard, draft.action)
        things = {stem(name) for path in self._known for name in path.split(".")[:-1]}
        self.naming |= sum(1 << at for at in places(heard.wording) if self._tokens[at].stem in things)
        """The words that only say which move it is, or name the thing of which a fact is known."""
        self.explained = self._explained(answered)
        """The words that gave no fact, but that an answer has since accounted for."""

    def misread(self) -> Iterator[tuple[Read, Misread]]:
        sentence = self._heard.sentence
        spare = self._heard.content & ~self._draft.reading.used & ~self.naming
        for read in self._draft.read:
            path = unindexed(read.path)
            spec, first = self._action.specs[path], next(places(read.bits))
            clause, touches = sentence.clause(first), self._touches.get(path, {})
            yield (
                read,
                Misread(
                    1,
                    math.log(self._associations.share(self._action.id, path)),
                    not read.is_sure,
                    spec.range is not None,
                    math.log((read.bits | read.context).bit_count()),
                    min((hull(read.bits & clause) & ~read.bits & ~read.context).bit_count(), NEAR),
                    max((touches.get(at, 0) for at in places(read.bits | read.context)), default=0) ** 0.5,
                    path != read.path or spec.shape == "list",
                    bool(clause & sentence.negators & ~self._draft.reading.used),
                    any(
                        "they" in self._tokens[at].forms or "their" in self._tokens[at].forms
                        for at in places(clause)
                    ),
                    spec.is_claim,
                    math.log(len(self._tokens) / 20),
                    read.is_reported,
                    math.log1p((clause & spare).bit_count()),
                    bool(clause & self._heard.elsewhere & ~self._draft.reading.used),
                ),
            )

    def missed(self) -> Iterator[tuple[str, Missed]]:
        action, reading = self._action, self._draft.reading
        taken = self._draft.used | self.explained
        spare = self._heard.content & ~taken & ~self.naming
        numbers = [at for at in places(spare) if self._tokens[at].number is not None]
        has_claim = any(action.specs[path].is_claim for path in self._known)
        for path, spec in action.specs.items():
            if (
                spec.shape == "group"
                or spec.is_name
                or (path in self._known and self._draft.whole(path) == path)
            ):
                continue
            touches = self._touches.get(path, {})
            unread = {at: share for at, share in touches.items() if not taken >> at & 1}
            fitting = [at for at in numbers if self._could_be(spec, at)]
            yield (
                path,
                Missed(
                    1,
                    math.log(self._associations.share(action.id, path)),
                    max(unread.values(), default=0) ** 0.5,
                    sum(-math.log1p(-0.95 * share) for share in unread.values()),
                    max((share for at, share in touches.items() if at not in unread), default=0) ** 0.5,
                    bool(reading.hinted.get(path, 0) & ~self.explained),
                    bool(fitting),
                    max(
                        (s**0.5 for at, s in unread.items() if any(abs(at - n) <= NEAR for n in fitting)),
                        default=0,
                    ),
                    spec.shape == "number" and not fitting,
                    spec.is_claim and not has_claim,
                    action.usual(path) is NO_USUAL and not spec.optional,
                    math.log1p(spare.bit_count()),
                ),
            )

    def _could_be(self, spec: Fact, at: int) -> bool:
        number = self._tokens[at].number
        return spec.range is not None and number is not None and spec.range[0] <= number <= spec.range[1]

    def _explained(self, answered: Collection[str]) -> int:
        draft, bits = self._draft, 0
        for path in answered:
            bits |= draft.reading.hinted.get(path, 0)
            bits |= sum(1 << at for at, share in self._touches.get(path, {}).items() if share > TELLING)
        numbers = [value for value in draft.answers.values() if type(value) is not bool]
        for at in places(self._heard.content & ~draft.reading.used if numbers else 0):
            if self._tokens[at].number is not None and self._tokens[at].number in numbers:
                numbers.remove(self._tokens[at].number)
                bits |= 1 << at
        return bits

    def _touching(self) -> dict[str, dict[int, float]]:
        """For each fact, the chance that each word came from it and from nothing else."""
        touches: dict[str, dict[int, float]] = defaultdict(dict)
        for at in places(self._heard.wording):
            weights = dict(self._weights(self._tokens[at].stem))
            whole = sum(weights.values())
            for source, weight in weights.items():
                touches[source][at] = weight / whole
        return touches

    def _weights(self, word: str) -> Iterator[tuple[str, float]]:
        id, specs = self._action.id, self._action.specs
        own = f"action:{id}"
        for source, share in self._associations.sources(word).items():
            if source in (ANYWHERE, own) or source in self._known:
                yield source, share
            elif source in specs:
                yield source, share * self._associations.share(id, source) ** 0.5
