"""Rulesets and their clauses."""

from typing import Any

from web.api import replies
from web.api.parameters import InClause, InRuleset, SetupQuery, blueprint
from web.current import library

routes = blueprint("rulesets")


@routes.get("/rulesets", responses={200: replies.Rulesets})
def rulesets() -> dict[str, Any]:
    """List the rulesets, with their modules."""
    return library().rulesets()


@routes.get("/rulesets/<ruleset>/clauses", responses={200: replies.Clauses})
def clauses(path: InRuleset, query: SetupQuery) -> dict[str, Any]:
    """List the clauses in play, in reading order."""
    return library().clauses(path.ruleset, with_=query.with_, without=query.without)


@routes.get("/rulesets/<ruleset>/clauses/<clause:id>", responses={200: replies.Clause})
def clause(path: InClause) -> dict[str, Any]:
    """Read a clause, with its links and exceptions."""
    return library().clause(path.ref)
