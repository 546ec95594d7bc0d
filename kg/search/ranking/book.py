"""Searching one book."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import mul

from kg.graph.index import Index
from kg.model import Term
from kg.modules import TOKEN, Setup
from kg.search.keyword.corpus import REMEMBERED_SETUPS, Corpus, Match, Scores
from kg.search.keyword.passages import SHOWN, Field, book_passages
from kg.search.meaning.loading import Subject
from kg.search.query.absent import absent_books
from kg.search.query.glossary import Glossary
from kg.search.query.ids import Ids
from kg.search.query.parsing import Query
from kg.search.query.synonyms import Synonyms
from kg.search.ranking.blending import Fit, blended, fit, leaders
from kg.search.ranking.definitions import Definitions
from kg.search.ranking.graph import Graph
from kg.search.results.snippets import phrase_in, stemmed
from kg.search.words import STOP_WORDS, stem, stems


class Book(Subject):
    def __init__(self, index: Index, synonyms: Synonyms) -> None:
        clauses = index.rulebook.clauses
        super().__init__(index.id, Corpus(book_passages(index), len(clauses), synonyms))
        self.index, self.synonyms = index, synonyms
        self.places = {clause.id: place for place, clause in enumerate(clauses)}
        self.ids, self.glossary = Ids(index), Glossary(index.rulebook.terms)
        self.graph = Graph(index, self.places)
        self.title = index.manifest.short or index.rulebook.title
        self.absent = absent_books(index.manifest)
        self.id_note = str(index.manifest.tables.get("search", {}).get("id_note", ""))
        self.in_play = lru_cache(REMEMBERED_SETUPS)(self._in_play)

    def worded(self, condition: str | None) -> str:
        """A module condition, with the modules' titles."""
        titles = {module.id: module.title for module in self.index.rulebook.modules} | {"not": "without"}
        return TOKEN.sub(lambda token: titles.get(token[0], token[0]), condition or "")

    @cached_property
    def definitions(self) -> Definitions | None:
        terms = self.index.rulebook.terms
        return Definitions(terms, self.synonyms) if terms else None

    def warm_up(self) -> None:
        """Do now what the first search, and the first snippet of each paragraph, would."""
        _ = self.definitions
        for passage in self.corpus.passages:
            if passage.field in (Field.TEXT, Field.SUMMARY):
                stemmed(passage.text)

    def _in_play(self, setup: Setup) -> list[bool]:
        return [self.index.in_play(id, setup) for id in self.places]


class Reading:
    """One query as one book understands it, under a setup."""

    def __init__(self, book: Book, setup: Setup | None, text: str, is_word: Callable[[str], bool]) -> None:
        self.book, self.setup, self.typed = book, setup, text
        self.is_unquoted = False
        self.query: Query = book.corpus.read(text, is_word)
        self.match: Match = book.corpus.match(self.query, setup)

    def allows(self, condition: str | None) -> bool:
        return self.setup is None or self.setup.allows(condition)

    def unquote(self) -> None:
        """Take its quotations as plain words, as when a player reports what someone said."""
        self.query, self.is_unquoted = replace(self.query, phrases=()), True

    def share_of(self, saying: str) -> float:
        """How much of the query's weight these words carry."""
        weights = dict(zip(self.query.stems, self.match.weights, strict=True))
        return sum(weights.get(each, 0) for each in stems(saying)) / (sum(weights.values()) or 1)

    def terms(self) -> list[Term]:
        return [term for term in self.book.glossary.asked(self.query) if self.allows(term.condition)]

    def answering_terms(self) -> list[Term]:
        if self.query.phrases or not (self.query.parts and self.book.definitions):
            return []
        return self.book.definitions.answering(self.query, self.setup, self.match)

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
        return self.in_play(scores)

    def ranked(self, nearness: Scores | None) -> list[tuple[float, int]]:
        """The scores and places of the clauses that are worth showing, in the order to show them."""
        return self.book.graph.generals_first(leaders(self.scores(nearness)), self.match.coverage)

    def in_play(self, scores: Scores) -> Scores:
        return scores if self.setup is None else list(map(mul, scores, self.book.in_play(self.setup)))

    @cached_property
    def quoting(self) -> set[int]:
        """The clauses in play that have every quotation."""
        found = set.intersection(*map(self._holding, self.query.phrases))
        return {place for place in found if self.setup is None or self.book.in_play(self.setup)[place]}

    def _holding(self, phrase: tuple[str, ...]) -> set[int]:
        corpus = self.book.corpus
        telling = tuple(stem(word) for word in phrase if word not in STOP_WORDS)
        rows = corpus.postings.rows(telling) if telling else range(len(corpus.passages))
        return {
            owner
            for owner, field, text, condition in (corpus.passages[row] for row in set(rows))
            if field in SHOWN and self.allows(condition) and phrase_in(text, phrase)
        }
