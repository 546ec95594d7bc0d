"""Completing a Future, and scoring it at the end (1D1, 1D2)."""

from kg.rules import Action, Gap, Rules, book, check, define, fact, normal, rare, stated
from source_rules.hf4.actions.m1_terawatt.a6_epic_hazard import EpicHazard
from source_rules.hf4.actions.m1_terawatt.d1_future_facts import ASKED, Place, Quest
from source_rules.hf4.actions.m1_terawatt.d3_future_requirements import requirements, unmet
from source_rules.hf4.actions.m3_conflict.f_postwar.f2_futures import (
    CAUSES,
    casus_belli,
    claim_future_in_conflict,
)
from source_rules.hf4.table.card import Supported, is_supported
from source_rules.hf4.table.futures import Future
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.politics import WARTIME, Politics

BEANSTALKS = (Future.BEANSTALK, Future.COLONIST_BEANSTALK)
ENDGAME = (
    *BEANSTALKS,
    Future.EXOPLANET_HUNT,
    Future.STAR_WISP,
    Future.SUPREME_CULT,
    Future.ET_LIFE,
    Future.PAN_SAPIENS,
)
UNNAMED = (Future.OTHER, Future.OTHER_CASUS_BELLI)


class Attendance(Quest, Supported):
    crew_or_colonist: bool = normal(
        "Is a Crew or Human Colonist of yours there?",
        "It may be the card with the Future. A Colony will not do.",
        follows=lambda said: False if said.lone_robot else None,
    )
    lone_robot: bool = rare(
        "Is the Future on a Robot Colonist that has no Human with it?", "Not emancipated."
    )
    future_card_there: bool = normal("Is the card that lists the Future there?", "In the same Space.")
    promoted: bool = normal("Is that card in play and promoted?", "It shows its Purple-Side.")
    glory_chits: int = fact("How many glory chits do you own?", "For pan sapiens.", range=(0, 20))
    stated_vp: int = stated("How many VP is the star said to be worth?", (0, 99))


attendance: Rules[Attendance] = Rules()
attendance.include(requirements)

unmanned_wisp = Gap(
    "1D4g Star Wisp",
    "1D1a Futures Card In Attendance",
    why="The star wisp's example asks only for a cube at the sunlens, but 1D1a and 1D2b ask for the "
    "card and a Human in every Future.",
    readings=("The Freighter and a Human must be there.", "A Mobile Factory there is enough."),
)


robot_needs_company = Gap(
    "1D1a Futures Card In Attendance",
    why="1D1a asks for a Human, yet lets the card of any Colonist Future serve as that Human too.",
    readings=("A Robot needs a Human with it.", "A Robot attends its own Future."),
)


def lacks_a_human(m: Attendance) -> bool:
    if m.crew_or_colonist or (m.lone_robot and m.robots_emancipated):
        return False
    return not m.lone_robot or bool(book["later", "robot_needs_a_human"]) or robot_needs_company()


@attendance.forbid("1D Futures", "1D1a Futures Card In Attendance")
def quest_locked(m: Attendance) -> bool:
    """A Future is yours only while its card is in play on its Purple-Side."""
    return not m.promoted


@attendance.forbid("1D1a Futures Card In Attendance", "1D5 List of Colonist Futures", "1B6a Capacities")
def unattended(m: Attendance) -> bool:
    """The card that lists the Future and a Crew or Human Colonist must be there together, and Operational."""
    absent = lacks_a_human(m) or not (m.future_card_there and is_supported(m))
    return absent and (m.future is not Future.STAR_WISP or unmanned_wisp())


@define("1D2a Future Star", "1E2b Futures", "2D2b Futures")
def star_vp(m: Attendance) -> int:
    """A star scores the VP that its Future lists."""
    match m.future:
        case Future.BEANSTALK | Future.COLONIST_BEANSTALK:
            return book["future_vp", "beanstalk"] * m.elevator_factories
        case Future.ET_LIFE:
            return book["future_vp", m.future] * m.astrobiology_colonies
        case Future.PAN_SAPIENS:
            return book["future_vp", m.future] * m.glory_chits
        case Future.DYSON_BUBBLE:
            return book["future_vp", m.future] * m.mercury_factories
        case Future.STAR_WISP:
            return book["future_vp", "em-sunlens" if m.landmark is Place.EM_SUNLENS else "neutrino-sunlens"]
    return book["future_vp", m.future]


def is_named(m: Attendance) -> bool:
    return m.future not in UNNAMED


