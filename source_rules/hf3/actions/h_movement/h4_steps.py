"""The rules for each step of a flight (H1 to H5)."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile

from kg.rules import Rules, at_issue, change
from kg.rules.values import spoken
from source_rules.hf3.actions.h_movement.h4_burns import (
    burn_limit,
    burns,
    burns_due,
    burns_so_far,
    charged,
    consumption,
    flyby,
    free_burns_in_hand,
    free_burns_spent,
    fuel,
    fuel_so_far,
    fuel_steps,
    kamikaze_dive,
    thruster_dead,
    thruster_gone,
)
from source_rules.hf3.actions.h_movement.h4_legs import Leg, described_legs
from source_rules.hf3.actions.h_movement.h4_mover import sail_note
from source_rules.hf3.actions.h_movement.h4_route import LANDERS, Kind, Way
from source_rules.hf3.actions.h_movement.h5_crossing import assisted, crossing, too_weak
from source_rules.hf3.actions.h_movement.h5_site_facts import Approach, Crossing
from source_rules.hf3.table.site import HERMES
from source_rules.hf3.table.terms import Stack
from source_rules.hf3.table.thruster_limits import empty_strip_bars_all_burns, fuel_aboard, short_of


@dataclass(frozen=True)
class OnRoute(Crossing):
    leg: Leg

    def approach(self) -> Approach:
        beside = self.leg.previous() if self.landing else self.leg.next()
        if self.landing and self.leg.on_aerobrake_path():
            return Approach.AEROBRAKE
        if beside is not None and beside.kind in LANDERS:
            return Approach.LANDER_BURN
        return Approach.AEROBRAKE if beside is not None and beside.kind is Kind.AEROBRAKE else Approach.DIRECT

    def thruster_dead(self) -> bool:
        return thruster_dead(self.leg)

    def from_hermes(self) -> bool:
        past = self.leg.before()
        start = past[0].said("name") if past else None
        return start in HERMES and start != self.site.named() and not any(burns_due(leg) for leg in past)

    def say(self, sentence: str) -> str:
        return self.leg.say(sentence)

    def lists_a_lander_burn(self) -> bool:
        """Between two sites, each has only the Lander Burns of its own string."""
        route = described_legs(self.leg.m)
        if sum(leg.kind is Kind.SITE for leg in route) > 1:
            away = reversed(self.leg.before()) if self.landing else route[self.leg.index + 1 :]
            route = list(takewhile(lambda leg: leg.kind in (*LANDERS, Kind.HAZARD), away))
        return any(leg.kind in LANDERS for leg in route)

    def short_of_fuel(self) -> bool:
        m = self.leg.m
        if not at_issue(m, "fuel_consumption") or not m.fuel_at_issue():
            return super().short_of_fuel()
        if consumption(m) == 0:
            return m.strip_is_empty() and empty_strip_bars_all_burns()
        return short_of(m, fuel_so_far(described_legs(m)[-1]) + consumption(m) * Fraction(1, 2))


def crossings(leg: Leg) -> list[OnRoute]:
    if leg.space is None or not (leg.lands() or leg.lifts_off()):
        return []
    return [OnRoute(leg.m, leg.space, leg.lands(), leg)]


def hides_a_lander_burn(leg: Leg) -> bool:
    return any(not c.lists_a_lander_burn() and c.passes_lander_burn() for c in crossings(leg))


step: Rules[Leg] = Rules()
step.show("burns", "Burns", charged)
step.show("free_burns", "Free burns earned", flyby)
step.show("free_burns_spent", "Free burns spent", free_burns_spent)
step.show("fuel_steps", "Fuel steps", fuel)


@step.allow("H1.1 Unlimited Stacking")
def shares_the_space(leg: Leg) -> bool:
    """Any number of figures may share a space, though in War you may be intercepted as you leave."""
    return bool(leg.said("occupied"))


@step.forbid(
    "H1.4 Bernal Restrictions",
    "H5.2 Lander Burns",
    because=lambda leg: leg.say("A Bernal may never enter a Lander Burn."),
)
def bernal_in_lander_burn(leg: Leg) -> bool:
    """Lander Burns are closed to Bernals."""
    return leg.kind in LANDERS and leg.m.craft is Stack.BERNAL


@step.forbid(
    "H2.6 Operational Thruster Requirement",
    "H4.3 Coasting",
    because=lambda leg: leg.say("With no operational thruster the move has to end, even when coasting."),
)
def dead_thruster(leg: Leg) -> bool:
    """A spacecraft moves, or coasts, only while its activated thruster is aboard and operational."""
    flybys_behind = leg.space is None and leg.kind is Kind.FLYBY
    return thruster_dead(leg) and not (leg.is_start() or leg.by_elevator() or flybys_behind)


@dead_thruster.unless("H2.6.1 Factory-Assisted Exception", "H5.4.3 Thruster-less Movement")
def flung(leg: Leg) -> bool:
    """For a factory's assist the thruster need not work, so long as it is still aboard."""
    last = leg.previous()
    both = [*(crossings(last) if last and last.lifts_off() else ()), *(crossings(leg) if leg.lands() else ())]
    return bool(both) and all(assisted(c) for c in both) and not thruster_gone(leg) and not charged(leg)


