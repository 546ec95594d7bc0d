"""The house rules that live with the table. web/static/house-rules.js sends their forms and links here."""

from dataclasses import replace

from kg.errors import BadInput
from kg.library.pages import is_packed, pack
from kg.library.tables import Table
from web.pages.drafting import Drafting
from web.pages.game import Game
from web.pages.house_rules import edited, with_the_rule
from web.pages.judging import rule
from web.pages.table.visit import Reply, Visit


def with_its_house_rules(game: Game, table: Table) -> Game:
    """The table's version of a layer takes the place of the address's, which may be from before a change."""
    for name in table.with_:
        if name in game.index.layers and not game.layer(name) and name not in game.modules["without"]:
            game = game.with_named(name)
    for text in table.house_rules:
        if not any(pack(layer.source) == pack(text) for layer in game.layers):
            game = game.with_layer(text)
    return game


def keep_house_rules(table: Table, game: Game) -> None:
    """By name where the library has the layer, so that the table follows a newer file."""
    entries = {game.entry_for(layer): layer for layer in game.layers}
    modules = [name for name in table.with_ if not is_packed(name) and name not in game.index.layers]
    table.with_ = modules + [name for name in entries if not is_packed(name)]
    table.house_rules = [layer.source for name, layer in entries.items() if is_packed(name)]


def show(visit: Visit) -> Reply:
    """Beside the list: send it on to an address that has the table's, and offer to keep any others."""
    table, addressed = visit.table, visit.addressed
    if broken := _broken(visit):
        return visit.html("house_rules", broken=broken)
    ours = with_its_house_rules(visit.game, table)
    if ours.layers != addressed.layers:
        return {"go": ours.url("house_rules.listing")}
    kept = replace(table)
    keep_house_rules(kept, ours)
    is_kept = {*kept.house_rules, *kept.with_} == {*table.house_rules, *table.with_}
    return visit.html("house_rules", is_kept=is_kept)


def edit(visit: Visit) -> Reply:
    """As the list's own links do, and then the table keeps all that is on."""
    game = with_its_house_rules(visit.game, visit.table)
    game = edited(game, visit.args) or game
    keep_house_rules(visit.table, game)
    return visit.saved() | {"go": game.url("house_rules.listing")}


def forget_broken(visit: Visit) -> Reply:
    broken = _broken(visit)
    visit.table.house_rules = [text for text in visit.table.house_rules if text not in broken]
    return visit.saved() | {"go": visit.addressed.url("house_rules.listing")}


def write(visit: Visit) -> Reply:
    drafting = Drafting(rule(visit.answers))
    change = drafting.change(visit.args.get("change", ""))
    if change is None:
        raise BadInput("The ruling has changed. Go back to it, and choose again.")
    game = with_its_house_rules(visit.answers.game, visit.table)
    answers = with_the_rule(drafting, change, visit.args, game)
    keep_house_rules(visit.table, answers.game)
    return visit.saved() | {"go": answers.url()}


def wait(visit: Visit) -> Reply:
    """A form has nothing to ask of the table until it is sent."""
    return {}


def _broken(visit: Visit) -> dict[str, str]:
    """The texts that do not fit the game, each with its mistake."""
    mistakes = {}
    for text in visit.table.house_rules:
        try:
            visit.addressed.with_layer(text)
        except BadInput as error:
            mistakes[text] = str(error)
    return mistakes
