"""Keeping to one type of isotope fuel (E5.3.1)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, define, fact, given, stated
from source_rules.hf3.actions.terms import Grade, Spectral


class Change(StrEnum):
    PRODUCE = "produce"
    TRADE_FOR = "trade-for"
    NEW_GW_THRUSTER = "new-gw-thruster"
    REMOVE_MARKER = "remove-marker"


class Isotope(Facts):
    gw_thruster: bool = fact("Do you have a GW Thruster in play beforehand?", "A TW Thruster counts.")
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
    holds_isotope: bool = fact(
        "Do you have isotope in play beforehand?", "As FFTs or on a fuel strip.", usually=True
    )
    marks_type: bool = fact(
        "With no GW Thruster, do you mark the type with a claim disk?",
        "It goes on the exploitation track.",
        usually=True,
    )
    stated_grade: Grade = stated("Which grade does the player say that the earlier isotope now is?")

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
    examples={"The wrong letter": {"gw_thruster": True, "current_type": "S", "new_type": "M"}},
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


isotope.show("old_fuel_grade", "The earlier isotope is now", old_grade, when=lambda m: not wrong_type(m))


@isotope.forbid("E5.3.1 Type Limit", because=lambda m: f"The earlier fuel is now {old_grade(m)}.")
def wrong_grade(m: Isotope) -> bool:
    """You hold one type of isotope at a time."""
    return given(m, "stated_grade") and m.stated_grade is not old_grade(m)


@isotope.allow("E5.3.1 Type Limit")
def one_type(m: Isotope) -> bool:
    """You hold one type of isotope at a time, and any of another type becomes water."""
    return not wrong_type(m)


@isotope.forbid("R5 GW Thruster Module")
def no_isotope_at_all(m: Isotope) -> bool:
    """Without the GW Thruster module there is no isotope fuel."""
    return True
