"""A ruling in the core game of High Frontier 4 keeps to the core book."""

import pytest

from benchmarks.cases import cases

MODULES = ["module-1", "module-2", "module-3", "futures"]


def core_moves():
    moves = (case["move"] for case in cases("hf4"))
    return [m for m in moves if set(MODULES) <= set(m.get("without", ())) and m["action"] != "core-rule"]


def test_a_legal_move_cites_no_module(library):
    rulings = [ruling for ruling in map(library.check, core_moves()) if ruling["verdict"] == "legal"]
    cited = {citation["ref"] for ruling in rulings for citation in ruling["citations"]}
    assert len(rulings) > 50
    assert sorted(ref for ref in cited if ref.partition(":")[2][0].isdigit()) == []


@pytest.mark.parametrize(("without", "is_assumed"), [([], True), (MODULES, False)])
def test_a_modules_fact_is_assumed_only_with_that_module(library, without, is_assumed):
    facts = {"net_thrust": 2, "site": {"size": 4, "factory": "you"}}
    ruling = library.check({"ruleset": "hf4", "action": "land", "without": without, "facts": facts})
    assert ("damaged" in [assumed["fact"] for assumed in ruling["assumptions"]]) is is_assumed
