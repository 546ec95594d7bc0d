"""Transferring cargo (G1)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.d_war.d7c_dropstone_stacks import Cargo, transfer_cargo_in_conflict


class CargoTransfer(Cargo):
    """So far, only the facts that Module 3 reads."""


transfer_cargo = Action(
    "transfer-cargo",
    "Change the cards of a dropstone in flight",
    CargoTransfer,
    "3A3b Dropstone Stacks",
    phrases=(
        "move a card out of the dropstone stack",
        "add cargo to my dropstone",
        "decommission cards on a dropstone",
        "rescue my thruster from the rock",
        "does a solar flare hit the dropstone",
        "is a dropstone immune to events",
    ),
    examples={"Taking a card off": {"change": "remove-cards"}},
    asks=("on_flyby",),
)
transfer_cargo.include(transfer_cargo_in_conflict)
