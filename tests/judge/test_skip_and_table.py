"""A move's `skip` (nothing unusual) and its `table` (what is known already)."""

import pytest

from kg.errors import BadInput
from kg.judge.move import Move, read_move

PLAIN = {"load": 3, "route": ["deep", "deep"]}


def cross(ferry, facts, **options):
    return ferry.rule(Move("ferry", "cross", facts=facts, **options))


def test_a_skipped_fact_is_left_unchecked_and_not_asked(ferry):
    assert cross(ferry, PLAIN)["verdict"] == "needs-facts"
    ruling = cross(ferry, PLAIN, skip=("coins",))
    assert ruling["verdict"] == "legal"
    assert "coins" in [entry["fact"] for entry in ruling["unchecked"]]


def test_skipping_hides_no_other_ban_and_no_given_value(ferry):
    assert cross(ferry, PLAIN | {"load": 7}, skip=("coins", "raft"))["verdict"] == "illegal"
    assert cross(ferry, PLAIN | {"coins": 0}, skip=("coins",))["verdict"] == "illegal"


def test_skipping_a_fact_that_does_not_exist_offers_the_nearest(ferry):
    with pytest.raises(BadInput, match=r"no fact 'coin' to skip.*coins"):
        cross(ferry, PLAIN, skip=("coin",))


def test_the_table_fills_what_the_move_leaves_out(ferry):
    ruling = cross(ferry, PLAIN, table={"coins": 1, "load": 9, "horses": 2})
    assert (ruling["verdict"], ruling["from_table"]) == ("illegal", ["coins"])
    assert "you have 1" in ruling["summary"]


def test_the_moves_own_list_replaces_the_tables_whole(ferry):
    ruling = cross(ferry, {"load": 3, "coins": 9, "route": ["deep"]}, table={"route": ["shoal"] * 3})
    assert (ruling["verdict"], ruling["figures"], ruling["from_table"]) == ("legal", {"fare": 1}, [])


def test_a_value_of_the_table_that_does_not_fit_is_asked_instead(ferry):
    ruling = cross(ferry, PLAIN, table={"coins": "plenty"})
    assert (ruling["questions"][0]["fact"], ruling["from_table"]) == ("coins", [])


def test_a_move_file_carries_both(ferry):
    move = read_move(
        "{ruleset: ferry, action: cross, facts: {load: 3}, table: {route: [deep]}, skip: [coins]}"
    )
    ruling = ferry.rule(move)
    assert (ruling["verdict"], ruling["from_table"]) == ("legal", ["route"])
