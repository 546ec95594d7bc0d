"""The Fuel between a Spacecraft's two chits (F1a, F3)."""

from fractions import Fraction
from math import floor

from kg.rules import Facts, Gap, book, count, define, fact, given, governs, mentioned
from source_rules.hf4.table.card import Grade
from source_rules.hf4.table.craft import Fueled, Masses
from source_rules.hf4.table.fuel_strip import is_printed_run, steps_between


class Tanks(Facts):
    tanks: int = fact(
        "How many tanks of Fuel are loaded?",
        "Steps of the dashed red line. For a move, those above the Dry Mass, in place of the Wet Mass.",
        range=(0, 99),
        optional=True,
        words=("tanks",),
    )


class CargoTanks(Facts):
    cargo_tanks: int = count("How many FTs does it carry as Cargo?", "Beads, not Fuel on the strip.", 99)


class Tanked(Masses, Fueled, Tanks, CargoTanks):
    card_mass: int = fact(
        "What is the Mass of its cards?",
        "With the FTs in its Cargo, it stands in for the Dry Mass.",
        range=(0, 99),
        optional=True,
    )

    def knows_dry_mass(self) -> bool:
        return mentioned(self, "dry_mass", "card_mass")

    def knows_wet_mass(self) -> bool:
        return mentioned(self, "wet_mass") or (self.knows_dry_mass() and mentioned(self, "tanks"))


black_line = Gap(
    "F1a Wet Mass Fuel",
    why="The book does not print the Fuel Strip. Confirm the steps along its black line on your playmat.",
    external="the Fuel Strip",
)


@define("Fa Dry Mass", "F2a Max & Min Dry Mass")
def dry_mass(m: Masses) -> int:
    """Dry Mass is the Mass of the cards and 1 for each FT, but never less than {least_dry_mass}."""
    if isinstance(m, Tanked) and not mentioned(m, "dry_mass") and mentioned(m, "card_mass"):
        return max(m.card_mass + m.cargo_tanks, book.least_dry_mass)
    return max(m.dry_mass, book.least_dry_mass)


@define("Fb Wet Mass")
def wet_mass(m: Tanked) -> Fraction:
    """Wet Mass is the Dry Mass plus the Fuel aboard."""
    if given(m, "tanks") and not mentioned(m, "wet_mass"):
        return (dry_mass(m) + m.tanks) * Fraction(1)
    return max(m.wet_mass, Fraction(book.least_dry_mass))


@governs(Tanked).impossible
def miscounted_tanks(m: Tanked) -> bool:
    """The Wet Mass is the Dry Mass plus the tanks loaded. Give the Wet Mass or the tanks."""
    has_all = all(mentioned(m, name) for name in ("dry_mass", "wet_mass", "tanks"))
    return has_all and m.wet_mass != dry_mass(m) + m.tanks


def reads_the_strip(m: Tanked) -> bool:
    return m.knows_wet_mass() and m.knows_dry_mass() and not given(m, "fuel_aboard")


@define("F1a Wet Mass Fuel")
def fuel_aboard(m: Tanked) -> Fraction:
    """The Fuel aboard is the number of steps on the black line between the two chits."""
    if not reads_the_strip(m):
        return m.fuel_aboard
    steps = steps_between(wet_mass(m), dry_mass(m))
    likely = None if steps is None else Fraction(steps)
    if likely is not None and is_printed_run(wet_mass(m), dry_mass(m)):
        return likely
    return black_line.chart(lambda: m.fuel_aboard, suggest=likely)


def short_of(m: Tanked, steps: Fraction | int) -> bool:
    """Each whole Mass that a Dry Mass Chit can reach is a spot, so a short move needs no Fuel Strip."""
    if reads_the_strip(m) and steps <= min(floor(wet_mass(m)), book.most_dry_mass) - dry_mass(m):
        return False
    return steps > 0 and steps > fuel_aboard(m)


def is_lower(grade: Grade, other: Grade) -> bool:
    return list(Grade).index(grade) < list(Grade).index(other)
