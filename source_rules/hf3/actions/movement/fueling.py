"""Adding fuel to a fuel strip, and mixing grades (E2.2, E4, E5.2)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Action, at_issue, change, define, fact, given, stated
from source_rules.hf3.actions.decks import card_in_game, cards_behind
from source_rules.hf3.actions.movement.fuel_strip import MAX_WET_MASS, mixed
from source_rules.hf3.actions.movement.mass import Strip, misplaced, on_a_whole_mass, strip
from source_rules.hf3.actions.terms import Grade


class Source(StrEnum):
    REFUEL_OPERATION = "refuel-operation"
    WT = "wt"
    FFTS_ABOARD = "ffts-aboard"
    FFTS_ELSEWHERE = "ffts-elsewhere"


class Fueling(Strip):
    tanks: int = fact("How many units of fuel are added?", "One for each WT or FFT.", range=(0, 40))
    source: Source = fact(
        "Where does the fuel come from?",
        "FFTs-aboard are already in the stack and in its dry mass. FFTs-elsewhere are on another space.",
        usually=Source.REFUEL_OPERATION,
    )
    in_home_orbit: bool = fact("Is the spacecraft in your home orbit?", "It matters when spending WT.")
    fuel_grade: Grade = fact("Which grade of fuel is aboard?", "The color of the Wet Mass Indicator.")
    added_grade: Grade = fact("Which grade is added?", "WT are always water.")
    empty: bool = fact("Are the tanks empty beforehand?", "Both indicators are on one space.", usually=False)
    stated_grade: Grade = stated("Which grade does the player say that the fuel now is?")

    def is_empty(self) -> bool:
        both = at_issue(self, "wet_mass") and at_issue(self, "dry_mass")
        return self.empty or (both and self.wet_mass == max(self.dry_mass, 1))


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
add_fuel.include(strip)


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


add_fuel.show("wet_mass", "Wet mass afterwards", fueled_mass, when=on_a_whole_mass)
add_fuel.show("dry_mass", "Dry mass afterwards", dry_mass_left)
add_fuel.show("fuel_grade", "Grade afterwards", new_grade, when=about_grades, needed=True)


@add_fuel.forbid(
    "E2.1 Limits", because=lambda m: f"A wet mass of {mixed(fueled_mass(m))} is over the limit of 32."
)
def overfilled(m: Fueling) -> bool:
    """Wet mass never exceeds 32."""
    at_stake = (at_issue(m, "wet_mass") and at_issue(m, "tanks")) or not about_grades(m)
    return at_stake and fueled_mass(m) > MAX_WET_MASS


@add_fuel.remedy("E2.1 Limits")
def fill_to_the_limit(m: Fueling) -> dict[str, object] | None:
    """Add only as much as fits."""
    return change(m, tanks=(MAX_WET_MASS - m.wet_mass) // 1) if overfilled(m) else None


@add_fuel.forbid(
    "E2.2 Adding Fuel",
    because=lambda m: f"The wet mass becomes {mixed(fueled_mass(m))}, not {mixed(m.stated_wet_mass)}.",
)
def wrong_fueled_mass(m: Fueling) -> bool:
    """Fuel is added along the red line, a step for each unit."""
    return given(m, "stated_wet_mass") and misplaced(m, fueled_mass(m))


@add_fuel.forbid(
    "E2.2 Adding Fuel", because=lambda m: f"The dry mass is then {dry_mass_left(m)}, not {m.stated_dry_mass}."
)
def wrong_dry_mass_left(m: Fueling) -> bool:
    """Fuel changes the dry mass only when it comes from FFTs aboard."""
    return given(m, "stated_dry_mass") and m.stated_dry_mass != dry_mass_left(m)


@add_fuel.forbid("E4 Sources of Fuel", "E3 WT, FFTs, and Fuel")
def fuel_out_of_reach(m: Fueling) -> bool:
    """WT become fuel only in your home orbit, and FFTs only on their own space."""
    return m.source is Source.FFTS_ELSEWHERE or (m.source is Source.WT and not m.in_home_orbit)


@add_fuel.forbid("E5.2 Fuel Mixing", because=lambda m: f"It is all {new_grade(m)}, not {m.stated_grade}.")
def wrong_grade(m: Fueling) -> bool:
    """A spacecraft holds one grade, the lower of any two that are mixed."""
    return given(m, "stated_grade") and m.stated_grade is not new_grade(m)


@add_fuel.allow("E5.2 Fuel Mixing", because=lambda m: f"All the fuel aboard is then {new_grade(m)}.")
def may_mix(m: Fueling) -> bool:
    """Any grade may be added, and the mix takes the lower one."""
    return about_grades(m)


@add_fuel.allow("E2.2 Adding Fuel", because=lambda m: f"The wet mass is then {mixed(fueled_mass(m))}.")
def fits(m: Fueling) -> bool:
    """Fuel may be added up to a wet mass of 32."""
    return on_a_whole_mass(m) and not overfilled(m)


add_fuel.apply(card_in_game, lambda m: cards_behind(m.craft))
