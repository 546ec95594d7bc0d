"""What a game's table keeps, as its `table/kept.toml` declares it. docs/table.md describes each key."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from kg.rules.actions import Action
from kg.rules.facts import unindexed


@dataclass(frozen=True)
class Kind:
    """A kind of thing: the game, a player, a craft, a site, a colony."""

    id: str
    title: str
    facts: Sequence[str]
    owned: bool = False
    """Whether each player has their own."""
    actions: Sequence[str] | None = None
    """Those whose own facts describe one. None is all of them."""
    within: Sequence[str] = ()
    """The groups and lists of groups that describe one."""
    named_by: Sequence[str] = ()
    usual_name: str = ""
    whose: Sequence[str] = ()
    """Facts that say "you" or "opponent", which the table turns into a player's name."""
    at_the_craft: Sequence[str] = ()
    """The actions that are about the one where the craft stands."""
    listed_by: Mapping[str, str] = field(default_factory=dict)
    """The actions that start with all of the player's, each with the list that holds them."""
    follows_from: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Facts that hold only while these others stay as they are."""


@dataclass(frozen=True)
class Chart:
    id: str
    title: str
    facts: Mapping[str, Sequence[str]]
    """Each fact that is read off it, with those that pick its row. The first of them must be known."""


@dataclass(frozen=True)
class Kept:
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)
    colors: Sequence[str] = ()
    operations: Sequence[str] = ()
    free_actions: Sequence[str] = ()
    operated: str = ""
    """The player's fact that an operation makes true until their next turn."""
    other_meaning: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For an action, the facts that have a thing's name and are not that thing's."""
    next: Mapping[str, Sequence[str]] = field(default_factory=dict)
    carries: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For "A B", the facts of the next move B that are figures or facts of the move A."""
    flight: Mapping[str, Any] = field(default_factory=dict)

    def chart_of(self, action: Action[Any], path: str) -> Chart | None:
        """Two charts may give a fact of one name, such as a price, and then its neighbours tell which."""
        group, dot, name = unindexed(path).rpartition(".")
        charts = (chart for chart in self.charts.values() if name in chart.facts)
        return next(
            (c for c in charts if all(group + dot + by in action.specs for by in c.facts[name][:1])), None
        )

    def means_the_same(self, action: Action[Any], path: str) -> bool:
        return path not in self.other_meaning.get(action.id, ())


@cache
def kept_by(package: str | None) -> Kept:
    file = files(package) / "table" / "kept.toml" if package else None
    if file is None or not file.is_file():
        return Kept()
    data = tomllib.loads(file.read_text("utf-8"))
    kinds = {id: Kind(id, **kind) for id, kind in data.pop("things").items()}
    charts = {id: Chart(id, **chart) for id, chart in data.pop("charts", {}).items()}
    return Kept(kinds, charts, **data)
