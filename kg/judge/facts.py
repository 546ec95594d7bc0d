"""Declaring the facts of a move: what a player can see or say."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, get_args, get_origin, get_type_hints

from kg.judge.unknown import RUN

NO_USUAL: Any = object()
MAX_ITEMS = 40
MAX_CHOICES = 40
"""A choice with more values is never tried value by value."""

Shape = Literal["truth", "choice", "number", "text", "group", "groups", "list"]

_DECLARED: dict[type, Mapping[str, "Fact"]] = {}


class Facts:
    """A group of facts. Subclass it, and declare each as `name: type = fact(...)`.

    Rules read them as plain attributes that are never missing. The engine makes the instances.
    """

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix


@dataclass(eq=False)
class Fact:
    label: str
    help: str
    range: tuple[int, int] | None
    usually: Any
    optional: bool
    instead_of: tuple[str, ...]
    words: tuple[str, ...]
    module: str | None
    name: str = field(init=False)
    shape: Shape = field(init=False)
    kind: Any = field(init=False)
    """Its type; for a list, that of an item."""

    @cached_property
    def is_name(self) -> bool:
        """Text, or one of very many choices: it only picks out or labels what other facts describe."""
        return self.shape == "text" or (self.shape == "choice" and len(self.kind) > MAX_CHOICES)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, facts: Facts | None, owner: type) -> Any:
        return self if facts is None else RUN.get().read(facts._prefix + self.name, self)


def fact(
    label: str,
    help: str = "",
    *,
    range: tuple[int, int] | None = None,
    usually: object = NO_USUAL,
    optional: bool = False,
    instead_of: tuple[str, ...] = (),
    words: tuple[str, ...] = (),
    module: str | None = None,
) -> Any:
    """Declare a fact: a bool, StrEnum, int, Fraction, str, Facts group, or list of any of these.

    label: the question, in the player's words. help: where to look for the answer.
    range: the least and greatest value of a number.
    usually: the value of a rare fact, which is assumed and listed instead of asked.
    optional: unchecked when left out, such as a figure that the player claims. Read it behind `given`.
    instead_of: the parts that this total replaces. It is asked unless a part is given.
    words: what stands beside its number, or implies it, in a sentence.
    module: a condition under which a form offers it.
    """
    return Fact(label, help, range, usually, optional, instead_of, words, module)


def given(facts: Facts, name: str, *others: str) -> bool:
    """Whether to read an `optional` fact, or a total declared `instead_of` its parts. Of several, any."""
    if RUN.get().given(facts._prefix, declared(type(facts))[name]):
        return True
    return bool(others) and given(facts, *others)


def at_issue(facts: Facts, name: str) -> bool:
    """Whether a fact was brought up, with a value or as "don't know". In strict mode, every fact is."""
    return RUN.get().at_issue(facts._prefix, declared(type(facts))[name])


def change(facts: Facts, **values: object) -> dict[str, object]:
    """What a remedy changes; join several with `|`. None forgets a fact that the remedy disturbs."""
    unknown = values.keys() - declared(type(facts)).keys()
    if unknown:
        raise TypeError(f"{type(facts).__name__} has no fact {min(unknown)}")
    return {facts._prefix + name: value for name, value in values.items()}


def declared(group: type[Facts]) -> Mapping[str, Fact]:
    """A group's facts in the order of its forms: its own first, then those that it inherits."""
    if group not in _DECLARED:
        _DECLARED[group] = _collect(group)
    return _DECLARED[group]


def _collect(group: type[Facts]) -> Mapping[str, Fact]:
    hints = get_type_hints(group)
    names = (name for owner in group.__mro__ for name in vars(owner))
    facts = {name: spec for name in names if isinstance(spec := getattr(group, name, None), Fact)}
    for name, spec in facts.items():
        spec.shape, spec.kind = _shape(hints.get(name), f"{group.__name__}.{name}")
        if spec.kind in (int, Fraction) and spec.range is None:
            raise TypeError(f"{group.__name__}.{name} is a number, so it needs a range")
        if spec.shape in ("group", "groups"):
            declared(spec.kind)
    return facts


def _shape(hint: Any, name: str) -> tuple[Shape, Any]:
    if get_origin(hint) is list:
        shape, kind = _shape(get_args(hint)[0], name)
        return "groups" if shape == "group" else "list", kind
    plain: dict[Any, Shape] = {bool: "truth", int: "number", Fraction: "number", str: "text"}
    if hint in plain:
        return plain[hint], hint
    if isinstance(hint, type) and issubclass(hint, StrEnum | Facts):
        return "choice" if issubclass(hint, StrEnum) else "group", hint
    raise TypeError(f"{name} must be a bool, StrEnum, int, Fraction, str, Facts group or list, not {hint}")


def every_fact(group: type[Facts], prefix: str = "") -> Iterator[tuple[str, Fact]]:
    """Each fact with its path, in form order. The facts of a list's items have no index in theirs."""
    for name, spec in declared(group).items():
        yield prefix + name, spec
        if spec.shape in ("group", "groups"):
            yield from every_fact(spec.kind, f"{prefix}{name}.")


def unindexed(path: str) -> str:
    return ".".join(part for part in path.split(".") if not part.isdigit())
