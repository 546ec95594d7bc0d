"""What a site asks of a spacecraft, and what a kamikaze run must promise (J4.3)."""

from enum import StrEnum

from kg.rules import Gap, fact, given, governs, rare, stated
from source_rules.hf3.actions.h_movement.h2_activation import Activation
from source_rules.hf3.actions.h_movement.h6_odds import Payer
from source_rules.hf3.table.felonies import Felony
from source_rules.hf3.table.modules import COLONIST_MODULE
from source_rules.hf3.table.player import Player, Purse, funds
from source_rules.hf3.table.stack import Contents, Kamikaze
from source_rules.hf3.table.terms import Stack
from source_rules.hf3.table.turn import SunspotCycle
from source_rules.high_frontier import Government, Sector


class Sail(StrEnum):
    NONE = "none"
    SOLAR_SAIL = "solar-sail"
    MAG_SAIL = "mag-sail"
    AS_CARGO = "as-cargo"


class Visitor(Activation, Felony, Payer, Purse, Kamikaze):
    sail: Sail = fact(
        "Is there a sail aboard?",
        "Solar-sail (Photon Heliogyro, Electric Sail, Photon Kite Sail) or mag-sail if it is the activated "
        "thruster. As-cargo if it is only carried.",
        usually=Sail.NONE,
    )
    keeps_sail: bool = rare(
        "Does the player keep a sail after entering an aerobrake hazard?",
        "Whether it was in use or only carried, and even if the roll was paid off.",
    )
    freighter_promoted: bool = Player.freighter_promoted
    sunspot: Sector = SunspotCycle.sunspot
    starship: bool = fact(
        "Is the activated thruster a starship's?", "A beehive or a small green triangle is beside it."
    )
    missile_aboard: bool = Contents.missile_aboard
    new_attica: bool = Contents.new_attica
    seed_sail: bool = rare(
        "Is the Calypso 2 or Wet-Nano Seed Sail aboard?", "A Colonist.", module=COLONIST_MODULE
    )
    humans_aboard: bool = Contents.humans_aboard
    paid: int = stated("How many WT are paid to skip all the crash rolls?", (0, 999))

    def is_sailing(self) -> bool:
        return self.sail in (Sail.SOLAR_SAIL, Sail.MAG_SAIL)

    def borrows_a_triangle(self) -> bool:
        return super().borrows_a_triangle() or self.is_sailing()

    def is_mobile_factory(self) -> bool:
        return self.craft is Stack.MOBILE_FACTORY or (
            self.craft is Stack.FREIGHTER and self.freighter_promoted
        )


mover = governs(Visitor)


@mover.forbid("Q2.3.3 Solar Sails")
def sail_kept(m: Visitor) -> bool:
    """Entering an aerobrake hazard decommissions every sail aboard, in use or not."""
    return m.keeps_sail


@mover.forbid("J4.3 Kamikaze Movement")
def bernal_kamikaze(m: Visitor) -> bool:
    """A Bernal cannot make a kamikaze run."""
    return m.kamikaze and m.craft is Stack.BERNAL


@mover.forbid("J4.3 Kamikaze Movement")
def no_missile(m: Visitor) -> bool:
    """A kamikaze needs a missile card aboard, which a Mobile Factory cannot carry."""
    return m.kamikaze and (m.craft is Stack.MOBILE_FACTORY or not m.missile_aboard)


@mover.forbid("J4.3 Kamikaze Movement", "J1.3 War-Time Requirement")
def kamikaze_in_peace(m: Visitor) -> bool:
    """A kamikaze must declare combat on the site, and that takes War."""
    return m.kamikaze and m.politics is not Government.WAR


@kamikaze_in_peace.unless("Q2.11.15 New Attica Secessionists", module="colonist")
def dives_on_the_secession(m: Visitor) -> bool:
    """On the space of the New Attica Secessionists, a combat needs no War."""
    return m.new_attica


@mover.forbid("B16 Mobile Factory")
def factory_is_fixed(m: Visitor) -> bool:
    """A factory moves only while your Freighter card is promoted."""
    return m.craft is Stack.MOBILE_FACTORY and not m.freighter_promoted


@mover.forbid("H6.1 Crash Hazards", because=lambda m: f"You cannot pay {m.paid} WT out of {funds(m)}.")
def overspends(m: Visitor) -> bool:
    """A roll is skipped only with WT that you have."""
    return given(m, "paid") and given(m, "wt") and m.paid > funds(m)


seed_sail_is_barred = Gap(
    "Q2.11.5 Calypso 2 Seed-Sail",
    why="The card, the Living Rules and the designer disagree on whether this Colonist may aerobrake.",
    readings=("The card bars it from aerobrakes.", "It may enter, and is decommissioned."),
)


def sail_note(m: Visitor) -> str:
    return "" if m.sail is Sail.NONE else " The parachute decommissions the sail (Q2.3.3)."
