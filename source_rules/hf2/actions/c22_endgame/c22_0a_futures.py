"""Claiming a Future, and who may attempt an epic hazard op (16.0B, 22.0A)."""

from enum import StrEnum

from kg.rules import Action, Facts, Rules, check, define, fact, given, stated
from source_rules.hf2.gaps import left_to_chart
from source_rules.hf2.table.politics import Politics, Robots
from source_rules.hf2.table.terms import DIE, Specialty


class Future(StrEnum):
    PLANET_HUNT = "planet-hunt"
    BEEHIVE_ARK = "beehive-ark"
    SPACEFARING = "spacefaring"
    ANTIMATTER_CREATION = "antimatter-creation"
    CLIMATE_MIRROR_TERRAFORM = "climate-mirror-terraform"
    STAR_WISP = "star-wisp"
    REVOLUTIONARY = "revolutionary"
    PAN_SAPIENS = "pan-sapiens"
    NEW_VENUS = "new-venus"
    UPLIFT = "uplift"
    VON_NEUMANN = "von-neumann"
    SUPREME_CULT_LEADER = "supreme-cult-leader"
    FOOTFALL = "footfall"
    MINI_BLACK_HOLE_CREATION = "mini-black-hole-creation"
    PROTIUM_FUSION = "protium-fusion"
    LITHIUM_AMMONIA_STARSHIP = "lithium-ammonia-starship"
    ENZMANN_STARSHIP = "enzmann-starship"
    MASS_BEAM = "mass-beam"
    DAEDALUS = "daedalus"


EPIC = (
    Future.ANTIMATTER_CREATION,
    Future.CLIMATE_MIRROR_TERRAFORM,
    Future.REVOLUTIONARY,
    Future.PAN_SAPIENS,
    Future.UPLIFT,
    Future.VON_NEUMANN,
    Future.MINI_BLACK_HOLE_CREATION,
    Future.PROTIUM_FUSION,
)


class Landmark(StrEnum):
    SEDNA = "sedna"
    TNO_SITE = "tno-site"
    D_SITE = "d-site"
    MERCURY = "mercury"
    VENUS = "venus"
    IO = "io"
    GREEN_BERNAL = "green-bernal"
    SATURN_AEROSTAT = "saturn-aerostat"
    URANUS_AEROSTAT = "uranus-aerostat"
    SYNODIC_COMET = "synodic-comet"


class Scene(StrEnum):
    TNO_LAB = "tno-lab"
    BERNAL_LAB = "bernal-lab"
    PROMOTED_BERNAL = "promoted-bernal"
    SIZE_ONE_S_FACTORY = "size-1-s-factory"
    OTHER_FACTORY = "other-factory"
    OTHER_SITE = "other-site"
    ELSEWHERE = "elsewhere"


class EpicHazard(Facts):
    roll: int = fact(
        "What was rolled for the epic hazard?",
        "The die as it fell.",
        range=DIE,
        optional=True,
        words=("rolls",),
    )
    by_colonist: bool = fact(
        "Does a colonist perform the epic hazard op?", "As opposed to your crew.", usually=True
    )
    future_card_there: bool = fact(
        "Is that colonist the Future's card, or on the same space as it?",
        "The card that lists the Future.",
        usually=True,
    )
    already_operated: bool = fact(
        "Has that colonist already performed an operation this turn?",
        "Before the epic hazard op.",
        usually=False,
    )
    arrived_this_turn: bool = fact(
        "Was that colonist boosted or built this turn?", "The one that performs.", usually=False
    )
    pays_to_skip: bool = fact(
        "Is a fee paid to skip or change the roll?", "Failure is Not an Option.", usually=False
    )


epic: Rules[EpicHazard] = Rules()


@epic.forbid("16.0B Epic Hazard")
def wrong_performer(m: EpicHazard) -> bool:
    """An epic hazard op is for the Future's own colonist, or a colonist on the space of the Future's card."""
    return not m.by_colonist or not m.future_card_there


@epic.forbid("16.0 Operations", "16.0A Colonist Operations", "16.0B Epic Hazard")
def no_operation_left(m: EpicHazard) -> bool:
    """An epic hazard op takes the colonist's one operation, and it has none on the turn that it arrives."""
    return m.already_operated or m.arrived_this_turn


@epic.forbid("16.0B Epic Hazard")
def buys_off_the_roll(m: EpicHazard) -> bool:
    """No fee avoids an epic hazard roll."""
    return m.pays_to_skip


@define("16.0B Epic Hazard")
def succeeds(m: EpicHazard) -> bool:
    """An epic hazard op fails only on a 1."""
    return m.roll != 1


class Comet(Facts):
    tw_thruster: bool = fact(
        "Is a TW thruster on the comet with your factory?", "Neither has been destroyed since."
    )
    announcing: bool = fact(
        "Is the comet crash only being announced now?", "The star comes 12 years later.", usually=False
    )
    turns_since: int = fact(
        "How many years ago was the crash announced?", "A year is one round.", range=(0, 99), words=("years",)
    )


