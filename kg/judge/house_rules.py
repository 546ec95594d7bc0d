"""Putting a move to the rules as its layers change them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from kg.graph.index import Index
from kg.judge.evaluate.context import Context
from kg.judge.evaluate.diagram import OverBudget
from kg.judge.evaluate.evaluation import Evaluation, evaluate
from kg.layers.changes import ChangedAction, changed_action
from kg.layers.conditions import is_said
from kg.layers.layer import HouseRule
from kg.rules.actions import Action
from kg.rules.rules import Gap

LENIENCE = {"illegal": 0, "undecidable": 1, "needs-facts": 1, "legal": 2}
MAX_ROUNDS = 8
"""One settled point may bring up another, as a fuel strip's class does its steps."""


class Settled(NamedTuple):
    """A move once its open points have been settled."""

    context: Context
    facts: Mapping[str, Any]
    by: tuple[HouseRule, ...]


def under(index: Index, book: Context, rules: Sequence[HouseRule]) -> Context:
    """The book's context, changed by all that does not depend on the move's facts."""
    changed = _changed(index, book.action, tuple(rule for rule in rules if rule.forbids or rule.allows))
    waived = frozenset().union(*(rule.waives for rule in rules))
    return replace(
        book,
        action=changed.action,
        is_on=(lambda rule: rule.id not in waived and book.is_on(rule)) if waived else book.is_on,
        parameters={**book.parameters, **{id: value for rule in rules for id, value in rule.sets.items()}},
        house_rules=changed.made,
    )


@lru_cache(maxsize=128)
def _changed(index: Index, action: Action[Any], rules: tuple[HouseRule, ...]) -> ChangedAction:
    return changed_action(index, action, rules)


def settled(context: Context, facts: Mapping[str, Any], rules: Sequence[HouseRule]) -> Settled:
    """Only a point that the move comes to is settled, each by the last house rule that answers it."""
    action = context.action
    waiting = [
        rule
        for rule in reversed(rules)
        if rule.settles
        and (
            (only := rule.settles.only) is None
            or (only.action == action.id and is_said(action, facts, only.when))
        )
    ]
    found = Settled(context, facts, ())
    for _ in range(MAX_ROUNDS if waiting else 0):
        evaluation = evaluated(found)
        before, tried = found, set[Gap]()
        for rule in waiting:
            found = _answered(found, rule, evaluation, tried)
        if found is before:
            break
    return found


def evaluated(move: Settled) -> Evaluation:
    """With all its figures. Over budget it starts again without trying values, as a ruling does."""

    def with_figures(coarse: bool) -> Evaluation:
        evaluation = Evaluation(move.context, move.facts, coarse=coarse)
        with evaluation.evaluating():
            evaluation.show_figures()
        return evaluation

    try:
        return with_figures(coarse=False)
    except (OverBudget, RecursionError):
        return with_figures(coarse=True)


def _answered(move: Settled, rule: HouseRule, evaluation: Evaluation, tried: set[Gap]) -> Settled:
    """tried: the points that a later house rule has spoken to, which an earlier one must leave alone."""
    answer = rule.settles
    assert answer is not None
    context, facts, by = move
    for cell in evaluation.cells.of(evaluation.cells.open):
        if cell.gap is None or cell.gap.id != answer.point:
            continue
        if cell.spec:
            if cell.path in dict(answer.facts) and facts.get(cell.path) is None:
                facts = {**facts, cell.path: dict(answer.facts)[cell.path]}
        elif not answer.facts and cell.gap not in tried:
            tried.add(cell.gap)
            side = answer.reading if answer.verdict is None else _side(move, cell.gap, answer.verdict)
            context = context if side is None else _taking(context, cell.gap, side)
    return move if context is move.context and facts is move.facts else Settled(context, facts, (*by, rule))


def _side(move: Settled, gap: Gap, wanted: str) -> bool | None:
    """The answer that leans to the wanted verdict. None while the verdict does not turn on the point."""
    yes, no = (LENIENCE[evaluate(_taking(move.context, gap, s), move.facts).verdict] for s in (True, False))
    return None if yes == no else (yes > no) == (wanted == "legal")


def _taking(context: Context, gap: Gap, side: bool) -> Context:
    return replace(context, settled={**context.settled, gap: side})
