"""One ruleset's actions, and rulings on moves."""

import pkgutil
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from kg.errors import NotFound, nearest
from kg.graph.index import Index
from kg.judge.coverage import coverage, read_ledger
from kg.judge.facts import declared
from kg.judge.hearing import Table
from kg.judge.move import Move
from kg.judge.reach import reachable
from kg.judge.rules import Action, Gap, Rule
from kg.judge.ruling import rule_on
from kg.judge.schema import json_schema, move_file
from kg.judge.values import flatten, plain
from kg.modules import Setup, choose, kebab, mentioned


@cache
def load_actions(package: str | None) -> Mapping[str, Action[Any]]:
    """Every Action in the package's `actions` module or folder."""
    if package is None or find_spec(f"{package}.actions") is None:
        return {}
    root = import_module(f"{package}.actions")
    inside = pkgutil.walk_packages(getattr(root, "__path__", []), f"{root.__name__}.")
    actions: dict[str, Action[Any]] = {}
    for module in (root, *(import_module(found.name) for found in inside)):
        for action in vars(module).values():
            if isinstance(action, Action) and actions.setdefault(action.id, action) is not action:
                raise TypeError(f"{package} has two actions named {action.id}")
    for action in actions.values():
        declared(action.facts)
    return actions


class Judge:
    def __init__(self, index: Index, package: str | None) -> None:
        self.index, self.package = index, package
        self._switches: dict[frozenset[str], Callable[[Rule[Any, Any]], bool]] = {}

    @cached_property
    def by_id(self) -> Mapping[str, Action[Any]]:
        """The actions, in the book's order."""
        order = {clause.id: place for place, clause in enumerate(self.index.rulebook.clauses)}
        actions = sorted(load_actions(self.package).values(), key=lambda a: (order.get(a.cite.id, 0), a.id))
        return {action.id: action for action in actions}

    @cached_property
    def reach(self) -> Mapping[str, list[Rule[Any, Any] | Gap]]:
        """The rules and open points of each action."""
        return {id: reachable(action, self.package or "") for id, action in self.by_id.items()}

    def action(self, name: str) -> Action[Any]:
        found = self.by_id.get(name) or self.by_id.get(kebab(name))
        if found is None:
            raise NotFound(f"{self.index.id} has no action {name[:80]!r}.{nearest(name, self.by_id)}")
        return found

    def actions(self) -> list[dict[str, Any]]:
        return [self._heading(action) for action in self.by_id.values()]

    def _heading(self, action: Action[Any]) -> dict[str, Any]:
        return {"id": action.id, "title": action.title, "ref": f"{self.index.id}:{action.cite.id}"}

    def describe(self, name: str) -> dict[str, Any]:
        action = self.action(name)
        examples = [{"title": title, "facts": plain(dict(facts))} for title, facts in action.examples.items()]
        needs = list(self.modules_for(name))
        return self._heading(action) | {"schema": json_schema(action), "examples": examples, "with": needs}

    def modules_for(self, name: str) -> tuple[str, ...]:
        """The variants that must be added to the default setup for the action to be in play."""
        modules, id = self.index.manifest.modules, self.action(name).cite.id
        if self.index.in_play(id, default := choose(modules)):
            return ()
        off = [module for module in mentioned(self.index.condition(id)) if module not in default.on]
        enough = [module for module in off if self.index.in_play(id, choose(modules, [module]))]
        return tuple(enough[:1] or off)

    def template(self, name: str) -> str:
        return move_file(self.index.id, self.action(name), self.modules_for(name))

    def table(self, move: Move) -> Table:
        setup = choose(self.index.manifest.modules, move.with_, move.without)
        if setup.on not in self._switches:
            self._switches[setup.on] = cache(lambda rule: self._is_on(rule, setup))
        return Table(self.action(move.action), setup, move.strict, self._switches[setup.on])

    def _is_on(self, rule: Rule[Any, Any], setup: Setup) -> bool:
        return setup.allows(rule.module) and (not rule.cites or self.index.in_play(rule.cites[0].id, setup))

    def rule(self, move: Move) -> dict[str, Any]:
        table = self.table(move)
        return rule_on(self.index, table, flatten(table.action.facts, move.facts))

    def coverage(self) -> dict[str, Any]:
        return coverage(self.index, self.reach, read_ledger(self.package))

    def governed_by(self, clause_id: str) -> list[str]:
        """The actions on which a clause bears, those that it provides first."""
        provided = [id for id, action in self.by_id.items() if action.cite.id == clause_id]
        return list(dict.fromkeys([*provided, *self._governed.get(clause_id, ())]))

    @cached_property
    def _governed(self) -> Mapping[str, list[str]]:
        return {row["id"]: row["actions"] for row in self.coverage()["clauses"]}
