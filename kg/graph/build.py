"""A ruleset as an rdflib graph, and as Turtle or JSON-LD that is the same bytes each time."""

import json
from collections.abc import Iterable
from typing import Any

from rdflib import Graph, Literal, URIRef

from kg.errors import BadInput
from kg.graph.index import Index
from kg.graph.triples import triples
from kg.graph.vocabulary import PREFIXES, Triple, Value, prefixes
from kg.modules import Setup


def to_graph(index: Index, setup: Setup | None = None, only: str | Iterable[str] | None = None) -> Graph:
    """`only` narrows it to some clauses. A clause that is cited but out of play is named and marked so."""
    return graph_of(index.id, triples(index, setup, only))


def graph_of(ruleset: str, statements: Iterable[Triple]) -> Graph:
    graph = Graph(bind_namespaces="none")
    for prefix, namespace in prefixes([ruleset]).items():
        graph.bind(prefix, namespace)
    for subject, predicate, target in statements:
        node = Literal(target.value) if isinstance(target, Value) else URIRef(target)
        graph.add((URIRef(subject), URIRef(predicate), node))
    return graph


def serialise(graph: Graph, format: str) -> bytes:
    if format == "ttl":
        return graph.serialize(format="turtle", encoding="utf-8")
    if format == "jsonld":
        document = json.loads(graph.serialize(format="json-ld", context=dict(PREFIXES)))
        return json.dumps(_ordered(document), ensure_ascii=False, indent=1, sort_keys=True).encode() + b"\n"
    raise BadInput(f"A graph is written as ttl or jsonld, not {format[:80]!r}.")


def _ordered(value: Any) -> Any:
    """rdflib lists nodes in an order that varies from run to run. Every list here is a set."""
    if isinstance(value, dict):
        return {key: _ordered(item) for key, item in value.items()}
    if isinstance(value, list):
        return sorted(map(_ordered, value), key=lambda item: str(item["@id"] if _is_node(item) else item))
    return value


def _is_node(value: Any) -> bool:
    return isinstance(value, dict) and "@id" in value
