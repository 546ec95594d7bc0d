"""Which clause of an old version became which of the new. Each is weighed against a bounded few."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")
PUNCTUATION = "\"'()[].,;:!?-"

ALIKE_IN_PLACE = 0.3
"""The share of their words that two clauses at the same place need in common, to be one clause reworded."""
ALIKE_ELSEWHERE = 0.6
PLACE_BONUS = 0.15
COMMON = 12
"""A pair of words that is in more clauses than this points to none of them."""
CANDIDATES = 5


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    words: tuple[str, ...]
    parent: str | None = None
    notes: tuple[str, ...] = ()

    @cached_property
    def plain(self) -> str:
        return plain(" ".join(self.words))

    @cached_property
    def bare(self) -> list[str]:
        return [word.strip(PUNCTUATION) for word in self.plain.casefold().split()]

    @cached_property
    def bag(self) -> Counter[str]:
        return Counter(self.bare)


def plain(text: str) -> str:
    """Two files of one book often differ in their quotes and dashes, which is no change of wording."""
    return text.translate(TYPOGRAPHY)


def match(before: list[Entry], after: list[Entry]) -> dict[str, str]:
    """From old IDs to new ones, the surest kinds of match first."""
    pairing = _Pairing(before, after)
    pairing.equal(lambda entry: (entry.id, entry.plain) if entry.words else None)
    pairing.equal_under_parents()
    pairing.equal(lambda entry: entry.plain or None)
    pairing.similar()
    pairing.equal(lambda entry: None if entry.words else entry.id)
    return pairing.became


class _Pairing:
    def __init__(self, before: list[Entry], after: list[Entry]) -> None:
        self.old = {entry.id: entry for entry in before}
        self.new = {entry.id: entry for entry in after}
        self.became: dict[str, str] = {}

    def join(self, old: str, new: str) -> None:
        self.became[old] = new
        del self.old[old], self.new[new]

    def equal(self, key: Callable[[Entry], Hashable]) -> None:
        """Pair those with the same key, in reading order. None is no key."""
        waiting = _grouped(self.new.values(), key)
        waiting.pop(None, None)
        for entry in list(self.old.values()):
            if same := waiting.get(key(entry)):
                self.join(entry.id, same.popleft())

    def equal_under_parents(self) -> None:
        """A sentence that many sections repeat stays with its own section, wherever that went."""
        waiting = _grouped(self.new.values(), lambda entry: (entry.parent, entry.plain))
        for entry in list(self.old.values()):
            if entry.words and (same := waiting.get((self._new_parent(entry), entry.plain))):
                self.join(entry.id, same.popleft())

    def similar(self) -> None:
        holders = defaultdict(list)
        for entry in self.new.values():
            for pair in _word_pairs(entry):
                holders[pair].append(entry.id)
        scored = [row for entry in self.old.values() for row in self._scores(entry, holders)]
        for _, old, new in sorted(scored, key=lambda row: -row[0]):
            if old in self.old and new in self.new:
                self.join(old, new)

    def _scores(
        self, old: Entry, holders: dict[tuple[str, str], list[str]]
    ) -> Iterator[tuple[float, str, str]]:
        shared = (holders.get(pair, []) for pair in _word_pairs(old))
        votes = Counter(id for ids in shared if len(ids) <= COMMON for id in ids)
        place = self._place(old)
        for id in dict.fromkeys([place, old.id, *(id for id, _ in votes.most_common(CANDIDATES))]):
            if new := self.new.get(id):
                likeness = _likeness(old, new)
                if likeness >= (ALIKE_IN_PLACE if id == place else ALIKE_ELSEWHERE):
                    yield likeness + PLACE_BONUS * (id == place), old.id, id

    def _new_parent(self, entry: Entry) -> str | None:
        return self.became.get(entry.parent, entry.parent) if entry.parent else None

    def _place(self, entry: Entry) -> str:
        """The ID that it would have if it had only followed its parent."""
        if entry.parent and entry.id.startswith(entry.parent):
            return f"{self._new_parent(entry)}{entry.id[len(entry.parent) :]}"
        return entry.id


def _grouped(entries: Iterable[Entry], key: Callable[[Entry], Hashable]) -> dict[Hashable, deque[str]]:
    groups: dict[Hashable, deque[str]] = defaultdict(deque)
    for entry in entries:
        groups[key(entry)].append(entry.id)
    return groups


def _word_pairs(entry: Entry) -> Iterable[tuple[str, str]]:
    return dict.fromkeys(zip(entry.bare, entry.bare[1:], strict=False))


def _likeness(old: Entry, new: Entry) -> float:
    """The share of their words that they have in common. A kept title counts for half of the rest."""
    common = 2 * (old.bag & new.bag).total() / max(1, len(old.bare) + len(new.bare))
    return (1 + common) / 2 if old.title and old.title.casefold() == new.title.casefold() else common
