"""The list of moves, and the address of a move's ruling."""

from typing import Any

from flask import Blueprint, Response, make_response, redirect, request

from kg.library import shelf_of
from web.current import library
from web.pages import edits, ruling_page
from web.pages.answers import PREFIX, Answers
from web.pages.game import our_game
from web.pages.layout import page

routes = Blueprint("rulings", __name__)


@routes.get("/<ruleset>/check", strict_slashes=False)
def moves(ruleset: str) -> Response:
    game = our_game(ruleset)
    index, chapters = game.index, dict[str, list[Any]]()
    for action in shelf_of(library()).judge(game.id).by_id.values():
        if index.in_play(action.cite.id, game.setup):
            chapter = index.clause((*index.ancestors(action.cite.id), action.cite.id)[0])
            chapters.setdefault(chapter.title or chapter.id, []).append(action)
    return page("moves.html", chapters=chapters)


@routes.get("/<ruleset>/check/<action>", strict_slashes=False)
def check(ruleset: str, action: str) -> Response:
    return ruling_page.show(_answers(ruleset, action))


@routes.post("/<ruleset>/check/<action>")
def answer(ruleset: str, action: str) -> Response:
    """For a client that posts its facts. The site's own forms use GET."""
    return make_response(redirect(edits.address_after(_answers(ruleset, action), request.form, PREFIX), 303))


def _answers(ruleset: str, action: str) -> Answers:
    """A ruling link holds its own setup, whatever game its reader is playing."""
    return Answers.read(our_game(ruleset, remembered="v" not in request.args), action, request.args)
