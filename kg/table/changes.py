"""Changing a table: remembering a move's facts, making the move, and undoing either."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from kg.errors import BadInput
from kg.rules.facts import unindexed
from kg.table.file import PLAYER, Json, Key, Table, read_thing, thing_as_json
from kg.table.kept import Kept
from kg.table.scene import NOT_OWNED_BY, OWNED_BY, Scene

Changes = dict[Key, Json]
"""New values by thing. None forgets a fact."""


def worth_remembering(scene: Scene) -> Changes:
    """What the move says about things on the table, where the table has it otherwise or not at all."""
    rows = dict(scene.chart_rows(scene.offered()))
    said = {path: value for path, value in scene.facts.items() if value is not None}
    changes = _by_thing(scene, {path: _whole(scene, path) for path in said if path not in rows})
    for kind, key, prefix in scene.subjects:
        for name, sources in kind.follows_from.items():
            # It holds for this move alone, as a net thrust does that counts an afterburn.
            if any(said.get(prefix + source) and source not in kind.facts for source in sources):
                changes.get(key, {}).pop(name, None)
    for path in rows.keys() & said:
        if scene.kept.means_the_same(scene.action, path):
            changes.setdefault(rows[path], {})[path.rpartition(".")[2]] = said[path]
    return _news(scene.table, changes)


def changes_after(scene: Scene, after: Mapping[str, Any]) -> Changes:
    """Forgetting what neither the table nor the move has is no change."""
    said, changes = worth_remembering(scene), _by_thing(scene, after)
    for key, facts in changes.items():
        held = scene.table.things.get(key, {}) | said.get(key, {})
        changes[key] = {name: value for name, value in facts.items() if value is not None or name in held}
    return {key: facts for key, facts in changes.items() if facts}


def _whole(scene: Scene, path: str) -> Any:
    """A fact's value. A list of groups is kept with its items."""
    if scene.action.specs[unindexed(path)].shape != "groups":
        return scene.facts[path]
    items = (f"{path}.{at}." for at in range(scene.facts[path]))
    return [{p.removeprefix(item): v for p, v in scene.facts.items() if p.startswith(item)} for item in items]


def _by_thing(scene: Scene, facts: Mapping[str, Any]) -> Changes:
    changes: Changes = {}
    for kind, key, prefix in scene.subjects:
        for name in kind.facts:
            if prefix + name in facts and scene.kept.means_the_same(scene.action, prefix + name):
                value = facts[prefix + name]
                changes.setdefault(key, {})[name] = scene.as_kept(value) if name in kind.whose else value
    return changes


def _news(table: Table, changes: Changes) -> Changes:
    def is_news(key: Key, name: str, value: Any) -> bool:
        old = table.things.get(key, {}).get(name)
        is_vaguer = str(value).startswith(NOT_OWNED_BY) and str(old).startswith(OWNED_BY)
        if is_vaguer:
            return bool(str(old).removeprefix(OWNED_BY) == value.removeprefix(NOT_OWNED_BY))
        return bool(old != value)

    news = {key: {n: v for n, v in facts.items() if is_news(key, n, v)} for key, facts in changes.items()}
    return {key: facts for key, facts in news.items() if facts}


def apply(kept: Kept, table: Table, changes: Changes) -> None:
    for key, new in changes.items():
        if key.owner:
            table.things.setdefault(Key(PLAYER, key.owner), {})
        old = table.things.get(key, {})
        changed = {name for name, value in new.items() if old.get(name, value) != value}
        follows_from = kept.kinds[key.kind].follows_from if key.kind in kept.kinds else {}
        stale = {name: None for name, sources in follows_from.items() if not changed.isdisjoint(sources)}
        table.things[key] = {name: value for name, value in (old | stale | new).items() if value is not None}


def give_the_turn(kept: Kept, table: Table, player: str) -> None:
    """A turn begins, so nobody has performed an operation in it."""
    table.things.setdefault(Key(PLAYER, player), {})
    table.mover = player
    for name in table.names(PLAYER):
        table.things[Key(PLAYER, name)].pop(kept.operated, None)


def make(scene: Scene, after: Mapping[str, Any]) -> None:
    kept, table, player = scene.kept, scene.table, scene.player
    said, results = worth_remembering(scene), changes_after(scene, after)
    if player != table.mover:
        give_the_turn(kept, table, player)
    apply(kept, table, said)
    apply(kept, table, results)
    if kept.operated and scene.action.id in kept.operations:
        apply(kept, table, {Key(PLAYER, player): {kept.operated: True}})


def rename(table: Table, key: Key, name: str) -> Key:
    new = table.key(key.kind, name, key.owner)
    new = new._replace(name=" ".join(name.split())) if new == key else new
    if not new.name or (new != key and new in table.things):
        raise BadInput(f"There is a {new.name} already." if new.name else "A name cannot be blank.")
    is_player = key.kind == PLAYER
    marks = (OWNED_BY, NOT_OWNED_BY) if is_player else ("",)
    values = {mark + key.name: mark + new.name for mark in marks}

    def renamed(other: Key) -> Key:
        return other._replace(owner=new.name) if is_player and other.owner == key.name else other

    table.things = {
        new if other == key else renamed(other): {
            fact: values.get(value, value) if isinstance(value, str) else value
            for fact, value in facts.items()
        }
        for other, facts in table.things.items()
    }
    table.mover = new.name if is_player and table.mover == key.name else table.mover
    return new


def remove(table: Table, key: Key) -> None:
    """A player's things go with them."""
    is_player = key.kind == PLAYER
    gone = {other for other in table.things if other == key or (is_player and other.owner == key.name)}
    table.things = {other: facts for other, facts in table.things.items() if other not in gone}
    table.mover = "" if is_player and table.mover == key.name else table.mover


@contextmanager
def logged(table: Table, title: str, summary: str = "", action: str = "", query: str = "") -> Iterator[None]:
    """Log what is done inside this. action, query: for a move, the link to its ruling."""
    things, mover, confirmed = deepcopy(table.things), table.mover, list(table.confirmed)
    yield
    changed = [key for key in things | table.things if things.get(key) != table.things.get(key)]
    if action or changed or (mover, confirmed) != (table.mover, table.confirmed):
        old = [thing_as_json(key, things.get(key)) for key in changed]
        before = {"mover": mover, "confirmed": confirmed, "things": old}
        table.log.append(
            {"title": title, "summary": summary, "action": action, "query": query, "before": before}
        )
        table.moves += bool(action)


def undo(table: Table) -> None:
    if not table.log:
        raise BadInput("There is nothing to undo.")
    entry = table.log.pop()
    table.mover, table.confirmed = entry["before"]["mover"], entry["before"]["confirmed"]
    table.moves = max(table.moves - bool(entry["action"]), 0)
    for key, facts in map(read_thing, entry["before"]["things"]):
        if facts is None:
            table.things.pop(key, None)
        else:
            table.things[key] = facts


def confirm(kept: Kept, table: Table, chart: str, agrees: bool) -> None:
    if chart not in kept.charts:
        raise BadInput(f"There is no chart {chart[:80]!r}.")
    with logged(table, f"{kept.charts[chart].title}: {'confirmed' if agrees else 'no longer confirmed'}"):
        table.confirmed = [id for id in table.confirmed if id != chart] + [chart] * agrees