class FutureClaim(Attendance, EpicHazard):
    own_card: bool = normal("Is the card with the Future yours?", "Not an opponent's.")
    completed_by: Whose = fact(
        "Who has completed a Future of that name before?", "On this card or another.", usually=Whose.NOBODY
    )


claim_future = Action(
    "claim-future",
    "Complete a Future",
    FutureClaim,
    "1D1 Futures Requirements",
    phrases=(
        "claim a future star",
        "do I meet the requirements of this future",
        "attempt a future with no human there",
        "send my starship ad astra",
        "complete a future that another player has done",
        "complete a casus belli future",
        "does secession start the war",
        "claim the footfall future",
        "finish new venus with a comet",
        "a second casus belli",
    ),
    examples={
        "Protium fusion": {"future": "protium-fusion", "bernal_there": "lab", "site": {"spectral_type": "H"}},
        "Secession": {"future": "secession"},
    },
    asks=ASKED,
    assumes={"politics": Politics.PEACE, "bribe_paid": True},
)
claim_future.include(attendance)
claim_future.include(claim_future_in_conflict)
check(claim_future, "vp", "VP for the star", star_vp, when=is_named)


@claim_future.forbid("1Db Private Quest")
def not_your_quest(m: FutureClaim) -> bool:
    """Only the card's owner may complete its Future, and no player completes one of that name twice."""
    return not m.own_card or m.completed_by is Whose.YOU


once_for_all = Gap(
    "1Db Private Quest",
    "1D Futures",
    why="1D allows each quest once in a game, but 1Db limits each player, and only the beanstalk is "
    "said to be for one player.",
    readings=("A Future is completed once, by one player.", "Each owner of a card with it may complete it."),
)


@claim_future.forbid("1D Futures", "1Db Private Quest")
def quest_taken(m: FutureClaim) -> bool:
    """Each quest can be completed only once in a game."""
    if m.completed_by is not Whose.OPPONENT or m.future in BEANSTALKS:
        return False
    return bool(book["later", "one_player_a_future"]) or once_for_all()


@claim_future.forbid("1D4d Beanstalk", "1D5l Beanstalk")
def second_beanstalk(m: FutureClaim) -> bool:
    """Only one player may complete a beanstalk Future."""
    return m.completed_by is Whose.OPPONENT and m.future in BEANSTALKS


@define("1D2c Casus Belli")
def starts_war(m: FutureClaim) -> bool:
    """Secession, footfall, pan sapiens and uplift start a War of Independence, which happens only once."""
    return m.future in CAUSES and not m.earlier_casus_belli and m.politics not in WARTIME


@starts_war.instead("3C2 Casus Belli", "3C War Of Independence", when=lambda _: True)
def starts_the_conflict(m: FutureClaim) -> bool:
    """The first casus belli Future starts the War, with no roll."""
    return casus_belli(m)


check(
    claim_future,
    "outbreak",
    "War breaks out",
    starts_war,
    shown=lambda m: m.future in CAUSES,
    needed=lambda m: m.future is Future.SECESSION,
)


score_future = Action(
    "score-future",
    "Score a future star at the end of the game",
    Attendance,
    "1D2b Endgame",
    phrases=(
        "does my future star still count at the end",
        "how many points is this future worth",
        "my claim on sedna was jumped after the exoplanet hunt",
        "keep a star after losing its card",
        "score the beanstalk future",
        "check an endgame future again before scoring",
    ),
    examples={
        "Sedna is lost": {"future": "exoplanet-hunt", "landmark": "sedna", "site": {"claim": "opponent"}}
    },
    asks=ASKED,
    assumes={"politics": Politics.PEACE},
)
score_future.include(attendance, when=lambda m: m.future in ENDGAME)
check(score_future, "vp", "VP for the star", star_vp, when=is_named, needed=is_named)


@score_future.allow("1D2 Futures Effects", "1D2a Future Star")
def star_is_permanent(m: Attendance) -> bool:
    """This star and its effects are permanent, even if its card has been lost."""
    return m.future not in ENDGAME


@score_future.allow("1D2b Endgame")
def checked_again(m: Attendance) -> bool:
    """An Endgame star scores only if its requirements, with the card and a Human there, still hold."""
    return m.future in ENDGAME


@score_future.forbid("1D2b Endgame")
def star_returned(m: Attendance) -> bool:
    """An Endgame star whose requirements no longer hold goes back to the supply."""
    return m.future in ENDGAME and (quest_locked(m) or unattended(m) or unmet(m))
