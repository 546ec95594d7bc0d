"""The move that a conversation has come to: what was read, what was answered, and what is still in doubt."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from kg.disputes.dispute import Dispute
from kg.disputes.doubts import doubts
from kg.disputes.reader import Heard, Reader
from kg.disputes.reading.facts import Read, Reading
from kg.errors import BadInput, nearest
from kg.judge.move import Move, facts_of
from kg.rules.facts import NO_USUAL, unindexed
from kg.rules.values import flatten, plain

WORTH_ASKING = 0.04
"""The least chance that a fact was said and not read, for it to be asked."""
AFTER_EACH_SKIP = 1.5
"""Each "nothing unusual" raises that bar by this factor, so that a conversation stays short."""
HEART_OF_THE_MOVE = 0.5
"""A fact that this share of an action's disputes give is never left unchecked."""
LIKELY = 0.2
UNSURE_READING = 0.9


class Draft:
    def __init__(self, reader: Reader, heard: Heard, reading: Reading, dispute: Dispute) -> None:
        self._reader, self._heard, self._reading, self._dispute = reader, heard, reading, dispute
        self.action = action = reading.action
        self._answers = flatten(action.facts, dispute.answers)
        for path in dispute.skip:
            if unindexed(path) not in action.specs:
                raise BadInput(f"There is no fact {path[:80]!r} to skip.{nearest(path, action.specs)}")
        self.skipped = [path for path in dict.fromkeys(dispute.skip) if path not in self._answers]
        self.read = [read for read in reading.read if self._stands(read)]
        """What was read, and is neither overruled by an answer nor withdrawn by a skip."""
        self.explained = 0
        """The words that gave no fact, but that an answer has since accounted for."""
        self.doubted: dict[str, float] = {}
        """The facts to ask about if they matter, each with the chance that the sentence speaks of it."""
        self._chances: dict[str, float] = {}
        self._find_doubts()

    def _stands(self, read: Read) -> bool:
        whole = self._list_of(read.path)
        if read.path in self._answers or self._is_list_answered(whole):
            return False
        if read.is_sure or whole not in self.skipped:
            return True
        return whole != read.path or not self._has_a_fallback(read.path)

    def _is_list_answered(self, path: str) -> bool:
        """An answer about one member of an item adds to the list; any other answer about it replaces it."""
        members = [name for name in self._answers if name.startswith(path + ".")]
        read = {read.path for read in self._reading.read}
        return path in self._answers and (
            not members or not read.isdisjoint(members) or path in self._dispute.answers
        )

    def _has_a_fallback(self, path: str) -> bool:
        return self.action.usual(path) is not NO_USUAL or self.action.specs[unindexed(path)].optional

    def _list_of(self, path: str) -> str:
        """The outermost list that holds the fact, or else the fact itself. A list is asked about whole."""
        parts = unindexed(path).split(".")
        paths = (".".join(parts[:end]) for end in range(1, len(parts)))
        return next((name for name in paths if self.action.specs[name].shape == "groups"), path)

    def _find_doubts(self) -> None:
        reader, heard, reading = self._reader, self._heard, self._reading
        answered = {unindexed(path) for path in self._answers}
        known = {unindexed(read.path) for read in reading.read}
        found = doubts(reader, heard, reading, 0, known)
        if answered:
            for doubt in found:
                self.explained |= doubt.bits if doubt.path in answered else 0
            numbers = [value for value in self._answers.values() if type(value) is not bool]
            for at, token in enumerate(heard.sentence.tokens):
                if token.number is not None and token.number in numbers and not reading.used >> at & 1:
                    numbers.remove(token.number)
                    self.explained |= 1 << at
            found = doubts(reader, heard, reading, self.explained, known | answered)
        self._chances = {doubt.path: doubt.chance for doubt in found}
        bar = WORTH_ASKING * AFTER_EACH_SKIP ** len(self.skipped)
        for doubt in found:
            if doubt.chance >= bar:
                self._doubt(doubt.path, doubt.chance)
        for read in self.read:
            if not read.is_sure:
                self._doubt(read.path, UNSURE_READING)

    def _doubt(self, path: str, chance: float) -> None:
        whole = self._list_of(path)
        if whole not in self._answers and whole not in self.skipped:
            self.doubted[whole] = max(chance, self.doubted.get(whole, 0))

    def distrust(self, paths: Iterable[str]) -> bool:
        """Take readings that cannot all be true as unsure. False if none of these facts was surely read."""
        wholes = {self._list_of(path) for path in paths}
        suspect = [read for read in self.read if self._list_of(read.path) in wholes - self.doubted.keys()]
        for read in suspect:
            self._doubt(read.path, UNSURE_READING)
        self.read = [
            read for read in self.read if read not in suspect or self._list_of(read.path) in self.doubted
        ]
        return bool(suspect)

    def was_read(self, path: str) -> bool:
        return (
            any(self._list_of(read.path) == path and not read.is_sure for read in self.read)
            or self.doubted[path] == UNSURE_READING
        )

    def is_likely(self, path: str) -> bool:
        """Whether the sentence speaks of it so plainly that it is tried, whatever the ruling leans on."""
        return self.doubted[path] >= LIKELY

    def covers(self, path: str, facts: Iterable[str]) -> bool:
        return any(self._list_of(fact) == path for fact in facts)

    def ways_of_saying(self, facts: Iterable[str]) -> list[str]:
        """The parts of any totals among the facts."""
        return [part for fact in facts for part in self._parts(fact)]

    def urgency(self, path: str) -> float:
        return self.doubted.get(path, self._chances.get(unindexed(path), 0))

    def suggestion(self, path: str) -> Any:
        """What was read of a fact that is in doubt."""
        return next((plain(read.value) for read in self.read if read.path == path), None)

    def move(self, unknown: Iterable[str]) -> Move:
        """The move, with these doubted facts given as "don't know"."""
        dispute, unknown = self._dispute, list(unknown)
        facts = {
            read.path: plain(read.value) for read in self.read if self._list_of(read.path) not in unknown
        }
        facts |= dict.fromkeys(unknown) | self._given_answers()
        move = Move(
            dispute.ruleset, self.action.id, dispute.with_, dispute.without, False, facts, dispute.table
        )
        given = facts_of(move, self.action)[0] if dispute.table and self.skipped else facts
        skip = []
        for path in self.skipped:
            parts = self._parts(path)
            if path in given:
                continue
            if (
                parts
                and not self._has_a_fallback(path)
                and not any(name.startswith(parts) for name in self.skipped)
            ):
                facts[path] = None  # Whoever does not know the total may know its parts.
            elif not self.is_essential(path):
                skip.append(path)
        return replace(move, skip=tuple(skip))

    def _given_answers(self) -> dict[str, Any]:
        """As `flatten` gives them, a list of groups is its length, which a move file does not take."""
        answers = {}
        for path, value in self._answers.items():
            if self.action.specs[unindexed(path)].shape != "groups" or value is None:
                answers[path] = plain(value)
            elif not any(name.startswith(f"{path}.{value - 1}.") for name in self._answers):
                answers |= {f"{path}.{value - 1}": {}} if value else {path: []}
        return answers

    def _parts(self, path: str) -> tuple[str, ...]:
        group = path[: path.rfind(".") + 1]
        return tuple(group + part for part in self.action.specs[unindexed(path)].instead_of)

    def is_essential(self, path: str) -> bool:
        share = self._reader.associations.share(self.action.id, unindexed(path))
        return not self._has_a_fallback(path) and share >= HEART_OF_THE_MOVE


def as_json(move: Move) -> Mapping[str, Any]:
    fields = {
        "ruleset": move.ruleset,
        "action": move.action,
        "with": list(move.with_),
        "without": list(move.without),
    }
    extras = {"table": dict(move.table), "skip": list(move.skip)}
    return {**fields, "facts": dict(move.facts), **{key: value for key, value in extras.items() if value}}
