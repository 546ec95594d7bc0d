"""The front page, the choice of our game, and the one box."""

from typing import Any, NamedTuple

from flask import Blueprint, Response, make_response, redirect, request, url_for
from werkzeug.datastructures import MultiDict

from web.current import library
from web.pages import choosing
from web.pages.answers import Answers
from web.pages.forms import Form
from web.pages.game import Game, optional_game
from web.pages.layout import page

MOST_HITS = 12
OTHER_MOVES = 2

routes = Blueprint("asking", __name__)


class Offer(NamedTuple):
    """A move that a sentence may mean."""

    game: Game
    action: dict[str, Any]
    url: str
    form: Form


@routes.get("/")
def home() -> Response:
    return choosing.front_page()


@routes.get("/setup")
def setup() -> Response:
    optional_game()
    return page("setup.html", **choosing.picker())


@routes.post("/setup")
def choose_setup() -> Response:
    return choosing.save_choice()


@routes.get("/search")
def search() -> Response:
    game, words = optional_game(), request.args.get("q", "").strip()
    if not words:
        return make_response(redirect(game.url("asking.home") if game else url_for("asking.home")))
    if game:
        found, games = library().search(words, ruleset=game.id, limit=MOST_HITS, **game.modules), [game]
    else:
        found = library().search(words, limit=MOST_HITS)
        games = [Game.of(id, MultiDict()) for id in dict.fromkeys(hit["ruleset"] for hit in found["hits"])]
    offers = [_offers(each, words, 1 + OTHER_MOVES * bool(game)) for each in games]
    return page("search.html", words=words, found=found, offers=[moves for moves in offers if moves])


def _offers(game: Game, words: str, most: int) -> list[Offer]:
    """Best first, unless the player has picked another of them."""
    ranked = library().actions(game.id, words, **game.modules)["actions"]
    fitting = [action for action in ranked if action["fits"]][:most]
    offers = []
    for action in sorted(fitting, key=lambda action: action["id"] != request.args.get("move")):
        answers = Answers.blank(game, action["id"])
        read = answers.changed(action["facts"])
        offers.append(Offer(game, action, answers.url(), Form(read)))
    return offers
