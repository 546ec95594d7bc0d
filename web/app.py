"""The Flask application: the pages, the JSON API, SPARQL and the health check."""

import mimetypes
from importlib.metadata import version

from flask.json.provider import DefaultJSONProvider
from flask_openapi import OpenAPI

from kg.library import Library
from web import api, pages
from web.api import problems
from web.pages.layout import error_page
from web.settings import configure

# Python takes these from the Windows registry, which may say text/plain, and browsers refuse that.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


def create_app(library: Library | None = None, upload_token: str | None = None) -> OpenAPI:
    """Without `upload_token`, no request can change the library."""
    for suffix, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = OpenAPI(
        "web",
        info={"title": "Tablejudge", "version": version("tablejudge"), "description": api.DESCRIPTION},
        validation_error_status=400,
        validation_error_model=problems.Problem,
        validation_error_callback=problems.invalid,
        doc_ui=False,
    )
    # Few client generators read the library's default of 3.2, and nothing here needs it.
    app.openapi_version = "3.1.0"
    assert isinstance(app.json, DefaultJSONProvider)
    app.json.sort_keys = False
    configure(app, library or Library(), upload_token)
    problems.register(app, error_page)
    api.register(app)
    pages.register(app)
    return app
