"""Prospecting a Site (I6)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import Prospecting, prospect_in_conflict


class Prospect(Prospecting):
    """So far, only the facts that Module 3 reads."""


prospect = Action(
    "prospect",
    "Prospect Luna",
    Prospect,
    "3D War or Anarchy",
    phrases=(
        "prospect luna without permission",
        "prospect the moon during the war",
        "the first player refuses to let me prospect",
        "prospect luna in a space republic",
        "make a prospecting roll",
        "stake a claim on luna",
    ),
    examples={"An enemy 1st Player": {"politics": "war", "relation": "enemy", "permission": False}},
    assumes={"site.luna": True},
)
prospect.include(prospect_in_conflict)
