"""Scoring a query against passages: BM25F over each owner's, and the likeness of its single best one."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from math import hypot, log1p, sqrt
from typing import NamedTuple

from kg.modules import Setup
from kg.search.keyword.passages import Field, Passage
from kg.search.keyword.postings import Postings, Stems
from kg.search.query.cues import denial, denied, question_kinds
from kg.search.query.parsing import Part, Query, read_query
from kg.search.query.spelling import Speller
from kg.search.query.synonyms import Synonyms
from kg.search.words import STOP_WORDS, stem, words

Scores = list[float]

# For each field: what one use of a word counts for, and what the likeness of a whole passage counts for.
WEIGHTS = {
    Field.TITLE: (1.5, 0.8),
    Field.TEXT: (1.0, 1.0),
    Field.SUMMARY: (1.0, 1.0),
    Field.NOTE: (0.3, 0.6),
    Field.QUESTION: (1.4, 1.3),
    Field.TERM: (1.0, 0.9),
    Field.DEFINITION: (0.2, 0.5),
    Field.TRAIL: (0.8, 0.0),
    Field.LEAD_IN: (0.5, 0.0),
    Field.CITING: (0.6, 0.0),
    Field.PARENT: (0.2, 0.0),
}
# An official text and its summary share the weight of one. Players talk more like the summary.
TWO_TELLINGS = {Field.TEXT: 0.15, Field.SUMMARY: 0.9}
SATURATION = 1.0
LENGTH_PENALTY = 0.5
PAIR_WEIGHT = 0.25
LIKENESS_WEIGHT = 0.18
REMEMBERED_PARTS = 2048
REMEMBERED_SETUPS = 32


class Match(NamedTuple):
    scores: Scores
    """For each owner, as a share of what the query could score, so that books can be compared."""
    coverage: Scores
    """For each owner, the share of the query's weight that it has any word for."""
    words: list[int]
    """For each owner, how many of the query's words it has."""
    weights: list[float]
    """For each part of the query, how much it counts in this book."""


class _Found(NamedTuple):
    """Where one part of a query occurs."""

    rarity: float
    owners: Mapping[int, float]
    """How strongly each owner has it, below 1."""
    rows: Mapping[int, float]
    """For each passage, 1 where it has the word itself, and less for a synonym."""


