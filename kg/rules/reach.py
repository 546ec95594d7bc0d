"""Finding every rule and open point that an action can come to, without running it."""

from collections.abc import Iterator
from functools import partial
from inspect import get_annotations
from types import CodeType, FunctionType, ModuleType
from typing import Any

from kg.rules.actions import Action, Figure, Part, Rules
from kg.rules.rules import Gap, Rule


def reachable(action: Action[Any], package: str) -> list[Rule[Any, Any] | Gap]:
    return [thing for thing in walk(action, package) if isinstance(thing, Rule | Gap) and thing.cites]


def deciding(action: Action[Any], package: str) -> list[Rule[Any, Any]]:
    """The rules that can change a verdict or a figure: those that a ban or a figure comes to."""
    found = walk(action, package, only_deciding=True)
    return [thing for thing in found if isinstance(thing, Rule) and thing.cites]


def walk(action: Action[Any], package: str, *, only_deciding: bool = False) -> list[object]:
    """Rules call each other as functions, so this follows the names in the package's code."""
    seen: dict[int, object] = {}
    waiting: list[object] = [*(need.ban for needs in action.module_needs.values() for need in needs)]
    waiting += [action.governing, action, action.facts]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen:
            seen[id(thing)] = thing
            leads = list(_leads(thing, package))
            if only_deciding and isinstance(thing, Rules):
                leads = [lead for lead in leads if not _only_explains(lead)]
            waiting += reversed(leads)
    return list(seen.values())


def _only_explains(member: object) -> bool:
    return isinstance(member, Rule) and member.kind in ("allowance", "remedy")


def _leads(thing: object, package: str) -> Iterator[object]:
    if isinstance(thing, Rules):
        yield from (*thing.members, *thing.figures, *thing.remedies)
    elif isinstance(thing, Part):
        yield from (thing.subjects, thing.rules)
    elif isinstance(thing, Figure):
        yield from (thing.rule, thing.when, thing.needed)
    elif isinstance(thing, Rule):
        yield from (thing.fn, thing.replacement, *thing.terms, *thing.exceptions)
    elif isinstance(thing, FunctionType):
        yield from _named_in(thing, package)
    elif isinstance(thing, type) and thing.__module__.startswith(package):
        # From Python 3.14, a class holds its annotations as a function, and no longer as a dict.
        members = [member for name, member in vars(thing).items() if not name.startswith("__annotat")]
        yield from (*thing.__bases__, *get_annotations(thing).values(), *members)
    elif isinstance(thing, property):
        yield thing.fget
    elif isinstance(thing, partial):
        yield from (thing.func, *thing.args)
    elif isinstance(thing, dict | list | tuple):
        yield from thing.values() if isinstance(thing, dict) else thing


def _named_in(function: FunctionType, package: str) -> Iterator[object]:
    yield from (cell.cell_contents for cell in function.__closure__ or ())
    yield from function.__defaults__ or ()
    if function.__module__.startswith(package):
        names = list(dict.fromkeys(names_in(function.__code__)))
        for found in (function.__globals__.get(name) for name in names):
            if isinstance(found, ModuleType):
                yield from (vars(found).get(name) for name in names)
            else:
                yield found


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)
