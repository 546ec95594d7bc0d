"""Where a text uses the glossary's terms: for the site's links, an export's glossary and its index."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from kg.model import Clause, Term

WORD = re.compile(r"[^\W_]+")
PLURAL = re.compile(r"(?<=\w{3})(?:(?<=[sxh])es|(?<!s)s)$")
BRACKETED = re.compile(r"\([^()]*\)")
LONGEST_NAME = 6
REMEMBERED_TEXTS = 4096
# The signs that a word is a verb: "may turn", "turns it", "Round the total up", "round down".
BEFORE_A_VERB = re.compile(r"\b(?:may|must|can|cannot|not|never|then|you|they|he|she|it|who) $", re.I)
AFTER_A_VERB = re.compile(r" (?:the|an?|it|them|its|their|your|his|her|up|down|off|over|into)\b")
BEFORE_A_NOUN = re.compile(
    r"(?:\b(?:the|an?|each|every|per|one|two|three|four|this|that|its|your|their|next|last)|\d|'s) $", re.I
)
# The definition of something that a player does, as "Decommission" or "Boost" is.
OF_A_DEED = re.compile(r"(?:To|\w+ing) |[^.]{0,40}\b(?:operation|action|maneuver|manoeuvre)\b", re.I)
IDIOM = re.compile(r"\b(?:in turn|in order|by hand|at hand|other hand)$", re.I)

Words = tuple[str, ...]


class Use(NamedTuple):
    start: int
    end: int
    name: str


class Glossary:
    def __init__(self, terms: tuple[Term, ...]) -> None:
        self._by_first_word: dict[str, list[tuple[Words, str]]] = defaultdict(list)
        self._deeds = {term.name for term in terms if OF_A_DEED.match(term.text)}
        for term in terms:
            spellings = (spelling for name in (term.name, *term.aliases) for spelling in _spellings(name))
            for phrase in dict.fromkeys(map(words, spellings)):
                if 0 < len(phrase) <= LONGEST_NAME:
                    self._by_first_word[phrase[0]].append((phrase, term.name))
        for phrases in self._by_first_word.values():
            phrases.sort(key=lambda pair: (-len(pair[0]), words(pair[1]) != pair[0]))
        self.names_in = lru_cache(REMEMBERED_TEXTS)(self._names_in)

    def find(self, text: str) -> Iterator[Use]:
        """In order, and the longest first where several start at one word."""
        found = list(WORD.finditer(text))
        said = tuple(_singular(word[0].casefold()) for word in found)
        for at, word in enumerate(said):
            for phrase, name in self._by_first_word.get(word, ()):
                if said[at : at + len(phrase)] == phrase:
                    use = Use(found[at].start(), found[at + len(phrase) - 1].end(), name)
                    if len(phrase) > 1 or not self._has_another_sense(text, use):
                        yield use

    def _names_in(self, text: str) -> tuple[str, ...]:
        return tuple(use.name for use in self.find(text))

    def _has_another_sense(self, text: str, use: Use) -> bool:
        near = max(0, use.start - 12)
        if IDIOM.search(text, near, use.end):
            return True
        if use.name in self._deeds or BEFORE_A_NOUN.search(text, near, use.start):
            return False
        return bool(BEFORE_A_VERB.search(text, near, use.start) or AFTER_A_VERB.match(text, use.end))


glossary_of = lru_cache(maxsize=8)(Glossary)


def uses(terms: Iterable[Term], clauses: Iterable[Clause]) -> dict[str, Counter[str]]:
    """For the name of each term that is used, how often each clause uses it."""
    glossary = glossary_of(tuple(terms))
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for clause in clauses:
        text = "\n".join((clause.title, clause.text, *(note.block.text for note in clause.notes)))
        for name in glossary.names_in(text):
            found[name][clause.id] += 1
    return dict(found)


def words(text: str) -> Words:
    """In lower case and the singular, so that `Factories` meets `factory`."""
    return tuple(map(_singular, WORD.findall(text.casefold())))


@lru_cache(maxsize=16_384)
def _singular(word: str) -> str:
    return word[:-3] + "y" if word.endswith("ies") else PLURAL.sub("", word)


def _spellings(name: str) -> Iterator[str]:
    """`Cube, Large` is written `large cube`, and `Burn/Pivot` as either word."""
    bare = BRACKETED.sub("", name)
    head, _, qualifier = bare.partition(", ")
    yield from (bare, f"{qualifier} {head}", *bare.split("/"))
