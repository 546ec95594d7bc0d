"""Lifting off from a site (17.0, 17.0A)."""

from kg.rules import Action
from source_rules.hf2.actions.c17_movement.c17_0a_surface import Crossing, Method
from source_rules.high_frontier import Owner


class LiftOff(Crossing):
    def factories_added(self) -> int:
        return -1


lift_off = Action(
    "lift-off",
    "Lift off from a site",
    LiftOff,
    "17.0A Spacecraft Move",
    phrases=(
        "lift off from a site",
        "launch with factory-assist",
        "blast off in my freighter",
        "take off without lander fuel",
        "move a mobile factory off its claim",
        "lift my Bernal off an asteroid",
        "keep moving after an assisted lift-off",
    ),
    examples={
        "Thrust equal to the size": {
            "craft": "rocket",
            "net_thrust": 9,
            "site": {"size": 9, "factory": "you"},
        }
    },
    assumes={"site.claim": Owner.NOBODY, "bernal_promoted": True},
)


@lift_off.forbid("17.0 Spacecraft Move")
def leaves_after_a_ride(m: LiftOff) -> bool:
    """A craft that was cargo this turn may only land."""
    return m.carried_as_cargo


@lift_off.forbid("17.0A Spacecraft Move")
def aerobrakes_upward(m: LiftOff) -> bool:
    """An aerobrake is a way to land, not to lift off."""
    return m.method is Method.AEROBRAKE
