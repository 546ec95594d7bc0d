"""Starting a move: activating a thruster and working out its thrust (H1, H2, H3)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Gap, Rules, at_issue, change, define, fact, given
from source_rules.hf3.actions.movement.fuel_strip import MAX_DRY_MASS, steps_between
from source_rules.hf3.actions.movement.spacecraft import Piece, spacecraft
from source_rules.hf3.actions.movement.thrust import Thrust, afterburn_steps, wet_mass
from source_rules.hf3.actions.movement.thrust_checks import thrust_checks
from source_rules.hf3.actions.terms import Grade, Moment, Spectral, Zone


class Earlier(StrEnum):
    NOTHING = "nothing"
    SPACECRAFT_FLEW = "spacecraft-flew"
    CARGO_FLEW = "cargo-flew"
    FUEL_FLEW = "fuel-flew"
    RELOCATED = "relocated"
    SCOOPED = "scooped"


class Activation(Thrust):
    fuel_grade: Grade = fact(
        "Which grade of fuel is aboard?", "The Wet Mass Indicator is black (dirt), blue (water) or yellow."
    )
    added_grade: Grade = fact(
        "Has fuel of another grade just been added to that?", "Give its grade.", optional=True
    )
    thruster_type: Spectral = fact(
        "What is the GW Thruster's spectral type?", "The letter on its card.", module="gw-thruster"
    )
    isotope_type: Spectral = fact(
        "What type is the isotope fuel?", "The letter of the site that made it.", module="gw-thruster"
    )
    earlier: Earlier = fact(
        "What has happened to it since your turn began?",
        "Flew means moved a space or more in any player's spacecraft, whatever form the fuel was in then. "
        "Relocated is any other way: boosted, produced, transferred, made from an Outpost or sent by "
        "elevator. Scooped is an Atmospheric Scooping operation.",
        usually=Earlier.NOTHING,
    )
    moment: Moment = fact("When is the move made?", "Any point of your own turn.", usually=Moment.OWN_TURN)
    colony_on_factory: bool = fact(
        "Is there a Space Colony on the cube?", "A dome sits on it.", usually=False, module="freighter"
    )
    zone_limit: Zone = fact(
        "How far out does the Freighter card let it go?",
        "Only if its text names a zone. Use the one that applies with your push factories.",
        optional=True,
        module="freighter",
    )
    farthest_zone: Zone = fact(
        "Which is the outermost zone of the move?", "For a Freighter with such a limit.", module="freighter"
    )
    fission_gcr_ability: bool = fact(
        "Does the move use the Fission GCR's special ability?",
        "The one printed on that Freighter card.",
        usually=False,
        module="freighter",
    )
    metallic_hydrogen: bool = fact(
        "Is Metallic Hydrogen in the thruster's support chain?",
        "It is a reactor card.",
        usually=False,
        module="support",
    )
    valkyrie: bool = fact(
        "Is Project Valkyrie in the thruster's support chain?",
        "Say no if that reactor is only carried.",
        usually=False,
        module="support",
    )
    rad_hardness: int = fact(
        "What is the lowest rad-hardness aboard?",
        "The top-right corner of each card. For radiation aboard a promoted Bernal, only radiators in use.",
        range=(0, 11),
    )

    def fuel_at_issue(self) -> bool:
        return at_issue(self, "fuel_aboard") or (given(self, "dry_mass") and self.has_wet_mass())

    def grade_at_issue(self) -> bool:
        return at_issue(self, "fuel_grade")


black_line = Gap(
    "H4.1.3 Fuel Mass",
    "E2.3 Burning Fuel",
    why="The book does not print the fuel strip. Confirm the steps between your two indicators.",
    external="the fuel strip on the playmat",
)


@define("E2.3 Burning Fuel")
def fuel_aboard(m: Activation) -> int:
    """The fuel aboard is the black line between the two indicators."""
    if given(m, "fuel_aboard") or not (given(m, "dry_mass") and m.has_wet_mass()):
        return m.fuel_aboard
    steps = steps_between(wet_mass(m), m.dry_mass)
    return steps and black_line.chart(lambda: m.fuel_aboard, suggest=steps)


def short_of(m: Activation, steps: Fraction | int) -> bool:
    """A whole tank is taken to pay for a step at least (H4.1.3), so a short move needs no fuel strip.

    Tanks above mass 23 are left out, since the sources differ on them.
    """
    by_mass = not at_issue(m, "fuel_aboard") and given(m, "dry_mass") and m.has_wet_mass()
    if by_mass and steps <= min(wet_mass(m) // 1, MAX_DRY_MASS) - max(m.dry_mass, 1):
        return False
    return steps > fuel_aboard(m)


@define("E5.2 Fuel Mixing")
def spoiled(m: Activation) -> bool:
    """Any fuel of a lower grade turns all the fuel aboard into that grade."""
    return given(m, "added_grade") and m.added_grade.below(m.fuel_grade)


def grade_aboard(m: Activation) -> Grade:
    return m.added_grade if spoiled(m) else m.fuel_grade


activation: Rules[Activation] = Rules()
activation.include(spacecraft)


@activation.impossible
def wet_below_dry(m: Activation) -> bool:
    """The wet mass is never less than the dry mass."""
    return given(m, "wet_mass") and given(m, "dry_mass") and m.wet_mass < m.dry_mass


@activation.forbid("H Movement", "F Player Turn")
def out_of_turn(m: Activation) -> bool:
    """A spacecraft moves on your own turn, and not in the middle of another move or a combat."""
    return m.moment is not Moment.OWN_TURN


@activation.forbid("H1.2 No Double Moves", "H Movement")
def moves_twice(m: Activation) -> bool:
    """No figure, card or fuel flies twice in a round, whoever carries it and however it is converted."""
    return m.earlier in (Earlier.SPACECRAFT_FLEW, Earlier.CARGO_FLEW, Earlier.FUEL_FLEW)


@activation.allow("H1.2 No Double Moves")
def only_relocated(m: Activation) -> bool:
    """Only flying uses up a move, so what an action or operation relocated may still fly."""
    return m.earlier is Earlier.RELOCATED


@activation.forbid("I8.3 Atmospheric Scooping")
def scooped(m: Activation) -> bool:
    """A spacecraft stays put for the whole turn in which it scoops."""
    return m.earlier is Earlier.SCOOPED


@activation.forbid("H1.5 Freighter/Mobile Factory Restrictions")
def pinned_by_colony(m: Activation) -> bool:
    """A Mobile Factory with a Space Colony on it cannot move."""
    return m.colony_on_factory and m.is_cube()


@activation.forbid(
    "H2.3 Fuel Grades",
    "E5.1 Fuel Use",
    "E5 Fuel Grades",
    because=lambda m: f"The thruster needs {needed_grade(m)} fuel or better, and has {grade_aboard(m)}.",
)
def fuel_too_poor(m: Activation) -> bool:
    """A thruster is activated only with fuel of its own grade or a higher one."""
    return m.grade_at_issue() and not m.is_cube() and grade_aboard(m).below(needed_grade(m))


def needed_grade(m: Activation) -> Grade:
    return Grade.ISOTOPE if m.gw_thruster else m.thruster_grade


@activation.forbid(
    "E5.3 Isotope Fuel Type",
    "H2.3 Fuel Grades",
    because=lambda m: f"A type {m.thruster_type} GW Thruster cannot burn type {m.isotope_type} isotope.",
)
def wrong_isotope(m: Activation) -> bool:
    """A GW Thruster burns only isotope of its own spectral type."""
    gw = m.is_gw() or (given(m, "thruster_type") and not at_issue(m, "thruster_grade"))
    letters = at_issue(m, "isotope_type") or (at_issue(m, "thruster_type") and at_issue(m, "fuel_grade"))
    return letters and gw and m.isotope_type is not m.thruster_type


@fuel_too_poor.unless("H2.3 Fuel Grades")
def tanks_empty(m: Activation) -> bool:
    """With no fuel aboard, any thruster may be activated, though it cannot burn."""
    return m.strip_is_empty()


wrong_isotope.yields_to(tanks_empty)


@activation.remedy("G2 Jettison")
def dump_the_fuel(m: Activation) -> dict[str, object] | None:
    """Jettison all the fuel first, and move without burning."""
    return change(m, fuel_aboard=0) if fuel_too_poor(m) or wrong_isotope(m) else None


activation.include(thrust_checks)


@activation.forbid(
    "E2.3 Burning Fuel",
    "H3.1.1 Afterburn",
    because=lambda m: f"The afterburn takes {afterburn_steps(m)} of fuel, with {fuel_aboard(m)} aboard.",
)
def no_fuel_to_afterburn(m: Activation) -> bool:
    """An afterburn must be paid for in fuel steps."""
    return m.afterburn and m.fuel_at_issue() and short_of(m, max(afterburn_steps(m), 1))


@activation.forbid("Q2.7.1 Metallic Hydrogen")
def metallic_hydrogen_for_gw(m: Activation) -> bool:
    """Metallic Hydrogen cannot support a GW Thruster, in a Rocket or a Bernal."""
    return m.metallic_hydrogen and m.is_gw()


@activation.forbid(
    "Q2.7.5 Project Valkyrie",
    because=lambda m: f"A card of rad-hardness {m.rad_hardness} must stay behind when Valkyrie is used.",
)
def too_soft_for_valkyrie(m: Activation) -> bool:
    """While Project Valkyrie supports the thruster, every card aboard needs rad-hardness 4 or more."""
    return m.valkyrie and m.rad_hardness <= 3


@activation.forbid(
    "Q2.10.1 Inflatable Solar Heated",
    because=lambda m: (
        f"The card reaches the {m.zone_limit.title()} zone, and not the {m.farthest_zone.title()} zone."
    ),
)
def out_of_range(m: Activation) -> bool:
    """A Freighter's range includes the zone that its card names, and binds Mobile Factories too."""
    return given(m, "zone_limit") and m.farthest_zone.beyond(m.zone_limit)


@activation.forbid("Q2.10.2 Fission GCR")
def ability_not_copied(m: Activation) -> bool:
    """Mobile Factories do not get the Fission GCR's ability."""
    return m.fission_gcr_ability and m.craft is Piece.MOBILE_FACTORY
