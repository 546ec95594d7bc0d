"""Our house rules: the list of those that are on, and writing one from a ruling. Nothing is stored here."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, Response, g, make_response, redirect, request
from werkzeug.datastructures import MultiDict

from kg.errors import BadInput, NotFound, nearest
from kg.library.house_rules import TABLE_ID, collisions, read_layer, rules_of, with_rule, without_rule
from web.pages.answers import Answers
from web.pages.drafting import COMPARISONS, Change, Drafting
from web.pages.game import Game, our_game
from web.pages.judging import rule
from web.pages.layout import page

routes = Blueprint("house_rules", __name__)


@routes.get("/<ruleset>/house-rules")
def listing(ruleset: str) -> Response:
    """`file` downloads a layer. For the other keys, see `edited`."""
    game, error = our_game(ruleset), None
    if "file" in request.args:
        return _download(game, request.args["file"])
    try:
        if changed := edited(game, request.args):
            return make_response(redirect(changed.url("house_rules.listing"), 303))
    except BadInput as mistake:
        error = str(mistake)
    found = [each.says for each in collisions(game.index, list(rules_of(game.layers)))]
    return page("house_rules.html", 400 if error else 200, error=error, collisions=found, own=TABLE_ID)


def edited(game: Game, args: Mapping[str, str]) -> Game | None:
    """`on` and `off` take a layer's ID, `paste` a file's text, and `drop` a number in the table's own."""
    if args.get("drop", "").isdecimal() and (ours := game.layer(TABLE_ID)):
        rest = without_rule(ours.source, int(args["drop"][:9]))
        return game.with_layer(rest) if rest else game.without_layer(TABLE_ID)
    if args.get("paste", "").strip():
        return game.with_layer(args["paste"])
    if "on" in args:
        return game.with_named(args["on"])
    return game.without_layer(args["off"]) if "off" in args else None


def _download(game: Game, id: str) -> Response:
    layer = game.layer(id) or game.index.layers.get(id)
    if layer is None:
        raise NotFound(f"There is no layer {id[:80]!r}.{nearest(id, game.index.layers)}")
    response = Response(layer.source, content_type="application/toml; charset=utf-8")
    response.headers.set("Content-Disposition", "attachment", filename=f"{layer.id}.toml")
    return response


@routes.get("/<ruleset>/house-rules/<action>")
def write(ruleset: str, action: str) -> Response:
    """It takes a ruling's link. `change` picks what to play differently, and `save` writes it."""
    answers = Answers.read(our_game(ruleset, remembered=False), action, request.args).checked()
    g.game = answers.game
    drafting, error = Drafting(rule(answers)), None
    change = drafting.change(request.args.get("change", ""))
    if change and "save" in request.args:
        try:
            ruled_again = with_the_rule(drafting, change, request.args, answers.game)
            return make_response(redirect(ruled_again.url(), 303))
        except BadInput as mistake:
            error = str(mistake)
    return page(
        "house_rule.html",
        400 if error else 200,
        drafting=drafting,
        answers=answers,
        change=change,
        comparisons=COMPARISONS,
        error=error,
    )


def with_the_rule(drafting: Drafting, change: Change, form: "MultiDict[str, str]", game: Game) -> Answers:
    """The same move in this game, once the house rule is added to the table's own layer."""
    answers, earlier = drafting.ruled.move, game.layer(TABLE_ID)
    written = drafting.house_rule(change, form)
    text = with_rule(earlier.source if earlier else None, game.id, written)
    number = len(read_layer(game.index, text).rules)
    changed = replace(answers, game=game.with_layer(text))
    ruling = rule(changed).ruling
    is_applied = any((one["layer"], one["number"]) == (TABLE_ID, number) for one in ruling["house_rules"])
    if change.kind == "verdict" and not is_applied:
        raise BadInput("That does not settle this move, as a figure is what is missing. Add a note instead.")
    return changed
