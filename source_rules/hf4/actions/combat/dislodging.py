"""Dislodging a dropstone (3D7b, 3D7c, 3F2a, 3F2g)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, at_issue, check, define, fact, given, in_play, stated

from ..shorthand import count, explain, normal, rare
from ..terms import FROSTLINE, Color, Politics, Zone
from ..war import (
    Faction,
    futures_count,
    has_weapon,
    imperial_anarchy,
    piracy_age,
    politics_fact,
    war_or_anarchy,
    warfare,
)


class Origin(StrEnum):
    SYNODIC_COMET = "synodic-comet"
    HIMALIA = "himalia-moonlet"
    NORSE = "norse-moonlet-or-methone"
    URANIAN = "setebos-sycorax-or-prospero"
    FROSTLINE = "frostline"
    OTHER_SITE = "other-site"


class Thruster(StrEnum):
    WATER = "water"
    DIRT = "dirt"
    ISOTOPE = "isotope"


class Flyby(StrEnum):
    SOLAR_OBERTH = "solar-oberth"
    JUPITER = "jupiter"
    SATURN = "saturn"
    URANUS = "uranus"
    NEPTUNE = "neptune"


PLANET_OF = {Origin.HIMALIA: Flyby.JUPITER, Origin.NORSE: Flyby.SATURN, Origin.URANIAN: Flyby.URANUS}


class Site(Facts):
    hydration: int = fact(
        "What is the Site's Hydration?", "Its water drops.", range=(0, 4), words=("hydration",)
    )
    size: int = fact("What size is the Site?", "Only for Mini-Black Hole.", range=(1, 11), words=("size",))


class Dislodging(Faction):
    origin: Origin = fact(
        "Where is the dropstone dislodged?",
        "A Synodic Comet (Kreutz Sungrazer too), one of the named moonlets, any other Site, or "
        "frostline for a "
        "tank of water from a Spacecraft.",
    )
    politics: Politics = politics_fact(Politics.WAR)
    thruster_grade: Thruster = fact(
        "What kind of thruster steers it?", "By its fuel: isotope for a GW or TW one.", optional=True
    )
    base_thrust: int = fact(
        "What is its base thrust?", "As printed.", range=(0, 15), usually=3, words=("thrust",)
    )
    site: Site = fact("The Site")
    solar_modifier: int = fact(
        "If it is Solar-Powered, what is the Zone's thrust modifier?",
        "0 if it is not.",
        range=(-6, 3),
        usually=0,
    )
    operational: bool = normal("Is the thruster Operational, cooling aside?", "It has its other supports.")
    cooled: bool = normal("Does it have radiators for its Therms?", "It needs none.")
    isotope_tanks: int = count(
        "How many gold FTs does a GW/TW thruster carry?", "Isotope.", usually=1, module="module-1"
    )
    human_thruster: bool = rare("Is the thruster itself a Human card?", "A Crew or a Colonist.")
    humans_aboard: bool = rare("Are other Humans in the dropstone Stack?", "Crew or Colonists.")
    dropstones: int = count("How many dropstones do you have in flight already?", "Before this one.", 2)
    operation: bool = normal("Do you spend your operation on it?", "No if it is claimed as a free action.")
    zone: Zone = fact("In which Zone is the Spacecraft?", "Only for a frostline dislodge.", words=("zone",))
    on_site: bool = rare("Is the Spacecraft on a Site?", "Only for a frostline dislodge.")
    water_tanks: int = count(
        "How many FTs or tanks of water are spent?", "Only for a frostline dislodge.", usually=5
    )
    mini_black_hole: bool = rare("Have you completed Mini-Black Hole?", "The Future.", module="futures")
    moonlet: bool = rare("Is that Size 1 Site a moonlet?", "Only with Mini-Black Hole.", module="futures")
    for_future: bool = rare(
        "Is it to complete New Venus or Footfall?", "Aimed at Venus or Earth.", module="futures"
    )
    stated_flyby: Flyby = stated("On which flyby is the token placed?")
    skips_hazard: bool = rare(
        "Does it enter the solar oberth without a Hazard Roll or FINAO?", "It is a Hazard."
    )
    roll: int = stated("What does its Hazard Roll at the solar oberth show?", (1, 6))
    stated_thrust: int = stated("What thrust is it said to count as?", (-6, 20))


dislodge = Action(
    "dislodge",
    "Dislodge a dropstone",
    Dislodging,
    "3D7 Dislodge",
    phrases=(
        "dislodge a dropstone",
        "knock a boulder off a comet",
        "throw a rock from himalia",
        "which thruster does a dropstone need",
        "frostline dislodge with five tanks of water",
        "launch a second dropstone",
        "put my crew on an asteroid bomb",
    ),
    scope="The thruster's kind is checked only if it or the Site's Hydration is given.",
    examples={
        "An iceberg": {
            "origin": "synodic-comet",
            "thruster_grade": "water",
            "base_thrust": 3,
            "site": {"hydration": 4},
        }
    },
)


@dislodge.forbid("3D7 Dislodge", "3C4e Both Allow")
def peacetime(m: Dislodging) -> bool:
    """Dislodging is an operation of War and Anarchy."""
    return not war_or_anarchy(m)


@peacetime.unless("3F2g New Venus")
def terraforming(m: Dislodging) -> bool:
    """A Synodic Comet can be dislodged for New Venus or Footfall even in peace."""
    return m.for_future and m.origin is Origin.SYNODIC_COMET


peacetime.yields_to(piracy_age, imperial_anarchy)


dislodge.include(warfare)


@dislodge.forbid("3D7b To Dislodge")
def wrong_place(m: Dislodging) -> bool:
    """Dropstones come only from Synodic Comets, the named moonlets or a frostline Spacecraft."""
    return m.origin is Origin.OTHER_SITE


@wrong_place.unless("3F2a Mini-Black Hole")
def black_hole(m: Dislodging) -> bool:
    """With Mini-Black Hole, any Size 1 Site will do."""
    return m.mini_black_hole and m.site.size == 1 and futures_count()


@dislodge.forbid("3F2g New Venus")
def not_a_comet(m: Dislodging) -> bool:
    """Only a Synodic Comet completes New Venus or Footfall."""
    return m.for_future and m.origin is not Origin.SYNODIC_COMET


@dislodge.forbid("3D7b To Dislodge", "3D7c Dropstone Stack")
def no_operation(m: Dislodging) -> bool:
    """Dislodging takes an operation and an Operational thruster."""
    return not (m.operation and m.operational)


@dislodge.allow("3D7c Dropstone Stack")
def rock_cooled(m: Dislodging) -> bool:
    """The rock gives the thruster all the cooling that it needs."""
    return not m.cooled


@dislodge.forbid("3D7b To Dislodge")
def off_the_frostline(m: Dislodging) -> bool:
    """A frostline dislodge is made in the Ceres or Jupiter Zone, away from any Site."""
    return m.origin is Origin.FROSTLINE and (m.on_site or m.zone not in FROSTLINE)


@dislodge.forbid(
    "3D7b To Dislodge",
    because=lambda m: f"A frostline dislodge spends 5 tanks of water, not {m.water_tanks}.",
)
def too_little_water(m: Dislodging) -> bool:
    """A frostline dislodge spends 5 tanks of water."""
    return m.origin is Origin.FROSTLINE and m.water_tanks < 5


def gigawatt(m: Dislodging) -> bool:
    return at_issue(m, "thruster_grade") and m.thruster_grade is Thruster.ISOTOPE


@dislodge.forbid("3D7c Dropstone Stack")
def wrong_propellant(m: Dislodging) -> bool:
    """A boulder needs a dirt thruster and a frostline tank a water one; at Hydration 4 either will do."""
    if gigawatt(m) or not (at_issue(m, "thruster_grade") or at_issue(m.site, "hydration")):
        return False
    if m.origin is Origin.FROSTLINE:
        return m.thruster_grade is not Thruster.WATER
    return m.thruster_grade is not Thruster.DIRT and m.site.hydration < 4


@define("3D7c Dropstone Stack")
def thrust(m: Dislodging) -> int:
    """A Solar-Powered thruster takes the modifier of the Zone where it dislodges."""
    return m.base_thrust + m.solar_modifier


check(dislodge, "thrust", "Thrust", thrust, shown=lambda m: not gigawatt(m))


@dislodge.forbid(
    "3D7c Dropstone Stack", because=lambda m: f"A dropstone needs a thrust of 3, and this has {thrust(m)}."
)
def too_weak(m: Dislodging) -> bool:
    """A dropstone needs a base thrust of 3, unless its thruster is a GW or TW one."""
    return not gigawatt(m) and thrust(m) < 3


@dislodge.forbid("3D7c Dropstone Stack")
def no_isotope(m: Dislodging) -> bool:
    """A GW or TW thruster of any thrust will do, if it carries one gold FT."""
    return gigawatt(m) and (m.isotope_tanks < 1 or not in_play("module-1"))


purple_pilot = Gap(
    "3D7c Dropstone Stack",
    why="Purple's dropstone may carry Humans, yet each kind of dropstone asks for a non-Human thruster.",
    readings=("The thruster must be non-Human even for Purple.", "Purple may use a Human thruster."),
)


@dislodge.forbid("3D7c Dropstone Stack")
def human_pilot(m: Dislodging) -> bool:
    """A dropstone's thruster must be non-Human."""
    return m.human_thruster and (not has_weapon(m, Color.PURPLE) or purple_pilot())


