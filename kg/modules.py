"""Module conditions and setups: the one evaluation behind search, pages, exports and rulings."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from kg.errors import BadInput, nearest
from kg.layers.layer import Layer
from kg.model import Module

TOKEN = re.compile(r"[()]|[^\s()]+")
OPERATORS = frozenset({"and", "or", "not", "(", ")"})
MAX_TOKENS = 100

Test = Callable[[frozenset[str]], bool]


@dataclass(frozen=True, slots=True)
class Setup:
    """The modules in play. Where a function takes `Setup | None`, None means the whole book."""

    on: frozenset[str]
    dropped: tuple[str, ...] = ()
    """Modules that are out only because one that they need is out."""
    layers: tuple[Layer, ...] = ()
    """The house rules that are on, in their order. `kg.layers.setups` fills this in."""

    def allows(self, condition: str | None) -> bool:
        return condition is None or compile_condition(condition)(self.on)


def choose(
    modules: Sequence[Module],
    with_: Iterable[str] = (),
    without: Iterable[str] = (),
    offered: Iterable[str] = (),
) -> Setup:
    """The game's default, plus `with_`, minus `without` and whatever needs those.

    offered: other names to suggest for one that is mistyped.
    """
    known = {module.id: module for module in modules}
    on = {module.id for module in modules if module.default}
    wanted = _names(with_, [*known, "all", "default"], offered)
    on |= set(known) if "all" in wanted else wanted - {"default"}
    while needed := {need for name in on for need in known[name].needs} - on:
        on |= needed
    on -= _names(without, list(known), offered)
    dropped: list[str] = []
    while unmet := [m.id for m in modules if m.id in on and not on.issuperset(m.needs)]:
        dropped += unmet
        on.difference_update(unmet)
    return Setup(frozenset(on), tuple(dropped))


def kebab(typed: str) -> str:
    """The name of a module, ruleset or action, however it was typed."""
    return "-".join(typed.casefold().replace("_", " ").split())


def _names(given: Iterable[str], known: list[str], offered: Iterable[str]) -> set[str]:
    parts = (part for text in ([given] if isinstance(given, str) else given) for part in text.split(","))
    names = {kebab(part) for part in parts} - {""}
    for name in sorted(names.difference(known)):
        hint = nearest(name, [*known, *offered]) or nearest(name, known) or " This book has none."
        raise BadInput(f"There is no module {name[:80]!r}.{hint}")
    return names


def mentioned(condition: str | None) -> tuple[str, ...]:
    """The modules that a condition names, in order."""
    return tuple(dict.fromkeys(t for t in TOKEN.findall(condition or "") if t not in OPERATORS))


def all_of(conditions: Iterable[str | None]) -> str | None:
    """One condition that holds when all of these do."""
    parts = list(dict.fromkeys(condition for condition in conditions if condition))
    if len(parts) < 2:
        return parts[0] if parts else None
    return " and ".join(f"({part})" if " or " in part else part for part in parts)


@lru_cache(maxsize=4096)
def compile_condition(condition: str) -> Test:
    """Read a condition made of module names, `and`, `or`, `not` and brackets."""
    tokens = TOKEN.findall(condition)[::-1]
    malformed = BadInput(f"The module condition {condition[:80]!r} is not names joined by and, or and not.")

    def take(word: str) -> bool:
        return bool(tokens) and tokens[-1] == word and bool(tokens.pop())

    def series(word: str, part: Callable[[], Test], join: Callable[[Iterable[bool]], bool]) -> Test:
        tests = [part()]
        while take(word):
            tests.append(part())
        return tests[0] if len(tests) == 1 else lambda on: join(test(on) for test in tests)

    def either() -> Test:
        return series("or", lambda: series("and", single, all), any)

    def single() -> Test:
        if take("not"):
            negated = single()
            return lambda on: not negated(on)
        if take("("):
            inner = either()
            if take(")"):
                return inner
        elif tokens and tokens[-1] not in OPERATORS:
            name = tokens.pop()
            return lambda on: name in on
        raise malformed

    if len(tokens) > MAX_TOKENS:
        raise malformed
    test = either()
    if tokens:
        raise malformed
    return test
