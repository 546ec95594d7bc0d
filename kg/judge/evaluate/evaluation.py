"""Putting one move to an action's rules, and reaching the verdict."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from kg.errors import ImpossibleFacts
from kg.judge.evaluate.cells import Cells
from kg.judge.evaluate.context import Context
from kg.judge.evaluate.diagram import FALSE, OPEN, TRUE, Diagrams, Node, OverBudget
from kg.judge.evaluate.outcome import Doubt, Outcome
from kg.judge.evaluate.run import Run
from kg.judge.evaluate.unknown import Blocked
from kg.judge.ruling import Verdict
from kg.rules.actions import Figure, Part, Rules
from kg.rules.evaluator import EVALUATOR
from kg.rules.facts import unindexed
from kg.rules.parameters import filled_in
from kg.rules.rules import Rule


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
    reads: int = 0
    """What decided that it exists."""


class Finding(NamedTuple):
    outcome: Outcome
    place: Place
    holds: Node

    @property
    def reads(self) -> int:
        return self.outcome.reads | self.place.reads


class Shown(NamedTuple):
    figure: Figure
    outcome: Outcome
    step: Step | None


@dataclass
class Findings:
    """All that the rules have to say about the move, in the order in which they are written."""

    places: list[Place] = field(default_factory=list)
    visited: set[tuple[Rules[Any], Any]] = field(default_factory=set)
    bans: list[Finding] = field(default_factory=list)
    allowances: list[tuple[Rule[Any, bool], Place]] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    listed: int = 0
    """What was read to list the subjects."""
    unlisted: list[Node] = field(default_factory=list)
    """Whether any ban holds among subjects that cannot be listed yet."""


class Evaluation:
    def __init__(self, context: Context, facts: Mapping[str, Any], *, coarse: bool = False) -> None:
        self.context, self.facts = context, facts
        self.diagrams = Diagrams(math.inf if coarse else context.budget)
        self.cells = Cells(context, facts, self.diagrams)
        self.run = Run(context, self.cells, self.diagrams)
        self.run.coarse = self.run.over_budget = coarse
        self.move = context.action.facts("")
        self.figures: list[Shown] = []
        self.wanted = 0
        """What a needed figure still depends on."""
        self.waived = 0
        """Skipped facts on which a ban turned, so that it was left unchecked."""
        with self.evaluating():
            self.findings = self._gather()
            self.illegal = self.any_ban(self.findings)
            self.settled = self.diagrams.rebuild(self.illegal, self.cells.open, self.diagrams.agreed)
            if context.only is None:
                self._show(only_needed=True)
        self.reads = self.findings.listed
        """Every fact that the verdict looked at."""
        for ban in self.findings.bans:
            self.reads |= ban.outcome.reads
        self.verdict = self._verdict()

    @contextmanager
    def evaluating(self) -> Iterator[None]:
        """Rules and facts can be read only inside this."""
        token = EVALUATOR.set(self.run)
        try:
            yield
        finally:
            EVALUATOR.reset(token)

    def _gather(self) -> Findings:
        findings, action = Findings(), self.context.action
        top = Place(action, self.move, TRUE, None)
        for path in self.facts if action.module_needs else ():
            for need in action.module_needs.get(unindexed(path), ()):
                if not self.context.setup.allows(need.condition):
                    findings.bans.append(
                        self._find(need.ban, top._replace(subject=(path, action.specs[unindexed(path)])))
                    )
        self._visit(top, findings)
        if action.governing:
            self._visit(top._replace(rules=action.governing), findings)
        return findings

    def _visit(self, place: Place, findings: Findings) -> None:
        key, only = (place.rules, place.subject), self.context.only
        if key in findings.visited and place.step is None:
            return
        if place.guard is TRUE:
            findings.visited.add(key)
        findings.places.append(place)
        is_on, bans = self.context.is_on, findings.bans
        for member in place.rules.members:
            if type(member) is Part:
                if only is None or _holds_any(member.rules, only):
                    for inner in self._places(member, place, findings):
                        self._visit(inner, findings)
            elif member.kind == "allowance":
                findings.allowances.append((member, place))
            elif is_on(member) and (only is None or member in only):
                bans.append(self._find(member, place))

    def _find(self, ban: Rule[Any, bool], place: Place) -> Finding:
        outcome = self.run.evaluate(ban, place.subject)
        holds = outcome.net if place.guard is TRUE else self.diagrams.choose(place.guard, outcome.net, FALSE)
        return Finding(outcome, place, holds)

    def _places(self, part: Part, outer: Place, findings: Findings) -> Iterator[Place]:
        if part.subjects is None:
            yield Place(part.rules, *outer[1:])
            return
        listing = self.run.evaluate(part.subjects, outer.subject)
        findings.listed |= listing.reads
        if listing.net.value == () and not listing.net.kids:
            return
        subjects: dict[Any, None] = {}
        for leaf in listing.net.leaves:
            if isinstance(leaf.value, Blocked):
                here = self._where(listing.net, outer.guard, lambda found, leaf=leaf: found is leaf.value)
                anything = self.diagrams.variable(leaf.support, (False, True))
                findings.unlisted.append(self.diagrams.choose(here, anything, FALSE))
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
                findings.steps.append(step)
            if guard is not FALSE:
                yield Place(part.rules, subject, guard, step, outer.reads | listing.reads)

    def _where(self, node: Node, guard: Node, test: Callable[..., bool]) -> Node:
        return self.diagrams.choose(guard, self.diagrams.map(node, test), FALSE)

    def any_ban(self, findings: Findings) -> Node:
        live = [ban.holds for ban in findings.bans if ban.holds is not FALSE] + findings.unlisted
        if self.run.coarse and live and TRUE not in live:
            # One variable for them all, or the diagram would be as deep as the move is long.
            return self.diagrams.variable(reduce(or_, (node.support for node in live)), (False, True))
        illegal, skipped = self.diagrams.any_of(live), self.cells.skipped
        if not illegal.support & skipped:
            return illegal
        self.waived |= illegal.support & skipped
        return self.diagrams.rebuild(illegal, skipped, self.diagrams.all_of, shared=True)

    def _show(self, *, only_needed: bool) -> None:
        self.figures = []
        for place in self.findings.places:
            for figure in place.rules.figures:
                if (only_needed and not figure.needed) or not self.context.is_on(figure.rule):
                    continue
                applies = self._test(figure.when, place)
                needed = self._test(figure.needed, place) if figure.needed else FALSE
                if applies is TRUE:
                    outcome = self.run.evaluate(figure.rule, place.subject)
                    self.figures.append(Shown(figure, outcome, place.step))
                    self.wanted |= self._unless_skipped(outcome.net.support) if needed is TRUE else 0
                elif needed is not FALSE:
                    self.wanted |= self._unless_skipped(applies.support)
                self.wanted |= self._unless_skipped(needed.support) if applies is not FALSE else 0

    def _unless_skipped(self, needs: int) -> int:
        """A figure that turns on a skipped fact cannot be had, so nothing is asked for its sake."""
        self.waived |= needs & self.cells.skipped
        return 0 if needs & self.cells.skipped else needs

    def _test(self, test: Rule[Any, bool] | None, place: Place) -> Node:
        if test is None:
            return place.guard
        return self.diagrams.choose(place.guard, self.run.evaluate(test, place.subject).net, FALSE)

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
        live = [ban for ban in self.findings.bans if ban.holds is not FALSE]
        return [ban for ban in live if ban.holds is TRUE] or live

    def impossibility(self) -> ImpossibleFacts | None:
        """Why no context could show the facts as they are given."""
        for place in self.findings.places:
            for rule in place.rules.impossibilities if place.guard is TRUE else ():
                outcome = self.run.evaluate(rule, place.subject)
                if outcome.net is TRUE and not outcome.reads & self.cells.assumed:
                    why = filled_in(rule.says, self.context.parameters)
                    facts = (cell.path for cell in self.cells.of(outcome.reads & self.cells.given))
                    return ImpossibleFacts(f"These facts cannot all be true. {why}", facts)
        return None

    def doubting(self, assumed: int, *, opened: int = 0) -> Findings:
        """The findings if these assumed facts were unknown, and these gates open."""
        gates = opened & self.cells.shut
        stale = assumed | gates
        self.run.doubt = Doubt(assumed | (gates & self.cells.assumed), opened, stale, {})
        try:
            if stale & self.findings.listed:
                return self._gather()
            bans = [
                self._find(ban.outcome.rule, ban.place) if ban.outcome.reads & stale else ban
                for ban in self.findings.bans
            ]
            return Findings(bans=bans, unlisted=self.findings.unlisted)
        finally:
            self.run.doubt = None


def _holds_any(rules: Rules[Any], bans: frozenset[Rule[Any, Any]]) -> bool:
    return any(_holds_any(m.rules, bans) if isinstance(m, Part) else m in bans for m in rules.members)


def evaluate(context: Context, facts: Mapping[str, Any]) -> Evaluation:
    """Over budget, it starts again without trying values, which asks for more and never guesses."""
    try:
        return Evaluation(context, facts)
    except (OverBudget, RecursionError):
        return Evaluation(context, facts, coarse=True)
