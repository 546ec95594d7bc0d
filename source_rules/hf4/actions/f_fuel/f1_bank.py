"""Where your Aqua is kept (F1c)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3j_bank import Banking, use_bank_in_conflict


class BankUse(Banking):
    """So far, only the facts that Module 3 reads."""


use_bank = Action(
    "use-bank",
    "Find your Bank, and where parades, deliveries and casualties go",
    BankUse,
    "3A3j Bank",
    phrases=(
        "where is my bank",
        "keep aqua in LEO and at my bernal",
        "where does my dead crew come back",
        "hold a ticker tape parade in LEO with an ET home bernal",
        "use the delivery operation",
        "where do my new colonists appear",
    ),
    examples={"An ET Home Bernal": {"home": "et-home-bernal", "stated_place": "leo"}},
    asks=("home",),
)
use_bank.include(use_bank_in_conflict)
