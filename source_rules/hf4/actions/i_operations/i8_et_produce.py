"""Producing a card at a Factory (I8)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.e_combat.e7_factories import Production, et_produce_in_conflict


class EtProduction(Production):
    """So far, only the facts that Module 3 reads."""


et_produce = Action(
    "et-produce",
    "Produce at a damaged or maverick Factory",
    EtProduction,
    "3E7 Factory Damage",
    phrases=(
        "ET produce at a damaged factory",
        "build a card at a captured factory",
        "who decides what a maverick factory makes",
        "produce into my bernal from a damaged dirtside",
        "make a black side card",
        "use the factory on my claim that has an enemy cube",
    ),
    examples={"On the Site": {"damaged": True}},
    assumes={"permission": False},
    asks=("damaged",),
)
et_produce.include(et_produce_in_conflict)
