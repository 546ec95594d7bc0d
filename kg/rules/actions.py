"""Sets of rules: those that govern a thing on the table, and the actions that gather them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, final

from kg.rules.choices import Choice, Needs
from kg.rules.facts import Fact, Facts, declared, every_fact, given, mentioned, unindexed
from kg.rules.parameters import book
from kg.rules.rules import Because, Rule, cites_of, define

S = TypeVar("S", contravariant=True)
T = TypeVar("T")
M = TypeVar("M", bound=Facts)


@dataclass(frozen=True)
class Figure:
    name: str
    label: str
    rule: Rule[Any, Any]
    when: Rule[Any, bool] | None
    needed: Rule[Any, bool] | None


@final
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
        self._frozen = False

    def freeze(self) -> None:
        """Refuse further rules, here and in all that it holds. The loader does this once a game has run."""
        if self._frozen:
            return
        self._frozen = True
        for member in (*self.members, *self.remedies, *(figure.rule for figure in self.figures)):
            (member.rules if isinstance(member, Part) else member).freeze()

    def _keep(self, items: list[Any], item: T) -> T:
        if self._frozen:
            raise TypeError("These rules belong to a game that is loaded, and cannot be changed.")
        items.append(item)
        return item

    def forbid(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> Callable[[Callable[[S], bool]], Rule[S, bool]]:
        """A ban: when it holds and no exception defeats it, the move is illegal."""
        return lambda fn: self._keep(self.members, Rule("ban", cites_of(clauses), fn, because, module))

    def allow(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> Callable[[Callable[[S], bool]], Rule[S, bool]]:
        """A permission or a consequence: cited when it holds, and never changes the verdict."""
        return lambda fn: self._keep(self.members, Rule("allowance", cites_of(clauses), fn, because, module))

    def explain(self, name: str, when: Callable[[S], bool], says: str, *clauses: str) -> None:
        """A permission in one call: the sentence for a legal ruling, where nothing else says it better."""
        self.allow(*clauses)(named(name, says, when))

    def include(self, rules: "Rules[S]", when: Callable[[S], bool] | None = None) -> None:
        """Apply shared rules to this same subject."""
        if when is None:
            self._keep(self.members, Part(rules, None))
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
        self._keep(self.members, Part(rules, listed, label))

    def each(
        self, subjects: Callable[[S], Iterable[T]], label: Callable[[T], str] | None = None
    ) -> "Rules[T]":
        """A new set of rules, applied as by `apply`."""
        rules: Rules[T] = Rules()
        self.apply(rules, subjects, label)
        return rules

    def only(self, when: Callable[[S], bool]) -> "Rules[S]":
        """A new set of rules for one form of a move, so that rulings on its other forms do not cite them."""
        return self.each(lambda subject: (subject,) if when(subject) else ())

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
        self._keep(self.figures, Figure(name, label, rule, _test(when), _test(wanted)))

    def show_limit(self, name: str, label: str, parameter: str, clause: str) -> None:
        """Report a parameter of the book, beside the move's own figures."""

        def limit(_: S) -> int:
            return int(getattr(book, parameter))

        self.show(name, label, define(clause)(named(name, f"{label}: {{{parameter}}}.", limit)))

    def show_compared(self, rule: Rule[S, Any], **labels: str) -> None:
        """Report the facts that a rule compares, where the player gave them. labels: by the fact's name."""
        for name, label in labels.items():

            def number(subject: Any, name: str = name) -> object:
                return getattr(subject, name)

            def is_given(subject: Any, name: str = name) -> bool:
                return given(subject, name)

            shown = Rule("definition", rule.cites, named(f"{rule.name}_{name}", rule.says, number))
            self.show(name, label, shown, when=is_given)

    def remedy(
        self, *clauses: str, because: Because[S] = None, module: str | None = None
    ) -> Callable[[Callable[[S], Mapping[str, object] | None]], Rule[S, Mapping[str, object] | None]]:
        """Something that the player can do, as a `change` of facts, or None where it is not open to them."""
        return lambda fn: self._keep(self.remedies, Rule("remedy", cites_of(clauses), fn, because, module))

    def impossible(self, fn: Callable[[S], bool]) -> Rule[S, bool]:
        """Facts that no table could show: bad input, not an illegal move. The docstring is the error."""
        return self._keep(self.impossibilities, Rule("ban", (), fn))


