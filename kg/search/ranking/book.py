"""Searching one book."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from operator import mul

from kg.graph.index import Index
from kg.model import Term
from kg.modules import Setup
from kg.search.keyword.corpus import REMEMBERED_SETUPS, Corpus, Match, Scores
from kg.search.keyword.passages import SHOWN, Field, book_passages
from kg.search.meaning.loading import Subject
from kg.search.query.glossary import Glossary
from kg.search.query.ids import Ids
from kg.search.query.parsing import Query
from kg.search.query.synonyms import Synonyms
from kg.search.ranking.blending import Fit, blended, fit
from kg.search.ranking.graph import Graph
from kg.search.results.snippets import phrase_in, stemmed
from kg.search.words import STOP_WORDS, stem


class Book(Subject):
    def __init__(self, index: Index, synonyms: Synonyms) -> None:
        clauses = index.rulebook.clauses
        super().__init__(index.id, Corpus(book_passages(index), len(clauses), synonyms))
        self.index, self.synonyms = index, synonyms
        self.places = {clause.id: place for place, clause in enumerate(clauses)}
        self.ids, self.glossary = Ids(index), Glossary(index.rulebook.terms)
        self.graph = Graph(index, self.places)
        self.in_play = lru_cache(REMEMBERED_SETUPS)(self._in_play)

    def warm_up(self) -> None:
        """Do now what the first snippet of each paragraph would."""
        for passage in self.corpus.passages:
            if passage.field in (Field.TEXT, Field.SUMMARY):
                stemmed(passage.text)

    def _in_play(self, setup: Setup) -> list[bool]:
        return [self.index.in_play(id, setup) for id in self.places]


class Reading:
    """One query as one book understands it, under a setup."""

    def __init__(self, book: Book, setup: Setup | None, text: str, is_word: Callable[[str], bool]) -> None:
        self.book, self.setup = book, setup
        self.query: Query = book.corpus.read(text, is_word)
        self.match: Match = book.corpus.match(self.query, setup)

    def allows(self, condition: str | None) -> bool:
        return self.setup is None or self.setup.allows(condition)

    def terms(self) -> list[Term]:
        return [term for term in self.book.glossary.asked(self.query) if self.allows(term.condition)]

    def fit(self, nearness: Scores | None) -> Fit:
        if self.query.phrases:
            return Fit.GOOD if self.quoting else Fit.NONE
        return fit(self.match, nearness)

    def scores(self, nearness: Scores | None) -> Scores:
        """For each clause; 0 where it is out of play or lacks a quotation."""
        if self.query.phrases:
            # A clause with the very words fits, however little else speaks for it.
            scores = [(1 + score) * (at in self.quoting) for at, score in enumerate(self.match.scores)]
        else:
            scores = self.book.graph.supported(blended(self.match, nearness))
        return scores if self.setup is None else list(map(mul, scores, self.book.in_play(self.setup)))

    @cached_property
    def quoting(self) -> dict[int, list[int]]:
        """The clauses that have every quotation, each with its passages that have the first."""
        first, *others = map(self._holding, self.query.phrases)
        return {place: rows for place, rows in first.items() if all(place in other for other in others)}

    def _holding(self, phrase: tuple[str, ...]) -> dict[int, list[int]]:
        corpus = self.book.corpus
        stems = tuple(stem(word) for word in phrase if word not in STOP_WORDS)
        rows = dict.fromkeys(corpus.postings.rows(stems)) if stems else range(len(corpus.passages))
        found: dict[int, list[int]] = {}
        for row in rows:
            owner, field, text, condition = corpus.passages[row]
            if field in SHOWN and self.allows(condition) and phrase_in(text, phrase):
                found.setdefault(owner, []).append(row)
        return found
