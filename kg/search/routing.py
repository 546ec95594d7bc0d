"""From a move in plain words to the actions that it may be."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from kg.judge import Judge
from kg.judge.facts import every_fact
from kg.judge.rules import Action
from kg.search.book import Book, Reading
from kg.search.corpus import Corpus, Scores
from kg.search.meaning import Subject
from kg.search.passages import Field, Passage
from kg.search.query import Query
from kg.search.ranking import blended
from kg.search.sentence import FactReader, Sentence

Json = dict[str, Any]

ASKS_WHAT = r"what(?:['’]?s| is| are)|what .* mean|how do(?:es)? .* work|why|who|define|explain"
NO_MOVE = re.compile(rf"\W*(?:{ASKS_WHAT})\b", re.IGNORECASE)

BOOK_WEIGHT = 0.7
CITED_WEIGHT = 0.85
LEAST_FIT = 0.3


class Router(Subject):
    """An action is scored on its own words, and on the book's score for the clauses that it rests on."""

    def __init__(self, judge: Judge, book: Book) -> None:
        actions = list(judge.by_id.values())
        passages = [each for place, action in enumerate(actions) for each in _passages(place, action, book)]
        super().__init__(f"{book.name}'s actions", Corpus(passages, len(actions), book.synonyms))
        self.book, self._headings = book, judge.actions()
        self._readers = [FactReader(action.facts) for action in actions]
        self._bearing = _bearing(judge, book)

    def route(
        self, text: str, query: Query, reading: Reading, nearness: Sequence[Scores] | None
    ) -> list[Json]:
        near_actions, near_clauses = nearness or (None, None)
        own = blended(self.corpus.match(query, None), near_actions)
        scores = own + BOOK_WEIGHT * (self._bearing * blended(reading.match, near_clauses)).max(axis=1)
        is_move = not (NO_MOVE.match(text) or query.phrases or self.book.ids.whole(text))
        sentence = Sentence(text)
        return [
            self._headings[place]
            | {
                "facts": self._readers[place].read(sentence, reading.setup),
                "fits": is_move and bool(scores[place] >= LEAST_FIT),
            }
            for place in np.argsort(-scores, kind="stable")
        ]


def _passages(place: int, action: Action[Any], book: Book) -> Iterator[Passage]:
    yield Passage(place, Field.TITLE, action.title)
    yield from (Passage(place, Field.QUESTION, phrase) for phrase in action.phrases)
    yield from (Passage(place, Field.NOTE, title) for title in action.examples)
    yield from (Passage(place, Field.TRAIL, spec.label) for _, spec in every_fact(action.facts))


def _bearing(judge: Judge, book: Book) -> Scores:
    """How much each clause speaks for each action. One that many actions cite says little of any."""
    cited = [{cite.id for rule in judge.reach[id] for cite in rule.cites} for id in judge.by_id]
    citers = Counter(id for ids in cited for id in ids)
    bearing = np.zeros((len(cited), len(book.places)))
    for row, action, ids in zip(bearing, judge.by_id.values(), cited, strict=True):
        for id in ids & book.places.keys():
            row[book.places[id]] = CITED_WEIGHT / citers[id] ** 0.25
        if action.cite.id in book.places:
            row[book.places[action.cite.id]] = 1
    return bearing
