from pathlib import Path

import pytest

from kg.graph.index import Index
from kg.judge import Judge
from kg.library.games import Game

FERRY = Path(__file__).resolve().parents[2] / "examples" / "ferry"


@pytest.fixture
def ferry(monkeypatch):
    """The judge of the manual's invented game."""
    monkeypatch.syspath_prepend(FERRY)
    game = Game("ferry", "ferry_rules")
    return Judge(Index.of(game.summary(), game.manifest), game.package)
