"""Finding the facts, parameters and other rules that one rule reads, from its code and without running it."""

import dis
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property, partial
from types import CodeType, FunctionType, ModuleType
from typing import Any, get_args

from kg.rules.actions import Action
from kg.rules.facts import Fact, Facts
from kg.rules.parameters import PLACEHOLDER, book
from kg.rules.reach import names_in
from kg.rules.rules import Rule


class Reads:
    """What a rule's code names, with that of the plain functions and properties that it calls.

    A name counts as a fact on a class that the code can have in hand: one that an annotation gives, its
    subclasses in the rule's actions, and the groups inside those. Where that finds no fact, any group of
    those actions will do.
    """

    def __init__(self, rule: Rule[Any, Any], actions: Collection[Action[Any]], package: str) -> None:
        self._rule, self._actions, self._package = rule, actions, package
        self.rules: dict[Rule[Any, Any], None] = dict.fromkeys(rule.terms)
        """Those that it calls, and the terms of its sum. What they read is their own."""
        self._specs: set[Fact] = set()
        self._names: set[str] = set()
        self._parameter_names: set[str] = set()
        self._texts: set[str] = set()
        self._classes: set[type] = set()
        self._seen: dict[int, object] = {}
        self._follow(rule.fn, rule.replacement)
        moves = {action.facts for action in actions}
        self._groups = moves.union(*map(_groups_in, actions))
        if not any(issubclass(held, Facts) for held in self._classes):
            self._follow(*moves)
        self._follow_members()
        if not self._specs:
            self._follow(*self._groups)
            self._follow_members()

    def facts(self) -> list[str]:
        """By path. Of several groups of one kind, those that the code names, or else all of them."""
        found: set[str] = set()
        for action in self._actions:
            for spec in self._specs:
                paths = [path for path, other in action.specs.items() if other is spec]
                found.update([path for path in paths if self._names.issuperset(path.split("."))] or paths)
            needs = action.module_needs.items()
            found.update(path for path, each in needs if any(need.ban is self._rule for need in each))
        return sorted(found)

    def parameters(self, ids: Collection[str]) -> list[str]:
        """A group whose key is worked out counts with all its members."""
        named = self._parameter_names | self._texts if self._parameter_names else set()
        found = named.union(PLACEHOLDER.findall(self._rule.says))
        return [id for id in ids if id in found or id.partition(".")[0] in named]

    def _follow_members(self) -> None:
        while found := [member for member in self._members() if id(member) not in self._seen]:
            self._follow(*found)

    def _members(self) -> Iterator[object]:
        yield from (group for group in self._groups if not self._classes.isdisjoint(group.__mro__))
        for owner in self._classes:
            for name in self._names & vars(owner).keys():
                yield vars(owner)[name]
            annotations = getattr(owner, "__annotations__", {})
            yield from (annotations[name] for name in self._names & annotations.keys())

    def _follow(self, *things: object) -> None:
        waiting = list(things)
        while waiting:
            thing = waiting.pop()
            if id(thing) not in self._seen:
                self._seen[id(thing)] = thing
                waiting += self._note(thing)

    def _note(self, thing: object) -> Iterable[object]:
        """Record one thing, and give what it leads to."""
        match thing:
            case Rule() if thing.cites:
                self.rules.setdefault(thing)
                return [thing.fn.__annotations__.get("return")]
            case Rule():
                return [thing.fn, *thing.terms]
            case Fact():
                if thing.shape != "group":
                    self._specs.add(thing)
                return [thing.kind]
            case str():
                self._names.add(thing)
                self._texts.add(thing)
            case FunctionType():
                return self._note_function(thing)
            case type() if thing.__module__.startswith(self._package) and not issubclass(thing, str):
                self._classes.add(thing)
                return thing.__bases__
            case property():
                return [thing.fget]
            case cached_property():
                return [thing.func]
            case partial():
                return [thing.func, *thing.args]
            case dict():
                return thing.values()
            case (str(group), str(key)):  # Python folds `book["group", "key"]` into one constant.
                self._texts.add(f"{group}.{key}")
                self._names.update((group, key))
            case list() | tuple() | frozenset():
                return thing
        return get_args(thing)

    def _note_function(self, function: FunctionType) -> Iterator[object]:
        yield from (cell.cell_contents for cell in function.__closure__ or ())
        yield from function.__defaults__ or ()
        yield from function.__annotations__.values()
        names = set(names_in(function.__code__))
        if any(function.__globals__.get(name) is book for name in names):
            self._parameter_names |= names
        # The engine's own functions reach a game's facts only through what they close over.
        if not function.__globals__["__name__"].startswith("kg."):
            self._names |= names
            yield from _constants(function.__code__)
            for found in map(function.__globals__.get, names):
                yield from map(vars(found).get, names) if isinstance(found, ModuleType) else [found]


@cache
def _groups_in(action: Action[Any]) -> set[type[Facts]]:
    return {spec.kind for spec in action.specs.values() if spec.shape in ("group", "groups")}


def _constants(code: CodeType) -> Iterator[object]:
    constants = code.co_consts
    if any(isinstance(constant, tuple) for constant in constants):
        # Python 3.14 keeps the first part of a folded tuple among the constants, though nothing loads it.
        loaded = [step.argval for step in dis.get_instructions(code) if step.opcode in dis.hasconst]
        constants = tuple(one for one in constants if not isinstance(one, str) or one in loaded)
    for constant in constants:
        yield from _constants(constant) if isinstance(constant, CodeType) else [constant]
