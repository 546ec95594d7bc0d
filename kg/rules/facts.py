"""Declaring the facts of a move: what a player can see or say."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Literal, get_args, get_origin, get_type_hints

from kg.modules import Setup
from kg.rules.choices import Needs
from kg.rules.evaluator import EVALUATOR

NO_USUAL: Any = object()
ASK: Any = object()
"""What a `follows` function returns where the fact has no usual value in this move."""
MAX_ITEMS = 40
MAX_CHOICES = 40
"""A choice with more values is never tried value by value."""

Shape = Literal["truth", "choice", "number", "text", "group", "groups", "list"]

_DECLARED: dict[type, Mapping[str, "Fact"]] = {}


class Facts:
    """A group of facts. Subclass it, and declare each as `name: type = fact(...)`.

    Rules read them as plain attributes that are never missing. The engine makes the instances.
    """

    _rules: ClassVar[Any]
    """Set by `governs`."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix


class Said:
    """A group of facts as the player gave them, for a `follows` function. What was not given is None."""

    def __init__(self, root: type[Facts], facts: Mapping[str, Any], setup: Setup, prefix: str = "") -> None:
        self._root, self._facts, self._setup, self._prefix = root, facts, setup, prefix

    def __getattr__(self, name: str) -> Any:
        group, path = self._root, self._prefix + name
        for part in unindexed(self._prefix + name).split(".")[:-1]:
            group = declared(group)[part].kind
        spec = declared(group).get(name)
        if spec and spec.shape == "group":
            return self._inside(path)
        if spec and spec.shape == "groups":
            return tuple(self._inside(f"{path}.{index}") for index in range(self._facts.get(path) or 0))
        return self._facts.get(path)

    def _inside(self, path: str) -> "Said":
        return Said(self._root, self._facts, self._setup, path + ".")

    @property
    def whole_move(self) -> "Said":
        return Said(self._root, self._facts, self._setup)

    def module_on(self, condition: str) -> bool:
        return self._setup.allows(condition)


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
    needs: Needs | None = None
    follows: Callable[[Said], object] | None = None
    is_claim: bool = False
    name: str = field(init=False)
    shape: Shape = field(init=False)
    kind: Any = field(init=False)
    """Its type; for a list, that of an item."""

    @cached_property
    def is_name(self) -> bool:
        """Text, or one of very many choices: it only picks out or labels what other facts describe."""
        return self.shape == "text" or (self.shape == "choice" and len(self.kind) > MAX_CHOICES)

    @property
    def is_named_number(self) -> bool:
        """Whether its first cue is its own name, so that "size 4" says its value."""
        return self.shape == "number" and self.words[:1] == (self.name.replace("_", " "),)

    def typed(self, value: Any) -> Any:
        """A value as an author wrote it, in the form in which rules read it."""
        if isinstance(value, list):
            return tuple(value)
        return self.kind(value) if self.shape == "number" and value is not NO_USUAL else value

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.is_claim |= self.optional and (name == "paid" or name.startswith("stated_"))

    def __get__(self, facts: Facts | None, owner: type) -> Any:
        return self if facts is None else EVALUATOR.get().read(facts._prefix + self.name, self)


def fact(
    label: str,
    help: str = "",
    *,
    range: tuple[int, int] | None = None,
    usually: object = NO_USUAL,
    optional: bool = False,
    instead_of: tuple[str, ...] = (),
    words: tuple[str, ...] = (),
    module: str | Needs | None = None,
    follows: Callable[[Said], object] | None = None,
) -> Any:
    """Declare a fact: a bool, StrEnum, int, Fraction, str, Facts group, or list of any of these.

    label: the question, in the player's words. help: where to look for the answer.
    range: the least and greatest value of a number.
    usually: the value of a rare fact, which is assumed and listed instead of asked.
    optional: unchecked when left out, such as a figure that the player claims. Read it behind `given`.
    instead_of: the parts that this total replaces. It is asked unless a part is given.
    words: what stands beside its number, or implies it, in a sentence.
    module: a condition under which a form offers it. As `Needs`, it is illegal to affirm it otherwise.
    follows: its usual value given what else was said, or ASK, or None to fall back on `usually`.
    """
    if isinstance(module, Needs):
        return Fact(
            label, help, range, usually, optional, instead_of, words, module.condition, module, follows
        )
    return Fact(label, help, range, usually, optional, instead_of, words, module, None, follows)


def rare(label: str, help: str, **options: Any) -> Any:
    """A truth that is usually false. Options are those of `fact`."""
    return fact(label, help, usually=False, **options)


def normal(label: str, help: str, **options: Any) -> Any:
    """A truth that is usually true."""
    return fact(label, help, usually=True, **options)


def count(label: str, help: str, most: int = 20, *, usually: int = 0, **options: Any) -> Any:
    """A number of things, of which there are usually none."""
    return fact(label, help, range=(0, most), usually=usually, **options)


def given(facts: Facts, name: str, *others: str) -> bool:
    """Whether to read an `optional` fact, or a total declared `instead_of` its parts. Of several, any.

    This is a gate: while it is shut, the ruling lists the fact as unchecked.
    """
    if EVALUATOR.get().given(facts._prefix, declared(type(facts))[name]):
        return True
    return bool(others) and given(facts, *others)


def at_issue(facts: Facts, name: str, *others: str) -> bool:
    """Whether a fact was brought up, with a value or as "don't know". Of several, any.

    This is a gate, as `given` is, but in strict mode it is always open.
    """
    if EVALUATOR.get().at_issue(facts._prefix, declared(type(facts))[name]):
        return True
    return bool(others) and at_issue(facts, *others)


def mentioned(facts: Facts, name: str, *others: str) -> bool:
    """Whether the move gives a value for the fact, or for any in its group. Of several, any.

    It chooses between two ways of saying one thing. It is no gate, so it must never skip a check.
    """
    if EVALUATOR.get().mentioned(facts._prefix, declared(type(facts))[name]):
        return True
    return bool(others) and mentioned(facts, *others)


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


@lru_cache(maxsize=8192)
def unindexed(path: str) -> str:
    return ".".join(part for part in path.split(".") if not part.isdigit())


def prompt_for(path: str, spec: Fact) -> str:
    """The fact's question, and for an item of a list, which item it is about."""
    parts = path.split(".")
    places = [
        f"{parts[i - 1].replace('_', ' ')}, item {int(p) + 1}" for i, p in enumerate(parts) if p.isdigit()
    ]
    return f"{spec.label} ({'; '.join(places)})" if places else spec.label
