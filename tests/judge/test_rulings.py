from dataclasses import replace

import pytest

from kg.errors import BadInput, NotFound
from kg.judge.explain.writer import rule_on
from kg.judge.move import Move, read_move
from kg.rules.values import flatten

PLAIN = {"load": 3, "route": ["deep", "deep"], "coins": 9}


def rule(ferry, without=(), strict=False, **facts):
    return ferry.rule(Move("ferry", "cross", (), without, strict, PLAIN | facts))


def roles(ruling):
    return {citation["ref"].removeprefix("ferry:"): citation["role"] for citation in ruling["citations"]}


def names(rows):
    return [row["fact"] for row in rows]


def test_an_illegal_move_has_its_numbers_and_a_remedy(ferry):
    ruling = rule(ferry, load=7)
    assert ruling["summary"] == "Illegal under A1: A load of 7 is more than the 6 that a ferry holds."
    assert [(r["change"], r["refs"]) for r in ruling["remedies"]] == [({"raft": True}, ["ferry:A2"])]


def test_remedies_are_paired_when_neither_is_enough(ferry):
    assert [r["change"] for r in rule(ferry, load=7, paid=1)["remedies"]] == [{"raft": True, "paid": 3}]


def test_exceptions_nest_and_follow_their_module(ferry):
    assert roles(rule(ferry, load=7, raft=True)).items() >= {"A2": "exception", "A1": "overridden"}.items()
    stormy = rule(ferry, load=7, raft=True, storm=True)
    assert list(roles(stormy).items())[:3] == [("A1", "violated"), ("A3", "exception"), ("A2", "overridden")]
    raft = stormy["trace"][0]["children"][0]
    assert (raft["ref"], raft["defeated"], raft["children"][0]["ref"]) == ("ferry:A2", True, "ferry:A3")
    assert rule(ferry, without=("weather",), load=7, raft=True, storm=True)["verdict"] == "legal"


def test_only_assumptions_that_could_overturn_the_verdict_are_listed(ferry):
    assert names(rule(ferry)["assumptions"]) == ["night"]
    assert names(rule(ferry, load=7)["assumptions"]) == ["raft"]
    assert set(names(rule(ferry, load=7, raft=True)["assumptions"])) == {"storm", "night"}


def test_strict_mode_and_null_ask_instead_of_assuming(ferry):
    assert names(rule(ferry, strict=True)["questions"])[0] == "night"
    assert names(rule(ferry, load=7, raft=None)["questions"]) == ["raft"]


def test_a_fact_that_cannot_matter_is_not_asked(ferry):
    assert rule(ferry, load=None, raft=True)["verdict"] == "legal"
    assert rule(ferry, load=7, coins=None, route=None)["verdict"] == "illegal"
    assert names(rule(ferry, coins=None)["questions"]) == ["coins"]


def test_a_blank_move_asks_in_the_order_of_the_form(ferry):
    assert names(ferry.rule(Move("ferry", "cross"))["questions"]) == ["route", "coins", "load"]


def test_a_sum_is_cited_term_by_term_and_rounded_once(ferry):
    ruling = rule(ferry, load=5, route=["deep"] * 3)
    exact = ruling["workings"][0]["children"][0]
    assert (ruling["figures"], exact["base"], exact["value"]) == ({"fare": 5}, 3, "9/2")
    assert [(term["ref"], term["value"]) for term in exact["children"]] == [("ferry:A5", "3/2")]


def test_a_replaced_value_stays_in_the_working(ferry):
    exact = rule(ferry, guild=True)["workings"][0]["children"][0]
    assert (exact["was"], exact["value"], exact["children"][0]["ref"]) == (2, 1, "ferry:A6")


def test_a_contradiction_is_reported_only_when_the_readings_differ(ferry):
    ruling = rule(ferry, night=True, lantern=True)
    assert (ruling["verdict"], roles(ruling)["A8"]) == ("undecidable", "gap")
    assert [reading["verdict"] for reading in ruling["open_points"][0]["readings"]] == ["legal", "illegal"]
    assert rule(ferry, night=True, lantern=True, load=7)["verdict"] == "illegal"


def test_an_unconfirmed_number_is_a_suggestion_until_it_is_given(ferry):
    ruling = rule(ferry, route=["deep", "shoal"], load=4)
    assert ruling["verdict"] == "undecidable"
    assert [(q["fact"], q["suggestion"]) for q in ruling["questions"]] == [("route.1.depth", 3)]
    assert ruling["provisional"]["verdict"] == "illegal"
    settled = rule(ferry, route=["deep", "shoal"], load=4, **{"route.1.depth": 3})
    assert [len(step["violations"]) for step in settled["steps"]] == [0, 1]
    assert rule(ferry, route=["shoal"], load=0)["verdict"] == "legal"


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [({"load": None, "raft": True}, "needs-facts"), ({"night": True, "load": None}, "illegal")],
)
def test_over_budget_it_asks_and_never_guesses(ferry, facts, verdict):
    context = replace(ferry.context(Move("ferry", "cross")), budget=0)
    ruling = rule_on(ferry.index, context, flatten(context.action.facts, PLAIN | facts))
    assert (ruling["verdict"], ruling["over_budget"]) == (verdict, True)


def test_the_move_file_of_an_action_is_a_blank_move(ferry):
    assert ferry.rule(read_move(ferry.template("cross")))["verdict"] == "needs-facts"


def test_the_ledger_follows_the_rules(ferry):
    assert ferry.coverage()["counts"] == {"enforced": 8, "open": 0, "nothing": 1, "unlisted": 0}
    assert ferry.governed_by("A5") == ["cross"]


def test_an_unknown_action_or_module_offers_the_nearest(ferry):
    with pytest.raises(NotFound, match="Did you mean cross"):
        ferry.rule(Move("ferry", "cros"))
    with pytest.raises(BadInput, match="Did you mean weather"):
        rule(ferry, without=("wether",))
