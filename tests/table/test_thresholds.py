"""Every threshold is legal, and the value beside it is not."""

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from benchmarks.cases import cases
from kg.errors import BadInput
from kg.judge.move import as_facts, read_move
from kg.library import shelf_of
from kg.rules.facts import unindexed
from kg.rules.values import flatten


def verdict(library, move, path, value):
    try:
        return library.check(move | {"facts": move["facts"] | {path: value}})["verdict"]
    except BadInput:
        return "impossible"


@pytest.mark.parametrize("game", ["hf4", "hf3", "hf2", "sc"])
def test_each_threshold_is_legal_and_its_neighbour_is_not(library, game):
    judge, moves = shelf_of(library).judge(game), [case["move"] for case in cases(game)]

    @settings(
        max_examples=30,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.sampled_from(moves), st.data())
    def holds(move, data):
        action = judge.action(move["action"])
        facts = flatten(action.facts, read_move(move).facts)
        numbers = [path for path in facts if action.specs[unindexed(path)].shape == "number"]
        assume(numbers)
        move = move | {"facts": as_facts(action, facts | {data.draw(st.sampled_from(numbers)): None})}
        try:
            thresholds = library.check(move)["thresholds"]
        except BadInput:
            thresholds = []
        assume(thresholds)
        for one in thresholds:
            path, least, most = one["fact"], one["least"], one["most"]
            low, high = action.specs[unindexed(path)].range
            inside = data.draw(st.integers(low if least is None else least, high if most is None else most))
            assert verdict(library, move, path, inside) == "legal"
            for edge, outward in ((least, -1), (most, 1)):
                if edge is not None:
                    assert verdict(library, move, path, edge) == "legal"
                    assert verdict(library, move, path, edge + outward) != "legal"

    holds()


def bounds(ruling):
    return [(one["fact"], one["least"], one["most"]) for one in ruling["thresholds"]]


@pytest.mark.parametrize(
    ("game", "action", "facts", "expected"),
    [
        ("hf3", "land", {"site": {"size": 4, "factory": "nobody"}}, [("net_thrust", 5, None)]),
        ("hf3", "bid", {"bid": None, "wt": 5, "hand_size": 1, "highest_bid": 2}, [("bid", 2, 5)]),
        ("hf3", "boost", {"mass": 4, "wt": None}, [("wt", 4, None)]),
        ("hf3", "boost", {"mass": 4, "wt": 9}, []),
    ],
)
def test_a_number_left_open_gets_its_thresholds(library, game, action, facts, expected):
    assert bounds(library.check({"ruleset": game, "action": action, "facts": facts})) == expected
