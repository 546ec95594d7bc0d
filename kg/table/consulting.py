"""Starting a move from a table file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from kg.disputes.dispute import Dispute
from kg.errors import BadInput
from kg.judge import Judge
from kg.judge.move import Move, as_facts
from kg.layers.packing import is_packed, with_texts
from kg.rules.values import flatten
from kg.table.file import Json, Table, is_table_file, read_table
from kg.table.kept import kept_by
from kg.table.scene import Scene

MOST_CHARTS = 4
"""One confirmed number may bring up another, as a fuel strip's class does its steps."""

Source = bytes | str | Mapping[str, Any]
Request = TypeVar("Request", Move, Dispute)


def table_of(judge: Judge, request: Move | Dispute, source: Source | None) -> Table | None:
    """source: a table file given beside the request, in place of one in its `table`."""
    if source is None:
        return read_table(request.table, judge.index.id) if is_table_file(request.table) else None
    if request.table:
        raise BadInput("Give a table file or a `table` of facts, not both.")
    return read_table(source, judge.index.id)


def in_its_setup(request: Request, table: Table) -> Request:
    """With no facts from the table as yet. A request that names modules keeps its own."""
    if not (request.with_ or request.without) or (not request.without and all(map(is_packed, request.with_))):
        request = replace(request, with_=(*table.with_, *request.with_), without=tuple(table.without))
    return replace(request, table={}, with_=tuple(with_texts(request.with_, table.house_rules)))


def from_a_table_file(judge: Judge, move: Move, source: Source | None) -> Move:
    """The move, with what the file knows of it as its `table`."""
    table = table_of(judge, move, source)
    if table is None:
        return move
    move = in_its_setup(move, table)
    return replace(move, table=known(judge, scene_of(judge, table, move, {}), move))


def scene_of(judge: Judge, table: Table, move: Move, picks: Mapping[str, str]) -> Scene:
    action = judge.action(move.action)
    facts = {path: value for path, value in flatten(action.facts, move.facts).items() if value is not None}
    return Scene(kept_by(judge.package), table, action, facts, picks)


def known(judge: Judge, scene: Scene, move: Move) -> Json:
    """The table's facts, and our numbers from each chart that the players have confirmed."""
    offered = {path: value for path, value in scene.offered().items() if path not in move.skip}
    said = as_facts(scene.action, scene.facts)
    for _ in range(MOST_CHARTS if scene.table.confirmed else 0):
        try:
            provisional = judge.rule(replace(move, facts=said, table=offered))["provisional"]
        except BadInput:  # The ruling itself will say what is wrong.
            break
        accepted = {
            path: value
            for path, value in (provisional["change"] if provisional else {}).items()
            if (chart := scene.kept.chart_of(scene.action, path)) and chart.id in scene.table.confirmed
        }
        if accepted.keys() <= offered.keys():
            break
        offered = accepted | offered
    return offered
