import pytest

from kg.judge.evaluate.context import Context
from kg.judge.evaluate.evaluation import evaluate
from kg.modules import choose
from kg.rules import Action, Facts, at_issue, fact


class Trip(Facts):
    oars: int = fact("How many oars are aboard?", range=(0, 4))


row = Action("row", "Row", Trip, "A Crossing")


@row.forbid("A Crossing")
def no_oars(m: Trip) -> bool:
    return at_issue(m, "oars") and m.oars == 0


@pytest.mark.parametrize(
    ("facts", "strict", "verdict"),
    [
        ({}, False, "legal"),
        ({}, True, "needs-facts"),
        ({"oars": None}, False, "needs-facts"),
        ({"oars": 0}, False, "illegal"),
    ],
)
def test_a_fact_is_checked_once_it_is_brought_up(facts, strict, verdict):
    assert evaluate(Context(row, choose(()), strict, lambda _: True), facts).verdict == verdict
