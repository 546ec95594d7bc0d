"""A Stack, and a Spacecraft with its mass and fuel (E, F, H)."""

from fractions import Fraction
from typing import Any

from kg.rules import ASK, Choice, Facts, fact, governs, mentioned, option, rare
from source_rules.hf4.table.card import Grade
from source_rules.hf4.table.modules import MODULE_1, MODULE_2


class Craft(Choice):
    ROCKET = "rocket"
    FREIGHTER = option("freighter", module=MODULE_1)
    MOBILE_FACTORY = option("mobile-factory", module=MODULE_1)
    BERNAL = option("bernal", module=MODULE_2)


class Stack(Choice):
    ROCKET = "rocket"
    LEO = option("leo", "LEO Stack")
    OUTPOST = "outpost"
    FREIGHTER = option("freighter", module=MODULE_1)
    BERNAL = option("bernal", module=MODULE_2)


def implied_craft(said: Any) -> object:
    if said.mobile_factory:
        return Craft.MOBILE_FACTORY
    freight = (said.load_limit, said.load_aboard, said.factory_loading_only, said.is_cargo)
    return ASK if any(value is not None for value in freight) else None


class Spacecraft(Facts):
    craft: Craft = fact(
        "Which Spacecraft is it?",
        "See its Figure.",
        usually=Craft.ROCKET,
        follows=implied_craft,
    )


class Stacked(Facts):
    stack: Stack = fact("Which Stack is it?", "See its slot on your playmat.", usually=Stack.ROCKET)


class Masses(Facts):
    dry_mass: int = fact(
        "What is the Dry Mass?",
        "Its cards and FTs together.",
        range=(0, 99),
        optional=True,
        words=("dry mass",),
    )
    wet_mass: Fraction = fact(
        "What is the Wet Mass?",
        "Where the Wet Mass Chit stands.",
        range=(0, 99),
        optional=True,
        words=("wet mass",),
    )


class Fueled(Facts):
    fuel_aboard: Fraction = fact(
        "How many steps of fuel are aboard?",
        "Along the black line, between the two chits.",
        range=(0, 99),
        optional=True,
    )
    grade: Grade = fact("Which grade is the fuel?", "The color of the Wet Mass Chit.", optional=True)


class Glitchable(Facts):
    glitched: bool = rare("Has the Stack a Glitch?", "A red disk on it. In a battle, on either side.")


@governs(Masses).impossible
def negative_fuel(m: Masses) -> bool:
    """The Wet Mass is never less than the Dry Mass."""
    return mentioned(m, "wet_mass") and mentioned(m, "dry_mass") and m.wet_mass < m.dry_mass
