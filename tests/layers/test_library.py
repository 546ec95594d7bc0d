"""Adding and removing a layer, and finding it in clauses, search, the graph and exports."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner
from pyshacl import validate
from rdflib import Graph

import kg.graph
from kg.errors import BadInput
from kg.library import Library
from tablejudge.cli import main

LINES = ("Skipping a crash roll costs 3 WT.", "Luna may be prospected.", "A parked Bernal has no mass limit.")


def variants(library, ruleset):
    [found] = (one for one in library.rulesets()["rulesets"] if one["id"] == ruleset)
    return [module["id"] for module in found["modules"] if not module["default"]]


def test_a_layer_is_a_variant_until_it_is_removed_and_a_running_library_follows(tmp_path, thursday):
    running, env = Library(tmp_path), {"TABLEJUDGE_HOME": str(tmp_path)}
    assert variants(running, "hf3") == ["quick-start"]
    added = CliRunner().invoke(main, ["add", str(thursday)], env=env)
    assert (added.exit_code, variants(running, "hf3")) == (0, ["quick-start", "thursday"])
    assert "--with thursday" in added.output
    assert "collide" not in added.output
    dearer = thursday.read_bytes().replace(b"price = 3", b"price = 7")
    assert Library(tmp_path).add("again.toml", data=dearer)["replaced"]
    move = {"ruleset": "hf3", "action": "hazard-roll", "with": ["thursday"], "facts": {"pays_to_skip": True}}
    assert running.check(move)["figures"]["cost"] == 7
    assert CliRunner().invoke(main, ["remove", "thursday"], env=env).exit_code == 0
    assert variants(running, "hf3") == ["quick-start"]
    with pytest.raises(BadInput, match="ships with Tablejudge"):
        running.remove("without-editors")


def test_a_released_library_takes_a_layer_on_a_book_of_the_users_own(tmp_path, layer):
    library = Library(shutil.copytree(Path(__file__).parents[1] / "library" / "format-1", tmp_path / "home"))
    id = library.clauses("kites")["clauses"][1]["id"]
    library.add("a.toml", data=layer((id, ""), ruleset="kites").encode())
    library.add("b.toml", data=layer(("H5", "")).encode())
    assert library.clause(f"kites:{id}")["house_rules"][0]["text"] == "As we say."
    with pytest.raises(BadInput, match="can only be text"):
        library.add("a.toml", data=layer((id, "set.price = 1"), ruleset="kites").encode())
    with pytest.raises(BadInput, match="hf3:ours or kites:ours"):
        library.remove("ours")
    assert library.remove("kites:ours")["ruleset"] == "kites"


def test_a_layer_on_a_heading_is_reported_once_its_clause_is_gone(tmp_path, layer):
    library, said = Library(tmp_path), "Each player takes the tiles that match the colour of their boat. " * 4
    book = "# Boats\n\n" + "".join(f"## {title}\n\n{said}\n\n" for title in ("Setup", "Sailing", "Game End"))
    library.add("boats.md", data=book.encode())
    library.add("a.toml", data=layer(("game-end", ""), ruleset="boats").encode())
    assert b"As we say." in library.export("boats", "md", with_=["ours"])
    library.add("boats.md", data=book.replace("Game End", "Scoring").encode())
    [problem] = library.rulesets()["problems"]
    assert problem["id"] == "boats:ours"
    assert "line 5" in problem["detail"]
    assert library.search("tiles", ruleset="boats")["hits"]


def test_search_finds_a_house_rule_unless_the_setup_leaves_it_off(ours):
    for setup in ({}, {"ruleset": "hf3"}, {"ruleset": "hf3", "with_": ["thursday"]}, {"with_": ["thursday"]}):
        first = ours.search("tumbleweed", **setup)["hits"][0]
        assert (first["ref"], first["source"]) == ("hf3:H5.4", "house-rule")
    assert "tumbleweed" not in str(ours.search("tumbleweed", ruleset="hf3", with_=["all"])["hits"])
    [rule] = ours.search("H6.1", ruleset="hf3", with_=["thursday"])["hits"][0]["house_rules"]
    assert rule["text"] == LINES[0]


def test_parameters_and_rules_follow_the_setup(ours):
    [price] = (p for p in ours.parameters("hf3", with_=["thursday"])["parameters"] if "layer" in p)
    assert (price["id"], price["value"], price["book_value"]) == ("crash_roll_price", 3, 4)
    rules = {rule["id"]: rule for rule in ours.rules("hf3", with_=["thursday"])["rules"]}
    assert rules["A2/moon-treaty"]["waived_by"] == "thursday"
    assert any("3 WT" in rule["says"] for rule in rules.values() if price["id"] in rule["parameters"])


def test_the_graph_has_each_house_rule_with_its_file(ours):
    rows = ours.sparql(
        "SELECT ?value ?digest { ?rule tj:amends hf3:H6.1 ; tj:sets/rdf:value ?value ;"
        " prov:wasDerivedFrom/dcterms:identifier ?digest }"
    )["results"]["bindings"]
    assert [(row["value"]["value"], row["digest"]["value"][:7]) for row in rows] == [("3", "sha256:")]


def test_a_layers_triples_keep_to_the_shapes(tmp_path, layer):
    from kg.graph.build import to_graph
    from kg.library import shelf_of

    library = Library(tmp_path)
    library.add(
        "a.toml", data=layer(("H6.1", "date = 2025-03-27\nset.crash_roll_price = 3\nwaive = true")).encode()
    )
    graph = to_graph(shelf_of(library).index("hf3"), None, "H6.1")
    shapes = Graph().parse(Path(kg.graph.__file__).with_name("shapes.ttl"))
    conforms, _, report = validate(graph, shacl_graph=shapes)
    assert conforms, report
    assert "HouseRule" in graph.serialize()


@pytest.mark.parametrize("format", ["md", "html", "pdf"])
def test_an_export_prints_each_house_rule_at_the_front_and_in_place(ours, format):
    data = ours.export("hf3", format, with_=["thursday"])
    pages = (
        (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))
        if format == "pdf"
        else [data.decode()]
    )
    text = " ".join(" ".join(pages).split())
    assert [text.count(line) for line in LINES] == [2, 2, 2]
    assert (
        text.index("House rules") < text.index(LINES[0]) < text.index("Our house rule (Our Thursday rules)")
    )
