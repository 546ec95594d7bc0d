"""A spacecraft: its kind, thruster, mass and fuel (17.0, 17.0D, 21.2)."""

from fractions import Fraction

from kg.rules import ASK, Choice, Facts, at_issue, fact, given, governs, in_play, mentioned, option, rare
from kg.rules.facts import Said
from source_rules.hf2.table.modules import FREIGHTERS, GW_THRUSTERS
from source_rules.hf2.table.player import Player
from source_rules.hf2.table.terms import CUBES, GIGAWATT, Craft, Stack, Thruster
from source_rules.high_frontier import Color, Spectral


class Fuel(Choice):
    WATER = "water"
    DIRT = "dirt"
    ISOTOPE = option("isotope", module=GW_THRUSTERS)
    PART_ISOTOPE = option("part-isotope", module=GW_THRUSTERS)


OWN_THRUSTERS = {Craft.BERNAL: Thruster.BERNAL} | dict.fromkeys(CUBES, Thruster.FREIGHTER)


def usual_craft(said: Said) -> object:
    """Only a freighter has a load limit."""
    if said.load_limit is None or said.thruster is not None:
        return None
    return ASK if said.cargo_mass is None else Craft.FREIGHTER


class OneCraft(Facts):
    craft: Craft = fact(
        "Which craft is it?",
        "A freighter is your big cube and a mobile factory a small one. A Bernal as cargo is in a rocket.",
        usually=Craft.ROCKET,
        follows=usual_craft,
    )


class OneStack(Facts):
    stack: Stack = fact("Which stack is in question?", "A freighter is the big cube.")


class FreighterSide(Facts):
    freighter_promoted: bool = fact(
        "Is your Freighter Card promoted?", "It is purple side up.", module=FREIGHTERS
    )


class Load(Facts):
    cargo_mass: int = fact(
        "What does the freighter's cargo mass?",
        "The whole stack but the Freighter Card. A carried cube masses the same as that card.",
        range=(0, 99),
        words=("cargo",),
        module="freighter",
    )
    load_limit: int = fact(
        "What is the freighter's load limit?",
        "On its card.",
        range=(0, 99),
        words=("limit",),
        module="freighter",
    )


class Engine(Facts):
    thruster: Thruster = fact(
        "Which kind of thruster is it?",
        "MW is any legacy thruster, crew, missile robonaut or missile colonist. Dirt is a legacy dirt "
        "rocket, and TW a promoted GW thruster.",
        usually=Thruster.MW,
        follows=lambda said: OWN_THRUSTERS.get(said.craft),
    )


def burns_isotope(m: Engine) -> bool:
    """The Zubrin Drive is fueled as a GW thruster only with that module."""
    return m.thruster in GIGAWATT or (m.thruster is Thruster.ZUBRIN and in_play("gw-thruster"))


class FuelLetter(Facts):
    thruster_type: Spectral = fact(
        "Which fuel isotope is on the thruster's card?", "A spectral letter.", module="gw-thruster"
    )


class Isotope(FuelLetter, Engine):
    """A thruster that may need an isotope."""


def isotope_of(m: Isotope) -> Spectral:
    return Spectral.S if m.thruster is Thruster.ZUBRIN else m.thruster_type


class StarshipEngine(Facts):
    starship: bool = rare(
        "Is the thruster a starship's?",
        "A TW thruster, a GW thruster that burns no fuel, or the promoted Beam-Rider or Antiproton Sail.",
        module=GW_THRUSTERS,
    )


class BaseThrust(Facts):
    base_thrust: int = fact(
        "What thrust is printed on the thruster?",
        "The first number in its triangle. For Interstellar, in the small green one.",
        range=(0, 30),
        words=("base thrust", "thrust"),
    )


class Consumption(Facts):
    fuel_consumption: Fraction = fact(
        "What is the thruster's fuel consumption?",
        "The second number, such as 1/10.",
        range=(0, 20),
        follows=lambda said: 0 if said.thruster is Thruster.TW else None,
    )


class FuelAboard(Facts):
    fuel_aboard: int = fact(
        "How many steps of fuel are aboard?", "Before this move.", range=(0, 99), optional=True
    )


class Mass(FuelAboard):
    dry_mass: int = fact(
        "What is the stack's dry mass?",
        "All its cards. A Bernal masses 10.",
        range=(0, 99),
        words=("dry mass",),
    )
    wet_mass: Fraction = fact(
        "What is the stack's wet mass?",
        "With its fuel, such as 9 1/2.",
        range=(0, 99),
        optional=True,
        words=("wet mass",),
    )


@governs(Mass).impossible
def lighter_when_wet(m: Mass) -> bool:
    """The wet mass is the dry mass and the fuel, so it is above the dry mass only with fuel aboard."""
    if not (mentioned(m, "wet_mass") and mentioned(m, "dry_mass")):
        return False
    is_dry = m.wet_mass == m.dry_mass
    return m.wet_mass < m.dry_mass or (mentioned(m, "fuel_aboard") and is_dry != (m.fuel_aboard == 0))


def tanks_empty(m: Mass) -> bool:
    if given(m, "fuel_aboard"):
        return m.fuel_aboard == 0
    return given(m, "wet_mass") and at_issue(m, "dry_mass") and m.wet_mass == m.dry_mass


class Tanks(Engine, Player):
    last_fuel: Fuel = fact(
        "What did the stack take on at its last refueling?",
        "Part-isotope is isotope on top of other fuel.",
        optional=True,
    )

    def fuel_matters(self) -> bool:
        return given(self, "last_fuel")


tanks = governs(Tanks).only(lambda m: m.fuel_matters())


@tanks.forbid("17.0D Hybrid Rockets", "21.2 Gigawatt Thruster Fuel")
def impure_fuel(m: Tanks) -> bool:
    """A GW thruster or Zubrin Drive works only if the last refueling was wholly of isotope."""
    return burns_isotope(m) and m.last_fuel is not Fuel.ISOTOPE


@tanks.forbid("17.0D Hybrid Rockets", "14.7 Errata")
def choked_with_dirt(m: Tanks) -> bool:
    """After a dirt refueling, only a dirt rocket or a Bernal can be activated."""
    return m.thruster not in (Thruster.DIRT, Thruster.BERNAL) and m.last_fuel is Fuel.DIRT


@tanks.forbid("19.5B Dirt-Propelled")
def nerva_on_dirt(m: Tanks) -> bool:
    """Orange's Bernal has a NERVA engine, which runs on WT or water and never on dirt."""
    on_dirt = m.thruster is Thruster.BERNAL and m.last_fuel is Fuel.DIRT
    return on_dirt and at_issue(m, "player") and m.player is Color.ORANGE
