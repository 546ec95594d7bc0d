import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kg.errors import BadInput, Busy, TooLarge
from kg.graph import screening, sparql
from kg.graph.sparql import GRAPH_FORMATS, TABLE_FORMATS, Endpoint, Limits

ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?o ?p }"


@pytest.fixture(scope="module")
def endpoint():
    return Endpoint(Limits(rows=20))


def rows(answer):
    found = json.loads(answer.body)["results"]["bindings"]
    return [[cell["value"] for cell in row.values()] for row in found]


def test_a_ref_is_a_clauses_name_and_prefixes_are_declared(endpoint, boats):
    query = "SELECT ?id { ?c tj:exceptionTo+ boats:A2 ; dcterms:identifier ?id } ORDER BY ?id"
    assert rows(endpoint.query([boats], query)) == [["B1"], ["B1.1"]]


@pytest.mark.parametrize("media_type", TABLE_FORMATS.values())
def test_table_formats(endpoint, boats, media_type):
    answer = endpoint.query([boats], "SELECT ?text ?unbound { boats:A1 tj:text ?text }", table=media_type)
    assert (answer.media_type, b"Gales add 1." in answer.body) == (media_type, True)
    assert b"true" in endpoint.query([boats], "ASK {}", table=media_type).body


@pytest.mark.parametrize("media_type", GRAPH_FORMATS.values())
def test_graph_formats(endpoint, boats, media_type):
    answer = endpoint.query([boats], "DESCRIBE boats:B1", graph=media_type)
    assert (answer.media_type, b"No docking." in answer.body) == (media_type, True)


@pytest.mark.parametrize(
    ("query", "count", "truncated"),
    [
        ("SELECT * { ?s ?p ?o } LIMIT 20", 20, False),
        ("SELECT * { ?s ?p ?o } LIMIT 21", 20, True),
        ("SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }", 20, True),
        ("SELECT ?unbound { ?s ?p ?o } LIMIT 3", 3, False),
        ("SELECT * {}", 1, False),
        ("SELECT * { FILTER(false) }", 0, False),
    ],
)
def test_the_row_limit(endpoint, boats, query, count, truncated):
    answer = endpoint.query([boats], query)
    assert (len(rows(answer)), answer.truncated) == (count, truncated)


def test_the_row_limit_holds_for_triples(endpoint, boats):
    answer = endpoint.query([boats], "CONSTRUCT WHERE { ?s ?p ?o }", graph=GRAPH_FORMATS["nt"])
    assert (answer.body.count(b"\n"), answer.truncated) == (20, True)


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("", "empty"),
        ("SELEKT ?x", "not valid SPARQL"),
        ("INSERT DATA { <urn:a> <urn:b> <urn:c> }", "read-only, so INSERT"),
        ("delete where { ?s ?p ?o }", "read-only, so DELETE"),
        ("LOAD <urn:elsewhere>", "read-only, so LOAD"),
        ("SELECT * FROM <urn:elsewhere> { ?s ?p ?o }", "FROM is refused"),
        ("SELECT*FROM<urn:elsewhere>{?s ?p ?o}", "FROM is refused"),
        ("SELECT * { service silent ?where { ?s ?p ?o } }", "SERVICE is refused"),
        ("ASK { FILTER(" + "(" * 5000 + "1" + ")" * 5000 + ") }", "limit of 100"),
        ("ASK {}" + " " * 20_000, "limit of 20,000"),
        ("ASK { FILTER(<urn:no-such-function>(1)) }", "cannot be answered"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals_name_their_cause(endpoint, boats, query, why):
    with pytest.raises(BadInput, match=why):
        endpoint.query([boats], query)


def test_a_keyword_is_only_a_word_in_text_and_names(endpoint, boats):
    query = (
        'SELECT ?from { BIND("load from service" AS ?from) OPTIONAL { ?from tj:add <urn:drop> } } # delete'
    )
    assert rows(endpoint.query([boats], query)) == [["load from service"]]


def test_the_worker_cannot_reach_a_server_even_if_screening_misses_the_query(endpoint, boats, monkeypatch):
    pytest.importorskip("resource")
    monkeypatch.setattr(sparql, "screen", lambda query: None)
    with socket.create_server(("127.0.0.1", 0)) as own:
        own.setblocking(False)
        with pytest.raises(BadInput, match="cannot be answered"):
            endpoint.query(
                [boats], f"ASK {{ SERVICE <http://127.0.0.1:{own.getsockname()[1]}/> {{ ?s ?p ?o }} }}"
            )
        with pytest.raises(BlockingIOError):
            own.accept()


@pytest.mark.parametrize("query", ['ASK { FILTER("sErViCe") }', r"ASK { \u0053ERVICE ?where {} }"])
def test_without_confinement_nothing_that_could_spell_service_is_run(query):
    with pytest.raises(BadInput, match="On this system"):
        screening.screen_unconfined(query)


def test_a_crash_is_an_error_and_the_next_query_works(endpoint, boats, monkeypatch):
    monkeypatch.setattr(sparql, "screen", lambda query: None)
    with pytest.raises(TooLarge):
        endpoint.query([boats], "ASK { FILTER(" + "(" * 50_000 + "1" + ")" * 50_000 + ") }")
    assert json.loads(endpoint.query([boats], "ASK {}").body)["boolean"]


def test_a_large_answer_is_refused(boats):
    with pytest.raises(TooLarge, match="limit of 500 bytes"):
        Endpoint(Limits(bytes=500)).query([boats], "SELECT * { ?s ?p ?o }")


def test_a_slow_query_is_killed_and_others_are_turned_away_meanwhile(boats):
    endpoint = Endpoint(Limits(seconds=1, running=1, patience=0))
    endpoint.query([boats], "ASK {}")
    (worker,) = endpoint._idle
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(endpoint.query, [boats], ENDLESS)
        while endpoint._idle:
            time.sleep(0.001)
        with pytest.raises(Busy, match="limit of 1 "):
            endpoint.query([boats], "ASK {}")
        with pytest.raises(BadInput, match="time limit of 1 second"):
            slow.result()
    assert not worker.is_alive()
    assert json.loads(endpoint.query([boats], "ASK {}").body)["boolean"]


def test_quick_queries_queue_and_each_gets_its_own_answer(boats):
    endpoint = Endpoint(Limits(patience=60))
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda n: endpoint.query([boats], f"SELECT ({n} AS ?n) {{}}"), range(60))
    assert [rows(answer) for answer in answers] == [[[str(n)]] for n in range(60)]


def test_a_changed_library_is_loaded_again(endpoint, boats):
    query = "SELECT ?title { <urn:tablejudge:boats> dcterms:title ?title }"
    renamed = replace(boats, rulebook=replace(boats.rulebook, title="Ships"))
    assert [rows(endpoint.query([index], query)) for index in (boats, renamed)] == [[["Boats"]], [["Ships"]]]
