"""The rolls of a flight, and the chance of arriving intact (H6.1, H6.2)."""

from fractions import Fraction
from math import prod

from kg.rules import Rules, book, check, define, given
from source_rules.hf3.actions.h_movement.h4_legs import Leg, blank_legs, legs
from source_rules.hf3.actions.h_movement.h4_route import Flight, Kind
from source_rules.hf3.actions.h_movement.h4_steps import crossings
from source_rules.hf3.actions.h_movement.h5_crossing import uses_assist
from source_rules.hf3.actions.h_movement.h6_odds import (
    CRASH_SURVIVAL,
    chance_to_survive,
    cycler_works,
    skip_price,
)
from source_rules.hf3.table.player import funds
from source_rules.hf3.table.terms import Stack
from source_rules.hf3.table.thrust import net_thrust
from source_rules.high_frontier import Owner, Sector

roll: Rules[Leg] = Rules()
rolls: Rules[Flight] = Rules()


@define("H6.1 Crash Hazards")
def crash_rolls_at(leg: Leg) -> int:
    """Each skull, parachute and factory assist is a crash roll, failed on a 1."""
    return leg.is_crash_hazard() + sum(uses_assist(c) for c in crossings(leg))


def paid_off(leg: Leg) -> bool:
    """A payment that names no space is for every roll that is not said to be made."""
    m = leg.m
    for_all = given(m, "paid") and m.paid != 0 and not any(other.said("pays_to_skip") for other in legs(m))
    is_rolled = leg.said("roll") or leg.said("pays_to_skip") is False
    return (for_all and not is_rolled) or bool(leg.said("pays_to_skip"))


@define("H6.1 Crash Hazards")
def crash_odds(leg: Leg) -> Fraction:
    """A crash roll fails one time in six, unless it is paid off or has been made."""
    if leg.said("roll"):
        return Fraction(leg.crashes())
    return Fraction(0) if paid_off(leg) else 1 - CRASH_SURVIVAL ** crash_rolls_at(leg)


@define("H6.1 Crash Hazards")
def skip_cost_at(leg: Leg) -> int:
    """Each crash roll may be paid off before it is made."""
    return crash_rolls_at(leg) * skip_price(leg.m)


@define("H6.2 Radiation Hazards")
def odds_of_a_loss(leg: Leg) -> Fraction:
    """A card is lost if a die less net thrust, plus {red_radiation} in the red season, is over its
    rad-hardness."""
    red = book.red_radiation if leg.m.sunspot is Sector.RED else 0
    return 1 - chance_to_survive(leg.m.rad_hardness, red - net_thrust(leg.m))


@odds_of_a_loss.unless("Q2.2.3 United Nations Cosmonauts")
def cycles_past_earth(leg: Leg) -> bool:
    """Purple's privilege ignores the radiation belts of Earth."""
    return bool(leg.said("earth_belt")) and cycler_works(leg.m)


@define("H6.2 Radiation Hazards")
def radiation_roll_due(leg: Leg) -> bool:
    """Entering a radiation hazard calls for one roll for the whole stack."""
    return leg.is_radiation() and not cycles_past_earth(leg)


@roll.forbid(
    "Q2.2.3 United Nations Cosmonauts", because=lambda leg: leg.say("You cannot use purple's privilege.")
)
def cycler_is_lost(leg: Leg) -> bool:
    """Purple's privilege skips a roll only while it works."""
    return bool(leg.said("earth_belt")) and leg.m.cycler is not Owner.NOBODY and not cycler_works(leg.m)


@roll.allow("Q2.2.3 United Nations Cosmonauts")
def belt_ignored(leg: Leg) -> bool:
    """Purple's privilege ignores the radiation belts of Earth, so no roll is made."""
    return leg.is_radiation() and cycles_past_earth(leg)


@roll.allow("H6.2.3 Promoted Bernal Protection")
def bernal_shields_its_cards(leg: Leg) -> bool:
    """A promoted Bernal shields its cards from radiation, all but the radiators in use."""
    return leg.is_radiation() and leg.m.craft is Stack.BERNAL and leg.m.bernal_promoted


roll.show("crash_odds", "Chance of a crash", crash_odds, when=lambda leg: bool(crash_rolls_at(leg)))
roll.show("skip_cost", "WT to skip the roll", skip_cost_at, when=lambda leg: bool(crash_rolls_at(leg)))
roll.show("radiation_roll", "A radiation roll is due", radiation_roll_due, when=Leg.is_radiation)
roll.show("radiation_odds", "Chance of a loss (no paying off)", odds_of_a_loss, when=Leg.is_radiation)


