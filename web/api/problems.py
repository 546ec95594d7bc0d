"""Errors as `application/problem+json` (RFC 9457), each with a `detail` that names its cause."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, jsonify, request
from pydantic import BaseModel, ValidationError
from werkzeug import exceptions as http

from kg.errors import TablejudgeError
from web.errors import as_http, detail

MEDIA_TYPE = "application/problem+json"
PROGRAM_PATHS = ("api", "sparql", "healthz")


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str


def documented(**reasons: str) -> dict[Any, Any]:
    """OpenAPI responses, from names of statuses such as `not_found="No such clause."`."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {
        HTTPStatus[name.upper()].value: {"description": reason, "content": content}
        for name, reason in reasons.items()
    }


def register(app: Flask, as_page: Callable[[http.HTTPException], Response]) -> None:
    def answer(error: http.HTTPException) -> Response:
        is_program = request.path.split("/")[1] in PROGRAM_PATHS
        return problem(error) if is_program else as_page(error)

    app.register_error_handler(TablejudgeError, lambda error: answer(as_http(error)))
    app.register_error_handler(http.HTTPException, answer)


def invalid(error: ValidationError) -> Response:
    """In place of flask-openapi's 422."""
    faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors()[:5])
    return problem(http.BadRequest(" ".join(faults)))


def problem(error: http.HTTPException) -> Response:
    response = jsonify(type="about:blank", title=error.name, status=error.code, detail=detail(error))
    response.status_code = error.code or 500
    response.headers.update(error.get_headers())
    response.content_type = MEDIA_TYPE
    return response
