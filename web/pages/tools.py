"""Pages about a whole book: its export, its coverage and its faults."""

from flask import Blueprint, Response

from web.current import library
from web.pages.game import our_game
from web.pages.layout import page

routes = Blueprint("tools", __name__)


@routes.get("/<ruleset>/export")
def export(ruleset: str) -> Response:
    game = our_game(ruleset)
    return page("export.html", kept=len(library().clauses(game.id, **game.modules)["clauses"]))


@routes.get("/<ruleset>/coverage")
def coverage(ruleset: str) -> Response:
    game = our_game(ruleset)
    titles = {action["id"]: action["title"] for action in library().actions(game.id)["actions"]}
    return page("coverage.html", coverage=library().coverage(game.id), titles=titles)


@routes.get("/<ruleset>/lint")
def lint(ruleset: str) -> Response:
    return page("lint.html", **library().lint(our_game(ruleset).id))
