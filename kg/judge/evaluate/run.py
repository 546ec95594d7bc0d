"""Evaluating rules on partly known facts.

A rule that reads an unknown fact is run once for each possible value, and its results are merged
into a decision diagram. Everything that is read is recorded, as one bit for each fact.
"""

import math
import operator
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import Any

from kg.errors import RuleError
from kg.judge.evaluate.cells import Cell, Cells
from kg.judge.evaluate.context import Context
from kg.judge.evaluate.diagram import FALSE, TRUE, Diagrams, Node
from kg.judge.evaluate.outcome import Doubt, Outcome
from kg.judge.evaluate.unknown import Blocked, Stuck, Unknown, UnknownList, bounds
from kg.rules.facts import Fact
from kg.rules.rules import Gap, Rule

MAX_WIDTH = 150
"""Numbers are tried value by value while that makes no more than this many runs of one rule."""
MAX_RUNS = 300
MAX_FORKS = 40
MAX_SUMS = 24
"""A sum with more possible values than this is known only by its bounds."""
RUN_COST = 3
"""One run of a rule, in the diagram steps that the work budget counts."""

ZEROS: Mapping[str, Any] = {"bool": False, "int": 0, "Fraction": Fraction(0)}
NUMBERS = frozenset({int, Fraction, Unknown})


ASIDE: Rule[Any, Any] = Rule("internal", (), lambda _: None)


