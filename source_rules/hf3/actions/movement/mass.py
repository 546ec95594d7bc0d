"""Moving the mass indicators when cargo changes (E1)."""

from fractions import Fraction

from kg.rules import Action, Facts, Gap, Rules, at_issue, define, fact, given
from source_rules.hf3.actions.decks import card_in_game, cards_behind
from source_rules.hf3.actions.movement.fuel_strip import MAX_DRY_MASS, MAX_WET_MASS, mixed
from source_rules.hf3.actions.terms import Craft


class Indicators(Facts):
    dry_mass: int = fact(
        "What is the dry mass beforehand?",
        "All cards and FFTs aboard, and any towed cube.",
        range=(0, MAX_DRY_MASS),
        words=("dry mass",),
    )
    wet_mass: Fraction = fact(
        "What is the wet mass beforehand?",
        "Where the Wet Mass Indicator stands.",
        range=(1, MAX_WET_MASS),
        words=("wet mass",),
    )
    stated_dry_mass: int = fact(
        "Where does the player put the Dry Mass Indicator?",
        "Afterwards, and for a loss in mid-move, once that move has ended.",
        range=(0, 99),
        optional=True,
    )
    stated_wet_mass: Fraction = fact(
        "Where does the player put the Wet Mass Indicator?", "Afterwards.", range=(0, 99), optional=True
    )


class Strip(Indicators):
    craft: Craft = fact("Which spacecraft is it?", "Only two kinds use a fuel strip.", usually=Craft.ROCKET)

    def is_cube(self) -> bool:
        return self.craft in (Craft.FREIGHTER, Craft.MOBILE_FACTORY)


strip: Rules[Strip] = Rules()


@strip.forbid("E Spacecraft Mass")
def cube_has_no_strip(m: Strip) -> bool:
    """Freighters and Mobile Factories track neither mass nor fuel."""
    return m.is_cube()


red_line = Gap(
    "E1 Dry Mass Adjustment",
    "O4 Fuel Strip Red Arrows",
    why="The book does not print where the red line leads from a fractional mass. Follow it on your mat.",
    external="the fuel strip on the playmat",
)


def misplaced(m: Indicators, expected: Fraction) -> bool:
    """Off a whole mass, the red line keeps the fraction only roughly."""
    if m.wet_mass % 1 == 0 or expected == m.wet_mass:
        return m.stated_wet_mass != expected
    return abs(m.stated_wet_mass - expected) >= 1 or red_line()


def on_a_whole_mass(m: Indicators) -> bool:
    return given(m, "wet_mass") and m.wet_mass % 1 == 0


class CargoChange(Strip):
    mass_change: int = fact(
        "How much mass is gained or lost?",
        "Cards, FFTs and towed cubes. Negative for a loss.",
        range=(-40, 40),
    )
    during_move: bool = fact(
        "Are the indicators moved before the spacecraft's move has ended?",
        "After a jettison or a loss to radiation.",
        usually=False,
    )
    upper_path: bool = fact(
        "Where the red line forks on the way back, is the upper path taken?",
        "The mat lacks its arrowheads there.",
        usually=False,
    )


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
adjust.include(strip)


@adjust.impossible
def less_than_nothing(m: CargoChange) -> bool:
    """A stack cannot lose more mass than it has, and its wet mass is never below its dry mass."""
    return m.dry_mass + m.mass_change < 0 or (given(m, "wet_mass") and m.wet_mass < m.dry_mass)


@define("E1 Dry Mass Adjustment")
def new_dry_mass(m: CargoChange) -> int:
    """The Dry Mass Indicator shows the total mass of the stack and anything towed."""
    return m.dry_mass + m.mass_change


@new_dry_mass.instead("E1.1 Limits", when=lambda m: m.dry_mass + m.mass_change == 0)
def least_dry_mass(m: CargoChange) -> int:
    """A dry mass of 0 counts as 1."""
    return 1


@define("E1 Dry Mass Adjustment")
def new_wet_mass(m: CargoChange) -> Fraction:
    """The Wet Mass Indicator moves as many red-line steps as the Dry."""
    return m.wet_mass + new_dry_mass(m) - max(m.dry_mass, 1)


adjust.show("dry_mass", "Dry mass afterwards", new_dry_mass)
adjust.show("wet_mass", "Wet mass afterwards", new_wet_mass, when=on_a_whole_mass)


@adjust.allow("E1 Dry Mass Adjustment", because=lambda m: f"The dry mass becomes {new_dry_mass(m)}.")
def both_indicators_move(m: CargoChange) -> bool:
    """Both indicators move one red-line step for each unit of mass."""
    return not over_dry_limit(m)


@adjust.forbid("E1 Dry Mass Adjustment", "H4.1.3 Fuel Mass")
def adjusts_in_mid_move(m: CargoChange) -> bool:
    """Mass lost during a move is taken off only when the move ends."""
    return m.during_move


@adjust.forbid(
    "E1 Dry Mass Adjustment",
    because=lambda m: f"The dry mass becomes {new_dry_mass(m)}, not {m.stated_dry_mass}.",
)
def wrong_dry_mass(m: CargoChange) -> bool:
    """The Dry Mass Indicator follows the stack's mass exactly."""
    return given(m, "stated_dry_mass") and m.stated_dry_mass != new_dry_mass(m)


@adjust.forbid(
    "E1 Dry Mass Adjustment",
    because=lambda m: f"The wet mass becomes {mixed(new_wet_mass(m))}, not {mixed(m.stated_wet_mass)}.",
)
def wrong_wet_mass(m: CargoChange) -> bool:
    """The Wet Mass Indicator moves in step with the Dry."""
    return given(m, "stated_wet_mass") and misplaced(m, new_wet_mass(m))


@adjust.forbid("E1.1 Limits", because=lambda m: f"A dry mass of {new_dry_mass(m)} is over the limit of 23.")
def over_dry_limit(m: CargoChange) -> bool:
    """Dry mass never exceeds 23."""
    return new_dry_mass(m) > MAX_DRY_MASS


@adjust.forbid(
    "E2.1 Limits", because=lambda m: f"A wet mass of {mixed(new_wet_mass(m))} is over the limit of 32."
)
def over_wet_limit(m: CargoChange) -> bool:
    """Wet mass never exceeds 32."""
    return at_issue(m, "wet_mass") and new_wet_mass(m) > MAX_WET_MASS


@adjust.forbid("O4 Fuel Strip Red Arrows")
def takes_the_upper_path(m: CargoChange) -> bool:
    """Going back along the red line, an indicator always takes the lower path."""
    return m.upper_path


adjust.apply(card_in_game, lambda m: cards_behind(m.craft))
