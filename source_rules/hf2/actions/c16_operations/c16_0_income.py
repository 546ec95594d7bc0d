"""The Income Operation (16.0, 19.5A)."""

from kg.rules import Action, book, check, define, stated
from source_rules.hf2.table.performer import EngineeringOperation, operation
from source_rules.high_frontier import Color


class Income(EngineeringOperation):
    stated_income: int = stated("How many WT are taken, before paying the colonist?", (0, 99))

    def bernal_owner(self) -> Color:
        return Color.ORANGE


income = Action(
    "income",
    "Take income",
    Income,
    "16.0 Operations",
    phrases=(
        "take income",
        "gain 2 WT with an income operation",
        "my engineer colonist earns water",
        "Shimizu marketplace income in the Bernal",
        "use a colonist for income",
        "draw water tanks from the pool",
    ),
    examples={
        "An engineer earns": {
            "performer": "colonist",
            "colonist_specialties": ["engineering"],
            "stated_income": 2,
        }
    },
    asks=("performer",),
)
income.include(operation)


@define("16.0 Operations", "20.3A Specialization", "19.5A Bernal Privilege")
def earnings(m: Income) -> int:
    """An Income Operation gives {income} WT."""
    return book.income


check(income, "income", "Income in WT", earnings)


@income.allow("16.0 Operations", "16.0A Colonist Operations")
def takes_income(m: Income) -> bool:
    """Your crew, even from your hand, or an engineer in space may take income."""
    return True
