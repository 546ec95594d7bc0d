"""Exceptions that are derived from the rules, and how far a clause counts as enforced."""

import subprocess
import sys

import pytest

from kg.graph.derived import derived_exceptions, with_derived_exceptions
from kg.graph.index import Index
from kg.judge.coverage import coverage
from kg.library import Library, shelf
from kg.library.games import Game, installed_games
from kg.manifest import Manifest
from kg.model import Clause, Override, Rulebook
from kg.rules import Action, Facts, book, define, fact
from kg.rules.game import GameRules, load_rules
from kg.rules.parameters import Parameter

BOOK = Rulebook("kites", "Kites", "summary", tuple(Clause(id, id, "A") for id in "BCDEFGH"))


class Flight(Facts):
    wind: int = fact("How strong is the wind?", range=(0, 9))


fly = Action("fly", "Fly a kite", Flight, "B B")


@define("E E")
def least_wind(m: Flight) -> int:
    """A kite needs a wind of 3."""
    return 3


@least_wind.instead("F F", when=lambda m: m.wind == 1)
def box_kite(m: Flight) -> int:
    """Another kind of kite needs another wind."""
    return 1


@fly.forbid("B B")
def becalmed(m: Flight) -> bool:
    """No kite flies in too little wind."""
    return m.wind < least_wind(m)


@becalmed.unless("B B")
def indoors(m: Flight) -> bool:
    """An exception within the clause."""
    return False


@becalmed.unless("C C")
def running(m: Flight) -> bool:
    """A runner needs a wind of only {running_wind}."""
    return m.wind >= book.running_wind


@running.unless("D D")
def tired(m: Flight) -> bool:
    """A proviso on an exception."""
    return False


fly.explain("pretty", lambda m: True, "Kites are pretty.", "G G")
GAME = GameRules(__name__, {"fly": fly}, {"running_wind": Parameter("running_wind", "Wind", "C", 2)})


def test_only_a_true_exception_gives_an_edge_with_the_rules_sentence():
    edges = {c.id: c.exception_to for c in with_derived_exceptions(BOOK, GAME).clauses if c.exception_to}
    assert edges == {"C": (Override("B", "A runner needs a wind of only 2", "derived"),)}


def test_no_edge_is_derived_against_a_written_one():
    written = (Clause("B", "B", exception_to=(Override("C"),)), Clause("C", "C"))
    assert derived_exceptions(Rulebook("kites", "Kites", "summary", written), GAME) == {}


def test_coverage_tells_enforced_from_cited_and_in_part():
    ledger = {"open": {"E": "The chart is cut."}, "nothing": {}}
    found = coverage(Index.of(BOOK, Manifest("kites", "Kites")), GAME, GAME.reach, ledger)
    how_far = {row["id"]: row["enforcement"] for row in found["clauses"]}
    assert [how_far[id] for id in "BCEGH"] == ["in-full", "in-full", "in-part", "only-cited", None]
    assert found["counts"] == {"enforced": 6, "open": 0, "nothing": 0, "unlisted": 1}
    assert found["enforcement"] == {"in-full": 4, "in-part": 1, "only-cited": 1}


def test_showing_a_clause_from_the_cache_imports_no_rules(library):
    assert "hf3:H5.1" in library.clause("hf3:H5.4")["exception_to"]
    script = (
        "import sys; from tablejudge import Library;"
        "print(Library(sys.argv[1]).clause('hf3:H5.4')['exception_to'], list(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, library.home], text=True)
    assert "hf3:H5.1" in printed
    assert "kg.rules" not in printed
    assert "hf3.actions" not in printed


def test_a_game_with_broken_rules_is_read_and_mending_them_renews_the_cache(tmp_path, monkeypatch):
    folder = tmp_path / "torn_kites"
    (folder / "clauses").mkdir(parents=True)
    (folder / "__init__.py").write_text("")
    (folder / "ruleset.toml").write_text(Game("sc", "source_rules.sc").text("ruleset.toml"), "utf-8")
    (folder / "clauses" / "1.md").write_text("## 1.1 Calm\n\nNo flying.\n\n## 1.2 Running\n\nRun.\n")
    (folder / "actions.py").write_text("raise RuntimeError('torn')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(shelf, "installed_games", lambda: {"sc": Game("sc", "torn_kites")})
    library = Library(tmp_path / "home")
    assert library.clause("sc:1.2")["exception_to"] == []
    assert b"No flying." in library.export("sc", "ttl")

    (folder / "actions.py").write_text(
        "from kg.rules import Action, Facts\n"
        "fly = Action('fly', 'Fly', Facts, '1.1 Calm')\n"
        "fly.forbid('1.1 Calm')(lambda m: True).unless('1.2 Running')(lambda m: True)\n"
    )
    assert Library(tmp_path / "home").clause("sc:1.2")["exception_to"] == ["sc:1.1"]


@pytest.mark.parametrize("id", ["hf2", "hf3", "hf4", "sc"])
def test_no_summary_repeats_an_edge_that_a_rule_implements(id):
    game = installed_games()[id]
    summary = game.written_summary()
    written = {(clause.id, edge.target) for clause in summary.clauses for edge in clause.exception_to}
    repeated = written & derived_exceptions(summary, load_rules(game.package)).keys()
    assert [f"Delete 'Exception to: {loser}' under {winner}." for winner, loser in sorted(repeated)] == []
