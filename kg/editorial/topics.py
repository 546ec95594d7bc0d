"""What each clause is about, for weighing a reference's words against it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import log
from string import ascii_lowercase, ascii_uppercase, digits

from kg.editorial.context import Context, Name
from kg.graph.index import Index
from kg.parse import ids
from kg.parse.wording import BRACKET
from kg.search.words import stems

FADE = 0.85
"""Each word further from a reference counts for this much of the one before."""
TELLING = 8.0
"""The weight from which a sentence's words are too rare to meet by chance."""
SIBLINGS = 2
MOST_SIBLINGS = 200


class Topics:
    def __init__(self, index: Index) -> None:
        self._index, self._clauses = index, index.rulebook.by_id
        self._own = {
            id: frozenset(stems(" ".join((c.title, c.text, *(note.block.text for note in c.notes)))))
            for id, c in self._clauses.items()
        }
        uses = Counter(word for words in self._own.values() for word in words)
        self._rarity = {word: log(len(self._own) / count) for word, count in uses.items()}
        self._chapters = [id for id, clause in self._clauses.items() if clause.parent is None]
        self._titled = defaultdict(list)
        for id, clause in self._clauses.items():
            for name in _names(clause.title):
                self._titled[name].append(id)
        self.ancestors = index.ancestors
        self._words = cache(self._words_within)
        self.near = cache(self._near)
        self.title_words = cache(self._title_words)

    def titled(self, name: Name) -> Sequence[str]:
        return self._titled.get(name, ())

    def related(self, one: str, other: str) -> bool:
        """The same clause, or one inside the other."""
        return one in (other, *self._index.ancestors(other)) or other in self._index.ancestors(one)

    def is_about(self, id: str, name: Name) -> bool:
        """Its title holds all these words."""
        return self.title_words(id).issuperset(name)

    def mentions(self, id: str, name: Name) -> bool:
        return self._words(id).issuperset(name)

    def is_named_in(self, id: str, words: Name) -> bool:
        return any(set(name) <= set(words) for name in _names(self._clauses[id].title))

    def fit(self, context: Context, id: str) -> float:
        """The share of the words that it or its descendants have. Rare and near ones count for more."""
        return self._share(context, self._words(id))

    def own_fit(self, context: Context, id: str) -> float:
        """Without its descendants, or a long chapter would fit any sentence."""
        return self._share(context, self._own[id])

    def _share(self, context: Context, words: frozenset[str]) -> float:
        weights = self._weights(context)
        return sum(weight for word, weight in weights.items() if word in words) / (sum(weights.values()) or 1)

    def is_telling(self, context: Context) -> bool:
        return sum(self._weights(context).values()) >= TELLING

    def closest(self, id: str, others: Sequence[str]) -> str:
        return next((other for other in others if other in self.near(id)), others[0])

    def siblings(self, id: str) -> Sequence[str]:
        """For an ID that names nothing, those that it would have."""
        above = (self._index.find(".".join(parts)) for parts in ids.above(ids.key(id)))
        parent = self._clauses[id].parent if id in self._clauses else next(filter(None, above), None)
        return (self._index.children(parent) if parent else self._chapters)[:MOST_SIBLINGS]

    def _weights(self, context: Context) -> dict[str, float]:
        placed = reversed(list(enumerate(context.words)))
        return {word: self._rarity.get(word, 0) * FADE**at for at, word in placed}

    def _title_words(self, id: str) -> frozenset[str]:
        return frozenset(stems(self._clauses[id].title))

    def _words_within(self, id: str) -> frozenset[str]:
        """Its own and its descendants', with the titles above it."""
        above = (stems(self._clauses[parent].title) for parent in self._index.ancestors(id))
        return self._own[id].union(*above, *map(self._words, self._index.children(id)))

    def _near(self, id: str) -> tuple[str, ...]:
        """What a slip of the pen or a renumbering would have made into this ID, the likeliest first."""
        bare = ids.printed(id)
        *_, last = ids.PART.finditer(bare)
        steps = (step for far in range(1, SIBLINGS + 1) for step in (-far, far))
        moved = (bare[: last.start()] + _stepped(last[0], step) + bare[last.end() :] for step in steps)
        return tuple(
            other
            for other in dict.fromkeys((*moved, *_slips(bare)))
            if other in self._clauses and other != id
        )


def _names(title: str) -> set[Name]:
    """A title may list several things, as in `Landing/Lift-Off` or `“Policy”, “War”`."""
    bare = BRACKET.sub("", title)
    return set(map(stems, (bare, *bare.replace("/", ",").split(",")))) - {()}


def _stepped(part: str, step: int) -> str:
    return str(int(part) + step) if part.isdigit() else part[:-1] + chr(ord(part[-1]) + step)


def _slips(id: str) -> Iterator[str]:
    """One character changed, dropped or added, or two swapped."""
    for at in reversed(range(len(id))):
        alike = next((kind for kind in (digits, ascii_lowercase, ascii_uppercase) if id[at] in kind), "")
        yield from (id[:at] + other + id[at + 1 :] for other in alike)
        yield id[:at] + id[at + 1 :]
        yield id[:at] + id[at + 1 : at + 2] + id[at] + id[at + 2 :]
        yield from (id[:at] + digit + id[at:] for digit in digits)
