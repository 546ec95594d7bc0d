"""Choices and facts that exist only with a module."""

import pytest

from kg.judge.move import Move
from kg.rules import Action, Choice, Facts, Needs, count, fact, option, rare

WEATHER = Needs("weather", "A3 Storms", says="There is no weather.")


class Sky(Choice):
    CLEAR = "clear"
    FOG = option("fog", module=WEATHER)


class Forecast(Facts):
    storm: bool = rare("Is there a storm?", "", module=WEATHER)
    clouds: int = count("How many clouds are there?", "", module=WEATHER)
    sky: Sky = fact("What is the sky like?", usually=Sky.CLEAR)
    coming: list[Sky] = fact("What is to come?", usually=[])


look = Action("look", "Look", Forecast, "A Crossing")


@pytest.mark.parametrize(
    "facts", [{"storm": True}, {"clouds": 2}, {"sky": "fog"}, {"coming": ["clear", "fog"]}]
)
def test_bringing_it_up_is_illegal_only_without_the_module(rule_with, facts):
    assert rule_with(look, facts)["verdict"] == "legal"
    assert rule_with(look, facts, without=("weather",))["summary"] == "Illegal under A3: There is no weather."


def test_denying_it_is_fine_without_the_module(rule_with):
    facts = {"storm": False, "clouds": 0, "sky": "clear", "coming": ["clear"]}
    assert rule_with(look, facts, without=("weather",))["verdict"] == "legal"


def test_a_choice_inside_a_list_carries_its_label_and_module(ferry):
    water = ferry.describe("cross")["schema"]["properties"]["route"]["items"]["properties"]["water"]
    assert (water["x-labels"], water["x-modules"]) == ({"flood": "In flood"}, {"flood": "weather"})
    facts = {"load": 1, "route": ["deep", "flood"], "coins": 9}
    assert ferry.rule(Move("ferry", "cross", facts=facts))["verdict"] == "legal"
    assert ferry.rule(Move("ferry", "cross", without=("weather",), facts=facts))["verdict"] == "illegal"
