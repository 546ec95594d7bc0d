"""Which facts the words that gave none may have been about. The judge then asks those that could matter."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from kg.disputes.reader import Heard, Reader
from kg.disputes.reading.facts import Reading
from kg.disputes.reading.sentence import places
from kg.disputes.words.associations import ANYWHERE
from kg.rules.facts import Fact, unindexed


class Signs(NamedTuple):
    """What suggests that a fact was said and not read. `python -m benchmarks.disputes fit` weighs them."""

    always: float
    share: float
    """The logarithm of how often the action's disputes speak of it."""
    best_word: float
    """The greatest chance that an unread word came from it."""
    all_words: float
    shared_word: float
    """The same for words that gave another fact or named the move."""
    hinted: float
    spare_number: float
    """An unread number is one that it could be."""
    beside_number: float
    """And a word that touches it stands close by."""
    lacks_number: float
    """It is a number, and none is left over."""
    only_claim: float
    """It is a claim, and no claim was read."""


WEIGHTS = Signs(-2.0, 0.8, 3.0, 0.5, 1.0, 3.0, 1.0, 1.5, -1.0, 0.5)
NEAR = 3


class Doubt(NamedTuple):
    chance: float
    path: str
    bits: int
    """The words that raise it."""
    signs: Signs


def doubts(
    reader: Reader, heard: Heard, reading: Reading, explained: int, known: Collection[str]
) -> list[Doubt]:
    """Likeliest first. explained: tokens that answers account for. known: facts that are read or answered."""
    action, tokens = reading.action, heard.sentence.tokens
    spare = heard.content & ~reading.used & ~explained
    numbers = [at for at in places(spare) if tokens[at].number is not None]
    touches = _touches(reader, heard, reading, known)
    has_claim = any(action.specs[path].is_claim for path in known if path in action.specs)
    found = []
    for path, spec in action.specs.items():
        if spec.shape == "group" or spec.is_name or (path in known and not _is_in_a_list(reading, path)):
            continue
        unread = {
            at: chance
            for at, chance in touches.get(path, {}).items()
            if not (reading.used | explained) >> at & 1
        }
        shared = [chance for at, chance in touches.get(path, {}).items() if at not in unread]
        fitting = [at for at in numbers if _could_be(spec, tokens[at].number)]
        hinted = reading.hinted.get(path, 0) & ~explained
        signs = Signs(
            1,
            math.log(reader.associations.share(action.id, path)),
            max(unread.values(), default=0) ** 0.5,
            sum(-math.log1p(-0.95 * chance) for chance in unread.values()),
            max(shared, default=0) ** 0.5,
            bool(hinted),
            bool(fitting),
            max((c**0.5 for at, c in unread.items() if any(abs(at - n) <= NEAR for n in fitting)), default=0),
            spec.shape == "number" and not fitting,
            spec.is_claim and not has_claim,
        )
        score = sum(weight * sign for weight, sign in zip(WEIGHTS, signs, strict=True))
        bits = hinted | sum(1 << at for at, chance in unread.items() if chance > 0.15)
        found.append(Doubt(1 / (1 + math.exp(-score)), path, bits, signs))
    return sorted(found, key=lambda doubt: -doubt.chance)


def _is_in_a_list(reading: Reading, path: str) -> bool:
    return any(read.path != path == unindexed(read.path) for read in reading.read)


def _could_be(spec: Fact, number: object) -> bool:
    return spec.range is not None and spec.range[0] <= number <= spec.range[1]  # type: ignore[operator]


def _touches(
    reader: Reader, heard: Heard, reading: Reading, known: Collection[str]
) -> dict[str, dict[int, float]]:
    """For each fact, the chance that each word came from it and from nothing else."""
    touches: dict[str, dict[int, float]] = defaultdict(dict)
    for at in places(heard.wording):
        weights = dict(_weights(reader, reading, heard.sentence.tokens[at].stem, known))
        whole = sum(weights.values())
        for source, weight in weights.items():
            touches[source][at] = weight / whole
    return touches


def _weights(
    reader: Reader, reading: Reading, word: str, known: Collection[str]
) -> Iterator[tuple[str, float]]:
    action, associations = reading.action, reader.associations
    for source, chance in associations.sources(word).items():
        if source in (ANYWHERE, f"action:{action.id}") or source in known:
            yield source, chance
        elif source in action.specs:
            yield source, chance * associations.share(action.id, source) ** 0.5
