"""The rulebook for one table, as a file."""

from flask import Response
from pydantic import Field

from kg.export import FORMATS, PAPERS
from kg.library.facade import shelf_of
from web.api.parameters import InRuleset, SetupQuery, blueprint
from web.current import library

FILE = {
    "description": "The book.",
    "content": {
        media_type.partition(";")[0]: {"schema": {"type": "string", "format": "binary"}}
        for media_type in FORMATS.values()
    },
}

routes = blueprint("exports")


class ExportQuery(SetupQuery):
    format: str = Field("html", json_schema_extra={"enum": list(FORMATS)})
    paper: str = Field("a4", json_schema_extra={"enum": list(PAPERS)})


@routes.get("/rulesets/<ruleset>/export", responses={200: FILE})
def export(path: InRuleset, query: ExportQuery) -> Response:
    """Export the book without the modules that are out."""
    name, format = shelf_of(library()).ruleset(path.ruleset).id, query.format.strip().casefold()
    data = library().export(name, format, with_=query.with_, without=query.without, paper=query.paper)
    response = Response(data, content_type=FORMATS[format])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{format}")
    return response
