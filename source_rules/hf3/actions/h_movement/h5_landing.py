"""A landing or a lift-off on its own (H5)."""

from kg.rules import Action, Rules, change, check, count, define, fact, governs, rare
from source_rules.hf3.actions.h_movement.h2_activation import activation
from source_rules.hf3.actions.h_movement.h4_mover import Sail, Visitor, sail_note, seed_sail_is_barred
from source_rules.hf3.actions.h_movement.h5_crossing import (
    aerobraking,
    assisted,
    crossing,
    too_weak,
    uses_assist,
)
from source_rules.hf3.actions.h_movement.h5_site_facts import Approach, Crossing, Site
from source_rules.hf3.actions.h_movement.h6_odds import CRASH_SURVIVAL, skip_price
from source_rules.hf3.table.spacecraft import thruster_works
from source_rules.high_frontier import Owner

UNCHECKED = "Burns and fuel on the way were not counted: enter the whole flight for those."


class AtSite(Visitor):
    site: Site = fact("The site")
    approach: Approach = fact(
        "What lies next to the site on your way?",
        "A Lander Burn (whole or half), a dotted aerobrake path or a skull. Direct is any other space.",
        usually=Approach.DIRECT,
    )
    thruster_lost: bool = rare(
        "Has the activated thruster left the stack during this move?",
        "For example to radiation, or a sail to an aerobrake.",
    )
    stated_crash_rolls: int = fact(
        "How many crash rolls does the player make or pay off?",
        "Count those for an assist, and for one parachute or skull next to the site.",
        range=(0, 9),
        optional=True,
    )


class Landing(AtSite):
    free_burns_left: int = count(
        "How many free burns from flybys are unspent?",
        "They matter only if the thruster is not operational.",
        30,
    )
    from_hermes: bool = rare(
        "Do you come along the blue line from the other Hermes?", "Between Hermes A and B."
    )
    moves_on: bool = rare("Does the spacecraft move on after landing?", "In this same turn.")


class Alone(Crossing):
    m: AtSite

    def approach(self) -> Approach:
        return self.m.approach

    def thruster_gone(self) -> bool:
        return self.m.thruster_lost or (self.approach() is Approach.AEROBRAKE and self.m.is_sailing())

    def thruster_dead(self) -> bool:
        return self.thruster_gone() or not thruster_works(self.m)

    def from_hermes(self) -> bool:
        return isinstance(self.m, Landing) and self.m.from_hermes


alone: Rules[Alone] = Rules()


@alone.allow("Q2.3.3 Solar Sails")
def sail_lost_on_landing(c: Alone) -> bool:
    """The sail is lost: entering a parachute decommissions every sail aboard, in use or not."""
    return c.approach() is Approach.AEROBRAKE and c.m.sail is not Sail.NONE


alone.include(crossing)


@alone.forbid("H2.6 Operational Thruster Requirement")
def no_working_thruster(c: Alone) -> bool:
    """A spacecraft moves only while its activated thruster is aboard and operational."""
    return c.thruster_dead()


@no_working_thruster.unless("H2.6.1 Factory-Assisted Exception", "H5.4.3 Thruster-less Movement")
def flung(c: Alone) -> bool:
    """For a factory's assist the thruster need not work, so long as it is still aboard."""
    return assisted(c) and not c.thruster_gone()


@no_working_thruster.unless(
    "H2.6.2 Aerobrake Exception",
    because=lambda c: f"Falling down an aerobrake path into a site needs no thruster.{sail_note(c.m)}",
)
def falls_to_the_site(c: Alone) -> bool:
    """Falling down an aerobrake path into a site needs no thruster, once one has been activated."""
    return aerobraking(c)


@no_working_thruster.unless("H2.6.3 Flyby Exception", "H6.3.3 Thruster-less Movement")
def slung_to_the_site(c: Alone) -> bool:
    """While free burns remain, a dead thruster that is still aboard will do, except in a Lander Burn."""
    if not isinstance(c.m, Landing) or c.thruster_gone():
        return False
    return c.m.free_burns_left > 0 and not c.passes_lander_burn()


@alone.forbid("H5.2 Lander Burns")
def lander_burn_leads_nowhere(c: Alone) -> bool:
    """You may not enter the Lander Burn before a site on which you cannot land."""
    return c.landing and c.approach() is Approach.LANDER_BURN and too_weak(c)


