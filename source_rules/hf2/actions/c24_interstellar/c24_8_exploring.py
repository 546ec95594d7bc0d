"""Interstellar: wisps, exploring and bailing out (24.3F, 24.8)."""

from enum import StrEnum

from kg.rules import (
    ASK,
    Action,
    Choice,
    Gap,
    Rules,
    at_issue,
    book,
    check,
    define,
    fact,
    given,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf2.table.card import Age
from source_rules.hf2.table.passenger import HUMANS, Aboard, Duty, Icon, Passenger, Polity, duty
from source_rules.hf2.table.starship import Badges, DeadStop
from source_rules.hf2.wording import counted


class Target(StrEnum):
    UNEXPLORED_SITE = "unexplored-site"
    EXPLORED_SITE = "explored-site"
    SOL = "sol"
    STARSHIP = "starship"


class Beam(Duty):
    spaces: int = fact(
        "How many spaces away is the destination?",
        "A space is half a light year.",
        range=(0, 60),
        words=("spaces",),
        follows=lambda said: said.spaces_from_sol if said.target == "sol" else None,
    )


class Wisp(Beam):
    target: Target = fact(
        "Where is the wisp sent?",
        "For the operation that an SOS buys, see starship-operation.",
        usually=Target.UNEXPLORED_SITE,
    )
    other_has_wisp: bool = normal("Can the other starship send wisps?", "It has a raygun passenger.")
    stated_stress_removed: int = stated("How much stress does each ship lose?", (0, 99))

    def icons_needed(self) -> tuple[Icon, ...]:
        return (Icon.WISP,)


wisp = Action(
    "launch-wisp",
    "Launch a wisp",
    Wisp,
    "24.3F Wisp Operations",
    phrases=(
        "launch a wisp",
        "send an exploration wisp to a star",
        "send an SOS wisp to Sol",
        "ship to ship wisp",
        "my raygun passenger beams a probe",
        "how far does a wisp reach",
    ),
    examples={"Thirteen spaces": {"spaces": 13}},
    assumes={"stress": 0},
)
wisp.include(duty)


reach: Rules[Beam] = Rules()
wisp.include(reach)


@reach.forbid("24.3F Wisp", because=lambda m: f"A wisp reaches {book.wisp_range} spaces, not {m.spaces}.")
def out_of_range(m: Beam) -> bool:
    """A wisp reaches {wisp_range} spaces."""
    return m.spaces > book.wisp_range


@wisp.forbid("24.3F Wisp Operations")
def nobody_listens(m: Wisp) -> bool:
    """A wisp goes to an unexplored site, to Sol, or to a starship that has wisps too."""
    return m.target is Target.EXPLORED_SITE or (m.target is Target.STARSHIP and not m.other_has_wisp)


@define("24.3F Wisp Operations")
def cheer(m: Wisp) -> int:
    """A wisp between two ships removes {wisp_relief} stress from each."""
    return book.wisp_relief if m.target is Target.STARSHIP else 0


check(wisp, "stress_removed", "The stress removed", cheer, shown=lambda m: m.target is Target.STARSHIP)


class Space(Choice):
    STAR = "star"
    LIC = option("lic", "LIC")
    EMPTY = "empty"


class Survey(DeadStop, Beam):
    space: Space = fact(
        "What is explored?", "A red space is a star, and a blue one an LIC.", usually=Space.STAR
    )
    by_wisp: bool = rare(
        "Is it explored by a wisp?",
        "A raygun passenger sends it.",
        follows=lambda said: ASK if said.spaces else None,
    )
    roll: int = fact("What did the two dice total?", "As they fell.", range=(2, 12), words=("rolls",))
    on_table: bool = fact(
        "Does that star's Exploration Table list a planet for the roll?",
        "The table is on the Interstellar Map.",
    )
    stated_success: bool = stated("Is anything found?")

    def icons_needed(self) -> tuple[Icon, ...]:
        return (Icon.WISP,) if self.by_wisp else (Icon.SCIENTIST, Icon.EXPLORER)


explore = Action(
    "explore",
    "Explore a star or cloud",
    Survey,
    "24.8A Star Sites",
    phrases=(
        "explore a star site",
        "roll on the exploration table",
        "explore the local interstellar cloud",
        "find a fuel planet in the LIC",
        "explore while still moving",
        "look for a habitable planet",
    ),
    examples={"A 5 in the cloud": {"dead_stop": True, "space": "lic", "roll": 5, "stated_success": True}},
    assumes={"stress": 0},
)
explore.include(reach, when=lambda m: m.by_wisp and at_issue(m, "spaces"))
star_tables = Gap(
    "24.8B Exploration Table",
    why="Each star's Exploration Table is on the Interstellar Map, which is not at hand.",
    external="Interstellar Map",
)


@explore.forbid("24.8A Star Sites", "24.3B Scientist Operations", "24.3E Explorer Operations")
def flies_past(m: Survey) -> bool:
    """A star or cloud is explored by a wisp, or from a dead stop on its space."""
    if m.space is Space.EMPTY:
        return True
    return not m.by_wisp and (not m.dead_stop or (at_issue(m, "spaces") and m.spaces > 0))


@explore.forbid("24.3E Explorer Operations", "24.3B Scientist Operations")
def explorer_in_the_cloud(m: Survey) -> bool:
    """An explorer explores only at a star; a cloud takes a scientist or a wisp."""
    if m.space is not Space.LIC or m.by_wisp:
        return False
    no_scientist = m.passenger in (Passenger.CREW, Passenger.ROBONAUT) and not m.sos_wisp
    return no_scientist or (at_issue(m, "icons") and Icon.SCIENTIST not in m.icons and not m.sos_wisp)


@define("24.8C Exploring LIC")
def cloud_has_fuel(m: Survey) -> bool:
    """A cloud holds a fuel planet on 2 to {cloud_fuel_roll}, and is busted otherwise."""
    return m.roll <= book.cloud_fuel_roll


@define("24.8B Exploration Table")
def star_has_planets(m: Survey) -> bool:
    """A roll that the star's table lists earns a claim disk, and any other busts the site."""
    return star_tables.chart(lambda: m.on_table)


cloud = explore.only(lambda m: m.space is Space.LIC)
star = explore.only(lambda m: m.space is Space.STAR)
check(cloud, "success", "Is a fuel planet found?", cloud_has_fuel)
cloud.show_compared(cloud_has_fuel, roll="Roll")
check(star, "success", "Is a planet found?", star_has_planets)


class Plight(StrEnum):
    STOPPED_AT_A_WORLD = "stopped-at-a-world"
    DROGUE_CRASH = "drogue-crash"
    OTHER = "other"


class Jump(Badges, Age, Aboard):
    plight: Plight = fact(
        "Where is the ship?", "At a dead stop at a world, destroyed in a drogue or scoop brake, or neither."
    )
    escapes_accident: bool = rare(
        "Is it done to avoid an accident's demotion?", "Avoiding a mutiny's is allowed."
    )
    rolls: list[int] = fact(
        "What was rolled?",
        "The first roll and then any re-rolls.",
        range=(1, 6),
        optional=True,
        words=("rolls",),
    )
    stated_rerolls: int = stated("How many re-rolls is it said to have?", (0, 99))
    stated_survives: bool = stated("Does the passenger survive?")


bail = Action(
    "bail-out",
    "Bail out of a starship",
    Jump,
    "24.8D Bail-Out",
    phrases=(
        "bail out of the starship",
        "parachute to the planet",
        "escape a failed drogue brake",
        "re-roll the bail-out with badges",
        "bail out to avoid a mutiny or accident",
        "land colonists with no explorer",
    ),
    examples={"From an accident": {"plight": "stopped-at-a-world", "escapes_accident": True}},
)


@bail.forbid("24.8D Bail-Out")
def nowhere_to_jump(m: Jump) -> bool:
    """A bail-out needs a dead stop at a world, or a crash while drogue braking."""
    return m.plight is Plight.OTHER


@bail.forbid("24.8D Bail-Out")
def escapes_an_accident(m: Jump) -> bool:
    """A bail-out never avoids an accident."""
    return m.escapes_accident


@define("24.8D Bail-Out", "24.5A Passenger Badges")
def rerolls(m: Jump) -> int:
    """A passenger re-rolls as often as its badges exceed its age; the Red polity adds a badge to a human."""
    return max(
        0, m.badges + book.red_polity_badges * (m.politics is Polity.RED and m.passenger in HUMANS) - m.age
    )


@define("24.8D Bail-Out")
def lands_alive(m: Jump) -> bool:
    """Only a {bail_out_roll} saves the passenger."""
    return any(roll >= book.bail_out_roll for roll in m.rolls)


@bail.forbid(
    "24.8D Bail-Out",
    because=lambda m: f"Badges less age allow {counted(rerolls(m), 're-roll')}, not {len(m.rolls) - 1}.",
)
def too_many_rerolls(m: Jump) -> bool:
    """A passenger re-rolls as often as its badges exceed its age."""
    return given(m, "rolls") and len(m.rolls[1:]) != 0 and len(m.rolls) - 1 > rerolls(m)


check(bail, "rerolls", "The number of re-rolls", rerolls)
check(bail, "survives", "Does the passenger survive?", lands_alive, shown=lambda m: given(m, "rolls"))


wisp.show_compared(out_of_range, spaces="Spaces")
