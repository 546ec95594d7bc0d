"""The parameters on which a ruling turns, for a player who wants to change one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kg.errors import RuleError
from kg.judge.evaluate.context import Context
from kg.judge.explain.house_rules import result_of
from kg.judge.house_rules import evaluated, settled
from kg.layers.layer import rules_of
from kg.rules.parameters import LATER, Parameter

MOST_TRIED = 60


def deciding_numbers(context: Context, facts: Mapping[str, Any]) -> list[Parameter]:
    """Each with its value in this setup. Those that can change the verdict come before those of a figure."""
    move = settled(context, facts, list(rules_of(context.setup.layers)))
    evaluation = evaluated(move)
    result, weights = result_of(evaluation), dict[str, int]()
    for id in [id for id in evaluation.run.parameters_read if not id.startswith(LATER)][:MOST_TRIED]:
        value = context.parameters[id]
        for other in (value - 1, value + 1, 0, 4 * value + 20):
            changed = replace(move.context, parameters={**context.parameters, id: other})
            try:
                tried = result_of(evaluated(move._replace(context=changed)))
            except RuleError:  # Such as a divisor of 0.
                continue
            if tried != result and tried.verdict != "needs-facts":
                # One that matters when it is off by one is nearer the point than one that must go far.
                weight = 1 + (tried.verdict != result.verdict) + 2 * (abs(other - value) == 1)
                weights[id] = max(weight, weights.get(id, 0))
    ranked = sorted(weights, key=lambda id: -weights[id])
    return [replace(context.described[id], value=context.parameters[id]) for id in ranked]