def governs(thing: type[M]) -> Rules[M]:
    """The rules of a thing on the table. Every action whose facts inherit or hold the thing gets them."""
    if "_rules" not in vars(thing):
        thing._rules = Rules()
    rules: Rules[M] = thing._rules
    return rules


def _governing(group: type[Facts]) -> Rules[Any] | None:
    """The rules of this group's things, and of those inside it. Items of a list count once it is given."""
    rules: Rules[Any] = Rules()
    for thing in group.__mro__:
        if "_rules" in vars(thing):
            rules.include(vars(thing)["_rules"])
    for name, spec in declared(group).items():
        if spec.shape in ("group", "groups") and (inner := _governing(spec.kind)):
            rules.apply(inner, _members(name, is_list=spec.shape == "groups"))
    return rules if rules.members else None


def _members(name: str, *, is_list: bool) -> Callable[[Facts], Iterable[Any]]:
    if is_list:
        return lambda facts: getattr(facts, name) if mentioned(facts, name) else ()
    return lambda facts: (getattr(facts, name),)


class Action(Rules[M]):
    """A kind of move that a player would look for.

    clause: the one that provides the move; with its module off, the move is illegal.
    phrases: ways in which players say it. examples: a title and the facts of each.
    asks: facts with a usual value that this move plainly turns on, so they are never assumed.
    asks_when: facts that it turns on only in some moves, each with the other facts that mark such a move.
    assumes: usual values that differ in this move from those of the table, as War does in an attack.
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
        assumes: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__()
        self.id, self.title, self.facts, self.cite = id, title, facts, cites_of([clause])[0]
        self.phrases, self.examples = tuple(phrases), dict(examples or {})
        self.asks, self.asks_when, self.scope = frozenset(asks), dict(asks_when or {}), scope
        self.assumes = dict(assumes or {})

    @cached_property
    def governing(self) -> Rules[M] | None:
        """The rules that come with the things in its facts."""
        return _governing(self.facts)

    @cached_property
    def specs(self) -> Mapping[str, Fact]:
        """Each fact by its path, in form order. The facts of a list's items have no index in theirs."""
        return dict(every_fact(self.facts))

    @cached_property
    def module_needs(self) -> Mapping[str, tuple[Needs, ...]]:
        """For each fact that can bring up something of a module's, those modules."""
        needs = {path: tuple(dict.fromkeys(_needs(spec))) for path, spec in self.specs.items()}
        return {path: found for path, found in needs.items() if found}

    def usual(self, path: str) -> Any:
        """What this move takes a fact to be when nothing says otherwise, or NO_USUAL."""
        return self._usual[unindexed(path)]

    @cached_property
    def _usual(self) -> Mapping[str, Any]:
        return {path: spec.typed(self.assumes.get(path, spec.usually)) for path, spec in self.specs.items()}

    def never_assumed(self, facts: Mapping[str, object]) -> frozenset[str]:
        """A mark given as "don't know" counts, or ignorance would earn a firmer verdict than knowledge."""
        return self.asks | {
            path
            for path, marks in self.asks_when.items()
            if all(name in facts and facts[name] in (value, None) for name, value in marks.items())
        }


def _needs(spec: Fact) -> Iterator[Needs]:
    if spec.needs:
        yield spec.needs
    elif issubclass(spec.kind, Choice):
        yield from (choice.needs for choice in spec.kind if choice.needs)


def named(name: str, says: str, fn: Callable[[T], Any]) -> Callable[[T], Any]:
    """A function like `fn`, under the name and with the sentence that a rule needs."""

    def renamed(subject: T) -> Any:
        return fn(subject)

    renamed.__name__, renamed.__doc__ = name, says
    renamed.__annotations__ = getattr(fn, "__annotations__", {})
    return renamed


def _test(fn: Callable[[T], bool] | None) -> Rule[T, bool] | None:
    return fn and Rule("ban", (), fn)
