"""What Module 3 changes about moving, landing and lifting off (3A3d, 3D5b, 3E7d, 3F1h)."""

from typing import Any

from kg.rules import Choice, Rules, change, fact, normal, option, rare
from source_rules.hf4.actions.h_movement.h4_route import Leg, Step
from source_rules.hf4.actions.h_movement.h6_sites import assists
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import chapter_3f
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.bernal import et_home_needed
from source_rules.hf4.table.blocs import Rivals, enemies
from source_rules.hf4.table.craft import Craft, Spacecraft
from source_rules.hf4.table.factory import Damageable, Mobile
from source_rules.hf4.table.modules import MODULE_1, MODULE_2, MODULE_3
from source_rules.hf4.table.petitions import Petitioner, restrict
from source_rules.hf4.table.politics import Times, war_or_anarchy


class Space(Choice):
    LEO = option("leo", "LEO")
    EMPTY = "empty"
    ROCKET = "rocket"
    FREIGHTER = option("freighter", module=MODULE_1)
    MOBILE_FACTORY = option("mobile-factory", module=MODULE_1)
    BERNAL = option("bernal", module=MODULE_2)
    CANCER_HOSPITAL = option("cancer-hospital", module=MODULE_2)
    OUTPOST = "outpost"
    FACTORY = "factory"


SPACECRAFT = (Space.ROCKET, Space.FREIGHTER, Space.MOBILE_FACTORY, Space.BERNAL, Space.CANCER_HOSPITAL)


def usual_space(said: Any) -> Space | None:
    """Only a dispute that gives no more of the flight than its politics is taken to be about a Space."""
    course = ("burn_spaces", "pivots", "lander_burns", "half_lander_burns", "net_thrust", "base_thrust")
    other = ("earlier", "during_move", "new_heading", "dry_mass", "card_mass", "wet_mass", "operational")
    described = said.route or any(getattr(said, name) is not None for name in course + other)
    return Space.EMPTY if described or not said.module_on("module-3") else None


class Flight(Petitioner, Rivals):
    space: Space = fact(
        "Which Space do you enter: LEO, or one holding what of another player's?",
        "A Mobile Factory that sits on a Claim counts as a Factory.",
        words=("into", "through"),
        follows=usual_space,
    )
    moves_on: bool = normal("Do you move on past that Space in this Turn?", "No if you stop there.")
    kamikaze: bool = rare("Is the moving Stack a kamikaze?", "Launched in this Turn.", module=MODULE_3)
    attacked_at_start: bool = rare(
        "Does the Stack attack enemies in the Space where it began the Turn?",
        "And then leave.",
        module=MODULE_3,
    )
    after_combat: bool = rare("Have you already fought in this Turn?", "With any Stack.", module=MODULE_3)


fly_in_conflict: Rules[Flight] = Rules()


@restrict(fly_in_conflict, Ideology.AUTHORITY, "3D5b LEO No-Fly")
def no_fly_zone(m: Flight) -> bool:
    """In War or Anarchy, moving into LEO needs a petition in authority."""
    return m.space is Space.LEO and war_or_anarchy(m)


@fly_in_conflict.forbid("3A3d Intercept", "3D8a Combat Sequence")
def intercepted(m: Flight) -> bool:
    """In War or Anarchy you must halt in a Space with an enemy Spacecraft; an Outpost stops nobody."""
    return m.space in SPACECRAFT and m.moves_on and war_or_anarchy(m) and enemies(m)


@intercepted.unless("3E5a Kamikaze Stack")
def missile(m: Flight) -> bool:
    """A kamikaze need not stop in an enemy's Space."""
    return m.kamikaze


@intercepted.unless("3E9d Cancer Hospital")
def hospital_lets_pass(m: Flight) -> bool:
    """The Cancer Hospital interrupts nobody's movement."""
    return m.space is Space.CANCER_HOSPITAL


@intercepted.unless("3Ae Modified Future Wars")
def nothing_to_halt_for(m: Flight) -> bool:
    """This variant has no combat, so no Spacecraft intercepts."""
    return True


@fly_in_conflict.remedy("3A3d Intercept")
def halt(m: Flight) -> dict[str, object] | None:
    """Halt in that Space."""
    return change(m, moves_on=False)


@fly_in_conflict.forbid("3D8a Combat Sequence", "3D8 Combat")
def hit_and_run(m: Flight) -> bool:
    """All movement comes before combat, so a Stack that attacks where it starts cannot move on."""
    return m.attacked_at_start or m.after_combat


class Crossing(Damageable, Mobile, Spacecraft):
    on_dropstone: bool = rare(
        "Is the place a dropstone in flight?", "For a dive-bomb, launch a kamikaze.", module=MODULE_3
    )


crossing: Rules[Crossing] = Rules()


def is_damaged(leg: Leg) -> bool:
    place = leg.site if isinstance(leg.site, Step) else leg.m
    return isinstance(place, Damageable) and place.damaged


@assists.forbid("3E7d Factory-Assist")
def no_assist(leg: Leg) -> bool:
    """A damaged Factory gives no factory-assist."""
    return is_damaged(leg)


@crossing.forbid("3D7d Dropstone Insertion")
def too_fast(m: Crossing) -> bool:
    """Nothing but a dive-bomber can land on a dropstone, and nothing can lift off one."""
    return m.on_dropstone


land_in_conflict: Rules[Crossing] = Rules()
land_in_conflict.include(crossing)

lift_off_in_conflict: Rules[Crossing] = Rules()
lift_off_in_conflict.include(crossing)


@lift_off_in_conflict.forbid("3E7f Mobile Factories")
def crippled(m: Crossing) -> bool:
    """A damaged Mobile Factory cannot lift off."""
    return (m.mobile_factory or m.craft is Craft.MOBILE_FACTORY) and m.damaged


class Belt(Times):
    cycler_nearby: bool = fact(
        "Is your Tourism Cycler in the belt's Space or Adjacent to it?",
        "The Bernal, as your ET Home.",
        module="module-2",
    )
    anchored: bool = normal("Is the Cycler Anchored?", "It has its dome.", module="module-2")


radiation_roll_in_conflict: Rules[Belt] = Rules()


radiation_roll_in_conflict.include(chapter_3f, when=lambda m: m.cycler_nearby)
radiation_roll_in_conflict.include(et_home_needed, when=lambda m: m.cycler_nearby)


@radiation_roll_in_conflict.forbid("3F1h Radiation Cycler")
def unshielded(m: Belt) -> bool:
    """An Anchored Tourism Cycler gives safe passage only through belts in or next to its Space."""
    return not (m.cycler_nearby and m.anchored)


fly_in_conflict.explain(
    "outposts_do_not_intercept",
    lambda m: m.space in (Space.OUTPOST, Space.FACTORY),
    "Only an enemy Spacecraft intercepts; an Outpost or a Factory does not.",
    "3A3d Intercept",
)
assists.explain(
    "factory_assists",
    lambda leg: not is_damaged(leg),
    "An undamaged Factory gives its assist as usual.",
    "3E7d Factory-Assist",
)


fly_in_conflict.explain(
    "halts_there",
    lambda m: m.space in SPACECRAFT and not m.moves_on,
    "A Spacecraft may enter an occupied Space and halt there.",
    "3A3d Intercept",
)
fly_in_conflict.explain(
    "allies_do_not_intercept",
    lambda m: m.space in SPACECRAFT and war_or_anarchy(m) and not enemies(m),
    "An ally's Spacecraft does not intercept.",
    "3A3d Intercept",
)
