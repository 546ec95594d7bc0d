"""The front page, the choice of our game, and the one box."""

from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, make_response, redirect, request, url_for
from werkzeug.datastructures import MultiDict

from kg.library.pages import choose, clause_path
from web.current import library
from web.pages import choosing
from web.pages.answers import Answers
from web.pages.forms import Form
from web.pages.game import Game, optional_game
from web.pages.hits import snippet_blocks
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
    if found["lookup"]:
        return make_response(redirect(_clause_url(found["lookup"], game, bool(found["id_note"]))))
    offers = [_offers(each, words, 1 + OTHER_MOVES * bool(game)) for each in games]
    return page(
        "search.html",
        words=words,
        found=found,
        offers=[moves for moves in offers if moves],
        snippet_blocks=snippet_blocks,
        turned_on=_turned_on(game, found["needs"], words) if game and found["needs"] else None,
    )


def _clause_url(ref: str, game: Game | None, noted: bool) -> str:
    """`by-id` has the clause's page say whose numbers its IDs are."""
    params = dict(game.params) if game and ref.startswith(f"{game.id}:") else {}
    params |= {"by-id": "1"} if noted else {}
    return request.script_root + clause_path(ref) + (f"?{urlencode(params)}" if params else "")


def _turned_on(game: Game, needs: list[str], words: str) -> str:
    """This search with more modules, and with those that they need in turn."""
    manifest, modules = game.manifest, game.modules
    bare = [replace(module, default=False) for module in manifest.modules]
    added = choose(bare, needs).on
    without = ",".join(name for name in modules["without"] if name not in added)
    params = {"with": ",".join([*modules["with_"], *needs]), "without": without or None}
    return game.url("asking.search", q=words, **params)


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
