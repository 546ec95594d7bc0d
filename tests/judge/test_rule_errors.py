"""A fault in a game's rules is an error that names the rule, and never a verdict or a question."""

import pytest

from kg.errors import RuleError
from kg.rules import Action, Facts, define, fact, rare


class Party(Facts):
    people: int = fact("How many cross?", range=(0, 4))
    child: bool = rare("Is it for a child?", "")
    guild: bool = rare("Is it for the guild?", "")


share = Action("share", "Share the fare", Party, "A Crossing")


@share.forbid("A4 Fare")
def uneven_shares(m: Party) -> bool:
    return 12 % m.people != 0


@pytest.mark.parametrize("facts", [{"people": 0}, {}])
def test_a_bug_is_an_error_whether_its_fact_is_given_or_tried(rule_with, facts):
    with pytest.raises(RuleError, match=r"A4/uneven-shares has a bug.*ZeroDivisionError"):
        rule_with(share, facts)


def test_a_bug_that_the_facts_do_not_reach_is_no_error(rule_with):
    assert rule_with(share, {"people": 2})["verdict"] == "legal"


def boarding(child_pays):
    board = Action("board", "Board", Party, "A Crossing")

    @define("A4 Fare")
    def fare(m: Party) -> int:
        return 5

    @fare.instead("A6 Guild Ferries", when=lambda m: m.guild)
    def guild_fare(m: Party) -> int:
        return 2

    @fare.instead("A4 Fare", when=lambda m: m.child)
    def child_fare(m: Party) -> int:
        return child_pays

    board.show("fare", "Fare", fare, needed=True)
    return board


def test_replacements_that_collide_are_both_named(rule_with):
    assert rule_with(boarding(3), {"child": True})["figures"] == {"fare": 3}
    with pytest.raises(RuleError, match="A6/guild-fare and A4/child-fare both replace A4/fare"):
        rule_with(boarding(3), {"child": True, "guild": True})


def test_replacements_that_agree_do_not_collide(rule_with):
    assert rule_with(boarding(2), {"child": True, "guild": True})["figures"] == {"fare": 2}
