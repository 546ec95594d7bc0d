"""Choosing a thruster, as a move of its own (H2)."""

from kg.rules import Action, at_issue, given
from source_rules.hf3.actions.h_movement.h2_activation import (
    Activation,
    activation,
    fuel_too_poor,
    grade_aboard,
    needed_grade,
)
from source_rules.hf3.table.spacecraft import thruster_works

OTHER_DISPUTES = (
    *("craft", "thruster_on", "operational", "one_therm_short", "solar_powered", "net_thrust"),
    *("base_thrust", "earlier", "valkyrie", "metallic_hydrogen", "isotope_type", "afterburn"),
)


class ThrusterChoice(Activation):
    def grade_at_issue(self) -> bool:
        """Fuel is what a choice of thruster usually turns on, unless the dispute is about something else."""
        grades = super().grade_at_issue() or at_issue(self, "thruster_grade")
        return grades or not any(at_issue(self, name) for name in OTHER_DISPUTES)


activate = Action(
    "activate-thruster",
    "Activate a thruster",
    ThrusterChoice,
    "H2 Activate a Thruster",
    phrases=(
        "activate a thruster",
        "choose which engine to use",
        "use a water thruster with dirt fuel",
        "fire up the GW thruster with isotope fuel",
        "run this engine on that fuel",
        "pick a thruster triangle for the move",
        "start a move with an empty tank",
        "use a thruster that the freighter is carrying",
    ),
    examples={"A water thruster with dirt in the tanks": {"thruster_grade": "water", "fuel_grade": "dirt"}},
    scope="Fuel and thrust were checked only as far as you gave them.",
    asks=("pushable",),
)
activate.include(activation)


@activate.allow("E5.2 Fuel Mixing")
def no_better_for_mixing(m: ThrusterChoice) -> bool:
    """A mix of two grades is all of the lower one."""
    return given(m, "added_grade")


@activate.allow("H2.3 Fuel Grades", "E5.1 Fuel Use")
def fuel_suits(m: ThrusterChoice) -> bool:
    """Fuel of the thruster's own grade, or any higher one, will do."""
    return given(m, "fuel_grade") and not grade_aboard(m).below(needed_grade(m))


@activate.allow("H2.2 Rocket & Bernal Thruster Choice", "H2.6 Operational Thruster Requirement")
def activated_though_dead(m: ThrusterChoice) -> bool:
    """A thruster that is not operational may be activated, for an assist, an aerobrake or free burns only."""
    return not thruster_works(m)


@activate.allow("H2.2 Rocket & Bernal Thruster Choice", "H2.1 Thruster Triangles")
def any_one_thruster(m: ThrusterChoice) -> bool:
    """A Rocket or Bernal may choose any one thruster aboard, and keeps it for the whole move."""
    return not m.is_cube() and not fuel_too_poor(m)


@activate.allow("H2.4 Freighter/Mobile Factory Thruster")
def own_triangle(m: ThrusterChoice) -> bool:
    """A Freighter or Mobile Factory uses the Freighter card's triangle, which needs no fuel."""
    return m.is_cube()
