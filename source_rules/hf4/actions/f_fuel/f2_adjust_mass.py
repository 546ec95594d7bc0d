"""Moving the two chits along the red lines, for Cargo and for Fuel (F2, F3, F4)."""

from fractions import Fraction

from kg.rules import Action, Gap, book, check, define, fact, given, governs, mentioned, rare, stated
from source_rules.hf4.table.card import Grade
from source_rules.hf4.table.craft import Fueled, Masses
from source_rules.hf4.table.fuel import Tanks, dry_mass, is_lower
from source_rules.hf4.table.fuel_strip import after_tanks
from source_rules.hf4.table.gigawatt import Rated
from source_rules.hf4.table.turn import Timing


class Weighing(Masses, Timing):
    wet_mass_after: Fraction = fact(
        "Where on your Fuel Strip do the red lines put the Wet Mass Chit?",
        "One step for each unit of Mass.",
        range=(1, 99),
        optional=True,
    )
    stated_dry_mass: int = stated("What is the Dry Mass said to be afterwards?", (0, 99))
    stated_wet_mass: Fraction = stated("What is the Wet Mass said to be afterwards?", (0, 99))


red_lines = Gap(
    "F2b Wet/Dry Mass Adjustment",
    why="The book does not print the Fuel Strip. Confirm where the red lines lead on your playmat.",
    external="the Fuel Strip",
)


def along_the_red_lines(m: Weighing, steps: int) -> Fraction:
    """Whole Masses need no Fuel Strip. Between them, a claim is held only to the player's own."""
    if mentioned(m, "dry_mass") and not given(m, "wet_mass"):
        return (dry_mass(m) + steps) * Fraction(1)
    start = max(m.wet_mass, Fraction(book.least_dry_mass))
    if int(start) == start:
        return max(start + steps, Fraction(book.least_dry_mass))
    likely = None if mentioned(m, "wet_mass_after") else after_tanks(start, steps)
    if likely is not None and not given(m, "stated_wet_mass"):
        return likely
    return red_lines.chart(lambda: m.wet_mass_after, suggest=likely)


@governs(Weighing).allow("F2 Dry Mass Adjustment", "F3 Wet Mass Adjustment")
def read_from_our_copy(m: Weighing) -> bool:
    """Between whole Masses the new Wet Mass is from our copy of the Fuel Strip, so check it on yours."""
    return mentioned(m, "wet_mass") and not mentioned(m, "wet_mass_after") and int(m.wet_mass) != m.wet_mass


class Loading(Weighing):
    mass_change: int = fact(
        "How much Mass of cards and FTs is gained?", "A minus number for Mass lost.", range=(-40, 40)
    )


adjust_mass = Action(
    "adjust-mass",
    "Adjust Dry and Wet Mass",
    Loading,
    "F2 Dry Mass Adjustment",
    phrases=(
        "pick up cargo and move the mass chits",
        "what is my wet mass after dropping a card",
        "load FTs as cargo",
        "do both chits move when I add a card",
        "my cards weigh nothing, where does the chit go",
    ),
    examples={"Loading Mass 3": {"dry_mass": 4, "wet_mass": 8, "mass_change": 3}},
)


@adjust_mass.impossible
def sheds_too_much(m: Loading) -> bool:
    """A Spacecraft cannot lose more Mass than its Dry Mass."""
    if mentioned(m, "wet_mass") and m.wet_mass + m.mass_change < 0:
        return True
    return mentioned(m, "dry_mass") and m.dry_mass + m.mass_change < 0


@define("F2b Wet/Dry Mass Adjustment", "F1b Dry Mass FTs", "F2a Max & Min Dry Mass")
def new_dry_mass(m: Loading) -> int:
    """Each unit of Cargo gained or lost moves the Dry Mass Chit one step, down to {least_dry_mass}."""
    return max(m.dry_mass + m.mass_change, book.least_dry_mass)


@define("F2b Wet/Dry Mass Adjustment")
def new_wet_mass(m: Loading) -> Fraction:
    """The Wet Mass Chit moves as many red-line steps as the Dry Mass Chit, the same way."""
    return along_the_red_lines(m, new_dry_mass(m) - dry_mass(m) if given(m, "dry_mass") else m.mass_change)


check(
    adjust_mass,
    "dry_mass",
    "Dry Mass afterwards",
    new_dry_mass,
    needed=lambda m: not mentioned(m, "wet_mass"),
)
check(
    adjust_mass,
    "wet_mass",
    "Wet Mass afterwards",
    new_wet_mass,
    shown=lambda m: mentioned(m, "wet_mass"),
    needed=True,
)


class Fueling(Weighing, Fueled, Rated, Tanks):
    added_grade: Grade = fact("Which grade is added?", "Dirt, water or isotope.", optional=True)
    empty: bool = rare(
        "Were the tanks empty?",
        "The two chits were on one spot.",
        follows=lambda said: said.fuel_aboard == 0 or (said.wet_mass == said.dry_mass is not None),
    )
    stated_grade: Grade = stated("Which grade is the Fuel said to be afterwards?")

    def is_about_grades(self) -> bool:
        return given(self, "added_grade", "stated_grade")


add_fuel = Action(
    "add-fuel",
    "Add Fuel to the tanks, or mix grades",
    Fueling,
    "F3 Wet Mass Adjustment",
    phrases=(
        "load aqua into my rocket as fuel",
        "where does the wet mass chit go after adding tanks",
        "add dirt to a tank of water",
        "top up my dirt rocket with water",
        "mix two grades of fuel",
    ),
    examples={"Four tanks": {"dry_mass": 6, "wet_mass": 6, "tanks": 4}},
)


@define("F3b External Wet Mass Adjustment", "G1b Fueling Rocket")
def fueled_mass(m: Fueling) -> Fraction:
    """Each tank of Fuel added moves the Wet Mass Chit one step right along the red lines."""
    return along_the_red_lines(m, m.tanks)


@define("F3b External Wet Mass Adjustment")
def same_dry_mass(m: Fueling) -> int:
    """Fuel from outside does not change the Dry Mass."""
    return dry_mass(m)


@define("F4d Fuel Mixing", "F4a Wet Mass Chit")
def new_grade(m: Fueling) -> Grade:
    """Mixed Fuel is all of the lower grade, but empty tanks take the grade that is loaded."""
    return m.added_grade if m.empty or is_lower(m.added_grade, m.grade) else m.grade


@add_fuel.allow("F3a Max Wet Mass")
def too_full_to_move(m: Fueling) -> bool:
    """The Fuel may be loaded, but the Spacecraft cannot move with a Wet Mass over {most_wet_mass}."""
    return mentioned(m, "wet_mass", "dry_mass") and fueled_mass(m) > book.most_wet_mass


check(add_fuel, "grade", "Grade afterwards", new_grade, shown=Fueling.is_about_grades, needed=True)
check(add_fuel, "wet_mass", "Wet Mass afterwards", fueled_mass, needed=lambda m: not m.is_about_grades())
check(add_fuel, "dry_mass", "Dry Mass afterwards", same_dry_mass)
add_fuel.explain(
    "any_fuel",
    lambda m: mentioned(m, "added_grade"),
    "Any Fuel may be loaded. Mixed with another grade, it all becomes the lower of the two.",
    "F4d Fuel Mixing",
    "F4c Thruster Fuel Compatibility",
)
