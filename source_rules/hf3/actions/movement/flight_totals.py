"""The burns and fuel of a whole flight, and a player's figures for them (H4)."""

from kg.rules import Rules, change, given
from source_rules.hf3.actions.movement.activation import black_line, fuel_aboard
from source_rules.hf3.actions.movement.burns import (
    burn_limit,
    burns,
    burns_due,
    charged,
    exact_fuel,
    free_burns,
    fuel_steps,
    military_pivot,
)
from source_rules.hf3.actions.movement.fuel_strip import mixed
from source_rules.hf3.actions.movement.legs import legs
from source_rules.hf3.actions.movement.route import Flight, Kind
from source_rules.hf3.actions.movement.steps import out_of_fuel
from source_rules.hf3.actions.movement.thrust import thrust_at_issue, wet_mass

totals: Rules[Flight] = Rules()
totals.show("burns", "Burns", burns)
totals.show("free_burns", "Free burns earned", free_burns)
totals.show("fuel_steps", "Fuel steps", fuel_steps)
totals.show("fuel_aboard", "Fuel steps aboard at the start", fuel_aboard, when=lambda m: m.fuel_at_issue())


def count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


def tally(m: Flight) -> str:
    """The burns and fuel of the move, as far as they are known."""
    said = f"The move takes {count(burns(m), 'burn')}"
    if thrust_at_issue(m):
        said += f" (limit {burn_limit(m)})"
    afterburn_known = not m.afterburn or m.is_gw() or given(m, "afterburn_cost")
    if afterburn_known and (given(m, "fuel_consumption") or m.is_cube() or not burns(m)):
        said += f" and {count(fuel_steps(m), 'fuel step')}"
        said += f" ({m.fuel_aboard} aboard)" if given(m, "fuel_aboard") else ""
    free = sum(burns_due(leg) for leg in legs(m)) - burns(m)
    return f"{said}. Free burns pay for {free} more." if free else f"{said}."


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
        f"The burns come to {mixed(exact_fuel(m))} in fuel, rounded up once at the end. "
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


@totals.forbid(
    "H4.1.1 Burn Limit", because=lambda m: f"The burns that count are {burns(m)}, not {m.stated_burns}."
)
def wrong_burns(m: Flight) -> bool:
    """Every burn but a free one is counted."""
    return given(m, "stated_burns") and m.stated_burns != burns(m)


@totals.forbid(
    "H6.3 Flybys", because=lambda m: f"The free burns earned are {free_burns(m)}, not {m.stated_free_burns}."
)
def wrong_free_burns(m: Flight) -> bool:
    """A move earns exactly the free burns that its flybys give."""
    return given(m, "stated_free_burns") and m.stated_free_burns != free_burns(m)


@totals.forbid(
    "H4.1 Burns",
    "H4.1.4 Fractional Fuel Use",
    because=lambda m: f"The fuel steps for this move are {fuel_steps(m)}, not {mixed(m.stated_fuel_steps)}.",
)
def wrong_fuel(m: Flight) -> bool:
    """A move pays exactly the fuel that it uses, rounded up once."""
    return given(m, "stated_fuel_steps") and m.stated_fuel_steps != fuel_steps(m)


@totals.forbid("E2.3 Burning Fuel", "H4.1.3 Fuel Mass")
def wrong_wet_mass(m: Flight) -> bool:
    """The Wet Mass Indicator goes down the black line by the fuel steps used, and otherwise stays put."""
    if not given(m, "stated_wet_mass"):
        return False
    if not m.has_wet_mass():
        return black_line()
    if fuel_steps(m) == 0:
        return m.stated_wet_mass != wet_mass(m)
    return m.stated_wet_mass >= wet_mass(m) or black_line()


@totals.remedy("H4.1.4 Fractional Fuel Use", because=lambda m: f"Pay {fuel_steps(m)} in fuel steps.")
def pay_the_fuel(m: Flight) -> dict[str, object] | None:
    """Pay the right fuel."""
    return change(m, stated_fuel_steps=fuel_steps(m)) if wrong_fuel(m) else None


@totals.remedy("E2.2 Adding Fuel", because=lambda m: f"Set out with {fuel_steps(m)} in fuel steps.")
def load_more_fuel(m: Flight) -> dict[str, object] | None:
    """Refuel first. The extra mass may lower the thrust, so that is asked again."""
    if not given(m, "fuel_aboard") or not any(out_of_fuel(leg) for leg in legs(m)):
        return None
    thrust = "mass_modifier" if given(m, "base_thrust") and not given(m, "net_thrust") else "net_thrust"
    return change(m, fuel_aboard=fuel_steps(m), **{thrust: None})
