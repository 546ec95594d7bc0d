"""A figure that a player states."""

from kg.judge.move import Move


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
