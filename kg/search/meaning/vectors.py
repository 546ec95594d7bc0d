"""A corpus's passages as vectors, and how near in meaning each owner is to a query."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from kg.modules import Setup
from kg.search.keyword.corpus import Corpus, Scores
from kg.search.keyword.passages import CONTEXT, Field
from kg.search.meaning.model import Vector

PARAGRAPHS = (Field.TEXT, Field.SUMMARY, Field.NOTE, Field.DEFINITION)
# Nearness is a mean of three cosines: to the best paragraph, the best short passage, and all of them.
PARAGRAPH_WEIGHT = 0.25
SHORT_WEIGHT = 0.35
WHOLE_WEIGHT = 0.4


class _Embedded(NamedTuple):
    row: int
    """The passage that it comes from."""
    is_paragraph: bool
    text: str


class Vectors:
    def __init__(self, corpus: Corpus, width: int, vector_of: Callable[[str], Vector]) -> None:
        self._corpus = corpus
        texts = [each for owner in range(corpus.size) for each in _texts(corpus, owner)]
        self._rows = np.array([each.row for each in texts])
        self._is_paragraph = np.array([each.is_paragraph for each in texts])
        self._starts = np.searchsorted(self._rows, corpus.starts[:-1])
        self._passages = np.empty((len(texts), width), dtype=np.float32)
        for at, each in enumerate(texts):
            self._passages[at] = vector_of(each.text)
        self._wholes = np.add.reduceat(self._passages, self._starts)
        self._wholes /= np.linalg.norm(self._wholes, axis=1, keepdims=True)

    def nearness(self, query: Vector, setup: Setup | None) -> Scores:
        # The matrix product would wake a pool of threads, which costs more than the sum.
        cosines = np.einsum("ij,j->i", self._passages, query)
        if setup is not None:
            cosines *= np.array(self._corpus.in_play(setup))[self._rows]
        paragraph = np.maximum.reduceat(cosines * self._is_paragraph, self._starts)
        short = np.maximum.reduceat(cosines * ~self._is_paragraph, self._starts)
        whole = np.einsum("ij,j->i", self._wholes, query)
        return list((PARAGRAPH_WEIGHT * paragraph + SHORT_WEIGHT * short + WHOLE_WEIGHT * whole).tolist())


def _texts(corpus: Corpus, owner: int) -> Iterator[_Embedded]:
    """At least one. A paragraph often leaves its subject to its title, or to the clauses above it."""
    start, end = corpus.starts[owner : owner + 2]
    said: dict[Field, list[str]] = defaultdict(list)
    for passage in corpus.passages[start:end]:
        said[passage.field] += [passage.text] if passage.text else []
    title = corpus.passages[start].text
    subject = title or ": ".join(said[Field.TRAIL])
    lead_in = "".join(f"{text} " for text in said[Field.LEAD_IN][-1:] if text.endswith(":") and not title)
    # A summary means what the official text does, with less flavour to lead the model astray.
    skipped = CONTEXT | ({Field.TEXT, Field.NOTE} if said[Field.SUMMARY] else set())
    if not any(texts for field, texts in said.items() if field not in skipped):
        yield _Embedded(start, False, subject)
    for row, (_, field, text, _) in enumerate(corpus.passages[start:end], start):
        if not text or field in skipped:
            continue
        if field in PARAGRAPHS:
            yield _Embedded(row, True, f"{subject}: {lead_in}{text}")
        # A clause with neither title nor questions has only its own words for a short passage.
        if field not in PARAGRAPHS or not (title or said[Field.QUESTION]):
            yield _Embedded(row, False, text)
