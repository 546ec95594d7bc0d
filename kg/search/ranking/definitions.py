"""Glossary terms that answer a question. Some rules stand only in a definition."""

from collections.abc import Sequence

from kg.model import Term
from kg.modules import Setup, all_of
from kg.search.keyword.corpus import Corpus, Match
from kg.search.keyword.passages import Field, Passage
from kg.search.query.parsing import Query
from kg.search.query.synonyms import Synonyms

# A term is shown when it holds this share of the query, and scores this share of the best clause.
LEAST_COVERAGE = 0.7
LEAST_SHARE = 0.9


class Definitions:
    def __init__(self, terms: Sequence[Term], synonyms: Synonyms) -> None:
        self._terms = terms
        passages = [passage for place, term in enumerate(terms) for passage in _passages(place, term)]
        self._corpus = Corpus(passages, len(terms), synonyms)

    def answering(self, query: Query, setup: Setup | None, clauses: Match) -> list[Term]:
        """The best term, if it fits about as well as any clause does."""
        match = self._corpus.match(query, setup)
        best = match.scores.index(max(match.scores))
        fits = match.coverage[best] >= LEAST_COVERAGE and match.scores[best] >= LEAST_SHARE * max(
            clauses.scores
        )
        return [self._terms[best]] if fits else []


def _passages(place: int, term: Term) -> list[Passage]:
    return [
        *(Passage(place, Field.TITLE, name, term.condition) for name in (term.name, *term.aliases)),
        *(Passage(place, Field.QUESTION, question, term.condition) for question in term.questions),
        *(Passage(place, Field.TEXT, b.text, all_of([term.condition, b.condition])) for b in term.blocks),
    ]
