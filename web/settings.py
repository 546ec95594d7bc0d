"""What the server's application and the static site's have in common."""

from flask import Flask
from werkzeug.routing import BaseConverter

from kg.library import Library
from web import current

MAX_BODY = 1_000_000


class ClauseConverter(BaseConverter):
    """A clause's ID, which in some books has a stroke before its last number: `4.1/2`."""

    regex = r"[^/]+(?:(?<=[0-9])/[0-9][^/]*)?/?"
    part_isolating = False

    def to_python(self, value: str) -> str:
        return value.removesuffix("/")


def configure(app: Flask, library: Library, upload_token: str | None = None) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY, MAX_FORM_MEMORY_SIZE=MAX_BODY, UPLOAD_TOKEN=upload_token)
    app.extensions[current.LIBRARY] = library
    app.url_map.converters["clause"] = ClauseConverter