@dislodge.forbid("3D7c Dropstone Stack")
def manned(m: Dislodging) -> bool:
    """A dropstone carries no Humans."""
    return m.humans_aboard


@manned.unless("3D7c Dropstone Stack", "3D1c Human Kamikaze", "3D6f Player Purple")
def purple(m: Dislodging) -> bool:
    """Purple alone may put Humans on a dropstone."""
    return has_weapon(m, Color.PURPLE)


@dislodge.forbid("3D7c Dropstone Stack", "3A3b Dropstone Stacks")
def second_stone(m: Dislodging) -> bool:
    """You may have only one dropstone at a time."""
    return m.dropstones > 0


@dislodge.forbid("3D7d Dropstone Insertion", "3D7b To Dislodge")
def wrong_flyby(m: Dislodging) -> bool:
    """A moonlet's dropstone starts on its planet's flyby, and any other on the solar oberth."""
    if not given(m, "stated_flyby") or (m.origin is Origin.OTHER_SITE and m.moonlet):
        return False
    allowed = [PLANET_OF.get(m.origin, Flyby.SOLAR_OBERTH)]
    return m.stated_flyby not in allowed and not (m.stated_flyby is Flyby.SOLAR_OBERTH and black_hole(m))


@dislodge.forbid("3D7d Dropstone Insertion")
def oberth_unrolled(m: Dislodging) -> bool:
    """The solar oberth is a Hazard, so the dropstone rolls or pays FINAO."""
    return m.skips_hazard


core_hazard = Gap(
    "3D7d Dropstone Insertion",
    why="What a Hazard Roll needs is in H7 of the core book, which is not at hand.",
    external="H7",
)


@dislodge.forbid("3D7d Dropstone Insertion")
def burns_up(m: Dislodging) -> bool:
    """The dropstone must survive its Hazard Roll."""
    return given(m, "roll") and core_hazard()


explain(
    dislodge,
    lambda m: m.origin is not Origin.OTHER_SITE,
    "A dropstone can be dislodged here, with a suitable Operational thruster.",
    "3D7b To Dislodge",
    "3D7c Dropstone Stack",
)
