"""The triples that join clauses: the one source of links, exceptions and module tags."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kg.graph.vocabulary import (
    CHANGES,
    CONDITION,
    EXCEPTION_TO,
    EXTERNAL,
    PART_OF,
    REFERENCES,
    TWIN,
    Triple,
    Value,
    iri,
)
from kg.model import Clause, Origin, Rulebook


class Edge(NamedTuple):
    """A statement about two clauses, with where it comes from."""

    source: str
    predicate: str
    target: str
    origin: Origin
    reason: str = ""
    misprint: str | None = None

    def triple(self, ruleset: str) -> Triple:
        path = ("external", self.target) if self.predicate == EXTERNAL else (self.target,)
        return iri(ruleset, self.source), self.predicate, iri(ruleset, *path)


def edges(rulebook: Rulebook, clause: Clause) -> list[Edge]:
    """The edges that leave a clause, each once, in the order in which it states them."""
    found: dict[tuple[str, str], Edge] = {}
    for edge in _stated(clause):
        if edge.predicate == EXTERNAL or (edge.target in rulebook.by_id and edge.target != clause.id):
            found.setdefault((edge.predicate, edge.target), edge)
    return list(found.values())


def _stated(clause: Clause) -> Iterator[Edge]:
    for link in clause.links():
        if link.kind != "dangling":
            predicate = EXTERNAL if link.kind == "external" else REFERENCES
            yield Edge(clause.id, predicate, link.target, link.origin, misprint=link.misprint)
    for override in clause.exception_to:
        yield Edge(clause.id, EXCEPTION_TO, override.target, override.origin, override.reason)
    for target in clause.changes:
        yield Edge(clause.id, CHANGES, target, "curated")


def structure(rulebook: Rulebook) -> Iterator[Triple]:
    """Every triple that the index is derived from. Each has a clause as its subject."""
    printed_as = defaultdict(list)
    for clause in rulebook.clauses:
        printed_as[printed_id(clause.id)].append(clause.id)
    for clause in rulebook.clauses:
        node = iri(rulebook.id, clause.id)
        if clause.parent is not None and clause.parent in rulebook.by_id:
            yield node, PART_OF, iri(rulebook.id, clause.parent)
        if clause.condition:
            yield node, CONDITION, Value(clause.condition)
        for edge in edges(rulebook, clause):
            yield edge.triple(rulebook.id)
        for twin in _twins(clause.id, printed_as[printed_id(clause.id)]):
            yield node, TWIN, iri(rulebook.id, twin)


def printed_id(clause_id: str) -> str:
    return clause_id.partition("~")[0]


def _twins(clause_id: str, namesakes: list[str]) -> list[str]:
    """The first use of an ID points to the later ones and they to it, so the edges stay linear in number."""
    return namesakes[1:] if clause_id == namesakes[0] else namesakes[:1]
