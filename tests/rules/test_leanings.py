"""In the default mode, a ruling names all that it leans on, and actions that share a rule agree."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from benchmarks.cases import GAMES, cases
from kg.judge.evaluate.cells import values_of
from kg.judge.evaluate.diagram import TRUE
from kg.judge.evaluate.evaluation import evaluate
from kg.judge.move import read_move
from kg.library.facade import shelf_of
from kg.rules.facts import unindexed
from kg.rules.game import load_rules
from kg.rules.values import flatten

ACTIONS = [(game, id) for game in GAMES for id in load_rules(f"source_rules.{game}").actions]
MOVES_TO_VARY = 4


@pytest.fixture(params=ACTIONS, ids=":".join)
def subject(request, library):
    game, id = request.param
    judge = shelf_of(library).judge(game)
    return judge, judge.action(id), [case for case in cases(game) if case["move"]["action"] == id]


def moves(found, verdict):
    return [(c["id"], read_move(c["move"])) for c in found if c["expect"]["verdict"] == verdict]


def some_values(spec):
    if spec.shape == "number" and not values_of(spec):
        low, high = spec.range
        return [spec.kind(n) for n in sorted({low, low + 1, (low + high) // 2, high})]
    return values_of(spec)


def verdict_on(context, facts):
    evaluation = evaluate(context, facts)
    with evaluation.evaluating():
        return "impossible" if evaluation.impossibility() else evaluation.verdict


def test_an_illegal_verdict_holds_in_strict_mode_with_its_assumptions_pinned(subject):
    judge, _, found = subject
    loose = []
    for id, move in moves(found, "illegal"):
        pins = {assumed["fact"]: assumed["value"] for assumed in judge.rule(move)["assumptions"]}
        if judge.rule(replace(move, strict=True, facts={**move.facts, **pins}))["verdict"] != "illegal":
            loose.append((id, pins))
    assert loose == []


def test_a_legal_verdict_names_every_fact_that_alone_would_overturn_it(subject):
    judge, action, found = subject
    legal, silent = moves(found, "legal"), []
    for id, move in Random(action.id).sample(legal, min(len(legal), MOVES_TO_VARY)):
        ruling, context, facts = judge.rule(move), judge.context(move), flatten(action.facts, move.facts)
        named = {entry["fact"] for entry in ruling["assumptions"] + ruling["unchecked"]}
        lists = tuple(f"{path}." for path, spec in action.specs.items() if spec.shape == "groups")
        # A total and its parts are two ways of saying one thing, and a module's things come with it.
        totals = {
            name
            for spec in action.specs.values()
            if spec.instead_of
            for name in (spec.name, *spec.instead_of)
        }
        for path, spec in action.specs.items():
            if path in facts or path in named or path.startswith(lists) or spec.name in totals:
                continue
            if any(not context.setup.allows(need.condition) for need in action.module_needs.get(path, ())):
                continue
            if any(verdict_on(context, facts | {path: value}) == "illegal" for value in some_values(spec)):
                silent.append(f"{id}: {path}")
    assert silent == []


def test_a_fact_that_the_move_turns_on_is_never_assumed(subject):
    judge, action, found = subject
    for case in found:
        move = read_move(case["move"])
        turning = action.never_assumed(flatten(action.facts, move.facts))
        assumed = evaluate(judge.context(move), flatten(action.facts, move.facts)).cells
        assert turning.isdisjoint(unindexed(cell.path) for cell in assumed.of(assumed.assumed))


def test_a_players_own_figure_is_checked(subject):
    """Some other value of each claim in a legal move must change the verdict."""
    judge, action, found = subject
    ignored = []
    for id, move in moves(found, "legal"):
        if judge.rule(move)["later_versions"]:
            continue  # The claim may be one that only a later version of the book restricts.
        context, facts = judge.context(move), flatten(action.facts, move.facts)
        for path, value in facts.items():
            spec = action.specs[unindexed(path)]
            if spec.is_claim and value is not None and (others := [*some_values(spec)]):
                others += [value + 1] if type(value) in (int, Fraction) else []
                if all(verdict_on(context, facts | {path: other}) == "legal" for other in others):
                    ignored.append(f"{id}: {path}")
    assert ignored == []


def test_two_actions_that_share_facts_and_a_rule_do_not_disagree(subject):
    """Another action that tries a broken ban on the same facts must not call the move legal."""
    judge, action, found = subject
    disagreements = []
    for id, move in moves(found, "illegal"):
        facts = flatten(action.facts, move.facts)
        first = evaluate(judge.context(move), facts)
        for ban in (ban for ban in first.violated() if ban.holds is TRUE and ban.place.subject is first.move):
            read = {unindexed(cell.path) for cell in first.cells.of(ban.reads) if cell.spec}
            for other in judge.by_id.values():
                shares = all(other.specs.get(path) is action.specs[path] for path in read)
                if other is action or not shares or ban.outcome.rule not in judge.reach[other.id]:
                    continue
                same = {cell.path: facts[cell.path] for cell in first.cells.of(ban.reads & first.cells.given)}
                again = evaluate(judge.context(replace(move, action=other.id)), same)
                tried = {
                    each.outcome.rule for each in again.findings.bans if each.place.subject is again.move
                }
                same_usual = all(other.usual(path) == action.usual(path) for path in read)
                if same_usual and ban.outcome.rule in tried and again.verdict == "legal":
                    disagreements.append(f"{id}: {other.id} allows what breaks {ban.outcome.rule.id}")
    assert disagreements == []
