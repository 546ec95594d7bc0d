"""What the routes take in their paths and query strings."""

from functools import cache
from typing import Any

from flask import request
from flask_openapi import APIBlueprint
from pydantic import BaseModel, Field
from werkzeug.exceptions import RequestURITooLarge

from web.api.problems import documented

PREFIX = "/api/v1"
MAX_QUERY_STRING = 64_000


def blueprint(name: str, prefix: str | None = PREFIX) -> APIBlueprint:
    """A group of routes, with the limit and the errors that all of them share."""
    routes = APIBlueprint(
        f"api_{name}",
        __name__,
        url_prefix=prefix,
        abp_tags=[{"name": name}],
        abp_responses=documented(
            bad_request="The input cannot be used as it stands.",
            not_found="No such ruleset, clause or action.",
            request_entity_too_large="The input is past a stated limit.",
            request_uri_too_long="The query string is past its limit.",
            too_many_requests="Too much slow work is running. Try again soon.",
        ),
        operation_id_callback=lambda name, path, method: name,
    )
    routes.before_request(_limit_query_string)
    return routes


def _limit_query_string() -> None:
    if len(request.query_string) > MAX_QUERY_STRING:
        raise RequestURITooLarge(f"The query string is longer than the limit of {MAX_QUERY_STRING:,} bytes.")


class Query(BaseModel):
    @classmethod
    @cache
    def model_json_schema(cls, *args: Any, **kwargs: Any) -> dict[str, Any]:  # type: ignore[override]
        """flask-openapi asks for this on every request, and making it takes longer than the request."""
        return super().model_json_schema(*args, **kwargs)


class InRuleset(BaseModel):
    ruleset: str = Field(description="A ruleset's id.", examples=["hf3"])


class InClause(InRuleset):
    id: str = Field(description="A clause's ID, in any case.", examples=["H5.4"])

    @property
    def ref(self) -> str:
        return f"{self.ruleset}:{self.id}"


class InAction(InRuleset):
    action: str = Field(description="An action's id.", examples=["land"])


class SetupQuery(Query):
    with_: list[str] = Field(
        [], alias="with", description="Modules and layers to add, with commas; also all or default."
    )
    without: list[str] = Field([], description="Modules to remove, with commas. Those that need them go too.")
