"""What must hold of every action, on seeded moves made from its schema and its cases."""

import os
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random
from unittest.mock import patch

import pytest

from benchmarks.cases import GAMES, cases
from kg.errors import BadInput
from kg.judge.evaluate.evaluation import evaluate
from kg.judge.explain.questions import worth_asking
from kg.judge.explain.writer import rule_on
from kg.judge.move import read_move
from kg.library.facade import shelf_of
from kg.rules import Rule, Rules
from kg.rules.facts import NO_USUAL, declared
from kg.rules.game import load_rules
from kg.rules.reach import walk
from kg.rules.values import flatten

ROUNDS = int(os.environ.get("TABLEJUDGE_TEST_ROUNDS", "12"))
ACTIONS = [(game, id) for game in GAMES for id in load_rules(f"source_rules.{game}").actions]


class Bench:
    def __init__(self, judge, action):
        self.judge, self.action, self.random = judge, judge.action(action), Random(action)
        self.moves = [read_move(c["move"]) for c in cases(judge.index.id) if c["move"]["action"] == action]
        assert self.moves, "every action needs a case"

    def some_moves(self):
        return self.random.sample(self.moves, min(ROUNDS, len(self.moves)))

    def heard(self, move):
        evaluation = evaluate(self.judge.context(move), flatten(self.action.facts, move.facts))
        with evaluation.evaluating():
            evaluation.show_figures()
        figures = {
            (s.figure.name, s.outcome.net.value) for s in evaluation.figures if not s.outcome.net.support
        }
        return evaluation.verdict, figures

    def worlds(self):
        """A case's setup and facts, with every other fact filled in, and the facts that could be hidden."""
        for _ in range(ROUNDS):
            move = self.random.choice(self.moves)
            facts, specs = flatten(self.action.facts, move.facts), {}
            self._fill(self.action.facts, "", facts, specs)
            yield self.judge.context(replace(move, strict=True)), facts, specs

    def _fill(self, group, prefix, facts, specs):
        for name, spec in declared(group).items():
            path = prefix + name
            if spec.shape == "group":
                self._fill(spec.kind, path + ".", facts, specs)
            elif spec.instead_of:  # Which rules apply turns on whether these two kinds are given at all.
                facts.setdefault(path, None)
            elif spec.optional:
                if facts.get(path) is None:
                    facts.pop(path, None)
            elif spec.shape == "groups":
                if facts.get(path) is None:
                    facts[path] = self.random.randrange(3)
                for index in range(facts[path]):
                    self._fill(spec.kind, f"{path}.{index}.", facts, specs)
            else:
                specs[path] = spec
                if facts.get(path) is None:
                    usual = spec.usually is not NO_USUAL and self.random.random() < 0.93
                    facts[path] = spec.usually if usual else self.any_value(spec)
                    facts[path] = tuple(facts[path]) if spec.shape == "list" else facts[path]

    def any_value(self, spec):
        values = all_values(spec)
        if spec.shape == "list":
            return tuple(self.random.choices(values, k=self.random.randrange(4)))
        return self.random.choice(values[:12] if self.random.random() < 0.5 else values)


def all_values(spec):
    if spec.range:
        values = range(spec.range[0], spec.range[1] + 1)
        return [Fraction(value) for value in values] if spec.kind is Fraction else values
    return {bool: (False, True), str: ("x",)}.get(spec.kind) or list(spec.kind)


def verdict(context, facts):
    evaluation = evaluate(context, facts)
    with evaluation.evaluating():
        # Parts that contradict the player's own total are no completion of the move.
        miscounted = any(ban.outcome.rule.name.startswith("miscounted") for ban in evaluation.violated())
        return None if evaluation.impossibility() or miscounted else evaluation.verdict


def read_facts(context, facts, specs):
    return [path for path in evaluate(context, facts).cells.found if path in specs]


@pytest.fixture(params=ACTIONS, ids=":".join)
def bench(request, library):
    return Bench(shelf_of(library).judge(request.param[0]), request.param[1])