@dead_thruster.unless(
    "H2.6.2 Aerobrake Exception",
    "H5.3 Aerobrake Paths",
    because=lambda leg: f"No thruster is needed to follow an aerobrake path into a site.{sail_note(leg.m)}",
)
def falling(leg: Leg) -> bool:
    """No thruster is needed to follow an aerobrake path with no burn on it all the way into a site."""
    rest = [leg, *leg.after()]
    end = rest[-1]
    if not all(ahead.on_aerobrake_path() and not burns_due(ahead) for ahead in rest):
        return False
    return end.space is not None and end.kind is Kind.SITE and end.space.path_enters_site


@dead_thruster.unless("H2.6.3 Flyby Exception", "H6.3.3 Thruster-less Movement")
def slung(leg: Leg) -> bool:
    """A dead thruster that is still aboard will do until the free burns are used up."""
    return free_burns_in_hand(leg) > 0 and not charged(leg) and not thruster_gone(leg)


@step.forbid(
    "H4.1.1 Burn Limit",
    because=lambda leg: leg.say(
        f"This brings the burns to {burns_so_far(leg)}, over the limit of {burn_limit(leg.m)}."
        if leg.space
        else f"The move takes {burns(leg.m)} burns, over the limit of {burn_limit(leg.m)}."
    ),
)
def over_the_limit(leg: Leg) -> bool:
    """The burns of a move, free ones aside, may not exceed its net thrust."""
    # Any thruster that can be activated has one burn (H2.5).
    return bool(charged(leg)) and (used := burns_so_far(leg)) > 1 and used > burn_limit(leg.m)


@step.forbid(
    "H4.1.2 Fuel Use",
    "E2.3 Burning Fuel",
    because=lambda leg: leg.say(
        f"That needs {spoken(fuel_so_far(leg) if leg.space else fuel_steps(leg.m))} in fuel steps, "
        f"with only {fuel_aboard(leg.m)} aboard."
    ),
)
def out_of_fuel(leg: Leg) -> bool:
    """No burn may take the Wet Mass Indicator past the Dry Mass Indicator."""
    return leg.m.fuel_at_issue() and fuel(leg) != 0 and short_of(leg.m, fuel_so_far(leg))


@step.forbid(
    "H2.3 Fuel Grades",
    "H4.1.2 Fuel Use",
    because=lambda leg: leg.say("With no fuel aboard you may coast, but not burn."),
)
def burns_on_empty(leg: Leg) -> bool:
    """A spacecraft with an empty fuel strip may move, but makes no burns of its own."""
    m = leg.m
    if not m.strip_is_empty() or m.is_cube() or not charged(leg) or kamikaze_dive(leg):
        return False
    uses_none = (at_issue(m, "fuel_consumption") or m.is_sailing()) and m.fuel_consumption == 0
    return not uses_none or empty_strip_bars_all_burns()


@step.forbid("H4.2 Turning", because=lambda leg: leg.say("No line leads there."))
def leaves_the_lines(leg: Leg) -> bool:
    """A spacecraft keeps to the lines, and changes line only where they meet."""
    return leg.said("reached_by") is Way.NO_LINE


@step.allow("H4.2.1 Spaces with Symbols")
def turns_for_nothing(leg: Leg) -> bool:
    """A Lagrange point takes no burn to enter, and turning on it or any other symbol takes none."""
    return leg.kind is Kind.LAGRANGE


@step.allow("H4.2.2 Pivots", because=lambda leg: leg.say(f"This pivot takes {burns_due(leg)} burns."))
def pivots(leg: Leg) -> bool:
    """A pivot takes {pivot_burns} burns, unless it is a free one."""
    return leg.kind is Kind.PIVOT


