"""A game's rules by ID, each with its clauses, its actions and what it reads."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

from kg.graph.index import Index
from kg.modules import Setup
from kg.rules.game import GameRules, load_rules
from kg.rules.parameters import filled_in
from kg.rules.reads import Reads
from kg.rules.rules import Rule


class Entry:
    """All the rules of one ID: one function can make a rule for each of several actions."""

    def __init__(self, game: GameRules, rule: Rule[Any, Any]) -> None:
        self.id, self.kind, self.module = rule.id, rule.kind, rule.module
        self.says = filled_in(rule.says, game.values)
        self.made: dict[Rule[Any, Any], list[str]] = defaultdict(list)
        """Each such rule, with the actions that can come to it."""
        self.defeats: list[str] = []
        self._game, self._outlives_clause = game, rule.outlives_clause

    @cached_property
    def clauses(self) -> tuple[str, ...]:
        """Its own first, then those that say the same."""
        return tuple(dict.fromkeys(cite.id for rule in self.made for cite in rule.cites))

    @cached_property
    def actions(self) -> list[str]:
        return sorted({action for actions in self.made.values() for action in actions})

    @cached_property
    def facts(self) -> list[str]:
        return sorted({path for reads in self._reads for path in reads.facts()})

    @cached_property
    def parameters(self) -> list[str]:
        return sorted({id for reads in self._reads for id in reads.parameters(self._game.parameters)})

    @cached_property
    def uses(self) -> list[str]:
        return sorted({rule.id for reads in self._reads for rule in reads.rules} - {self.id})

    @cached_property
    def _reads(self) -> list[Reads]:
        game = self._game
        return [
            Reads(rule, [game.actions[id] for id in ids], game.package) for rule, ids in self.made.items()
        ]

    def in_play(self, index: Index, setup: Setup | None) -> bool:
        if setup is None:
            return True
        return setup.allows(self.module) and (self._outlives_clause or index.in_play(self.clauses[0], setup))


@lru_cache(maxsize=32)
def catalog(game: GameRules) -> Mapping[str, Entry]:
    entries: dict[str, Entry] = {}
    for action, found in game.reach.items():
        for rule in found:
            if isinstance(rule, Rule):
                if rule.id not in entries:
                    entries[rule.id] = Entry(game, rule)
                entries[rule.id].made[rule].append(action)
    for entry in entries.values():
        for id in dict.fromkeys(other.id for rule in entry.made for other in rule.exceptions if other.cites):
            entries[id].defeats.append(entry.id)
    return entries


def rules_if_sound(package: str | None) -> GameRules:
    """No rules where a game's code fails to load. Its book stays readable, and the judge says what failed."""
    try:
        game = load_rules(package)
        catalog(game)
    except Exception:  # This imports the game's own code, which may raise anything.
        return GameRules()
    return game
