"""The requests that the speed and load benchmarks send."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlencode

from benchmarks.cases import GAMES, cases
from benchmarks.disputes.examples import examples
from benchmarks.search import queries
from benchmarks.serving import Request
from kg.library import Library

SPARQL = (
    "SELECT ?exception { ?exception tj:exceptionTo+ hf3:H5.1 }",
    "SELECT ?part { ?part dcterms:isPartOf+ hf3:I }",
    "SELECT ?reached { hf3:H5.1 dcterms:references+ ?reached }",
    "SELECT ?a ?b { ?a tj:exceptionTo/tj:exceptionTo ?b }",
    "SELECT ?c (COUNT(*) AS ?n) { ?other dcterms:references ?c } GROUP BY ?c ORDER BY DESC(?n) LIMIT 10",
    "SELECT ?m (COUNT(*) AS ?n) { ?c a tj:Clause ; tj:module ?m } GROUP BY ?m",
    "SELECT ?top (COUNT(*) AS ?n) { ?c tj:exceptionTo/dcterms:isPartOf+ ?top } GROUP BY ?top",
)


def clauses(library: Library) -> list[Request]:
    return [
        Request(f"/api/v1/rulesets/{game}/clauses/{quote(clause['id'])}")
        for game in GAMES
        for clause in library.clauses(game)["clauses"]
    ]


def searches() -> list[Request]:
    return [Request("/api/v1/search?" + urlencode({"q": q.text, "ruleset": q.ruleset})) for q in queries()]


def rulings() -> list[Request]:
    return [ruling(case["move"]) for game in GAMES for case in cases(game)]


def disputes() -> list[Request]:
    said = (
        {key: e[key] for key in ("ruleset", "text", "with", "without") if key in e}
        for g in GAMES
        for e in examples(g)
    )
    return [Request("/api/v1/disputes", json.dumps(dispute).encode()) for dispute in said]


def blank_forms(library: Library) -> list[Request]:
    return [
        ruling({"ruleset": game, "action": action["id"], "with": library.action(game, action["id"])["with"]})
        for game in GAMES
        for action in library.actions(game)["actions"]
    ]


def ruling(move: Mapping[str, Any]) -> Request:
    return Request("/api/v1/rulings", json.dumps(move).encode())


def sparql(query: str) -> Request:
    return Request("/sparql?" + urlencode({"query": query}))
