"""The Income Operation (16.0, 19.5A)."""

from kg.rules import Action, check, define, fact
from source_rules.hf2.table.performer import EngineeringOperation, operation
from source_rules.hf2.table.terms import Color


class Income(EngineeringOperation):
    stated_income: int = fact(
        "How many WT are taken?", "Before paying the colonist.", range=(0, 99), optional=True
    )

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
    """An Income Operation gives 2 WT."""
    return 2


check(income, "income", "Income in WT", earnings)


@income.allow("16.0 Operations", "16.0A Colonist Operations")
def takes_income(m: Income) -> bool:
    """Your crew, even from your hand, or an engineer in space may take income."""
    return True
