"""A game's rules as one value that nothing changes. House rules make a changed copy of it."""

import pkgutil
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from types import MappingProxyType, ModuleType
from typing import Any

from kg.rules.actions import Action, Rules
from kg.rules.facts import declared
from kg.rules.parameters import Parameter, read_parameters
from kg.rules.reach import reachable
from kg.rules.rules import Gap, Rule


@dataclass(frozen=True, eq=False)
class GameRules:
    package: str = ""
    actions: Mapping[str, Action[Any]] = field(default_factory=dict)
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    frequency: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """For each action, in how many of a hundred disputes each fact comes up."""

    @cached_property
    def values(self) -> Mapping[str, int]:
        return MappingProxyType({id: parameter.value for id, parameter in self.parameters.items()})

    @cached_property
    def reach(self) -> Mapping[str, list[Rule[Any, Any] | Gap]]:
        """The rules and open points of each action."""
        return {id: reachable(action, self.package) for id, action in self.actions.items()}

    @cached_property
    def open_points(self) -> Mapping[str, Gap]:
        return {gap.id: gap for found in self.reach.values() for gap in found if isinstance(gap, Gap)}


@cache
def load_rules(package: str | None) -> GameRules:
    """Every Action in the package's `actions` module or folder, with its parameters."""
    if package is None or find_spec(f"{package}.actions") is None:
        return GameRules()
    variables = [variable for module in _modules(package) for variable in vars(module).items()]
    for name, thing in variables:
        if isinstance(thing, Gap):
            thing.name = thing.name or name
    written = [thing for _, thing in variables]
    actions: dict[str, Action[Any]] = {}
    for action in written:
        if isinstance(action, Action) and actions.setdefault(action.id, action) is not action:
            raise TypeError(f"{package} has two actions named {action.id}")
    for action in actions.values():
        declared(action.facts)
        written += [action.governing, *(need.ban for needs in action.module_needs.values() for need in needs)]
    for thing in written:
        if isinstance(thing, Rule | Rules):
            thing.freeze()
    parameters = {found.id: found for found in read_parameters(_text(package, "parameters.toml"))}
    frequency = tomllib.loads(_text(package, "frequency.toml"))
    return GameRules(
        package, MappingProxyType(actions), MappingProxyType(parameters), MappingProxyType(frequency)
    )


def _modules(package: str) -> Iterator[ModuleType]:
    for name in filter(find_spec, (f"{package}.table", f"{package}.actions")):
        root = import_module(name)
        yield root
        for found in pkgutil.walk_packages(getattr(root, "__path__", []), f"{name}."):
            yield import_module(found.name)


def _text(package: str, name: str) -> str:
    file = files(package) / name
    return file.read_text("utf-8") if file.is_file() else ""
