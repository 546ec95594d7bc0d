"""Interstellar: the end of the voyage and its score (24.8E, 24.8F)."""

from enum import StrEnum

from kg.rules import (
    Action,
    Choice,
    Gap,
    book,
    check,
    count,
    define,
    fact,
    given,
    mentioned,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf2.table.starship import RobotsFreed
from source_rules.hf2.wording import tell_result


class Landfall(StrEnum):
    HABITABLE = "habitable"
    LIVING = "living"
    OFF_THE_MAP = "off-the-map"
    STRANDED = "stranded"
    UNDER_WAY = "under-way"


class Result(Choice):
    MAJOR_LOSS = option("major-loss", "major loss")
    LOSS = "loss"
    FLAT = "flat"
    VICTORY = "victory"
    MAJOR_VICTORY = option("major-victory", "major victory")


class Arrival(RobotsFreed):
    ending: Landfall = fact(
        "How does the voyage end?",
        "Habitable or living means a dead stop at such a planet.",
        usually=Landfall.HABITABLE,
    )
    vp: int = fact(
        "What is the final score?",
        "Or give its parts instead.",
        range=(0, 999),
        instead_of=("human_mass", "claim_disks", "robot_mass"),
        words=("VP",),
    )
    human_mass: int = fact(
        "What do the surviving humans mass together?",
        "Those in the vats too. Leave out robots and the Bernal.",
        range=(0, 99),
        optional=True,
        words=("mass",),
    )
    robot_mass: int = count(
        "What do the robot colonists mass together?", "Those in the vats too.", 99, optional=True
    )
    claim_disks: int = count(
        "How many claim disks have you on the Interstellar Map?",
        "From exploring.",
        30,
        optional=True,
        words=("claims",),
    )
    explorer_aboard: bool = normal("Has the starship an explorer?", "A passenger with a buggy or missile.")
    bailed_out: bool = fact("Did the settlers get down by bailing out?", "Count only those who survived it.")
    humans_burned: bool = rare("Was a human ever fed to a beam-core brake?", "The Fargo Tactic.")
    stated_vp: int = stated("What score is claimed?", (0, 999))
    stated_result: Result = stated("What result is claimed?")


score = Action(
    "score-voyage",
    "End and score an interstellar voyage",
    Arrival,
    "24.8F Interstellar Victory",
    phrases=(
        "score the interstellar game",
        "colonize a habitable planet",
        "double my score on a living planet",
        "do robots count at the new world",
        "is this a major victory",
        "fly off the interstellar map",
    ),
    examples={"A habitable planet": {"ending": "habitable", "human_mass": 5, "claim_disks": 2}},
)
claims_doubled = Gap(
    "24.8F Interstellar Victory",
    "24.8B Exploration Table",
    why="On a living planet 24.8F doubles the whole score, and 24.8B only the VP for colonists.",
    readings=("Claim disks are doubled too.", "Only the colonists' VP are doubled."),
)


@score.forbid("24.8E Ending the Game")
def not_over(m: Arrival) -> bool:
    """The voyage ends at a dead stop at a habitable or living planet, off the map, or when stranded."""
    return m.ending is Landfall.UNDER_WAY


@score.forbid("24.8D Bail-Out")
def no_way_down(m: Arrival) -> bool:
    """With no explorer aboard, a colony is started only by bailing out."""
    return m.ending in (Landfall.HABITABLE, Landfall.LIVING) and not m.explorer_aboard and not m.bailed_out


@define("24.8F Interstellar", "24.8B Exploration Table")
def summed_vp(m: Arrival) -> int:
    """Each claim scores {voyage_claim_vp}, and each mass point of humans on a habitable planet
    {settler_vp}; a living planet multiplies it by {living_planet_factor}.
    """
    claims = book.voyage_claim_vp * m.claim_disks
    if m.ending not in (Landfall.HABITABLE, Landfall.LIVING):
        return claims
    settlers = book.settler_vp * (
        m.human_mass + (m.robot_mass if m.robot_mass and m.robots_emancipated else 0)
    )
    factor = book.living_planet_factor if m.ending is Landfall.LIVING else 1
    return factor * settlers + (
        factor * claims if factor != 1 and m.claim_disks and claims_doubled() else claims
    )


check(
    score,
    "vp",
    "The score",
    summed_vp,
    claim="vp",
    when=lambda m: given(m, "human_mass", "claim_disks", "robot_mass"),
)


@define("24.8F Interstellar", "24.8B Exploration Table")
def voyage_vp(m: Arrival) -> int:
    """Each claim scores {voyage_claim_vp}, and each mass point of humans on a habitable planet
    {settler_vp}; a living planet multiplies it by {living_planet_factor}.
    """
    return m.vp if given(m, "vp") and not mentioned(m, "human_mass") else summed_vp(m)


@define("24.8F Interstellar")
def result(m: Arrival) -> Result:
    """A loss starts at {least_vp.loss} VP, flat at {least_vp.flat}, a victory at {least_vp.victory} and a
    major victory at {least_vp.major-victory}.
    """
    return next((r for r in list(Result)[:0:-1] if voyage_vp(m) >= book["least_vp", r]), Result.MAJOR_LOSS)


check(score, "vp", "The score", voyage_vp, needed=lambda m: not given(m, "stated_result"))
check(score, "result", "The result", result)


@score.forbid("24.3D Pilot Operations")
def humanity_lost(m: Arrival) -> bool:
    """Feeding a human to the beam core loses the game, whatever the score."""
    return m.humans_burned


tell_result(voyage_vp, "You score {} VP.", "stated_vp")
