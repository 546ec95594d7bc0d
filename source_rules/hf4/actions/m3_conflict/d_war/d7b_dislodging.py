"""Dislodging a dropstone (3D7b, 3D7c, 3F2a, 3F2g)."""

from kg.rules import (
    Action,
    Choice,
    Gap,
    at_issue,
    book,
    check,
    count,
    define,
    fact,
    given,
    normal,
    rare,
    stated,
)
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import futures_count, warfare
from source_rules.hf4.actions.m3_conflict.d_war.d8_battles import TargetSite
from source_rules.hf4.table.card import BaseThrust, Grade, Graded, Supported, is_supported
from source_rules.hf4.table.combat import FROSTLINE, Dropstone, Origin
from source_rules.hf4.table.faction import Faction, has_weapon
from source_rules.hf4.table.humans import Manned
from source_rules.hf4.table.modules import FUTURES, MODULE_1
from source_rules.hf4.table.player import Color
from source_rules.hf4.table.politics import Politics, imperial_anarchy, piracy_age, war_or_anarchy
from source_rules.hf4.table.site import InZone
from source_rules.hf4.table.turn import Operation


class Flyby(Choice):
    SOLAR_OBERTH = "solar-oberth"
    JUPITER = "jupiter"
    SATURN = "saturn"
    URANUS = "uranus"
    NEPTUNE = "neptune"


PLANET_OF = {Origin.HIMALIA: Flyby.JUPITER, Origin.NORSE: Flyby.SATURN, Origin.URANIAN: Flyby.URANUS}


class Dislodging(Faction, Operation, InZone, BaseThrust, Graded, Supported, Manned, Dropstone):
    site: TargetSite = fact("The Site")
    solar_modifier: int = fact(
        "If it is Solar-Powered, what is the Zone's thrust modifier?",
        "0 if it is not.",
        range=(-6, 3),
        usually=0,
    )
    cooled: bool = normal("Does it have radiators for its Therms?", "It needs none.")
    isotope_tanks: int = count(
        "How many gold FTs does a GW/TW thruster carry?", "Isotope.", usually=1, module=MODULE_1
    )
    human_thruster: bool = rare("Is the thruster itself a Human card?", "A Crew or a Colonist.")
    dropstones: int = count("How many dropstones do you have in flight already?", "Before this one.", 2)
    on_site: bool = rare("Is the Spacecraft on a Site?", "Only for a frostline dislodge.")
    water_tanks: int = count(
        "How many FTs or tanks of water are spent?", "Only for a frostline dislodge.", usually=5
    )
    mini_black_hole: bool = rare("Have you completed Mini-Black Hole?", "The Future.", module=FUTURES)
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
    assumes={"politics": Politics.WAR, "base_thrust": 3},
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


@dislodge.forbid("3D7b To Dislodge")
def moonlet_astray(m: Dislodging) -> bool:
    """Each of the named moonlets lies in its own planet's Zone."""
    return m.origin in PLANET_OF and at_issue(m, "zone") and m.zone.value != PLANET_OF[m.origin].value


@dislodge.forbid("3F2g New Venus")
def not_a_comet(m: Dislodging) -> bool:
    """Only a Synodic Comet completes New Venus or Footfall."""
    return m.for_future and m.origin is not Origin.SYNODIC_COMET


@dislodge.forbid("3D7b To Dislodge", "3D7c Dropstone Stack")
def no_operation(m: Dislodging) -> bool:
    """Dislodging takes an operation and an Operational thruster."""
    return not (m.operation and is_supported(m))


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
    because=lambda m: (
        f"A frostline dislodge spends {book.frostline_tanks} tanks of water, not {m.water_tanks}."
    ),
)
def too_little_water(m: Dislodging) -> bool:
    """A frostline dislodge spends {frostline_tanks} tanks of water."""
    return m.origin is Origin.FROSTLINE and m.water_tanks < book.frostline_tanks


def gigawatt(m: Dislodging) -> bool:
    return at_issue(m, "thruster_grade") and m.thruster_grade is Grade.ISOTOPE


@dislodge.forbid("3D7c Dropstone Stack")
def wrong_propellant(m: Dislodging) -> bool:
    """A boulder needs a dirt thruster and a frostline tank a water one; an iceberg takes either."""
    if gigawatt(m) or not (at_issue(m, "thruster_grade") or at_issue(m.site, "hydration")):
        return False
    if m.origin is Origin.FROSTLINE:
        return m.thruster_grade is not Grade.WATER
    return m.thruster_grade is not Grade.DIRT and m.site.hydration < book.iceberg_hydration


@define("3D7c Dropstone Stack")
def thrust(m: Dislodging) -> int:
    """A Solar-Powered thruster takes the modifier of the Zone where it dislodges."""
    return m.base_thrust + m.solar_modifier


check(dislodge, "thrust", "Thrust", thrust, shown=lambda m: not gigawatt(m))


@dislodge.forbid(
    "3D7c Dropstone Stack",
    because=lambda m: f"A dropstone needs a thrust of {book.dropstone_thrust}, and this has {thrust(m)}.",
)
def too_weak(m: Dislodging) -> bool:
    """A dropstone needs a base thrust of {dropstone_thrust}, unless its thruster is a GW or TW one."""
    return not gigawatt(m) and thrust(m) < book.dropstone_thrust


@dislodge.forbid("3D7c Dropstone Stack")
def no_isotope(m: Dislodging) -> bool:
    """A GW or TW thruster of any thrust will do, if it carries {dropstone_isotope} gold FT."""
    return gigawatt(m) and m.isotope_tanks < book.dropstone_isotope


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
    """You may have only {dropstone_limit} dropstone at a time."""
    return m.dropstones >= book.dropstone_limit


@dislodge.forbid("3D7d Dropstone Insertion", "3D7b To Dislodge")
def wrong_flyby(m: Dislodging) -> bool:
    """A moonlet's dropstone starts on its planet's flyby, and any other on the solar oberth."""
    if not given(m, "stated_flyby") or (m.origin is Origin.OTHER_SITE and m.moonlet):
        return False
    allowed = [PLANET_OF.get(m.origin, Flyby.SOLAR_OBERTH)]
    return m.stated_flyby not in allowed and not (m.stated_flyby is Flyby.SOLAR_OBERTH and black_hole(m))


def passes_sol(m: Dislodging) -> bool:
    if given(m, "stated_flyby"):
        return m.stated_flyby is Flyby.SOLAR_OBERTH
    return m.origin not in PLANET_OF and not (m.origin is Origin.OTHER_SITE and m.moonlet)


@dislodge.forbid("3D7d Dropstone Insertion")
def oberth_unrolled(m: Dislodging) -> bool:
    """The solar oberth is a Hazard, so the dropstone rolls or pays FINAO."""
    return m.skips_hazard and passes_sol(m)


@dislodge.forbid("3D7d Dropstone Insertion", "H7 Hazard")
def burns_up(m: Dislodging) -> bool:
    """A Hazard Roll of {crash_roll} at the solar oberth Decommissions the dropstone."""
    return given(m, "roll") and m.roll <= book.crash_roll and passes_sol(m)


dislodge.explain(
    "dislodged",
    lambda m: m.origin is not Origin.OTHER_SITE,
    "A dropstone can be dislodged here, with a suitable Operational thruster.",
    "3D7b To Dislodge",
    "3D7c Dropstone Stack",
)
