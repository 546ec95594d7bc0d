"""One box over a library's books: IDs first, then glossary terms, then the clauses that fit best."""

import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol

from kg.errors import BadInput
from kg.graph.index import Index
from kg.model import Term
from kg.modules import Setup
from kg.search.keyword.corpus import Scores
from kg.search.meaning.loading import Asked, Meaning, Subject
from kg.search.query.english import is_english
from kg.search.query.parsing import checked
from kg.search.query.synonyms import Synonyms
from kg.search.ranking.blending import MOST_HITS, TAIL, Fit
from kg.search.ranking.book import Book, Reading
from kg.search.results.hits import entry, heading, hit
from kg.search.results.notices import explain, id_note

Json = dict[str, Any]
Scope = tuple[Index, Setup | None]
Chosen = tuple[Reading, int, str]
"""A clause by its book and place, and whether its ID, a term or its words matched."""


class Books(Protocol):
    """What a searcher needs of a library."""

    def indexes(self) -> Sequence[Index]: ...
    def synonyms(self, name: str) -> str: ...


class Searcher:
    """Threads may share one. Each book is indexed when it is first searched."""

    def __init__(self, books: Books, cache: Path) -> None:
        self._source = books
        self._lock = threading.RLock()
        self._books: dict[str, Book] = {}
        self._meaning = Meaning(cache, self._subjects)

    def search(self, text: str, scopes: Sequence[Scope], limit: int) -> Json:
        """The hits in these books, best first."""
        text = checked(text)
        if not 1 <= limit <= MOST_HITS:
            raise BadInput(f"The limit must be from 1 to {MOST_HITS}.")
        books = [(self._book(index), setup) for index, setup in scopes if index.rulebook.clauses]

        lacking = self._meaning.lacking([book for book, _ in books])
        is_word = _dictionary([book for book, _ in books])
        readings = [Reading(book, setup, text, is_word) for book, setup in books]
        if all(r.query.phrases and not (r.quoting or r.query.is_only_quotation) for r in readings):
            for reading in readings:
                reading.unquote()
        whole = [(reading, id) for reading in readings if (id := reading.book.ids.whole(text))]
        named = whole or [(reading, id) for reading in readings for id in reading.book.ids.within(text)]
        by_id = list(_pinned([(r, each) for r, id in named for each in (id, *r.book.index.twins(id))], "id"))
        is_lookup = any(reading.book.ids.is_number(id) for reading, id in whole)
        terms: list[tuple[Reading, Term]]
        if is_lookup:
            fit, terms, others = Fit.GOOD, [], list(_beneath(whole))
        else:
            fit, terms, others = _by_words(readings, None if lacking else self._nearness(readings), limit)
        chosen = _once([*by_id, *others])[:limit]
        hits = [hit(*each, whole=not rank) for rank, each in enumerate(chosen)]
        notice = explain(readings, named, fit, self._source.indexes)
        return {
            "hits": hits,
            "terms": [entry(reading, term) for reading, term in terms],
            "searched_for": next(
                (r.query.text for r, _, _ in chosen[:1] if r.query.mended and not whole), None
            ),
            "notice": notice.text,
            "elsewhere": [heading(*each) for each in notice.elsewhere],
            "needs": list(notice.needs),
            "lookup": hits[0]["ref"] if is_lookup and len(whole) == len(by_id) == 1 else None,
            "id_note": id_note(readings, named),
            **_status(lacking),
        }

    def status(self) -> Json:
        return _status(self._meaning.lacking())

    def build(self, progress: Callable[[str], object]) -> Json:
        """Fetch the model and make its vectors now."""
        embedded = self._meaning.build(progress)
        return {**self.status(), "rulesets": list(self._books), "embedded": embedded}

    def start(self) -> None:
        """The same in the background, and again for each book that is added later."""
        self._meaning.start()

    def warm_up(self) -> None:
        """Index every book by keyword now."""
        for subject in list(self._subjects()):
            if isinstance(subject, Book):
                subject.warm_up()

    def _nearness(self, readings: Sequence[Reading]) -> list[Scores] | None:
        if any(reading.query.phrases or not reading.query.parts for reading in readings):
            return None
        return self._meaning.nearness([Asked(r.book, r.query.text, r.setup) for r in readings])

    def _book(self, index: Index) -> Book:
        book = self._books.get(index.id)
        if book is None or book.index.rulebook is not index.rulebook:
            with self._lock:
                book = self._books.get(index.id)
                if book is None or book.index.rulebook is not index.rulebook:
                    synonyms = Synonyms(self._source.synonyms(index.id), f"{index.id}'s synonyms.toml")
                    book = self._books[index.id] = Book(index, synonyms)
        return book

    def _subjects(self) -> Iterator[Subject]:
        indexes = [index for index in self._source.indexes() if index.rulebook.clauses]
        for removed in set(self._books) - {index.id for index in indexes}:
            self._books.pop(removed, None)
        yield from map(self._book, indexes)


def _dictionary(subjects: Sequence[Subject]) -> Callable[[str], bool]:
    """Whether a word is rightly spelled: any of the books has it, or English does."""
    return lambda word: any(subject.corpus.speller.knows(word) for subject in subjects) or is_english(word)


def _pinned(found: Sequence[tuple[Reading, str]], matched: str) -> Iterator[Chosen]:
    for reading, id in found:
        place = reading.book.places.get(id)
        quoted = matched == "id" or not reading.query.phrases or place in reading.quoting
        if place is not None and quoted and reading.book.index.in_play(id, reading.setup):
            yield reading, place, matched


def _beneath(named: Sequence[tuple[Reading, str]]) -> Iterator[Chosen]:
    """After a clause that is asked for by ID come its children, and then what cites it."""
    for related in (Index.children, Index.referenced_by):
        yield from _pinned([(r, other) for r, id in named for other in related(r.book.index, id)], "related")


def _by_words(
    readings: Sequence[Reading], nearness: Sequence[Scores] | None, limit: int
) -> tuple[Fit, list[tuple[Reading, Term]], list[Chosen]]:
    """A term that is asked for by name puts its clauses first. One that only answers stands beside them."""
    asked = [(reading, term) for reading in readings for term in reading.terms()]
    defining = _pinned([(reading, id) for reading, term in asked for id in term.defined_in], "term")
    fit, ranked = _ranked(readings, nearness, limit)
    leading = [reading for reading, _, _ in ranked[:1]] or readings
    terms = asked or [(reading, term) for reading in leading for term in reading.answering_terms()]
    return Fit.GOOD if terms else fit if ranked else Fit.NONE, terms, [*defining, *ranked]


def _ranked(
    readings: Sequence[Reading], nearness: Sequence[Scores] | None, limit: int
) -> tuple[Fit, list[Chosen]]:
    best, scored = Fit.NONE, []
    for at, reading in enumerate(readings):
        near = nearness[at] if nearness else None
        if fit := reading.fit(near):
            best = max(best, fit)
            ranked = reading.ranked(near)[:limit]
            scored += [(score, reading, place) for score, place in ranked]
    scored.sort(key=lambda each: -each[0])
    return best, [
        (reading, place, "words") for score, reading, place in scored if score > TAIL * scored[0][0]
    ]


def _once(chosen: Sequence[Chosen]) -> list[Chosen]:
    first: dict[tuple[Reading, int], Chosen] = {}
    for each in chosen:
        first.setdefault(each[:2], each)
    return list(first.values())


def _status(lacking: str | None) -> Json:
    return {"search": "keyword" if lacking else "hybrid", "detail": lacking}
