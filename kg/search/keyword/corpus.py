"""Scoring a query against passages: BM25F over each owner's, and the likeness of its single best one."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from math import log1p
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kg.modules import Setup
from kg.search.keyword.passages import Field, Passage
from kg.search.keyword.postings import Postings, Rows, Stems
from kg.search.query.parsing import Part, Query, read_query
from kg.search.query.spelling import Speller
from kg.search.query.synonyms import Synonyms
from kg.search.words import STOP_WORDS, stem, words

Scores = NDArray[np.float64]

# For each field: what one use of a word counts for, and what the likeness of a whole passage counts for.
WEIGHTS = {
    Field.TITLE: (2.0, 1.0),
    Field.TEXT: (1.0, 1.0),
    Field.SUMMARY: (1.0, 1.0),
    Field.NOTE: (0.3, 0.6),
    Field.QUESTION: (1.0, 1.0),
    Field.TERM: (1.0, 0.9),
    Field.DEFINITION: (0.4, 0.8),
    Field.TRAIL: (0.5, 0.0),
}
# An official text and its summary share the weight of one. Players talk more like the summary.
TWO_TELLINGS = (0.15, 0.9)
SATURATION = 1.5
LENGTH_PENALTY = 0.6
PAIR_WEIGHT = 0.15
LIKENESS_WEIGHT = 0.3
REMEMBERED_PARTS = 2048
REMEMBERED_SETUPS = 32


class Match(NamedTuple):
    scores: Scores
    """For each owner, as a share of what the query could score, so that books can be compared."""
    coverage: Scores
    """For each owner, the share of the query's weight that it has any word for."""
    words: Scores
    """For each owner, how many of the query's words it has."""
    overlap: Scores
    """For each passage, how much of the query it holds."""


class _Found(NamedTuple):
    """Where one part of a query occurs."""

    rarity: float
    rows: Rows
    counts: Scores
    """For each row, the part's uses in it, weighted by field and length."""
    presence: Scores
    """For each row, the part's squared rarity, less for a synonym."""
    owners: Rows


