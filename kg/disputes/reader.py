"""One game's reader: its vocabulary and associations, applied to a sentence."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_
from typing import Any

from kg.disputes.reading.facts import Reading, read_facts
from kg.disputes.reading.sentence import Sentence, places
from kg.disputes.words.associations import Associations, Learned, read_learned
from kg.disputes.words.vocabulary import Lookup, Vocabulary, words_files
from kg.judge import Judge
from kg.rules.actions import Action
from kg.search.query.english import is_english
from kg.search.query.spelling import Speller
from kg.search.words import STOP_WORDS, stem

REMEMBERED_WORDS = 4096
NAMES_THE_MOVE = 0.05
WHAT = r"what(?:['’]?s| is| are)|what .* mean|what happens|how do(?:es)? .* work|define|explain"
# "What is my thrust?" and "what is 5 mass to boost?" ask about a move, and "what is a burn?" does not.
ASKS_WHAT = re.compile(rf"(?!.*(?:\b(?:my|our|I|we)\b|\d))\W*(?:{WHAT})\b", re.IGNORECASE)
QUOTED = re.compile(r'["“][^"”]*["”]')
PRONOUNS = frozenset({"i", "my", "they", "their"})


@dataclass(frozen=True)
class Heard:
    """What is known of a sentence before any action is chosen. Each `int` is a set of its tokens."""

    sentence: Sentence
    idle: list[int]
    wording: int
    """Its words, less the commonest small ones."""
    content: int
    """Its numbers, and those of its words that may matter."""
    actions: list[tuple[str, int]]
    with_: list[tuple[str, int]]
    without: list[tuple[str, int]]
    elsewhere: int
    """Words such as "next turn", which put what stands beside them in doubt."""
    is_no_move: bool
    is_beyond_the_book: bool
    """It is about handling the pieces or about manners, so no move is even offered."""


class Reader:
    def __init__(
        self,
        judge: Judge,
        learned: Learned | None = None,
        frequency: Mapping[str, Mapping[str, int]] | None = None,
    ) -> None:
        """learned, frequency: in place of the game's own, to measure on disputes that they do not hold."""
        self.judge = judge
        self.vocabulary = vocabulary = Vocabulary(words_files(judge.package))
        self.frequency = judge.rules.frequency if frequency is None else frequency
        learned = read_learned(judge.package or "") if learned is None else learned
        self.associations = Associations(judge, vocabulary, learned, self.frequency)
        table = vocabulary.sections["table"]
        self._players = frozenset(table.pop("players", ()))
        self._chatter = frozenset(
            word for text in table.pop("chatter") for word in vocabulary.pattern(text).root.words()
        )
        self._lookups = {name: vocabulary.lookup(name) for name in ("table", "actions", "with", "without")}
        self._speller = Speller(self.associations.spellings + Counter(vocabulary.typed_words()))
        self._mend = lru_cache(REMEMBERED_WORDS)(self._mended)

    def hear(self, text: str) -> Heard:
        sentence = Sentence(text, self._mend, self._players)
        found = {name: _found(sentence, lookup) for name, lookup in self._lookups.items()}
        idle = [bits for name, bits in found["table"] if name == "idle"]
        idle += [bits for _, bits in found["with"] + found["without"]]
        wording = content = 0
        for at, token in enumerate(sentence.tokens):
            if (
                token.is_break
                or token.word in STOP_WORDS
                or token.stem in STOP_WORDS
                or not token.word[-1].isalnum()
            ):
                continue
            wording |= (token.number is None) << at
            is_chatter = token.stem in self._chatter or not PRONOUNS.isdisjoint(token.forms)
            content |= (not is_chatter) << at
        for bits in idle:
            content &= ~bits
        elsewhere = reduce(or_, (bits for name, bits in found["table"] if name == "elsewhere"), 0)
        is_beyond = any(name == "no_move" for name, _ in found["table"])
        is_no_move = is_beyond or self._is_a_lookup(text)
        return Heard(
            sentence,
            idle,
            wording,
            content,
            found["actions"],
            found["with"],
            found["without"],
            elsewhere,
            is_no_move,
            is_beyond,
        )

    def _is_a_lookup(self, text: str) -> bool:
        """Whether the text asks for a clause, a quotation or what a thing is, and puts no move forward."""
        text = text.strip()
        return bool(ASKS_WHAT.match(text) or QUOTED.fullmatch(text) or self.judge.index.find(text))

    def read(self, heard: Heard, action: Action[Any]) -> Reading:
        return read_facts(heard.sentence, action, self.vocabulary.of(action), heard.idle)

    def naming(self, heard: Heard, action: Action[Any]) -> int:
        """The words that are more the action's own than any fact's, such as "land" and "site"."""
        bits = 0
        for id, named in heard.actions:
            bits |= named & heard.wording if id == action.id else 0
        for at in places(heard.wording):
            sources = self.associations.sources(heard.sentence.tokens[at].stem)
            own = sources.get(f"action:{action.id}", 0)
            bits |= (own >= NAMES_THE_MOVE) << at
        return bits

    def _mended(self, word: str) -> tuple[str, ...]:
        if self._speller.knows(word) or self.associations.knows(stem(word)) or is_english(word):
            return (word,)
        return self._speller.mend(word) or (word,)


def _found(sentence: Sentence, lookup: Lookup[str]) -> list[tuple[str, int]]:
    return [
        (name, match.used)
        for pattern, name in lookup.near(sentence.forms)
        for match in sentence.matches(pattern)
    ]
