"""Layers and their house rules as triples, each derived from the file that holds it."""

import hashlib
from collections.abc import Iterator

from kg.graph.index import Index
from kg.graph.vocabulary import DCTERMS, PROV, RDF, RDFS, TJ, TYPE, Triple, Value, iri, rule_iri, ruleset_iri
from kg.layers.layer import HouseRule, Layer
from kg.layers.setups import shown_layers
from kg.modules import Setup

IDENTIFIER = DCTERMS + "identifier"


def layer_triples(index: Index, setup: Setup | None, only: str | None) -> Iterator[Triple]:
    """With `only`, the house rules of that clause."""
    for layer in shown_layers(index, setup):
        rules = [r for r in layer.rules if only in (None, r.clause) and index.in_play(r.clause, setup)]
        if rules:
            yield from _layer(index.id, layer)
        for rule in rules:
            yield from _house_rule(index.id, rule)


def _layer(ruleset: str, layer: Layer) -> Iterator[Triple]:
    node, file = iri(ruleset, "layer", layer.id), iri(ruleset, "layer", layer.id, "file")
    yield node, TYPE, TJ + "Layer"
    yield node, TJ + "ruleset", ruleset_iri(ruleset)
    yield node, IDENTIFIER, Value(layer.id)
    yield node, DCTERMS + "title", Value(layer.title)
    yield node, PROV + "wasDerivedFrom", file
    yield file, TYPE, PROV + "Entity"
    yield file, IDENTIFIER, Value("sha256:" + hashlib.sha256(layer.source.encode()).hexdigest())


def _house_rule(ruleset: str, rule: HouseRule) -> Iterator[Triple]:
    node = iri(ruleset, "layer", rule.layer, rule.number)
    yield node, TYPE, TJ + "HouseRule"
    yield node, TJ + "ruleset", ruleset_iri(ruleset)
    yield node, TJ + "layer", iri(ruleset, "layer", rule.layer)
    yield node, PROV + "wasDerivedFrom", iri(ruleset, "layer", rule.layer, "file")
    yield node, TJ + "position", Value(rule.number)
    yield node, TJ + "amends", iri(ruleset, rule.clause)
    yield node, DCTERMS + "type", Value(rule.kind)
    yield node, TJ + "text", Value(rule.text)
    for predicate, said in ((RDFS + "comment", rule.reason), (DCTERMS + "date", rule.date)):
        if said:
            yield node, predicate, Value(said)
    for id, value in rule.sets.items():
        yield node, TJ + "sets", f"{node}/{id}"
        yield f"{node}/{id}", TJ + "parameter", iri(ruleset, "parameter", id)
        yield f"{node}/{id}", RDF + "value", Value(value)
    for id in sorted(rule.waives | rule.despite):
        yield node, TJ + "lifts", rule_iri(ruleset, id)
    for predicate, moves in (("forbids", rule.forbids), ("allows", rule.allows)):
        yield from ((node, TJ + predicate, iri(ruleset, "action", each.action)) for each in moves)
    if rule.settles:
        yield node, TJ + "settles", Value(rule.settles.point)
