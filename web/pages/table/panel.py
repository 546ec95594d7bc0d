"""The table beside a ruling: what it offers the move, and remembering or making that move."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from kg.errors import BadInput
from kg.library.pages import flatten, unindexed
from kg.library.tables import PLAYER, Scene, changes, known, picks_in, read_move, scene_of
from web.current import library
from web.pages.answers import Answers, spelled
from web.pages.judging import Json, Ruled, on_our_transcription, rule
from web.pages.table.house_rules import with_its_house_rules
from web.pages.table.visit import Reply, Visit
from web.pages.taken import Taken

MOST_ROUNDS = 3


class Picker(NamedTuple):
    kind: str
    title: str
    chosen: str
    names: list[str]


def consult(visit: Visit) -> Reply:
    """Send the page on to an address with the table's facts, or else give it its panel."""
    answers = visit.answers
    if _is_out_of_date(visit):
        again = replace(answers, taken=Taken(picks=answers.taken.picks))
        return visit.html("out_of_date", again=again.url())
    # Someone's link is shown as they sent it.
    fresh = answers
    for _ in range(0 if visit.form.get("shared") else MOST_ROUNDS):
        last, fresh = fresh, _with_the_table(visit, fresh)
        # A page is sent on only to an address where it will stay.
        if fresh.params == last.params:
            return _panel(visit) if fresh.params == answers.params else {"go": fresh.url()}
    return _panel(visit)


def _is_out_of_date(visit: Visit) -> bool:
    return visit.answers.taken.moves not in ("", str(visit.table.moves))


def _scene(visit: Visit, ruled: Ruled) -> Scene:
    answers = ruled.answers
    picks = picks_in(answers.sentence.standing, visit.kept, visit.table) if answers.sentence else {}
    return scene_of(visit.judge, visit.table, read_move(ruled.own.move()), picks | dict(answers.taken.picks))


def _with_the_table(visit: Visit, answers: Answers) -> Answers:
    if answers.game.setup is None and visit.game.setup:
        answers = replace(answers, game=visit.game)
    answers = replace(answers, game=with_its_house_rules(answers.game, visit.table))
    ruled = rule(answers)
    scene = _scene(visit, ruled)
    texts: dict[str, str] = {}
    for path, value in known(visit.judge, scene, read_move(ruled.own.move())).items():
        if unindexed(path) in answers.action.specs:
            with suppress(BadInput):  # Such as a site that is not in this game's list.
                flat = flatten(answers.action.facts, {path: value})
                texts |= {name: spelled(v) for name, v in flat.items() if f"{name}.".startswith(f"{path}.")}
    # A list that the table starts, such as a sheet's colonies, is the player's to change from then on.
    listed = [one for one in scene.subjects if one.kind.listed_by and one.prefix.count(".") > 1]
    if listed and listed[0].prefix.split(".")[0] not in scene.facts:
        names = {one.prefix + one.kind.named_by[0]: one.key.name for one in listed}
        if not answers.taken.moves:
            return _with_the_table(visit, answers.changed(names))
        texts = {
            path: text for path, text in texts.items() if not path.startswith(listed[0].prefix.split(".")[0])
        }
    # What a sentence says may be doubted with the table and not without, so it cannot decide what is offered.
    texts = {path: text for path, text in texts.items() if not _is_given(answers, scene, path)}
    if not texts and not answers.taken.moves:
        return answers
    return replace(answers, taken=Taken(texts, scene.picks, str(visit.table.moves)))


def _is_given(answers: Answers, scene: Scene, path: str) -> bool:
    return path in scene.facts and (path in answers.texts or answers.outermost_list(path) is not None)


def _after(visit: Visit, ruled: Ruled, scene: Scene) -> Json:
    """With all that the table knows, since an income changes money that its ruling never asks for."""
    table = {
        path: value for path, value in scene.offered().items() if unindexed(path) not in scene.action.specs
    }
    return dict(library().check(ruled.move.move() | {"table": table})["after"])


def _can_be_made(ruled: Ruled) -> bool:
    return ruled.ruling["verdict"] == "legal" and not ruled.answers.plan and "plan" not in ruled.reply


