"""Promoting a card (1A5, 2A3)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.d_war.d4d_auctions_and_promotions import (
    Promotion,
    promote_in_conflict,
)


class Promote(Promotion):
    """So far, only the facts that Module 3 reads."""


promote = Action(
    "promote",
    "Promote a card",
    Promote,
    "3D4e Limited Promotion",
    phrases=(
        "promote a colonist",
        "promote my freighter during the war",
        "flip a card to its purple side",
        "promote my bernal to a lab",
        "promotion in the mars zone",
        "upgrade a GW thruster at a colony",
    ),
    examples={"Beyond Mars": {"politics": "war", "zone": "ceres"}},
)
promote.include(promote_in_conflict)
