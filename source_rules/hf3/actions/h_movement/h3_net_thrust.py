"""What limits net thrust, and checking a player's figure for it (H2.5, H3)."""

from kg.rules import Action, Rules, book, change, check, define, given, on_request, rare, stated
from source_rules.hf3.table.spacecraft import Role, spacecraft
from source_rules.hf3.table.thrust import (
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
    worked_sum,
)
from source_rules.high_frontier import Owner

thrust_checks: Rules[ThrustParts] = Rules()
thrust_checks.show("net_thrust", "Net thrust", net_thrust)
thrust_checks.show("wet_mass", "Wet mass", wet_mass, when=lambda m: m.has_wet_mass())
thrust_checks.show("mass_modifier", "Mass modifier", mass, when=lambda m: m.has_wet_mass())


@thrust_checks.forbid(
    "H2.5 Thrust Requirement",
    because=lambda m: (
        f"A net thrust of {net_thrust(m)} is below the {book.least_thrust} that any move needs."
    ),
)
def no_thrust(m: ThrustParts) -> bool:
    """A thruster is activated only at net thrust {least_thrust} or more, even to coast, fall or be
    launched."""
    return thrust_at_issue(m) and net_thrust(m) < book.least_thrust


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


@thrust_checks.allow("D7 Push Factory", "H3.1.5 Beamed Power Modifier")
def borrowed_factory(m: ThrustParts) -> bool:
    """An opponent may lend the +{factory_push} of a push factory."""
    return m.push_factory is Owner.OPPONENT and bool(factory_push(m))


@thrust_checks.allow("D6 Faction Privileges", "H3.1.5 Beamed Power Modifier")
def borrowed_powersat(m: ThrustParts) -> bool:
    """An opponent may lend the +{powersat_push} of a Powersat."""
    return m.powersat is Owner.OPPONENT and bool(powersat_push(m))


@thrust_checks.allow(
    "R2.3 Freighter Movement",
    because=lambda m: (
        f"Without its module, a Freighter moves on a pushable thruster that burns no fuel. {worked_sum(m)}"
    ),
)
def cardless_freighter(m: ThrustParts) -> bool:
    """Without its module, a Freighter moves on a pushable thruster of thrust {freighter_thrust} that burns no
    fuel."""
    return basic_freighter(m)


def is_a_claim(m: ThrustParts) -> bool:
    """A miscounted thrust is mended by recounting it, not by raising it to match."""
    return isinstance(m, ThrustClaim) and given(m, "stated_net_thrust")


@thrust_checks.remedy("H3.1.1 Afterburn")
def try_an_afterburn(m: ThrustParts) -> dict[str, object] | None:
    """If the triangle shows a flame, afterburn for {afterburn_thrust} more thrust."""
    if m.afterburn or m.is_cube() or m.is_gw() or is_a_claim(m):
        return None
    if isinstance(m, Thrust) and thrust_is_a_total(m):
        return change(m, afterburn=True, net_thrust=m.net_thrust + book.afterburn_thrust)
    # The fuel spent may lighten the craft, which can only help, so the band need not be read again.
    return change(m, afterburn=True)


@thrust_checks.remedy("H3.1.5 Beamed Power Modifier", "D7 Push Factory")
def ask_for_a_push(m: ThrustParts) -> dict[str, object] | None:
    """If the thruster is pushable, have the owner of a push factory beam you +{factory_push} thrust."""
    if m.push_factory is not Owner.NOBODY or m.powersat is not Owner.NOBODY:
        return None
    if is_a_claim(m) or (given(m, "pushable") and not m.pushable):
        return None
    push = change(m, push_factory=Owner.OPPONENT, pushable=True)
    if isinstance(m, Thrust) and thrust_is_a_total(m):
        return push | change(m, net_thrust=m.net_thrust + book.factory_push)
    return push


class ThrustClaim(ThrustParts):
    stated_net_thrust: int = stated(
        "What net thrust does the player claim?", (-20, 40), words=("net thrust",)
    )
    stated_afterburn_steps: int = stated("How many fuel steps are paid for the afterburn?", (0, 20))
    recalculated: bool = rare(
        "Is net thrust being worked out again in the middle of the move?",
        "For example after burning fuel, jettisoning cargo, losing a support or entering another zone.",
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
    asks=("pushable",),
)


@work_out.allow("H3 Calculating Thrust", because=worked_sum)
def thrust_stands(m: ThrustClaim) -> bool:
    """Net thrust is the base thrust with its modifiers."""
    return not no_thrust(m)


work_out.include(spacecraft)
work_out.include(thrust_checks)


@define("H3.1.1 Afterburn")
def afterburn_price(m: ThrustClaim) -> int:
    """An afterburn costs its printed steps, or {gw_afterburn_steps} for a GW Thruster, whatever the
    supports."""
    return afterburn_steps(m)


check(work_out, "net_thrust", "Net thrust", net_thrust, says="The net thrust is {}", needed=True)
check(
    work_out,
    "afterburn_steps",
    "Fuel steps for the afterburn",
    afterburn_price,
    says="The afterburn's cost is {}",
    shown=on_request,
)


@work_out.forbid("H3.2 Calculate Once")
def recalculated(m: ThrustClaim) -> bool:
    """Net thrust is fixed when the move starts, whatever changes on the way."""
    return m.recalculated
