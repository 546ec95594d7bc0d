"""Exomigration (2A6)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3g_colonists import Exomigration, exomigrate_in_conflict


class Exomigrate(Exomigration):
    """So far, only the facts that Module 3 reads."""


exomigrate = Action(
    "exomigrate",
    "Exomigrate a Colonist",
    Exomigrate,
    "3D5a No Exomigration",
    phrases=(
        "exomigrate a new colonist",
        "draw a colonist from the queue during war",
        "replace a colonist who deserted",
        "bring up another colonist in anarchy",
        "exomigration with a delegate in freedom",
        "recruit a colonist for my new bernal",
    ),
    scope="The colonist limit is checked only if the number of Colonists is given.",
    examples={
        "Red's extremist": {"politics": "war", "player": "red", "colonists_in_play": 0, "anchored_bernals": 1}
    },
)
exomigrate.include(exomigrate_in_conflict)
