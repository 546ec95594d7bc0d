"""Trying what a player could do about an illegal move, singly and then in pairs."""

from collections.abc import Iterator, Mapping
from itertools import combinations, islice
from typing import Any, NamedTuple

from kg.errors import BadInput
from kg.judge.evaluate.diagram import TRUE
from kg.judge.evaluate.evaluation import Evaluation, evaluate
from kg.judge.evaluate.unknown import Stuck, Unknown
from kg.judge.explain.citations import clauses_in_play
from kg.judge.ruling import Verdict
from kg.rules.parameters import filled_in
from kg.rules.values import flatten, plain

MAX_TRIES = 12
MAX_REMEDIES = 4


class Remedy(NamedTuple):
    change: Mapping[str, Any]
    summary: str
    ids: tuple[str, ...]
    verdict: Verdict = "illegal"


def remedies(evaluation: Evaluation) -> list[Remedy]:
    """Those that make the move legal, then those that may once a further fact is known."""
    offers = list(_offers(evaluation))
    violated = [ban.outcome.reads for ban in evaluation.violated() if ban.holds is TRUE]
    listed = evaluation.findings.listed

    def promising(remedy: Remedy) -> bool:
        """A ban that reads none of the changed facts would hold all the same."""
        cells = (evaluation.cells.found.get(path) for path in remedy.change)
        bits = sum(cell.bit for cell in cells if cell)
        return all(bits & (reads | listed) for reads in violated)

    tried = [_try(evaluation, offer) for offer in islice(filter(promising, offers), MAX_TRIES)]
    if not any(remedy.verdict == "legal" for remedy in tried):
        hopeful = [remedy.change for remedy in tried if remedy.verdict == "needs-facts"]
        alone = (offer for offer in offers if offer.change not in hopeful)
        pairs = (_both(a, b) for a, b in combinations(alone, 2) if a.change.keys().isdisjoint(b.change))
        tried += [_try(evaluation, pair) for pair in islice(filter(promising, pairs), MAX_TRIES)]
    working = [
        remedy for verdict in ("legal", "needs-facts") for remedy in tried if remedy.verdict == verdict
    ]
    return working[:MAX_REMEDIES]


def _offers(evaluation: Evaluation) -> Iterator[Remedy]:
    seen = []
    for place in evaluation.findings.places:
        for rule in place.rules.remedies:
            if place.guard is not TRUE or not evaluation.context.is_on(rule):
                continue
            change = evaluation.run.attempt(rule.fn, place.subject)
            if not change or any(type(value) is Unknown for value in change.values()):
                continue
            try:
                flat = flatten(evaluation.context.action.facts, change)
            except (BadInput, Stuck):  # It asks for more than the fact can be, or for what is not known.
                continue
            if flat not in seen and any(evaluation.facts.get(path, ...) != new for path, new in flat.items()):
                seen.append(flat)
                said = rule.because and evaluation.run.attempt(rule.because, place.subject)
                said = filled_in(said or rule.says, evaluation.context.parameters)
                yield Remedy(plain(change), said, tuple(clauses_in_play(evaluation.context, rule)))


def _both(first: Remedy, second: Remedy) -> Remedy:
    ids = tuple(dict.fromkeys(first.ids + second.ids))
    return Remedy({**first.change, **second.change}, f"{first.summary} {second.summary}", ids)


def _try(evaluation: Evaluation, remedy: Remedy) -> Remedy:
    again = evaluate(
        evaluation.context, {**evaluation.facts, **flatten(evaluation.context.action.facts, remedy.change)}
    )
    with again.evaluating():
        return remedy if again.impossibility() else remedy._replace(verdict=again.verdict)
