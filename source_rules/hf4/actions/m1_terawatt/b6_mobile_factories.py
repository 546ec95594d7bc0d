"""Mobile Factories landing, lifting off and crossing Radiation Belts (1B6)."""

from kg.rules import at_issue, check, define, given, in_play, mentioned
from source_rules.hf4.actions.h_movement.h4_route import Leg, Trip, legs
from source_rules.hf4.actions.h_movement.h6_sites import (
    assisted,
    at_a_site,
    by_rocketplane,
    high_gravity,
    no_factory,
    parachutes,
    too_weak,
    underpowered,
)
from source_rules.hf4.actions.h_movement.h10_radiation import (
    BeltRoll,
    belt_losses,
    decommissioned,
    hit,
    rolling,
)
from source_rules.hf4.actions.h_movement.h_any_move import movement
from source_rules.hf4.actions.m1_terawatt.b4_freighter_movement import tiny_site
from source_rules.hf4.table.craft import Craft
from source_rules.hf4.table.freighter import flies_as_a_freighter, is_freight
from source_rules.hf4.table.player import Whose


def is_mobile(leg: Leg) -> bool:
    return leg.m.craft is Craft.MOBILE_FACTORY


small_cube = movement.only(lambda m: m.craft is Craft.MOBILE_FACTORY)


@small_cube.forbid("1B6 Freighter Promotion", "1Be Mobile Factories", "1Bd Promotion")
def no_fleet_yet(m: Trip) -> bool:
    """Your Factories can move only once your Freighter is promoted."""
    return at_issue(m, "freighter_promoted") and not m.freighter_promoted


@small_cube.forbid("1B6a Capacities")
def cube_laden(m: Trip) -> bool:
    """A small cube carries no Cargo, though it may itself be carried."""
    return given(m, "load_aboard") and m.load_aboard > 0


def is_claimed(leg: Leg) -> bool:
    """With Module 3, a dispute that gives neither thrust nor Claim leaves the Claim unchecked."""
    if in_play("module-3") and not (at_issue(leg.site, "claim", "busted") or at_issue(leg.m, "net_thrust")):
        return True
    return leg.site.claim is not Whose.NOBODY


def needs_its_own_assist(leg: Leg) -> bool:
    if not is_mobile(leg) or mentioned(leg.site, "factory_assist") or parachutes(leg):
        return False
    return underpowered(leg) and not tiny_site(leg) and is_claimed(leg)


@assisted.instead("1B6b Mobile Factory Landing", when=needs_its_own_assist)
def assists_itself(leg: Leg) -> bool:
    """On anyone's Claim with no Factory, a Mobile Factory gives itself factory-assist."""
    return True


@no_factory.unless("1B6b Mobile Factory Landing")
def claim_is_enough(leg: Leg) -> bool:
    """A Claim is enough for a Mobile Factory's own assist, and for a Freighter's rocketplane."""
    return (is_mobile(leg) or (flies_as_a_freighter(leg.m) and by_rocketplane(leg))) and is_claimed(leg)


@at_a_site.forbid("1B6b Mobile Factory Landing")
def beyond_its_own_assist(leg: Leg) -> bool:
    """A Mobile Factory assists itself only on a Claim, and never through the lander burn of Size 6 or
    more."""
    if not is_mobile(leg):
        return False
    return (no_factory(leg) or high_gravity(leg)) if assisted(leg) else too_weak(leg)


def uproots(leg: Leg) -> bool:
    return leg.lifts_off() and flies_as_a_freighter(leg.m) and leg.m.cube_is_factory


@at_a_site.forbid("1B6c Factory Establish")
def dirtside_abandoned(leg: Leg) -> bool:
    """You cannot abandon a Factory if that leaves a Bernal with no Dirtside."""
    return uproots(leg) and leg.m.last_dirtside


at_a_site.explain(
    "factory_abandoned",
    uproots,
    "A cube that leaves your Claim abandons its Factory at once, so adjust the Exploitation Track.",
    "1B6c Factory Establish",
)


@at_a_site.forbid("1B6d Colonies", "1Be Mobile Factories")
def colony_abandoned(leg: Leg) -> bool:
    """A Colony is permanent, so the cube under it never lifts off."""
    return uproots(leg) and leg.site.colony


@define("1B6c Factory Establish", "1B6b Mobile Factory Landing")
def factory_founded(m: Trip) -> bool:
    """A Mobile Factory becomes a Factory on a Claim of yours that has none; anywhere else it stands
    beside."""
    landings = (leg.site for leg in legs(m) if leg.lands() and is_mobile(leg))
    return any(site.factory is Whose.NOBODY and site.claim is Whose.YOU for site in landings)


check(
    movement,
    "factory_founded",
    "It becomes a Factory",
    factory_founded,
    shown=lambda m: m.craft is Craft.MOBILE_FACTORY and any(leg.lands() for leg in legs(m)),
)


@decommissioned.unless("1B6e Flares & Radiation Belts", "1B4e Entering Radiation Belts")
def cargo_glitches(m: BeltRoll) -> bool:
    """A Freighter's Cargo that fails is not Decommissioned: the Stack takes a Glitch, if it has none."""
    return is_freight(m)


belt_losses.yields_to(cargo_glitches)


@define("1B6e Flares & Radiation Belts")
def new_glitch(m: BeltRoll) -> bool:
    """A Freighter's Cargo that fails gives the Stack a Glitch, and does nothing if it has one."""
    return is_freight(m) and hit(m) and not m.glitched


check(rolling, "glitch", "The Stack takes a Glitch", new_glitch, shown=lambda m: m.craft is Craft.FREIGHTER)
rolling.explain(
    "cube_at_risk",
    lambda m: flies_as_a_freighter(m) and m.names_a_card() and not is_freight(m),
    "A cube has the Freighter card's rad-hardness: a small one that fails is Discarded, and the "
    "big one Decommissioned.",
    "1B6e Flares & Radiation Belts",
)
