"""What the buttons of the table's page do. Each change is logged, so that it can be undone."""

from contextlib import suppress

from kg.errors import BadInput
from kg.library.tables import GAME, PLAYER, Key, changes
from web.pages.table.overview import show
from web.pages.table.visit import Reply, Visit

FIELD = "fact."


def _shown(visit: Visit) -> Reply:
    return visit.saved() | show(visit)


def _on_the_table(visit: Visit) -> Key:
    if visit.key not in visit.table.things and visit.key != Key(GAME):
        raise BadInput("That is no longer on the table. Load the page again.")
    return visit.key


def add(visit: Visit) -> Reply:
    table, kind = visit.table, visit.kept.kinds.get(visit.key.kind)
    key = table.key(*visit.key)
    if kind is None or not key.name or key in table.things:
        raise BadInput(f"There is a {key.name} already." if key in table.things else "Give it a name.")
    is_a_color = key.kind == PLAYER and key.name.casefold() in visit.kept.colors
    with changes.logged(table, f"Added {visit.describer.title(key)}"):
        changes.apply(visit.kept, table, {key: {PLAYER: key.name.casefold()} if is_a_color else {}})
        table.mover = table.mover or next(iter(table.names(PLAYER)), "")
    return _shown(visit)


def save(visit: Visit) -> Reply:
    key, describer = _on_the_table(visit), visit.describer
    typed = ((line, visit.form.get(FIELD + line.name, line.text).strip()) for line in describer.fields(key))
    new = {line.name: describer.read(key, line, text) for line, text in typed if text != line.text}
    with changes.logged(visit.table, f"Changed {describer.title(key)}"):
        changes.apply(visit.kept, visit.table, {key: new})
        if visit.form.get("new_name", key.name) != key.name:
            changes.rename(visit.table, key, visit.form["new_name"])
    return _shown(visit)


def remove(visit: Visit) -> Reply:
    with changes.logged(visit.table, f"Removed {visit.describer.title(_on_the_table(visit))}"):
        changes.remove(visit.table, visit.key)
    return _shown(visit)


def give_turn(visit: Visit) -> Reply:
    with changes.logged(visit.table, f"{_on_the_table(visit).name} began a turn"):
        changes.give_the_turn(visit.kept, visit.table, visit.key.name)
    return _shown(visit)


def confirm(visit: Visit) -> Reply:
    chart = visit.key.kind
    changes.confirm(visit.kept, visit.table, chart, chart not in visit.table.confirmed)
    return _shown(visit)


def set_modules(visit: Visit) -> Reply:
    chosen = visit.new_table()
    visit.table.with_, visit.table.without = chosen.with_, chosen.without
    return _shown(visit)


def undo(visit: Visit) -> Reply:
    changes.undo(visit.table)
    return _shown(visit)


def clear(visit: Visit) -> Reply:
    """House rules outlast a game. It works when the old file is damaged, too."""
    fresh = visit.new_table()
    with suppress(BadInput):
        fresh.house_rules = visit.table.house_rules
    visit.table = fresh
    return _shown(visit)
