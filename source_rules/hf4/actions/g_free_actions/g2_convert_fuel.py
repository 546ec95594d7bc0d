"""Internal tankage: FTs into Fuel, Fuel into FTs, and cards into dirt (G2)."""

from fractions import Fraction

from kg.rules import (
    Action,
    Choice,
    at_issue,
    book,
    check,
    define,
    fact,
    given,
    mentioned,
    option,
    rare,
    stated,
)
from source_rules.hf4.table.card import CardKind, Grade, OfKind
from source_rules.hf4.table.craft import Fueled, Masses
from source_rules.hf4.table.fuel import is_lower
from source_rules.hf4.table.humans import Killing, may_kill
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.turn import FreeAction


class Conversion(Choice):
    TO_FUEL = option("fts-to-fuel", "FTs into Fuel")
    TO_FTS = option("fuel-to-fts", "Fuel into FTs")
    FOGG = option("cards-to-dirt", "Cards into dirt (Phileas Fogg)")


class Tankage(Masses, Fueled, OfKind, FreeAction, Killing):
    conversion: Conversion = fact("What is changed into what?", "Aboard one Spacecraft.")
    amount: int = fact("How much Mass is changed?", "The number of FTs, or the cards' Mass.", range=(0, 40))
    fts: int = fact("How many FTs does the Stack carry?", "Beforehand.", range=(0, 99), optional=True)
    added_grade: Grade = fact("Which grade are the FTs?", "Blue is water, gold isotope.", usually=Grade.WATER)
    lightens_radiator: bool = rare(
        "Is a heavy radiator only turned to its light side?", "Not ground up whole."
    )
    stated_dry_mass: int = stated("What is the Dry Mass said to be afterwards?", (0, 99))
    stated_wet_mass: Fraction = stated("What is the Wet Mass said to be afterwards?", (0, 99))
    stated_grade: Grade = stated("Which grade is the Fuel said to be afterwards?")


convert_fuel = Action(
    "convert-fuel",
    "Change FTs into Fuel, Fuel into FTs, or cards into dirt",
    Tankage,
    "G2 Internal Tankage",
    phrases=(
        "turn leftover fuel back into tanks",
        "burn the water that I carry as cargo",
        "make FTs out of dirt fuel",
        "use my cards as fuel with phileas fogg",
        "which chit moves when I turn an FT into fuel",
    ),
    examples={"Dirt into FTs": {"conversion": "fuel-to-fts", "grade": "dirt"}},
    assumes={"politics": Politics.PEACE},
)
to_fuel = convert_fuel.only(lambda m: m.conversion is Conversion.TO_FUEL)
to_fts = convert_fuel.only(lambda m: m.conversion is Conversion.TO_FTS)
fogg = convert_fuel.only(lambda m: m.conversion is Conversion.FOGG)


@to_fuel.allow("G2a FT to Fuel")
def fts_poured(m: Tankage) -> bool:
    """Each FT turned into Fuel moves the Dry Mass Chit one step left, and the Wet Mass Chit stays."""
    return True


@to_fuel.forbid("G2a FT to Fuel")
def too_few_fts_aboard(m: Tankage) -> bool:
    """Only FTs that the Stack carries can be turned into Fuel."""
    return given(m, "fts") and m.amount > m.fts


@to_fts.allow("G2b Fuel to FT")
def fuel_bagged(m: Tankage) -> bool:
    """Each FT made from Fuel moves the Dry Mass Chit one step right, and the Wet Mass Chit stays."""
    return True


@to_fts.forbid("G2b Fuel to FT")
def no_gray_fts(m: Tankage) -> bool:
    """Dirt cannot be turned into FTs, as there are no gray ones."""
    return m.grade is Grade.DIRT


@to_fts.forbid(
    "G2b Fuel to FT",
    "F3 Wet Mass Adjustment",
    because=lambda m: f"That would put the Dry Mass at {m.dry_mass + m.amount}, past the Wet Mass.",
)
def bags_too_much(m: Tankage) -> bool:
    """The Dry Mass Chit can never pass the Wet Mass Chit, so only whole tanks become FTs."""
    return given(m, "wet_mass") and m.dry_mass + m.amount > m.wet_mass


@fogg.allow("G2c Phileas Fogg")
def cards_ground(m: Tankage) -> bool:
    """Cards of your Rocket may be Decommissioned as dirt Fuel, a tank for each point of Mass."""
    return True


@fogg.forbid("G2c Phileas Fogg")
def unfit_for_the_hopper(m: Tankage) -> bool:
    """A Bernal cannot be ground up, and half a radiator only while the Wet Mass Chit is gray."""
    bernal = at_issue(m, "card") and m.card is CardKind.BERNAL
    return bernal or (m.lightens_radiator and m.grade is not Grade.DIRT)


@fogg.forbid("E7c Humans")
def human_in_the_hopper(m: Tankage) -> bool:
    """To grind up a Human is murder or suicide: a Felony, and allowed {murders_per_turn} time in a Turn."""
    return at_issue(m, "card") and m.card in (CardKind.CREW, CardKind.COLONIST) and not may_kill(m)


@define("G2 Internal Tankage", "F2c FT Dry Mass")
def converted_dry_mass(m: Tankage) -> int:
    """The Dry Mass rises by each FT that is made, and falls by each point of Mass that becomes Fuel."""
    change = m.amount if m.conversion is Conversion.TO_FTS else -m.amount
    return max(m.dry_mass + change, book.least_dry_mass)


@define("G2 Internal Tankage", "F3c Internal Wet Mass")
def same_wet_mass(m: Tankage) -> Fraction:
    """The Wet Mass does not change, since nothing enters or leaves."""
    return m.wet_mass


@define("G2 Internal Tankage", "F4d Fuel Mixing")
def mixed_grade(m: Tankage) -> Grade:
    """Ground-up cards are dirt, and mixed Fuel is all of the lower grade."""
    if m.conversion is Conversion.FOGG:
        return Grade.DIRT
    if m.conversion is Conversion.TO_FTS:
        return m.grade
    empty = mentioned(m, "dry_mass") and mentioned(m, "wet_mass") and m.dry_mass == m.wet_mass
    return m.added_grade if empty or is_lower(m.added_grade, m.grade) else m.grade


check(
    convert_fuel,
    "dry_mass",
    "Dry Mass afterwards",
    converted_dry_mass,
    shown=lambda m: mentioned(m, "dry_mass"),
)
check(
    convert_fuel, "wet_mass", "Wet Mass afterwards", same_wet_mass, shown=lambda m: mentioned(m, "wet_mass")
)
check(convert_fuel, "grade", "Grade afterwards", mixed_grade, shown=lambda m: mentioned(m, "grade"))
