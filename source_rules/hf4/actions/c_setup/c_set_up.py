"""Setting up a game (C)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a2_setup import Setup, set_up_in_conflict


class SetUp(Setup):
    """So far, only the facts that Module 3 reads."""


set_up = Action(
    "set-up",
    "Set up a game",
    SetUp,
    "3A2 Module 3 Setup",
    phrases=(
        "set up the game",
        "how many bribes do we start with",
        "how many seniority disks go on the assembly",
        "can I play solitaire",
        "choose factions and blocs",
        "starting aqua with quick start",
        "place the propaganda chits and extremists",
        "play without module 0",
    ),
    examples={"Five players": {"players": 5, "length": "futures"}},
)
set_up.include(set_up_in_conflict)
