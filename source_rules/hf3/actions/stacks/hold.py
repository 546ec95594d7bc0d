"""What a Rocket or Bernal can carry, and the cards that never leave their stack (G1)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Facts, Rules, at_issue, define, fact, given
from source_rules.hf3.actions.movement.fuel_strip import MAX_DRY_MASS, MAX_WET_MASS, mixed
from source_rules.hf3.actions.movement.mass import Indicators, misplaced, on_a_whole_mass


class Stack(StrEnum):
    ROCKET = "rocket"
    BERNAL = "bernal"
    FREIGHTER = "freighter"
    OUTPOST = "outpost"
    LEO = "leo"
    ERSATZ_BERNAL = "ersatz-bernal"
    MOBILE_FACTORY = "mobile-factory"


FUELED = (Stack.ROCKET, Stack.BERNAL)


class Cargo(StrEnum):
    CARDS = "cards"
    FFTS = "ffts"
    TOWED_CUBE = "towed-cube"
    BERNAL_CARD = "bernal-card"
    FREIGHTER_CARD = "freighter-card"


class Shipment(Facts):
    cargo: Cargo = fact(
        "What leaves the stack?",
        "Cards covers Crew, Colonists and patents. Name the Bernal or Freighter card if it is among them.",
        usually=Cargo.CARDS,
    )
    kamikaze: bool = fact(
        "Is either stack on a kamikaze run, at its site or a Lander Burn next to it?",
        "It has used kamikaze movement this turn.",
        usually=False,
        module="combat",
    )


shipment: Rules[Shipment] = Rules()


@shipment.forbid("G1 Cargo Transfer Actions")
def bernal_card_moved(m: Shipment) -> bool:
    """Your Bernal card never leaves the Bernal stack."""
    return m.cargo is Cargo.BERNAL_CARD


@shipment.forbid("G1 Cargo Transfer Actions")
def freighter_card_moved(m: Shipment) -> bool:
    """Your Freighter card cannot be transferred out of its stack, though the whole cube can be towed."""
    return m.cargo is Cargo.FREIGHTER_CARD


@shipment.forbid("J4.3 Kamikaze Movement")
def kamikaze_unloaded(m: Shipment) -> bool:
    """No card joins or leaves a kamikaze stack once it has begun its descent."""
    return m.kamikaze


class Hold(Indicators):
    """A move that changes the dry mass of a Rocket or Bernal."""

    def gain(self) -> int:
        raise NotImplementedError

    def is_weighed(self) -> bool:
        return at_issue(self, "dry_mass") or given(self, "stated_dry_mass")


hold: Rules[Hold] = Rules()


@define("E1 Dry Mass Adjustment", "G1 Cargo Transfer Actions")
def laden_dry_mass(m: Hold) -> int:
    """The dry mass follows the cargo, and is never less than 1."""
    return max(m.dry_mass + m.gain(), 1)


@define("E1 Dry Mass Adjustment", "G1 Cargo Transfer Actions")
def laden_wet_mass(m: Hold) -> Fraction:
    """The wet mass moves as many red-line steps as the dry mass."""
    return m.wet_mass + (laden_dry_mass(m) - max(m.dry_mass, 1) if given(m, "dry_mass") else m.gain())


hold.show("dry_mass", "Dry mass afterwards", laden_dry_mass, when=lambda m: m.is_weighed())
hold.show("wet_mass", "Wet mass afterwards", laden_wet_mass, when=on_a_whole_mass)


@hold.forbid(
    "G1.1.1 Spacecraft Mass Limit",
    "E1.1 Limits",
    because=lambda m: f"The dry mass would be {laden_dry_mass(m)}, over the limit of {MAX_DRY_MASS}.",
)
def too_much_cargo(m: Hold) -> bool:
    """A Rocket or Bernal carries a dry mass of 23 at most."""
    return m.is_weighed() and laden_dry_mass(m) > MAX_DRY_MASS


def masses_in_words(m: Hold) -> str:
    wet = f" and the wet mass {mixed(laden_wet_mass(m))}" if on_a_whole_mass(m) else ""
    return f" The dry mass becomes {laden_dry_mass(m)}{wet}." if given(m, "dry_mass") else ""


@hold.forbid(
    "G1.1.1 Spacecraft Mass Limit",
    "E2.1 Limits",
    because=lambda m: f"The wet mass would be {mixed(laden_wet_mass(m))}, over the limit of {MAX_WET_MASS}.",
)
def too_heavy_with_fuel(m: Hold) -> bool:
    """A Rocket or Bernal has a wet mass of 32 at most."""
    return at_issue(m, "wet_mass") and laden_wet_mass(m) > MAX_WET_MASS


@hold.forbid(
    "E1 Dry Mass Adjustment",
    "G1 Cargo Transfer Actions",
    because=lambda m: f"The dry mass becomes {laden_dry_mass(m)}, not {m.stated_dry_mass}.",
)
def dry_mass_misplaced(m: Hold) -> bool:
    """Cargo that comes or goes moves the Dry Mass Indicator by its mass."""
    return given(m, "stated_dry_mass") and m.stated_dry_mass != laden_dry_mass(m)


@hold.forbid(
    "E1 Dry Mass Adjustment",
    "G1 Cargo Transfer Actions",
    because=lambda m: f"The wet mass becomes {mixed(laden_wet_mass(m))}, not {mixed(m.stated_wet_mass)}.",
)
def wet_mass_misplaced(m: Hold) -> bool:
    """Cargo that comes or goes moves the Wet Mass Indicator by its mass."""
    return given(m, "stated_wet_mass") and misplaced(m, laden_wet_mass(m))
