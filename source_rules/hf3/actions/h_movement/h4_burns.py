"""Counting the burns, free burns and fuel of a flight (H4, H6.3)."""

from fractions import Fraction
from math import ceil, prod

from kg.rules import book, define, in_play
from source_rules.hf3.actions.h_movement.h4_legs import Leg, legs
from source_rules.hf3.actions.h_movement.h4_mover import Sail
from source_rules.hf3.actions.h_movement.h4_route import LANDERS, Failure, Flight, Kind, Payment
from source_rules.hf3.table.politics import holds_bernal_of
from source_rules.hf3.table.spacecraft import thruster_works
from source_rules.hf3.table.terms import Stack
from source_rules.hf3.table.thrust import afterburn_steps, base_thrust, net_thrust
from source_rules.high_frontier import Color, Sector


def thruster_gone(leg: Leg) -> bool:
    """As the spacecraft sets out for this space. A Bernal outlasts a crash, but its thruster does not."""
    sailing = leg.m.is_sailing()
    return any(
        past.said("thruster_becomes") is Failure.LOST
        or (sailing and past.kind is Kind.AEROBRAKE)
        or (past.crashes() and leg.m.craft is Stack.BERNAL)
        for past in leg.before()
    )


def thruster_dead(leg: Leg) -> bool:
    failed = any(past.said("thruster_becomes") for past in leg.before())
    return failed or thruster_gone(leg) or not thruster_works(leg.m)


@define("H4.1 Burns")
def burns_due(leg: Leg) -> int:
    """Entering a burn space or a Lander Burn, whole or half, takes one burn."""
    return int(leg.kind in (Kind.BURN, Kind.OBERTH_FLYBY, *LANDERS))


@burns_due.plus("H4.2.2 Pivots")
def pivot(leg: Leg) -> int:
    """Turning at a crossing or corner with no symbol takes {pivot_burns} burns."""
    return book.pivot_burns if leg.kind is Kind.PIVOT else 0


@pivot.unless("H4.2.2 Pivots")
def free_pivot(leg: Leg) -> bool:
    """A free pivot turns without burns, as many times as the cards give."""
    if leg.kind is not Kind.PIVOT:
        return False
    return sum(past.kind is Kind.PIVOT for past in leg.before()) < free_pivots(leg.m)


@define("H4.2.2 Pivots")
def free_pivots(m: Flight) -> int:
    """Some Freighters, Bernals and Colonists give free pivots."""
    return m.free_pivots if any(map(in_play, ("freighter", "bernal", "colonist"))) else 0


@free_pivots.plus("Q2.9.5 Socialist Military Bernal")
def military_pivot(m: Flight) -> int:
    """Red's Rocket or Freighter gets one free pivot if it starts at red's promoted Bernal."""
    leaves = m.starts_at_bernal and m.craft in (Stack.ROCKET, Stack.FREIGHTER)
    return int(leaves and holds_bernal_of(m, Color.RED))


@define("H6.3 Flybys", "H4.1.6 Free Burns")
def flyby(leg: Leg) -> int:
    """A flyby gives the free burns printed on it, each time that it is entered."""
    if leg.space is None:
        return leg.m.flyby_burns if leg.kind is Kind.FLYBY else 0
    return leg.space.bonus if leg.kind in (Kind.FLYBY, Kind.VENUS_FLYBY) else 0


@flyby.unless("Q1.11 Venus Flyby")
def venus_out_of_season(leg: Leg) -> bool:
    """Venus may be passed in any season, but gives free burns only in the blue one."""
    return leg.kind is Kind.VENUS_FLYBY and leg.m.sunspot is not Sector.BLUE


@flyby.plus("H6.3.4 Lunar Flybys")
def lunar_flyby(leg: Leg) -> int:
    """A moon-shaped flyby gives {lunar_flyby_burns} free burn."""
    return book.lunar_flyby_burns * (leg.kind is Kind.LUNAR_FLYBY)


@flyby.plus("Q1.8 Solar Oberth Flyby")
def oberth(leg: Leg) -> int:
    """The Oberth flyby gives the base thrust in free burns, and one more for any afterburn."""
    return base_thrust(leg.m) + leg.m.afterburn if leg.kind is Kind.OBERTH_FLYBY else 0


@oberth.unless("Q1.8 Solar Oberth Flyby", "H6.3.5 Multiple Flybys")
def oberth_again(leg: Leg) -> bool:
    """The Oberth flyby pays out once in a move."""
    return any(past.kind is Kind.OBERTH_FLYBY for past in leg.before())


@oberth.unless("Q1.8 Solar Oberth Flyby")
def oberth_crashed(leg: Leg) -> bool:
    """Even a Bernal, which survives it, gets no free burns after failing the Oberth's crash roll."""
    return leg.crashes()


@flyby.plus("Q2.3.1 Mag Sail")
def mag_sail(leg: Leg) -> int:
    """A Mag Sail gains one free burn from each radiation hazard."""
    return int(leg.is_radiation() and leg.m.sail is Sail.MAG_SAIL and not thruster_gone(leg))


@mag_sail.unless("Q2.3.1 Mag Sail")
def same_belt_again(leg: Leg) -> bool:
    """Each radiation space pays a Mag Sail once in a move."""
    return bool(leg.said("repeat"))


