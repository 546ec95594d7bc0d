"""Trying what a player could do about an illegal move, singly and then in pairs."""

from collections.abc import Iterator, Mapping
from itertools import combinations, islice
from typing import Any, NamedTuple

from kg.errors import BadInput
from kg.judge.diagram import TRUE
from kg.judge.hearing import Hearing, Verdict, hear
from kg.judge.unknown import Stuck, Unknown
from kg.judge.values import flatten, plain

MAX_TRIES = 12
MAX_REMEDIES = 4


class Remedy(NamedTuple):
    change: Mapping[str, Any]
    summary: str
    ids: tuple[str, ...]
    verdict: Verdict = "illegal"


def remedies(hearing: Hearing) -> list[Remedy]:
    """Those that make the move legal, then those that may once a further fact is known."""
    offers = list(_offers(hearing))
    violated = [ban.outcome.reads for ban in hearing.violated() if ban.holds is TRUE]
    listed = 0
    for listing in hearing.docket.lists:
        listed |= listing.reads

    def promising(remedy: Remedy) -> bool:
        """A ban that reads none of the changed facts would hold all the same."""
        cells = (hearing.cells.found.get(path) for path in remedy.change)
        bits = sum(cell.bit for cell in cells if cell)
        return all(bits & (reads | listed) for reads in violated)

    tried = [_try(hearing, offer) for offer in islice(filter(promising, offers), MAX_TRIES)]
    if not any(remedy.verdict == "legal" for remedy in tried):
        hopeful = [remedy.change for remedy in tried if remedy.verdict == "needs-facts"]
        alone = (offer for offer in offers if offer.change not in hopeful)
        pairs = (_both(a, b) for a, b in combinations(alone, 2) if a.change.keys().isdisjoint(b.change))
        tried += [_try(hearing, pair) for pair in islice(filter(promising, pairs), MAX_TRIES)]
    working = [
        remedy for verdict in ("legal", "needs-facts") for remedy in tried if remedy.verdict == verdict
    ]
    return working[:MAX_REMEDIES]


def _offers(hearing: Hearing) -> Iterator[Remedy]:
    seen = []
    for place in hearing.docket.places:
        for rule in place.rules.remedies:
            if place.guard is not TRUE or not hearing.table.is_on(rule):
                continue
            change = hearing.run.attempt(rule.fn, place.subject)
            if not change or any(type(value) is Unknown for value in change.values()):
                continue
            try:
                flat = flatten(hearing.table.action.facts, change)
            except (BadInput, Stuck):  # It asks for more than the fact can be, or for what is not known.
                continue
            if flat not in seen and any(hearing.facts.get(path, ...) != new for path, new in flat.items()):
                seen.append(flat)
                said = rule.because and hearing.run.attempt(rule.because, place.subject)
                yield Remedy(plain(change), said or rule.says, tuple(cite.id for cite in rule.cites))


def _both(first: Remedy, second: Remedy) -> Remedy:
    ids = tuple(dict.fromkeys(first.ids + second.ids))
    return Remedy({**first.change, **second.change}, f"{first.summary} {second.summary}", ids)


def _try(hearing: Hearing, remedy: Remedy) -> Remedy:
    again = hear(hearing.table, {**hearing.facts, **flatten(hearing.table.action.facts, remedy.change)})
    with again.sitting():
        return remedy if again.impossibility() else remedy._replace(verdict=again.verdict)
