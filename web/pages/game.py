"""Our game: the ruleset and modules that a page is about. They live in the address, and in a cookie."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict
from urllib.parse import parse_qsl, urlencode

from flask import Response, abort, g, redirect, request, url_for
from werkzeug.datastructures import MultiDict

from kg.errors import BadInput
from kg.library import shelf_of
from kg.library.pages import Index, Layer, Manifest, Setup, choose, id_of, is_packed, listed, pack, setup_for
from web.current import library

COOKIE = "tablejudge-game"
A_YEAR = 365 * 24 * 3600
MOST_REMEMBERED = 8
SETUP_KEYS = ("with", "without")
WHOLE_BOOK = {"book": "whole"}
"""Says in an address that the whole book was chosen, so that no reader's saved modules apply."""


class Modules(TypedDict):
    with_: list[str]
    without: list[str]


@dataclass(frozen=True)
class Game:
    manifest: Manifest
    params: Mapping[str, str]
    """`with` and `without`, or `book`, as the address has them."""
    setup: Setup | None
    """None is the whole book."""

    @classmethod
    def of(cls, ruleset: str, given: "MultiDict[str, str]") -> "Game":
        manifest = shelf_of(library()).ruleset(ruleset).manifest
        names = {key: listed(given.getlist(key)) for key in SETUP_KEYS if key in given}
        if texts := given.getlist("layer"):
            names["with"] = [*names.get("with", ()), *map(pack, texts)]
        params = {key: ",".join(modules) for key, modules in names.items()}
        if any(names.values()):
            index = shelf_of(library()).index(ruleset)
            return cls(manifest, params, setup_for(index, names.get("with", ()), names.get("without", ())))
        return cls(manifest, WHOLE_BOOK if given.get("book") == WHOLE_BOOK["book"] else params, None)

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def name(self) -> str:
        return self.manifest.short or self.manifest.title

    @cached_property
    def index(self) -> Index:
        return shelf_of(library()).index(self.id)

    @property
    def modules(self) -> Modules:
        """As the library's methods take them."""
        return Modules(
            with_=listed(self.params.get("with", "")), without=listed(self.params.get("without", ""))
        )

    @property
    def played(self) -> Setup:
        """The setup of a move, which has no whole book."""
        return self.setup or choose(self.manifest.modules)

    @property
    def layers(self) -> tuple[Layer, ...]:
        return self.played.layers

    def layer(self, id: str) -> Layer | None:
        return next((layer for layer in self.layers if layer.id == id), None)

    def with_layer(self, text: str) -> "Game":
        """It comes last, in place of any that has its ID."""
        return self.without_layer(id_of(packed := pack(text))).with_named(packed)

    def with_named(self, name: str) -> "Game":
        without = [other for other in self.modules["without"] if other != name]
        return self._having(
            [*(n for n in self.modules["with_"] if n not in (name, "default")), name], without
        )

    def without_layer(self, id: str) -> "Game":
        return self._having(
            [name for name in self.modules["with_"] if id_of(name) != id], self.modules["without"]
        )

    def _having(self, with_: list[str], without: list[str]) -> "Game":
        named = {"with": with_ or ["default"] * (not without), "without": without}
        return Game.of(self.id, MultiDict({key: names for key, names in named.items() if names}))

    def entry_for(self, layer: Layer) -> str:
        """Its name in `with` if this library has that very layer, and otherwise its packed text."""
        stored = self.index.layers.get(layer.id)
        return layer.id if stored and stored.source == layer.source else pack(layer.source)

    @cached_property
    def portable(self) -> Mapping[str, str]:
        """`params` with each added layer carried whole, for a link that must open where it is not added."""
        added = {
            layer.id: pack(layer.source)
            for layer in self.layers
            if layer.id in self.index.layers and not self.index.layers[layer.id].shipped
        }
        names = (name if is_packed(name) else added.get(id_of(name), name) for name in self.modules["with_"])
        return {**self.params, "with": ",".join(dict.fromkeys(names))} if added else self.params

    @property
    def differences(self) -> str:
        """From the default setup, in a few words."""
        return self._other_modules + " + house rules" * bool(self.layers)

    @property
    def _other_modules(self) -> str:
        for preset in self.manifest.presets:
            if choose(self.manifest.modules, preset.with_, preset.without).on == self.played.on:
                return preset.title
        on = self.played.on.union(self.played.dropped)
        added = ", ".join(m.title for m in self.manifest.modules if m.id in self.played.on and not m.default)
        removed = ", ".join(m.title for m in self.manifest.modules if m.id not in on and m.default)
        removed += " and what needs it" if self.played.dropped else ""
        parts = [f"with {added}"] * bool(added) + [f"without {removed}"] * bool(removed)
        return "; ".join(parts) or "standard modules"

    @cached_property
    def hosting(self) -> "Game":
        """The game at the table: this one, or the one that it is a companion book of."""
        host = shelf_of(library()).host_of(self.id)
        return (recalled(host.id) or Game.of(host.id, MultiDict())) if host else self

    @cached_property
    def query(self) -> str:
        return f"?{urlencode(self.params, safe=',')}" if self.params else ""

    def url(self, endpoint: str, **values: Any) -> str:
        """A page's address, carrying this game."""
        return url_for(endpoint, **{"ruleset": self.id, **self.params, **values})


def our_game(ruleset: str, remembered: bool = True) -> Game:
    """An address with no setup is sent on to the remembered one, so that it says what it shows."""
    game: Game = Game.of(ruleset, request.args)
    kept = recalled(game.id) if remembered and not game.params and request.method == "GET" else None
    if kept and kept.params:
        _send_on(kept.params)
    g.game = game
    return game


def optional_game() -> Game | None:
    """For a page with no ruleset in its path. An empty `ruleset` asks for every game."""
    if "ruleset" not in request.args and request.method == "GET" and (kept := recalled()):
        _send_on({"ruleset": kept.id, **kept.params})
    return our_game(request.args["ruleset"]) if request.args.get("ruleset") else None


def _remembered() -> list[dict[str, str]]:
    """Latest first. Each game keeps its modules, so a look at another edition does not lose ours."""
    choices = (dict(parse_qsl(choice)) for choice in request.cookies.get(COOKIE, "").split("|"))
    return [choice for choice in choices if "ruleset" in choice]


def recalled(ruleset: str | None = None) -> Game | None:
    """By default, the game that was chosen last."""
    given = next((choice for choice in _remembered() if ruleset in (None, choice["ruleset"])), None)
    try:
        return Game.of(given["ruleset"], MultiDict(given)) if given else None
    except BadInput:  # The book or one of its modules has been removed since.
        return None


def remember(response: Response, game: Game) -> Response:
    """A cookie has no room for house rules that are carried whole. The table keeps those."""
    params = dict(game.params)
    if "with" in params:
        params["with"] = ",".join(name for name in game.modules["with_"] if not is_packed(name)) or "default"
    others = [choice for choice in _remembered() if choice["ruleset"] != game.id]
    value = "|".join(map(urlencode, [{"ruleset": game.id, **params}, *others][:MOST_REMEMBERED]))
    path = request.script_root or "/"
    response.set_cookie(COOKIE, value, max_age=A_YEAR, path=path, httponly=True, samesite="Lax")
    return response


def _send_on(params: Mapping[str, str]) -> None:
    query = urlencode([*request.args.items(multi=True), *params.items()], safe=",")
    abort(redirect(f"{url_for(request.endpoint or '', **request.view_args or {})}?{query}"))
