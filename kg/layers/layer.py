"""A layer as frozen data, once it has been checked against its ruleset."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kg.errors import TooLarge

MAX_ON_ONE_ACTION = 40
KINDS = {"house": "house rule", "erratum": "erratum", "ruling": "standing ruling"}
"""Each kind, with what a reader calls it."""


class Condition(NamedTuple):
    """It holds when any of its tests does."""

    path: str
    tests: tuple[tuple[str, Any], ...]
    """Each an operator, such as `>=`, and a value."""
    is_single: bool
    """False for a list, or a fact of a list's items, where a move has many values."""


class Moves(NamedTuple):
    """The moves of one action that meet all of some conditions."""

    action: str
    when: tuple[Condition, ...]


class Settlement(NamedTuple):
    """The answer to an open point: a reading, a verdict, or what a chart says."""

    point: str
    reading: bool | None
    verdict: str | None
    facts: tuple[tuple[str, Any], ...]
    only: Moves | None


@dataclass(frozen=True, eq=False)
class HouseRule:
    layer: str
    layer_title: str
    number: int
    """Its place in its file, from 1."""
    clause: str
    kind: str
    text: str
    reason: str = ""
    date: str = ""
    sets: Mapping[str, int] = field(default_factory=dict)
    waives: frozenset[str] = frozenset()
    """The IDs of the rules that it turns off."""
    forbids: tuple[Moves, ...] = ()
    allows: tuple[Moves, ...] = ()
    despite: frozenset[str] = frozenset()
    """The IDs of the bans that `allows` lifts."""
    settles: Settlement | None = None

    @property
    def noun(self) -> str:
        return KINDS[self.kind]

    @property
    def name(self) -> str:
        return f"rule {self.number} of {self.layer}"

    @property
    def label(self) -> str:
        """What stands before its text, so that nobody takes it for the book's."""
        return f"Our {self.noun} ({', '.join(filter(None, [self.layer_title, self.date]))})"

    @property
    def in_full(self) -> str:
        stop = "" if self.text.endswith((".", "!", "?")) else "."
        return f"{self.text}{stop} Why: {self.reason}" if self.reason else self.text

    @property
    def actions(self) -> list[str]:
        """The IDs of those that it forbids or allows."""
        return [moves.action for moves in self.forbids + self.allows]

    @property
    def changes_rulings(self) -> bool:
        return bool(self.sets or self.waives or self.forbids or self.allows or self.settles)


@dataclass(frozen=True)
class Layer:
    """Two layers are equal when their files are."""

    source: str = field(repr=False)
    id: str = field(compare=False)
    title: str = field(compare=False)
    rules: tuple[HouseRule, ...] = field(compare=False)
    warnings: tuple[str, ...] = field(compare=False, default=())


class LayerFile(NamedTuple):
    """A layer that a game ships or the user added. It is checked only when it is needed."""

    id: str
    title: str
    source: str
    shipped: bool


def rules_of(layers: Iterable[Layer], clause: str | None = None) -> Iterator[HouseRule]:
    """In their order, in which a later one wins."""
    return (rule for layer in layers for rule in layer.rules if clause in (None, rule.clause))


def check_conditions(rules: Iterable[HouseRule]) -> None:
    """Each `allow` may lift each `forbid`, so the work on a move grows with the square of their number."""
    uses = Counter(moves.action for rule in rules for moves in (*rule.forbids, *rule.allows))
    for action, count in uses.most_common(1):
        if count > MAX_ON_ONE_ACTION:
            raise TooLarge(
                f"{count} house rules forbid or allow {action}, and the limit is {MAX_ON_ONE_ACTION}."
            )


def described(rule: HouseRule, ruleset: str) -> dict[str, Any]:
    """As the API gives it."""
    return {
        "layer": rule.layer,
        "number": rule.number,
        "ref": f"{ruleset}:{rule.clause}",
        "kind": rule.kind,
        "label": rule.label,
        "text": rule.text,
        "reason": rule.reason,
        "date": rule.date,
    }
