"""A ruling as triples, with PROV links to the clauses and rules that it rests on."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import Any

from kg.graph.vocabulary import DCTERMS, PROV, RDF, RDFS, TJ, TYPE, Triple, Value, iri, rule_iri, ruleset_iri

DIGEST_LENGTH = 16
DERIVED_FROM, COMMENT, VALUE = PROV + "wasDerivedFrom", RDFS + "comment", RDF + "value"


def ruling_triples(ruling: Mapping[str, Any], move: Mapping[str, Any]) -> Iterator[Triple]:
    """It is named by a digest, so that the same ruling on the same move is the same node in any store."""
    ruleset = ruling["ruleset"]
    digest = hashlib.sha256(_json([move, ruling]).encode()).hexdigest()[:DIGEST_LENGTH]
    node = iri(ruleset, "ruling", digest)
    yield node, TYPE, TJ + "Ruling"
    yield node, TYPE, PROV + "Entity"
    yield node, TJ + "ruleset", ruleset_iri(ruleset)
    yield node, TJ + "move", Value(_json(move))
    yield node, TJ + "says", Value(ruling["summary"])
    if ruling["scope"]:
        yield node, TJ + "scope", Value(ruling["scope"])
    if ruling["verdict"]:
        yield node, TJ + "verdict", Value(ruling["verdict"])
        yield node, TJ + "action", iri(ruleset, "action", ruling["action"])
    for position, citation in enumerate(ruling["citations"], 1):
        yield from _citation(node, position, citation)
    for number, (name, value) in enumerate(ruling["figures"].items(), 1):
        yield from _entry(node, "figure", number, name, value)
    for predicate, field in (
        ("assumption", "assumptions"),
        ("asks", "questions"),
        ("unchecked", "unchecked"),
    ):
        for number, entry in enumerate(ruling[field], 1):
            yield from _entry(node, predicate, number, entry["fact"], entry.get("value"))
            yield f"{node}/{predicate}/{number}", RDFS + "label", Value(entry["prompt"])


def _citation(ruling: str, position: int, citation: Mapping[str, Any]) -> Iterator[Triple]:
    ruleset, _, id = citation["ref"].partition(":")
    node = f"{ruling}/citation/{position}"
    yield ruling, DERIVED_FROM, iri(ruleset, id)
    yield ruling, PROV + "qualifiedDerivation", node
    yield node, TYPE, PROV + "Derivation"
    yield node, PROV + "entity", iri(ruleset, id)
    yield node, PROV + "hadRole", TJ + citation["role"]
    yield node, TJ + "position", Value(position)
    yield node, COMMENT, Value(citation["reason"])
    if "layer" in citation:
        yield ruling, DERIVED_FROM, iri(ruleset, "layer", citation["layer"])
        yield node, TJ + "layer", iri(ruleset, "layer", citation["layer"])
    if "rule" in citation:
        yield ruling, DERIVED_FROM, rule_iri(ruleset, citation["rule"])
        yield node, TJ + "rule", rule_iri(ruleset, citation["rule"])


def _entry(ruling: str, predicate: str, number: int, name: str, value: object) -> Iterator[Triple]:
    node = f"{ruling}/{predicate}/{number}"
    yield ruling, TJ + predicate, node
    yield node, DCTERMS + "identifier", Value(name)
    if value is not None:
        yield node, VALUE, Value(value if isinstance(value, str | int) else _json(value))


def _json(value: object) -> str:
    return json.dumps(value, default=str)
