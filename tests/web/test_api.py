"""The contract's routes, their errors and their limits."""

import json

import pytest

from benchmarks.cases import GAMES, cases
from web.api import replies
from web.api.ruling_reply import Ruling

API = "/api/v1"
WEAK = {"ruleset": "hf3", "action": "land", "facts": {"site": {"size": 4}, "net_thrust": 3}}


@pytest.mark.parametrize(
    ("path", "model", "ask"),
    [
        ("/rulesets", replies.Rulesets, lambda library: library.rulesets()),
        (
            "/rulesets/hf3/clauses?without=bernal,combat",
            replies.Clauses,
            lambda library: library.clauses("hf3", without=["bernal", "combat"]),
        ),
        ("/rulesets/HF4/clauses/3d4c.", replies.Clause, lambda library: library.clause("hf4:3D4c")),
        (
            "/rulesets/hf3/clauses/H5.4/editions",
            replies.Editions,
            lambda library: library.compare("hf3:H5.4"),
        ),
        ("/rulesets/hf2/faults", replies.Faults, lambda library: library.lint("hf2")),
        (
            "/search?q=raygun&ruleset=hf3&limit=2",
            replies.Hits,
            lambda library: library.search("raygun", ruleset="hf3", limit=2),
        ),
        ("/rulesets/sc/actions?q=move", replies.Actions, lambda library: library.actions("sc", "move")),
        ("/rulesets/hf3/actions/land", replies.Action, lambda library: library.action("hf3", "land")),
        ("/rulesets/sc/coverage", replies.Coverage, lambda library: library.coverage("sc")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_route_gives_the_librarys_object_in_its_documented_shape(client, library, path, model, ask):
    found = client.get(API + path).json
    assert found == json.loads(json.dumps(ask(library)))
    model.model_validate(found, extra="forbid")


def test_a_reference_into_a_missing_book_stays_external(client):
    clauses = client.get(f"{API}/rulesets/hf2/clauses").json["clauses"]
    read = [client.get(f"{API}/rulesets/hf2/clauses/{clause['id']}").json for clause in clauses]
    assert any("6.4E" in clause["external"] for clause in read)
    assert all(ref.startswith("hf2:") for clause in read for ref in clause["references"])


def test_a_move_is_ruled_on_from_json_or_yaml(client):
    ruling = client.post(f"{API}/rulings", json=WEAK).json
    assert (ruling["verdict"], ruling["citations"][0]["ref"]) == ("illegal", "hf3:H5.1")
    typed = "ruleset: hf3\naction: land\nfacts: {site.size: 4, net thrust: '3'}"
    assert client.post(f"{API}/rulings", data=typed, content_type="application/yaml").json == ruling


@pytest.mark.parametrize("game", GAMES)
def test_rulings_have_their_documented_shape(client, game):
    for case in cases(game)[::10]:
        ruling = Ruling.model_validate(client.post(f"{API}/rulings", json=case["move"]).json, extra="forbid")
        assert ruling.verdict == case["expect"]["verdict"]


def test_health_says_how_search_works(client):
    assert client.get("/healthz").json["search"] == "keyword"


def test_sparql_follows_the_protocol(client):
    query = "ASK { hf3:H5.4 tj:exceptionTo hf3:H5.1 }"
    for reply in (
        client.get("/sparql", query_string={"query": query}),
        client.post("/sparql", data={"query": query}),
        client.post("/sparql", data=query, content_type="application/sparql-query"),
    ):
        assert (reply.mimetype, reply.json["boolean"]) == ("application/sparql-results+json", True)


def test_a_browser_at_the_bare_endpoint_is_sent_to_its_page(client):
    assert client.get("/sparql", headers={"Accept": "text/html"}).location == "/query"


def refusal(reply):
    assert reply.mimetype == "application/problem+json"
    return reply.status_code, reply.json["detail"]


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [
        (f"{API}/rulesets/hf33/clauses", 404, "hf3"),
        (f"{API}/rulesets/hf3/clauses/H5.44", 404, "H5.4"),
        (f"{API}/rulesets/hf3/clauses?without=bernl", 400, "bernal"),
        (f"{API}/rulesets/hf3/actions/lnad", 404, "land"),
        (f"{API}/rulesets/hf3/export?format=doc", 400, "format"),
        (f"{API}/search?q=a&limit=many", 400, "limit"),
        (f"{API}/search?q={'a' * 2000}", 413, "limit"),
        (f"{API}/search?q={'a' * 70_000}", 414, "limit"),
        (f"{API}/rulings", 405, "POST"),
        (f"{API}/nothing/here/at/all/really", 404, "nothing"),
        (f"{API}/nothing", 404, "nothing"),
        ("/sparql?update=DROP ALL", 400, "read-only"),
        (f"/sparql?query=ASK {{ {'?a ?b ?c . ' * 3000} }}", 413, "limit"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_request_gets_a_problem_that_names_the_cause(client, path, status, says):
    code, detail = refusal(client.get(path))
    assert (code, says in detail) == (status, True), detail


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        (json.dumps(WEAK | {"facts": {"net_trust": 3}}), 400, "net_thrust"),
        (json.dumps(WEAK | {"facts": {"net_thrust": "lots"}}), 400, "net_thrust takes a whole number"),
        (json.dumps(WEAK | {"action": "fly", "facts": {"route": ["burn"] * 41}}), 413, "limit is 40"),
        (" " * 70_000, 413, "limit"),
        (" " * 1_100_000, 413, "limit"),
        ("[" * 5000 + "]" * 5000, 413, "limit"),
        ("a: &a [1]\nb: *a", 413, "alias"),
        ("", 400, "empty"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_move_gets_a_problem_that_names_the_cause(client, body, status, says):
    code, detail = refusal(client.post(f"{API}/rulings", data=body, content_type="application/json"))
    assert (code, says in detail) == (status, True), detail
