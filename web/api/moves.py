"""Actions, rulings and coverage."""

from typing import Any

from flask import Response, jsonify, request
from pydantic import Field

from kg.library.querying import ruling_as_rdf
from web.api import replies
from web.api.parameters import InAction, InRuleset, SetupQuery, blueprint
from web.api.ruling_reply import Ruling
from web.current import library
from web.negotiation import best_accepted

MODULES = {"type": "array", "items": {"type": "string"}}
TABLE = {"type": "object", "description": "What is known already, by fact name; or a table file."}
SKIP = {**MODULES, "description": "Facts with nothing unusual about them: assumed, or left unchecked."}
LAYERS = {
    **MODULES,
    "description": "Files of house rules, as text. They follow those in `with`.",
}
MOVE: dict[str, Any] = {
    "schema": {
        "type": "object",
        "required": ["ruleset", "action"],
        "additionalProperties": False,
        "properties": {
            "ruleset": {"type": "string"},
            "action": {"type": "string"},
            "with": MODULES,
            "without": MODULES,
            "strict": {"type": "boolean", "description": "True: assume nothing."},
            "facts": {
                "type": "object",
                "description": "As the action's schema describes. Null is don't know.",
            },
            "table": TABLE,
            "skip": SKIP,
            "layers": LAYERS,
        },
    },
    "example": {"ruleset": "hf3", "action": "land", "facts": {}},
}

RDF_FORMATS = {"text/turtle": "ttl", "application/ld+json": "jsonld"}
RULING = {
    "description": "The ruling.",
    "content": {
        # POST /disputes puts this model in the document.
        "application/json": {"schema": {"$ref": f"#/components/schemas/{Ruling.__name__}"}},
        **{media_type: {} for media_type in RDF_FORMATS},
    },
}

routes = blueprint("moves")


class MoveQuery(SetupQuery):
    q: str | None = Field(None, description="A move in plain words. The best match then comes first.")


@routes.get("/rulesets/<ruleset>/actions", responses={200: replies.Actions})
def actions(path: InRuleset, query: MoveQuery) -> dict[str, Any]:
    """List the moves that can be ruled on."""
    return library().actions(path.ruleset, query.q, with_=query.with_, without=query.without)


@routes.get("/rulesets/<ruleset>/actions/<action>", responses={200: replies.Action})
def action(path: InAction) -> dict[str, Any]:
    """Describe an action's facts."""
    return library().action(path.ruleset, path.action)


@routes.get("/rulesets/<ruleset>/coverage", responses={200: replies.Coverage})
def coverage(path: InRuleset) -> dict[str, Any]:
    """Say of each clause whether the judge enforces it."""
    return library().coverage(path.ruleset)


@routes.post(
    "/rulings",
    responses={200: RULING},
    request_body={"required": True, "content": {"application/json": MOVE, "application/yaml": MOVE}},
)
def check() -> Response:
    """Rule on a move. With `Accept` text/turtle or application/ld+json, the ruling is RDF."""
    move = request.get_data()
    ruling = library().check(move)
    accepted = best_accepted(["application/json", *RDF_FORMATS])
    if accepted in RDF_FORMATS:
        reply = Response(ruling_as_rdf(ruling, move, RDF_FORMATS[accepted]), mimetype=accepted)
    else:
        reply = jsonify(ruling)
    reply.vary.add("Accept")
    return reply
