"""The query operation of the SPARQL 1.1 Protocol."""

from collections.abc import Mapping

from flask import Response, abort, redirect, request, url_for
from pydantic import Field
from werkzeug.datastructures import CombinedMultiDict
from werkzeug.exceptions import NotAcceptable, UnsupportedMediaType

from kg.errors import BadInput
from kg.library import querying, shelf_of
from kg.library.querying import GRAPH_FORMATS, TABLE_FORMATS
from web.api.parameters import Query, blueprint
from web.api.problems import documented
from web.current import library
from web.negotiation import best_accepted

DIRECT, FORM, UPDATE = (
    "application/sparql-query",
    "application/x-www-form-urlencoded",
    "application/sparql-update",
)
DATASET_PARAMETERS = ("default-graph-uri", "named-graph-uri")
# Clients that ask for plain JSON or XML get the nearest format.
GENERIC = {"json": "application/json", "jsonld": "application/json", "xml": "application/xml"}
# The graph is read-only and no cookie changes an answer, so a page on any site may query it.
CORS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Accept, Content-Type",
    "Access-Control-Expose-Headers": "Tablejudge-Truncated, Tablejudge-Warning",
}
EXAMPLE = "SELECT ?exception WHERE { ?exception tj:exceptionTo+ hf3:H5.1 }"

RESPONSES = {
    200: {
        "description": "The results, in the format that `Accept` asks for.",
        "headers": {
            "Tablejudge-Truncated": {
                "description": "The row limit, where the results were cut off at it.",
                "schema": {"type": "integer"},
            },
            "Tablejudge-Warning": {
                "description": "Names in the query that the graph does not have.",
                "schema": {"type": "string"},
            },
        },
        "content": {media_type: {} for media_type in (*TABLE_FORMATS.values(), *GRAPH_FORMATS.values())},
    },
    **documented(not_acceptable="No format fits `Accept`.", unsupported_media_type="Not a query or a form."),
}

routes = blueprint("sparql", prefix=None)


@routes.after_request
def _open_to_other_sites(response: Response) -> Response:
    response.headers.update(CORS)
    return response


class SparqlQuery(Query):
    query: str = Field("", description="SELECT, ASK, CONSTRUCT or DESCRIBE.", examples=[EXAMPLE])


@routes.get("/sparql", responses=RESPONSES)
def sparql(query: SparqlQuery) -> Response:
    """Answer a read-only SPARQL query over every ruleset. With no query, describe the service."""
    if not request.args and request.accept_mimetypes.best == "text/html":
        abort(redirect(url_for("query.query")))
    if not request.args:
        media_type = _accepted(GRAPH_FORMATS) or GRAPH_FORMATS["ttl"]
        description = querying.service_description(request.base_url, media_type)
        return Response(description, mimetype=media_type, headers={"Vary": "Accept"})
    return _answer(_parameter())


@routes.post(
    "/sparql",
    responses=RESPONSES,
    request_body={
        "required": True,
        "content": {
            DIRECT: {"schema": {"type": "string"}, "example": EXAMPLE},
            FORM: {"schema": SparqlQuery.model_json_schema()},
        },
    },
)
def sparql_posted() -> Response:
    """Answer a read-only SPARQL query sent as the body or as a form."""
    if request.mimetype == UPDATE:
        raise BadInput("The graph is read-only, so updates are refused.")
    if request.mimetype not in (DIRECT, FORM):
        raise UnsupportedMediaType(f"Send the query as {DIRECT} or {FORM}.")
    return _answer(_parameter(request.get_data(as_text=True) if request.mimetype == DIRECT else None))


def _parameter(body: str | None = None) -> str:
    given = CombinedMultiDict([request.args, request.form])
    if "update" in given:
        raise BadInput("The graph is read-only, so updates are refused.")
    for name in filter(given.get, DATASET_PARAMETERS):
        raise BadInput(f"A query reads this library's graph and no other, so {name} is refused.")
    queries = given.getlist("query") + ([] if body is None else [body])
    if len(queries) != 1:
        raise BadInput("Give exactly one query, in the parameter `query` or as the body.")
    return str(queries[0])


def _answer(query: str) -> Response:
    table, graph = _accepted(TABLE_FORMATS), _accepted(GRAPH_FORMATS)
    if table is None and graph is None:
        raise NotAcceptable(f"Accept one of {', '.join([*TABLE_FORMATS.values(), *GRAPH_FORMATS.values()])}.")
    answer = querying.answer(library(), query, table, graph)
    response = Response(answer.body, mimetype=answer.media_type, headers={"Vary": "Accept"})
    if answer.truncated:
        response.headers["Tablejudge-Truncated"] = str(shelf_of(library()).endpoint.limits.rows)
    if answer.warnings:
        response.headers["Tablejudge-Warning"] = " ".join(answer.warnings).encode("ascii", "replace").decode()
    return response


def _accepted(formats: Mapping[str, str]) -> str | None:
    offers = {media_type: media_type for media_type in formats.values()}
    offers |= {generic: formats[name] for name, generic in GENERIC.items() if name in formats}
    best = best_accepted(offers)
    return offers[best] if best else None
