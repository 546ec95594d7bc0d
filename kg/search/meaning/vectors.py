"""A corpus's passages as vectors, and how near in meaning each owner is to a query."""

from collections.abc import Callable

import numpy as np

from kg.modules import Setup
from kg.search.keyword.corpus import Corpus, Scores
from kg.search.keyword.passages import Field
from kg.search.meaning.model import Vector

PARAGRAPHS = (Field.TEXT, Field.SUMMARY, Field.NOTE, Field.DEFINITION)
# Nearness is a mean of three cosines: to the best paragraph, the best short passage, and all of them.
PARAGRAPH_WEIGHT = 0.25
SHORT_WEIGHT = 0.35
WHOLE_WEIGHT = 0.4


class Vectors:
    def __init__(self, corpus: Corpus, width: int, vector_of: Callable[[str], Vector]) -> None:
        self._corpus = corpus
        # A summary means what the official text does, with less flavour to lead the model astray.
        owners, fields = np.array(corpus.owners), np.array([passage.field for passage in corpus.passages])
        summarised = np.isin(owners, owners[fields == Field.SUMMARY])
        retold = summarised & np.isin(fields, (Field.TEXT, Field.NOTE))
        self._rows = np.flatnonzero(~np.isin(fields, (Field.TRAIL, Field.LEAD_IN)) & ~retold)
        self._is_paragraph = np.isin(fields, PARAGRAPHS)
        self._starts = np.array(corpus.starts[:-1])
        self._passages = np.empty((len(self._rows), width), dtype=np.float32)
        self._wholes = np.zeros((corpus.size, width), dtype=np.float32)
        for at, row in enumerate(self._rows.tolist()):
            self._passages[at] = vector_of(self._text(row))
            self._wholes[corpus.owners[row]] += self._passages[at]
        self._wholes /= np.linalg.norm(self._wholes, axis=1, keepdims=True)

    def _text(self, row: int) -> str:
        """A paragraph often leaves its subject to the title."""
        passage = self._corpus.passages[row]
        if passage.field not in PARAGRAPHS:
            return passage.text
        return f"{self._corpus.passages[self._corpus.starts[passage.owner]].text}: {passage.text}"

    def nearness(self, query: Vector, setup: Setup | None) -> Scores:
        cosines = np.zeros(len(self._corpus.passages))
        # The matrix product would wake a pool of threads, which costs more than the sum.
        cosines[self._rows] = np.einsum("ij,j->i", self._passages, query)
        if setup is not None:
            cosines *= self._corpus.in_play(setup)
        paragraph = np.maximum.reduceat(cosines * self._is_paragraph, self._starts)
        short = np.maximum.reduceat(cosines * ~self._is_paragraph, self._starts)
        whole = np.einsum("ij,j->i", self._wholes, query)
        return list((PARAGRAPH_WEIGHT * paragraph + SHORT_WEIGHT * short + WHOLE_WEIGHT * whole).tolist())
