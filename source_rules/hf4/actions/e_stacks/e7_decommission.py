"""Decommissioning a card (E7)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.e_combat.e2m_losses import Loss, decommission_in_conflict


class Decommission(Loss):
    """So far, only the facts that Module 3 reads."""


decommission = Action(
    "decommission",
    "Decommission a card in or after a battle",
    Decommission,
    "3D8i POWs",
    phrases=(
        "decommission my surviving cards after the battle",
        "scuttle my outpost so it cannot be attacked again",
        "my heavy radiator was hit",
        "where does a crew killed in combat go",
        "save the fuel of a destroyed thruster",
        "remove my own colonist after combat",
    ),
    examples={"Scuttling a thruster": {"component": "thruster", "voluntary": True}},
)
decommission.include(decommission_in_conflict)
