"""Burns, and the Fuel that they take (H4c, H5, H8b)."""

from fractions import Fraction
from math import ceil

from kg.rules import Gap, Rules, at_issue, book, change, check, define, given, mentioned
from kg.rules.values import spoken
from source_rules.hf4.actions.h_movement.h2_activation import fuel_too_crude
from source_rules.hf4.actions.h_movement.h4_route import LANDERS, Burns, Failure, Kind, Leg, Trip, legs
from source_rules.hf4.actions.h_movement.h8_flybys import bonus_earned, gives_bonus, thruster_out
from source_rules.hf4.table.fuel import black_line, fuel_aboard, short_of, wet_mass
from source_rules.hf4.table.fuel_strip import after_steps, is_printed_run
from source_rules.hf4.table.thrust import (
    ACTIVE_SAILS,
    afterburn_steps,
    consumption,
    net_thrust,
    support_multiplier,
)

each_burn: Rules[Leg] = Rules()
burning: Rules[Trip] = Rules()


def takes_burns(leg: Leg) -> bool:
    return leg.kind in (Kind.BURN, Kind.PIVOT, *LANDERS)


@define("H5 Burns", "B7c Burn Spaces")
def burns_due(leg: Leg) -> int:
    """Each Burn Space takes one Burn."""
    return 1


@define("H4c Pivot")
def bonus_pivots(m: Trip) -> int:
    """Each ballerina gives one Bonus Pivot."""
    return m.free_pivots


@burns_due.instead("H4c Pivot", "B7b Intersections", when=lambda leg: leg.kind is Kind.PIVOT)
def pivot_burns(leg: Leg) -> int:
    """A Pivot takes {pivot_burns} Burns, unless it is a Bonus Pivot."""
    pivots_made = sum(earlier.kind is Kind.PIVOT for earlier in leg.before())
    return 0 if pivots_made < bonus_pivots(leg.m) else book.pivot_burns


@burns_due.unless("H6c Factory-Assist")
def lifted_by_rocketplane(leg: Leg) -> bool:
    """In a later version, the first lander burn of a rocketplane's liftoff is free."""
    is_first = leg.index == 1 and leg.kind in LANDERS and leg.m.starts_on_a_site()
    return is_first and leg.m.rocketplane and bool(book["later", "free_lander_burn"])


def bonus_left(leg: Leg) -> int:
    earned = sum(bonus_earned(earlier) for earlier in leg.before() if gives_bonus(earlier))
    if not (earned := earned + leg.m.bonus_in_hand()):
        return 0
    return earned - sum(bonus_spent(earlier) for earlier in leg.before() if takes_burns(earlier))


bonus_in_the_dark = Gap(
    "J3a Solar-Power",
    "H2b Coasting",
    why="H2b lets a coasting Spacecraft spend the Bonus Burns that it has, but the example at J3a does not.",
    readings=("They can still be spent without solar power.", "They cannot be spent."),
)


@define("H8b Bonus Burns")
def bonus_spent(leg: Leg) -> int:
    """A Bonus Burn takes no Fuel, and does not count against the burn limit."""
    if leg.said("paid_with") is Burns.OWN or not (left := bonus_left(leg)):
        return 0
    unlit = any(earlier.said("thruster_becomes") is Failure.UNLIT for earlier in leg.before())
    return 0 if unlit and not bonus_in_the_dark() else min(left, burns_due(leg))


@bonus_spent.unless("H5e Lander Burns")
def no_bonus_for_landers(leg: Leg) -> bool:
    """Bonus Burns cannot pay for a lander burn."""
    return leg.kind in LANDERS


@define("H5 Burns")
def burns_made(leg: Leg) -> int:
    """What no Bonus Burn pays for is a Burn of your own."""
    return burns_due(leg) - bonus_spent(leg) if takes_burns(leg) else 0


@define("H5a Expend Fuel")
def fuel_for(leg: Leg) -> Fraction:
    """Each Burn takes fuel steps equal to the fuel consumption."""
    return burns_made(leg) * consumption(leg.m) if burns_made(leg) else Fraction(0)


