"""What a house rule can name in one ruleset. The game's code is loaded only if a rule needs it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from kg.errors import BadInput, nearest
from kg.graph.catalog import Entry, catalog, rules_if_sound
from kg.graph.index import Index
from kg.rules import claims
from kg.rules.actions import Action
from kg.rules.game import GameRules
from kg.rules.parameters import Parameter
from kg.rules.rules import Gap
from kg.rules.values import squash

T = TypeVar("T")

CAN_BE_OFF = ("bool", "int", "Fraction")


class Targets:
    def __init__(self, index: Index) -> None:
        self.index = index

    @cached_property
    def _game(self) -> GameRules:
        return rules_if_sound(self.index.package)

    def parameter(self, name: str) -> Parameter:
        return self._named("parameter", name, self._game.parameters)

    def action(self, name: str) -> Action[Any]:
        return self._named("move", name, self._game.actions)

    def open_point(self, name: str) -> Gap:
        return self._named("open point", name, self._game.open_points)

    def rules_named(self, name: str, *, only_bans: bool) -> frozenset[str]:
        """One rule by its ID, or the bans of a clause by the clause's."""
        if (clause := self.index.find(name)) and (bans := self.bans_under(clause)):
            return bans
        entry = self._named("rule", name, catalog(self._game))
        if only_bans and entry.kind != "ban":
            raise BadInput(f"{entry.id} is not a ban, so a move cannot be allowed despite it. Waive it.")
        if entry.kind != "remedy" and any(rule.gives not in CAN_BE_OFF for rule in entry.made):
            raise BadInput(f"{entry.id} gives neither a truth nor a number, so it cannot be waived.")
        return frozenset({entry.id})

    def bans_under(self, clause: str) -> frozenset[str]:
        """Those of a clause and of the clauses in it."""
        return frozenset(
            entry.id for entry in self._bans if any(self.is_within(id, clause) for id in entry.clauses)
        )

    def bans_of(self, action: str) -> frozenset[str]:
        return frozenset(entry.id for entry in self._bans if action in entry.actions)

    def is_within(self, id: str, clause: str) -> bool:
        return id == clause or clause in self.index.ancestors(id)

    @cached_property
    def _bans(self) -> list[Entry]:
        """Without the checks of a player's arithmetic: a wrong sum stays wrong when its clause is waived."""
        return [
            entry
            for entry in catalog(self._game).values()
            if entry.kind == "ban" and all(rule.fn.__module__ != claims.__name__ for rule in entry.made)
        ]

    def _named(self, what: str, name: str, known: Mapping[str, T]) -> T:
        alike: Iterable[str] = [name] if name in known else (id for id in known if _loose(id) == _loose(name))
        for id in alike:
            return known[id]
        hint = nearest(name, known) if known else " Its house rules can only be text."
        raise BadInput(f"{self.index.id} has no {what} {name[:80]!r}.{hint}")


def _loose(name: str) -> list[str]:
    """Its dots stay, as H5.1 is not H51."""
    return [squash(part) for part in name.split(".")]
