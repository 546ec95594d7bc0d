"""Our table. The browser keeps its file and posts it with each request, so the server keeps nothing.

A reply is JSON with any of: `table`, the file to keep; `go`, an address; `html`, to show; `problem`.
web/static/table.js is the other side.
"""

from collections.abc import Callable, Mapping

from flask import Blueprint, Response, abort, jsonify, request

from kg.errors import BadInput
from web.pages.game import our_game
from web.pages.layout import page
from web.pages.table import editing, house_rules, overview, panel, sharing
from web.pages.table.visit import Reply, Visit

routes = Blueprint("table", __name__)

REQUESTS: Mapping[str, Callable[[Visit], Reply]] = {
    "show": overview.show,
    "list-options": overview.list_options,
    "consult": panel.consult,
    "pick": panel.pick,
    "remember": panel.remember,
    "make": panel.make,
    "new-turn": panel.new_turn,
    "accept-chart": panel.accept_chart,
    "add": editing.add,
    "save": editing.save,
    "remove": editing.remove,
    "give-turn": editing.give_turn,
    "confirm": editing.confirm,
    "set-modules": editing.set_modules,
    "undo": editing.undo,
    "clear": editing.clear,
    "show-house-rules": house_rules.show,
    "edit-house-rules": house_rules.edit,
    "forget-house-rules": house_rules.forget_broken,
    "await-house-rule": house_rules.wait,
    "write-house-rule": house_rules.write,
    "share": sharing.share,
    "open": sharing.open_table,
    "replace": sharing.replace_table,
}


@routes.get("/<ruleset>/table", strict_slashes=False)
def show(ruleset: str) -> Response:
    our_game(ruleset)
    return page("table/page.html", title="Our table", start="show")


@routes.get("/<ruleset>/table/options")
def options(ruleset: str) -> Response:
    our_game(ruleset)
    return page("table/page.html", title="What can I do now?", start="list-options")


@routes.post("/<ruleset>/table/do/<name>")
def do(ruleset: str, name: str) -> tuple[Response, int]:
    if name not in REQUESTS:
        abort(404)
    try:
        return jsonify(REQUESTS[name](Visit(ruleset, request.form))), 200
    except BadInput as error:
        return jsonify(problem=str(error)), 400
