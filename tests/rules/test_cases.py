"""Every move in tests/cases gets the ruling that the book gives it."""

import tomllib
from collections import Counter

import pytest

from benchmarks.cases import GAMES, cases, misses
from benchmarks.mutants import is_caught, mutants
from kg.judge.move import read_move
from kg.library.facade import shelf_of


@pytest.mark.parametrize(
    "case", [case for game in GAMES for case in cases(game)], ids=lambda case: case["id"]
)
def test_case(library, case):
    ruling = shelf_of(library).judge(case["move"]["ruleset"]).rule(read_move(case["move"]))
    assert not list(misses(case, ruling)), f"{case['title']}\n{ruling['summary']}"
    assert not ruling["over_budget"]


def test_cases_have_unique_ids_a_title_and_a_clause(judge):
    found = cases(judge.index.id)
    assert [id for id, count in Counter(case["id"] for case in found).items() if count > 1] == []
    assert [case["id"] for case in found if not (case["title"] and case["expect"].get("cites"))] == []


def test_every_exception_decides_a_case(judge):
    dropped = (mutant for mutant in mutants(judge) if mutant.kind == "exception")
    assert [mutant.where for mutant in dropped if not is_caught(judge, mutant)] == []


def test_the_cases_of_the_key_expect_what_the_key_does(judge, shared):
    """A case that follows the book against the key says why under `departs`."""
    ours = {case["id"]: case for case in cases(judge.index.id)}
    problems = []
    for entry in tomllib.loads((shared / "key" / judge.index.id / "cases.toml").read_text("utf-8"))["case"]:
        case = ours.get(entry["id"])
        if case is None:
            problems.append(f"{entry['id']} is not encoded")
        elif not case.get("departs"):
            names = case.get("figure_names", {})
            figures = {names.get(name, name): value for name, value in entry.get("figures", {}).items()}
            expect = {"verdict": entry["verdict"], "cites": entry["cites"], "figures": figures}
            ruling = judge.rule(read_move(case["move"]))
            problems += [f"{entry['id']}: {miss}" for miss in misses({"expect": expect}, ruling)]
    assert problems == []
