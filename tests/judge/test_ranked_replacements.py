import pytest

from kg.judge.evaluate.context import Context
from kg.judge.evaluate.evaluation import evaluate
from kg.modules import choose
from kg.rules import Action, Facts, define, fact
from kg.rules.values import flatten


class Ticket(Facts):
    child: bool = fact("Is it for a child?")
    guild: bool = fact("Is it for a member of the guild?")
    paid: int = fact("How many coins are paid?", range=(0, 9))


board = Action("board", "Board", Ticket, "A Crossing")


@define("A4 Fare")
def fare(m: Ticket) -> int:
    return 5


@fare.instead("A6 Guild Ferries", when=lambda m: m.guild)
def guild_fare(m: Ticket) -> int:
    return 2


@fare.instead("A4 Fare", when=lambda m: m.child)
def child_fare(m: Ticket) -> int:
    return 3


child_fare.yields_to(guild_fare)


@board.forbid("A4 Fare")
def wrong_fare(m: Ticket) -> bool:
    return m.paid != fare(m)


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [
        ({"child": True, "guild": True, "paid": 2}, "legal"),
        ({"child": True, "guild": False, "paid": 3}, "legal"),
        ({"child": True, "paid": 3}, "needs-facts"),
        ({"child": True, "paid": 5}, "illegal"),
    ],
)
def test_a_replacement_that_yields_to_another_is_defeated_by_it(facts, verdict):
    table = Context(board, choose(()), False, lambda _: True)
    assert evaluate(table, flatten(Ticket, facts)).verdict == verdict
