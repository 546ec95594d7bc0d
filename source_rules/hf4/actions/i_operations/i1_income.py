"""The income operation (I1)."""

from kg.rules import Action, at_issue, book, check, define
from source_rules.hf4.table.assembly import Module0
from source_rules.hf4.table.earth import earth_operations
from source_rules.hf4.table.player import Earning
from source_rules.hf4.table.politics import Politics, Times
from source_rules.hf4.table.turn import Operating


class Income(Earning, Module0, Operating, Times):
    """The operation has no facts but those of the table."""


income = Action(
    "income",
    "Take income",
    Income,
    "I1 Income Operation",
    phrases=(
        "take income",
        "how much aqua does the income operation give",
        "take an aqua from the pool as my operation",
        "collect income twice in a turn",
        "take income when playing with politics",
    ),
    examples={"Two Aqua": {"stated_income": 2}},
    assumes={"politics": Politics.PEACE},
)
income.include(earth_operations)


@define("I1 Income Operation")
def income_due(m: Income) -> int:
    """The income operation gives {income} Aqua from the Pool."""
    return book.income


check(income, "income", "Income in Aqua", income_due, says="Income is {} Aqua")


@income.forbid("O2b Fundraise Operation")
def replaced_by_fundraise(m: Income) -> bool:
    """With Module 0, the fundraise operation takes the place of income."""
    return at_issue(m, "module_0") and m.module_0
