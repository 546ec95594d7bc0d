"""The front page, the choice of our game, and the one box."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Response, make_response, redirect, request, url_for

from kg.library import shelf_of
from kg.library.pages import choose, clause_path
from web.current import library
from web.pages import choosing, planning, ruling_page
from web.pages.answers import Answers, Sentence, check_version
from web.pages.game import Game, optional_game, our_game
from web.pages.hits import snippet_blocks
from web.pages.layout import page
from web.pages.sentence import is_dispute

MOST_HITS = 12
LONGEST_SEARCH = 1000

routes = Blueprint("asking", __name__)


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
    # A long account ends with its question.
    query = words[-LONGEST_SEARCH:] if is_dispute(words) else words
    if game:
        found = library().search(query, ruleset=game.id, limit=MOST_HITS, **game.modules)
    else:
        found = library().search(query, limit=MOST_HITS)
    if found["lookup"]:
        return make_response(redirect(_clause_url(found["lookup"], game, bool(found["id_note"]))))
    is_a_move = is_dispute(words) or (game is not None and planning.asks_for_a_plan(game, words))
    wants_a_ruling = is_a_move and "clauses" not in request.args
    if game and wants_a_ruling and _has_moves(game.id):
        return make_response(redirect(game.url("asking.ask", q=words)))
    games = choosing.picker()["rulesets"] if wants_a_ruling and not game else []
    return page(
        "search.html",
        words=words,
        found=found,
        games=[row["manifest"] for row in games if _has_moves(row["id"])],
        has_moves=game and _has_moves(game.id),
        snippet_blocks=snippet_blocks,
        turned_on=_turned_on(game, found["needs"], words) if game and found["needs"] else None,
    )


@routes.get("/<ruleset>/ask")
def ask(ruleset: str) -> Response:
    """The first turn picks the move. From then on the address names it, since the replies are its facts."""
    check_version(request.args)
    game, sentence = our_game(ruleset, remembered="v" not in request.args), Sentence.read(request.args)
    if not sentence.text.strip():
        return make_response(redirect(game.url("asking.home")))
    action = request.args.get("action")
    if not action:
        setup = {"with": game.modules["with_"], "without": game.modules["without"]}
        reply = library().ask({"ruleset": game.id, "text": sentence.standing, **setup})
        if "options" in reply.get("plan", ()):
            return make_response(redirect(game.url("table.options", q=sentence.text)))
        if reply["action"] is None:
            return _without_a_move(game, sentence, reply)
        action = reply["action"]
    return ruling_page.show(
        replace(Answers.read(game, action, request.args), sentence=sentence, strict=False)
    )


def _without_a_move(game: Game, sentence: Sentence, reply: dict[str, Any]) -> Response:
    """Either no move fits, or two fit alike and the player must pick. Both list other moves."""
    offers = library().actions(game.id, sentence.standing, **game.modules)["actions"]
    is_a_tie = bool(reply["other_actions"]) and offers[0]["fits"]
    return page(
        "no_move.html", words=sentence.text, reply=reply, is_a_tie=is_a_tie, snippet_blocks=snippet_blocks
    )


def _has_moves(ruleset: str) -> bool:
    return shelf_of(library()).judge(ruleset).package is not None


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
    return game.url("asking.search", q=words, clauses="yes", **params)
