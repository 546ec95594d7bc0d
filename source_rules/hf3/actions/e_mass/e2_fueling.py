"""Adding fuel to a fuel strip, and mixing grades (E2.2, E4, E5.2)."""

from fractions import Fraction

from kg.rules import (
    ASK,
    Action,
    Choice,
    at_issue,
    book,
    change,
    check,
    define,
    fact,
    given,
    mentioned,
    option,
    rare,
)
from kg.rules.values import spoken
from source_rules.hf3.table.fuel_strip import (
    Fuel,
    Tanks,
    check_indicators,
    on_a_whole_mass,
    tanks,
    too_much_in_all,
)
from source_rules.hf3.table.home_orbit import Whereabouts, at_home
from source_rules.hf3.table.terms import Grade


class Source(Choice):
    REFUEL_OPERATION = "refuel-operation"
    WT = option("wt", "WT")
    FFTS_ABOARD = option("ffts-aboard", "FFTs aboard")
    FFTS_ELSEWHERE = option("ffts-elsewhere", "FFTs elsewhere")


class Fueling(Tanks, Whereabouts):
    tanks: int = fact("How many units of fuel are added?", "One for each WT or FFT.", range=(0, 40))
    source: Source = fact(
        "Where does the fuel come from?",
        "FFTs-aboard are already in the stack and in its dry mass. FFTs-elsewhere are on another space.",
        usually=Source.REFUEL_OPERATION,
        follows=lambda said: ASK if said.place or said.in_home_orbit is False else None,
    )
    fuel_grade: Grade = Fuel.fuel_grade
    added_grade: Grade = Fuel.added_grade
    empty: bool = rare("Are the tanks empty beforehand?", "Both indicators are on one space.")
    stated_grade: Grade = Fuel.stated_grade

    def is_empty(self) -> bool:
        both = given(self, "wet_mass") and given(self, "dry_mass")
        return self.empty or (both and self.wet_mass == max(self.dry_mass, 1))

    def dry_gain(self) -> int:
        return -self.tanks if self.source is Source.FFTS_ABOARD else 0

    def wet_gain(self) -> int:
        return 0 if self.source is Source.FFTS_ABOARD else self.tanks

    def amount_is_told(self) -> bool:
        return at_issue(self, "tanks")

    def wet_mass_after(self) -> Fraction | None:
        """Whether the fuel fits is the question, unless it is about grades."""
        if about_grades(self):
            return super().wet_mass_after() if at_issue(self, "tanks", "wet_mass") else None
        least = super().wet_mass_after()
        return least if least is not None and least > book.max_wet_mass else self.wet_mass + self.wet_gain()


add_fuel = Action(
    "add-fuel",
    "Add fuel to the tanks, or mix grades",
    Fueling,
    "E2.2 Adding Fuel",
    phrases=(
        "add fuel to the fuel strip",
        "mix dirt with water fuel",
        "top up isotope fuel with water",
        "fill the tanks past the maximum wet mass",
        "what grade is my fuel after mixing",
        "move the wet mass marker for new tanks",
    ),
    examples={"Dirt on top of water": {"fuel_grade": "water", "added_grade": "dirt"}},
    scope="Producing or converting the fuel is a move of its own.",
)
add_fuel.include(tanks)


@define("E2.2 Adding Fuel")
def fueled_mass(m: Fueling) -> Fraction:
    """Each unit of fuel moves the Wet Mass Indicator one step up the red line."""
    return m.wet_mass + m.tanks


@fueled_mass.instead("E2.2 Adding Fuel", "G3.3.1 FFT to Fuel", when=lambda m: m.source is Source.FFTS_ABOARD)
def mass_unchanged(m: Fueling) -> Fraction:
    """FFTs aboard become fuel by moving the Dry Mass Indicator alone."""
    return m.wet_mass


@define("E2.2 Adding Fuel")
def dry_mass_left(m: Fueling) -> int:
    """Only FFTs that were aboard come off the dry mass."""
    return max(m.dry_mass - (m.tanks if m.source is Source.FFTS_ABOARD else 0), 1)


@define("E5.2 Fuel Mixing", "E5 Fuel Grades")
def new_grade(m: Fueling) -> Grade:
    """Mixed fuel all becomes the lower grade, but empty tanks take whatever is loaded."""
    added = Grade.WATER if m.source is Source.WT else m.added_grade
    return added if m.is_empty() or added.below(m.fuel_grade) else m.fuel_grade


def about_grades(m: Fueling) -> bool:
    return at_issue(m, "fuel_grade") or at_issue(m, "added_grade") or given(m, "stated_grade")


@add_fuel.remedy("E2.1 Limits")
def fill_to_the_limit(m: Fueling) -> dict[str, object] | None:
    """Add only as much as fits."""
    return change(m, tanks=(book.max_wet_mass - m.wet_mass) // 1) if too_much_in_all(m) else None


@add_fuel.forbid("E4 Sources of Fuel", "E3 WT, FFTs, and Fuel")
def fuel_out_of_reach(m: Fueling) -> bool:
    """WT become fuel only in your home orbit, and FFTs only on their own space."""
    return m.source is Source.FFTS_ELSEWHERE or (m.source is Source.WT and not at_home(m))


check_indicators(add_fuel, dry_mass_left, fueled_mass)
check(
    add_fuel,
    "fuel_grade",
    "Grade afterwards",
    new_grade,
    claim="stated_grade",
    says="All the fuel aboard is then {}",
    when=about_grades,
    needed=True,
)


@add_fuel.impossible
def empty_with_fuel(m: Fueling) -> bool:
    """Tanks are empty just when the wet mass is the dry mass."""
    weighed = mentioned(m, "empty") and mentioned(m, "wet_mass") and mentioned(m, "dry_mass")
    return weighed and m.empty != (m.wet_mass == max(m.dry_mass, 1))


@add_fuel.forbid("E2.2 Adding Fuel", "G3.3.1 FFT to Fuel")
def more_ffts_than_mass(m: Fueling) -> bool:
    """Each FFT aboard is part of the dry mass, so there cannot be more of them than that."""
    return m.source is Source.FFTS_ABOARD and at_issue(m, "dry_mass", "tanks") and m.tanks > m.most_cargo()


@add_fuel.allow("E5.2 Fuel Mixing", because=lambda m: f"All the fuel aboard is then {new_grade(m)}.")
def may_mix(m: Fueling) -> bool:
    """Any grade may be added, and the mix takes the lower one."""
    return about_grades(m)


@add_fuel.allow("E2.2 Adding Fuel", because=lambda m: f"The wet mass is then {spoken(fueled_mass(m))}.")
def fits(m: Fueling) -> bool:
    """Fuel may be added up to a wet mass of {max_wet_mass}."""
    return on_a_whole_mass(m) and not too_much_in_all(m)
