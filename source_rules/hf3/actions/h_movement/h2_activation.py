"""Starting a move: activating a thruster and working out its thrust (H1, H2, H3)."""

from enum import StrEnum

from kg.rules import Rules, at_issue, book, change, define, fact, given, rare
from source_rules.hf3.actions.h_movement.h3_net_thrust import thrust_checks
from source_rules.hf3.table.card import Patent
from source_rules.hf3.table.fuel_strip import Fuel
from source_rules.hf3.table.modules import FREIGHTER_MODULE
from source_rules.hf3.table.site import Markings
from source_rules.hf3.table.spacecraft import spacecraft
from source_rules.hf3.table.terms import Grade, Moment, Stack
from source_rules.hf3.table.thrust import Thrust
from source_rules.hf3.table.turn import FreeAction
from source_rules.high_frontier import Spectral, Zone


class Earlier(StrEnum):
    NOTHING = "nothing"
    SPACECRAFT_FLEW = "spacecraft-flew"
    CARGO_FLEW = "cargo-flew"
    FUEL_FLEW = "fuel-flew"
    RELOCATED = "relocated"
    SCOOPED = "scooped"


class Activation(Thrust):
    fuel_grade: Grade = Fuel.fuel_grade
    added_grade: Grade = Fuel.added_grade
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
    moment: Moment = FreeAction.moment
    colony_on_factory: bool = Markings.colony_on_factory
    zone_limit: Zone = fact(
        "How far out does the Freighter card let it go?",
        "Only if its text names a zone. Use the one that applies with your push factories.",
        optional=True,
        module="freighter",
    )
    farthest_zone: Zone = fact(
        "Which is the outermost zone of the move?", "For a Freighter with such a limit.", module="freighter"
    )
    fission_gcr_ability: bool = rare(
        "Does the move use the Fission GCR's special ability?",
        "The one printed on that Freighter card.",
        module=FREIGHTER_MODULE,
    )
    metallic_hydrogen: bool = rare(
        "Is Metallic Hydrogen in the thruster's support chain?", "It is a reactor card.", module="support"
    )
    valkyrie: bool = rare(
        "Is Project Valkyrie in the thruster's support chain?",
        "Say no if that reactor is only carried.",
        module="support",
    )
    rad_hardness: int = Patent.rad_hardness

    def grade_at_issue(self) -> bool:
        return at_issue(self, "fuel_grade", "added_grade")


@define("E5.2 Fuel Mixing")
def spoiled(m: Activation) -> bool:
    """Any fuel of a lower grade turns all the fuel aboard into that grade."""
    return given(m, "added_grade") and (m.added_grade is Grade.DIRT or m.added_grade.below(m.fuel_grade))


def grade_aboard(m: Activation) -> Grade:
    return m.added_grade if spoiled(m) else m.fuel_grade


activation: Rules[Activation] = Rules()
activation.include(spacecraft)


@activation.forbid("H Movement", "F Player Turn")
def out_of_turn(m: Activation) -> bool:
    """A spacecraft moves on your own turn, and not in the middle of another move or a combat."""
    return m.moment is not Moment.OWN_TURN


@activation.forbid("H1.2 No Double Moves", "H Movement")
def moves_twice(m: Activation) -> bool:
    """No figure or card flies twice in a round, whoever carries it."""
    return m.earlier in (Earlier.SPACECRAFT_FLEW, Earlier.CARGO_FLEW)


@activation.forbid("H1.2 No Double Moves", "H Movement")
def fuel_moves_twice(m: Activation) -> bool:
    """No fuel flies twice in a round. That converting it does not help is the editors' own addition."""
    return m.earlier is Earlier.FUEL_FLEW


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

    if not m.is_gw():
        return False
    letters = at_issue(m, "isotope_type") or (at_issue(m, "thruster_type") and at_issue(m, "fuel_grade"))
    return letters and m.isotope_type is not m.thruster_type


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


@activation.forbid("Q2.7.1 Metallic Hydrogen")
def metallic_hydrogen_for_gw(m: Activation) -> bool:
    """Metallic Hydrogen cannot support a GW Thruster, in a Rocket or a Bernal."""
    return m.metallic_hydrogen and m.is_gw()


@activation.forbid(
    "Q2.7.5 Project Valkyrie",
    because=lambda m: f"A card of rad-hardness {m.rad_hardness} must stay behind when Valkyrie is used.",
)
def too_soft_for_valkyrie(m: Activation) -> bool:
    """With Project Valkyrie in the chain, each card aboard needs rad-hardness {valkyrie_rad_hardness}."""
    return m.valkyrie and m.rad_hardness < book.valkyrie_rad_hardness


@activation.forbid(
    "Q2.10.1 Inflatable Solar Heated",
    because=lambda m: (
        f"The card reaches the {m.zone_limit.title()} zone, and not the {m.farthest_zone.title()} zone."
    ),
)
def out_of_range(m: Activation) -> bool:
    """A Freighter's range includes the zone that its card names, and binds Mobile Factories too."""
    return m.is_cube() and given(m, "zone_limit") and m.farthest_zone.beyond(m.zone_limit)


@activation.forbid("Q2.10.2 Fission GCR")
def ability_not_copied(m: Activation) -> bool:
    """Mobile Factories do not get the Fission GCR's ability."""
    return m.fission_gcr_ability and m.craft is Stack.MOBILE_FACTORY