@fuel_for.instead("H5e Lander Burns", when=lambda leg: leg.kind is Kind.HALF_LANDER_BURN)
def half_the_fuel(leg: Leg) -> Fraction:
    """A half lander burn is one whole Burn, but takes half the fuel steps."""
    return burns_made(leg) * consumption(leg.m) * Fraction(1, 2)


each_burn.show("burns", "Burns", burns_made, when=takes_burns)
each_burn.show(
    "free_burns_spent",
    "Bonus Burns spent",
    bonus_spent,
    when=lambda leg: takes_burns(leg) and bool(bonus_spent(leg)),
)
each_burn.show("fuel_steps", "Fuel steps", fuel_for, when=takes_burns)


each_burn.explain(
    "paid_by_bonus",
    lambda leg: takes_burns(leg) and bonus_spent(leg) > 0,
    "A Bonus Burn takes no Fuel, and does not count against the burn limit.",
    "H8b Bonus Burns",
)


each_burn.explain(
    "half_lander",
    lambda leg: leg.kind is Kind.HALF_LANDER_BURN and mentioned(leg.m, "fuel_consumption"),
    "A half lander burn is one whole Burn, but takes half the fuel steps.",
    "H5e Lander Burns",
)
each_burn.explain(
    "bonus_pivot",
    lambda leg: leg.kind is Kind.PIVOT and burns_due(leg) == 0,
    "A Bonus Pivot takes no Burns and no Fuel.",
    "H4c Pivot",
)


@each_burn.forbid("H2a Activation & Movement", "H2b Coasting")
def burns_without_a_thruster(leg: Leg) -> bool:
    """With its thruster lost or non-operational, a Spacecraft can only coast and spend its bonuses."""
    return takes_burns(leg) and thruster_out(leg) and burns_made(leg) > 0


@each_burn.forbid("H5e Lander Burns", "H8b Bonus Burns")
def lander_on_a_bonus(leg: Leg) -> bool:
    """Bonus Burns cannot pay for a lander burn."""
    return leg.kind in LANDERS and leg.said("paid_with") is Burns.BONUS


@burning.forbid("H5e Lander Burns", "H8b Bonus Burns")
def landers_on_a_bonus(m: Trip) -> bool:
    """Bonus Burns cannot pay for a lander burn."""
    return m.bonus_for_lander


@each_burn.forbid("H8b Bonus Burns")
def no_bonus_left(leg: Leg) -> bool:
    """A Bonus Burn must come from a flyby earlier in the same move."""
    claimed = takes_burns(leg) and leg.kind not in LANDERS and leg.said("paid_with") is Burns.BONUS
    return claimed and bonus_left(leg) == 0


@each_burn.forbid("H5e Lander Burns", "H4b Stopping")
def halts_on_a_lander(leg: Leg) -> bool:
    """A move cannot end on a lander burn."""
    return leg.kind in LANDERS and leg.next() is None and leg.m.is_whole_move()


@define("H5 Burns")
def burns(m: Trip) -> int:
    """A move takes one Burn for each Burn Space and {pivot_burns} for each Pivot, less its bonuses."""
    return sum(burns_made(leg) for leg in legs(m) if takes_burns(leg))


def count_of_burns(m: Trip) -> str:
    return f"The move takes {burns(m)} Burn{'s' if burns(m) != 1 else ''}"


@burning.forbid(
    "H5c Burn Limit",
    "H4 Movement Procedure",
    because=lambda m: f"{count_of_burns(m)}, and a net thrust of {net_thrust(m)} is not enough.",
)
def too_many_burns(m: Trip) -> bool:
    """A move may take no more Burns than the net thrust."""
    return burns(m) > 0 and burns(m) > net_thrust(m)


@burning.forbid("H2b Coasting", "H3 Calculating Net Thrust")
def must_coast(m: Trip) -> bool:
    """With a net thrust of 0 or less, a Spacecraft can only coast."""
    return burns(m) > 0 and net_thrust(m) <= 0


