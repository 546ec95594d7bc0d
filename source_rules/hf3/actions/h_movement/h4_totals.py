"""The burns and fuel of a whole flight, and a player's figures for them (H4)."""

from fractions import Fraction

from kg.rules import Rules, change, check, define, given
from kg.rules.values import spoken
from source_rules.hf3.actions.h_movement.h4_burns import (
    burn_limit,
    burns,
    burns_due,
    charged,
    exact_fuel,
    free_burns,
    fuel_steps,
    military_pivot,
)
from source_rules.hf3.actions.h_movement.h4_legs import legs
from source_rules.hf3.actions.h_movement.h4_route import Flight, Kind
from source_rules.hf3.actions.h_movement.h4_steps import out_of_fuel
from source_rules.hf3.actions.h_movement.h6_flight_rolls import radiation_roll_due
from source_rules.hf3.table.strip_chart import after_steps
from source_rules.hf3.table.thrust import thrust_at_issue, wet_mass
from source_rules.hf3.table.thruster_limits import black_line, fuel_aboard

totals: Rules[Flight] = Rules()
totals.show("fuel_aboard", "Fuel steps aboard at the start", fuel_aboard, when=lambda m: m.fuel_at_issue())


@define("E2.3 Burning Fuel")
def new_wet_mass(m: Flight) -> Fraction:
    """The Wet Mass Indicator goes down the black line. The book does not print it, so check your mat."""
    return max(after_steps(wet_mass(m), fuel_steps(m)), Fraction(m.dry_mass if given(m, "dry_mass") else 1))


def shows_the_new_mass(m: Flight) -> bool:
    return m.has_wet_mass() and not m.is_cube()


totals.show(
    "new_wet_mass", "Wet mass afterwards (by our copy of the strip)", new_wet_mass, when=shows_the_new_mass
)


def counted(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


def tally(m: Flight) -> str:
    """The burns and fuel of the move, as far as they are known."""
    said = f"The move takes {counted(burns(m), 'burn')}"
    if thrust_at_issue(m):
        said += f" (limit {burn_limit(m)})"
    afterburn_known = not m.afterburn or m.is_gw() or given(m, "afterburn_cost")
    if afterburn_known and (given(m, "fuel_consumption") or m.is_cube() or not burns(m)):
        said += f" and {counted(fuel_steps(m), 'fuel step')}"
        said += f" ({m.fuel_aboard} aboard)" if given(m, "fuel_aboard") else ""
    free = sum(burns_due(leg) for leg in legs(m)) - burns(m)
    said += f". Free burns pay for {free} more." if free else "."
    belts = [str(leg.index + 1) for leg in legs(m) if leg.is_radiation() and radiation_roll_due(leg)]
    said += f" A radiation roll is due at step {' and '.join(belts)}." if belts else ""
    if afterburn_known and shows_the_new_mass(m) and given(m, "fuel_consumption"):
        said += f" By our copy of the fuel strip, the wet mass ends at {spoken(new_wet_mass(m))}."
    return said


@totals.allow("H6.1 Crash Hazards")
def ends_in_a_wreck(m: Flight) -> bool:
    """The crash roll of 1 decommissions every card aboard, save a Bernal's own."""
    return any(leg.crashes() for leg in legs(m))


@totals.allow("H4.1.1 Burn Limit", because=tally)
def within_the_limit(m: Flight) -> bool:
    """The burns that are not free are within the net thrust."""
    return any(burns_due(leg) for leg in legs(m)) and (burns(m) <= 1 or burns(m) <= burn_limit(m))


@totals.allow("H4.1.7 Freighters/Mobile Factories and Burns")
def cube_burns(m: Flight) -> bool:
    """A Freighter or Mobile Factory burns no fuel, and adds any TMP and free pivots to its burns."""
    return m.is_cube() and any(charged(leg) or leg.kind is Kind.PIVOT for leg in legs(m))


@totals.allow(
    "H4.1.4 Fractional Fuel Use",
    because=lambda m: (
        f"The burns come to {spoken(exact_fuel(m))} in fuel, rounded up once at the end. "
        f"In all the move takes {fuel_steps(m)}."
    ),
)
def rounds_once(m: Flight) -> bool:
    """Fractions of a fuel step are added up, and rounded up once when the move ends."""
    halves = any(leg.kind is Kind.HALF_LANDER_BURN for leg in legs(m))
    return halves or (given(m, "fuel_consumption") and (m.fuel_consumption % 1 or exact_fuel(m) % 1) != 0)


@totals.allow(
    "H4.1.2 Fuel Use",
    because=lambda m: f"The move takes {fuel_steps(m)} of the {fuel_aboard(m)} fuel steps aboard.",
)
def within_the_fuel(m: Flight) -> bool:
    """The move stays within the fuel aboard."""
    return given(m, "fuel_aboard") and fuel_steps(m) > 0 and not any(out_of_fuel(leg) for leg in legs(m))


@totals.allow("Q2.9.5 Socialist Military Bernal")
def leaves_the_military_bernal(m: Flight) -> bool:
    """Red's Rocket or Freighter gets one free pivot if it starts at red's promoted Bernal."""
    return bool(military_pivot(m))


check(totals, "burns", "Burns", burns, says="The burns that count are {}")
check(totals, "free_burns", "Free burns earned", free_burns, says="The free burns earned are {}")
check(
    totals,
    "fuel_steps",
    "Fuel steps",
    fuel_steps,
    says="The fuel steps for this move are {}",
    clauses=("H4.1 Burns", "H4.1.4 Fractional Fuel Use"),
)


@totals.forbid("E2.3 Burning Fuel", "H4.1.3 Fuel Mass")
def wrong_wet_mass(m: Flight) -> bool:
    """The Wet Mass Indicator goes down the black line by the fuel steps used, and otherwise stays put."""
    if not given(m, "stated_wet_mass"):
        return False
    if not m.has_wet_mass():
        return black_line()
    if fuel_steps(m) == 0:
        return m.stated_wet_mass != wet_mass(m)
    past_the_dry_mass = given(m, "dry_mass") and m.stated_wet_mass < m.dry_mass
    return m.stated_wet_mass >= wet_mass(m) or past_the_dry_mass or black_line()


@totals.remedy(
    "E2.2 Adding Fuel",
    because=lambda m: (
        f"Set out with {fuel_steps(m)} in fuel steps, and see that your mass class stays the same."
    ),
)
def load_more_fuel(m: Flight) -> dict[str, object] | None:
    """Refuel first."""
    if not given(m, "fuel_aboard") or not any(out_of_fuel(leg) for leg in legs(m)):
        return None
    return change(m, fuel_aboard=fuel_steps(m))
