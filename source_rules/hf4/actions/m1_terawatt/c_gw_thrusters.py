"""GW and TW thrusters in flight (1Ca, 1C1b, 1C2, 1C3b), and the mass beam (1D3c)."""

from fractions import Fraction

from kg.rules import book, given, mentioned
from source_rules.hf4.actions.f_fuel.f2_adjust_mass import Fueling, add_fuel
from source_rules.hf4.actions.h_movement.h2_activation import (
    activation,
    afterburns_crude_fuel,
    open_cycle_cooling,
)
from source_rules.hf4.actions.h_movement.h4_route import Leg, Trip
from source_rules.hf4.actions.h_movement.h5_burns import burning, burns_crude_fuel
from source_rules.hf4.actions.h_movement.h6_sites import out_of_season
from source_rules.hf4.actions.h_movement.h8_flybys import oberth_afterburn
from source_rules.hf4.actions.j_supports.j3_use_support import CardUse, use_support
from source_rules.hf4.table.card import CardKind, Grade, overheats
from source_rules.hf4.table.futures import Future, has_completed
from source_rules.hf4.table.gigawatt import Power
from source_rules.hf4.table.power import has_powersat, pushed
from source_rules.hf4.table.thrust import (
    ThrustParts,
    afterburn_gain,
    afterburn_steps,
    beamed_power,
    support_multiplier,
    support_thrust,
)


@support_thrust.unless("1Ca Movement-Modifying Supports")
def thrust_unmodified(m: ThrustParts) -> bool:
    """No support changes the thrust of a GW or TW thruster."""
    return m.is_gigawatt()


@support_multiplier.instead("1Ca Movement-Modifying Supports", when=ThrustParts.is_gigawatt)
def consumption_unmodified(m: ThrustParts) -> Fraction:
    """No support changes the fuel consumption of a GW or TW thruster."""
    return Fraction(1)


@burning.forbid("1C1b Wet Mass Chit", "1C GW/TW Thrusters")
def impure_fuel(m: Trip) -> bool:
    """A GW or TW thruster spends only isotope, never water or dirt."""
    return m.is_gigawatt() and (burns_crude_fuel(m) or afterburns_crude_fuel(m))


def gigawatt_afterburns(m: ThrustParts) -> bool:
    return m.afterburn and m.is_gigawatt()


@afterburn_gain.instead("1C2 GW/TW Afterburning", "1C2a MW vs. GW/TW", when=gigawatt_afterburns)
def gigawatt_gain(m: ThrustParts) -> int:
    """A GW or TW afterburn adds the number in its flame to net thrust."""
    return m.afterburn_bonus


@afterburn_steps.instead("1C2 GW/TW Afterburning", "1C2a MW vs. GW/TW", when=gigawatt_afterburns)
def gigawatt_steps(m: ThrustParts) -> int:
    """A GW or TW afterburn always takes {gigawatt_afterburn_steps} fuel step."""
    return book.gigawatt_afterburn_steps


@oberth_afterburn.instead("1C2 GW/TW Afterburning", "H8e Solar Oberth Flyby", when=gigawatt_afterburns)
def gigawatt_oberth(m: Trip) -> int:
    """A GW or TW afterburn on the solar oberth gives as many Bonus Burns as its flame shows."""
    return m.afterburn_bonus


activation.explain(
    "gigawatt_cooling",
    lambda m: gigawatt_afterburns(m) and overheats(m) and open_cycle_cooling(m),
    "A GW or TW afterburn gives {afterburn_therms} Therm, as any other does.",
    "1C2b Open-Cycle Cooling",
)


@out_of_season.unless("1C3b Synodic Comets")
def terawatt_chase(leg: Leg) -> bool:
    """A Rocket with an activated TW thruster enters or leaves a Synodic Comet in any season."""
    return leg.m.thruster is Power.TW


@beamed_power.instead(
    "1D3c Mass Beam", when=lambda m: has_completed(m, Future.MASS_BEAM) and has_powersat(m) and pushed(m)
)
def mass_beam_push(m: ThrustParts) -> int:
    """After the mass beam Future, your Powersat's push adds {mass_beam_thrust}."""
    return book.mass_beam_thrust


@add_fuel.forbid("1C GW/TW Thrusters", "1C1 GW/TW Thruster Fuel", "1C1b Wet Mass Chit")
def fueled_with_water(m: Fueling) -> bool:
    """A GW or TW thruster is fueled only with isotope, never with Aquas or dirt."""
    return m.is_gigawatt() and m.added_grade is not Grade.ISOTOPE


@use_support.forbid("1C3a Colliding FRC")
def one_reactor_short(m: CardUse) -> bool:
    """The Colliding FRC Fusion thruster needs a generator and {frc_reactors} reactors."""
    return given(m, "frc_reactors") and m.frc_reactors < book.frc_reactors


use_support.explain(
    "freighter_reactor",
    lambda m: mentioned(m, "support_card") and m.support_card is CardKind.FREIGHTER,
    "A Freighter's on-board reactor or generator may serve in a support chain, as its subtype.",
    "1B5 On-Board Nuclear",
)
