"""A book's faults, and a clause's other editions."""

from typing import Any

from web.api import replies
from web.api.parameters import InClause, InRuleset, blueprint
from web.current import library

routes = blueprint("editorial")


@routes.get("/rulesets/<ruleset>/faults", responses={200: replies.Faults})
def faults(path: InRuleset) -> dict[str, Any]:
    """List the book's own faults."""
    return library().lint(path.ruleset)


@routes.get("/rulesets/<ruleset>/clauses/<clause:id>/editions", responses={200: replies.Editions})
def editions(path: InClause) -> dict[str, Any]:
    """Find the same rule in the other editions."""
    return library().compare(path.ref)
