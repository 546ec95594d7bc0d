"""SPARQL and rulings in RDF's formats, for the site and the command. None of it is public."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from kg.graph.sparql import GRAPH_FORMATS, TABLE_FORMATS, Answer
from kg.library.facade import Library, shelf_of

__all__ = ["GRAPH_FORMATS", "TABLE_FORMATS", "Answer", "answer", "ruling_as_rdf", "service_description"]

SERVICE = "http://www.w3.org/ns/sparql-service-description#"
FORMAT_NAMES = (
    *(f"SPARQL_Results_{name.upper()}" for name in TABLE_FORMATS),
    *("Turtle", "N-Triples", "JSON-LD", "RDF_XML"),
)


def answer(library: Library, query: str, table: str | None = None, graph: str | None = None) -> Answer:
    """`table` is the media type for rows, JSON by default, and `graph` that for triples, Turtle."""
    shelf = shelf_of(library)
    return shelf.endpoint.query(
        shelf.indexes(), query, table or TABLE_FORMATS["json"], graph or GRAPH_FORMATS["ttl"]
    )


def ruling_as_rdf(ruling: Mapping[str, Any], move: bytes | str, format: str) -> bytes:
    """`move` is the text that was ruled on, and `format` is ttl or jsonld."""
    from kg.graph.build import graph_of, serialise
    from kg.graph.ruling_triples import ruling_triples
    from kg.judge.move import read_move

    fields = {name.removesuffix("_"): value for name, value in asdict(read_move(move)).items() if value}
    return serialise(graph_of(ruling["ruleset"], ruling_triples(ruling, fields)), format)


def service_description(address: str, media_type: str) -> bytes:
    """What an endpoint says of itself when it is given no query (SPARQL 1.1 Service Description)."""
    from rdflib import RDF, BNode, Graph, Namespace, URIRef

    graph, service, terms = Graph(), BNode(), Namespace(SERVICE)
    graph.bind("sd", terms)
    graph.add((service, RDF.type, terms.Service))
    graph.add((service, terms.endpoint, URIRef(address)))
    graph.add((service, terms.supportedLanguage, terms.SPARQL11Query))
    for name in FORMAT_NAMES:
        graph.add((service, terms.resultFormat, URIRef(f"http://www.w3.org/ns/formats/{name}")))
    return graph.serialize(format=media_type, encoding="utf-8")
