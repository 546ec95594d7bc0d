"""A figure that a player states."""

import pytest

from kg.judge.move import Move
from kg.rules import Action, Facts, check, define, stated


def crossing(ferry, **facts):
    return ferry.rule(Move("ferry", "cross", facts={"load": 2, "route": ["deep"] * 2, "coins": 9, **facts}))


def test_a_wrong_claim_is_illegal_and_is_put_right(ferry):
    ruling = crossing(ferry, paid=3)
    assert ruling["summary"] == "Illegal under A4: The fare is 2 coins, not 3."
    assert [remedy["change"] for remedy in ruling["remedies"]] == [{"paid": 2}]


def test_a_right_claim_is_upheld(ferry):
    assert (
        crossing(ferry, paid=2)["summary"] == "The claim is right under A4: The fare is 2 coins, as stated."
    )


def test_with_no_claim_the_figure_is_only_shown(ferry):
    ruling = crossing(ferry)
    assert (ruling["verdict"], ruling["figures"]) == ("legal", {"fare": 2})


def test_a_claim_that_is_not_known_is_asked_for(ferry):
    ruling = crossing(ferry, paid=None)
    assert (ruling["verdict"], ruling["questions"][0]["fact"]) == ("needs-facts", "paid")


class Tip(Facts):
    stated_tip: int = stated("How large is the tip?", (0, 9))


@define("A4 Fare")
def tip(m: Tip) -> int:
    """The tip is 2 coins."""
    return 2


@pytest.mark.parametrize(
    ("options", "right"),
    [({}, [2]), ({"at_most": True}, [0, 1, 2]), ({"also_right": lambda m, claim: claim == 4}, [2, 4])],
)
def test_a_claim_may_have_several_right_answers(rule_with, options, right):
    give = Action("give", "Give a tip", Tip, "A4 Fare")
    check(give, "tip", "Tip", tip, **options)
    rulings = [rule_with(give, {"stated_tip": claim}) for claim in range(6)]
    assert [claim for claim, ruling in enumerate(rulings) if ruling["verdict"] == "legal"] == right
    assert [remedy["change"] for remedy in rulings[5]["remedies"]] == [{"stated_tip": 2}]
