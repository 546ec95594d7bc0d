"""Reading what a player typed into the parts that are looked up."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from kg.errors import TooLarge
from kg.search.keyword.postings import Stems
from kg.search.query.cues import denial, denied, question_kinds
from kg.search.query.emphasis import emphasis
from kg.search.query.spelling import Speller
from kg.search.query.synonyms import Synonyms
from kg.search.words import STOP_WORDS, WORD, fold, stem, words

LONGEST_QUERY = 1000
# A quote that is never closed matches nothing here, so its words are searched one by one.
QUOTED = re.compile(r'["“”„«]([^"“”„«»]+)["“”»]')

# Alone, these say nothing of the synonym that they are part of, such as "break out".
PARTICLES = frozenset({"off", "out", "over", "up"})

MENDED_WEIGHT = 0.9
# A saying of several words is less often meant in another sense than one word is.
SYNONYM_WEIGHT = 0.55
SAYING_WEIGHT = 0.9
# "Without a factory" looks for the denial, and less than usual for "factory".
DENIAL_WEIGHT = 0.7
DENIED_WEIGHT = 0.6
# For asking the same kind of thing as a title or a summary's question.
KIND_WEIGHT = 1.0


class Part(NamedTuple):
    """One word of a query, with all that may stand for it in the book."""

    stem: str
    readings: Mapping[Stems, float]
    """Each with how much it counts; the word itself counts 1."""
    weight: float
    """How much it counts beside the query's other words."""


@dataclass(frozen=True)
class Query:
    text: str
    """With its typos mended."""
    parts: tuple[Part, ...]
    cues: tuple[Part, ...]
    """What it denies and what kind of thing it asks, which match where a passage does the same."""
    pairs: tuple[Stems, ...]
    """Words that stand side by side, which count for more where the book has them so too."""
    phrases: tuple[Stems, ...]
    """The words of each quotation."""
    mended: Mapping[str, str]

    @property
    def stems(self) -> Stems:
        return tuple(part.stem for part in self.parts)

    @property
    def is_only_quotation(self) -> bool:
        return set(self.stems) <= {stem(word) for phrase in self.phrases for word in phrase}

    @cached_property
    def wanted(self) -> frozenset[str]:
        """The stems to highlight."""
        meant = {stem for part in self.parts for reading in part.readings for stem in reading}
        return frozenset(meant - PARTICLES).union(self.stems)


def checked(text: str) -> str:
    if len(text) > LONGEST_QUERY:
        raise TooLarge(f"The query has {len(text)} characters, and the limit is {LONGEST_QUERY}.")
    return " ".join(text.encode(errors="replace").decode().split())


def read_query(text: str, speller: Speller, synonyms: Synonyms, is_word: Callable[[str], bool]) -> Query:
    """`is_word` says that a word is rightly spelled, perhaps because another book has it."""
    phrases = tuple(filter(None, (tuple(words(quoted)) for quoted in QUOTED.findall(text))))
    said = words(text)
    exact = {word for phrase in phrases for word in phrase}
    strange = (word for word in said if word not in exact and not is_word(word))
    mended = {word: " ".join(meant) for word in strange if (meant := speller.mend(word))}
    if mended:
        text = WORD.sub(lambda word: mended.get(fold(word[0]), word[0]), text)
        said = words(text)
    guessed = {word for meant in mended.values() for word in meant.split()}
    readings, weights, negated = _readings(said, speller, synonyms, guessed), emphasis(text), denied(text)
    parts = tuple(
        Part(each, meant, weights.get(each, 1) * (DENIED_WEIGHT if each in negated else 1))
        for each, meant in readings.items()
    )
    kinds = [Part(kind, {(kind,): 1.0}, KIND_WEIGHT) for kind in dict.fromkeys(question_kinds(text))]
    cues = (*(_denial(part) for part in parts if part.stem in negated), *kinds)
    pairs = tuple(dict.fromkeys(pairwise(stem(word) for word in said if word not in STOP_WORDS)))
    return Query(text, parts, cues, pairs, phrases, mended)


def _denial(part: Part) -> Part:
    readings: dict[Stems, float] = {}
    for stems, weight in part.readings.items():
        readings.setdefault((denial(stems[0]),), weight)
    return Part(denial(part.stem), readings, DENIAL_WEIGHT)


def _readings(
    said: Sequence[str], speller: Speller, synonyms: Synonyms, guessed: set[str]
) -> dict[str, dict[Stems, float]]:
    stemmed = [stem(word) for word in said]
    found: dict[str, dict[Stems, float]] = {
        stem(word): {(stem(word),): MENDED_WEIGHT if word in guessed else 1.0}
        for word in said
        if word not in STOP_WORDS
    }
    others = [
        (span, meant, SAYING_WEIGHT if span[1:] else SYNONYM_WEIGHT)
        for span, meant in synonyms.within(stemmed)
    ]
    for at, pair in enumerate(pairwise(said)):
        # "ray gun" and "fly by" are one word in the book.
        if not STOP_WORDS.issuperset(pair) and pair[0].isalpha() and speller.knows(joined := "".join(pair)):
            others.append((range(at, at + 2), (stem(joined),), 1.0))
    for at, word in enumerate(said):
        if halves := speller.halves(word):
            others.append((range(at, at + 1), tuple(map(stem, halves)), 1.0))
    for span, meant, weight in others:
        for at in span:
            if said[at] not in STOP_WORDS:
                found[stemmed[at]].setdefault(meant, weight)
    return found
