"""Refueling at a Site (I5)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.e_combat.e7_factories import Refuel, refuel_in_conflict


class SiteRefuel(Refuel):
    """So far, only the facts that Module 3 reads."""


refuel = Action(
    "refuel",
    "Refuel at a Site or Bernal",
    SiteRefuel,
    "3A3 Core",
    phrases=(
        "refuel at a damaged factory",
        "take an extra refuel with my miner",
        "free site refuel with a miner colonist",
        "dirt refuel in my bernal",
        "site refuel operation",
        "fill the tanks from a factory",
    ),
    examples={"A miner": {"method": "factory", "miners": 1, "refuels": 2}},
)
refuel.include(refuel_in_conflict)