def test_a_firm_verdict_is_that_of_every_completion(bench):
    for context, facts, specs in bench.worlds():
        read = read_facts(context, facts, specs)
        hidden = bench.random.sample(read, min(len(read), bench.random.randint(1, 4)))
        firm = verdict(context, facts | dict.fromkeys(hidden))
        for _ in range(6 if firm in ("legal", "illegal") else 0):
            completion = facts | {path: bench.any_value(specs[path]) for path in hidden}
            found = verdict(context, completion)
            # A completion can call for a figure that is unknown, but never for the other firm verdict.
            assert found != {"legal": "illegal", "illegal": "legal"}[firm], (hidden, completion)


def test_a_fact_is_asked_only_if_it_can_change_the_verdict(bench):
    for context, facts, specs in bench.worlds():
        small = [p for p in read_facts(context, facts, specs) if specs[p].shape in ("truth", "choice")]
        small = [path for path in small if len(all_values(specs[path])) <= 6]
        hidden = bench.random.sample(small, min(len(small), 2))
        evaluation = evaluate(context, facts | dict.fromkeys(hidden))
        # Open points and totals that are not given are compared without knowing their value.
        exact = all(cell.path in hidden for cell in evaluation.cells.of(evaluation.illegal.support))
        for cell in worth_asking(evaluation) if evaluation.settled.kids and exact else ():
            outcomes = defaultdict(set)
            for values in product(*(all_values(specs[path]) for path in hidden)):
                others = tuple(v for path, v in zip(hidden, values, strict=True) if path != cell.path)
                again = evaluate(context, facts | dict(zip(hidden, values, strict=True)))
                outcomes[others].add(again.verdict == "illegal")
            assert any(len(found) > 1 for found in outcomes.values()), (cell.path, facts)


def test_any_facts_get_a_whole_ruling(bench):
    for context, facts, specs in bench.worlds():
        changed = {path: bench.any_value(spec) for path, spec in specs.items() if bench.random.random() < 0.3}
        dropped = [path for path in specs if bench.random.random() < 0.3]
        sparse = {path: value for path, value in facts.items() if path not in dropped}
        for tried in (facts | changed, sparse):
            try:
                ruling = rule_on(bench.judge.index, replace(context, strict=False), tried)
            except BadInput:
                continue
            assert ruling["citations"]
            assert all(citation["reason"] for citation in ruling["citations"])
            assert ruling["questions"] or ruling["verdict"] != "needs-facts"


def test_every_remedy_works(bench):
    for move in bench.some_moves():
        for remedy in bench.judge.rule(move)["remedies"]:
            assert (
                bench.heard(replace(move, facts={**move.facts, **remedy["change"]}))[0] == remedy["verdict"]
            )


def rewritten(bench, rewrite):
    """The action with every list of rules in it passed through `rewrite`."""
    stack = ExitStack()
    for thing in walk(bench.action, bench.judge.package):
        names = ["members"] if isinstance(thing, Rules) else ["exceptions", "terms"] * isinstance(thing, Rule)
        for name in names:
            stack.enter_context(patch.dict(vars(thing), {name: tuple(rewrite(getattr(thing, name)))}))
    return stack


def test_the_order_of_rules_changes_nothing(bench):
    moves = bench.some_moves()
    before = [bench.heard(move) for move in moves]
    with rewritten(bench, lambda rules: rules[::-1]):
        assert [bench.heard(move) for move in moves] == before


def test_switching_a_module_off_equals_deleting_its_rules(bench):
    for module in bench.judge.index.manifest.modules:
        move = replace(bench.random.choice(bench.moves), without=(module.id,))
        is_on, before = bench.judge.context(move).is_on, bench.heard(move)
        with rewritten(bench, lambda rules, on=is_on: [r for r in rules if not isinstance(r, Rule) or on(r)]):
            assert bench.heard(move) == before
