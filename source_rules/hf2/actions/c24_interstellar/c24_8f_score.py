"""Interstellar: the end of the voyage and its score (24.8E, 24.8F)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, check, define, fact, given, stated


class Landfall(StrEnum):
    HABITABLE = "habitable"
    LIVING = "living"
    OFF_THE_MAP = "off-the-map"
    STRANDED = "stranded"
    UNDER_WAY = "under-way"


class Result(StrEnum):
    MAJOR_LOSS = "major-loss"
    LOSS = "loss"
    FLAT = "flat"
    VICTORY = "victory"
    MAJOR_VICTORY = "major-victory"


LEAST_VP = {
    Result.MAJOR_VICTORY: 26,
    Result.VICTORY: 13,
    Result.FLAT: 6,
    Result.LOSS: 2,
    Result.MAJOR_LOSS: 0,
}


class Arrival(Facts):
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
        words=("mass",),
    )
    robot_mass: int = fact(
        "What do the robot colonists mass together?", "Those in the vats too.", range=(0, 99), usually=0
    )
    robots_emancipated: bool = fact("Are the robots emancipated?", "A suffrage has succeeded.")
    claim_disks: int = fact(
        "How many claim disks have you on the Interstellar Map?",
        "From exploring.",
        range=(0, 30),
        usually=0,
        words=("claims",),
    )
    explorer_aboard: bool = fact(
        "Has the starship an explorer?", "A passenger with a buggy or missile.", usually=True
    )
    bailed_out: bool = fact("Did the settlers get down by bailing out?", "Count only those who survived it.")
    humans_burned: bool = fact(
        "Was a human ever fed to a beam-core brake?", "The Fargo Tactic.", usually=False
    )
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
    """The voyage ends at a dead stop at a habitable or living planet, off the map,
    or when the ship can go no further.
    """
    return m.ending is Landfall.UNDER_WAY


@score.forbid("24.8D Bail-Out")
def no_way_down(m: Arrival) -> bool:
    """With no explorer aboard, a colony is started only by bailing out."""
    return m.ending in (Landfall.HABITABLE, Landfall.LIVING) and not m.explorer_aboard and not m.bailed_out


@define("24.8F Interstellar Victory", "24.8B Exploration Table")
def voyage_vp(m: Arrival) -> int:
    """Each claim scores 1, and so does each mass point of humans on a habitable planet;
    a living planet doubles it.
    """
    if given(m, "vp"):
        return m.vp
    if m.ending not in (Landfall.HABITABLE, Landfall.LIVING):
        return m.claim_disks
    settlers = m.human_mass + (m.robot_mass if m.robot_mass and m.robots_emancipated else 0)
    if m.ending is Landfall.HABITABLE:
        return settlers + m.claim_disks
    return 2 * settlers + (2 * m.claim_disks if m.claim_disks and claims_doubled() else m.claim_disks)


@define("24.8F Interstellar Victory")
def result(m: Arrival) -> Result:
    """A loss starts at 2 VP, flat at 6, a victory at 13 and a major victory at 26."""
    return next(result for result, least in LEAST_VP.items() if voyage_vp(m) >= least)


check(score, "vp", "The score", voyage_vp, needed=lambda m: not given(m, "stated_result"))
check(score, "result", "The result", result)


@score.forbid("24.3D Pilot Operations")
def humanity_lost(m: Arrival) -> bool:
    """Feeding a human to the beam core loses the game, whatever the score."""
    return m.humans_burned
