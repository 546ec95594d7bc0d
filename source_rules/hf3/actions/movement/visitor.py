"""What a site asks of a spacecraft, and what a kamikaze run must promise (J4.3)."""

from enum import StrEnum

from kg.rules import Rules, at_issue, fact, given, stated
from source_rules.hf3.actions.felonies import Felony
from source_rules.hf3.actions.movement.activation import Activation
from source_rules.hf3.actions.movement.hazard_odds import Payer
from source_rules.hf3.actions.movement.spacecraft import Piece
from source_rules.hf3.actions.terms import Government, Sector


class Sail(StrEnum):
    NONE = "none"
    SOLAR_SAIL = "solar-sail"
    MAG_SAIL = "mag-sail"
    AS_CARGO = "as-cargo"


class Visitor(Activation, Felony, Payer):
    sail: Sail = fact(
        "Is there a sail aboard?",
        "Solar-sail (Photon Heliogyro, Electric Sail, Photon Kite Sail) or mag-sail if it is the activated "
        "thruster. As-cargo if it is only carried.",
        usually=Sail.NONE,
    )
    keeps_sail: bool = fact(
        "Does the player keep a sail after entering an aerobrake hazard?",
        "Whether it was in use or only carried, and even if the roll was paid off.",
        usually=False,
    )
    freighter_promoted: bool = fact(
        "Is your Freighter card promoted?", "It is purple side up.", usually=False, module="freighter"
    )
    sunspot: Sector = fact("In which section is the Sunspot Cycle disk?", "Red, blue or yellow.")
    starship: bool = fact(
        "Is the activated thruster a starship's?",
        "A beehive or a small green triangle is beside it.",
    )
    kamikaze: bool = fact(
        "Is this a kamikaze run?",
        "You promise to attack on the site, and lose the whole stack after the missile step.",
        usually=False,
        words=("kamikaze",),
        module="combat",
    )
    missile_aboard: bool = fact(
        "Is a card with a missile symbol aboard?", "It is beside the ISRU rating.", module="combat"
    )
    humans_aboard: bool = fact(
        "Is a human aboard the spacecraft?", "It matters when you hijack a factory.", usually=False
    )
    paid: int = stated("How many WT are paid to skip all the crash rolls?", (0, 999))
    wt: int = fact(
        "How many WT do you have?",
        "Before paying to skip any roll. Count water and isotope FFTs in your home orbit.",
        range=(0, 999),
        optional=True,
    )

    def is_sailing(self) -> bool:
        return self.sail in (Sail.SOLAR_SAIL, Sail.MAG_SAIL)

    def is_mobile_factory(self) -> bool:
        return self.craft is Piece.MOBILE_FACTORY or (
            self.craft is Piece.FREIGHTER and self.freighter_promoted
        )


sails: Rules[Visitor] = Rules()


@sails.forbid("Q2.3.3 Solar Sails")
def sail_kept(m: Visitor) -> bool:
    """Entering an aerobrake hazard decommissions every sail aboard, in use or not."""
    return m.keeps_sail


kamikaze: Rules[Visitor] = Rules()


@kamikaze.forbid("J4.3 Kamikaze Movement")
def bernal_kamikaze(m: Visitor) -> bool:
    """A Bernal cannot make a kamikaze run."""
    return m.kamikaze and m.craft is Piece.BERNAL


@kamikaze.forbid("J4.3 Kamikaze Movement")
def no_missile(m: Visitor) -> bool:
    """A kamikaze needs a missile card aboard, which a Mobile Factory cannot carry."""
    return m.kamikaze and (m.craft is Piece.MOBILE_FACTORY or not m.missile_aboard)


@kamikaze.forbid("J4.3 Kamikaze Movement", "J1.3 War-Time Requirement")
def no_war(m: Visitor) -> bool:
    """A kamikaze must declare combat on the site, and that takes War."""
    return m.kamikaze and at_issue(m, "politics") and m.politics is not Government.WAR


@kamikaze.forbid("R6 Combat Module")
def no_combat(m: Visitor) -> bool:
    """Without the Combat module there are no kamikaze runs."""
    return m.kamikaze


purse: Rules[Visitor] = Rules()


@purse.forbid("H6.1 Crash Hazards", because=lambda m: f"You cannot pay {m.paid} WT out of {m.wt}.")
def overspends(m: Visitor) -> bool:
    """A roll is skipped only with WT that you have."""
    return given(m, "paid") and given(m, "wt") and m.paid > m.wt
