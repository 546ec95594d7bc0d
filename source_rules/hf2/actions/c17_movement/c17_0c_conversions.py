"""Turning WT into fuel, and fuel into WT (17.0C, 19.2B, 19.5B)."""

from kg.rules import Action, Choice, at_issue, fact, option, rare
from source_rules.hf2.actions.c17_movement.c17_0c_fueling import PLACES, Fueling, buying, depot
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.craft import burns_isotope
from source_rules.hf2.table.terms import Thruster
from source_rules.high_frontier import Color


class Direction(Choice):
    WT_TO_FUEL = option("wt-to-fuel", "WT to fuel")
    FUEL_TO_WT = option("fuel-to-wt", "fuel to WT")
    TRANSFER = "transfer"


class Conversion(Fueling):
    conversion: Direction = fact(
        "What is converted?", "WT into fuel, fuel into WT, or fuel moved to another stack."
    )
    keeps_odd_steps: bool = rare(
        "Are steps short of a whole tank kept or handed over?", "As opposed to being lost."
    )


convert = Action(
    "convert-fuel",
    "Turn WT into fuel, or fuel into WT",
    Conversion,
    "17.0C Adding Fuel",
    phrases=(
        "convert WT into fuel tanks",
        "cash my fuel back into WT",
        "fuel my rocket from my depot in LEO",
        "transfer fuel to another stack",
        "turn the Bernal's dirt back into WT",
        "where are my WT stored",
    ),
    examples={"Dirt back into WT": {"conversion": "fuel-to-wt", "thruster": "bernal", "player": "red"}},
    asks=("place",),
    assumes={"bernal_promoted": True},
)

convert.include(buying, when=lambda m: m.conversion is Direction.WT_TO_FUEL)


@convert.forbid("17.0C Adding Fuel")
def saves_part_of_a_tank(m: Conversion) -> bool:
    """Fuel is transferred in whole tanks, and the odd steps are lost."""
    return m.keeps_odd_steps


@convert.forbid("19.5B Dirt-Propelled")
def sells_bernal_dirt(m: Conversion) -> bool:
    """Only Orange's Bernal, which holds water, turns fuel back into WT."""
    return (
        m.conversion is Direction.FUEL_TO_WT
        and m.thruster is Thruster.BERNAL
        and m.player is not Color.ORANGE
    )


@convert.forbid("14.7 Errata")
def sells_dirt(m: Conversion) -> bool:
    """Dirt cannot be used as water."""
    return m.conversion is Direction.FUEL_TO_WT and m.thruster is Thruster.DIRT


@convert.forbid(
    "19.2B Bernal WT Storage",
    because=lambda m: f"Your WT are kept at {PLACES[depot(m)]}, and the craft is at {PLACES[m.place]}.",
)
def sells_away_from_the_depot(m: Conversion) -> bool:
    """Fuel becomes WT only where your WT are kept."""
    return m.conversion is Direction.FUEL_TO_WT and at_issue(m, "place") and m.place is not depot(m)


@convert.allow("19.2B Bernal WT Storage")
def cashes_water(m: Conversion) -> bool:
    """An MW rocket's water may be turned back into WT at your depot."""
    return m.conversion is Direction.FUEL_TO_WT and m.thruster is Thruster.MW


@convert.allow("19.5B Dirt-Propelled")
def bernal_takes_wt(m: Conversion) -> bool:
    """Any Bernal may be fueled with WT, and Orange's may turn them back."""
    return m.thruster is Thruster.BERNAL and not sells_bernal_dirt(m)


left_to_base(
    convert,
    "What fuel may be turned into WT",
    "2.4B",
    "17.0C Adding Fuel",
    "21.2 Gigawatt Thruster Fuel",
    when=lambda m: m.conversion is Direction.FUEL_TO_WT and burns_isotope(m),
)
