"""Interstellar: wisps, exploring and bailing out (24.3F, 24.8)."""

from enum import StrEnum

from kg.rules import Action, Gap, Rules, at_issue, check, define, fact, given, stated
from source_rules.hf2.table.passenger import (
    HUMANS,
    WISP_RANGE,
    Aboard,
    Duty,
    Icon,
    Polity,
    duty,
)
from source_rules.hf2.wording import compared


class Target(StrEnum):
    UNEXPLORED_SITE = "unexplored-site"
    EXPLORED_SITE = "explored-site"
    SOL = "sol"
    STARSHIP = "starship"


class Wisp(Duty):
    spaces: int = fact(
        "How many spaces away is the destination?",
        "A space is half a light year.",
        range=(0, 60),
        words=("spaces",),
    )
    target: Target = fact(
        "Where is the wisp sent?",
        "For the operation that an SOS buys, see starship-operation.",
        usually=Target.UNEXPLORED_SITE,
    )
    other_has_wisp: bool = fact(
        "Can the other starship send wisps?", "It has a raygun passenger.", usually=True
    )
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
)
wisp.include(duty)


@wisp.forbid("24.3F Wisp Operations", because=lambda m: f"A wisp reaches 12 spaces, not {m.spaces}.")
def out_of_range(m: Wisp) -> bool:
    """A wisp reaches 12 spaces."""
    return m.spaces > WISP_RANGE


@wisp.forbid("24.3F Wisp Operations")
def nobody_listens(m: Wisp) -> bool:
    """A wisp goes to an unexplored site, to Sol, or to a starship that has wisps too."""
    return m.target is Target.EXPLORED_SITE or (m.target is Target.STARSHIP and not m.other_has_wisp)


@define("24.3F Wisp Operations")
def cheer(m: Wisp) -> int:
    """A wisp between two ships removes one stress from each."""
    return int(m.target is Target.STARSHIP)


check(wisp, "stress_removed", "The stress removed", cheer, shown=lambda m: m.target is Target.STARSHIP)


class Space(StrEnum):
    STAR = "star"
    LIC = "lic"
    EMPTY = "empty"


class Survey(Duty):
    dead_stop: bool = fact("Is the ship at a dead stop on that space?", "See the Speed Track.")
    space: Space = fact(
        "What is explored?", "A red space is a star, and a blue one an LIC.", usually=Space.STAR
    )
    by_wisp: bool = fact("Is it explored by a wisp?", "For its range, see launch-wisp.", usually=False)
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
)
explore.include(duty)
star_tables = Gap(
    "24.8B Exploration Table",
    why="Each star's Exploration Table is on the Interstellar Map, which is not at hand.",
    external="Interstellar Map",
)


@explore.forbid("24.8A Star Sites", "24.3B Scientist Operations", "24.3E Explorer Operations")
def flies_past(m: Survey) -> bool:
    """A star or cloud is explored by a wisp, or from a dead stop on its space."""
    return m.space is Space.EMPTY or not (m.by_wisp or m.dead_stop)


@explore.forbid("24.3E Explorer Operations", "24.3B Scientist Operations")
def explorer_in_the_cloud(m: Survey) -> bool:
    """An explorer explores only at a star; a cloud takes a scientist or a wisp."""
    return m.space is Space.LIC and not m.by_wisp and at_issue(m, "icons") and Icon.SCIENTIST not in m.icons


@define("24.8C Exploring LIC")
def cloud_has_fuel(m: Survey) -> bool:
    """A cloud holds a fuel planet on 2 to 4, and is busted otherwise."""
    return m.roll <= 4


@define("24.8B Exploration Table")
def star_has_planets(m: Survey) -> bool:
    """A roll that the star's table lists earns a claim disk, and any other busts the site."""
    return star_tables.chart(lambda: m.on_table)


cloud: Rules[Survey] = Rules()
star: Rules[Survey] = Rules()
explore.include(cloud, when=lambda m: m.space is Space.LIC)
explore.include(star, when=lambda m: m.space is Space.STAR)
check(cloud, "success", "Is a fuel planet found?", cloud_has_fuel)
compared(cloud, cloud_has_fuel, "roll")
check(star, "success", "Is a planet found?", star_has_planets)


class Plight(StrEnum):
    STOPPED_AT_A_WORLD = "stopped-at-a-world"
    DROGUE_CRASH = "drogue-crash"
    OTHER = "other"


class Jump(Aboard):
    plight: Plight = fact(
        "Where is the ship?", "At a dead stop at a world, destroyed in a drogue or scoop brake, or neither."
    )
    escapes_accident: bool = fact(
        "Is it done to avoid an accident's demotion?", "Avoiding a mutiny's is allowed.", usually=False
    )
    rolls: list[int] = fact(
        "What was rolled?",
        "The first roll and then any re-rolls.",
        range=(1, 6),
        optional=True,
        words=("rolls",),
    )
    badges: int = fact(
        "How many badges are printed on the passenger?",
        "In its green border.",
        range=(0, 9),
        words=("badges",),
    )
    age: int = fact("How many Age Disks has it?", "Each is 12 years.", range=(0, 11), words=("age",))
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
    """A bail-out needs a dead stop at a world or a crash while drogue braking,
    and never avoids an accident.
    """
    return m.plight is Plight.OTHER or m.escapes_accident


@define("24.8D Bail-Out", "24.5A Passenger Badges")
def rerolls(m: Jump) -> int:
    """A passenger re-rolls as often as its badges exceed its age; the Red polity adds a badge to a human."""
    return max(0, m.badges + (m.politics is Polity.RED and m.passenger in HUMANS) - m.age)


@define("24.8D Bail-Out")
def lands_alive(m: Jump) -> bool:
    """Only a 6 saves the passenger."""
    return 6 in m.rolls


@bail.forbid(
    "24.8D Bail-Out",
    because=lambda m: f"Badges less age allow {rerolls(m)} in re-rolls, not {len(m.rolls) - 1}.",
)
def too_many_rerolls(m: Jump) -> bool:
    """A passenger re-rolls as often as its badges exceed its age."""
    return given(m, "rolls") and len(m.rolls[1:]) != 0 and len(m.rolls) - 1 > rerolls(m)


check(bail, "rerolls", "The number of re-rolls", rerolls)
check(bail, "survives", "Does the passenger survive?", lands_alive, shown=lambda m: given(m, "rolls"))


compared(wisp, out_of_range, "spaces")
