"""Lifting off from a Site (H6)."""

from kg.rules import Action, rare
from source_rules.hf4.actions.h_movement.h4_route import Kind, Stop
from source_rules.hf4.actions.h_movement.h6_approach import Approach, Visit
from source_rules.hf4.actions.h_movement.h_any_move import movement
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import lift_off_in_conflict
from source_rules.hf4.table.politics import Politics


class LiftOff(Visit):
    stops_on_lander: bool = rare("Does the move end on the lander burn?", "No if you fly on through it.")

    def plan(self) -> tuple[Stop, ...]:
        return (Stop(Kind.SITE, self.site), *self.beside_the_site())

    def starts_on_a_site(self) -> bool:
        return True


lift_off = Action(
    "lift-off",
    "Lift off from a Site",
    LiftOff,
    "H6 Site Landing & Liftoff",
    phrases=(
        "lift off from a site",
        "is my thrust enough to take off",
        "leave the surface",
        "launch from mars by acetylene rocketplane",
        "take off with factory-assist from a damaged factory",
        "lift off my damaged mobile factory",
        "move my mobile factory away from a dropstone",
    ),
    examples={
        "Thrust above the Size": {"net_thrust": 5, "site": {"size": 4}},
        "A damaged Mobile Factory": {"mobile_factory": True, "damaged": True},
    },
    assumes={"politics": Politics.PEACE},
)
lift_off.include(movement)
lift_off.include(lift_off_in_conflict)


@lift_off.forbid("H5e Lander Burns", "H4b Stopping")
def hovers(m: LiftOff) -> bool:
    """A move cannot end on a lander burn."""
    return m.stops_on_lander


@lift_off.forbid("H4f Aerobrake Arrow", "B7e Aerobrake Path")
def up_the_aerobrake(m: LiftOff) -> bool:
    """An aerobrake path leads only down to a Site, never up from it."""
    return m.approach is Approach.AEROBRAKE