@step.forbid("H4.2.3 No U-turns", because=lambda leg: leg.say("No number of burns buys a U-turn."))
def u_turn(leg: Leg) -> bool:
    """A spacecraft never doubles straight back within a move."""
    return leg.said("reached_by") is Way.U_TURN


@u_turn.unless("H4.2.4 Distinct Movements")
def sets_off_backwards(leg: Leg) -> bool:
    """A move may start in any direction for nothing, even back the way that you came."""
    return all(past.is_start() for past in leg.before())


@step.forbid("H5 Sites", because=lambda leg: leg.say("The move already ended when you landed."))
def moves_on(leg: Leg) -> bool:
    """Landing ends the move."""
    return not leg.by_elevator() and any(past.lands() for past in leg.before())


@step.forbid("H5.2 Lander Burns", because=lambda leg: leg.say("A move may not end on a Lander Burn."))
def stops_on_lander_burn(leg: Leg) -> bool:
    """A spacecraft never stops on a Lander Burn."""
    return leg.space is not None and leg.next() is None and leg.kind in LANDERS


@step.forbid("H5.2 Lander Burns", because=lambda leg: leg.say(f"You may not enter it, {dead_end(leg)}."))
def cannot_get_through(leg: Leg) -> bool:
    """A Lander Burn may be entered only by a spacecraft that can go on through it."""
    return bool(dead_end(leg))


def dead_end(leg: Leg) -> str:
    onward = leg.next()
    if onward is None or leg.space is None or leg.kind not in LANDERS:
        return ""
    if over_the_limit(onward) or out_of_fuel(onward):
        return "as you lack the burns or fuel for the next space"
    return "as you cannot land beyond it" if any(too_weak(c) for c in crossings(onward)) else ""


@step.forbid("G2.1 Jettison and Lander Burns", "H5.2 Lander Burns")
def jettisons_on_lander_burn(leg: Leg) -> bool:
    """Cargo may not be jettisoned on a Lander Burn. This is the editors' own addition."""
    return bool(leg.said("jettison")) and leg.kind in LANDERS


@step.forbid("B16 Mobile Factory")
def factory_jettisons(leg: Leg) -> bool:
    """A Mobile Factory carries no cargo, so it has none to jettison."""
    return bool(leg.said("jettison")) and leg.m.craft is Stack.MOBILE_FACTORY


@step.forbid(
    "H5.3 Aerobrake Paths", because=lambda leg: leg.say("An arrowhead may not be crossed backwards.")
)
def against_the_arrowhead(leg: Leg) -> bool:
    """An aerobrake path may be flown either way, except at its arrowhead."""
    return leg.said("reached_by") is Way.AGAINST_ARROWHEAD


@step.allow("H5.3.1 Aerobrake Hazards", "H5.3 Aerobrake Paths")
def parachute(leg: Leg) -> bool:
    """A parachute is a crash hazard. You may stop on it, and fly its path either way up to the arrowhead."""
    return leg.kind is Kind.AEROBRAKE


@step.allow("J4.3 Kamikaze Movement")
def dives(leg: Leg) -> bool:
    """A kamikaze pays no fuel for the Lander Burns down to its site, though they still count as burns."""
    return kamikaze_dive(leg)


@step.forbid("J4.3 Kamikaze Movement")
def kamikaze_jettisons(leg: Leg) -> bool:
    """No card leaves a kamikaze stack by choice once it descends. This is the editors' own addition."""
    return bool(leg.said("jettison")) and leg.m.kamikaze and (leg.lands() or kamikaze_dive(leg))


@step.forbid(
    "H4.1.1 Burn Limit",
    "H5.4.1 Heavy Gravity",
    because=lambda leg: leg.say(f"Its Lander Burn takes the burns past the limit of {burn_limit(leg.m)}."),
)
def no_burn_for_the_lander(leg: Leg) -> bool:
    """A Lander Burn that the route leaves out still counts toward the limit."""
    if not hides_a_lander_burn(leg):
        return False
    route = described_legs(leg.m)
    # Two sites with no other space between them may share one.
    hidden = sum(map(hides_a_lander_burn, route)) if len(route) > 2 else 1
    return (used := burns_so_far(route[-1]) + hidden) > 1 and used > burn_limit(leg.m)


@step.remedy("H5.3 Aerobrake Paths")
def aerobrake_down(leg: Leg) -> dict[str, object] | None:
    """If an aerobrake path leads into the site, land along it, at the risk of a crash roll."""
    weak = leg.lands() and any(too_weak(c) for c in crossings(leg))
    return change(leg.space, on_aerobrake_path=True) if leg.space and weak else None


step.apply(crossing, crossings)