@burning.allow("H5c Burn Limit", because=lambda m: f"{count_of_burns(m)}, and the net thrust allows that.")
def within_the_limit(m: Trip) -> bool:
    """A move may take as many Burns as the net thrust."""
    return burns(m) > 0 and not too_many_burns(m)


@burning.remedy("H3a Megawatt")
def afterburn_for_thrust(m: Trip) -> dict[str, object] | None:
    """Afterburn for more thrust, if the triangle has the flame icon."""
    if m.afterburn:
        return None
    more = change(m, net_thrust=m.net_thrust + book.afterburn_thrust) if mentioned(m, "net_thrust") else {}
    return change(m, afterburn=True) | more


@define("H5b Fractional Fuel Use", "H5a Expend Fuel")
def fuel_steps(m: Trip) -> int:
    """The fuel steps of all the Burns are added, and rounded up only when the move ends."""
    for_burns = sum((fuel_for(leg) for leg in legs(m) if takes_burns(leg)), Fraction(0))
    return ceil(for_burns) + afterburn_steps(m)


@burning.forbid(
    "H5d Insufficient Fuel",
    "F3d Burning Fuel",
    because=lambda m: f"Fuel steps: the move takes {fuel_steps(m)}, with {spoken(fuel_aboard(m))} aboard.",
)
def runs_dry(m: Trip) -> bool:
    """A Spacecraft may not enter a Burn that it lacks the Fuel to pay for."""
    return burns(m) > 0 and m.counts_fuel() and short_of(m, fuel_steps(m))


@burning.forbid(
    "H5f Fuel Grade Requirement",
    "F4c Thruster Fuel Compatibility",
    because=lambda m: f"A thruster for {m.thruster_grade} cannot burn {m.grade}.",
)
def burns_crude_fuel(m: Trip) -> bool:
    """A Burn needs Fuel of the thrust triangle's grade or higher."""
    if not (fuel_too_crude(m) and burns(m) > 0) or m.sail in ACTIVE_SAILS:
        return False
    return not at_issue(m, "fuel_consumption") or m.fuel_consumption > 0


@burning.allow("H5f Fuel Grade Requirement", "F4c Thruster Fuel Compatibility")
def burns_good_fuel(m: Trip) -> bool:
    """A thruster may burn Fuel of its own grade or higher."""
    return mentioned(m, "grade") and burns(m) > 0 and not fuel_too_crude(m)


burning.explain(
    "consumption_modified",
    lambda m: mentioned(m, "supports") and burns(m) > 0 and support_multiplier(m) != 1,
    "Each fuel-modifying support in the thruster's chain multiplies its fuel consumption.",
    "J5c Fuel-Modifying Support",
)


def likely_wet_mass(m: Trip) -> Fraction | None:
    return after_steps(wet_mass(m), fuel_steps(m))


@define("F3d Burning Fuel")
def new_wet_mass(m: Trip) -> Fraction:
    """Spent Fuel moves the Wet Mass Chit left along the black line, here by our copy of the Fuel Strip."""
    likely = None if given(m, "wet_mass_after") else likely_wet_mass(m)
    if likely is not None and (is_printed_run(wet_mass(m), likely) or not given(m, "stated_wet_mass")):
        return likely
    return black_line.chart(lambda: m.wet_mass_after, suggest=likely)


def has_a_course(m: Trip) -> bool:
    return any(takes_burns(leg) for leg in legs(m))


def ends_with_a_mass(m: Trip) -> bool:
    return mentioned(m, "stated_wet_mass") or (m.knows_wet_mass() and not runs_dry(m))


check(burning, "burns", "Burns", burns, says="The move takes {} Burns", shown=has_a_course)
check(burning, "fuel_steps", "Fuel steps", fuel_steps, says="It takes {} fuel steps", shown=has_a_course)
check(
    burning,
    "wet_mass",
    "Wet Mass afterwards (check it on your strip)",
    new_wet_mass,
    says="The Wet Mass ends at {}",
    shown=ends_with_a_mass,
)
burning.show("net_thrust", "Net thrust", net_thrust)
burning.show("fuel_aboard", "Fuel steps aboard at the start", fuel_aboard)
