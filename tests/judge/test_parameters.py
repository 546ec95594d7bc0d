"""The book's numbers, as data that rules read and sentences name."""

from dataclasses import replace

import pytest

from kg.errors import BadInput, RuleError
from kg.judge.move import Move
from kg.rules import Action, Facts, book, fact
from kg.rules.parameters import Parameter, filled_in, read_parameters


class Load(Facts):
    load: int = fact("How large is the load?", range=(0, 11))


def test_a_group_of_parameters_is_named_by_its_heading():
    text = 'oars = [2, "A1", "Oars"]\n[toll]\nlow-bridge = [3, "A4", "Toll"]'
    assert list(read_parameters(text)) == [
        Parameter("oars", "Oars", "A1", 2),
        Parameter("toll.low-bridge", "Toll", "A4", 3),
    ]


@pytest.mark.parametrize("row", ["2", '[2, "A1"]', '[2.5, "A1", "Oars"]', '[true, "A1", "Oars"]'])
def test_a_malformed_parameter_is_named(row):
    with pytest.raises(BadInput, match="Write the parameter oars as"):
        list(read_parameters(f"oars = {row}"))


def test_a_sentence_gets_only_the_values_that_it_names():
    assert filled_in("{toll.low-bridge} coins, {other}.", {"toll.low-bridge": 3}) == "3 coins, {other}."


def test_a_changed_parameter_changes_the_verdict_and_the_sentence(ferry):
    move = Move("ferry", "cross", facts={"load": 7, "route": ["deep"], "coins": 9})
    assert ferry.rule(move)["verdict"] == "illegal"
    parameters = ferry.rules.parameters
    roomier = {**parameters, "capacity": replace(parameters["capacity"], value=8)}
    ferry.rules = replace(ferry.rules, parameters=roomier)
    ruling = ferry.rule(move)
    assert ruling["verdict"] == "legal"
    assert "A ferry holds a load of 8 at most." in [citation["reason"] for citation in ruling["citations"]]


def test_a_limit_is_shown_as_a_figure(rule_with):
    weigh = Action("weigh", "Weigh", Load, "A1 Capacity")
    weigh.show_limit("most", "Largest load", "capacity", "A1 Capacity")
    assert rule_with(weigh, {})["figures"] == {"most": 6}


def test_a_parameter_that_does_not_exist_is_a_bug_in_the_rule(rule_with):
    weigh = Action("weigh", "Weigh", Load, "A1 Capacity")

    @weigh.forbid("A1 Capacity")
    def too_heavy(m: Load) -> bool:
        return m.load > book.capasity

    with pytest.raises(RuleError, match=r"A1/too-heavy.*capasity"):
        rule_with(weigh, {"load": 1})
