"""Mending a word that the book does not have."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache

from symspellpy.editdistance import DamerauOsa

from kg.search.words import STOP_WORDS, stem

SHORTEST_MENDED = 4
# A shorter word is two slips away from too many real ones.
SHORTEST_WITH_TWO_SLIPS = 8
SHORTEST_HALF = 3
LONGEST_MENDED = 40
REMEMBERED_MENDS = 1024


class Speller:
    def __init__(self, uses: Mapping[str, int]) -> None:
        """`uses` counts each word of the book."""
        self._uses = uses
        self._stems = frozenset(map(stem, uses))
        self.mend = lru_cache(REMEMBERED_MENDS)(self._mend)

    def knows(self, word: str) -> bool:
        return word in STOP_WORDS or stem(word) in self._stems

    def _mend(self, word: str) -> tuple[str, ...]:
        """The likeliest reading: a slip of the keys, two words run together, or the start of a word."""
        if not (SHORTEST_MENDED <= len(word) <= LONGEST_MENDED and word.isalpha()):
            return ()
        return self._near(word, 1) or self.halves(word) or self._completed(word) or self._far(word)

    def _near(self, word: str, slips: int) -> tuple[str, ...]:
        # People seldom get the first letter wrong, and in a short word doing so makes another word.
        among = self._by_initial.get(word[0], []) if slips > 1 or len(word) < 7 else self._mendable
        letters = set(word)
        # Length and letters rule out nearly every word, at a fraction of the cost of measuring it.
        close = (w for w in among if abs(len(w) - len(word)) <= slips and len(letters ^ set(w)) <= 2 * slips)
        distance = DamerauOsa().distance
        found = [near for near in close if distance(word, near, slips) >= 0]
        # Change or drop a letter of a short word, and it is most often another real word.
        is_short = len(word) == SHORTEST_MENDED
        return self._likeliest([near for near in found if not is_short or letters <= set(near)], word)

    def _far(self, word: str) -> tuple[str, ...]:
        return self._near(word, 2) if len(word) >= SHORTEST_WITH_TWO_SLIPS else ()

    def halves(self, word: str) -> tuple[str, ...]:
        """The book's two words that this one may be, as "teammate" is "team-mate"."""
        halves = ((word[:cut], word[cut:]) for cut in range(SHORTEST_HALF, len(word) - SHORTEST_HALF + 1))
        known = (
            pair for pair in halves if all(half in self._uses and half not in STOP_WORDS for half in pair)
        )
        return next(known, ())

    def _completed(self, word: str) -> tuple[str, ...]:
        return self._likeliest([w for w in self._by_initial.get(word[0], []) if w.startswith(word)], word)

    def _likeliest(self, candidates: list[str], word: str) -> tuple[str, ...]:
        """A swapped, doubled or undoubled letter is the commonest slip; after that, the commonest word."""
        if not candidates:
            return ()
        return (max(candidates, key=lambda near: (set(near) == set(word), self._uses[near], near)),)

    @cached_property
    def _mendable(self) -> list[str]:
        return [word for word in self._uses if word.isalpha()]

    @cached_property
    def _by_initial(self) -> Mapping[str, list[str]]:
        groups = defaultdict(list)
        for word in self._mendable:
            groups[word[0]].append(word)
        return dict(groups)
