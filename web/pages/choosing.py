"""Choosing our game: the picker, the tick boxes of modules, and when the saved game may change."""

from typing import Any

from flask import Response, abort, g, make_response, redirect, request
from werkzeug.datastructures import MultiDict

from kg.errors import BadInput, nearest
from kg.library import shelf_of
from kg.library.pages import Manifest, Module
from web.current import library
from web.pages.game import WHOLE_BOOK, Game, optional_game, recalled, remember
from web.pages.layout import page


def front_page() -> Response:
    """A link that names a game is how a friend joins the table. It never replaces a saved game unasked."""
    saved, named = recalled(), request.args.get("ruleset")
    if named and not (linked := Game.of(named, request.args)).params:
        kept = recalled(linked.id)
        if kept and kept.setup:
            abort(redirect(linked.url("asking.home", **WHOLE_BOOK)))
    game = optional_game()
    is_saved = game and saved and (game.id, game.setup) == (saved.id, saved.setup)
    response = page("home.html", saved=None if is_saved else saved, **picker())
    return remember(response, game) if game and not saved else response


def picker() -> dict[str, Any]:
    found, shelf = library().rulesets(), shelf_of(library())
    games = [{**row, "manifest": shelf.ruleset(row["id"]).manifest} for row in found["rulesets"]]
    return {**found, "rulesets": sorted(games, key=lambda row: not row["manifest"].featured)}


def save_choice() -> Response:
    game = chosen(request.form, "setup.html", **picker())
    endpoint = "tools.export" if request.form.get("then") == "export" else "asking.home"
    return remember(make_response(redirect(game.url(endpoint), 303)), game)


def chosen(form: "MultiDict[str, str]", template: str, **context: Any) -> Game:
    """The game that a form of modules describes. If its ticks disagree, `template` asks what was meant."""
    game = Game.of(form.get("ruleset", ""), MultiDict())
    manifest, ticked = game.manifest, set(form.getlist("module"))
    layers = [("with", name) for name in form.getlist("layer-on")]
    if not manifest.modules:
        return Game.of(game.id, MultiDict(layers))
    if "whole" in form:
        return Game.of(game.id, MultiDict(WHOLE_BOOK))
    if "preset" in form:
        return _with_preset(manifest, form["preset"])
    lacking = _lacking(manifest, ticked)
    if lacking and "lacking" not in form:
        g.game = Game.of(game.id, MultiDict(layers))
        stranded = [m for m in manifest.modules if m.id in ticked and not ticked.issuperset(m.needs)]
        abort(page(template, 422, ticked=ticked, lacking=lacking, stranded=stranded, **context))
    if form.get("lacking") == "add":
        ticked |= {module.id for module in lacking}
    elif lacking:
        ticked -= {module.id for module in manifest.modules if _lacking(manifest, ticked, module)}
    added = [("with", m.id) for m in manifest.modules if m.id in ticked and not m.default]
    removed = [("without", m.id) for m in manifest.modules if m.id not in ticked and m.default]
    return Game.of(game.id, MultiDict([*added, *removed, *layers] or [("with", "default")]))


def _lacking(manifest: Manifest, ticked: set[str], only: Module | None = None) -> list[Module]:
    """What the ticked modules, or only one, need and do not have, however indirectly."""
    needed = {only.id} if only else set(ticked)
    while more := {need for m in manifest.modules if m.id in needed for need in m.needs} - needed:
        needed |= more
    return [module for module in manifest.modules if module.id in needed - ticked]


def _with_preset(manifest: Manifest, id: str) -> Game:
    presets = {preset.id: preset for preset in manifest.presets}
    if id not in presets:
        raise BadInput(f"{manifest.id} has no preset {id[:80]!r}.{nearest(id, presets)}")
    named = {"with": list(presets[id].with_), "without": list(presets[id].without)}
    return Game.of(manifest.id, MultiDict(named if any(named.values()) else {"with": "default"}))
