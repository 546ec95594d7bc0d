"""Entering and leaving a site (H5, H6.4), whether alone or as part of a flight."""

from kg.rules import Gap, Rules, at_issue, change, define
from source_rules.hf3.actions.h_movement.h4_mover import sail_note
from source_rules.hf3.actions.h_movement.h5_site_facts import Approach, Assist, Crossing
from source_rules.hf3.table.felonies import allows_felonies
from source_rules.hf3.table.site import HERMES, KREUTZ, Border, size_of
from source_rules.hf3.table.terms import Stack
from source_rules.hf3.table.thrust import net_thrust
from source_rules.high_frontier import Owner

crossing: Rules[Crossing] = Rules()


@crossing.forbid(
    "H1.4 Bernal Restrictions",
    "H5.2 Lander Burns",
    because=lambda c: c.say(f"A Bernal may not enter the Lander Burn that it takes to {c.verb()} this site."),
)
def bernal_meets_lander_burn(c: Crossing) -> bool:
    """A Bernal never enters a Lander Burn, and every site of size {lander_burn_site_size} or more has
    them."""
    return c.m.craft is Stack.BERNAL and c.passes_lander_burn()


@crossing.forbid(
    "H1.4 Bernal Restrictions",
    "Q1.4 Kreutz Sungrazer",
    because=lambda c: c.say("A Bernal may never enter the Kreutz Sungrazer."),
)
def bernal_at_kreutz(c: Crossing) -> bool:
    """The Kreutz Sungrazer is closed to Bernals."""
    return c.landing and c.site.named() == KREUTZ and c.m.craft is Stack.BERNAL


@crossing.forbid(
    "H5.1 Powered Landing",
    because=lambda c: c.say(
        f"It takes net thrust {size_of(c.site) + 1} to {c.verb()} a size {size_of(c.site)} site, "
        f"and you have {net_thrust(c.m)}.{why_no_assist(c)}"
    ),
)
def too_weak(c: Crossing) -> bool:
    """Landing or lifting off under power takes net thrust above the site's size."""
    return not c.has_the_thrust()


def why_no_assist(c: Crossing) -> str:
    if c.site.factory is Owner.NOBODY or c.site.factory_assist is Assist.NEVER:
        return ""
    if heavy_gravity(c):
        return " A factory cannot assist through a Lander Burn."
    return " The factory's owner has not agreed to assist." if refused(c) else ""


@too_weak.unless("H5.1 Powered Landing")
def leaves_an_aerostat(c: Crossing) -> bool:
    """You may lift off from an aerostat whatever its size, though not land on one."""
    return not c.landing and c.site.is_aerostat()


@too_weak.unless(
    "H5.3 Aerobrake Paths",
    because=lambda c: (
        f"An aerobrake path that leads right into the site lands you whatever its size.{sail_note(c.m)}"
    ),
)
def aerobraking(c: Crossing) -> bool:
    """An aerobrake path that leads right into the site lands you whatever its size."""
    return c.landing and c.approach() is Approach.AEROBRAKE and c.site.path_enters_site


@crossing.forbid(
    "H4.1.2 Fuel Use",
    "H5.2 Lander Burns",
    "H5.4.1 Heavy Gravity",
    because=lambda c: c.say(f"It takes a Lander Burn to {c.verb()} this site, and there is no fuel for one."),
)
def no_fuel_for_the_lander_burn(c: Crossing) -> bool:
    """A Lander Burn takes fuel, and every site of size {lander_burn_site_size} or more has them."""
    if c.lists_a_lander_burn() or c.m.is_cube() or not c.short_of_fuel():
        return False
    return c.passes_lander_burn() and not crash_lands(c)


@crossing.forbid(
    "H5.3 Aerobrake Paths", because=lambda c: c.say("The aerobrake path's arrowhead bars the way back up.")
)
def climbs_the_aerobrake(c: Crossing) -> bool:
    """An aerobrake path into a site ends in an arrowhead, which cannot be crossed backwards."""
    return not c.landing and c.approach() is Approach.AEROBRAKE and c.site.path_enters_site


@too_weak.unless("H5.4 Factory-Assisted")
def assisted(c: Crossing) -> bool:
    """With a factory's assistance the site's size does not matter, at the risk of a crash roll."""
    if c.site.factory_assist is Assist.IF_NEEDED and crash_lands(c) and not c.thruster_dead():
        return False
    return c.site.factory_assist is not Assist.NEVER and (assists_itself(c) or factory_at_hand(c))


