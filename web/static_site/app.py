"""The pages alone, as the static site has them: no API, no SPARQL and no uploads."""

from pathlib import Path

from flask import Flask, Response, request
from jinja2 import FileSystemLoader
from werkzeug import exceptions as http

from kg.errors import TablejudgeError
from kg.library import Library
from web import pages
from web.errors import as_http
from web.pages.layout import error_page
from web.settings import configure

TEMPLATES = (Path(__file__).parents[1] / "templates", Path(__file__).parent / "templates")
SERVERS_ONLY = {
    "api": "The JSON API",
    "healthz": "The health check",
    "query": "SPARQL",
    "sparql": "SPARQL",
    "upload": "Adding a book",
}
"""By the first part of the path."""
FORMAT_PARAMETERS = {"tools.export": "file", "reading.clause": "format"}
FORMATS_LEFT_OUT = {"pdf": "PDF", "ttl": "Turtle", "jsonld": "JSON-LD"}


def create_app(library: Library, assets: str) -> Flask:
    """`assets` is the site's folder of scripts and styles, which is named after its version."""
    app = Flask("web", static_url_path=f"/{assets}")
    app.jinja_loader = FileSystemLoader(TEMPLATES)
    configure(app, library)
    app.config.update(STATIC_SITE=True)
    app.before_request(_refuse_what_needs_a_server)
    app.register_error_handler(TablejudgeError, lambda error: error_page(as_http(error)))
    app.register_error_handler(http.HTTPException, error_page)
    pages.register(app)
    return app


def _refuse_what_needs_a_server() -> Response | None:
    parameter = FORMAT_PARAMETERS.get(request.endpoint or "")
    format = request.args.get(parameter, "").partition("-")[0] if parameter else ""
    feature = SERVERS_ONLY.get(request.path.split("/")[1]) or FORMATS_LEFT_OUT.get(format.strip().casefold())
    if feature is None:
        return None
    cause = f"{feature} cannot run in a browser. It needs Tablejudge on a computer: tablejudge serve."
    return error_page(http.NotImplemented(cause))
