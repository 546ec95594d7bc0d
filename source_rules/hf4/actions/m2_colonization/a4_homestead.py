"""Homesteading (2A4)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.d_war.d4b_launches import Launch, homestead_in_conflict


class Homestead(Launch):
    """So far, only the facts that Module 3 reads."""


homestead = Action(
    "homestead",
    "Homestead a Colony",
    Homestead,
    "3D4b No Boost/Homestead",
    phrases=(
        "homestead a colony",
        "homesteading operation during war",
        "settle a colonist on my factory",
        "build a colony by homesteading",
        "homestead in anarchy",
        "found a colony with the homestead op",
    ),
    examples={"Yellow's extremist": {"politics": "war", "player": "yellow"}},
)
homestead.include(homestead_in_conflict)
