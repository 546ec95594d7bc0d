"""Rules, parameters and rulings in the graph, the API and the pages."""

import json
import tomllib
from importlib.resources import files

import pyshacl
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from rdflib import PROV, RDF, Graph, Literal, Namespace

from kg.graph.build import to_graph
from kg.library import shelf_of
from kg.modules import choose
from tablejudge.cli import main
from web.app import create_app

TJ, HF3 = Namespace("urn:tablejudge:vocabulary#"), Namespace("urn:tablejudge:hf3:")
EXAMPLES = tomllib.loads((files("web.pages") / "queries.toml").read_text("utf-8"))
TOO_WEAK = {"ruleset": "hf3", "action": "land", "facts": {"site.size": 4, "net_thrust": 3}}


@pytest.fixture(scope="module")
def client(library):
    return create_app(library).test_client()


def conforms(graph):
    shapes = Graph().parse(data=(files("kg.graph") / "shapes.ttl").read_text("utf-8"), format="turtle")
    return pyshacl.validate(graph, shacl_graph=shapes)[0]


def column(library, title, name):
    return [row[name]["value"] for row in library.sparql(EXAMPLES[title])["results"]["bindings"]]


def test_sparql_names_the_moves_on_which_a_clause_bears(library):
    moves = column(library, "Which moves does H5.4.1 bear on?", "move")
    assert "land" in moves
    assert sorted(moves) == sorted(shelf_of(library).judge("hf3").governed_by("H5.4.1"))


def test_sparql_names_the_rules_that_read_a_fact(library):
    found = column(library, "Which rules read rad-hardness?", "id")
    assert any(id.startswith("H6.2") for id in found)
    assert "H5.1/too-weak" not in found


def test_a_clauses_rules_come_with_what_they_read_and_defeat(client):
    listed = client.get("/api/v1/rulesets/hf3/rules?clause=h5.1").json["rules"]
    rules = {rule["id"]: rule for rule in listed}
    assert {rule["ref"] for rule in listed} == {"hf3:H5.1"}
    assert rules["H5.1/too-weak"]["kind"] == "ban"
    assert "site.size" in rules["H5.1/too-weak"]["facts"]
    assert "H5.1/too-weak" in rules["H5.1/leaves-an-aerostat"]["defeats"]
    assert client.get("/api/v1/rulesets/hf3/rules?clause=Z99").status_code == 404


@pytest.mark.parametrize("game", ["hf2", "hf3", "hf4", "sc"])
def test_each_parameter_is_traced_to_a_rule(library, game):
    rules = library.rules(game)["rules"]
    read = {id for rule in rules for id in rule["parameters"]}
    assert read == {parameter["id"] for parameter in library.parameters(game)["parameters"]}
    assert [rule["id"] for rule in rules if "{" in rule["says"]] == []


def test_a_clauses_page_shows_its_rules_and_numbers(client):
    parameters = client.get("/api/v1/rulesets/hf4/parameters").json["parameters"]
    (limit,) = (parameter for parameter in parameters if parameter["id"] == "academia_limit")
    assert (limit["ref"], limit["value"]) == ("hf4:I2a", 4)
    shown = BeautifulSoup(client.get("/hf4/I2a").text, "lxml").select_one(".rules").text
    assert "With 4 or more cards in Hand" in shown
    assert f"{limit['title']}: 4" in shown


def test_a_setup_leaves_out_the_rules_of_its_modules(library):
    index = shelf_of(library).index("hf4")
    graph = to_graph(index, choose(index.rulebook.modules, without=["module-3"]))
    kept = {rule["id"] for rule in library.rules("hf4", without=["module-3"])["rules"]}
    assert "3D3/petitioned" in {rule["id"] for rule in library.rules("hf4")["rules"]} - kept
    assert len(set(graph.subjects(RDF.type, TJ.Rule))) == len(kept)


def test_one_clause_comes_with_its_rules_and_keeps_to_the_shapes(library):
    graph = to_graph(shelf_of(library).index("hf3"), only="H5.1")
    rule = HF3["rule/H5.1/too-weak"]
    assert (HF3["action/land"], TJ.applies, rule) in graph
    assert conforms(graph)
    graph.add((rule, TJ.reads, HF3["H5.1"]))
    assert not conforms(graph)


@pytest.mark.filterwarnings("ignore:ConjunctiveGraph is deprecated")
@pytest.mark.parametrize("media_type", ["text/turtle", "application/ld+json"])
def test_a_ruling_as_rdf_links_to_its_clauses_and_rules(client, media_type):
    reply = client.post("/api/v1/rulings", json=TOO_WEAK, headers={"Accept": media_type})
    assert reply.mimetype == media_type
    graph = Graph().parse(data=reply.data, format=media_type)
    ruling = graph.value(None, TJ.verdict, Literal("illegal"))
    assert {HF3["H5.1"], HF3["rule/H5.1/too-weak"]} <= set(graph.objects(ruling, PROV.wasDerivedFrom))
    assert graph.value(graph.value(None, PROV.entity, HF3["H5.1"]), PROV.hadRole) == TJ.violated
    assert json.loads(graph.value(ruling, TJ.move)) == TOO_WEAK
    assert conforms(graph)


def test_the_command_prints_the_same_rdf_and_keeps_its_exit_status(library, client):
    runner = CliRunner(env={"TABLEJUDGE_HOME": str(library.home)})
    done = runner.invoke(main, ["check", "--rdf", "ttl", "-"], input=json.dumps(TOO_WEAK))
    served = client.post("/api/v1/rulings", json=TOO_WEAK, headers={"Accept": "text/turtle"})
    assert (done.exit_code, done.stdout) == (1, served.text)
