"""Unanchoring a Bernal (2B6)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.e_combat.e9_unanchoring import Unanchoring, unanchor_in_conflict
from source_rules.hf4.table.politics import Politics


class Unanchor(Unanchoring):
    """So far, only the facts that Module 3 reads."""


unanchor = Action(
    "unanchor",
    "Resolve a Bernal being unanchored against your will",
    Unanchor,
    "3E9a Unanchor Effects",
    phrases=(
        "my bernal got unanchored, what happens",
        "where does the dome go when a bernal is knocked loose",
        "discard colonists after unanchoring",
        "dirt refuel an unanchored bernal",
        "what happens to the aqua in my unanchored home bernal",
        "is unanchoring a bernal genocide",
    ),
    examples={"A free Dirtside": {"free_dirtsides": 1, "dirt_refuel": True}},
    assumes={"politics": Politics.WAR, "aqua": 0},
)
unanchor.include(unanchor_in_conflict)
