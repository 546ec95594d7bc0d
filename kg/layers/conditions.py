"""The `when` of a house rule: reading it, and testing a move against it."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from kg.errors import BadInput, nearest
from kg.layers.layer import Condition
from kg.rules.actions import Action
from kg.rules.facts import Fact, Facts, declared
from kg.rules.values import one_value, squash

OPERATORS: Mapping[str, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "..": lambda value, ends: ends[0] <= value <= ends[1],
}
COMPARISON = re.compile(r"\s*(>=|<=|!=|>|<|=(?![<>]))=?(.*)", re.DOTALL)
SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!="})
MAX_TESTS = 40


def dotted(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """TOML reads `site.size = 4` as a table in a table, unless the key is in quotation marks."""
    for key, value in table.items():
        if isinstance(value, dict) and value and prefix.count(".") < 10:
            yield from dotted(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def fact_named(action: Action[Any], name: str) -> str:
    paths = [path for path, spec in action.specs.items() if spec.shape not in ("group", "groups")]
    found = name if name in paths else next((path for path in paths if squash(path) == squash(name)), None)
    if found is None:
        raise BadInput(f"The move {action.id} has no fact {name[:80]!r}.{nearest(name, paths)}")
    return found


def read_condition(action: Action[Any], name: str, written: Any) -> Condition:
    path = fact_named(action, name)
    alternatives = written if isinstance(written, list) else [written]
    if not 0 < len(alternatives) <= MAX_TESTS:
        raise BadInput(f"Give {path} from 1 to {MAX_TESTS} values.")
    tests = tuple(_test(action.specs[path], path, each) for each in alternatives)
    if len(tests) > 1 and any(sign == "!=" for sign, _ in tests):
        raise BadInput(f"A list means any of its values, so != cannot be in the list for {path}.")
    parts = path.split(".")
    shapes = {action.specs[".".join(parts[: end + 1])].shape for end in range(len(parts))}
    return Condition(path, tests, shapes.isdisjoint({"list", "groups"}))


def _test(spec: Fact, path: str, written: Any) -> tuple[str, Any]:
    sign, value = "=", written
    if isinstance(written, str) and (match := COMPARISON.fullmatch(written.translate(SIGNS))):
        sign, value = match[1], match[2].strip()
    elif isinstance(written, str) and spec.range and ".." in written:
        return "..", tuple(one_value(spec, end, path) for end in written.split("..", 1))
    if sign not in ("=", "!=") and not spec.range:
        raise BadInput(f"{path} is not a number, so it takes = or !=, and not {sign}.")
    return sign, one_value(spec, value, path)


def meets(facts: Facts, when: Sequence[Condition], totals: Mapping[str, Callable[[Any], Any]]) -> bool:
    """For use inside a rule. Conditions on the items of one list must all be met by one item.

    totals: how to read a fact that a player may give by its parts.
    """
    inside: dict[str, list[Condition]] = {}
    for condition in when:
        name, _, rest = condition.path.partition(".")
        if rest:
            inside.setdefault(name, []).append(condition._replace(path=rest))
        else:
            value = totals[name](facts) if name in totals else getattr(facts, name)
            if not _passes(declared(type(facts))[name], value, condition):
                return False
    for name, conditions in inside.items():
        group = getattr(facts, name)
        if not any(meets(item, conditions, {}) for item in (group if isinstance(group, tuple) else [group])):
            return False
    return True


def is_said(action: Action[Any], facts: Mapping[str, Any], when: Sequence[Condition]) -> bool:
    """Whether the facts meet the conditions as they are given, with nothing assumed or asked."""
    return all(
        facts.get(each.path) is not None and _passes(action.specs[each.path], facts[each.path], each)
        for each in when
    )


def are_exclusive(one: Condition, other: Condition) -> bool:
    """Whether no move can meet both. If some value passes both, then one at or beside a named value does."""
    if one.path != other.path or not one.is_single or one.tests[0][0] == other.tests[0][0] == "!=":
        return False
    values = [end for sign, value in one.tests + other.tests for end in (value if sign == ".." else [value])]
    if type(values[0]) in (int, Fraction):
        step = 1 if type(values[0]) is int else Fraction(1, 1000)
        values = [value + change for value in values for change in (-step, 0, step)]
    return not any(_passes_singly(value, one) and _passes_singly(value, other) for value in values)


def _passes(spec: Fact, value: Any, condition: Condition) -> bool:
    """A list passes if an item does, and passes != if no item is that value."""
    if spec.shape != "list":
        return _passes_singly(value, condition)
    join = all if condition.tests[0][0] == "!=" else any
    return join(_passes_singly(item, condition) for item in value)


def _passes_singly(value: Any, condition: Condition) -> bool:
    if type(value) is str:
        return any(OPERATORS[sign](squash(value), squash(other)) for sign, other in condition.tests)
    return any(OPERATORS[sign](value, other) for sign, other in condition.tests)
