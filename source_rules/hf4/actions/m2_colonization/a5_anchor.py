"""Anchoring a Bernal (2A5)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.d_war.d4c_anchoring import Anchoring, anchor_in_conflict


class Anchor(Anchoring):
    """So far, only the facts that Module 3 reads."""


anchor = Action(
    "anchor",
    "Anchor a Bernal, or make it your ET Home Bernal",
    Anchor,
    "3D4c No Home Bernal",
    phrases=(
        "anchor my bernal in a home orbit",
        "anchor a home bernal as an independent",
        "declare an ET home bernal",
        "count my stanford ring as my home",
        "anchor a bernal at luna",
        "re-anchor my space station",
    ),
    examples={
        "An ET Home": {
            "politics": "war",
            "player": "red",
            "bernal": "et-home-bernal",
            "dirtside_hydration": 4,
        }
    },
)
anchor.include(anchor_in_conflict)