class Corpus:
    """Immutable once built, so threads share it."""

    def __init__(self, passages: Sequence[Passage], owners: int, synonyms: Synonyms) -> None:
        self.passages = sorted(passages, key=lambda passage: passage.owner)
        self.size, self._synonyms = owners, synonyms
        self.owners = np.array([passage.owner for passage in self.passages], dtype=np.intp)
        self.fields = np.array([passage.field for passage in self.passages], dtype=np.intp)
        self.starts = np.searchsorted(self.owners, np.arange(owners + 1))
        """Each owner's passages run from its start to the next. Every owner has at least a title."""
        worded = [words(passage.text) for passage in self.passages]
        stemmed = [tuple([stem(word) for word in said if word not in STOP_WORDS]) for said in worded]
        self.speller = Speller(Counter(chain(synonyms.words, *worded)))
        self.postings = Postings(stemmed)
        self._counts = self._count_weights(np.array([len(stems) for stems in stemmed], dtype=float))
        self._likeness = self._likeness_weights(stemmed)
        self._found = lru_cache(REMEMBERED_PARTS)(self._find)
        self.in_play = lru_cache(REMEMBERED_SETUPS)(self._in_play)

    def read(self, text: str, is_word: Callable[[str], bool] | None = None) -> Query:
        return read_query(text, self.speller, self._synonyms, is_word or self.speller.knows)

    def match(self, query: Query, setup: Setup | None) -> Match:
        if not query.parts:
            return Match(
                np.zeros(self.size), np.zeros(self.size), np.zeros(self.size), np.zeros(len(self.passages))
            )
        singles = [self._found(_readings(part)) for part in query.parts]
        pairs = [found for pair in query.pairs if len((found := self._found(((pair, 1.0),))).rows)]
        rarities = np.array([found.rarity for found in singles] + [PAIR_WEIGHT * f.rarity for f in pairs])
        kept = None if setup is None else self.in_play(setup)
        uses = np.array([self._uses(found, kept) for found in singles + pairs])
        own = rarities[: len(singles)]
        overlap = np.bincount(
            np.concatenate([found.rows for found in singles]),
            np.concatenate([found.presence for found in singles]),
            len(self.passages),
        ).astype(float, copy=False)
        if kept is not None:
            overlap *= kept
        whole = own.sum()
        scores = (rarities / whole) @ (uses / (uses + SATURATION))
        scores += self.best(overlap * self._likeness) * (LIKENESS_WEIGHT / np.sqrt(own @ own))
        held = uses[: len(singles)] > 0
        return Match(scores, (own / whole) @ held, held.sum(axis=0, dtype=float), overlap)

    def best(self, by_passage: Scores) -> Scores:
        """For each owner, the greatest value among its passages."""
        return np.maximum.reduceat(by_passage, self.starts[:-1])

    def _uses(self, found: _Found, kept: NDArray[np.bool_] | None) -> NDArray[np.number]:
        counts = found.counts if kept is None else found.counts * kept[found.rows]
        return np.bincount(found.owners, counts, self.size)

    def _find(self, readings: tuple[tuple[Stems, float], ...]) -> _Found:
        """A word and its synonyms count as one word, as rare as the word itself if the book has it."""
        listed = [(self.postings.rows(stems), weight) for stems, weight in readings]
        every = np.concatenate([rows for rows, _ in listed])
        if not len(every):
            return _Found(self._rarity(0), every, np.empty(0), np.empty(0), every)
        uses = np.bincount(
            every, np.concatenate([np.full(len(rows), weight) for rows, weight in listed]), len(self.passages)
        )
        rows = uses.nonzero()[0]
        rarity = self._rarity(self._holders(every))
        if len(listed) > 1 and len(listed[0][0]):
            rarity = (rarity + self._rarity(self._holders(listed[0][0]))) / 2
        presence = np.minimum(uses[rows], 1.0) * rarity**2
        return _Found(rarity, rows, uses[rows] * self._counts[rows], presence, self.owners[rows])

    def _holders(self, rows: Rows) -> int:
        return int(np.count_nonzero(np.bincount(self.owners[rows])))

    def _rarity(self, holders: int) -> float:
        """BM25's inverse document frequency. A word that nothing holds is as rare as the rarest."""
        holders = max(holders, 1)
        return log1p((max(self.size - holders, 0) + 0.5) / (holders + 0.5))

    def _count_weights(self, lengths: Scores) -> Scores:
        """A word counts for less where its owner has more of that field than most."""
        totals = np.zeros((self.size, len(Field)))
        np.add.at(totals, (self.owners, self.fields), lengths)
        usual = np.maximum(totals.sum(axis=0) / np.maximum(np.count_nonzero(totals, axis=0), 1), 1)
        relative = (totals / usual)[self.owners, self.fields]
        weights = np.array([WEIGHTS[field][0] for field in Field])
        if (self.fields == Field.SUMMARY).any():
            weights[[Field.TEXT, Field.SUMMARY]] *= TWO_TELLINGS
        counts: Scores = weights[self.fields] / (1 - LENGTH_PENALTY + LENGTH_PENALTY * relative)
        return counts

    def _likeness_weights(self, stemmed: Sequence[Stems]) -> Scores:
        """What turns a passage's overlap with a query into a cosine."""
        held: list[set[str]] = [set() for _ in range(self.size)]
        for passage, stems in zip(self.passages, stemmed, strict=True):
            held[passage.owner].update(stems)
        squares = {stem: self._rarity(count) ** 2 for stem, count in Counter(chain(*held)).items()}
        lengths = np.sqrt([sum(map(squares.__getitem__, dict.fromkeys(stems))) or 1.0 for stems in stemmed])
        weights: Scores = np.array([WEIGHTS[field][1] for field in Field])[self.fields] / lengths
        return weights

    def _in_play(self, setup: Setup) -> NDArray[np.bool_]:
        return np.array([setup.allows(passage.condition) for passage in self.passages], dtype=bool)


def _readings(part: Part) -> tuple[tuple[Stems, float], ...]:
    return tuple(part.readings.items())
