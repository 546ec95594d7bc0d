"""Which clauses use which glossary terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from kg.model import Clause, Term

WORD = re.compile(r"[^\W_]+")
PLURAL = re.compile(r"(?<=\w{3})(?:(?<=[sxh])es|(?<!s)s)$")
BRACKETED = re.compile(r"\([^()]*\)")
LONGEST_NAME = 6

Words = tuple[str, ...]


def uses(terms: Iterable[Term], clauses: Iterable[Clause]) -> dict[str, Counter[str]]:
    """For the name of each term that is used, how often each clause uses it."""
    phrases = _phrases(tuple((term.name, *term.aliases) for term in terms))
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for clause in clauses:
        for name in phrases.find(
            "\n".join((clause.title, clause.text, *(n.block.text for n in clause.notes)))
        ):
            found[name][clause.id] += 1
    return dict(found)


def words(text: str) -> Words:
    """In lower case and the singular, so that `Factories` meets `factory`."""
    return tuple(map(_singular, WORD.findall(text.casefold())))


@lru_cache(maxsize=16_384)
def _singular(word: str) -> str:
    return word[:-3] + "y" if word.endswith("ies") else PLURAL.sub("", word)


class _Phrases:
    """A glossary's names. It remembers each text, as most are the same from one setup to the next."""

    def __init__(self, glossary: tuple[tuple[str, ...], ...]) -> None:
        self._by_first_word: dict[str, set[tuple[Words, str]]] = defaultdict(set)
        for names in glossary:
            for phrase in (words(spelling) for name in names for spelling in _spellings(name)):
                if 0 < len(phrase) <= LONGEST_NAME:
                    self._by_first_word[phrase[0]].add((phrase, names[0]))
        self._seen: dict[str, tuple[str, ...]] = {}

    def find(self, text: str) -> tuple[str, ...]:
        if text not in self._seen:
            said = words(text)
            self._seen[text] = tuple(
                name
                for at, word in enumerate(said)
                for phrase, name in self._by_first_word.get(word, ())
                if said[at : at + len(phrase)] == phrase
            )
        return self._seen[text]


_phrases = lru_cache(maxsize=4)(_Phrases)


def _spellings(name: str) -> Iterator[str]:
    """`Cube, Large` is written `large cube`, and `Burn/Pivot` as either word."""
    bare = BRACKETED.sub("", name)
    head, _, qualifier = bare.partition(", ")
    yield from (bare, f"{qualifier} {head}", *bare.split("/"))
