import pytest

from benchmarks.cases import GAMES
from benchmarks.search import moves, routing
from kg.library import shelf_of
from web.api import replies
from web.app import create_app


def offered(library, text, game="hf3", **setup):
    return [action["id"] for action in library.actions(game, text, **setup)["actions"] if action["fits"]]


def test_a_move_in_plain_words_finds_its_action_and_its_numbers(library):
    client = create_app(library).test_client()
    reply = client.get("/api/v1/rulesets/hf3/actions?q=Land on a size 4 site with thrust 3").json
    best = replies.Actions.model_validate(reply).actions[0]
    assert (best.id, best.fits, best.facts) == ("land", True, {"site.size": 4, "net_thrust": 3})
    assert len(reply["actions"]) == len(library.actions("hf3")["actions"])


@pytest.mark.parametrize(
    "text", ["", "H5.1", '"powered landing"', "what is a lander burn?", "order a pizza", "castle my king"]
)
def test_nothing_is_offered_for_what_is_no_move_of_the_game(library, text):
    assert offered(library, text) == []


@pytest.mark.parametrize(
    ("game", "text", "action", "facts"),
    [
        (
            "hf3",
            "fly 2 burns and a pivot with thrust 3",
            "fly",
            {"route.0.kind": "burn", "route.1.kind": "burn", "route.2.kind": "pivot", "net_thrust": 3},
        ),
        ("hf4", "I shoot a raygun at his freighter", "fire", {"weapon": "raygun"}),
        ("hf4", "fire my raygun from my bernal", "fire", {"weapon": "raygun"}),
        (
            "hf4",
            "Red claims that the shot destroys the factory",
            "fire",
            {"player": "red", "stated_effects": ["destroy"]},
        ),
    ],
)
def test_the_move_that_is_meant_comes_first(library, game, text, action, facts):
    best = library.actions(game, text)["actions"][0]
    assert (best["id"], best["facts"]) == (action, facts)


def test_an_action_whose_module_is_out_is_not_listed(library):
    assert "recruit" in offered(library, "recruit a colonist")
    listed = library.actions("hf3", "recruit a colonist", without=["colonist"])["actions"]
    assert "recruit" not in [action["id"] for action in listed]


@pytest.mark.parametrize("game", GAMES)
def test_every_action_is_offered_for_its_title(library, game):
    actions = shelf_of(library).judge(game).by_id.values()
    assert [action.id for action in actions if action.id not in offered(library, action.title, game)] == []


def test_keywords_alone_route_the_keys_moves(library, shared):
    trials = moves(shared / "key")
    assert sum(trial.passes(routing(library)) for trial in trials) >= 0.9 * len(trials) > 0
