"""What binds a spacecraft wherever its thrust is worked out: for a move or a combat (E, H2, H3)."""

from fractions import Fraction

from kg.rules import Facts, Gap, at_issue, book, change, define, fact, given, governs, mentioned, total
from kg.rules.values import spoken
from source_rules.hf3.table.spacecraft import thruster_works
from source_rules.hf3.table.strip_chart import LAST_SINGLE_TANK, steps_between
from source_rules.hf3.table.terms import FUELED
from source_rules.hf3.table.thrust import (
    Thrust,
    ThrustParts,
    afterburn_steps,
    basic_freighter,
    is_itemized,
    modified_thrust,
    thrust_before_mass,
    wet_mass,
)
from source_rules.high_frontier import Owner

thruster = governs(ThrustParts)

black_line = Gap(
    "H4.1.3 Fuel Mass",
    "E2.3 Burning Fuel",
    why="The book does not print the fuel strip. Confirm the steps between your two indicators.",
    external="the fuel strip on the playmat",
)


@define("E2.3 Burning Fuel")
def fuel_aboard(m: ThrustParts) -> int:
    """The fuel aboard is the black line between the two indicators."""
    if given(m, "fuel_aboard") or not (given(m, "dry_mass") and m.has_wet_mass()):
        return m.fuel_aboard
    steps = steps_between(wet_mass(m), m.dry_mass)
    return steps and black_line.chart(lambda: m.fuel_aboard, suggest=steps)


