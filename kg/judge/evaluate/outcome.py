"""What one rule came to on one subject, with all that it read on the way."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from kg.judge.evaluate.diagram import Node
from kg.rules.rules import Rule


class Outcome:
    """One rule on one subject: its value before (`raw`) and after (`net`) its exceptions."""

    __slots__ = (
        *("base", "chosen", "exceptions", "forks", "guesses", "last", "net", "own", "raw", "reads"),
        *("replaced", "rule", "runs", "subject", "terms", "unknown", "used", "width"),
    )
    base: Node
    raw: Node
    net: Node

    def __init__(self, rule: Rule[Any, Any], subject: Any) -> None:
        self.rule, self.subject = rule, subject
        self.own = 0
        """The facts that its function read."""
        self.reads = 0
        """Those, and the facts that the rules beneath it read."""
        self.last = 0
        """The last fact read, which is the one that settled a chain of `and`s."""
        self.used: dict[Outcome, None] = {}
        self.terms: tuple[Outcome, ...] = ()
        self.exceptions: tuple[Outcome, ...] = ()
        self.replaced: dict[Outcome, Outcome] | None = None
        # The state of the run in progress.
        self.chosen: dict[Node, Node] | None = None
        self.forks: list[Node] | None = None
        self.unknown = self.runs = self.guesses = 0
        self.width = 1

    def beneath(self) -> tuple["Outcome", ...]:
        return (*self.used, *self.terms, *self.exceptions, *(self.replaced or {}).values())


@dataclass(frozen=True)
class Doubt:
    """Assumed facts taken as unknown, or shut gates taken as open, and what was worked out again so."""

    doubted: int
    opened: int
    stale: int
    """An outcome that read any of these no longer stands."""
    outcomes: dict[Hashable, Outcome]
