"""The two indicators of a Rocket's or Bernal's fuel strip, and their limits (E1, E2)."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from kg.rules import (
    Facts,
    Gap,
    Rule,
    Rules,
    at_issue,
    book,
    check,
    define,
    fact,
    given,
    governs,
    mentioned,
    stated,
)
from kg.rules.values import spoken
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.terms import FUELED, Grade, Stack


class Indicators(Facts):
    dry_mass: int = fact(
        "What is the dry mass beforehand?",
        "All cards and FFTs aboard, and any towed cube.",
        range=(0, 60),
        optional=True,
        words=("dry mass",),
    )
    wet_mass: Fraction = fact(
        "What is the wet mass beforehand?",
        "Where the Wet Mass Indicator stands, such as 8 1/2.",
        range=(1, 60),
        optional=True,
        words=("wet mass",),
    )


@governs(Indicators).impossible
def wet_below_dry(m: Indicators) -> bool:
    """The wet mass is never less than the dry mass."""
    return mentioned(m, "wet_mass") and mentioned(m, "dry_mass") and m.wet_mass < m.dry_mass


class Fuel(Facts):
    fuel_aboard: int = fact(
        "How many fuel steps are aboard beforehand?",
        "Black-line steps from the Wet down to the Dry Mass Indicator, before any afterburn.",
        range=(0, 99),
    )
    fuel_grade: Grade = fact(
        "Which grade of fuel is already aboard?",
        "The Wet Mass Indicator is black (dirt), blue (water) or yellow.",
    )
    added_grade: Grade = fact(
        "Which grade of fuel is added to that?", "If any. WT are always water.", optional=True
    )
    stated_grade: Grade = stated("Which grade does the player say that the fuel now is?")
    stated_dry_mass: int = stated("Where does the player put the Dry Mass Indicator?", (0, 99))
    stated_wet_mass: Fraction = stated(
        "Where does the player put the Wet Mass Indicator afterwards?", (0, 99)
    )


class Loading(Facts):
    """A move that may make a spacecraft heavier. A mass is None where the move does not weigh it."""

    def carrier(self) -> Stack:
        raise NotImplementedError

    def dry_mass_after(self) -> int | None:
        raise NotImplementedError

    def wet_mass_after(self) -> Fraction | None:
        raise NotImplementedError


limits = governs(Loading)


def too_much_cargo(m: Loading) -> bool:
    return (mass := m.dry_mass_after()) is not None and mass > book.max_dry_mass


def over_the_dry_limit(m: Loading) -> str:
    return f"That makes a dry mass of {m.dry_mass_after()}, over the limit of {book.max_dry_mass}."


@limits.forbid("E1.1 Limits", "G1.1.1 Spacecraft Mass Limit", because=over_the_dry_limit)
def rocket_over_dry_limit(m: Loading) -> bool:
    """A Rocket's dry mass never exceeds {max_dry_mass}."""
    return too_much_cargo(m) and m.carrier() is Stack.ROCKET


@limits.forbid("E1.1 Limits", "G1.1.1 Spacecraft Mass Limit", because=over_the_dry_limit)
def bernal_over_dry_limit(m: Loading) -> bool:
    """A Bernal is never loaded past a dry mass of {max_dry_mass}."""
    return too_much_cargo(m) and m.carrier() is Stack.BERNAL


def too_much_in_all(m: Loading) -> bool:
    return (mass := m.wet_mass_after()) is not None and mass > book.max_wet_mass


def over_the_wet_limit(m: Loading) -> str:
    return f"That makes a wet mass of {spoken(m.wet_mass_after())}, over the limit of {book.max_wet_mass}."


@limits.forbid("E2.1 Limits", "G1.1.1 Spacecraft Mass Limit", because=over_the_wet_limit)
def rocket_over_wet_limit(m: Loading) -> bool:
    """A Rocket's wet mass never exceeds {max_wet_mass}."""
    return too_much_in_all(m) and m.carrier() is Stack.ROCKET


@limits.forbid("E2.1 Limits", "G1.1.1 Spacecraft Mass Limit", because=over_the_wet_limit)
def bernal_over_wet_limit(m: Loading) -> bool:
    """A Bernal is never loaded past a wet mass of {max_wet_mass}."""
    return too_much_in_all(m) and m.carrier() is Stack.BERNAL


