"""Tanks, turns and options, by the API and in words."""

import pytest

from kg.library import shelf_of
from kg.table.kept import kept_by
from kg.table.plans.wording import number_asked, plan_asked

ROCKET = {"base_thrust": 3, "fuel_consumption": 2, "dry_mass": 4}
FLYERS = pytest.mark.parametrize("game", ["hf3", "hf4"])


def plan(library, question, game, **facts):
    return library.plan(question, {"ruleset": game, "facts": ROCKET | facts})


def on_our_strip(library, move):
    ruling = library.check(move)
    while ruling["verdict"] == "undecidable" and ruling["provisional"]:
        move = move | {"facts": move["facts"] | ruling["provisional"]["change"]}
        ruling = library.check(move)
    return ruling["verdict"]


@FLYERS
def test_the_tanks_are_enough_and_one_fewer_is_not(library, game):
    found = plan(library, "tanks", game, route=["burn", "burn"])
    assert (found["tanks"], found["move"]["facts"]["wet_mass"]) == (2, 6)
    assert "our transcription" in found["summary"]
    assert found["citations"]
    assert on_our_strip(library, found["move"]) == "legal"
    assert (
        on_our_strip(library, found["move"] | {"facts": found["move"]["facts"] | {"wet_mass": 5}})
        == "illegal"
    )


@FLYERS
def test_no_load_serves_where_enough_fuel_costs_too_much_thrust(library, game):
    facts = {"route": ["burn"] * 3, "fuel_consumption": 4}
    assert plan(library, "tanks", game, **facts)["tanks"] is None
    assert plan(library, "tanks", game, **facts, base_thrust=4)["tanks"] == 5


def test_tanks_ask_for_the_craft(library):
    found = library.plan("tanks", {"ruleset": "hf3", "facts": {"route": ["burn"], "dry_mass": 3}})
    assert [question["fact"] for question in found["questions"]] == ["fuel_consumption", "base_thrust"]


@FLYERS
def test_each_turn_starts_with_the_mass_that_the_last_one_left(library, game):
    turns = plan(library, "turns", game, route=["burn"] * 7, wet_mass=12)["turns"]
    assert [turn["ruling"]["figures"]["burns"] for turn in turns] == [2, 2, 3]
    assert [turn["move"]["facts"]["wet_mass"] for turn in turns] == [12, "19/2", "15/2"]
    assert {on_our_strip(library, turn["move"]) for turn in turns} == {"legal"}


@FLYERS
def test_no_turn_ends_on_a_lander_burn(library, game):
    route = ["burn", "lander-burn", "burn"]
    turns = plan(library, "turns", game, route=route, wet_mass=12)["turns"]
    assert [len(turn["move"]["facts"]["route"]) for turn in turns] == [1, 2]


@FLYERS
def test_more_turns_make_no_more_fuel(library, game):
    found = plan(library, "turns", game, route=["burn"] * 4, wet_mass=5)
    assert (found["verdict"], found["turns"]) == ("illegal", [])


def test_options_are_open_closed_with_a_clause_or_depend_on_a_fact(library):
    table = {"player": "red", "politics": "war"}
    found = {one["id"]: one for one in library.plan("options", {"ruleset": "hf3", "table": table})["options"]}
    assert [found[id]["status"] for id in ("income", "antitrust", "research")] == [
        "open",
        "closed",
        "depends",
    ]
    assert found["antitrust"]["refs"][0].startswith("hf3:")
    assert found["research"]["fact"] == "hand_size"


def test_options_leave_out_a_module_that_is_off(library):
    found = library.plan("options", {"ruleset": "hf4", "without": ["module-2"]})
    assert "anchor" not in [one["id"] for one in found["options"]]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("What can I do now?", "options"),
        ("what else can Red do this turn", "options"),
        ("what are my options", "options"),
        ("how many tanks do I need for 3 burns and a pivot", "tanks"),
        ("how much fuel should I load for two burns", "tanks"),
        ("how many turns does it take to fly 7 burns", "turns"),
        ("what can I do with a glitched rocket", ""),
        ("how many tanks do I get from a hydration 3 site", ""),
        ("how many tanks do I need to boost mass 4", ""),
        ("how many fuel steps do I need for 3 burns", ""),
        ("how many turns does a war last", ""),
    ],
)
def test_only_a_question_for_a_plan_is_taken_for_one(words, expected):
    assert plan_asked(words, kept_by("source_rules.hf3")) == expected


@pytest.mark.parametrize(
    ("words", "action", "expected"),
    [
        ("what thrust do I need to land on a size 6", "land", "net_thrust"),
        ("what's the biggest site I can land on with thrust 5", "land", "site.size"),
        ("how much can I bid", "bid", "bid"),
        ("how much can I boost with 7 WT", "boost", "mass"),
        ("how many WT do I need to boost mass 4", "boost", "wt"),
        ("how many burns do I need for a pivot", "fly", ""),
        ("can I land on a size 6", "land", ""),
    ],
)
def test_the_number_that_is_asked_for(library, words, action, expected):
    assert number_asked(words, shelf_of(library).judge("hf3").action(action)) == expected


def test_a_dispute_that_asks_for_a_number_gets_its_threshold(library):
    dispute = {"ruleset": "hf4", "text": "what thrust do I need to land", "action": "land"}
    reply = library.ask(dispute | {"answers": {"site.size": 6}})
    assert reply["plan"]["summary"] == "It is legal with net thrust 7 or more."
    assert reply["ruling"]["thresholds"][0]["least"] == 7


def test_a_dispute_that_asks_for_tanks_gets_them(library):
    dispute = {"ruleset": "hf3", "text": "how many tanks do I need", "answers": {"route": ["burn", "burn"]}}
    reply = library.ask(dispute | {"table": ROCKET | {"wet_mass": 9}})
    assert (reply["plan"]["tanks"], reply["unread"], set(reply["plan"]["from_table"])) == (2, [], set(ROCKET))


def test_any_other_dispute_has_no_plan(library):
    assert "plan" not in library.ask({"ruleset": "hf3", "text": "can I land on a size 4 with thrust 3"})
