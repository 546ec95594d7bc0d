"""Flybys, roads, elevators and sails on the way (H6.3, H6.5, Q1, Q2)."""

from kg.rules import Rules
from source_rules.hf3.actions.h_movement.h4_burns import (
    burns_due,
    flyby,
    free_burns_in_hand,
    free_burns_spent,
)
from source_rules.hf3.actions.h_movement.h4_legs import Leg
from source_rules.hf3.actions.h_movement.h4_mover import Sail, seed_sail_is_barred
from source_rules.hf3.actions.h_movement.h4_route import LANDERS, Kind, Payment, Way

feature: Rules[Leg] = Rules()


@feature.forbid(
    "H6.3.2 No Lander Burns",
    "H5.2 Lander Burns",
    because=lambda leg: leg.say("A free burn cannot pay for a Lander Burn."),
)
def free_burn_for_lander(leg: Leg) -> bool:
    """Lander Burns are paid for with your own burns."""
    return leg.said("paid_with") is Payment.FREE_BURNS and leg.kind in LANDERS


@feature.forbid(
    "H6.3.1 Free Burns",
    because=lambda leg: leg.say(f"It takes {burns_due(leg)}, with {free_burns_in_hand(leg)} free in hand."),
)
def no_free_burn(leg: Leg) -> bool:
    """Only free burns that were earned on an earlier space can be spent."""
    return leg.said("paid_with") is Payment.FREE_BURNS and burns_due(leg) > free_burns_in_hand(leg)


@feature.allow("H6.3.1 Free Burns", "H6.3 Flybys")
def spends_free_burns(leg: Leg) -> bool:
    """Free burns take no fuel and do not count toward the limit."""
    return bool(free_burns_spent(leg))


@feature.allow("H6.3.5 Multiple Flybys")
def another_flyby(leg: Leg) -> bool:
    """Several flybys in a move all pay out, and so does the same one entered again."""
    return leg.kind is not Kind.RADIATION and bool(flyby(leg)) and any(flyby(past) for past in leg.before())


@feature.allow("Q1.8 Solar Oberth Flyby")
def oberth_flyby(leg: Leg) -> bool:
    """The Oberth flyby takes a burn and a crash roll to enter, and pays out once in a move."""
    return leg.kind is Kind.OBERTH_FLYBY


@feature.allow("Q1.11 Venus Flyby")
def venus_flyby(leg: Leg) -> bool:
    """Venus may be passed in any season, but gives free burns only in the blue one."""
    return leg.kind is Kind.VENUS_FLYBY


@feature.allow("H6.3.4 Lunar Flybys")
def moon_flyby(leg: Leg) -> bool:
    """A moon-shaped flyby gives {lunar_flyby_burns} free burn."""
    return leg.kind is Kind.LUNAR_FLYBY


@feature.allow("Q2.3.1 Mag Sail")
def rides_the_belt(leg: Leg) -> bool:
    """A Mag Sail gains one free burn from each radiation space, once in a move."""
    return leg.is_radiation() and leg.m.sail is Sail.MAG_SAIL


@feature.forbid("H6.5 Buggy Roads", because=lambda leg: leg.say("Nothing moves along a buggy road."))
def takes_the_road(leg: Leg) -> bool:
    """Buggy roads are not for movement."""
    return leg.said("reached_by") is Way.BUGGY_ROAD


@feature.forbid(
    "H6.5 Buggy Roads",
    "M2.3 Space Elevator Venture",
    because=lambda leg: leg.say("Only the owner of the Space Elevator Venture may ride an elevator."),
)
def not_your_elevator(leg: Leg) -> bool:
    """The elevators belong to whoever holds their Venture."""
    return leg.by_elevator() and not leg.m.space_elevator


@feature.allow("M2.3 Space Elevator Venture", "H6.5 Buggy Roads")
def rides_the_elevator(leg: Leg) -> bool:
    """To its owner an elevator's two ends are one space, so the ride needs no thrust or burn."""
    return leg.by_elevator() and leg.m.space_elevator


@feature.forbid("Q2.11.5 Calypso 2 Seed-Sail")
def seed_sail_aerobrakes(leg: Leg) -> bool:
    """By its card, the Seed Sail may not enter an aerobrake hazard."""
    return leg.kind is Kind.AEROBRAKE and leg.m.seed_sail and seed_sail_is_barred()
