"""Transferring cargo (G1)."""

from kg.rules import Action, at_issue, check, define, fact, given, mentioned, rare, stated
from source_rules.hf4.actions.m3_conflict.d_war.d7c_dropstone_stacks import (
    Cargo,
    Handling,
    transfer_cargo_in_conflict,
)
from source_rules.hf4.table.craft import Masses
from source_rules.hf4.table.freighter import Freight
from source_rules.hf4.table.glitches import Triggering
from source_rules.hf4.table.modules import MODULE_2, is_core_question
from source_rules.hf4.table.player import Consent
from source_rules.hf4.table.turn import FreeAction


class CargoTransfer(Masses, Triggering, FreeAction, Consent, Cargo, Freight):
    colocated: bool = fact(
        "Are the two Stacks in the same Space?",
        "A Site and its orbit are two Spaces.",
        follows=lambda said: False if said.up_to_bernal else None,
    )
    up_to_bernal: bool = rare(
        "Does the Cargo go up from a Dirtside to its Bernal?", "Even for your Operation.", module=MODULE_2
    )
    opponents_stack: bool = rare("Is one of the Stacks an opponent's?", "Then it is a trade.")
    cargo_mass: int = fact("What Mass of cards and FTs is loaded?", "Each FT has Mass 1.", range=(0, 60))
    unloads: bool = rare("Does the cargo leave the Spacecraft?", "No if the Spacecraft receives it.")
    stated_dry_mass: int = stated("What is the Spacecraft's Dry Mass said to be afterwards?", (0, 99))
    stated_both_glitched: bool = stated("Do both Stacks have a Glitch afterwards?")

    def keeps_to_your_turn(self) -> bool:
        return not self.opponents_stack and not (mentioned(self, "change") and self.change is Handling.EVENT)


transfer_cargo = Action(
    "transfer-cargo",
    "Transfer cargo between Stacks",
    CargoTransfer,
    "G1 Cargo Transfer",
    phrases=(
        "move cards from one stack to another",
        "load water tanks as cargo",
        "unload my rocket at an outpost",
        "transfer cargo out of a glitched stack",
        "move a card out of the dropstone stack",
        "add cargo to my dropstone",
        "decommission cards on a dropstone",
        "does a solar flare hit the dropstone",
        "is a dropstone immune to events",
    ),
    examples={
        "From a glitched Stack": {"colocated": True, "glitched": True, "stated_both_glitched": False},
        "Taking a card off a dropstone": {"change": "remove-cards"},
    },
    asks=("on_flyby",),
)


@transfer_cargo.forbid("G1 Cargo Transfer")
def stacks_apart(m: CargoTransfer) -> bool:
    """Cards, Fuel and FTs pass only between Colocated Stacks."""
    return (at_issue(m, "colocated") or is_core_question(m, "change")) and not m.colocated


@transfer_cargo.allow("G1 Cargo Transfer")
def transfer_is_free(m: CargoTransfer) -> bool:
    """As a free action, any number of cards, Fuel or FTs may pass between Colocated Stacks."""
    return mentioned(m, "colocated") and m.colocated and not mentioned(m, "load_limit", "dock")


@transfer_cargo.forbid("N3 Negotiated Transfer")
def taken_unasked(m: CargoTransfer) -> bool:
    """Cargo passes to or from an opponent's Stack only by a deal."""
    return m.opponents_stack and not m.permission


@define("G1a Dry Mass Cargo")
def new_dry_mass(m: CargoTransfer) -> int:
    """Cargo counts toward the Dry Mass, 1 for each FT, and the Wet Mass moves with it."""
    return max(1, m.dry_mass + (-m.cargo_mass if m.unloads else m.cargo_mass))


@define("G1h Infectious Glitch")
def glitch_spreads(m: CargoTransfer) -> bool:
    """If either Stack has a Glitch, both make a Glitch Roll and both end up with a Glitch."""
    return m.glitched


check(
    transfer_cargo,
    "dry_mass",
    "Dry Mass afterwards",
    new_dry_mass,
    shown=lambda m: mentioned(m, "cargo_mass") and mentioned(m, "dry_mass"),
)
check(transfer_cargo, "both_glitched", "Both Stacks are glitched", glitch_spreads, shown=lambda m: m.glitched)
transfer_cargo.include(transfer_cargo_in_conflict, when=lambda m: given(m, "change"))
