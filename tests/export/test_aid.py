"""The player aid."""

import re
from importlib.resources import files
from itertools import combinations

import pypdfium2
import pyshacl
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from rdflib import Graph, URIRef

from kg.errors import BadInput
from kg.export.aid.assembly import PARAMETER, assemble_aid, lines_in_play
from kg.graph.triples import TEXT, iri
from kg.layers.packing import pack
from kg.library import shelf_of
from kg.modules import choose
from kg.parse import parse_summary
from tablejudge.cli import main
from web.app import create_app

GAMES = ["hf2", "hf3", "hf4", "sc"]
THURSDAY = """
ruleset = "hf3"
id = "thursday"
title = "Our Thursday rules"

[[house_rule]]
clause = "H6.1"
text = "Skipping a crash roll is cheaper."
set = { crash_roll_price = 3 }

[[house_rule]]
clause = "H4.2.4"
text = "<b>Stop</b> | #think *twice*"
"""
MODULE_WORDS = {
    "hf2": {"bernal": "Bernal", "colonist": "olonist", "gw-thruster": "GW", "endgame": "Future"},
    "hf3": {"bernal": "Bernal", "colonist": "Colonist", "gw-thruster": "GW|isotope", "support": "support"},
    "hf4": {"module-1": "Freighter|GW", "module-2": "Bernal|Colonist", "module-3": "War|bribe"},
    "sc": {"optional": "Improved Ship Weaponry"},
}


def every_setup(index):
    modules = index.manifest.modules
    ids = [module.id for module in modules]
    for count in range(len(ids) + 1):
        for on in combinations(ids, count):
            if all(set(module.needs) <= set(on) for module in modules if module.id in on):
                yield choose(modules, on, [id for id in ids if id not in on])


def row(markdown, name):
    return next(line for line in markdown.decode().splitlines() if line.startswith(f"| **{name}**"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("modules", "paper"), [("all", "letter"), ("none", "a4")])
def test_the_pdf_has_two_to_four_pages_and_every_part(library, game, modules, paper):
    ids = [module.id for module in shelf_of(library).index(game).manifest.modules]
    setup = {"with_": ["all"]} if modules == "all" else {"without": ids}
    pages = pypdfium2.PdfDocument(library.export(game, "pdf", aid=True, paper=paper, **setup))
    texts = [page.get_textpage().get_text_range() for page in pages]
    assert 2 <= len(texts) <= 4
    assert all(len(text) > 400 and "model-written" in text for text in texts)
    operations = "Production" if game == "sc" else "Operations"
    for title in ("The turn", operations, "Free actions", "Movement", "Prices and limits", "Commonly missed"):
        assert title in "".join(texts)


@pytest.mark.parametrize("game", GAMES)
def test_no_setup_cites_or_names_what_is_out(library, game):
    index = shelf_of(library).index(game)
    for setup in every_setup(index):
        gone = [words for module, words in MODULE_WORDS[game].items() if module not in setup.on]
        for line in lines_in_play(index, setup):
            assert all(link.kind == "clause" for link in line.block.links), line
            assert all(index.in_play(id, setup) for id in line.clauses), (line, setup.on)
            assert not any(re.search(words, line.block.text) for words in gone), (line, setup.on)


@pytest.mark.parametrize("game", GAMES)
def test_a_line_names_real_parameters_and_types_none_of_its_clauses_numbers(library, game):
    parameters = library.parameters(game)["parameters"]
    for clause in shelf_of(library).index(game).rulebook.clauses:
        own = {str(each["value"]) for each in parameters if each["ref"] == f"{game}:{clause.id}"}
        for line in clause.aid:
            text = line.block.text.partition(": ")[2]
            assert set(PARAMETER.findall(text)) <= {each["id"] for each in parameters}
            assert own.isdisjoint(
                re.findall(r"(?<![\w.])(?<!Module )\d+(?!\w|\.\d)", PARAMETER.sub("", text))
            ), text


def test_modules_add_and_replace_entries(library):
    core = library.export("hf4", "md", aid=True, without=["module-1", "module-2", "module-3"])
    whole = library.export("hf4", "md", aid=True)
    assert whole == library.export("hf4", "md", aid=True, with_=["default"])
    assert row(core, "Delivery").endswith("| I9 |") and b"**Delivery**" not in whole
    assert "isotope" in row(whole, "Factory refuel") and "isotope" not in row(core, "Factory refuel")


def test_a_house_rule_changes_the_number_and_marks_its_entries(library):
    aid = library.export("hf3", "md", aid=True, with_=[pack(THURSDAY)])
    assert "Pay **3** (book: 4) WT" in row(aid, "Crash roll")
    assert "House rule 1" in row(aid, "Skipping a crash roll")
    assert "House rule" not in row(aid, "Flyby")
    assert "is cheaper" in aid.decode().partition("## House rules")[2]


def test_a_house_rules_text_stays_text(library):
    setup, words = {"aid": True, "with_": [pack(THURSDAY)]}, "<b>Stop</b> | #think *twice*"
    assert words in BeautifulSoup(library.export("hf3", "html", **setup), "html.parser").get_text()
    last = pypdfium2.PdfDocument(library.export("hf3", "pdf", **setup))
    text = " ".join(last[len(last) - 1].get_textpage().get_text_range().split())
    assert words in text


def test_the_official_text_gives_the_same_aid(library, official):
    assert official.export("sc", "md", aid=True) == library.export("sc", "md", aid=True)


def test_the_graph_has_the_text_of_the_aids_clauses_only(library):
    index = shelf_of(library).index("sc")
    graph = Graph().parse(data=library.export("sc", "ttl", aid=True), format="turtle")
    with_text = {id for id in index.rulebook.by_id if (URIRef(iri("sc", id)), URIRef(TEXT), None) in graph}
    assert with_text == set(assemble_aid(index, None).clauses)
    assert "3.5.1" in with_text and "2.6.1" not in with_text
    shapes = Graph().parse(data=(files("kg.graph") / "shapes.ttl").read_text("utf-8"), format="turtle")
    assert pyshacl.validate(graph, shacl_graph=shapes)[0]


@pytest.mark.parametrize("format", ["html", "pdf", "ttl"])
def test_a_book_without_aid_lines_says_so(awkward, format):
    with pytest.raises(BadInput, match="awkward has no player aid"):
        awkward.export("awkward", format, aid=True)


def test_the_command_the_route_and_the_page_give_one_file(library, awkward):
    aid, client = library.export("sc", "md", aid=True), create_app(library).test_client()
    words = ["export", "sc", "--aid", "--format", "md"]
    assert CliRunner().invoke(main, words, env={"TABLEJUDGE_HOME": str(library.home)}).stdout_bytes == aid
    reply = client.get("/api/v1/rulesets/sc/export?format=md&aid=true")
    assert (reply.data, reply.headers["Content-Disposition"]) == (aid, "attachment; filename=sc-aid.md")
    assert client.get("/sc/export?file=md&aid=yes&whole=yes").data == aid
    assert 'name="aid"' in client.get("/sc/export").text
    assert 'name="aid"' not in create_app(awkward).test_client().get("/awkward/export").text


@pytest.mark.parametrize(
    ("line", "message"),
    [("moves Speed: Two.", "no part 'moves'"), ("movement Go fast.", r"PART \[if CONDITION\] Name")],
)
def test_a_mistake_in_an_aid_line_is_named(library, line, message):
    with pytest.raises(BadInput, match=message):
        parse_summary(shelf_of(library).index("sc").manifest, [f"## 1.1 Speed\n\nTwo.\n\n- *Aid:* {line}"])
