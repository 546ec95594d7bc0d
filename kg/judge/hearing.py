"""Putting one move to an action's rules, and reaching the verdict."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from kg.judge.cells import Cell, Cells
from kg.judge.diagram import FALSE, OPEN, TRUE, Diagrams, Node, OverBudget
from kg.judge.rules import Action, Figure, Part, Rule, Rules
from kg.judge.run import Doubt, Outcome, Run
from kg.judge.unknown import RUN, Blocked
from kg.modules import Setup

BUDGET = 60_000

Verdict = Literal["legal", "illegal", "needs-facts", "undecidable"]


@dataclass(frozen=True)
class Table:
    """Everything about a move but its facts."""

    action: Action[Any]
    setup: Setup
    strict: bool
    is_on: Callable[[Rule[Any, Any]], bool]
    budget: float = BUDGET


@dataclass(eq=False)
class Step:
    """A labelled subject, such as one space of a route or one line of an account."""

    label: Callable[[Any], str]
    subject: Any


class Place(NamedTuple):
    """A set of rules with one subject. `guard` is where that subject exists."""

    rules: Rules[Any]
    subject: Any
    guard: Node
    step: Step | None


class Finding(NamedTuple):
    outcome: Outcome
    place: Place
    holds: Node


class Shown(NamedTuple):
    figure: Figure
    outcome: Outcome
    step: Step | None


@dataclass
class Docket:
    """All that the rules have to say about the move, in the order in which they are written."""

    places: list[Place] = field(default_factory=list)
    bans: list[Finding] = field(default_factory=list)
    allowances: list[tuple[Rule[Any, bool], Place]] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    lists: list[Outcome] = field(default_factory=list)
    unlisted: list[Node] = field(default_factory=list)
    """Whether any ban holds among subjects that cannot be listed yet."""


class Hearing:
    def __init__(self, table: Table, facts: Mapping[str, Any], *, blunt: bool = False) -> None:
        self.table, self.facts = table, facts
        self.diagrams = Diagrams(math.inf if blunt else table.budget)
        asks = table.action.never_assumed(facts)
        self.cells = Cells(facts, self.diagrams, assume=not table.strict, asks=asks)
        self.run = Run(self.cells, self.diagrams, table.setup, table.is_on)
        self.run.blunt = self.run.strained = blunt
        self.move = table.action.facts("")
        self.figures: list[Shown] = []
        self.wanted = 0
        """What a needed figure still depends on."""
        with self.sitting():
            self.docket = self._gather()
            self.illegal = self._illegal(self.docket)
            self.settled = self.diagrams.rebuild(self.illegal, self.cells.open, self.diagrams.agreed)
            self._show(only_needed=True)
        self.verdict = self._verdict()

    @contextmanager
    def sitting(self) -> Iterator[None]:
        """Rules and facts can be read only inside this."""
        token = RUN.set(self.run)
        try:
            yield
        finally:
            RUN.reset(token)

    def _gather(self) -> Docket:
        docket = Docket()
        self._visit(Place(self.table.action, self.move, TRUE, None), docket)
        return docket

    def _visit(self, place: Place, docket: Docket) -> None:
        docket.places.append(place)
        for member in place.rules.members:
            if isinstance(member, Part):
                for inner in self._places(member, place, docket):
                    self._visit(inner, docket)
            elif member.kind == "allowance":
                docket.allowances.append((member, place))
            elif self.table.is_on(member):
                docket.bans.append(self._find(member, place))

    def _find(self, ban: Rule[Any, bool], place: Place) -> Finding:
        outcome = self.run.evaluate(ban, place.subject)
        return Finding(outcome, place, self.diagrams.choose(place.guard, outcome.net, FALSE))

    def _places(self, part: Part, outer: Place, docket: Docket) -> Iterator[Place]:
        if part.subjects is None:
            yield outer._replace(rules=part.rules)
            return
        listing = self.run.evaluate(part.subjects, outer.subject)
        docket.lists.append(listing)
        subjects: dict[Any, None] = {}
        for leaf in listing.net.leaves:
            if isinstance(leaf.value, Blocked):
                here = self._where(listing.net, outer.guard, lambda found, leaf=leaf: found is leaf.value)
                anything = self.diagrams.variable(leaf.support, (False, True))
                docket.unlisted.append(self.diagrams.choose(here, anything, FALSE))
            else:
                subjects.update(dict.fromkeys(leaf.value))
        for subject in subjects:
            guard = outer.guard
            if listing.net.kids:
                guard = self._where(
                    listing.net, guard, lambda found, s=subject: not isinstance(found, Blocked) and s in found
                )
            step = outer.step
            if part.label and guard is TRUE:
                step = Step(part.label, subject)
                docket.steps.append(step)
            if guard is not FALSE:
                yield Place(part.rules, subject, guard, step)

    def _where(self, node: Node, guard: Node, test: Callable[..., bool]) -> Node:
        return self.diagrams.choose(guard, self.diagrams.map(node, test), FALSE)

    def _illegal(self, docket: Docket) -> Node:
        return self.diagrams.any_of(
            [ban.holds for ban in docket.bans if ban.holds is not FALSE] + docket.unlisted
        )

    def _show(self, *, only_needed: bool) -> None:
        self.figures = []
        for place in self.docket.places:
            for figure in place.rules.figures:
                if (only_needed and not figure.needed) or not self.table.is_on(figure.rule):
                    continue
                applies = self._test(figure.when, place)
                needed = self._test(figure.needed, place) if figure.needed else FALSE
                if applies is TRUE:
                    outcome = self.run.evaluate(figure.rule, place.subject)
                    self.figures.append(Shown(figure, outcome, place.step))
                    self.wanted |= outcome.net.support if needed is TRUE else 0
                elif needed is not FALSE:
                    self.wanted |= applies.support
                self.wanted |= needed.support if applies is not FALSE else 0

    def _test(self, test: Rule[Any, bool] | None, place: Place) -> Node:
        holds = self.run.evaluate(test, place.subject).net if test else TRUE
        return self.diagrams.choose(place.guard, holds, FALSE)

    def show_figures(self) -> None:
        """Work out the figures that the verdict did not need."""
        self._show(only_needed=False)

    def _verdict(self) -> Verdict:
        if self.settled is TRUE:
            return "illegal"
        if self.settled.kids or self.wanted & ~self.cells.open:
            return "needs-facts"
        return "undecidable" if self.settled is OPEN or self.wanted else "legal"

    def violated(self) -> list[Finding]:
        """The bans that hold; or, where one of several must, all of those."""
        live = [ban for ban in self.docket.bans if ban.holds is not FALSE]
        return [ban for ban in live if ban.holds is TRUE] or live

    def impossibility(self) -> str | None:
        """Why no table could show the facts as they are given."""
        for place in self.docket.places:
            for rule in place.rules.impossibilities if place.guard is TRUE else ():
                outcome = self.run.evaluate(rule, place.subject)
                if outcome.net is TRUE and not outcome.reads & self.cells.assumed:
                    return rule.says
        return None

    def leans_on(self) -> list[Cell]:
        """The assumed facts of which any one, if it were otherwise, could overturn the verdict."""
        listed = read = 0
        for listing in self.docket.lists:
            listed |= listing.reads
        for ban in self.docket.bans:
            read |= ban.outcome.reads
        suspects = (listed | read) & self.cells.assumed
        for ban in self.docket.bans:
            if ban.holds is TRUE:
                suspects &= ban.outcome.reads | listed
        return [cell for cell in self.cells.of(suspects) if self._overturns(cell, bool(cell.bit & listed))]

    def _overturns(self, cell: Cell, relist: bool) -> bool:
        self.run.doubt, cell.known = Doubt(cell.bit, {}), False
        try:
            if relist:
                return self._illegal(self._gather()) is not self.illegal
            touched = [ban for ban in self.docket.bans if ban.outcome.reads & cell.bit]
            if self.illegal is FALSE:
                return any(self._find(ban.outcome.rule, ban.place).holds is not FALSE for ban in touched)
            others = [ban for ban in self.docket.bans if not ban.outcome.reads & cell.bit]
            again = [self._find(ban.outcome.rule, ban.place) for ban in touched]
            return (
                self._illegal(Docket(bans=others + again, unlisted=self.docket.unlisted)) is not self.illegal
            )
        except OverBudget:
            self.run.strained = True
            return True
        finally:
            self.run.doubt, cell.known = None, True


def hear(table: Table, facts: Mapping[str, Any]) -> Hearing:
    """Over budget, the move is heard again without trying values, which asks for more and never guesses."""
    try:
        return Hearing(table, facts)
    except OverBudget:
        return Hearing(table, facts, blunt=True)
