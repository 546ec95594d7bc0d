"""What Module 3 changes about moving, landing and lifting off (3A3d, 3D5b, 3E7d, 3F1h)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, Rules, change, fact, given, stated

from .politics.petitions import Petitioner, restrict
from .shorthand import explain, normal, rare
from .terms import Ideology, Relation
from .war import Rivals, enemies, relation_fact, war_or_anarchy


class Space(StrEnum):
    LEO = "leo"
    EMPTY = "empty"
    ROCKET = "rocket"
    FREIGHTER = "freighter"
    MOBILE_FACTORY = "mobile-factory"
    BERNAL = "bernal"
    CANCER_HOSPITAL = "cancer-hospital"
    OUTPOST = "outpost"
    FACTORY = "factory"


SPACECRAFT = (Space.ROCKET, Space.FREIGHTER, Space.MOBILE_FACTORY, Space.BERNAL, Space.CANCER_HOSPITAL)


class Flight(Rivals, Petitioner):
    space: Space = fact(
        "Which Space do you enter: LEO, or one holding what of another player's?",
        "A Mobile Factory that sits on a Claim counts as a Factory.",
        words=("into", "through"),
    )
    relation: Relation = relation_fact(Relation.ENEMY)
    moves_on: bool = normal("Do you move on past that Space in this Turn?", "No if you stop there.")
    kamikaze: bool = rare("Is the moving Stack a kamikaze?", "Launched in this Turn.")
    attacked_at_start: bool = rare(
        "Does the Stack attack enemies in the Space where it began the Turn?", "And then leave."
    )
    after_combat: bool = rare("Have you already fought in this Turn?", "With any Stack.")
    free_action: bool = rare(
        "Is a free action taken during the move or its combat?", "Such as a jettison or a parade."
    )
    stated_burns: int = stated("How many Burns or how much fuel is the route said to take?", (0, 40))


fly = Action(
    "fly",
    "Move into LEO or past another player",
    Flight,
    "3A3d Intercept",
    phrases=(
        "fly my rocket into LEO during the war",
        "move through a space with an enemy rocket",
        "do I have to stop when intercepted",
        "fly past an enemy outpost",
        "keep moving after attacking",
        "jettison cargo in the middle of combat",
        "return to low earth orbit in anarchy",
    ),
    examples={"Intercepted": {"politics": "war", "space": "freighter"}},
)


@restrict(fly, Ideology.AUTHORITY, "3D5b LEO No-Fly")
def no_fly_zone(m: Flight) -> bool:
    """In War or Anarchy, moving into LEO needs a petition in authority."""
    return m.space is Space.LEO and war_or_anarchy(m)


@fly.forbid("3A3d Intercept", "3D8a Combat Sequence")
def intercepted(m: Flight) -> bool:
    """In War or Anarchy you must halt in a Space with an enemy Spacecraft; an Outpost stops nobody."""
    return m.space in SPACECRAFT and m.moves_on and war_or_anarchy(m) and enemies(m)


@intercepted.unless("3E5a Kamikaze Stack")
def missile(m: Flight) -> bool:
    """A kamikaze need not stop in an enemy's Space."""
    return m.kamikaze


@intercepted.unless("3E9d Cancer Hospital")
def red_cross(m: Flight) -> bool:
    """The Cancer Hospital interrupts nobody's movement."""
    return m.space is Space.CANCER_HOSPITAL


@fly.remedy("3A3d Intercept")
def halt(m: Flight) -> dict[str, object] | None:
    """Halt in that Space."""
    return change(m, moves_on=False)


@fly.forbid("3D8a Combat Sequence", "3D8 Combat")
def hit_and_run(m: Flight) -> bool:
    """All movement comes before combat, so a Stack that attacks where it starts cannot move on."""
    return m.attacked_at_start or m.after_combat


@fly.forbid("3D8a Combat Sequence")
def interrupted(m: Flight) -> bool:
    """No free action can be taken during movement, of which combat is a part."""
    return m.free_action


