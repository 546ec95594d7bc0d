"""Writing rules: plain functions over facts, each named after the clause that it enforces."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from kg.rules.evaluator import EVALUATOR

S = TypeVar("S", contravariant=True)
T = TypeVar("T")
V = TypeVar("V")

Kind = Literal["ban", "allowance", "exception", "definition", "term", "remedy", "internal"]
Because = Callable[[S], str] | None


NAMING_WORD = re.compile(r"[a-z0-9]+")
SUBJECT_END = re.compile(r" (?:is|are) ")
NAMING_WORDS = 8


class Cite(NamedTuple):
    """A clause by ID and title. A wrong ID that exists would be invisible without the title."""

    id: str
    title: str


def cites_of(clauses: Iterable[str]) -> tuple[Cite, ...]:
    return tuple(Cite(*clause.partition(" ")[::2]) for clause in clauses)


@dataclass(eq=False)
class Rule(Generic[S, V]):
    """A condition or a value. Defeated, or with its module off, it is false or 0.

    The function's docstring states the rule in one sentence. `because` says it with the actual
    numbers, for when it holds. In either, `{parameter}` stands for that parameter's value.
    """

    kind: Kind
    cites: tuple[Cite, ...]
    fn: Callable[[S], V]
    because: Because[S] = None
    module: str | None = None
    replacement: "Rule[S, Any] | None" = None
    exceptions: "tuple[Rule[S, bool], ...]" = ()
    terms: "tuple[Rule[S, V], ...]" = ()
    outlives_clause: bool = False
    """Whether it stays on when its clause is out of play, as a ban on what a module brings must."""
    frozen: bool = False

    def __call__(self, subject: S) -> V:
        value: V = EVALUATOR.get().call(self, subject)
        return value

    @cached_property
    def name(self) -> str:
        return (self.replacement or self).fn.__name__

    @cached_property
    def id(self) -> str:
        """Its clause and its name, as in `H5.1/too-weak`. House rules refer to it, so it never changes."""
        name = self.name.strip("_").replace("_", "-")
        return f"{self.cites[0].id}/{name}" if self.cites else name

    @cached_property
    def says(self) -> str:
        return " ".join(((self.replacement or self).fn.__doc__ or "").split())

    @cached_property
    def gives(self) -> str:
        """The name of its return type, which decides what stands in for an unknown result."""
        if self.kind in ("ban", "allowance", "exception"):
            return "bool"
        hint = self.fn.__annotations__.get("return", "")
        return hint if isinstance(hint, str) else getattr(hint, "__name__", "")

    def unless(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> "Callable[[Callable[[S], bool]], Rule[S, bool]]":
        """An exception: when it holds, this rule is defeated."""
        return lambda fn: self._attach(Rule("exception", cites_of(clauses), fn, because, module))

    def yields_to(self, *exceptions: "Rule[S, bool]") -> None:
        """Exceptions that are written elsewhere defeat this rule too."""
        for exception in exceptions:
            self._attach(exception)

    def instead(
        self, *clauses: str, when: Callable[[S], bool], because: Because[S] = None, module: str | None = None
    ) -> "Callable[[Callable[[S], V]], Rule[S, bool]]":
        """An exception that puts its own value in the place of this rule's, terms and all."""

        def attach(fn: Callable[[S], V]) -> Rule[S, bool]:
            value = Rule("internal", (), fn)
            return self._attach(Rule("exception", cites_of(clauses), when, because, module, value))

        return attach

    def plus(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> "Callable[[Callable[[S], V]], Rule[S, V]]":
        """A cited term of this sum."""
        return lambda fn: self._attach(Rule("term", cites_of(clauses), fn, because, module))

    def _attach(self, rule: "Rule[S, Any]") -> "Rule[S, Any]":
        if self.frozen:
            raise TypeError(f"The rule {self.id} belongs to a game that is loaded, and cannot be changed.")
        if rule.kind == "term":
            self.terms += (rule,)
        else:
            self.exceptions += (rule,)
        return rule

    def freeze(self) -> None:
        """Refuse further exceptions and terms. The loader does this once a game's files have run."""
        self.frozen = True
        beneath: tuple[Rule[S, Any], ...] = (*self.exceptions, *self.terms)
        for rule in beneath:
            if not rule.frozen:
                rule.freeze()


def define(
    *clauses: str, because: Callable[[Any], str] | None = None, module: str | None = None
) -> Callable[[Callable[[T], V]], Rule[T, V]]:
    """A condition or a value that the book defines, for other rules to call."""
    return lambda fn: Rule("definition", cites_of(clauses), fn, because, module)


def in_play(condition: str) -> bool:
    """Whether a module condition holds for the move being ruled on."""
    return EVALUATOR.get().setup.allows(condition)


class Gap:
    """An open point: a missing book, a cut table, a contradiction, a number that nothing confirms.

    external: the ID or name of what is missing. readings: what True and False would mean.
    """

    name = ""
    """That of the variable which holds it. The loader sets it."""

    def __init__(
        self, *clauses: str, why: str, external: str | None = None, readings: tuple[str, str] | None = None
    ) -> None:
        self.cites, self.why, self.external, self.readings = cites_of(clauses), why, external, readings

    @property
    def id(self) -> str:
        """Its clause and its name, or else the subject of its `why`. House rules refer to it."""
        words = NAMING_WORD.findall((self.name or SUBJECT_END.split(self.why)[0]).casefold().replace("'", ""))
        return f"{self.cites[0].id}/{'-'.join(words[:NAMING_WORDS])}"

    def __call__(self) -> bool:
        """Both answers are tried. The ruling is undecidable only when they differ."""
        return EVALUATOR.get().unsettled(self)

    def chart(self, read: Callable[[], V], suggest: V | None = None) -> V:
        """A fact from the player's own components. Until it is given, it is this open point."""
        return cast(V, EVALUATOR.get().from_chart(self, read, suggest))
