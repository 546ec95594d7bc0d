"""What limits net thrust, and checking a player's figure for it (H2.5, H3)."""

from kg.rules import Action, Rules, at_issue, change, fact, given, stated
from source_rules.hf3.actions.movement.spacecraft import Role, spacecraft, thruster_works
from source_rules.hf3.actions.movement.thrust import (
    Thrust,
    ThrustParts,
    afterburn_steps,
    basic_freighter,
    factory_push,
    mass,
    net_thrust,
    powersat_push,
    thrust_at_issue,
    thrust_is_a_total,
    wet_mass,
)
from source_rules.hf3.actions.terms import Owner

thrust_checks: Rules[ThrustParts] = Rules()
thrust_checks.show("net_thrust", "Net thrust", net_thrust)
thrust_checks.show("wet_mass", "Wet mass", wet_mass, when=lambda m: m.has_wet_mass())
thrust_checks.show("mass_modifier", "Mass modifier", mass, when=lambda m: m.has_wet_mass())


@thrust_checks.forbid(
    "H2.5 Thrust Requirement",
    because=lambda m: f"A net thrust of {net_thrust(m)} is below the 1 that any move needs.",
)
def no_thrust(m: ThrustParts) -> bool:
    """A thruster is activated only at net thrust 1 or more, even to coast, fall or be launched."""
    return thrust_at_issue(m) and net_thrust(m) < 1


@thrust_checks.forbid("H3.1.1 Afterburn")
def no_flame(m: ThrustParts) -> bool:
    """An afterburn needs a flame on the triangle, and a fuel strip to pay from."""
    return m.afterburn and (m.is_cube() or (at_issue(m, "afterburn_cost") and m.afterburn_cost == 0))


@thrust_checks.forbid("H3.1.1 Afterburn")
def afterburns_while_dead(m: ThrustParts) -> bool:
    """Only an operational thruster can afterburn."""
    return m.afterburn and not thruster_works(m)


@thrust_checks.forbid("H3.1.1 Afterburn")
def afterburns_twice(m: ThrustParts) -> bool:
    """A move has one afterburn at most."""
    return m.second_afterburn


@thrust_checks.allow("K6 Movement-Modifying Supports", "H3.1.3 Thrust-Modifying Supports")
def spare_support(m: ThrustParts) -> bool:
    """A support that the thruster's chain does not need modifies nothing."""
    return any(support.role is Role.SPARE for support in m.supports)


@thrust_checks.allow("Q2.8.2 Magnetocaloric Refrigerator")
def refrigerator_generator(m: ThrustParts) -> bool:
    """A generator that powers only the Magnetocaloric Refrigerator modifies nothing."""
    return any(support.role is Role.REFRIGERATOR_ONLY for support in m.supports)


@thrust_checks.allow("R1 Support Module")
def supports_removed(m: ThrustParts) -> bool:
    """Without the Support module, no support modifies a move."""
    return bool(m.supports)


@thrust_checks.forbid("H3.1.5 Beamed Power Modifier")
def push_not_agreed(m: ThrustParts) -> bool:
    """An opponent's push must be agreed before net thrust is worked out."""
    return Owner.OPPONENT in (m.push_factory, m.powersat) and not m.push_agreed


@thrust_checks.allow("D7 Push Factory", "H3.1.5 Beamed Power Modifier")
def borrowed_factory(m: ThrustParts) -> bool:
    """An opponent may lend the +2 of a push factory."""
    return m.push_factory is Owner.OPPONENT and bool(factory_push(m))


@thrust_checks.allow("D6 Faction Privileges", "H3.1.5 Beamed Power Modifier")
def borrowed_powersat(m: ThrustParts) -> bool:
    """An opponent may lend the +1 of a Powersat."""
    return m.powersat is Owner.OPPONENT and bool(powersat_push(m))


@thrust_checks.allow("R2.3 Freighter Movement")
def cardless_freighter(m: ThrustParts) -> bool:
    """Without its module, a Freighter moves on a pushable thruster of thrust 1 that burns no fuel."""
    return basic_freighter(m)


def is_a_claim(m: ThrustParts) -> bool:
    """A miscounted thrust is mended by recounting it, not by raising it to match."""
    return isinstance(m, ThrustClaim) and given(m, "stated_net_thrust")


