"""From a move in plain words to the actions that it may be."""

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
from kg.search.sentence import read_facts

Json = dict[str, Any]

LEAST_FIT = 0.3


class Router(Subject):
    def __init__(self, judge: Judge, book: Book) -> None:
        self.book, self._headings = book, judge.actions()
        self._actions = list(judge.by_id.values())
        passages = [each for place, action in enumerate(self._actions) for each in _passages(place, action)]
        super().__init__(f"{book.name}'s actions", Corpus(passages, len(self._actions), book.synonyms))

    def is_word(self, word: str) -> bool:
        return self.corpus.speller.knows(word) or self.book.corpus.speller.knows(word)

    def route(
        self, text: str, query: Query, reading: Reading, nearness: Sequence[Scores] | None
    ) -> list[Json]:
        scores = self.corpus.match(query, None).scores
        return [
            self._headings[place]
            | {"facts": read_facts(text, self._actions[place]), "fits": bool(scores[place] >= LEAST_FIT)}
            for place in np.argsort(-scores, kind="stable")
        ]


def _passages(place: int, action: Action[Any]) -> Iterator[Passage]:
    yield Passage(place, Field.TITLE, action.title)
    yield from (Passage(place, Field.QUESTION, phrase) for phrase in action.phrases)
    yield from (Passage(place, Field.NOTE, spec.label) for _, spec in every_fact(action.facts))
