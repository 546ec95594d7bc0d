"""The tools. Their docstrings are what the assistant reads."""

from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from typing import Any, ParamSpec

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from kg.errors import TablejudgeError
from kg.library import Library
from tablejudge.assistant import replies

P = ParamSpec("P")

INSTRUCTIONS = (
    "A referee for board games. You read the player; the judge gives the verdict, so never rule by yourself. "
    "For a dispute, find the action with list_actions, read its facts with describe_action, and call rule "
    "with only what the player said. Put the judge's questions to the player. Pass on the verdict, its "
    "clauses, and what was assumed or not checked."
)
HITS = 5
BEST_ACTIONS = 5


def create_server(library: Library) -> MCPServer:
    server = MCPServer(
        "tablejudge", instructions=INSTRUCTIONS, version=version("tablejudge"), log_level="WARNING"
    )

    def tool(fn: Callable[P, str]) -> None:
        @wraps(fn)
        def reporting_errors(*args: P.args, **kwargs: P.kwargs) -> str:
            try:
                return fn(*args, **kwargs)
            except TablejudgeError as error:
                raise ToolError(str(error)) from error

        server.tool(annotations=ToolAnnotations(read_only_hint=True), structured_output=False)(
            reporting_errors
        )

    @tool
    def list_rulesets() -> str:
        """List the games and books, each with its modules. A module in brackets is off by default."""
        return "\n".join(
            f"{one['id']}: {one['title']}. "
            + " ".join(m["id"] if m["default"] else f"({m['id']})" for m in one["modules"])
            for one in library.rulesets()["rulesets"]
        )

    @tool
    def search(query: str, ruleset: str | None = None, without: list[str] | None = None) -> str:
        """Find the clauses that answer a question about the rules. `without` names modules not in play."""
        return replies.hits(library.search(query, ruleset=ruleset, without=without or (), limit=HITS))

    @tool
    def read_clause(ref: str) -> str:
        """Read one clause with its exceptions, by a ref such as hf3:H5.4."""
        found = library.clause(ref)
        return replies.clause(found, map(library.clause, found["excepted_by"]))

    @tool
    def list_actions(ruleset: str, move: str | None = None) -> str:
        """List the moves that can be ruled on. Given a move in plain words, list the few that fit best."""
        found = library.actions(ruleset, move)["actions"][: BEST_ACTIONS if move else None]
        return "\n".join(f"{one['id']}: {one['title']}" for one in found) or "This book has no moves."

    @tool
    def describe_action(ruleset: str, action: str) -> str:
        """List the facts that an action takes. In a name such as route.0.kind, 0 is the item's place."""
        return replies.action(library.action(ruleset, action))

    @tool
    def rule(
        ruleset: str,
        action: str,
        facts: dict[str, Any],
        with_modules: list[str] | None = None,
        without: list[str] | None = None,
    ) -> str:
        """Rule on a move. Give only facts that the player stated; null means that they do not know."""
        move = {
            "ruleset": ruleset,
            "action": action,
            "facts": facts,
            "with": with_modules,
            "without": without,
        }
        return replies.ruling(library.check(move))

    @tool
    def ask(
        ruleset: str,
        text: str,
        answers: dict[str, Any] | None = None,
        skip: list[str] | None = None,
        action: str | None = None,
        with_modules: list[str] | None = None,
        without: list[str] | None = None,
    ) -> str:
        """Rule on a dispute in the player's own words. Check what was read, and correct it with `answers`.

        Send all the answers so far each time. `skip` lists facts about which nothing is unusual.
        """
        said = {"ruleset": ruleset, "text": text, "with": with_modules, "without": without}
        return replies.dispute(library.ask(said | {"answers": answers, "skip": skip, "action": action}))

    return server