@roll.allow(
    "H6.1 Crash Hazards", because=lambda leg: leg.say(f"Paying {skip_cost_at(leg)} WT skips the roll.")
)
def roll_skipped(leg: Leg) -> bool:
    """A crash roll that is paid off beforehand is not made."""
    return leg.is_crash_hazard() and paid_off(leg)


@roll.allow("H6.1 Crash Hazards")
def crash_hazard(leg: Leg) -> bool:
    """A skull is a crash roll: a 1 wrecks the stack, unless you pay {crash_roll_price} WT first."""
    return leg.kind is Kind.HAZARD or bool(leg.said("hazard"))


@roll.forbid("H6.1 Crash Hazards", because=lambda leg: leg.say("The spacecraft was wrecked on the way."))
def flies_on_wrecked(leg: Leg) -> bool:
    """A crash roll of 1 ends the flight of anything but a Bernal."""
    return any(past.crashes() for past in leg.before()) and leg.m.craft is not Stack.BERNAL


@roll.forbid("H6.1 Crash Hazards", because=lambda leg: leg.say("You pay before rolling, never after."))
def rolls_then_pays(leg: Leg) -> bool:
    """You pay before rolling, never after."""
    return bool(leg.said("roll") and leg.said("pays_to_skip"))


@roll.allow("H6.2 Radiation Hazards")
def radiation_hazard(leg: Leg) -> bool:
    """A roll is due. A radiation hazard is one roll for the whole stack, and cannot be paid off."""
    return radiation_roll_due(leg)


@roll.allow("H6.2.6 Solar Flare Protection")
def parks_in_the_belt(leg: Leg) -> bool:
    """A stack that stays on a radiation hazard is safe from solar flares, except in the 14 around Sol."""
    return leg.is_radiation() and leg.next() is None


@roll.forbid(
    "H6.2.1 Failure Is an Option", because=lambda leg: leg.say("A radiation roll cannot be paid off.")
)
def pays_off_radiation(leg: Leg) -> bool:
    """No payment skips a radiation roll."""
    if leg.said("pays_to_skip"):
        return leg.is_radiation() and not crash_rolls_at(leg)
    return paid_off(leg) and leg.is_radiation() and not blank_legs(leg.m) and leg.m.paid > skip_cost(leg.m)


@define("H6.1 Crash Hazards")
def crash_rolls(m: Flight) -> int:
    """Every crash hazard on the way is rolled for separately."""
    return sum(crash_rolls_at(leg) for leg in legs(m))


@define("H6.1 Crash Hazards")
def skip_cost(m: Flight) -> int:
    """Each crash roll is paid off separately."""
    return crash_rolls(m) * skip_price(m)


@define("H6.1 Crash Hazards")
def price_paid(m: Flight) -> int:
    """Each crash roll that is skipped is paid for separately."""
    return sum(skip_cost_at(leg) for leg in legs(m) if paid_off(leg))


@rolls.forbid(
    "H6.1 Crash Hazards",
    because=lambda m: f"Skipping those rolls costs {price_paid(m)} WT, and you have {funds(m)}.",
)
def cannot_pay(m: Flight) -> bool:
    """A roll is skipped only if it is paid for."""
    return given(m, "wt") and funds(m) < price_paid(m)


check(
    rolls,
    "cost",
    "WT paid to skip rolls",
    price_paid,
    says="Skipping those rolls costs {} WT",
    shown=lambda m: bool(price_paid(m)),
)


@define("H6.1 Crash Hazards")
def chance_intact(m: Flight) -> Fraction:
    """To arrive intact, the stack must pass every roll that is not paid off."""
    risks = [crash_odds(leg) for leg in legs(m) if crash_rolls_at(leg)]
    risks += [odds_of_a_loss(leg) for leg in legs(m) if leg.is_radiation()]
    return prod((1 - risk for risk in risks), start=Fraction(1))


def has_rolls(m: Flight) -> bool:
    return any(leg.is_radiation() or crash_rolls_at(leg) for leg in legs(m))


rolls.show("crash_rolls", "Crash rolls", crash_rolls, when=has_rolls)
rolls.show("skip_cost", "WT to skip them all", skip_cost, when=has_rolls)
rolls.show("chance_intact", "Chance of arriving intact", chance_intact, when=has_rolls)
