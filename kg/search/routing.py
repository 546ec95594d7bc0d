"""From a move in plain words to the actions that it may be."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from kg.judge import Judge
from kg.rules.actions import Action
from kg.rules.facts import every_fact
from kg.search.keyword.corpus import Corpus, Scores
from kg.search.keyword.passages import Field, Passage
from kg.search.meaning.loading import Subject
from kg.search.query.parsing import Query
from kg.search.ranking.blending import blended
from kg.search.ranking.book import Book, Reading
from kg.search.sentence import FactReader, Sentence
from kg.search.words import STOP_WORDS, stems, words

Json = dict[str, Any]

ASKS_WHAT = r"what(?:['’]?s| is| are)|what .* mean|what happens|how do(?:es)? .* work|why|who|define|explain"
# "What is my thrust?" and "what is 5 mass to boost?" ask about a move, and "what is a burn?" does not.
NO_MOVE = re.compile(rf"(?!.*(?:\b(?:my|our|I|we)\b|\d))\W*(?:{ASKS_WHAT})\b", re.IGNORECASE)
# Who moves, and by how much, says nothing of which move it is.
PLAYER_OR_NUMBER = re.compile(
    r"\b(?:Red|Orange|Yellow|Green|Blue|Purple|White|Black|Gr[ae]y)\b|(?<!\S)\d+(?![.\w]\w)"
)
# "Claims 14 VP" and "declares that" report an outcome, and are no move of claiming or declaring.
REPORTS = r"(?:claim|declare|say|insist|argue)s?"
REPORTED = re.compile(rf"^the player\b|\b{REPORTS} (?=that\b|\d|(?:him|her|my)self\b)", re.IGNORECASE)

# What an action's best, second and third clause count for, beside its own words.
CLAUSE_WEIGHTS = (0.5, 0.25, 0.25)
CITED_WEIGHT = 0.85
# For saying the action's name, and for opening with a word of it.
NAME_WEIGHT = 0.15
VERB_WEIGHT = 0.1

LEAST_BY_KEYWORD = 0.45
LEAST_WITH_MODEL = 1.05
NEAR_THE_BEST = 0.75
MOST_OFFERED = 3
# With this share of words that the game lacks, only an action that is named outright is offered.
STRANGE_SHARE = 0.3


def gist(text: str) -> str:
    return PLAYER_OR_NUMBER.sub("", REPORTED.sub("", text))


class Router(Subject):
    """An action is scored on its own words, and on the book's score for the clauses that it rests on."""

    def __init__(self, judge: Judge, book: Book) -> None:
        actions = list(judge.by_id.values())
        passages = [each for place, action in enumerate(actions) for each in _passages(place, action)]
        super().__init__(f"{book.name}'s actions", Corpus(passages, len(actions), book.synonyms))
        self.book, self._headings = book, judge.actions()
        self._names = [stems(action.id) or (action.id,) for action in actions]
        self._verbs = [{said[0] for said in map(_opening, (a.title, *a.phrases)) if said} for a in actions]
        self._readers = [FactReader(action.facts) for action in actions]
        self._bearing = _bearing(judge, book)

    def route(
        self, text: str, query: Query, reading: Reading, nearness: Sequence[Scores] | None
    ) -> list[Json]:
        """`query` and `reading` are the text's gist, as the actions and the book understand it."""
        near_actions, near_clauses = nearness or (None, None)
        clauses, named = blended(reading.match, near_clauses), self._named(query)
        own = blended(self.corpus.match(query, None), near_actions)
        scores = [
            score + _by_clauses(bearing, clauses) + NAME_WEIGHT * name + VERB_WEIGHT * opens
            for score, bearing, name, opens in zip(own, self._bearing, named, self._opens(query), strict=True)
        ]
        least = max(LEAST_WITH_MODEL if nearness else LEAST_BY_KEYWORD, NEAR_THE_BEST * max(scores))
        is_strange = self._is_strange(query)
        fits = [
            score >= least and (name == 1 or not is_strange)
            for score, name in zip(scores, named, strict=True)
        ]
        is_move = not (NO_MOVE.match(text) or query.phrases or self.book.ids.whole(text))
        sentence = Sentence(text)
        return [
            self._headings[place]
            | {
                "facts": self._readers[place].read(sentence, reading.setup),
                "fits": is_move and rank < MOST_OFFERED and fits[place],
            }
            for rank, place in enumerate(sorted(range(len(scores)), key=lambda place: -scores[place]))
        ]

    def _named(self, query: Query) -> Scores:
        """For each action, the share of its name that the query says, less where by a synonym."""
        said: dict[str, float] = {}
        for reading, weight in (each for part in query.parts for each in part.readings.items()):
            said |= {stem: max(weight, said.get(stem, 0)) for stem in reading}
        return [sum(said.get(stem, 0) for stem in name) / len(name) for name in self._names]

    def _opens(self, query: Query) -> Scores:
        """For each action, how far the query opens with its name, or with a verb that few others use."""
        if not query.parts:
            return [0.0] * len(self._names)
        first = query.parts[0]
        by_name = [max(first.readings.get((stem,), 0) for stem in name) for name in self._names]
        by_verb = [first.stem in verbs for verbs in self._verbs]
        share = max(sum(by_verb), 1) ** -0.5
        return [name + verb * share for name, verb in zip(by_name, by_verb, strict=True)]

    def _is_strange(self, query: Query) -> bool:
        said = [word for word in words(query.text) if word not in STOP_WORDS]
        known = sum(self.corpus.speller.knows(word) or self.book.corpus.speller.knows(word) for word in said)
        return len(said) - known >= STRANGE_SHARE * len(said)


def _opening(phrase: str) -> tuple[str, ...]:
    """The stem of a phrase's first word, which is its verb unless it is a small word, as in a question."""
    return stems(phrase.partition(" ")[0])


def _passages(place: int, action: Action[Any]) -> Iterator[Passage]:
    yield Passage(place, Field.TITLE, action.title)
    yield from (Passage(place, Field.QUESTION, phrase) for phrase in action.phrases)
    yield from (Passage(place, Field.NOTE, title) for title in action.examples)
    yield from (Passage(place, Field.TRAIL, spec.label) for _, spec in every_fact(action.facts))


def _bearing(judge: Judge, book: Book) -> list[dict[int, float]]:
    """How much each clause speaks for each action. One that many actions cite says little of any."""
    cited = [{cite.id for rule in judge.reach[id] for cite in rule.cites} for id in judge.by_id]
    citers = Counter(id for ids in cited for id in ids)
    bearing = []
    for action, ids in zip(judge.by_id.values(), cited, strict=True):
        weights = {id: CITED_WEIGHT / citers[id] ** 0.25 for id in ids} | {action.cite.id: 1.0}
        bearing.append({book.places[id]: weight for id, weight in weights.items() if id in book.places})
    return bearing


def _by_clauses(bearing: dict[int, float], scores: Scores) -> float:
    best = sorted((weight * scores[place] for place, weight in bearing.items()), reverse=True)
    return sum(weight * max(score, 0) for weight, score in zip(CLAUSE_WEIGHTS, best, strict=False))
