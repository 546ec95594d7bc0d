"""Search."""

from typing import Any

from pydantic import Field

from web.api import replies
from web.api.parameters import SetupQuery, blueprint
from web.current import library

routes = blueprint("search")


class SearchQuery(SetupQuery):
    q: str = Field(
        description="An ID, a glossary term, a quoted phrase or a question.",
        examples=["can I land without enough thrust"],
    )
    ruleset: str | None = Field(None, description="One book and its companions. Default: every book.")
    limit: int = Field(10, ge=1, le=100, description="The most hits to give.")


@routes.get("/search", responses={200: replies.Hits})
def search(query: SearchQuery) -> dict[str, Any]:
    """Find clauses, best first."""
    return library().search(
        query.q, ruleset=query.ruleset, with_=query.with_, without=query.without, limit=query.limit
    )
