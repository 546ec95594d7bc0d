"""Once loaded, a game's rules refuse changes."""

from dataclasses import FrozenInstanceError

import pytest

from kg.rules import Rule, governs
from kg.rules.game import load_rules


def always(_):
    return True


def test_an_action_and_the_things_in_it_take_no_further_rule(ferry):
    cross = ferry.action("cross")
    for rules in (cross, governs(cross.facts.__base__)):
        for attach in (rules.forbid("A1 Capacity"), rules.remedy("A1 Capacity"), rules.impossible):
            with pytest.raises(TypeError, match="cannot be changed"):
                attach(always)


def test_no_rule_takes_a_further_exception_or_term(ferry):
    rules = [rule for rule in ferry.reach["cross"] if isinstance(rule, Rule)]
    assert "A4/wrong-fare" in [rule.id for rule in rules]
    for rule in rules:
        for attach in (rule.unless("A2 Rafts"), rule.plus("A2 Rafts")):
            with pytest.raises(TypeError, match=f"{rule.id} belongs to a game that is loaded"):
                attach(always)


def test_rules_that_no_name_holds_are_frozen_too(tmp_path, monkeypatch):
    (tmp_path / "nameless").mkdir()
    (tmp_path / "nameless" / "__init__.py").touch()
    (tmp_path / "nameless" / "actions.py").write_text(
        "from kg.rules import Action, Facts, governs\n"
        "class Boat(Facts): pass\n"
        "governs(Boat).explain('floats', bool, 'It floats.', 'A Crossing')\n"
        "row = Action('row', 'Row', Boat, 'A Crossing')\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(TypeError, match="cannot be changed"):
        governs(load_rules("nameless").actions["row"].facts).forbid("A1 Capacity")(always)


def test_the_actions_and_parameters_cannot_be_replaced(ferry):
    for mapping in (ferry.rules.actions, ferry.rules.parameters, ferry.rules.values):
        with pytest.raises(TypeError, match="does not support item assignment"):
            mapping["capacity"] = 9
    with pytest.raises(FrozenInstanceError):
        ferry.rules.parameters["capacity"].value = 9
