"""Bonus Burns from flybys (H2a, H8)."""

from kg.rules import Rules, book, define
from source_rules.hf4.actions.h_movement.h4_route import FLYBYS, Kind, Leg, Step, Trip, legs
from source_rules.hf4.table.thrust import ACTIVE_SAILS, Sail
from source_rules.high_frontier import Sector

flybys: Rules[Leg] = Rules()


def fails_at(leg: Leg) -> bool:
    burns_up = leg.kind is Kind.AEROBRAKE and leg.m.sail in ACTIVE_SAILS
    return burns_up or leg.said("thruster_becomes") is not None


@define("H2a Activation & Movement")
def thruster_out(leg: Leg) -> bool:
    """Once its thruster is lost or non-operational, a Spacecraft must halt or coast."""
    return leg.m.thruster_failed() or any(fails_at(earlier) for earlier in leg.before())


@define("H8 Flybys", "B7d Hazards, Flybys & Belts")
def bonus_printed(leg: Leg) -> int:
    """A flyby gives the number of Bonus Burns printed on it."""
    step = leg.plan[leg.index].facts
    return step.bonus if isinstance(step, Step) and leg.kind in FLYBYS else 0


@bonus_printed.instead("H8e Solar Oberth Flyby", when=lambda leg: leg.kind is Kind.OBERTH_FLYBY)
def oberth_bonus(leg: Leg) -> int:
    """The solar oberth gives Bonus Burns equal to the base thrust, and more with an afterburn."""
    return leg.m.base_thrust + oberth_afterburn(leg.m)


@define("H8e Solar Oberth Flyby")
def oberth_afterburn(m: Trip) -> int:
    """An afterburn on the solar oberth gives {oberth_afterburn_burns} more Bonus Burn."""
    return book.oberth_afterburn_burns if m.afterburn else 0


def is_sailed_belt(leg: Leg) -> bool:
    return leg.is_belt() and leg.m.sail is Sail.MAG


@define("H8f Mag Sail", "H10e Mag Sails")
def belt_bonus(leg: Leg) -> int:
    """An activated mag sail gains {mag_sail_burns} Bonus Burn in each Radiation Belt."""
    return book.mag_sail_burns


@belt_bonus.unless("H8f Mag Sail")
def same_belt(leg: Leg) -> bool:
    """A belt gives a mag sail its bonus only the first time in a move."""
    return bool(leg.said("repeat"))


@define("H8 Flybys")
def flyby_bonus(leg: Leg) -> int:
    """Entering a flyby gives Bonus Burns."""
    return bonus_printed(leg)


@flyby_bonus.unless("H8c Venus Flyby")
def venus_out_of_season(leg: Leg) -> bool:
    """The Venus flyby gives its bonus only in season blue."""
    return leg.kind is Kind.VENUS_FLYBY and leg.m.sunspot is not Sector.BLUE


@flyby_bonus.unless("H8e Solar Oberth Flyby")
def second_oberth(leg: Leg) -> bool:
    """The solar oberth gives its bonus only the first time in a move."""
    entered_before = any(earlier.kind is Kind.OBERTH_FLYBY for earlier in leg.before())
    return leg.kind is Kind.OBERTH_FLYBY and (entered_before or bool(leg.said("repeat")))


@flyby_bonus.unless("H8a Operational Thruster")
def nothing_to_steer_with(leg: Leg) -> bool:
    """Bonus Burns are gained only with an activated, Operational thruster."""
    return thruster_out(leg) or fails_at(leg)


belt_bonus.yields_to(nothing_to_steer_with)


def gives_bonus(leg: Leg) -> bool:
    return leg.kind in FLYBYS or is_sailed_belt(leg)


@define("H8 Flybys")
def bonus_earned(leg: Leg) -> int:
    """Bonus Burns are gained on entering the Space, and last until the move ends."""
    return (flyby_bonus(leg) if leg.kind in FLYBYS else 0) + (belt_bonus(leg) if is_sailed_belt(leg) else 0)


@define("H8 Flybys", "H8d Multiple Flybys")
def bonus_burns(m: Trip) -> int:
    """The Bonus Burns of all the flybys in a move add up."""
    return m.bonus_in_hand() + sum(bonus_earned(leg) for leg in legs(m) if gives_bonus(leg))


flybys.show("free_burns", "Bonus Burns gained", bonus_earned, when=gives_bonus)


flybys.explain(
    "belt_sailed",
    lambda leg: is_sailed_belt(leg) and belt_bonus(leg) > 0,
    "An activated mag sail gains {mag_sail_burns} Bonus Burn in each Radiation Belt, once in a move.",
    "H8f Mag Sail",
)
flybys.explain(
    "venus_in_season",
    lambda leg: leg.kind is Kind.VENUS_FLYBY and not venus_out_of_season(leg),
    "In season blue, the Venus flyby gives its Bonus Burns.",
    "H8c Venus Flyby",
)


@flybys.allow("H8g Glitch Trigger")
def glitch_triggered(leg: Leg) -> bool:
    """A Glitched Stack makes a Glitch Roll just before it enters a flyby."""
    return leg.kind in FLYBYS and leg.m.glitched
