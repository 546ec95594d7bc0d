"""SPARQL as people type it, and as other programs ask for it."""

import pytest
from rdflib import Graph, URIRef

from kg.errors import BadInput


@pytest.mark.parametrize("ref", ["hf3:H5.4.1", "hf3:G1.1.3", "sc:3.5.1", "hf3:M1.5.1~2", r"hf3:H5\.4\.1"])
def test_any_clause_can_be_named(library, ref):
    assert library.sparql(f"ASK {{ {ref} a tj:Clause. {ref} dcterms:title ?title. }}")["boolean"]


def test_an_id_in_quotes_is_left_alone(library):
    [row] = library.sparql('SELECT ("hf3:H5.4.1" AS ?id) {}')["results"]["bindings"]
    assert row["id"]["value"] == "hf3:H5.4.1"


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("SELECT * {\n hf3:H5.4.1 a ?kind\n ?c tj:text ?t }", r"line 3: “\?c tj:text \?t }”.*full stop"),
        ("SELECT * { ?c dcterm:title ?t }", "prefix dcterm:.*dcterms"),
    ],
)
def test_an_error_shows_the_line_or_names_the_prefix(library, query, says):
    with pytest.raises(BadInput, match=says):
        library.sparql(query)


def test_an_unknown_property_is_named(library, client, visit):
    query = "SELECT * { ?a tj:exceptionOf ?b }"
    assert "tj:exceptionTo" in library.sparql(query)["warnings"][0]
    assert "tj:exceptionOf" in client.get(f"/sparql?query={query}").headers["Tablejudge-Warning"]
    assert "tj:exceptionOf" in visit(f"/query?query={query}").select_one("#results .problem").text
    assert "warnings" not in library.sparql("ASK { ?a tj:exceptionTo ?b }")


@pytest.mark.parametrize(
    ("path", "media_type"), [("/sparql?query=ASK {}", "text/csv"), ("/hf3/H5.4", "text/turtle")]
)
def test_accept_may_name_a_charset(client, path, media_type):
    assert client.get(path, headers={"Accept": f"{media_type}; charset=utf-8"}).mimetype == media_type


def test_other_sites_may_query_and_nothing_else(client):
    for reply in (
        client.options("/sparql"),
        client.get("/sparql?query=ASK {}"),
        client.get("/sparql?query=no"),
    ):
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in client.get("/").headers


@pytest.mark.parametrize("media_type", ["text/turtle", "application/rdf+xml", "application/n-triples"])
def test_with_no_query_the_service_describes_itself(client, media_type):
    reply = client.get("/sparql", headers={"Accept": media_type})
    assert URIRef("http://localhost/sparql") in set(
        Graph().parse(data=reply.text, format=media_type).objects()
    )
