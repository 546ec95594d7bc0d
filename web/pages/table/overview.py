"""The table's own page, and the list of what a player can do now."""

from contextlib import suppress
from typing import Any, NamedTuple

from flask import url_for

from kg.errors import BadInput
from kg.library.tables import GAME, PLAYER, Key, options_at, picks_in, read_move
from web.pages.answers import Answers
from web.pages.judging import Json, rule
from web.pages.strip import Drawing, drawn
from web.pages.table.house_rules import with_its_house_rules
from web.pages.table.things import Line
from web.pages.table.visit import Reply, Visit, arguments, game_of
from web.pages.taken import PICK


class Card(NamedTuple):
    key: Key
    title: str
    lines: list[Line]
    fields: list[Line]
    can_be_renamed: bool
    owned: list["Card"]
    strip: Drawing | None


def show(visit: Visit) -> Reply:
    table, kept = visit.table, visit.kept
    ours = game_of(table)
    shared = [key for key in table.things if key.kind not in (GAME, PLAYER) and not key.owner]
    last = table.log[-1] if table.log else None
    return visit.html(
        "overview",
        table=table,
        ours=ours,
        has_other_modules=visit.addressed.setup is not None and visit.addressed.played.on != ours.played.on,
        the_game=_card(visit, Key(GAME)) if GAME in kept.kinds else None,
        players=[_card(visit, key) for key in table.things if key.kind == PLAYER],
        sites=[_card(visit, key) for key in shared if key.kind not in kept.charts],
        rows={id: [_card(visit, key) for key in shared if key.kind == id] for id in kept.charts},
        kept=kept,
        whole_strip=drawn(visit.game),
        last=last,
        next_moves=_next_moves(visit, last) if last else [],
        log=[(entry, _link(visit, entry)) for entry in reversed(table.log)],
    )


def _card(visit: Visit, key: Key) -> Card:
    describer, facts = visit.describer, visit.table.things.get(key, {})
    owned = [other for other in visit.table.things if key.kind == PLAYER and other.owner == key.name]
    is_craft = key.kind in visit.kept.kinds and facts.get("wet_mass")
    return Card(
        key,
        describer.title(key),
        describer.lines(key, facts),
        describer.fields(key),
        not describer.is_named_by_the_game(key),
        [_card(visit, other) for other in owned if other.kind != PLAYER],
        drawn(visit.game, None, facts.get("wet_mass"), facts.get("dry_mass")) if is_craft else None,
    )


def _link(visit: Visit, entry: Json) -> str | None:
    if entry["action"] not in visit.judge.by_id:
        return None
    return f"{url_for('rulings.check', ruleset=visit.game.id, action=entry['action'])}?{entry['query']}"


def _next_moves(visit: Visit, entry: Json) -> list[tuple[str, str]]:
    """Each with its title and address, and any number that it takes over from the move just made."""
    found = []
    for id in visit.kept.next.get(entry["action"], ()):
        action, answers = visit.judge.by_id[id], Answers.blank(visit.game, id)
        if carried := visit.kept.carries.get(f"{entry['action']} {id}"):
            with suppress(BadInput):  # The log may come from another release.
                made = rule(Answers.read(visit.game, entry["action"], arguments(entry["query"])))
                numbers: dict[str, Any] = {**made.move.texts, **made.ruling["figures"]}
                answers = answers.changed(
                    {fact: numbers[name] for fact, name in carried.items() if name in numbers}
                )
        if visit.game.index.in_play(action.cite.id, visit.game.played):
            found.append((action.title, answers.url()))
    return found


def list_options(visit: Visit) -> Reply:
    table, game = visit.table, with_its_house_rules(visit.game, visit.table)
    named = picks_in(visit.args.get("q", ""), visit.kept, table).get(PLAYER)
    player = visit.args.get(PICK + PLAYER) or named or table.mover
    setup = read_move(
        {"ruleset": game.id, "with": game.modules["with_"], "without": game.modules["without"]}, "any"
    )
    plan = options_at(visit.judge, table, setup, {PLAYER: player})
    taken = dict.fromkeys(fact for one in plan["options"] for fact in one["from_table"])
    return visit.html(
        "options",
        plan=plan,
        player=player,
        players=table.names(PLAYER),
        ours=game,
        taken=[visit.describer.name(fact) for fact in taken],
    )
