"""How likely each word is in a dispute about each action or fact.

The game's own wording gives a first guess: names, labels, patterns and the sentences of its rules.
`words/learned.json` sharpens it with counts from example disputes.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from functools import lru_cache
from importlib.resources import files
from types import FunctionType
from typing import Any

from kg.disputes.words.vocabulary import Vocabulary
from kg.judge import Judge
from kg.rules.actions import Action
from kg.rules.facts import Fact
from kg.rules.rules import Rule
from kg.search.words import STOP_WORDS, stem, words

Learned = Mapping[str, tuple[float, Mapping[str, float]]]
"""For each source: in how many disputes it was present, and how often it accounted for each stem."""

ANYWHERE = "*"
"""The source of words that any dispute may have. An action's source is `action:ID`; a fact's is its path."""
GUESS_WORTH = 4
"""How many example disputes the first guess counts for."""
RAREST = 0.0004
USUAL_SHARE = 0.03
"""The share of disputes that speak of a fact which no example speaks of."""
NAME, TITLE, PATTERN, LABEL, PHRASE, CHOICE, HELP, RULE = 0.3, 0.2, 0.1, 0.08, 0.1, 0.08, 0.02, 0.02
REMEMBERED_WORDS = 4096


def read_learned(package: str) -> Learned:
    file = files(package) / "words" / "learned.json"
    return json.loads(file.read_text("utf-8")) if file.is_file() else {}


class Associations:
    def __init__(
        self,
        judge: Judge,
        vocabulary: Vocabulary,
        learned: Learned,
        frequency: Mapping[str, Mapping[str, int]],
    ) -> None:
        self.learned, self._frequency = learned, frequency
        self.spellings: Counter[str] = Counter()
        self.guess: dict[str, dict[str, float]] = defaultdict(dict)
        """By stem, then by source."""
        self._having: dict[str, list[str]] = defaultdict(list)
        self._guess_from(judge, vocabulary)
        self._counted: dict[str, dict[str, float]] = defaultdict(dict)
        for source, (_, counts) in learned.items():
            for word, count in counts.items():
                self._counted[word][source] = count
        self.sources = lru_cache(REMEMBERED_WORDS)(self._sources)
        self.by_action = lru_cache(REMEMBERED_WORDS)(self._by_action)

    def knows(self, word: str) -> bool:
        return word in self.guess or word in self._counted

    def share(self, action: str, path: str) -> float:
        """The share of an action's disputes that speak of a fact."""
        return USUAL_SHARE + self._frequency.get(action, {}).get(path, 0) / 100

    def _sources(self, word: str) -> dict[str, float]:
        """For each source, the chance that it brings this stem into a dispute."""
        guess, counted = self.guess.get(word, {}), self._counted.get(word, {})
        chances = {
            source: (counted.get(source, 0) + GUESS_WORTH * guess.get(source, 0))
            / (self.learned.get(source, (0,))[0] + GUESS_WORTH)
            for source in (*guess, *counted)
        }
        return chances | {ANYWHERE: chances.get(ANYWHERE, 0) + RAREST}

    def _by_action(self, word: str) -> dict[str, float]:
        """For each action, the chance of this stem in its disputes, beyond that of any dispute."""
        chances: dict[str, float] = defaultdict(float)
        for source, chance in self.sources(word).items():
            if source.startswith("action:"):
                chances[source.removeprefix("action:")] += chance
            for action in self._having.get(source, ()):
                chances[action] += chance * self.share(action, source)
        return dict(chances)

    def _guess_from(self, judge: Judge, vocabulary: Vocabulary) -> None:
        seen: set[tuple[str, Fact]] = set()
        by_name: dict[str, set[str]] = defaultdict(set)
        for action in judge.by_id.values():
            for path, spec in action.specs.items():
                self._having[path].append(action.id)
                by_name[spec.name].add(path)
                if (path, spec) not in seen:
                    seen.add((path, spec))
                    self._add(path, _fact_wording(spec))
            self._add(f"action:{action.id}", _action_wording(judge, action))
            patterns = vocabulary.sections["actions"].get(action.id, ())
            self._add_stems(
                f"action:{action.id}",
                (w for text in patterns for w in vocabulary.pattern(text).root.words()),
                PATTERN,
            )
        for entry in vocabulary.entries:
            for path in entry.paths:
                self._add(path, [(vocabulary.wording(entry), PATTERN / 2)])
        users = Counter(rule for rules in judge.reach.values() for rule in rules if isinstance(rule, Rule))
        for rule in users:
            for name in rule.fn.__code__.co_names if isinstance(rule.fn, FunctionType) else ():
                for path in by_name.get(name, ()):
                    self._add(path, [(rule.says, RULE / 2)])
        for id, rules in judge.reach.items():
            own = (rule for rule in rules if isinstance(rule, Rule) and users[rule] <= 3)
            self._add(f"action:{id}", ((rule.says, RULE / users[rule]) for rule in own))

    def _add(self, source: str, wording: Iterable[tuple[str, float]]) -> None:
        for text, chance in wording:
            said = _content(text)
            self.spellings.update(said)
            self._add_stems(source, map(stem, said), chance)

    def _add_stems(self, source: str, stems: Iterable[str], chance: float) -> None:
        for word in stems:
            known = self.guess[stem(word[1:]) if word[0] == "=" else word]
            known[source] = max(known.get(source, 0), chance)


@lru_cache(REMEMBERED_WORDS)
def _content(text: str) -> tuple[str, ...]:
    return tuple(word for word in words(text) if word not in STOP_WORDS and word.isalpha())


def _fact_wording(spec: Fact) -> Iterator[tuple[str, float]]:
    yield spec.name.replace("stated_", "").replace("_", " "), NAME / max(spec.name.count("_"), 1)
    yield from ((spec.label, LABEL), (spec.help, HELP), (" ".join(spec.words), PATTERN))
    if issubclass(spec.kind, Enum):
        yield " ".join(str(choice) for choice in spec.kind), CHOICE / (10 if spec.is_name else 1)


def _action_wording(judge: Judge, action: Action[Any]) -> Iterator[tuple[str, float]]:
    yield from ((action.id, NAME), (action.title, TITLE))
    yield from ((text, PHRASE) for text in action.phrases)
    yield from ((text, HELP) for text in action.examples)
    if judge.index.find(action.cite.id):
        clause = judge.index.clause(action.cite.id)
        yield " ".join([clause.title, *clause.questions]), HELP