def _panel(visit: Visit, **context: Any) -> Reply:
    ruled, describer = rule(visit.answers), visit.describer
    scene = _scene(visit, ruled)
    can_be_made = _can_be_made(ruled)
    results = changes.changes_after(scene, _after(visit, ruled, scene)) if can_be_made else {}
    news = changes.worth_remembering(scene)
    suggested = on_our_transcription(ruled)[1] or ruled.suggested
    charts = {chart.id: chart for path in suggested if (chart := visit.kept.chart_of(scene.action, path))}
    return visit.html(
        "panel",
        pickers=_pickers(visit, scene),
        news=[(describer.title(key), describer.lines(key, facts)) for key, facts in news.items()],
        results=[(describer.title(key), describer.lines(key, facts)) for key, facts in results.items()],
        can_be_made=can_be_made,
        has_operated=visit.kept.operated in ruled.ruling["from_table"],
        charts=[chart for chart in charts.values() if chart.id not in visit.table.confirmed],
        **context,
    )


def _pickers(visit: Visit, scene: Scene) -> list[Picker]:
    table = visit.table
    pickers = [Picker(PLAYER, "Player", scene.player, table.names(PLAYER))] if table.names(PLAYER)[1:] else []
    for kind in visit.kept.kinds.values():
        if "name" in kind.named_by and (prefix := scene.pickable(kind)) is not None:
            chosen = (one.key.name for one in scene.subjects if (one.kind, one.prefix) == (kind, prefix))
            spec = scene.action.specs.get(unindexed(f"{prefix}name"))
            listed = [one.value for one in spec.kind] if spec and spec.shape == "choice" else []
            names = dict.fromkeys([*table.names(kind.id, scene.player if kind.owned else ""), *listed])
            pickers.append(Picker(kind.id, kind.title, next(chosen, ""), list(names)))
    return pickers


def pick(visit: Visit) -> Reply:
    answers, kind, name = visit.answers, visit.key.kind, visit.table.key("", visit.key.name).name
    picks = {**answers.taken.picks, kind: name}
    taken = Taken({}, {kind: name for kind, name in picks.items() if name}, answers.taken.moves)
    prefix = (
        _scene(visit, rule(answers)).pickable(visit.kept.kinds[kind]) if kind in visit.kept.kinds else None
    )
    answers = replace(answers, taken=taken)
    if prefix is not None and (path := f"{prefix}name") in answers.texts:
        answers = answers.with_texts({path: ""})
    return {"go": _with_the_table(visit, answers).url()}


def remember(visit: Visit) -> Reply:
    table, scene = visit.table, _scene(visit, rule(visit.answers))
    with changes.logged(table, f"Remembered from “{scene.action.title}”"):
        changes.apply(visit.kept, table, changes.worth_remembering(scene))
        table.mover = table.mover or next(iter(table.names(PLAYER)), "")
    return visit.saved() | _panel(visit, is_remembered=True)


def make(visit: Visit) -> Reply:
    ruled = rule(visit.answers)
    if _is_out_of_date(visit):
        raise BadInput("Another move has been made since this ruling. Load the page again.")
    if not _can_be_made(ruled):
        raise BadInput("Only a legal move can be made.")
    scene, query = _scene(visit, ruled), urlencode(ruled.move.params | {"verdict": "legal"}, safe=",")
    after, title = _after(visit, ruled, scene), f"{scene.player}: {scene.action.title}"
    with changes.logged(visit.table, title, ruled.ruling["summary"], scene.action.id, query):
        changes.make(scene, after)
    return visit.saved() | {"go": visit.game.url("table.show")}


def new_turn(visit: Visit) -> Reply:
    player = _scene(visit, rule(visit.answers)).player
    with changes.logged(visit.table, f"{player} began a turn"):
        changes.give_the_turn(visit.kept, visit.table, player)
    return visit.saved() | {"go": _with_the_table(visit, visit.answers).url()}


def accept_chart(visit: Visit) -> Reply:
    changes.confirm(visit.kept, visit.table, visit.key.kind, True)
    return visit.saved() | {"go": _with_the_table(visit, visit.answers).url()}
