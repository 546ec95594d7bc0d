"""Writing rules: plain functions over facts, each named after the clause that it enforces."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from kg.judge.facts import Facts
from kg.judge.unknown import RUN

S = TypeVar("S", contravariant=True)
T = TypeVar("T")
V = TypeVar("V")
M = TypeVar("M", bound=Facts)

Kind = Literal["ban", "allowance", "exception", "definition", "term", "remedy", "internal"]
Because = Callable[[S], str] | None


class Cite(NamedTuple):
    """A clause by ID and title. A wrong ID that exists would be invisible without the title."""

    id: str
    title: str


def _cites(clauses: Iterable[str]) -> tuple[Cite, ...]:
    return tuple(Cite(*clause.partition(" ")[::2]) for clause in clauses)


@dataclass(eq=False)
class Rule(Generic[S, V]):
    """A condition or a value. Defeated, or with its module off, it is false or 0.

    The function's docstring states the rule in one sentence. `because` says it with the actual
    numbers, for when it holds.
    """

    kind: Kind
    cites: tuple[Cite, ...]
    fn: Callable[[S], V]
    because: Because[S] = None
    module: str | None = None
    replacement: "Rule[S, Any] | None" = None
    exceptions: "list[Rule[S, bool]]" = field(default_factory=list)
    terms: "list[Rule[S, V]]" = field(default_factory=list)

    def __call__(self, subject: S) -> V:
        return cast(V, RUN.get().call(self, subject))

    @cached_property
    def name(self) -> str:
        return (self.replacement or self).fn.__name__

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
        return lambda fn: _keep(self.exceptions, Rule("exception", _cites(clauses), fn, because, module))

    def yields_to(self, *exceptions: "Rule[S, bool]") -> None:
        """Exceptions that are written elsewhere defeat this rule too."""
        self.exceptions.extend(exceptions)

    def instead(
        self, *clauses: str, when: Callable[[S], bool], because: Because[S] = None, module: str | None = None
    ) -> "Callable[[Callable[[S], V]], Rule[S, bool]]":
        """An exception that puts its own value in the place of this rule's, terms and all."""

        def attach(fn: Callable[[S], V]) -> Rule[S, bool]:
            value = Rule("internal", (), fn)
            return _keep(self.exceptions, Rule("exception", _cites(clauses), when, because, module, value))

        return attach

    def plus(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> "Callable[[Callable[[S], V]], Rule[S, V]]":
        """A cited term of this sum."""
        return lambda fn: _keep(self.terms, Rule("term", _cites(clauses), fn, because, module))


def define(
    *clauses: str, because: Callable[[Any], str] | None = None, module: str | None = None
) -> Callable[[Callable[[T], V]], Rule[T, V]]:
    """A condition or a value that the book defines, for other rules to call."""
    return lambda fn: Rule("definition", _cites(clauses), fn, because, module)


def in_play(condition: str) -> bool:
    """Whether a module condition holds for the move being ruled on."""
    return RUN.get().setup.allows(condition)


class Gap:
    """An open point: a missing book, a cut table, a contradiction, a number that nothing confirms.

    external: the ID or name of what is missing. readings: what True and False would mean.
    """

    def __init__(
        self, *clauses: str, why: str, external: str | None = None, readings: tuple[str, str] | None = None
    ) -> None:
        self.cites, self.why, self.external, self.readings = _cites(clauses), why, external, readings

    def __call__(self) -> bool:
        """Both answers are tried. The ruling is undecidable only when they differ."""
        return RUN.get().unsettled(self)

    def chart(self, read: Callable[[], V], suggest: V | None = None) -> V:
        """A fact from the player's own components. Until it is given, it is this open point."""
        return cast(V, RUN.get().from_chart(self, read, suggest))


@dataclass(frozen=True)
class Figure:
    name: str
    label: str
    rule: Rule[Any, Any]
    when: Rule[Any, bool] | None
    needed: Rule[Any, bool] | None


@dataclass(frozen=True)
class Part:
    """Rules that apply to each subject of another set of rules."""

    rules: "Rules[Any]"
    subjects: Rule[Any, tuple[Any, ...]] | None
    label: Callable[[Any], str] | None = None


class Rules(Generic[S]):
    """A set of rules about one kind of subject, which several actions can share."""

    def __init__(self) -> None:
        self.members: list[Rule[S, bool] | Part] = []
        self.figures: list[Figure] = []
        self.remedies: list[Rule[S, Mapping[str, object] | None]] = []
        self.impossibilities: list[Rule[S, bool]] = []

    def forbid(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> Callable[[Callable[[S], bool]], Rule[S, bool]]:
        """A ban: when it holds and no exception defeats it, the move is illegal."""
        return lambda fn: self._member(Rule("ban", _cites(clauses), fn, because, module))

    def allow(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> Callable[[Callable[[S], bool]], Rule[S, bool]]:
        """A permission or a consequence: cited when it holds, and never changes the verdict."""
        return lambda fn: self._member(Rule("allowance", _cites(clauses), fn, because, module))

    def _member(self, rule: Rule[S, bool]) -> Rule[S, bool]:
        self.members.append(rule)
        return rule

    def include(self, rules: "Rules[S]", when: Callable[[S], bool] | None = None) -> None:
        """Apply shared rules to this same subject."""
        if when is None:
            self.members.append(Part(rules, None))
        else:
            self.apply(rules, lambda subject: (subject,) if when(subject) else ())

    def apply(
        self,
        rules: "Rules[T]",
        subjects: Callable[[S], Iterable[T]],
        label: Callable[[T], str] | None = None,
    ) -> None:
        """Apply rules to each of some hashable subjects. With a label, each is a step of the ruling."""
        listed: Rule[S, tuple[T, ...]] = Rule("internal", (), lambda subject: tuple(subjects(subject)))
        self.members.append(Part(rules, listed, label))

    def each(
        self, subjects: Callable[[S], Iterable[T]], label: Callable[[T], str] | None = None
    ) -> "Rules[T]":
        """A new set of rules, applied as by `apply`."""
        rules: Rules[T] = Rules()
        self.apply(rules, subjects, label)
        return rules

    def show(
        self,
        name: str,
        label: str,
        rule: Rule[S, Any],
        *,
        when: Callable[[S], bool] | None = None,
        needed: bool | Callable[[S], bool] = False,
    ) -> None:
        """Report a figure. `needed`, where it is the point of the move, holds back "legal" until known."""
        wanted = (lambda _: True) if needed is True else needed or None
        self.figures.append(Figure(name, label, rule, _test(when), _test(wanted)))

    def remedy(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> Callable[[Callable[[S], Mapping[str, object] | None]], Rule[S, Mapping[str, object] | None]]:
        """Something that the player can do, as a `change` of facts, or None where it is not open to them."""
        return lambda fn: _keep(self.remedies, Rule("remedy", _cites(clauses), fn, because, module))

    def impossible(self, fn: Callable[[S], bool]) -> Rule[S, bool]:
        """Facts that no table could show: bad input, not an illegal move. The docstring is the error."""
        return _keep(self.impossibilities, Rule("ban", (), fn))


class Action(Rules[M]):
    """A kind of move that a player would look for.

    clause: the one that provides the move; with its module off, the move is illegal.
    phrases: ways in which players say it. examples: a title and the facts of each.
    asks: facts with a usual value that this move plainly turns on, so they are never assumed.
    asks_when: facts that it turns on only in some moves, each with the other facts that mark such a move.
    scope: what its rulings leave unchecked, beyond the ruleset's own scope.
    """

    def __init__(
        self,
        id: str,
        title: str,
        facts: type[M],
        clause: str,
        *,
        phrases: Sequence[str] = (),
        examples: Mapping[str, Mapping[str, object]] | None = None,
        asks: Iterable[str] = (),
        asks_when: Mapping[str, Mapping[str, object]] | None = None,
        scope: str = "",
    ) -> None:
        super().__init__()
        self.id, self.title, self.facts, self.cite = id, title, facts, _cites([clause])[0]
        self.phrases, self.examples = tuple(phrases), dict(examples or {})
        self.asks, self.asks_when, self.scope = frozenset(asks), dict(asks_when or {}), scope

    def never_assumed(self, facts: Mapping[str, object]) -> frozenset[str]:
        """A mark given as "don't know" counts, or ignorance would earn a firmer verdict than knowledge."""
        return self.asks | {
            path
            for path, marks in self.asks_when.items()
            if all(name in facts and facts[name] in (value, None) for name, value in marks.items())
        }


def _test(fn: Callable[[T], bool] | None) -> Rule[T, bool] | None:
    return fn and Rule("ban", (), fn)


def _keep(items: list[T], item: T) -> T:
    items.append(item)
    return item