@assisted.unless("H5.4.1 Heavy Gravity", "H5.2 Lander Burns")
def heavy_gravity(c: Crossing) -> bool:
    """No factory assists into or out of a Lander Burn, and every site of size {lander_burn_site_size} or more
    has them."""
    return c.passes_lander_burn()


@define("H5.4 Factory-Assisted", "D8 Factory Assisted")
def factory_at_hand(c: Crossing) -> bool:
    """Your own factory assists you, and so does an opponent's with their consent."""
    return c.site.factory is not Owner.NOBODY


@factory_at_hand.unless("H5.4.4 Hijack", "D8 Factory Assisted")
def refused(c: Crossing) -> bool:
    """Without its owner's consent, a factory assists only a felon with an unopposed human on the site."""
    return c.site.factory is Owner.OPPONENT and not c.site.permission


@refused.unless("H5.4.4 Hijack", "B6 Felony")
def hijacked(c: Crossing) -> bool:
    """A player who may commit felonies can hijack the factory."""
    return allows_felonies(c.m)


arriving_human_counts = Gap(
    "H5.4.4 Hijack",
    why="The book wants a human on the site, and does not say whether one who is just arriving counts.",
    readings=("A human aboard counts as on the site.", "The human must be there already."),
)


@hijacked.unless("B6.1 Humans Required", "H5.4.4 Hijack")
def no_hijacker(c: Crossing) -> bool:
    """A hijack needs a human of yours on the site."""
    if not c.m.humans_aboard:
        return not c.m.human_present
    already_there = not c.landing or (at_issue(c.m, "human_present") and c.m.human_present)
    return not (already_there or arriving_human_counts())


@hijacked.unless("B6.2 Humans Prevent", "H5.4.4 Hijack")
def hijack_stopped(c: Crossing) -> bool:
    """Any opponent with a human on the site may stop a hijack."""
    return c.m.opposing_human and c.m.opponent_objects


@crossing.allow("H5.4.4 Hijack", "D8 Factory Assisted")
def owner_agrees(c: Crossing) -> bool:
    """An opponent's factory assists you with its owner's consent."""
    lent = c.site.factory is Owner.OPPONENT and at_issue(c.site, "permission") and c.site.permission
    return lent and not c.m.is_mobile_factory() and assisted(c)


@define("H5.4.5 Mobile Factories")
def assists_itself(c: Crossing) -> bool:
    """A Mobile Factory or promoted Freighter assists itself at any site with anyone's claim disk."""
    if not c.m.is_mobile_factory():
        return False
    return c.site.factory is not Owner.NOBODY or c.site.claimed


@crossing.forbid(
    "H5.4.5 Mobile Factories", because=lambda c: c.say("The site has no claim disk to assist at.")
)
def no_claim_to_assist_at(c: Crossing) -> bool:
    """A Mobile Factory assists itself only where there is a claim disk."""
    return c.m.is_mobile_factory() and too_weak(c) and not assists_itself(c)


@crossing.forbid(
    "H5.4 Factory-Assisted",
    because=lambda c: c.say(f"No factory can assist you to {c.verb()} this site.{why_no_assist(c)}"),
)
def no_assist_to_be_had(c: Crossing) -> bool:
    """Factory assistance needs a factory that you may use, and no Lander Burn."""
    return c.site.factory_assist is Assist.ALWAYS and not assisted(c)


@too_weak.unless("J4.3 Kamikaze Movement")
def crash_lands(c: Crossing) -> bool:
    """A kamikaze lands whatever the site's size. It must attack there, and then loses its whole stack."""
    return c.landing and c.m.kamikaze and c.m.craft is not Stack.BERNAL


@crossing.forbid(
    "H6.4 Synodic Comet Sites",
    "L1.1.1 Synodic Comet Sites",
    because=lambda c: c.say(
        f"A {c.site.border()} comet cannot be entered while the Sunspot Cycle is {c.m.sunspot}."
    ),
)
def out_of_season(c: Crossing) -> bool:
    """A Synodic Comet is entered only while the Sunspot Cycle shows its color."""
    return c.landing and (border := c.site.border()) is not Border.NONE and border.value != c.m.sunspot.value


