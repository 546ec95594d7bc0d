"""A whole flight, step by step and in total (H)."""

from kg.rules import Action, define, given
from source_rules.hf3.actions.h_movement.h2_activation import activation
from source_rules.hf3.actions.h_movement.h4_burns import charged
from source_rules.hf3.actions.h_movement.h4_legs import Leg, blank_legs, described_legs, legs, states_totals
from source_rules.hf3.actions.h_movement.h4_mover import Sail
from source_rules.hf3.actions.h_movement.h4_route import Flight, Interruption, Kind
from source_rules.hf3.actions.h_movement.h4_steps import step
from source_rules.hf3.actions.h_movement.h4_totals import totals
from source_rules.hf3.actions.h_movement.h6_flight_rolls import roll, rolls
from source_rules.hf3.actions.h_movement.h6_map_features import feature
from source_rules.high_frontier import Owner

fly = Action(
    "fly",
    "Fly a route",
    Flight,
    "H Movement",
    phrases=(
        "fly my rocket along this route",
        "move a spacecraft through three burns",
        "make 4 burns with thrust 3",
        "pivot at an intersection",
        "how much fuel does this move use",
        "slingshot past a planet for free burns from a flyby",
        "coast after using all my burns",
        "pass through a lander burn",
        "make a U-turn",
        "keep moving after the thruster fails",
        "move the same cargo twice in a turn",
        "enter a hazard or an aerobrake on the way",
    ),
    examples={
        "A burn, a flyby, a pivot and a landing": {
            "net_thrust": 3,
            "fuel_consumption": 2,
            "fuel_aboard": 9,
            "route": [
                {"kind": "burn"},
                {"kind": "flyby", "bonus": 1},
                {"kind": "pivot"},
                {"kind": "hazard"},
                {"kind": "site", "size": 2},
            ],
        },
        "Three burns at half a step each": {
            "net_thrust": 3,
            "burn_spaces": 3,
            "fuel_consumption": "1/2",
            "fuel_aboard": 2,
        },
    },
    scope="Fuel is checked once you give the thruster's consumption or the fuel aboard. Radiation odds need "
    "the season and a rad-hardness.",
    asks=("space_elevator", "pushable"),
    assumes={"route.factory": Owner.NOBODY, "freighter_promoted": False},
)


@fly.allow("Q2.3.3 Solar Sails")
def sail_is_shredded(m: Flight) -> bool:
    """The sail is lost, in use or not, on entering a parachute. A parachute is a crash hazard too."""
    return m.sail is not Sail.NONE and any(leg.kind is Kind.AEROBRAKE for leg in described_legs(m))


fly.include(activation)


@fly.impossible
def route_and_totals(m: Flight) -> bool:
    """Give the route or its totals, not both. A move to or from a site needs the route."""
    return states_totals(m) and given(m, "route") and len(m.route) != 0


@fly.forbid("H1.3 No Free Actions")
def interrupts(m: Flight) -> bool:
    """No operation, and no free action but Jettison, comes in the middle of a move."""
    return m.during_move in (Interruption.FREE_ACTION, Interruption.OPERATION)


@fly.allow("H1.3 No Free Actions", "H3.2 Calculate Once")
def jettisons(m: Flight) -> bool:
    """You may jettison during a move, though it improves neither thrust nor fuel use until the next."""
    return m.during_move is Interruption.JETTISON


@fly.forbid("H2.2 Rocket & Bernal Thruster Choice", "K3.4 Support Chains")
def switches(m: Flight) -> bool:
    """The thruster and its supports are chosen at the start, and kept even if one is lost."""
    return m.during_move in (Interruption.SWITCH_THRUSTER, Interruption.SWITCH_SUPPORT)


@fly.forbid("H3.2 Calculate Once", "E1 Dry Mass Adjustment", "H4.1.3 Fuel Mass")
def recalculates(m: Flight) -> bool:
    """Net thrust and dry mass stay as they were until the move ends."""
    return m.during_move is Interruption.RECALCULATE


@fly.allow("H4.2.4 Distinct Movements")
def new_heading(m: Flight) -> bool:
    """A move may start in any direction for nothing, even back the way that you came."""
    return m.new_heading


def is_described(m: Flight) -> bool:
    return not blank_legs(m)


fly.include(totals, when=is_described)
each_step = fly.each(described_legs, label=Leg.label)
each_step.include(step)
each_step.include(feature)
each_step.include(roll)
fly.include(rolls, when=is_described)


@fly.allow("H4.3 Coasting", "H4 Movement Procedure")
def coasts(m: Flight) -> bool:
    """Spaces that need no burn may be crossed in any number, even with every burn used."""
    return is_described(m) and any(leg.kind is not Kind.SITE and not charged(leg) for leg in legs(m)[-1:])


@define("H4 Movement Procedure")
def kind_of_space(leg: Leg) -> Kind:
    """What a step takes depends on the kind of space that is entered."""
    return leg.kind


fly.each(blank_legs).show("kind", "Kind of space", kind_of_space, needed=True)
