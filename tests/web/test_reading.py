"""Our game, the book and its clauses."""

import json
from urllib.parse import urlencode

import pytest
from rdflib import Graph, URIRef

from benchmarks.cases import GAMES
from web.app import create_app
from web.pages.query import examples


def words(page, selector="main"):
    return " ".join(page.select_one(selector).get_text(" ").split())


@pytest.mark.parametrize("game", GAMES)
def test_the_book_has_every_clause_and_no_dead_link(visit, library, game):
    page = visit(f"/{game}/")
    ids = [clause["id"] for clause in library.clauses(game)["clauses"]]
    assert [found.text for found in page.select("article .clause .id")] == ids
    anchors = {found["id"] for found in page.select("[id]")}
    assert {link["href"][1:] for link in page.select('a[href^="#"]')} <= anchors
    assert {link["href"].rpartition("/")[2] for link in page.select("a.ref")} <= set(ids)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("part", ["glossary", "check", "export", "coverage", "lint"])
def test_each_game_has_its_pages(visit, game, part):
    assert len(visit(f"/{game}/{part}").select("main a, main button")) > 2


def test_a_clause_stands_with_its_exceptions_moves_and_map(visit):
    page = visit("/hf3/h5.4.")
    assert "Unofficial summary" in words(page)
    assert "H5.4.1 Heavy Gravity" in words(page, ".exceptions")
    assert page.select_one('a.button[href="/hf3/check/land"]')
    assert page.select_one('.map a.exception[href="/hf3/H5.1"]')
    assert "hf3:H5.4" in page.select_one("#report").text
    term = page.select_one("article a.term")
    assert term.text.casefold() in words(visit(term["href"])).casefold()


def test_official_text_is_marked_and_has_our_summary_beside_it(official):
    page = create_app(official).test_client().get("/hf3/H5.4").text
    assert "Official text" in page
    assert "In plain words" in page


def test_a_known_misprint_is_shown_at_its_clause(visit, library):
    fault = next(fault for fault in library.lint("hf3")["faults"] if fault["kind"] == "wrong-target")
    assert fault["detail"] in words(visit(f"/hf3/{fault['at']}"))


def test_a_clause_whose_module_is_off_says_so(visit):
    assert "not in play in our game" in words(visit("/hf3/J1?without=combat"), ".notice")
    assert not visit("/hf3/J1?with=default").select(".notice")


@pytest.mark.parametrize(("accept", "format"), [("text/turtle", "ttl"), ("application/ld+json", "json-ld")])
def test_a_clause_negotiates_its_graph(client, accept, format):
    reply = client.get("/hf3/H5.4", headers={"Accept": accept})
    assert reply.mimetype == accept
    assert "Accept" in reply.vary
    assert URIRef("urn:tablejudge:hf3:H5.4") in set(Graph().parse(data=reply.text, format=format).subjects())


def test_our_game_is_set_once_and_then_lives_in_every_address(visit):
    modules = ["support", "freighter", "colonist", "gw-thruster", "endgame"]
    visit("/setup", data={"ruleset": "hf3", "module": modules})
    for path in ("/", "/hf3/", "/hf3/H5.1", "/search?q=raygun", "/hf3/check/land", "/hf3/export"):
        page = visit(path)
        assert "without=bernal,combat" in page.url
        assert "without Bernals, Combat" in words(page, ".our-game")
        assert not page.select('.clause > :first-child a[href^="/hf3/J"]')
    assert [box["value"] for box in page.select("[name=module][checked]")] == modules
    assert "without" not in visit("/sc/").url
    assert "All games" in words(visit("/?ruleset="), ".our-game")
    assert "without=bernal,combat" in visit("/hf3/H5.1").url


def test_a_remembered_game_that_is_gone_is_forgotten(client, visit):
    client.set_cookie("tablejudge-game", "ruleset=gone")
    assert "All games" in words(visit("/"), ".our-game")


def test_the_box_marks_words_and_says_when_nothing_fits(visit):
    assert visit("/search?q=aerobrake&ruleset=hf3").select(".hits mark")
    assert "No clause" in words(visit("/search?q=zzzzqqqq&ruleset=hf3"), ".notice")


def test_editions_stand_side_by_side(visit):
    assert "17.1" in words(visit("/hf3/H5.4/editions"), ".editions")


@pytest.mark.parametrize("query", examples().values(), ids=list(examples()))
def test_each_example_query_has_answers(visit, query):
    assert visit("/query?" + urlencode({"query": query})).select("#results td")


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [
        ("/hf5/", 404, "Did you mean"),
        ("/hf3/H5.44", 404, "H5.4"),
        ("/hf3/?without=bernl", 400, "bernal"),
        ("/hf3/check/lnd", 404, "land"),
        ("/hf3/glossary/Bernl", 404, "bernal"),
        ("/hf3/H5.4?format=doc", 400, "ttl"),
        ("/query?query=DROP+ALL", 400, "read-only"),
        ("/search?q=" + "a" * 5000, 413, "limit"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_an_error_is_a_page_that_names_the_cause(visit, path, status, says):
    assert says in words(visit(path, status), "[role=alert]")


@pytest.mark.parametrize("path", ["/", "/hf3/H5.4", "/hf3/check/land", "/nowhere/at/all/here"])
def test_pages_send_a_strict_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_every_link_keeps_a_path_prefix(client):
    from bs4 import BeautifulSoup

    for path in ("/", "/hf3/H5.4", "/hf3/check/land?f.site.size=4&f.net_thrust=3", "/hf3/export"):
        page = BeautifulSoup(client.get(path, base_url="http://localhost/rules").text, "lxml")
        targets = [tag[key] for key in ("href", "src", "action") for tag in page.select(f"[{key}]")]
        assert [target for target in targets if not target.startswith(("/rules/", "#"))] == []


def test_a_users_text_stays_text_on_every_page(own_library, hostile):
    own_library.add("tin.txt", data=hostile)
    client, markup = create_app(own_library).test_client(), "<script>alert(1)</script>"
    query = f"SELECT ?t WHERE {{ tin:1.1 tj:text ?t . FILTER(?t != {json.dumps(markup)}) }}"
    for path in (
        *("/tin/", "/tin/1.1", "/tin/1.1?preview", "/tin/1.1/editions", "/tin/glossary"),
        "/search?" + urlencode({"q": f"cards {markup}", "ruleset": "tin"}),
        "/query?" + urlencode({"query": query}),
        "/hf3/check/land?" + urlencode({"f.net_thrust": markup}),
    ):
        text = client.get(path).text
        assert "alert(1)" in text, path
        assert markup not in text, path
    assert "{{ 7 * 7 }}" in client.get("/tin/2.2").text
    assert "no verdict" in client.get("/tin/check").text


def test_a_look_at_another_game_does_not_lose_our_modules(visit):
    visit("/?ruleset=hf3&without=combat")
    visit("/setup", data={"ruleset": "hf2", "whole": "yes"})
    assert "ruleset=hf2" in visit("/").url
    assert "without=combat" in visit("/hf3/H5.4").url


@pytest.mark.parametrize("path", ["/hf3/H5.4/", "/hf3/check/", "/hf3/check/land/"])
def test_an_address_may_end_in_a_slash(visit, path):
    assert visit(path).h1.text == visit(path.rstrip("/")).h1.text