class Run:
    def __init__(self, context: Context, cells: Cells, diagrams: Diagrams) -> None:
        self.cells, self.diagrams = cells, diagrams
        self.setup, self.is_on, self.parameters = context.setup, context.is_on, context.parameters
        self.settled = context.settled
        self.parameters_read: dict[str, None] = {}
        self.coarse = False
        """Try no values: whatever reads an unknown is unknown. The fallback when work runs out."""
        self.over_budget = False
        self.doubt: Doubt | None = None
        self._outcomes: dict[Hashable, Outcome] = {}
        self._guesses: dict[Hashable, Node] = {}
        self._has_failed = False
        self._chart: tuple[Gap, Any] | None = None
        self._now = Outcome(ASIDE, None)

    # What rules do while they run.

    def parameter(self, id: str) -> int:
        self.parameters_read[id] = None
        return self.parameters[id]

    def read(self, path: str, spec: Fact) -> Any:
        cell = self.cells.found.get(path) or self.cells.make(path, spec)
        now = self._now
        if self._chart and cell.bit and not cell.bit & self.cells.given:
            gap, suggestion = self._chart
            cell = self.cells.chart(cell, gap, None if now.chosen else suggestion)
        if bit := cell.bit:
            now.own |= bit
            now.last = bit
        if cell.known and not (self.doubt and bit & self.doubt.doubted):
            return cell.value
        return self._read_unknown(cell)

    def _read_unknown(self, cell: Cell) -> Any:
        now = self._now
        now.unknown |= cell.bit
        spec = cell.spec
        assert spec is not None
        if node := self.cells.variable(cell):
            return self._pick(node)
        if spec.shape == "number" and spec.range:
            return Unknown(cell.bit, *spec.range)
        if spec.shape == "list":
            return UnknownList(cell.bit)
        raise Stuck(cell.bit)

    def given(self, prefix: str, spec: Fact) -> bool:
        facts, path = self.cells.facts, prefix + spec.name
        bit = self._touch(path, spec)
        if spec.instead_of and path not in facts:
            return not any(self.cells.mentions(prefix + part) for part in spec.instead_of)
        if spec.instead_of or spec.is_name:
            return facts.get(path) is not None
        # "Don't know" brings an optional fact up too, or ignorance would read as legal.
        return (path in facts if spec.optional else facts.get(path) is not None) or self._is_opened(bit)

    def at_issue(self, prefix: str, spec: Fact) -> bool:
        path = prefix + spec.name
        bit = self._touch(path, spec)
        if not self.cells.is_left_out(path) or self._is_opened(bit):
            return True
        self.cells.passed_over |= bit
        return False

    def mentioned(self, prefix: str, spec: Fact) -> bool:
        self._touch(prefix + spec.name, spec)
        return self.cells.mentions(prefix + spec.name)

    def _touch(self, path: str, spec: Fact) -> int:
        bit = (self.cells.found.get(path) or self.cells.make(path, spec)).bit
        self._now.own |= bit
        return bit

    def _is_opened(self, gate: int) -> bool:
        if self.doubt and gate & self.doubt.opened:
            return True
        self.cells.shut |= gate
        return False

    def unsettled(self, gap: Gap) -> bool:
        if gap in self.settled:
            return self.settled[gap]
        cell = self.cells.gap(gap)
        self._now.own |= cell.bit
        assert cell.node is not None
        return bool(self._pick(cell.node))

    def from_chart(self, gap: Gap, read: Callable[[], Any], suggestion: Any) -> Any:
        self._chart = (gap, None if type(suggestion) is Unknown else suggestion)
        try:
            return read()
        finally:
            self._chart = None

    def guess(self, sources: int) -> bool:
        """Try both answers to a question about a value that is not tried one by one."""
        self._now.guesses += 1
        if sources & ~self.cells.open:
            # Runs share the guess, so a number that is being tried would seem not to bear on it.
            for node, leaf in (self._now.chosen or {}).items():
                sources |= node.support & ~self.cells.open if type(leaf.value) in NUMBERS else 0
        return bool(self._pick(self._guess(self._now.guesses, sources)))

    def call(self, rule: Rule[Any, Any], subject: Any) -> Any:
        outcome = self.evaluate(rule, subject)
        now, net = self._now, outcome.net
        now.used[outcome] = None
        now.reads |= outcome.reads
        now.last = outcome.last or now.last
        return self._pick(net) if net.support else net.value

    def is_settled(self, rule: Rule[Any, Any], subject: Any) -> bool:
        outcome = self.evaluate(rule, subject)
        self._now.reads |= outcome.reads
        return not outcome.net.support

    def _guess(self, number: int, sources: int) -> Node:
        # Runs of one rule exclude each other, so they can share a variable; that keeps diagrams small.
        key = (self._now.rule, self._now.subject, number, sources)
        if key not in self._guesses:
            self._guesses[key] = self.diagrams.variable(sources, (False, True))
        return self._guesses[key]

    def _pick(self, node: Node) -> Any:
        """The node's value in this run. Its other values get runs of their own."""
        now = self._now
        now.unknown |= node.support
        if node.kids:
            if now.chosen is None:
                now.chosen = {}
            if node not in now.chosen:
                leaves = node.leaves
                if now.width * len(leaves) > MAX_WIDTH and (hull := _hull(node)) is not None:
                    return hull
                if self.coarse or now.rule is ASIDE or len(now.chosen) >= MAX_FORKS:
                    raise Stuck(node.support)
                now.chosen[node] = leaves[0]
                now.width *= len(leaves)
                now.forks = [*(now.forks or ()), node]
            node = now.chosen[node]
        if type(node.value) is Blocked:
            raise Stuck(node.value.sources)
        if type(node.value) is RuleError:
            raise node.value
        return node.value

    # What the judge does with rules.

    def attempt(self, fn: Callable[[Any], Any], subject: Any) -> Any:
        """The function's result if the known facts are enough for it, else None."""
        outer = self._now
        now = self._now = Outcome(ASIDE, subject)
        try:
            return fn(subject)
        except Stuck:
            return None
        except Exception:
            if now.unknown:
                return None
            raise
        finally:
            self._now = outer

    def evaluate(self, rule: Rule[Any, Any], subject: Any) -> Outcome:
        key, store = (rule, subject), self._outcomes
        outcome = store.get(key)
        if self.doubt and (outcome is None or outcome.reads & self.doubt.stale):
            store = self.doubt.outcomes
            outcome = store.get(key)
        if outcome is None:
            outcome = Outcome(rule, subject)
            if rule.gives not in ZEROS or self.is_on(rule):
                self._work_out(outcome)
            else:
                outcome.base = outcome.raw = outcome.net = self.diagrams.leaf(ZEROS[rule.gives])
            store[key] = outcome
        return outcome

    def _work_out(self, outcome: Outcome) -> None:
        rule, outer, chart = outcome.rule, self._now, self._chart
        self._now, self._chart = outcome, None
        try:
            node = self._run_once(outcome)
            if outcome.forks:
                node = self._explore(outcome, node)
        finally:
            self._now, self._chart = outer, chart
        if self._has_failed:
            _raise_any_bug(rule, node)
        outcome.base = node
        outcome.reads |= outcome.own
        if rule.terms:
            outcome.terms = tuple(self.evaluate(term, outcome.subject) for term in rule.terms)
            for term in outcome.terms:
                outcome.reads |= term.reads
                node = self.diagrams.join(operator.add, node, term.net)
                if node.kids and len(node.leaves) > MAX_SUMS:
                    node = self.diagrams.leaf(_hull(node))
        outcome.raw = outcome.net = node
        if rule.exceptions and (node is not FALSE or any(e.replacement for e in rule.exceptions)):
            self._defeat(outcome)

    def _defeat(self, outcome: Outcome) -> None:
        rule, subject = outcome.rule, outcome.subject
        outcome.exceptions = tuple(self.evaluate(exception, subject) for exception in rule.exceptions)
        # An outright defeat is applied last, so that it wins over a replacement.
        for exception in sorted(outcome.exceptions, key=lambda e: e.rule.replacement is None):
            outcome.reads |= exception.reads
            if exception.net is FALSE:
                continue
            # Where one exception yields to another, the other's value is for the rule that both replace.
            if exception.rule.replacement and rule.kind != "exception":
                replacement = self.evaluate(exception.rule.replacement, subject)
                outcome.replaced = {**(outcome.replaced or {}), exception: replacement}
                outcome.reads |= replacement.reads
                value = replacement.net
            else:
                value = self.diagrams.leaf(ZEROS[rule.gives])
            outcome.net = self.diagrams.choose(exception.net, value, outcome.net)
        if outcome.replaced and len(outcome.replaced) > 1:
            _refuse_collision(outcome)

    def _explore(self, now: Outcome, node: Node) -> Node:
        try:
            return self._backtrack(now, node)
        except Stuck:
            self.over_budget = True
            return self._stand_in(now, now.unknown)

    def _backtrack(self, now: Outcome, node: Node) -> Node:
        """Given the result of the first value at each fork of the last run, add those of the others."""
        chosen = dict(now.chosen or {})
        for fork in reversed(now.forks or ()):
            cases = {chosen.pop(fork): node}
            width = math.prod(len(earlier.leaves) for earlier in chosen) * len(fork.leaves)
            for leaf in fork.leaves[1:]:
                now.runs += 1
                if now.runs > MAX_RUNS:
                    raise Stuck(now.unknown)
                self.diagrams.spend(RUN_COST)
                now.chosen, now.forks, now.guesses, now.width = {**chosen, fork: leaf}, None, 0, width
                cases[leaf] = self._backtrack(now, self._run_once(now))
            node = self.diagrams.switch(fork, cases)
        return node

    def _run_once(self, now: Outcome) -> Node:
        gives = now.rule.gives
        try:
            value = now.rule.fn(now.subject)
            if gives == "bool":
                return TRUE if value else FALSE
            if gives == "Fraction" and type(value) is int:
                value = Fraction(value)
            return self.diagrams.leaf(int(value) if gives == "int" and type(value) is bool else value)
        except Stuck as stuck:
            return self._stand_in(now, stuck.sources)
        except RecursionError:
            raise
        except RuleError as error:
            self._has_failed = True
            return self.diagrams.leaf(error)
        except Exception as error:
            # Tried values need not fit together, so it is a bug only if this leaf stays in the diagram.
            bug = RuleError(f"The rule {now.rule.id} has a bug, so there is no ruling: {error!r}")
            bug.__cause__, self._has_failed = error, True
            return self.diagrams.leaf(bug)

    def _stand_in(self, now: Outcome, sources: int) -> Node:
        if now.rule.gives == "bool":
            return self._guess(0, sources)
        return self.diagrams.leaf(Unknown(sources) if now.rule.gives in ZEROS else Blocked(sources))


def _raise_any_bug(rule: Rule[Any, Any], node: Node) -> None:
    """A plain definition may fail on values for which no caller uses it. Its callers find that out."""
    is_plain = node.kids and rule.kind == "definition" and not (rule.terms or rule.exceptions)
    for leaf in () if is_plain else node.leaves:
        if type(leaf.value) is RuleError:
            raise leaf.value


def _refuse_collision(outcome: Outcome) -> None:
    holding = {value.net: by.rule.id for by, value in (outcome.replaced or {}).items() if by.net is TRUE}
    if len(holding) > 1 and not any(e.net is TRUE and not e.rule.replacement for e in outcome.exceptions):
        rules = " and ".join(holding.values())
        raise RuleError(f"The rules {rules} both replace {outcome.rule.id}, and neither yields to the other.")


def _hull(node: Node) -> Unknown | None:
    """One stand-in for all of a node's values, if they are numbers."""
    values = [leaf.value for leaf in node.leaves if type(leaf.value) is not RuleError]
    if not values or any(type(value) not in NUMBERS for value in values):
        return None
    ends = [end for value in values for end in bounds(value)]
    return Unknown(node.support, min(ends), max(ends))