@out_of_season.unless("H6.4 Synodic Comet Sites", "L1.1.1 Synodic Comet Sites")
def starship_rocket(c: Crossing) -> bool:
    """A Rocket, and no other spacecraft, may enter a comet in any season on a starship thruster."""
    return c.m.craft is Stack.ROCKET and (at_issue(c.m, "starship") or c.m.is_gw()) and c.m.starship


@out_of_season.unless("Q1.3 Hermes A")
def between_the_hermes(c: Crossing) -> bool:
    """The line between Hermes A and Hermes B is open in every season."""
    return c.from_hermes() and c.site.named() in ("", *HERMES) and c.site.border() is Border.BLUE


def lander_note(c: Crossing) -> str:
    uncounted = c.passes_lander_burn() and not c.lists_a_lander_burn()
    return " Its Lander Burns do take burns and fuel, which were not counted." if uncounted else ""


def uses_assist(c: Crossing) -> bool:
    if not assisted(c):
        return False
    if c.site.factory_assist is Assist.ALWAYS:
        return True
    if aerobraking(c):
        return False
    return c.thruster_dead() or not (leaves_an_aerostat(c) or crash_lands(c) or c.has_the_thrust())


@crossing.allow(
    "H5.1 Powered Landing",
    because=lambda c: c.say(
        f"Net thrust {net_thrust(c.m)} is above the site's size of {size_of(c.site)}, "
        f"so you may {c.verb()} it under power, which itself takes no burn or fuel.{lander_note(c)}"
    ),
)
def under_power(c: Crossing) -> bool:
    """Net thrust above the site's size is enough, and the site itself costs no burn or fuel."""
    return c.has_the_thrust() and not uses_assist(c)


@crossing.allow("H1.4 Bernal Restrictions")
def bernal_aerobrakes(c: Crossing) -> bool:
    """A Bernal may aerobrake down, but stays for good if the only way up is a Lander Burn."""
    return c.m.craft is Stack.BERNAL and aerobraking(c)


@crossing.allow("H5.4.2 Crash Hazard", "H5.4 Factory-Assisted")
def assist_is_a_hazard(c: Crossing) -> bool:
    """The assist is a crash hazard: a roll of 1 wrecks the stack, unless you pay {crash_roll_price} WT
    first."""
    return uses_assist(c)


@crossing.allow("H5.4.5 Mobile Factories")
def is_its_own_factory(c: Crossing) -> bool:
    """A Mobile Factory is its own assist at anyone's claim, and needs no consent."""
    return assists_itself(c) and uses_assist(c)


@crossing.allow("H6.4 Synodic Comet Sites", "L1.1.1 Synodic Comet Sites")
def comet_is_open(c: Crossing) -> bool:
    """A Synodic Comet may be entered in its own season, and left in any."""
    return c.site.border() is not Border.NONE and not out_of_season(c)


@crossing.allow("Q1.2 The “Eureka” Site")
def eureka_is_revealed(c: Crossing) -> bool:
    """The first landing on Eureka settles, by any method, whether it is a science site."""
    return c.landing and c.site.named() == "Eureka"


@crossing.allow("Q1.4 Kreutz Sungrazer")
def kreutz_burns_up(c: Crossing) -> bool:
    """Whatever is still on the Kreutz Sungrazer when the yellow season ends is decommissioned."""
    return c.landing and c.site.named() == KREUTZ


@crossing.remedy("D8 Factory Assisted")
def get_permission(c: Crossing) -> dict[str, object] | None:
    """Get the consent of the factory's owner."""
    return change(c.site, permission=True) if c.site.factory is Owner.OPPONENT else None


@crossing.remedy("H5.4 Factory-Assisted")
def use_a_factory(c: Crossing) -> dict[str, object] | None:
    """With a factory of yours on the site, use its assistance, at the risk of a crash roll."""
    return change(c.site, factory=Owner.YOU) if too_weak(c) and c.site.factory is Owner.NOBODY else None


@crossing.remedy("H6.4 Synodic Comet Sites", because=lambda c: f"Wait for the {c.site.border()} season.")
def wait_for_the_comet(c: Crossing) -> dict[str, object] | None:
    """Wait for the comet's season."""
    return change(c.m, sunspot=c.site.border().value) if out_of_season(c) else None
