"""A whole flight, step by step and in total (H)."""

from kg.judge import Action, change, given
from source_rules.hf3.actions.movement.activation import activation, fuel_aboard
from source_rules.hf3.actions.movement.burns import (
    burn_limit,
    burns,
    charged,
    exact_fuel,
    free_burns,
    fuel_steps,
    military_pivot,
)
from source_rules.hf3.actions.movement.flight_rolls import roll, rolls
from source_rules.hf3.actions.movement.fuel_strip import mixed
from source_rules.hf3.actions.movement.map_features import feature
from source_rules.hf3.actions.movement.route import Flight, Interruption, Kind, Leg, by_totals, legs
from source_rules.hf3.actions.movement.steps import out_of_fuel, step
from source_rules.hf3.actions.movement.visitor import kamikaze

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
        "Three burns at half a step each": {"net_thrust": 3, "burn_spaces": 3, "fuel_consumption": "1/2"},
    },
    scope="Fuel was checked only if you gave it. Radiation odds need the season and the lowest rad-hardness.",
)
fly.include(activation)
fly.include(kamikaze)
fly.show("burns", "Burns", burns)
fly.show("free_burns", "Free burns earned", free_burns)
fly.show("fuel_steps", "Fuel steps", fuel_steps)
fly.show("fuel_aboard", "Fuel steps aboard at the start", fuel_aboard, when=lambda m: m.fuel_at_issue())


@fly.impossible
def route_and_totals(m: Flight) -> bool:
    """Give the route or its totals, not both."""
    return by_totals(m) and given(m, "route") and len(m.route) != 0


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


@fly.allow(
    "H4.1.1 Burn Limit",
    because=lambda m: f"The move uses {burns(m)} of the {burn_limit(m)} burns that it is allowed.",
)
def within_the_limit(m: Flight) -> bool:
    """The burns that are not free are within the net thrust."""
    return 0 < burns(m) <= burn_limit(m)


@fly.allow("H4.1.7 Freighters/Mobile Factories and Burns")
def cube_burns(m: Flight) -> bool:
    """A Freighter or Mobile Factory burns no fuel, and adds any TMP and free pivots to its burns."""
    return m.is_cube() and any(charged(leg) or leg.kind is Kind.PIVOT for leg in legs(m))


@fly.allow(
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


@fly.allow(
    "H4.1.2 Fuel Use",
    because=lambda m: f"The move takes {fuel_steps(m)} of the {fuel_aboard(m)} fuel steps aboard.",
)
def within_the_fuel(m: Flight) -> bool:
    """The move stays within the fuel aboard."""
    return given(m, "fuel_aboard") and not any(out_of_fuel(leg) for leg in legs(m))


@fly.allow("Q2.9.5 Socialist Military Bernal")
def leaves_the_military_bernal(m: Flight) -> bool:
    """Red's Rocket or Freighter gets one free pivot if it starts at red's promoted Bernal."""
    return bool(military_pivot(m))


@fly.allow("H4.3 Coasting", "H4 Movement Procedure")
def coasts(m: Flight) -> bool:
    """Spaces that need no burn may be crossed in any number, even with every burn used."""
    return any(leg.kind is not Kind.SITE and not charged(leg) for leg in legs(m)[-1:])


@fly.forbid(
    "H4.1.1 Burn Limit", because=lambda m: f"The burns that count are {burns(m)}, not {m.stated_burns}."
)
def wrong_burns(m: Flight) -> bool:
    """Every burn but a free one is counted."""
    return given(m, "stated_burns") and m.stated_burns != burns(m)


@fly.forbid(
    "H6.3 Flybys", because=lambda m: f"The free burns earned are {free_burns(m)}, not {m.stated_free_burns}."
)
def wrong_free_burns(m: Flight) -> bool:
    """A move earns exactly the free burns that its flybys give."""
    return given(m, "stated_free_burns") and m.stated_free_burns != free_burns(m)


@fly.forbid(
    "H4.1 Burns",
    "H4.1.4 Fractional Fuel Use",
    because=lambda m: f"The fuel steps for this move are {fuel_steps(m)}, not {mixed(m.stated_fuel_steps)}.",
)
def wrong_fuel(m: Flight) -> bool:
    """A move pays exactly the fuel that it uses, rounded up once."""
    return given(m, "stated_fuel_steps") and m.stated_fuel_steps != fuel_steps(m)


@fly.remedy("H4.1.4 Fractional Fuel Use", because=lambda m: f"Pay {fuel_steps(m)} in fuel steps.")
def pay_the_fuel(m: Flight) -> dict[str, object] | None:
    """Pay the right fuel."""
    return change(m, stated_fuel_steps=fuel_steps(m)) if wrong_fuel(m) else None


@fly.remedy("E2.2 Adding Fuel", because=lambda m: f"Set out with {fuel_steps(m)} in fuel steps.")
def load_more_fuel(m: Flight) -> dict[str, object] | None:
    """Refuel first. The extra mass may lower the thrust, so that is asked again."""
    if not given(m, "fuel_aboard") or not any(out_of_fuel(leg) for leg in legs(m)):
        return None
    thrust = "mass_modifier" if given(m, "base_thrust") and not given(m, "net_thrust") else "net_thrust"
    return change(m, fuel_aboard=fuel_steps(m), **{thrust: None})


each_step = fly.each(legs, label=Leg.label)
each_step.include(step)
each_step.include(feature)
each_step.include(roll)
fly.include(rolls)
