"""Our house rules: the list of those that are on, and writing one from a ruling. Nothing is stored here."""

from dataclasses import replace

from flask import Blueprint, Response, g, make_response, redirect, request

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
    """`file` downloads a layer, `paste` turns on a file's text, and `drop` takes a rule from the table's."""
    game, args, error = our_game(ruleset), request.args, None
    if "file" in args:
        return _download(game, args["file"])
    if args.get("drop", "").isdecimal() and (ours := game.layer(TABLE_ID)):
        rest = without_rule(ours.source, int(args["drop"][:9]))
        return _changed(game.with_layer(rest) if rest else game.without_layer(TABLE_ID))
    if args.get("paste", "").strip():
        try:
            return _changed(game.with_layer(args["paste"]))
        except BadInput as mistake:
            error = str(mistake)
    found = [each.says for each in collisions(game.index, list(rules_of(game.layers)))]
    return page("house_rules.html", 400 if error else 200, error=error, collisions=found, own=TABLE_ID)


def _changed(game: Game) -> Response:
    return make_response(redirect(game.url("house_rules.listing"), 303))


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
            return make_response(redirect(_with_the_rule(drafting, change).url(), 303))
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


def _with_the_rule(drafting: Drafting, change: Change) -> Answers:
    answers = drafting.ruled.move
    game, earlier = answers.game, answers.game.layer(TABLE_ID)
    written = drafting.house_rule(change, request.args)
    text = with_rule(earlier.source if earlier else None, game.id, written)
    number = len(read_layer(game.index, text).rules)
    changed = replace(answers, game=game.with_layer(text))
    ruling = rule(changed).ruling
    is_applied = any((one["layer"], one["number"]) == (TABLE_ID, number) for one in ruling["house_rules"])
    if change.kind == "verdict" and not is_applied:
        raise BadInput("That does not settle this move, as a figure is what is missing. Add a note instead.")
    return changed
