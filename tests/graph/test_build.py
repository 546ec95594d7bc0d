import os
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pyshacl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rdflib import DCTERMS, RDF, Graph, Literal, Namespace

from kg.graph.build import serialise, to_graph
from kg.graph.index import Index
from kg.graph.triples import n_triples, triples
from kg.library import shelf_of
from kg.manifest import Manifest
from kg.model import Block, Clause, Rulebook
from kg.modules import choose

TJ, BOATS = Namespace("urn:tablejudge:vocabulary#"), Namespace("urn:tablejudge:boats:")
SHAPES = (files("kg.graph") / "shapes.ttl").read_text("utf-8")


def violations(graph):
    conforms, _, report = pyshacl.validate(graph, shacl_graph=Graph().parse(data=SHAPES, format="turtle"))
    return "" if conforms else report


@pytest.mark.parametrize(
    ("without", "only"), [(None, None), ("storms", None), (None, "B1"), ("storms", "B1")]
)
def test_whole_filtered_and_single_clause_graphs_keep_to_the_shapes(boats, without, only):
    setup = without and choose(boats.rulebook.modules, without=[without])
    assert not violations(to_graph(boats, setup, only))


@pytest.mark.parametrize(
    ("ruleset", "without"), [("hf4", ["module-1"]), ("hf3", []), ("hf2", []), ("sc", [])]
)
def test_shipped_games_keep_to_the_shapes(library, ruleset, without):
    index = shelf_of(library).index(ruleset)
    assert not violations(to_graph(index, choose(index.rulebook.modules, ["all"], without)))


@pytest.mark.parametrize(
    ("change", "triple"),
    [
        ("add", (BOATS.A1, DCTERMS.references, BOATS.Q7)),
        ("add", (BOATS.A1, DCTERMS.isPartOf, BOATS.B)),
        ("add", (BOATS.A, DCTERMS.isPartOf, BOATS.A1)),
        ("add", (BOATS.A1, TJ.exeptionTo, BOATS.A2)),
        ("add", (BOATS.A1, TJ.module, BOATS["module/krakens"])),
        ("add", (BOATS.A1, TJ.inPlay, Literal(False))),
        ("remove", (BOATS.A1, DCTERMS.identifier, None)),
        ("remove", (None, TJ.origin, TJ.detected)),
    ],
)
def test_the_shapes_catch_a_broken_graph(boats, change, triple):
    graph = to_graph(boats)
    getattr(graph, change)(triple)
    assert violations(graph)


def test_every_edge_records_its_origin(boats):
    graph = to_graph(boats)
    origins = {
        tuple(graph.value(edge, part) for part in (RDF.subject, RDF.predicate, RDF.object)): origin
        for edge, origin in graph.subject_objects(TJ.origin)
    }
    for predicate in (DCTERMS.references, TJ.external, TJ.exceptionTo, TJ.changes):
        assert set(graph.triples((None, predicate, None))) <= set(origins)
    assert origins[BOATS.A1, DCTERMS.references, BOATS.B1] == TJ.printed
    assert origins[BOATS.B1, TJ.exceptionTo, BOATS.A2] == TJ.curated
    assert origins[BOATS["B1.1"], TJ.exceptionTo, BOATS.B1] == TJ.detected


def test_a_setup_removes_text_and_marks_what_is_still_cited(boats):
    graph = to_graph(boats, choose(boats.rulebook.modules, without=["storms"]))
    assert list(graph.objects(BOATS.A1, DCTERMS.references)) == [BOATS.B1]
    assert graph.value(BOATS.B1, TJ.inPlay) == Literal(False)
    assert (BOATS["B1.1"], None, None) not in graph
    written = serialise(graph, "ttl").decode()
    assert not [words for words in ("No docking", "Gales add", "strong wind") if words in written]


def test_one_clause_comes_with_its_neighbours_names(boats):
    graph = to_graph(boats, only="b1")
    assert set(graph.subjects(TJ.text)) == {BOATS.B1}
    assert (BOATS.A1, DCTERMS.references, BOATS.B1) in graph
    assert graph.value(BOATS.A1, DCTERMS.title) == Literal("Moving")


def test_no_email_address_is_passed_on(boats):
    assert b"example.org" not in serialise(to_graph(boats), "ttl")


@pytest.mark.filterwarnings("ignore:ConjunctiveGraph is deprecated")
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="@"), min_size=1))
@example('ends in a quote\n"')
@example('a\n\\"')
@example('"""> . <urn:x> <urn:y> <urn:z>\\')
def test_any_text_survives_every_format(text):
    book = Rulebook("7-seas", text, "official", (Clause(f"1{text}.", text, blocks=(Block(text),)),))
    index = Index.of(book, Manifest("7-seas", text))
    graph = to_graph(index)
    assert set(Graph().parse(data=serialise(graph, "ttl"), format="turtle")) == set(graph)
    assert set(Graph().parse(data=serialise(graph, "jsonld"), format="json-ld")) == set(graph)
    assert set(Graph().parse(data=n_triples(triples(index)), format="turtle")) == set(graph)


def test_separate_runs_write_the_same_bytes(library):
    script = (
        "import hashlib, sys; from kg.library import *; from kg.graph.build import *;"
        "graph = to_graph(shelf_of(Library(sys.argv[1])).index('sc'));"
        "print(hashlib.sha256(serialise(graph, 'ttl') + serialise(graph, 'jsonld')).hexdigest())"
    )
    command = [sys.executable, "-c", script, library.home]
    assert len({subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": n}) for n in "12"}) == 1


def test_every_name_is_documented(boats):
    page = (Path(__file__).parents[2] / "docs" / "vocabulary.md").read_text("utf-8")
    graph = to_graph(boats)
    used = {graph.qname(term) for term in (*graph.predicates(), *graph.objects(None, RDF.type))} - {
        "rdf:type"
    }
    assert [name for name in used | set(re.findall(r"tj:\w+", SHAPES)) if f"`{name}`" not in page] == []
