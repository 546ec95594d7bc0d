"""A landing or a lift-off on its own (H5)."""

from kg.rules import Action, Rules, change, define, fact, given
from source_rules.hf3.actions.movement.activation import activation
from source_rules.hf3.actions.movement.crossing import (
    Approach,
    Crossing,
    aerobraking,
    assisted,
    crossing,
    too_weak,
    uses_assist,
)
from source_rules.hf3.actions.movement.hazard_odds import CRASH_SURVIVAL, skip_price
from source_rules.hf3.actions.movement.sites import Site
from source_rules.hf3.actions.movement.spacecraft import thruster_works
from source_rules.hf3.actions.movement.visitor import Sail, Visitor, kamikaze, purse, sails

UNCHECKED = "Burns and fuel on the way were not counted: enter the whole flight for those."


class AtSite(Visitor):
    site: Site = fact("The site")
    approach: Approach = fact(
        "What lies next to the site on your way?",
        "A Lander Burn (whole or half), a dotted aerobrake path or a skull. Direct is any other space.",
        usually=Approach.DIRECT,
    )
    thruster_lost: bool = fact(
        "Has the activated thruster left the stack during this move?",
        "For example to radiation, or a sail to an aerobrake.",
        usually=False,
    )
    stated_crash_rolls: int = fact(
        "How many crash rolls does the player make or pay off?",
        "Count those for an assist, and for one parachute or skull next to the site.",
        range=(0, 9),
        optional=True,
    )


class Landing(AtSite):
    free_burns_left: int = fact(
        "How many free burns from flybys are unspent?",
        "They matter only if the thruster is not operational.",
        range=(0, 30),
        usually=0,
    )
    from_hermes: bool = fact(
        "Do you come along the blue line from the other Hermes?", "Between Hermes A and B.", usually=False
    )
    moves_on: bool = fact("Does the spacecraft move on after landing?", "In this same turn.", usually=False)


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
alone.include(crossing)


@alone.forbid("H2.6 Operational Thruster Requirement")
def dead_thruster(c: Alone) -> bool:
    """A spacecraft moves only while its activated thruster is aboard and operational."""
    return c.thruster_dead()


@dead_thruster.unless("H2.6.1 Factory-Assisted Exception", "H5.4.3 Thruster-less Movement")
def flung(c: Alone) -> bool:
    """For a factory's assist the thruster need not work, so long as it is still aboard."""
    return assisted(c) and not c.thruster_gone()


@dead_thruster.unless("H2.6.2 Aerobrake Exception")
def falling(c: Alone) -> bool:
    """Falling down an aerobrake path into a site needs no thruster, once one has been activated."""
    return aerobraking(c)


@dead_thruster.unless("H2.6.3 Flyby Exception", "H6.3.3 Thruster-less Movement")
def slung(c: Alone) -> bool:
    """While free burns remain, a dead thruster that is still aboard will do, except in a Lander Burn."""
    if not isinstance(c.m, Landing) or c.thruster_gone():
        return False
    return c.m.free_burns_left > 0 and not c.passes_lander_burn()


@alone.forbid("H5.2 Lander Burns")
def lander_burn_leads_nowhere(c: Alone) -> bool:
    """You may not enter the Lander Burn before a site on which you cannot land."""
    return c.landing and c.approach() is Approach.LANDER_BURN and too_weak(c)


@alone.allow("H5.3.1 Aerobrake Hazards", "H5.3 Aerobrake Paths")
def parachute_is_a_hazard(c: Alone) -> bool:
    """Each parachute is a crash hazard: a roll of 1 wrecks the stack, unless you pay 4 WT first."""
    return c.approach() is Approach.AEROBRAKE


@alone.allow("Q2.3.3 Solar Sails")
def sail_is_shredded(c: Alone) -> bool:
    """Entering a parachute decommissions every sail aboard, in use or not."""
    return c.approach() is Approach.AEROBRAKE and c.m.sail is not Sail.NONE


@define("H6.1 Crash Hazards")
def crash_rolls(c: Alone) -> int:
    """An assist is one crash roll, and a skull or parachute beside the site is another."""
    return uses_assist(c) + (c.approach() in (Approach.AEROBRAKE, Approach.HAZARD))


@define("H6.1 Crash Hazards")
def cost(c: Alone) -> int:
    """Each crash roll can be skipped for 4 WT."""
    return skip_price(c.m) * crash_rolls(c)


@define("H6.1 Crash Hazards")
def chance_intact(c: Alone) -> str:
    """Each crash roll is survived five times in six."""
    return str(CRASH_SURVIVAL ** crash_rolls(c))


def has_rolls(c: Alone) -> bool:
    return bool(crash_rolls(c))


alone.show("crash_rolls", "Crash rolls", crash_rolls, when=has_rolls)
alone.show("cost", "WT to skip them", cost, when=has_rolls)
alone.show("chance_intact", "Chance of no crash", chance_intact, when=has_rolls)


@alone.forbid(
    "H6.1 Crash Hazards",
    because=lambda c: f"The number of crash rolls due is {crash_rolls(c)}, not {c.m.stated_crash_rolls}.",
)
def wrong_rolls(c: Alone) -> bool:
    """Every crash hazard is rolled for or paid off, even two back to back."""
    return given(c.m, "stated_crash_rolls") and c.m.stated_crash_rolls != crash_rolls(c)


@alone.forbid(
    "H6.1 Crash Hazards",
    because=lambda c: f"Skipping every crash roll ({crash_rolls(c)}) costs {cost(c)} WT, not {c.m.paid}.",
)
def wrong_price(c: Alone) -> bool:
    """Each crash roll is paid off separately."""
    return given(c.m, "paid") and c.m.paid not in (0, cost(c))


@alone.remedy("H6.1 Crash Hazards", because=lambda c: f"Pay {cost(c)} WT.")
def pay_the_price(c: Alone) -> dict[str, object] | None:
    """Pay for every roll."""
    return change(c.m, paid=cost(c)) if wrong_price(c) else None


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
)
land.include(activation)
land.include(sails)
land.include(kamikaze)
land.include(purse)
land.apply(alone, lambda m: [Alone(m, m.site, landing=True)])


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
)
lift_off.include(activation)
lift_off.include(sails)
lift_off.include(purse)
lift_off.apply(alone, lambda m: [Alone(m, m.site, landing=False)])
