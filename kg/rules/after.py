"""Declaring what a legal move changes. A game's `after.py` does so from the ruling's facts and figures."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from kg.rules.actions import Action
from kg.rules.facts import NO_USUAL, unindexed
from kg.rules.values import plain

Changed = dict[str, Any]
"""New values by fact name. None says that the old value is out of date, and the new one is not known."""


@dataclass(frozen=True)
class Made:
    """A legal move, with its ruling's figures."""

    action: Action[Any]
    facts: Mapping[str, Any]
    table: Mapping[str, Any]
    """It may know what the action has no fact for, such as the money that an income adds to."""
    figures: Mapping[str, Any]
    steps: Sequence[Mapping[str, Any]]

    def given(self, path: str) -> Any:
        return plain(self.facts.get(path) if unindexed(path) in self.action.specs else self.table.get(path))

    def fact(self, path: str) -> Any:
        """As given, or else its usual value, or else None."""
        if path in self.facts or unindexed(path) not in self.action.specs:
            return self.given(path)
        return None if (usual := self.action.usual(path)) is NO_USUAL else plain(usual)

    def items(self, path: str) -> list[str]:
        """The prefix of each item of a list of groups."""
        return [f"{path}.{at}." for at in range(self.facts.get(path) or 0)]

    def step_figures(self, name: str) -> list[Any]:
        return [one["value"] for step in self.steps for one in step["figures"] if one["figure"] == name]

    def moved(self, path: str, *, up: Any = 0, down: Any = 0) -> Changed:
        """A number raised and lowered. If either amount is None, so is the result."""
        if up == down == 0:
            return {}
        with suppress(ValueError, ZeroDivisionError):
            value = Fraction(str(self.given(path))) + Fraction(str(up)) - Fraction(str(down))
            return {path: value if value >= 0 else None}
        return {path: None}


Declared = Mapping[str, Callable[[Made], Changed]]


@cache
def declared_by(package: str | None) -> Declared:
    name = f"{package}.after"
    return import_module(name).AFTER if package and find_spec(name) else {}


def after(package: str | None, made: Made) -> Changed:
    declared = declared_by(package).get(made.action.id)
    changed = declared(made) if declared else {}
    return {
        path: plain(value)
        for path, value in changed.items()
        if value is not None or made.given(path) is not None or made.table.get(path) is not None
    }
