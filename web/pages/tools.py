"""Pages about a whole book: its export, its coverage and its faults."""

from flask import Blueprint, Response, g, request

from web.current import library
from web.downloads import download
from web.pages.choosing import chosen
from web.pages.game import our_game
from web.pages.layout import page

routes = Blueprint("tools", __name__)


@routes.get("/<ruleset>/export")
def export(ruleset: str) -> Response:
    """The form, or with `file` what it asks for, as in `pdf` or `pdf-letter`."""
    if "file" not in request.args:
        our_game(ruleset)
        return page("export.html")
    form = request.args.copy()
    form["ruleset"] = ruleset
    game = g.game = chosen(form, "export.html")
    format, _, paper = form["file"].partition("-")
    return download(game.id, format, paper or "a4", "plain" not in form, aid="aid" in form, **game.modules)


@routes.get("/<ruleset>/coverage")
def coverage(ruleset: str) -> Response:
    game = our_game(ruleset)
    titles = {action["id"]: action["title"] for action in library().actions(game.id)["actions"]}
    return page("coverage.html", coverage=library().coverage(game.id), titles=titles)


@routes.get("/<ruleset>/lint")
def lint(ruleset: str) -> Response:
    return page("lint.html", **library().lint(our_game(ruleset).id))
