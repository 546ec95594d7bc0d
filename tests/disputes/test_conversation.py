"""The conversation, by the API's rules."""

import json

import pytest
from click.testing import CliRunner

from kg.errors import BadInput, TooLarge
from tablejudge.cli import main
from web.api.disputes import DisputeReply
from web.app import create_app

LANDING = "can I land on a size 4 with thrust 3"


def settled(library, ruleset, text, **fields):
    """The reply once every question has had "nothing unusual"."""
    skip = []
    while True:
        reply = library.ask({"ruleset": ruleset, "text": text, "skip": skip, **fields})
        if not (reply["ruling"] and reply["ruling"]["questions"]):
            return reply
        assert reply["ruling"]["verdict"] not in ("legal", "illegal")
        assert reply["ruling"]["questions"][0]["fact"] not in skip
        skip = [*skip, reply["ruling"]["questions"][0]["fact"]]


@pytest.mark.parametrize(
    ("ruleset", "text", "verdict"),
    [
        ("hf3", LANDING, "illegal"),
        ("hf3", LANDING + " if I have a factory there", "legal"),
        ("sc", "can a besieged colony build a corvette", "illegal"),
        ("hf3", "burn, pivot, burn, then land on a size 1 with net thrust 3", "illegal"),
        ("hf3", "boosting a mass 3 thruster and a mass 2 refinery with 4 WT to my name", "illegal"),
    ],
)
def test_the_deciding_words_are_heard(library, ruleset, text, verdict):
    reply = settled(library, ruleset, text)
    assert reply["ruling"]["verdict"] == verdict
    assert library.check(reply["move"])["verdict"] == verdict


def test_the_reply_says_where_each_fact_was_read(library):
    body = {"ruleset": "hf3", "text": LANDING}
    reply = DisputeReply.model_validate(
        create_app(library).test_client().post("/api/v1/disputes", json=body).json
    )
    assert {one.fact: LANDING[slice(*one.span)] for one in reply.read} == {
        "site.size": "size 4",
        "net_thrust": "thrust 3",
    }


def test_words_that_touch_nothing_are_shown_as_not_ruled_on(library):
    reply = settled(library, "hf3", LANDING + " with a giraffe")
    assert "giraffe" in [one["text"] for one in reply["unread"]]


def test_an_answer_wins_over_what_was_read(library):
    reply = settled(library, "hf3", LANDING, answers={"net_thrust": 5})
    assert reply["ruling"]["verdict"] == "legal"
    assert "net_thrust" not in [one["fact"] for one in reply["read"]]


def test_a_route_can_be_given_as_an_answer(library):
    route = {"route.0.kind": "burn", "route.1.kind": "lander-burn"}
    text = "can i go burn, then lander burn and wait there for the next turn? net thrust 6"
    assert settled(library, "hf3", text, answers=route)["ruling"]["verdict"] == "illegal"


def test_the_player_can_pick_another_move(library):
    reply = settled(library, "hf3", LANDING, action="lift-off")
    assert (reply["action"], reply["other_actions"][0]["id"]) == ("lift-off", "land")


def test_skipping_the_heart_of_a_move_gets_no_firm_verdict(library):
    assert settled(library, "hf3", "can I land")["ruling"]["verdict"] == "needs-facts"


@pytest.mark.parametrize("text", ["my prospect die came up cocked, do I roll again", "order a pizza", "???"])
def test_when_no_move_fits_there_is_no_ruling(library, text):
    reply = library.ask({"ruleset": "hf3", "text": text})
    assert (reply["action"], reply["move"], reply["ruling"]) == (None, None, None)


@pytest.mark.parametrize(
    ("fields", "error", "message"),
    [
        ({"text": " "}, BadInput, "needs its text"),
        ({"text": "a " * 1001}, TooLarge, "limit of 2000"),
        ({"answer": {}}, BadInput, "Did you mean answers"),
        ({"answers": {"net_trust": 3}}, BadInput, "Did you mean net_thrust"),
        ({"answers": [3]}, BadInput, "takes a mapping"),
        ({"skip": ["nothing"]}, BadInput, "no fact 'nothing' to skip"),
        ({"action": "dance"}, BadInput, "no action"),
    ],
)
def test_bad_input_names_its_cause(library, fields, error, message):
    with pytest.raises(error, match=message):
        library.ask({"ruleset": "hf3", "text": LANDING} | fields)


def test_the_command_prints_the_apis_object_and_exits_by_the_verdict(library):
    words = ["ask", *LANDING.split(), "--ruleset", "hf3", "--answer", "site.size=1", "--json"]
    done = CliRunner().invoke(main, words, env={"TABLEJUDGE_HOME": str(library.home)})
    reply = json.loads(done.stdout)
    assert reply["move"]["facts"]["site.size"] == 1
    assert done.exit_code == {"legal": 0, "needs-facts": 3}[reply["ruling"]["verdict"]]
