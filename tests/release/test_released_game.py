"""A game that was written against the released names of `tablejudge.rules` still rules the same."""

from pathlib import Path

import pytest

from kg.graph.index import Index
from kg.judge import Judge
from kg.judge.move import Move
from kg.library.games import Game

HERE = Path(__file__).resolve().parent
PLAIN = {"load": 3, "route": ["deep", "deep"], "coins": 9}


@pytest.fixture
def rule(monkeypatch):
    """The released rules, over the example's clauses."""
    monkeypatch.syspath_prepend(HERE.parents[1] / "examples" / "ferry")
    monkeypatch.syspath_prepend(HERE)
    game = Game("ferry", "ferry_rules")
    judge = Judge(Index.of(game.summary(), game.manifest), "released_ferry")
    return lambda **facts: judge.rule(Move("ferry", "cross", facts=PLAIN | facts))


@pytest.mark.parametrize(
    ("facts", "verdict", "clause", "fare"),
    [
        ({}, "legal", "A4", 2),
        ({"load": 7}, "illegal", "A1", 3),
        ({"load": 7, "raft": True}, "legal", "A2", 3),
        ({"load": 7, "raft": True, "storm": True}, "illegal", "A3", 3),
        ({"load": 5, "route": ["deep"] * 3}, "legal", "A5", 5),
        ({"guild": True, "coins": 1}, "legal", "A6", 1),
        ({"paid": 3}, "illegal", "A4", 2),
        ({"coins": None}, "needs-facts", "A4", 2),
        ({"route": ["shoal"]}, "undecidable", "A7", 1),
        ({"night": True}, "illegal", "A8", 2),
        ({"night": True, "lantern": True}, "undecidable", "A8", 2),
    ],
)
def test_it_gives_the_released_rulings(rule, facts, verdict, clause, fare):
    ruling = rule(**facts)
    assert (ruling["verdict"], ruling["figures"]) == (verdict, {"fare": fare})
    assert f"ferry:{clause}" in [citation["ref"] for citation in ruling["citations"]]


def test_its_headline_remedy_and_suggestion_are_the_released_ones(rule):
    ruling = rule(load=7)
    assert ruling["summary"] == "Illegal under A1: A load of 7 is more than the 6 that a ferry holds."
    assert [remedy["change"] for remedy in ruling["remedies"]] == [{"raft": True}]
    assert [(q["fact"], q["suggestion"]) for q in rule(route=["shoal"])["questions"]] == [
        ("route.0.depth", 3)
    ]
