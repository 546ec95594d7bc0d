"""Everything about a move but its facts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from kg.layers.layer import HouseRule
from kg.manifest import Book
from kg.modules import Setup
from kg.rules.actions import Action
from kg.rules.parameters import Parameter
from kg.rules.rules import Gap, Rule

BUDGET = 60_000


@dataclass(frozen=True)
class Context:
    action: Action[Any]
    setup: Setup
    strict: bool
    is_on: Callable[[Rule[Any, Any]], bool]
    budget: float = BUDGET
    books_left_out: tuple[Book, ...] = ()
    """The printed books of the modules that are not in play."""
    parameters: Mapping[str, int] = field(default_factory=dict)
    described: Mapping[str, Parameter] = field(default_factory=dict)
    """Each parameter with its clause and title."""
    frequency: Mapping[str, int] = field(default_factory=dict)
    """In how many of a hundred disputes each fact comes up."""
    skip: frozenset[str] = frozenset()
    """Facts of which the player says "nothing unusual": each is assumed, or else left unchecked."""
    only: frozenset[Rule[Any, Any]] | None = None
    """If given, no other ban is tried."""
    house_rules: Mapping[Rule[Any, Any], HouseRule] = field(default_factory=dict)
    """The bans and exceptions of the action that stand for house rules."""
    settled: Mapping[Gap, bool] = field(default_factory=dict)
    """The open points that house rules answer."""
    explain_if_firm: bool = True