core_movement = Gap(
    "3A3 Core", why="Burns and fuel are in chapter H of the core book, which is not at hand.", external="H5"
)


@fly.forbid("3A3 Core")
def bad_route(m: Flight) -> bool:
    """Module 3 leaves Burns and fuel as they are."""
    return given(m, "stated_burns") and core_movement()


class Site(Facts):
    size: int = fact(
        "What size is the Site?", "The number on it.", range=(1, 11), optional=True, words=("size",)
    )
    factory_assist: bool = rare("Is a Factory's assist used?", "In place of enough thrust.")


class Crossing(Facts):
    net_thrust: int = fact(
        "What is the net thrust?",
        "Only if it is in dispute.",
        range=(0, 20),
        optional=True,
        words=("thrust",),
    )
    site: Site = fact("The Site")
    damaged: bool = rare("Is that Factory damaged?", "It has a damage chit.")
    mobile_factory: bool = rare("Is the craft that Factory itself?", "A Mobile Factory.", module="module-1")
    on_dropstone: bool = rare("Is the place a dropstone in flight?", "For a dive-bomb, launch a kamikaze.")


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


land = Action(
    "land",
    "Land on a Site",
    Crossing,
    "3A3 Core",
    phrases=(
        "land on a site",
        "factory-assisted landing at a damaged factory",
        "land on a dropstone",
        "is my thrust enough to land",
        "touch down on a moon",
        "use a factory to help me land",
    ),
    examples={"A damaged Factory": {"site": {"factory_assist": True}, "damaged": True}},
)
land.include(crossing)

lift_off = Action(
    "lift-off",
    "Lift off from a Site",
    Crossing,
    "3A3 Core",
    phrases=(
        "lift off from a site",
        "take off with factory-assist from a damaged factory",
        "lift off my damaged mobile factory",
        "is my thrust enough to take off",
        "leave the surface",
        "move my mobile factory away from a dropstone",
    ),
    examples={"A damaged Mobile Factory": {"mobile_factory": True, "damaged": True}},
)
lift_off.include(crossing)


@lift_off.forbid("3E7f Mobile Factories")
def crippled(m: Crossing) -> bool:
    """A damaged Mobile Factory cannot lift off."""
    return m.mobile_factory and m.damaged


class Belt(Facts):
    cycler_nearby: bool = fact(
        "Is your Tourism Cycler in the belt's Space or Adjacent to it?", "The Bernal, as your ET Home."
    )
    anchored: bool = normal("Is the Cycler Anchored?", "It has its dome.")


radiation_roll = Action(
    "radiation-roll",
    "Pass a Radiation Belt without rolling",
    Belt,
    "3F1h Radiation Cycler",
    phrases=(
        "skip the belt roll with my tourism cycler",
        "safe passage through a radiation belt",
        "cross the belt next to my cycler",
        "do I roll for radiation",
        "radiation cycler at jupiter",
        "avoid the radiation roll",
    ),
    examples={"Beside the Cycler": {"cycler_nearby": True}},
)


@radiation_roll.forbid("3F1h Radiation Cycler")
def unshielded(m: Belt) -> bool:
    """An Anchored Tourism Cycler gives safe passage only through belts in or next to its Space."""
    return not (m.cycler_nearby and m.anchored)


explain(
    fly,
    lambda m: m.space in (Space.OUTPOST, Space.FACTORY),
    "Only an enemy Spacecraft intercepts; an Outpost or a Factory does not.",
    "3A3d Intercept",
)
explain(
    crossing,
    lambda m: m.site.factory_assist and not m.damaged,
    "An undamaged Factory gives its assist as usual.",
    "3E7d Factory-Assist",
)


explain(
    fly,
    lambda m: m.space in SPACECRAFT and not m.moves_on,
    "A Spacecraft may enter an occupied Space and halt there.",
    "3A3d Intercept",
)
explain(
    fly,
    lambda m: m.space in SPACECRAFT and war_or_anarchy(m) and not enemies(m),
    "An ally's Spacecraft does not intercept.",
    "3A3d Intercept",
)
