"""The move that a conversation has come to: what was read, what was answered, and what was skipped."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from kg.disputes.dispute import Dispute
from kg.disputes.reading.facts import Read, Reading
from kg.errors import BadInput, nearest
from kg.judge.move import Move, dotted
from kg.rules.facts import NO_USUAL, unindexed
from kg.rules.values import flatten, plain

HEART_OF_THE_MOVE = 10
"""A fact that this many of a hundred disputes give is never left unchecked."""


class Draft:
    def __init__(self, reading: Reading, dispute: Dispute, frequency: Mapping[str, int]) -> None:
        self.reading, self._dispute, self._frequency = reading, dispute, frequency
        self.action = action = reading.action
        self.answers = flatten(action.facts, dispute.answers)
        for path in dispute.skip:
            if unindexed(path) not in action.specs:
                raise BadInput(f"There is no fact {path[:80]!r} to skip.{nearest(path, action.specs)}")
        self.skipped = [path for path in dict.fromkeys(dispute.skip) if path not in self.answers]
        self.read = [read for read in reading.read if self._stands(read)]
        """What was read, and is neither overruled by an answer nor withdrawn by a skip."""
        self.on_the_table = {name for name, _ in dotted(dispute.table)}
        self.by_parts: set[str] = set()
        """Totals that were needed and skipped. Whoever does not know a total may know its parts."""

    def _stands(self, read: Read) -> bool:
        whole = self.whole(read.path)
        if read.path in self.answers or self._is_list_replaced(whole):
            return False
        if whole != read.path:
            return True  # Of a list, "nothing unusual" means that it was read rightly.
        # Without a usual value to fall back on, what was read is the best that there is.
        return whole not in self.skipped or not self.has_a_fallback(whole)

    def _is_list_replaced(self, path: str) -> bool:
        """An answer about a further member of an item adds to the list. Any other replaces it."""
        if path not in self.answers:
            return False
        members = {name for name in self.answers if name.startswith(path + ".")}
        return path in self._dispute.answers or not members.isdisjoint(r.path for r in self.reading.read)

    def has_a_fallback(self, path: str) -> bool:
        spec = self.action.specs[unindexed(path)]
        return self.action.usual(path) is not NO_USUAL or spec.optional

    def whole(self, path: str) -> str:
        """The outermost list that holds the fact, or else the fact itself. A list is asked about whole."""
        if "." not in path:
            return path
        parts = unindexed(path).split(".")
        paths = (".".join(parts[:end]) for end in range(1, len(parts)))
        return next((name for name in paths if self.action.specs[name].shape == "groups"), path)

    @property
    def used(self) -> int:
        """The tokens that are accounted for. Those of a reading that was withdrawn are unread again."""
        standing = withdrawn = 0
        for read in self.reading.read:
            if read in self.read or self.whole(read.path) in self.answers:
                standing |= read.bits
            else:
                withdrawn |= read.bits
        return self.reading.used & ~withdrawn | standing

    def is_open(self, path: str) -> bool:
        """Whether the player has yet to be asked about it."""
        return path not in self.answers and path not in self.skipped

    def parts(self, path: str) -> tuple[str, ...]:
        group = path[: path.rfind(".") + 1]
        return tuple(group + part for part in self.action.specs[unindexed(path)].instead_of)

    def suggestion(self, path: str) -> Any:
        return next((plain(read.value) for read in self.read if read.path == path), None)

    def move(self, unknown: Collection[str]) -> Move:
        """The move, with these doubted facts given as "don't know"."""
        dispute = self._dispute
        facts = {read.path: plain(read.value) for read in self.read if self.whole(read.path) not in unknown}
        # A total that is left out is asked, but one given as "don't know" would have its parts asked.
        nulls = [path for path in unknown if not self.parts(path) or self.has_a_fallback(path)]
        facts |= dict.fromkeys([*nulls, *sorted(self.by_parts)]) | self._given_answers()
        skip = tuple(path for path in self.skipped if path not in facts and self._may_go_unchecked(path))
        move = Move(dispute.ruleset, self.action.id, dispute.with_, dispute.without)
        return replace(move, facts=facts, table=dispute.table, skip=skip)

    def _may_go_unchecked(self, path: str) -> bool:
        """Once the heart of the move has been skipped, leaving more unchecked would rule on nothing."""
        if self.has_a_fallback(path):
            return True
        return not self.has_parts_to_ask(path) and not any(map(self._is_essential, self.skipped))

    def _is_essential(self, path: str) -> bool:
        is_missing = not self.has_a_fallback(path) and all(read.path != path for read in self.read)
        return is_missing and self._frequency.get(unindexed(path), 0) >= HEART_OF_THE_MOVE

    def has_parts_to_ask(self, path: str) -> bool:
        parts = self.parts(path)
        return bool(parts) and not any(name.startswith(parts) for name in self.skipped)

    def _given_answers(self) -> dict[str, Any]:
        """As `flatten` gives them, a list of groups is its length, which a move does not take."""
        answers = {}
        for path, value in self.answers.items():
            if self.action.specs[unindexed(path)].shape != "groups" or value is None:
                answers[path] = plain(value)
            elif not any(name.startswith(f"{path}.{value - 1}.") for name in self.answers):
                answers |= {f"{path}.{value - 1}": {}} if value else {path: []}
        return answers


def as_json(move: Move) -> dict[str, Any]:
    setup = {"with": list(move.with_), "without": list(move.without)}
    extras = {key: value for key, value in (("table", dict(move.table)), ("skip", list(move.skip))) if value}
    return {"ruleset": move.ruleset, "action": move.action, **setup, "facts": dict(move.facts), **extras}
