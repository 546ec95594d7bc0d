"""The OpenAPI document, and Swagger UI on it with nothing loaded from outside."""

from pathlib import Path
from typing import Any, cast

import flask_openapi_swagger
from flask import Blueprint, Response, current_app, request, send_from_directory
from flask_openapi import OpenAPI

from web.api.parameters import PREFIX

OWN_FILES = Path(__file__).parent / "static"
SWAGGER_FILES = Path(flask_openapi_swagger.__file__).parent / "templates" / "swagger"
# The page that comes with the bundle has an inline script, which this policy forbids; ours has none.
POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"

routes = Blueprint("api_docs", __name__, url_prefix=PREFIX)


@routes.get("/openapi.json")
def openapi() -> dict[str, Any]:
    return cast(OpenAPI, current_app).api_doc | {"servers": [{"url": request.script_root or "/"}]}


@routes.get("/docs")
def page() -> Response:
    response = send_from_directory(OWN_FILES, "docs.html")
    response.headers["Content-Security-Policy"] = POLICY
    return response


@routes.get("/docs/<path:name>")
def asset(name: str) -> Response:
    return send_from_directory(OWN_FILES if name == "docs.js" else SWAGGER_FILES, name)
