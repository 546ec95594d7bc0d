"""Keeping to one type of isotope fuel (E5.3.1)."""

from kg.rules import Action, Choice, Facts, Gap, check, define, fact, normal, option
from source_rules.hf3.table.fuel_strip import Fuel
from source_rules.hf3.table.spacecraft import Spacecraft
from source_rules.hf3.table.terms import Grade
from source_rules.high_frontier import Spectral


class Change(Choice):
    PRODUCE = "produce"
    TRADE_FOR = "trade-for"
    NEW_GW_THRUSTER = option("new-gw-thruster", "New GW thruster")
    REMOVE_MARKER = "remove-marker"


class Isotope(Facts):
    gw_thruster: bool = Spacecraft.gw_thruster
    current_type: Spectral = fact(
        "What is your isotope type beforehand?",
        "Your GW Thruster's letter, or with none in play, the one that your claim disk marks.",
    )
    new_type: Spectral = fact("What type is the new isotope or the new GW Thruster?", "Its letter.")
    change: Change = fact(
        "What do you do?",
        "Remove-marker takes back the claim disk that marks your type.",
        usually=Change.PRODUCE,
    )
    holds_isotope: bool = normal("Do you have isotope in play beforehand?", "As FFTs or on a fuel strip.")
    marks_type: bool = normal(
        "With no GW Thruster, do you mark the type with a claim disk?", "It goes on the exploitation track."
    )
    stated_grade: Grade = Fuel.stated_grade

    def gains_fuel(self) -> bool:
        return self.change in (Change.PRODUCE, Change.TRADE_FOR)


isotope = Action(
    "change-isotope",
    "Get isotope of another type, or change GW Thruster",
    Isotope,
    "E5.3.1 Type Limit",
    phrases=(
        "make isotope fuel of a different letter",
        "hold two types of isotope",
        "trade for isotope that does not match my GW thruster",
        "replace my GW thruster with another spectral type",
        "does my old isotope turn into water",
        "take back the claim disk that marks my isotope type",
    ),
    examples={("The wrong letter"): {"gw_thruster": True, "current_type": "S", "new_type": "M"}},
    asks=("gw_thruster",),
)


@isotope.forbid(
    "E5.3.1 Type Limit",
    because=lambda m: f"With a type {m.current_type} GW Thruster you may not get type {m.new_type} isotope.",
)
def wrong_type(m: Isotope) -> bool:
    """With a GW Thruster in play, you may produce or trade for only its own type."""
    return m.gains_fuel() and m.gw_thruster and m.new_type is not m.current_type


trade_is_barred = Gap(
    "E5.3.1 Type Limit",
    why="With no GW Thruster, the book lets production change your isotope type, and is silent on a trade.",
    readings=("You may not trade for a second type.", "The trade turns your earlier isotope into water."),
)


@isotope.forbid("E5.3.1 Type Limit")
def second_type_traded_for(m: Isotope) -> bool:
    """You may hold only one type of isotope at a time."""
    traded = m.change is Change.TRADE_FOR and m.holds_isotope and not m.gw_thruster
    return traded and m.new_type is not m.current_type and trade_is_barred()


@isotope.forbid("E5.3.1 Type Limit")
def unmarked(m: Isotope) -> bool:
    """With no GW Thruster, a claim disk marks your type for as long as you hold any isotope."""
    if m.change is Change.REMOVE_MARKER:
        return m.holds_isotope and not m.gw_thruster
    return m.gains_fuel() and not m.marks_type and not m.gw_thruster


@define("E5.3.1 Type Limit")
def old_grade(m: Isotope) -> Grade:
    """When your type changes, all isotope of the old type becomes water."""
    same = m.change is Change.REMOVE_MARKER or m.new_type is m.current_type
    return Grade.ISOTOPE if same else Grade.WATER


check(
    isotope,
    "old_fuel_grade",
    "The earlier isotope is now",
    old_grade,
    claim="stated_grade",
    says="The earlier fuel is now {}",
    shown=lambda m: not wrong_type(m),
)


@isotope.allow("E5.3.1 Type Limit")
def one_type(m: Isotope) -> bool:
    """You hold one type of isotope at a time, and any of another type becomes water."""
    return not wrong_type(m)


@isotope.forbid("R5 GW Thruster Module")
def no_isotope_at_all(m: Isotope) -> bool:
    """Without the GW Thruster module there is no isotope fuel."""
    return True