@alone.forbid("Q2.11.5 Calypso 2 Seed-Sail")
def seed_sail_lands(c: Alone) -> bool:
    """By its card, the Seed Sail may not enter an aerobrake hazard."""
    return c.approach() is Approach.AEROBRAKE and c.m.seed_sail and seed_sail_is_barred()


@alone.remedy("H5.3 Aerobrake Paths")
def aerobrake_in(c: Alone) -> dict[str, object] | None:
    """If an aerobrake path leads into the site, land along it, at the risk of a crash roll."""
    return change(c.m, approach=Approach.AEROBRAKE) if c.landing and too_weak(c) else None


@alone.allow("H5.3.1 Aerobrake Hazards", "H5.3 Aerobrake Paths")
def parachute_is_a_hazard(c: Alone) -> bool:
    """Each parachute is a crash hazard: a roll of 1 wrecks the stack, unless you pay {crash_roll_price} WT
    first."""
    return c.approach() is Approach.AEROBRAKE


def crossing_of(m: AtSite) -> Alone:
    return Alone(m, m.site, landing=isinstance(m, Landing))


at_site = governs(AtSite)


@define("H6.1 Crash Hazards")
def crash_rolls_here(m: AtSite) -> int:
    """An assist is one crash roll, and a skull or parachute beside the site is another."""
    return uses_assist(crossing_of(m)) + (m.approach in (Approach.AEROBRAKE, Approach.HAZARD))


@define("H6.1 Crash Hazards")
def price_of_skipping(m: AtSite) -> int:
    """Each crash roll that is skipped is paid for separately."""
    return skip_price(m) * crash_rolls_here(m)


@define("H6.1 Crash Hazards")
def chance_of_no_crash(m: AtSite) -> str:
    """Each crash roll is survived five times in six."""
    return str(CRASH_SURVIVAL ** crash_rolls_here(m))


def has_rolls(m: AtSite) -> bool:
    return bool(crash_rolls_here(m))


check(
    at_site,
    "crash_rolls",
    "Crash rolls",
    crash_rolls_here,
    says="The number of crash rolls due is {}",
    shown=has_rolls,
)
check(
    at_site,
    "cost",
    "WT to skip them",
    price_of_skipping,
    says="Skipping every crash roll costs {} WT",
    shown=has_rolls,
    also_right=lambda m, paid: paid == 0,
)
at_site.show("chance_intact", "Chance of no crash", chance_of_no_crash, when=has_rolls)


land = Action(
    "land",
    "Land on a site",
    Landing,
    "H5 Sites",
    phrases=(
        "land on a site",
        "land on a size 4 site with thrust 3",
        "touch down on an asteroid or moon",
        "make a powered landing",
        "aerobrake down to Mars",
        "use a factory-assisted landing",
        "set down on a synodic comet",
        "kamikaze into a site",
        "put my freighter down at an opponent's factory",
    ),
    examples={
        "Thrust 3 at a size 4 site": {"site": {"size": 4}, "net_thrust": 3},
        "Caught by your own factory": {"site": {"size": 4, "factory": "you"}, "net_thrust": 3},
    },
    scope=UNCHECKED,
    asks=("pushable",),
    assumes={"site.factory": Owner.NOBODY, "freighter_promoted": False},
)
land.include(activation)
land.apply(alone, lambda m: [crossing_of(m)])


@land.forbid("H5 Sites")
def moves_on(m: Landing) -> bool:
    """Landing ends the move."""
    return m.moves_on


lift_off = Action(
    "lift-off",
    "Lift off from a site",
    AtSite,
    "H5 Sites",
    phrases=(
        "lift off from a site",
        "take off from a size 5 site with thrust 4",
        "launch from the surface",
        "leave an asteroid or comet",
        "use a factory-assisted lift-off",
        "get flung into space by a factory",
        "blast off from an aerostat",
    ),
    examples={"Leaving an aerostat": {"site": {"size": 11, "aerostat": True}, "net_thrust": 4}},
    scope=UNCHECKED,
    asks=("pushable",),
    assumes={"site.factory": Owner.NOBODY, "freighter_promoted": False},
)
lift_off.include(activation)
lift_off.apply(alone, lambda m: [crossing_of(m)])
