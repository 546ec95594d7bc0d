"""Moving the mass indicators when cargo changes (E1)."""

from kg.rules import Action, fact, rare
from source_rules.hf3.table.fuel_strip import CargoHold, Tanks, hold, masses_in_words, tanks, too_much_cargo


class CargoChange(CargoHold, Tanks):
    mass_change: int = fact(
        "How much mass is gained or lost?",
        "Cards, FFTs and towed cubes. Negative for a loss.",
        range=(-40, 40),
    )
    during_move: bool = rare(
        "Are the indicators moved before the spacecraft's move has ended?",
        "After a jettison or a loss to radiation.",
    )
    upper_path: bool = rare(
        "Where the red line forks on the way back, is the upper path taken?",
        "The mat lacks its arrowheads there.",
    )

    def dry_gain(self) -> int:
        return self.mass_change

    def amount_is_told(self) -> bool:
        return True

    def is_weighed(self) -> bool:
        return True


adjust = Action(
    "adjust-mass",
    "Adjust dry and wet mass",
    CargoChange,
    "E1 Dry Mass Adjustment",
    phrases=(
        "make a dry mass adjustment",
        "move the mass indicators after adding a card",
        "go over the maximum dry mass",
        "what is my wet mass after dropping cargo",
        "my rocket has a dry mass of zero",
        "slide the markers along the red line",
    ),
    examples={"Loading a card of mass 3": {"dry_mass": 5, "wet_mass": 8, "mass_change": 3}},
)
adjust.include(tanks)
adjust.include(hold)


@adjust.allow("E1 Dry Mass Adjustment", because=lambda m: masses_in_words(m).strip())
def both_indicators_move(m: CargoChange) -> bool:
    """Both indicators move one red-line step for each unit of mass."""
    return not too_much_cargo(m)


@adjust.allow("E1.1 Limits")
def least_dry_mass(m: CargoChange) -> bool:
    """A dry mass of 0 counts as 1."""
    return m.dry_mass + m.mass_change == 0


@adjust.forbid("E1 Dry Mass Adjustment", "H4.1.3 Fuel Mass")
def adjusts_in_mid_move(m: CargoChange) -> bool:
    """Mass lost during a move is taken off only when the move ends."""
    return m.during_move


@adjust.forbid("O4 Fuel Strip Red Arrows")
def takes_the_upper_path(m: CargoChange) -> bool:
    """Going back along the red line, an indicator always takes the lower path."""
    return m.upper_path
