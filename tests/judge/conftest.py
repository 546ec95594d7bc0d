from dataclasses import replace
from pathlib import Path

import pytest

from kg.graph.index import Index
from kg.judge import Judge
from kg.judge.move import Move
from kg.library.games import Game

FERRY = Path(__file__).resolve().parents[2] / "examples" / "ferry"


@pytest.fixture
def ferry(monkeypatch):
    """The judge of the manual's invented game."""
    monkeypatch.syspath_prepend(FERRY)
    game = Game("ferry", "ferry_rules")
    return Judge(Index.of(game.summary(), game.manifest), game.package)


@pytest.fixture
def rule_with(ferry):
    """Rule on an action that a test has written against Ferry's clauses."""

    def rule(action, facts, **options):
        ferry.rules = replace(ferry.rules, actions={action.id: action})
        vars(ferry).pop("by_id", None)
        return ferry.rule(Move("ferry", action.id, facts=facts, **options))

    return rule