@thrust_checks.remedy("H3.1.1 Afterburn")
def try_an_afterburn(m: ThrustParts) -> dict[str, object] | None:
    """If the triangle shows a flame, afterburn for 1 more thrust."""
    if m.afterburn or m.is_cube() or m.is_gw() or is_a_claim(m):
        return None
    if isinstance(m, Thrust) and thrust_is_a_total(m):
        return change(m, afterburn=True, net_thrust=m.net_thrust + 1)
    # The fuel spent may lighten the craft, which can only help, so the band need not be read again.
    return change(m, afterburn=True)


@thrust_checks.remedy("H3.1.5 Beamed Power Modifier", "D7 Push Factory")
def ask_for_a_push(m: ThrustParts) -> dict[str, object] | None:
    """If the thruster is pushable, have the owner of a push factory beam you +2 thrust."""
    if m.push_factory is not Owner.NOBODY or m.powersat is not Owner.NOBODY:
        return None
    if is_a_claim(m) or (given(m, "pushable") and not m.pushable):
        return None
    push = change(m, push_factory=Owner.OPPONENT, pushable=True)
    if isinstance(m, Thrust) and thrust_is_a_total(m):
        return push | change(m, net_thrust=m.net_thrust + 2)
    return push


class ThrustClaim(ThrustParts):
    stated_net_thrust: int = stated(
        "What net thrust does the player claim?", (-20, 40), words=("net thrust",)
    )
    stated_afterburn_steps: int = stated("How many fuel steps are paid for the afterburn?", (0, 20))
    recalculated: bool = fact(
        "Is net thrust being worked out again in the middle of the move?",
        "For example after burning fuel, jettisoning cargo, losing a support or entering another zone.",
        usually=False,
    )


work_out = Action(
    "net-thrust",
    "Work out net thrust",
    ThrustClaim,
    "H3 Calculating Thrust",
    phrases=(
        "calculate net thrust",
        "what is my thrust with these modifiers",
        "afterburn for extra thrust",
        "add the powersat or push factory bonus",
        "apply the solar modifier of the zone",
        "count the reactor's thrust modifier",
        "find my weight class from wet mass",
        "recalculate thrust after getting lighter",
    ),
    examples={
        "A transport that afterburns": {"base_thrust": 3, "mass_modifier": -1, "afterburn": True},
        "From dry mass and tanks": {"base_thrust": 3, "dry_mass": 6, "tanks": 4},
    },
)


@work_out.allow("H3 Calculating Thrust", because=lambda m: f"The net thrust is {net_thrust(m)}.")
def thrust_stands(m: ThrustClaim) -> bool:
    """Net thrust is the base thrust with its modifiers."""
    return not no_thrust(m)


work_out.include(spacecraft)
work_out.include(thrust_checks)
work_out.show("net_thrust", "Net thrust", net_thrust, needed=True)


@work_out.forbid(
    "H3 Calculating Thrust",
    because=lambda m: f"The net thrust is {net_thrust(m)}, not {m.stated_net_thrust}.",
)
def wrong_thrust(m: ThrustClaim) -> bool:
    """Net thrust is the base thrust with exactly the modifiers that apply."""
    return given(m, "stated_net_thrust") and m.stated_net_thrust != net_thrust(m)


@work_out.remedy("H3 Calculating Thrust", because=lambda m: f"Mark a net thrust of {net_thrust(m)}.")
def mark_the_thrust(m: ThrustClaim) -> dict[str, object] | None:
    """Mark the right net thrust."""
    return change(m, stated_net_thrust=net_thrust(m)) if wrong_thrust(m) else None


@work_out.forbid(
    "H3.1.1 Afterburn",
    because=lambda m: f"The afterburn's cost is {afterburn_steps(m)}, not {m.stated_afterburn_steps}.",
)
def wrong_afterburn_cost(m: ThrustClaim) -> bool:
    """An afterburn costs its printed steps, or 1 for a GW Thruster, whatever the supports."""
    return given(m, "stated_afterburn_steps") and m.stated_afterburn_steps != afterburn_steps(m)


@work_out.forbid("E2.3 Burning Fuel", "H3.1.1 Afterburn")
def afterburn_unpaid(m: ThrustClaim) -> bool:
    """An afterburn is paid for in fuel steps, and there are too few aboard."""
    if not m.afterburn:
        return False
    return m.strip_is_empty() or (at_issue(m, "fuel_aboard") and afterburn_steps(m) > m.fuel_aboard)


@work_out.forbid("H3.2 Calculate Once")
def recalculated(m: ThrustClaim) -> bool:
    """Net thrust is fixed when the move starts, whatever changes on the way."""
    return m.recalculated