def free_burns_in_hand(leg: Leg) -> int:
    """A space is paid for on entering it, so its own free burns come too late."""
    earned = sum(flyby(past) for past in leg.before() if past.may_give_burns())
    return earned and earned - sum(free_burns_spent(past) for past in leg.before())


@define("H6.3.1 Free Burns")
def free_burns_spent(leg: Leg) -> int:
    """Free burns pay for burns and pivots, with no fuel and outside the burn limit."""
    due = burns_due(leg)
    return min(due, free_burns_in_hand(leg)) if due and leg.said("paid_with") is not Payment.OWN_BURNS else 0


@free_burns_spent.unless("H6.3.2 No Lander Burns", "H5.2 Lander Burns")
def not_for_landers(leg: Leg) -> bool:
    """Free burns cannot pay for a Lander Burn."""
    return leg.kind in LANDERS


@define("H4.1 Burns")
def charged(leg: Leg) -> int:
    """Burns that are not free count toward the limit."""
    after_a_flyby = any(past.may_give_burns() for past in leg.before())
    return burns_due(leg) - (free_burns_spent(leg) if after_a_flyby else 0)


@define("H4.1.1 Burn Limit")
def burn_limit(m: Flight) -> int:
    """A move may use as many burns as its net thrust."""
    return net_thrust(m)


@burn_limit.plus("H4.1.7 Freighters/Mobile Factories and Burns", module="freighter")
def thrust_movement_points(m: Flight) -> int:
    """A Freighter's TMP are extra burns, though not extra thrust, and Mobile Factories share them."""
    return m.tmp if m.is_cube() else 0


@define("H4.1 Burns")
def consumption(m: Flight) -> Fraction:
    """Each burn uses the fuel steps on the right of the triangle."""
    return m.fuel_consumption


@consumption.instead(
    "H4.1.5 Fuel-Modifying Supports",
    "K6.3 Fuel Modifying Supports",
    when=lambda m: any(support.fuel != 1 for support in m.chain()),
)
def modified_consumption(m: Flight) -> Fraction:
    """The fuel modifiers in the support chain multiply each burn's fuel, but not an afterburn's."""
    return prod((support.fuel for support in m.chain()), start=m.fuel_consumption)


@modified_consumption.unless("K6.3 Fuel Modifying Supports", "K6.2 Solar Power Modifiers")
def gw_ignores_fuel_supports(m: Flight) -> bool:
    """Supports do not modify a GW Thruster's fuel use."""
    return m.is_gw()


@define("H4.1 Burns")
def fuel(leg: Leg) -> Fraction:
    """Every burn that is not free uses fuel."""
    return charged(leg) * consumption(leg.m) if charged(leg) else Fraction(0)


@fuel.instead("H4.1.4 Fractional Fuel Use", when=lambda leg: leg.kind is Kind.HALF_LANDER_BURN)
def half_fuel(leg: Leg) -> Fraction:
    """A half Lander Burn is a whole burn at half the fuel."""
    return consumption(leg.m) * Fraction(1, 2)


@fuel.unless("H4.1.7 Freighters/Mobile Factories and Burns", "H2.4 Freighter/Mobile Factory Thruster")
def tracks_no_fuel(leg: Leg) -> bool:
    """Freighters and Mobile Factories use no fuel."""
    return leg.m.is_cube()


@fuel.unless("J4.3 Kamikaze Movement")
def kamikaze_dive(leg: Leg) -> bool:
    """A kamikaze pays no fuel for the Lander Burns down to its site, though they still count as burns."""
    if leg.kind not in LANDERS or not leg.m.kamikaze:
        return False
    beyond = next((ahead for ahead in leg.after() if ahead.kind not in (*LANDERS, Kind.HAZARD)), None)
    return leg.space is None or (beyond is not None and beyond.kind is Kind.SITE)


@define("H4.1.1 Burn Limit")
def burns(m: Flight) -> int:
    """Only burns that are not free count toward the limit."""
    return sum(charged(leg) for leg in legs(m))


@define("H6.3 Flybys")
def free_burns(m: Flight) -> int:
    """The free burns of several flybys add up."""
    return sum(flyby(leg) for leg in legs(m) if leg.may_give_burns())


@define("H4.1 Burns")
def exact_fuel(m: Flight) -> Fraction:
    """Fractions of a step are carried along until the move ends."""
    return sum((fuel(leg) for leg in legs(m)), Fraction(0))


@define("H4.1.4 Fractional Fuel Use")
def fuel_steps(m: Flight) -> int:
    """The move's fuel is rounded up once, at its end."""
    return ceil(exact_fuel(m))


@fuel_steps.plus("H3.1.1 Afterburn")
def afterburn_fuel(m: Flight) -> int:
    """An afterburn costs its printed steps, or {gw_afterburn_steps} for a GW Thruster."""
    return afterburn_steps(m)


def burns_so_far(leg: Leg) -> int:
    return sum(charged(step) for step in (*leg.before(), leg))


def fuel_so_far(leg: Leg) -> Fraction:
    return sum((fuel(step) for step in (*leg.before(), leg)), Fraction(0)) + afterburn_fuel(leg.m)