class Corpus:
    """Immutable once built, so threads share it."""

    def __init__(self, passages: Sequence[Passage], owners: int, synonyms: Synonyms) -> None:
        self.passages = sorted(passages, key=lambda passage: passage.owner)
        self.size, self._synonyms = owners, synonyms
        self.owners = [passage.owner for passage in self.passages]
        self.starts = [bisect_left(self.owners, owner) for owner in range(owners + 1)]
        """Each owner's passages run from its start to the next. Every owner has at least a title."""
        worded = [words(passage.text) for passage in self.passages]
        stemmed = [tuple([stem(word) for word in said if word not in STOP_WORDS]) for said in worded]
        self.speller = Speller(Counter(chain(synonyms.words, *worded)))
        self.postings = Postings([said + _cues(p) for said, p in zip(stemmed, self.passages, strict=True)])
        self._counts = self._count_weights(stemmed)
        self._likeness = self._likeness_weights(stemmed)
        self._found = lru_cache(REMEMBERED_PARTS)(self._find)
        self.in_play = lru_cache(REMEMBERED_SETUPS)(self._in_play)

    def read(self, text: str, is_word: Callable[[str], bool] | None = None) -> Query:
        return read_query(text, self.speller, self._synonyms, is_word or self.speller.knows)

    def match(self, query: Query, setup: Setup | None) -> Match:
        scores, coverage, held = [0.0] * self.size, [0.0] * self.size, [0] * self.size
        overlap: dict[int, float] = defaultdict(float)
        singles = [self._found(_readings(part), setup) for part in query.parts]
        weights = [found.rarity * part.weight for found, part in zip(singles, query.parts, strict=True)]
        whole = sum(weights)
        for found, weight in zip(singles, weights, strict=True):
            share = weight / whole
            for owner, strength in found.owners.items():
                scores[owner] += share * strength
                coverage[owner] += share
                held[owner] += 1
            for row, presence in found.rows.items():
                overlap[row] += presence * weight * found.rarity
        for part in query.cues:
            found = self._found(_readings(part), setup)
            _add(scores, found.owners, part.weight * found.rarity / whole)
            for row, presence in found.rows.items():
                overlap[row] += presence * part.weight * found.rarity**2
        emphasis = {part.stem: part.weight for part in query.parts}
        for pair in query.pairs:
            found = self._found(((pair, 1.0),), setup)
            weight = PAIR_WEIGHT * min(emphasis[each] for each in pair)
            _add(scores, found.owners, weight * found.rarity / whole)
        length = hypot(*weights)
        for owner, likeness in self._best_likeness(overlap).items():
            scores[owner] += LIKENESS_WEIGHT * likeness / length
        return Match(scores, coverage, held, weights)

    def _best_likeness(self, overlap: Mapping[int, float]) -> dict[int, float]:
        best: dict[int, float] = defaultdict(float)
        for row, shared in overlap.items():
            if (likeness := shared * self._likeness[row]) > best[self.owners[row]]:
                best[self.owners[row]] = likeness
        return best

    def _find(self, readings: tuple[tuple[Stems, float], ...], setup: Setup | None) -> _Found:
        """A word and its synonyms count as one word, as rare as the word itself if the book has it."""
        listed = [(self.postings.rows(stems), weight) for stems, weight in readings]
        uses: dict[int, float] = defaultdict(float)
        for rows, weight in listed:
            for row in rows:
                uses[row] += weight
        rarity = self._rarity(uses)
        if len(listed) > 1 and listed[0][0]:
            rarity = (rarity + self._rarity(listed[0][0])) / 2
        if setup is not None:
            kept = self.in_play(setup)
            uses = {row: count for row, count in uses.items() if kept[row]}
        counts: dict[int, float] = defaultdict(float)
        for row, count in uses.items():
            counts[self.owners[row]] += count * self._counts[row]
        strengths = {owner: count / (count + SATURATION) for owner, count in counts.items()}
        return _Found(rarity, strengths, {row: min(count, 1.0) for row, count in uses.items()})

    def _rarity(self, rows: Iterable[int]) -> float:
        """BM25's inverse document frequency. A word that nothing holds is as rare as the rarest."""
        holders = len(set(map(self.owners.__getitem__, rows))) or 1
        return log1p((max(self.size - holders, 0) + 0.5) / (holders + 0.5))

    def _count_weights(self, stemmed: Sequence[Stems]) -> Scores:
        """For each passage. A word counts for less where its owner has more of that field than most."""
        lengths: dict[Field, Counter[int]] = {field: Counter() for field in Field}
        for passage, stems in zip(self.passages, stemmed, strict=True):
            if stems:
                lengths[passage.field][passage.owner] += len(stems)
        usual = {field: max(each.total() / (len(each) or 1), 1) for field, each in lengths.items()}
        counts = []
        for owner, field, _, _ in self.passages:
            share = TWO_TELLINGS.get(field, 1) if owner in lengths[Field.SUMMARY] else 1
            relative = lengths[field][owner] / usual[field]
            counts.append(WEIGHTS[field][0] * share / (1 - LENGTH_PENALTY + LENGTH_PENALTY * relative))
        return counts

    def _likeness_weights(self, stemmed: Sequence[Stems]) -> Scores:
        """What turns a passage's overlap with a query into a cosine."""
        squares = {stem: self._rarity(rows) ** 2 for stem, rows in self.postings.by_stem.items()}
        return [
            WEIGHTS[passage.field][1] / sqrt(sum(map(squares.__getitem__, dict.fromkeys(stems))) or 1.0)
            for passage, stems in zip(self.passages, stemmed, strict=True)
        ]

    def _in_play(self, setup: Setup) -> list[bool]:
        return [setup.allows(passage.condition) for passage in self.passages]


def _cues(passage: Passage) -> Stems:
    kinds = question_kinds(passage.text) if passage.field in (Field.TITLE, Field.QUESTION) else ()
    return (*map(denial, denied(passage.text)), *kinds)


def _add(scores: Scores, strengths: Mapping[int, float], weight: float) -> None:
    for owner, strength in strengths.items():
        scores[owner] += weight * strength


def _readings(part: Part) -> tuple[tuple[Stems, float], ...]:
    return tuple(part.readings.items())
