"""The rulebook for one table, as a file."""

import threading

from flask import Response
from pydantic import Field

from kg.errors import Busy
from kg.library.facade import shelf_of
from kg.library.pages import FORMATS, PAPERS
from web.api.parameters import InRuleset, SetupQuery, blueprint
from web.current import library

AT_ONCE = 4
"""In any format, so that exports never hold all of the server's threads."""
FILE = {
    "description": "The book.",
    "content": {
        media_type.partition(";")[0]: {"schema": {"type": "string", "format": "binary"}}
        for media_type in FORMATS.values()
    },
}

routes = blueprint("exports")
_turns = threading.BoundedSemaphore(AT_ONCE)


class ExportQuery(SetupQuery):
    format: str = Field("html", json_schema_extra={"enum": list(FORMATS)})
    paper: str = Field("a4", json_schema_extra={"enum": list(PAPERS)})


@routes.get("/rulesets/<ruleset>/export", responses={200: FILE})
def export(path: InRuleset, query: ExportQuery) -> Response:
    """Export the book without the modules that are out."""
    name, format = shelf_of(library()).ruleset(path.ruleset).id, query.format.strip().casefold()
    if not _turns.acquire(blocking=False):
        raise Busy(f"The limit of {AT_ONCE} exports at once is reached. Try again soon.")
    try:
        data = library().export(name, format, with_=query.with_, without=query.without, paper=query.paper)
    finally:
        _turns.release()
    response = Response(data, content_type=FORMATS[format])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{format}")
    return response
