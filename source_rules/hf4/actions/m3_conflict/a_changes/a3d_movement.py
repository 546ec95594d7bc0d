"""What Module 3 changes about moving, landing and lifting off (3A3d, 3D5b, 3E7d, 3F1h)."""

from kg.rules import Choice, Facts, Gap, Rules, change, fact, given, normal, option, rare, stated
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import chapter_3f
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.blocs import Rivals, enemies
from source_rules.hf4.table.craft import NetThrust
from source_rules.hf4.table.factory import Damageable, Mobile
from source_rules.hf4.table.modules import MODULE_1, MODULE_2, MODULE_3
from source_rules.hf4.table.petitions import Petitioner, restrict
from source_rules.hf4.table.politics import war_or_anarchy
from source_rules.hf4.table.site import Assisting, Sized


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


class Flight(Rivals, Petitioner):
    space: Space = fact(
        "Which Space do you enter: LEO, or one holding what of another player's?",
        "A Mobile Factory that sits on a Claim counts as a Factory.",
        words=("into", "through"),
    )
    moves_on: bool = normal("Do you move on past that Space in this Turn?", "No if you stop there.")
    kamikaze: bool = rare("Is the moving Stack a kamikaze?", "Launched in this Turn.", module=MODULE_3)
    attacked_at_start: bool = rare(
        "Does the Stack attack enemies in the Space where it began the Turn?",
        "And then leave.",
        module=MODULE_3,
    )
    after_combat: bool = rare("Have you already fought in this Turn?", "With any Stack.", module=MODULE_3)
    free_action: bool = rare(
        "Is a free action taken during the move or its combat?", "Such as a jettison or a parade."
    )
    stated_burns: int = stated("How many Burns or how much fuel is the route said to take?", (0, 40))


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


@fly_in_conflict.remedy("3A3d Intercept")
def halt(m: Flight) -> dict[str, object] | None:
    """Halt in that Space."""
    return change(m, moves_on=False)


@fly_in_conflict.forbid("3D8a Combat Sequence", "3D8 Combat")
def hit_and_run(m: Flight) -> bool:
    """All movement comes before combat, so a Stack that attacks where it starts cannot move on."""
    return m.attacked_at_start or m.after_combat


@fly_in_conflict.forbid("3D8a Combat Sequence")
def interrupted(m: Flight) -> bool:
    """No free action can be taken during movement, of which combat is a part."""
    return m.free_action


core_movement = Gap(
    "3A3 Core", why="Burns and fuel are in chapter H of the core book, which is not at hand.", external="H5"
)


@fly_in_conflict.forbid("3A3 Core")
def bad_route(m: Flight) -> bool:
    """Module 3 leaves Burns and fuel as they are."""
    return given(m, "stated_burns") and core_movement()


class LandingSite(Sized, Assisting):
    """What a landing or lift-off needs to know of its Site."""


class Crossing(Damageable, Mobile, NetThrust):
    site: LandingSite = fact("The Site")
    on_dropstone: bool = rare(
        "Is the place a dropstone in flight?", "For a dive-bomb, launch a kamikaze.", module=MODULE_3
    )


crossing: Rules[Crossing] = Rules()
core_landing = Gap(
    "3A3 Core",
    "3A3e Dive-Bombing",
    why="The thrust needed to land or lift off is in H6 of the core book, which is not at hand.",
    external="H6",
)


@crossing.forbid("3E7d Factory-Assist")
def no_assist(m: Crossing) -> bool:
    """A damaged Factory gives no factory-assist."""
    return m.site.factory_assist and m.damaged


@crossing.forbid("3D7d Dropstone Insertion")
def too_fast(m: Crossing) -> bool:
    """Nothing but a dive-bomber can land on a dropstone, and nothing can lift off one."""
    return m.on_dropstone


@crossing.forbid("3A3 Core")
def too_weak(m: Crossing) -> bool:
    """Module 3 leaves the thrust needed as it is."""
    return (given(m, "net_thrust") or not (m.site.factory_assist or m.mobile_factory)) and core_landing()


land_in_conflict: Rules[Crossing] = Rules()
land_in_conflict.include(crossing)

lift_off_in_conflict: Rules[Crossing] = Rules()
lift_off_in_conflict.include(crossing)


@lift_off_in_conflict.forbid("3E7f Mobile Factories")
def crippled(m: Crossing) -> bool:
    """A damaged Mobile Factory cannot lift off."""
    return m.mobile_factory and m.damaged


class Belt(Facts):
    cycler_nearby: bool = fact(
        "Is your Tourism Cycler in the belt's Space or Adjacent to it?",
        "The Bernal, as your ET Home.",
        module="module-2",
    )
    anchored: bool = normal("Is the Cycler Anchored?", "It has its dome.", module="module-2")


radiation_roll_in_conflict: Rules[Belt] = Rules()


radiation_roll_in_conflict.include(chapter_3f, when=lambda m: m.cycler_nearby)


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
crossing.explain(
    "factory_assists",
    lambda m: m.site.factory_assist and not m.damaged,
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
