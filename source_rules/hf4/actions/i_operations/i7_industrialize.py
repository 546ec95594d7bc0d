"""Building or repairing a Factory (I7)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.e_combat.e7_factories import (
    Industrializing,
    industrialize_in_conflict,
)


class Industrialize(Industrializing):
    """So far, only the facts that Module 3 reads."""


industrialize = Action(
    "industrialize",
    "Repair a damaged Factory",
    Industrialize,
    "3E7h Repair",
    phrases=(
        "repair my damaged factory",
        "remove the damage chit",
        "fix a factory with a robonaut and no refinery",
        "industrialize a site",
        "rebuild after an attack",
        "does a repair need a refinery",
    ),
    examples={"With a robonaut": {"robonaut": True}},
)
industrialize.include(industrialize_in_conflict)
