"""The values of an open number with which a move is legal, found by putting each to the same rules."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby, pairwise
from typing import Any

from kg.judge.evaluate.context import Context
from kg.judge.evaluate.evaluation import evaluate
from kg.judge.house_rules import settled
from kg.judge.ruling import Threshold
from kg.layers.layer import rules_of
from kg.rules.facts import Fact, unindexed

ALL_TRIED = 36
"""A number with more values, such as money, is tried at a few and then bisected."""
PROBES = (0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 144)


def thresholds(
    context: Context, facts: Mapping[str, Any], path: str, refs: list[str], figures: Iterable[Any]
) -> list[Threshold]:
    """One for each run of legal whole numbers. figures: those of the ruling, which a claim must match."""
    spec = context.action.specs[unindexed(path)]
    if spec.shape != "number" or spec.range is None:
        return []
    (low, high), house_rules = spec.range, list(rules_of(context.setup.layers))

    def is_legal(value: int) -> bool:
        move = settled(context, {**facts, path: spec.kind(value)}, house_rules)
        evaluation = evaluate(move.context, move.facts)
        with evaluation.evaluating():
            return evaluation.verdict == "legal" and not evaluation.impossibility()

    hints = [number for number in (*figures, *facts.values()) if type(number) is int]
    probes = range(low, high + 1) if high - low < ALL_TRIED else (low, high, *PROBES, *hints)
    tried = _with_edges({value: is_legal(value) for value in set(probes) if low <= value <= high}, is_legal)
    runs = [list(run) for legal, run in groupby(sorted(tried), tried.__getitem__) if legal]
    bounds = [(None if run[0] == low else run[0], None if run[-1] == high else run[-1]) for run in runs]
    return [
        Threshold(fact=path, least=least, most=most, summary=_in_words(spec, least, most), refs=refs)
        for least, most in bounds
        if (least, most) != (None, None)
    ]


def _with_edges(tried: dict[int, bool], is_legal: Callable[[int], bool]) -> dict[int, bool]:
    """With both neighbours tried wherever the verdict changes."""
    for below, above in pairwise(sorted(tried)):
        while tried[below] != tried[above] and above - below > 1:
            middle = (below + above) // 2
            tried[middle] = is_legal(middle)
            below, above = (middle, above) if tried[middle] == tried[below] else (below, middle)
    return tried


def _in_words(spec: Fact, least: int | None, most: int | None) -> str:
    name = spec.words[0] if spec.is_named_number else spec.name.removeprefix("stated_").replace("_", " ")
    name = {"wt": "WT", "ip": "i.p.", "isru": "ISRU", "aqua": "Aqua"}.get(name, name)
    if most is None:
        return f"It is legal with {name} {least} or more."
    if least is None:
        return f"It is legal with {name} up to {most}."
    return f"It is legal with {name} {least}" + ("." if least == most else f" to {most}.")
