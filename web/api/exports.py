"""The rulebook for one table, as a file."""

from flask import Response
from pydantic import Field

from kg.library.pages import FORMATS, PAPERS
from web.api.parameters import InRuleset, SetupQuery, blueprint
from web.downloads import download

BYTES = {"type": "string", "format": "binary"}
JSON_LD = {"type": "object"}
FILE = {
    "description": "The book.",
    "content": {
        media_type.partition(";")[0]: {"schema": JSON_LD if "json" in media_type else BYTES}
        for media_type in FORMATS.values()
    },
}

routes = blueprint("exports")


class ExportQuery(SetupQuery):
    format: str = Field("html", json_schema_extra={"enum": list(FORMATS)})
    paper: str = Field("a4", json_schema_extra={"enum": list(PAPERS)})
    editorial_notes: bool = Field(
        True, description="Keep the notes on unclear rules and faults, and footnotes."
    )
    aid: bool = Field(False, description="A player aid of two to four pages, in place of the book.")


@routes.get("/rulesets/<ruleset>/export", responses={200: FILE})
def export(path: InRuleset, query: ExportQuery) -> Response:
    """Export the book, or a player aid, without the modules that are out."""
    return download(
        path.ruleset, query.format, query.paper, query.editorial_notes, query.with_, query.without, query.aid
    )