def short_of(m: ThrustParts, steps: Fraction | int) -> bool:
    """A whole tank is taken to pay for a step at least (H4.1.3), so a short move needs no fuel strip.

    Tanks above mass 23 are left out, since the sources differ on them.
    """
    by_mass = not at_issue(m, "fuel_aboard") and given(m, "dry_mass") and m.has_wet_mass()
    if by_mass and steps <= min(wet_mass(m) // 1, LAST_SINGLE_TANK) - max(m.dry_mass, 1):
        return False
    return steps > fuel_aboard(m)


@thruster.impossible
def masses_disagree(m: ThrustParts) -> bool:
    """The wet mass is the dry mass plus the tanks of fuel."""
    weighed = all(mentioned(m, name) for name in ("wet_mass", "dry_mass", "tanks"))
    return weighed and not -1 < m.wet_mass - max(m.dry_mass, 1) - m.tanks < 1


@thruster.impossible
def fuel_in_empty_tanks(m: ThrustParts) -> bool:
    """There are fuel steps aboard only while the wet mass is above the dry mass."""
    if not mentioned(m, "fuel_aboard") or m.fuel_aboard == 0:
        return False
    if mentioned(m, "wet_mass") and mentioned(m, "dry_mass"):
        return m.wet_mass == max(m.dry_mass, 1)
    return mentioned(m, "tanks") and m.tanks == 0 and not mentioned(m, "wet_mass")


@thruster.forbid(
    "E1.1 Limits", because=lambda m: f"A dry mass of {m.dry_mass} is over the limit of {book.max_dry_mass}."
)
def moves_over_dry_limit(m: ThrustParts) -> bool:
    """No spacecraft moves with a dry mass over {max_dry_mass}."""
    return given(m, "dry_mass") and m.dry_mass > book.max_dry_mass and m.craft in FUELED


@thruster.forbid(
    "E2.1 Limits",
    because=lambda m: f"A wet mass of {spoken(wet_mass(m))} is over the limit of {book.max_wet_mass}.",
)
def moves_over_wet_limit(m: ThrustParts) -> bool:
    """No spacecraft moves with a wet mass over {max_wet_mass}."""
    return m.has_wet_mass() and wet_mass(m) > book.max_wet_mass and m.craft in FUELED


@thruster.forbid("H3.1.1 Afterburn")
def no_flame(m: ThrustParts) -> bool:
    """An afterburn needs a flame on the triangle, and a fuel strip to pay from."""
    return m.afterburn and (m.is_cube() or (at_issue(m, "afterburn_cost") and m.afterburn_cost == 0))


@thruster.forbid("H3.1.1 Afterburn")
def afterburns_while_dead(m: ThrustParts) -> bool:
    """Only an operational thruster can afterburn."""
    return m.afterburn and not thruster_works(m)


@thruster.forbid("H3.1.1 Afterburn")
def afterburns_twice(m: ThrustParts) -> bool:
    """A move has one afterburn at most."""
    return m.second_afterburn


@thruster.forbid(
    "E2.3 Burning Fuel",
    "H3.1.1 Afterburn",
    because=lambda m: (
        f"The afterburn takes {afterburn_steps(m)} in fuel steps, with {fuel_aboard(m)} aboard."
    ),
)
def no_fuel_to_afterburn(m: ThrustParts) -> bool:
    """An afterburn must be paid for in fuel steps."""
    if not m.afterburn:
        return False
    counted = m.fuel_at_issue() and (m.is_gw() or at_issue(m, "afterburn_cost", "fuel_aboard"))
    return m.strip_is_empty() or (counted and short_of(m, max(afterburn_steps(m), 1)))


@thruster.forbid("H3.1.5 Beamed Power Modifier")
def push_not_agreed(m: ThrustParts) -> bool:
    """An opponent's push must be agreed before net thrust is worked out."""
    return Owner.OPPONENT in (m.push_factory, m.powersat) and not m.push_agreed


@thruster.forbid(
    "R2.3 Freighter Movement",
    because=lambda m: (
        f"Without its module a Freighter has a base thrust of {book.freighter_thrust}, not {m.base_thrust}."
    ),
)
def cardless_freighter_overrated(m: ThrustParts) -> bool:
    """Without its module, a Freighter has a base thrust of {freighter_thrust}."""
    return basic_freighter(m) and at_issue(m, "base_thrust") and m.base_thrust != book.freighter_thrust


@thruster.forbid(
    "H5.1 Powered Landing",
    "H2.4 Freighter/Mobile Factory Thruster",
    module="freighter",
    because=lambda m: (
        f"A Freighter's triangle has a base thrust of {book.freighter_thrust}, not {m.base_thrust}."
    ),
)
def freighter_overrated(m: ThrustParts) -> bool:
    """A Freighter or Mobile Factory has a base thrust of {freighter_thrust}. TMP are no thrust."""
    told = at_issue(m, "base_thrust") and m.is_cube() and not m.borrows_a_triangle()
    return told and m.base_thrust > book.freighter_thrust


@governs(Thrust).forbid(
    "R2.3 Freighter Movement",
    because=lambda m: (
        f"Without its module this Freighter has a net thrust of {modified_thrust(m)}, not {m.net_thrust}."
    ),
)
def cardless_freighter_miscounted(m: Thrust) -> bool:
    """Without its module, only a push raises a Freighter's thrust above {freighter_thrust}."""
    return basic_freighter(m) and mentioned(m, "net_thrust") and m.net_thrust != modified_thrust(m)


@governs(Thrust).forbid(
    "H3 Calculating Thrust",
    because=lambda m: f"Its parts give a net thrust of {modified_thrust(m)}, not {m.net_thrust}.",
)
def thrust_miscounted(m: Thrust) -> bool:
    """Net thrust is the base thrust with exactly the modifiers that apply."""
    return mentioned(m, "net_thrust") and is_itemized(m) and m.net_thrust != modified_thrust(m)


@governs(Thrust).remedy("H3 Calculating Thrust")
def recount_thrust(m: Thrust) -> dict[str, object] | None:
    """Use the net thrust that the parts give."""
    return change(m, net_thrust=modified_thrust(m)) if thrust_miscounted(m) else None


@governs(Thrust).forbid(
    "H3 Calculating Thrust",
    because=lambda m: f"No mass class turns a thrust of {thrust_before_mass(m)} into {m.net_thrust}.",
)
def beyond_any_mass_class(m: Thrust) -> bool:
    """The mass modifier is from -2 to +2, so the other parts fix the net thrust within 2."""
    told = mentioned(m, "net_thrust") and mentioned(m, "base_thrust") and not mentioned(m, "mass_modifier")
    if not told or m.is_cube():
        return False
    if m.solar_powered and not mentioned(m, "solar_modifier"):
        return False
    if m.afterburn and m.is_gw() and not mentioned(m, "afterburn_gain"):
        return False
    return abs(m.net_thrust - thrust_before_mass(m)) > 2


class MarkedThrust(Facts):
    """A net thrust that was worked out earlier, for a roll or a check that only uses it."""

    net_thrust: int = Thrust.net_thrust
    base_thrust: int = ThrustParts.base_thrust
    mass_modifier: int = ThrustParts.mass_modifier
    other_modifiers: int = fact(
        "What do the other thrust modifiers come to?",
        "Afterburn, supports, solar power and push.",
        range=(-12, 30),
    )


@define("H3 Calculating Thrust")
def thrust_added_up(m: MarkedThrust) -> int:
    """Net thrust is the base thrust with its modifiers."""
    return m.base_thrust + m.mass_modifier + m.other_modifiers


marked_thrust = total(governs(MarkedThrust), "net_thrust", "Net thrust", thrust_added_up)


empty_strip_bars_all_burns = Gap(
    "H2.3 Fuel Grades",
    "H4.1.2 Fuel Use",
    why="H2.3 denies burns to an empty fuel strip, while H4.1.2 asks only for enough, and this uses none.",
    readings=("An empty strip makes no burns at all.", "A thruster that uses no fuel may burn."),
)
