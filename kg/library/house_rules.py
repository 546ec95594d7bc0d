"""What the site needs to show house rules and to write one. None of it is public."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kg.graph.catalog import catalog
from kg.judge import Judge
from kg.judge.explain.deciding_numbers import deciding_numbers
from kg.judge.move import facts_of, read_move
from kg.layers.changes import collisions
from kg.layers.layer import Layer, rules_of
from kg.layers.reading import read_layer
from kg.layers.targets import CAN_BE_OFF, Targets
from kg.layers.writing import TABLE_ID, with_rule, without_rule
from kg.rules.parameters import Parameter

__all__ = [
    "TABLE_ID",
    "Grounds",
    "Layer",
    "collisions",
    "grounds",
    "read_layer",
    "rules_of",
    "with_rule",
    "without_rule",
]

Json = dict[str, Any]


class Grounds(NamedTuple):
    """What decided a ruling, and so what a table may want to play differently."""

    numbers: list[Parameter]
    bans: list[Json]
    """Each broken ban of the book: its `id`, `clause` and `says`."""
    exceptions: list[Json]
    """The same for the exceptions that were at work."""


def grounds(judge: Judge, move: Mapping[str, Any], ruling: Json) -> Grounds:
    read = read_move(move)
    context = judge.context(read)
    numbers = deciding_numbers(context, facts_of(read, context.action)[0])
    entries, liftable = catalog(judge.rules), Targets(judge.index).bans_of(context.action.id)
    broken = [node["id"] for node in ruling["trace"] if node["value"] is not False and node["id"] in liftable]
    holding = [node["id"] for node in ruling["trace"] if node["value"] and node["id"] in liftable]
    cited = (c["rule"] for c in ruling["citations"] if c["role"] == "exception" and c.get("rule") in entries)
    exceptions = [id for id in cited if all(rule.gives in CAN_BE_OFF for rule in entries[id].made)]

    def described(ids: list[str]) -> list[Json]:
        found = (entries[id] for id in dict.fromkeys(ids))
        return [{"id": entry.id, "clause": entry.clauses[0], "says": entry.says} for entry in found]

    bans = (holding or broken) if ruling["verdict"] == "illegal" else []
    return Grounds(numbers, described(bans), described(exceptions))