class Hold(Indicators, Loading):
    """A move that shifts the indicators."""

    stated_dry_mass: int = Fuel.stated_dry_mass
    stated_wet_mass: Fraction = Fuel.stated_wet_mass

    def dry_gain(self) -> int:
        raise NotImplementedError

    def wet_gain(self) -> int:
        raise NotImplementedError

    def amount_is_told(self) -> bool:
        raise NotImplementedError

    def is_weighed(self) -> bool:
        return at_issue(self, "dry_mass") or given(self, "stated_dry_mass")

    def dry_mass_after(self) -> int | None:
        """With no mass given, the load alone may still be too much."""
        if self.is_weighed():
            return max(self.dry_mass + self.dry_gain(), 1)
        return self.empty_mass() + self.dry_gain() if self.amount_is_told() else None

    def empty_mass(self) -> int:
        """The least that the spacecraft can weigh: a Bernal always holds its own card."""
        return book.bernal_mass if self.carrier() is Stack.BERNAL else 0

    def most_cargo(self) -> Fraction | int:
        """The most that the dry mass can be, by whichever indicator is given."""
        if at_issue(self, "dry_mass"):
            return self.dry_mass
        limit: int = book.max_dry_mass
        return self.wet_mass if at_issue(self, "wet_mass") and self.wet_mass < limit else limit

    def wet_mass_after(self) -> Fraction | None:
        """With no wet mass given, it is the least that the dry mass allows."""
        if at_issue(self, "wet_mass"):
            return self.wet_mass + self.wet_gain()
        if not self.amount_is_told():
            return None
        dry = self.dry_mass if mentioned(self, "dry_mass") else self.empty_mass()
        return Fraction(1) * self.wet_gain() + max(dry, 1)


red_line = Gap(
    "E1 Dry Mass Adjustment",
    "O4 Fuel Strip Red Arrows",
    why="The book does not print where the red line leads from a fractional mass. Follow it on your mat.",
    external="the fuel strip on the playmat",
)


def on_a_whole_mass(m: Indicators) -> bool:
    return given(m, "wet_mass") and m.wet_mass % 1 == 0


H = TypeVar("H", bound=Hold)


def check_indicators(
    rules: Rules[H], dry: Rule[H, int], wet: Rule[H, Fraction], when: Callable[[H], bool] | None = None
) -> None:
    """Show where both indicators end up, and check where the player puts them."""

    def near_enough(m: H, claimed: Fraction) -> bool:
        """Off a whole mass, the red line keeps the fraction only roughly."""
        return m.wet_mass % 1 != 0 and wet(m) != m.wet_mass and abs(claimed - wet(m)) < 1

    @rules.forbid("E1 Dry Mass Adjustment")
    def off_the_red_line(m: H) -> bool:
        """From a fractional mass, the indicator goes where the red line leads."""
        return given(m, "stated_wet_mass") and near_enough(m, m.stated_wet_mass) and red_line()

    check(rules, "dry_mass", "Dry mass afterwards", dry, says="The dry mass becomes {}", when=when)
    check(
        rules,
        "wet_mass",
        "Wet mass afterwards",
        wet,
        says="The wet mass becomes {}",
        when=when,
        shown=on_a_whole_mass,
        also_right=near_enough,
    )


class Tanks(Hold):
    """A move that adds fuel to the strip of the spacecraft that it names, or takes fuel from it."""

    craft: Stack = Contents.craft

    def carrier(self) -> Stack:
        return self.craft


tanks: Rules[Tanks] = Rules()


@tanks.forbid("E Spacecraft Mass")
def no_fuel_strip(m: Tanks) -> bool:
    """Only a Rocket and a Bernal have a fuel strip, so nothing else tracks mass or fuel."""
    return m.craft not in FUELED


class CargoHold(Hold):
    """A move in which cargo comes or goes, so that both indicators move alike."""

    def wet_gain(self) -> int:
        return laden_dry_mass(self) - max(self.dry_mass, 1) if given(self, "dry_mass") else self.dry_gain()


@define("E1 Dry Mass Adjustment", "G1 Cargo Transfer Actions")
def laden_dry_mass(m: CargoHold) -> int:
    """The dry mass follows the cargo, and is never less than 1."""
    return max(m.dry_mass + m.dry_gain(), 1)


@define("E1 Dry Mass Adjustment", "G1 Cargo Transfer Actions")
def laden_wet_mass(m: CargoHold) -> Fraction:
    """The wet mass moves as many red-line steps as the dry mass."""
    return m.wet_mass + m.wet_gain()


def masses_in_words(m: CargoHold) -> str:
    wet = f" and the wet mass {spoken(laden_wet_mass(m))}" if on_a_whole_mass(m) else ""
    return f" The dry mass becomes {laden_dry_mass(m)}{wet}." if given(m, "dry_mass") else ""


hold: Rules[CargoHold] = Rules()
check_indicators(hold, laden_dry_mass, laden_wet_mass)


@hold.impossible
def less_than_nothing(m: CargoHold) -> bool:
    """A stack cannot lose more mass than it has."""
    return mentioned(m, "dry_mass") and m.dry_mass + m.dry_gain() < 0