class Claim(EpicHazard, Politics, Robots):
    future: Future = fact("Which Future is claimed?", "Its name is on the card's purple side.")
    promoted: bool = fact("Is the Future's card promoted?", "It is in space, purple side up.", usually=True)
    operational: bool = fact("Is that card operational?", "It has all its supports.", usually=True)
    scored_same_kind: bool = fact(
        "Do you already have a Future from this kind of card?",
        "Freighter, colonist or GW thruster.",
        usually=False,
    )
    already_claimed: bool = fact(
        "Does this Future already have a disk?", "Anyone's, busted or not.", usually=False
    )
    factory_sites: list[Landmark] = fact(
        "On which of these do you have a factory?",
        "List all that fit. Green-bernal is Green's Bernal as a Push Factory.",
    )
    colonists_in_space: int = fact(
        "How many colonists do you have in space?", "Humans and robots, not your crew.", range=(0, 30)
    )
    human_colonists: int = fact(
        "How many of your colonists in space are human?",
        "Emancipated robots count, and your crew does not.",
        range=(0, 30),
    )
    scene: Scene = fact(
        "Where is the operation performed?",
        "A TNO lab is a factory on a TNO science site; a Bernal lab has a science dirtside. "
        "For Von Neumann, only a factory of yours counts as one.",
    )
    colonist_specialties: list[Specialty] = fact(
        "Which specialties do your colonists there show?",
        "For a starship Future, name one for each colonist in the rocket.",
    )
    colonist_promoted: bool = fact(
        "Is the performing colonist promoted?", "It is purple side up. For Protium Fusion, the scientist."
    )
    humans_at_bernal: int = fact(
        "How many humans are in that Bernal?", "Crew, human colonists and emancipated robots.", range=(0, 11)
    )
    atmospheric_dirtside: bool = fact("Has that Bernal an atmospheric dirtside?", "Uranus counts as one.")
    sunlens_cubes: int = fact(
        "On how many of the two sunlens points have you a cube?", "EM and neutrino.", range=(0, 2)
    )
    by_named_card: bool = fact(
        "Is the card that the Future names the one used?",
        "The Group Mind Immortalists, Neumann Turing colonists, Solem Medusa or Colliding FRC.",
        usually=True,
    )
    hostile_recruits: int = fact(
        "How many colonists have the Immortalists hostile recruited?",
        "Each by an epic hazard op.",
        range=(0, 9),
    )
    comet: Comet = fact("The comet to be crashed")
    human_votes: int = fact(
        "How many ballot boxes of your color are in space?",
        "Whoever owns the colonists. Leave out robots.",
        range=(0, 40),
        words=("votes",),
    )
    robot_votes: int = fact(
        "How many ballot boxes do your own robots in space show?", "Those you own.", range=(0, 11), usually=0
    )
    promoted_cards: int = fact(
        "How many promoted cards are at the site?", "Count the scientist if promoted.", range=(0, 11)
    )
    fully_fueled: bool = fact("Is the rocket fully fueled?", "It can hold no more.")
    stated_vp: int = stated("How many VP is the star said to be worth?", (0, 99))
    first_star: bool = fact("Is it the game's first Future?", "No disk is on a star yet.", usually=False)


claim = Action(
    "claim-future",
    "Claim a Future",
    Claim,
    "22.0A Futures",
    phrases=(
        "claim a future",
        "place a disk on a futures star",
        "complete the star wisp or planet hunt future",
        "claim a second colonist future",
        "crash a comet into Venus or Earth",
        "launch the Enzmann or Daedalus starship future",
        "spacefaring future with five colonists",
        "become supreme cult leader",
        "mass beam future",
    ),
    examples={"Four colonists": {"future": "spacefaring", "colonists_in_space": 4}},
)
claim.include(epic, when=lambda m: m.future in EPIC)


@claim.forbid("22.0A Futures")
def card_not_ready(m: Claim) -> bool:
    """The Future's card must be promoted and operational."""
    return not m.promoted or not m.operational


@claim.forbid("22.0A Futures")
def one_of_each(m: Claim) -> bool:
    """A Future takes one disk, and you get one Future each from a freighter, a colonist and a GW thruster."""
    return m.scored_same_kind or m.already_claimed


@claim.forbid("16.0B Epic Hazard")
def epic_fail(m: Claim) -> bool:
    """A 1 on the epic hazard roll busts the Future."""
    return given(m, "roll") and m.future in EPIC and not succeeds(m)


@define("22.0A Futures", "18.6B Freighter Futures")
def first_star_vp(m: Claim) -> int:
    """The first Future takes the leftmost star, worth 12 VP."""
    return 12


first: Rules[Claim] = Rules()
claim.include(first, when=lambda m: m.first_star)
check(first, "vp", "The star's value in VP", first_star_vp)


left_to_chart(
    claim,
    "The value of every star but the first",
    "end page",
    "22.0A Futures",
    when=lambda m: given(m, "stated_vp") and not m.first_star,
)
