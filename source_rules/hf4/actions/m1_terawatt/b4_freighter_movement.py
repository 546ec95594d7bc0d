"""How a Freighter moves, as exceptions to the core's movement (1B3a, 1B4)."""

from kg.rules import book, define, given, mentioned
from source_rules.hf4.actions.h_movement.h2_activation import Activation, activation
from source_rules.hf4.actions.h_movement.h4_route import Kind, Leg, Trip
from source_rules.hf4.actions.h_movement.h5_burns import burns, fuel_steps, too_many_burns
from source_rules.hf4.actions.h_movement.h6_sites import (
    assisted,
    assists,
    at_a_site,
    by_rocketplane,
    high_gravity,
    too_weak,
)
from source_rules.hf4.actions.h_movement.h7_hazards import hazard_rolls
from source_rules.hf4.actions.h_movement.h8_flybys import bonus_printed, oberth_bonus
from source_rules.hf4.actions.h_movement.h_any_move import Movement, movement, moves_twice
from source_rules.hf4.table.craft import Craft
from source_rules.hf4.table.freighter import flies_as_a_freighter
from source_rules.hf4.table.futures import Future, has_completed
from source_rules.hf4.table.gigawatt import Power
from source_rules.hf4.table.power import has_powersat, pushed
from source_rules.hf4.table.thrust import NetThrust, ThrustParts, modified_thrust, net_thrust

freight = movement.only(flies_as_a_freighter)


@freight.forbid(
    "1B3a Load Limit",
    "1Bc Load Limit",
    because=lambda m: f"A load of {m.load_aboard} is over the Load Limit of {m.load_limit}.",
)
def overloaded_flight(m: Movement) -> bool:
    """A Freighter carries no more Mass than its Load Limit, not counting its own."""
    return (
        m.craft is Craft.FREIGHTER and given(m, "load_limit", "load_aboard") and m.load_aboard > m.load_limit
    )


@activation.forbid("1B4 Freighter Stack Movement")
def freighter_as_engine(m: Activation) -> bool:
    """A Freighter card moves only a Freighter Stack, never a Rocket or a Bernal."""
    return m.thruster is Power.FREIGHTER and not flies_as_a_freighter(m)


@activation.forbid("1B4 Freighter Stack Movement")
def freighter_afterburns(m: Activation) -> bool:
    """A Freighter Stack moves by its own card and has no Fuel, so it cannot afterburn."""
    return m.afterburn and flies_as_a_freighter(m)


@define("1B4c Net Thrust")
def freighter_thrust(m: ThrustParts) -> int:
    """A Freighter's net thrust is {freighter_thrust}, or {pushed_freighter_thrust} with a push; no support
    changes it."""
    return book.pushed_freighter_thrust if pushed(m) else book.freighter_thrust


@freighter_thrust.instead(
    "1D3c Mass Beam", when=lambda m: has_completed(m, Future.MASS_BEAM) and has_powersat(m)
)
def mass_beam_freighter(m: ThrustParts) -> int:
    """After the mass beam Future, your Powersat gives a Freighter a net thrust of
    {mass_beam_freighter_thrust}."""
    return book.mass_beam_freighter_thrust


@modified_thrust.instead("1B4c Net Thrust", when=flies_as_a_freighter)
def fixed_thrust(m: ThrustParts) -> int:
    """A Freighter's net thrust is {freighter_thrust}, or {pushed_freighter_thrust} with a push."""
    return freighter_thrust(m)


@net_thrust.instead(
    "1B4c Net Thrust", when=lambda m: flies_as_a_freighter(m) and not mentioned(m, "net_thrust")
)
def known_thrust(m: NetThrust) -> int:
    """Unless an Ability changes it, a Freighter's net thrust is {freighter_thrust}, or
    {pushed_freighter_thrust} with a push."""
    return freighter_thrust(m)


@bonus_printed.instead(
    "1B4c Net Thrust", when=lambda leg: leg.kind is Kind.OBERTH_FLYBY and flies_as_a_freighter(leg.m)
)
def freighter_oberth(leg: Leg) -> int:
    """At the solar oberth, a Freighter's base thrust is {freighter_thrust}."""
    return book.freighter_thrust


oberth_bonus.yields_to(freighter_oberth)


@fuel_steps.unless("1B4 Freighter Stack Movement", "1Bb Freighter Stacks")
def no_fuel_tracked(m: Trip) -> bool:
    """A Freighter burns no Fuel, and tracks none."""
    return flies_as_a_freighter(m)


@freight.forbid(
    "1B4 Freighter Stack Movement",
    "1Bb Freighter Stacks",
    because=lambda m: f"The move takes {burns(m)} Burns, and this Freighter has {net_thrust(m)}.",
)
def too_far_for_a_freighter(m: Movement) -> bool:
    """A Freighter makes {freighter_thrust} Burn in a Turn, or {pushed_freighter_thrust} with a push, and
    then coasts."""
    return too_many_burns(m)


@freight.allow("1B4 Freighter Stack Movement", "1Bb Freighter Stacks", "1A3 Module 1 Sequence")
def freighter_range(m: Movement) -> bool:
    """Each Turn a Freighter makes {freighter_thrust} Burn, or {pushed_freighter_thrust} with a push,
    besides its bonuses."""
    return burns(m) > 0


freight.explain(
    "freighter_pivots",
    lambda m: m.free_pivots > 0,
    "Each ballerina gives a Freighter one Bonus Pivot, which never turns into a Burn.",
    "1B4a Bonus Pivots",
)


@too_weak.unless("1B4b Landing/Liftoff")
def tiny_site(leg: Leg) -> bool:
    """A Freighter can always land on a Site of Size {freighter_site_size}, or lift off from one."""
    asks_for_assist = mentioned(leg.site, "factory_assist") and leg.site.factory_assist
    is_sized = (
        flies_as_a_freighter(leg.m) and leg.m.counts_thrust() and not (asks_for_assist or by_rocketplane(leg))
    )
    return is_sized and leg.site.size <= book.freighter_site_size


assisted.yields_to(tiny_site)


@at_a_site.forbid("1B4b Landing/Liftoff")
def freighter_grounded(leg: Leg) -> bool:
    """Above Size {freighter_site_size}, a Freighter needs net thrust over the Size, an aerobrake or
    factory-assist."""
    return flies_as_a_freighter(leg.m) and too_weak(leg)


@assists.forbid("1B4b Landing/Liftoff")
def freighter_through_a_lander(leg: Leg) -> bool:
    """Factory-assist never takes a Freighter through a lander burn, short of a rocketplane."""
    return flies_as_a_freighter(leg.m) and high_gravity(leg)


at_a_site.explain(
    "freighter_helped",
    lambda leg: flies_as_a_freighter(leg.m) and not too_weak(leg),
    "A Freighter manages Size {freighter_site_size} alone, and larger Sites by thrust, aerobrake,"
    " factory-assist or rocketplane.",
    "1B4b Landing/Liftoff",
)


@freight.forbid("1B4d No Double Move", "1A3 Module 1 Sequence")
def freight_moves_twice(m: Movement) -> bool:
    """A Freighter, and all that it carries, moves once in a Turn."""
    return moves_twice(m)


freight.explain(
    "freight_at_risk",
    lambda m: hazard_rolls(m) > 0,
    "A Freighter rolls for Hazards too.",
    "1B4f Entering Hazards",
)
