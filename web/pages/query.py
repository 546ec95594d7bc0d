"""The SPARQL page."""

import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from flask import Blueprint, Response, request

from kg.errors import TablejudgeError
from kg.library import querying
from kg.library.pages import BASE, clause_path
from web.current import library
from web.errors import as_http
from web.pages.game import optional_game
from web.pages.layout import page

MOST_ROWS = 500

routes = Blueprint("query", __name__)


class Value(NamedTuple):
    text: str
    path: str | None = None


@cache
def examples() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("queries.toml").read_text("utf-8"))


@routes.get("/query")
def query() -> Response:
    optional_game()
    text = request.args.get("query", "")
    try:
        results = _results(querying.answer(library(), text)) if text.strip() else {}
    except TablejudgeError as error:
        return page(
            "query.html", as_http(error).code or 400, examples=examples(), text=text, error=str(error)
        )
    return page("query.html", examples=examples(), text=text or next(iter(examples().values())), **results)


def _results(answer: querying.Answer) -> dict[str, Any]:
    return {**_shown(answer), "warnings": answer.warnings}


def _shown(answer: querying.Answer) -> dict[str, Any]:
    if answer.media_type == "text/turtle":
        return {"graph": answer.body.decode(), "cut": answer.truncated}
    results = json.loads(answer.body)
    if "boolean" in results:
        return {"truth": results["boolean"]}
    columns, found = results["head"]["vars"], results["results"]["bindings"]
    rows = [[_value(row.get(column)) for column in columns] for row in found[:MOST_ROWS]]
    return {"columns": columns, "rows": rows, "cut": answer.truncated or len(found) > MOST_ROWS}


def _value(term: dict[str, Any] | None) -> Value:
    text = str(term["value"]) if term else ""
    if term is None or term["type"] != "uri" or not text.startswith(BASE):
        return Value(text)
    name = text.removeprefix(BASE)
    is_clause = name.partition(":")[0].replace("-", "").isalnum() and ":" in name and "/" not in name
    return Value(unquote(name), clause_path(unquote(name)) if is_clause else None)
