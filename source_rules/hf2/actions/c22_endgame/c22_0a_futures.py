"""Claiming a Future (22.0A)."""

from kg.rules import (
    Action,
    Choice,
    Facts,
    Needs,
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
    total,
)
from source_rules.hf2.actions.c16_operations.c16_0b_epic_roll import EpicHazard, epic, succeeds
from source_rules.hf2.gaps import left_to_chart
from source_rules.hf2.table.card import Promoted
from source_rules.hf2.table.modules import ADDED, BERNALS, COLONISTS, FREIGHTERS, GW_THRUSTERS
from source_rules.hf2.table.performer import Specialties
from source_rules.hf2.table.politics import Faction, Robots
from source_rules.hf2.table.supports import SUPPORT_FACTS, Supports, supported
from source_rules.high_frontier import Government


def future_needs(clause: str, *modules: str) -> Needs:
    """A Future exists only with the module of its card, and those of the things that it calls for."""
    names = ", ".join(module.replace("-", " ").title().replace("Gw", "GW") for module in modules)
    return Needs(" and ".join(modules), ADDED, clause, says=f"That Future needs these modules: {names}.")


FREIGHTER, COLONIST, THRUSTER = "18.6B Freighter Futures", "20.5A Colonist Futures", "21.4A Futures"
CREWED_FREIGHTER = future_needs(FREIGHTER, "freighter", "colonist")
TERRAFORMING = future_needs(FREIGHTER, "freighter", "colonist", "bernal")
COMET_CRASH = future_needs(COLONIST, "colonist", "gw-thruster")
CREWED_THRUSTER = future_needs(THRUSTER, "gw-thruster", "colonist")


class Future(Choice):
    PLANET_HUNT = option("planet-hunt", module=FREIGHTERS)
    BEEHIVE_ARK = option("beehive-ark", module=CREWED_FREIGHTER)
    SPACEFARING = option("spacefaring", module=CREWED_FREIGHTER)
    ANTIMATTER_CREATION = option("antimatter-creation", module=CREWED_FREIGHTER)
    CLIMATE_MIRROR_TERRAFORM = option("climate-mirror-terraform", module=TERRAFORMING)
    STAR_WISP = option("star-wisp", module=FREIGHTERS)
    REVOLUTIONARY = option("revolutionary", module=COLONISTS)
    PAN_SAPIENS = option("pan-sapiens", module=COLONISTS)
    NEW_VENUS = option("new-venus", module=COMET_CRASH)
    UPLIFT = option("uplift", module=COLONISTS)
    VON_NEUMANN = option("von-neumann", module=COLONISTS)
    SUPREME_CULT_LEADER = option("supreme-cult-leader", module=COLONISTS)
    FOOTFALL = option("footfall", module=COMET_CRASH)
    MINI_BLACK_HOLE_CREATION = option("mini-black-hole-creation", module=CREWED_THRUSTER)
    PROTIUM_FUSION = option("protium-fusion", module=CREWED_THRUSTER)
    LITHIUM_AMMONIA_STARSHIP = option("lithium-ammonia-starship", module=CREWED_THRUSTER)
    ENZMANN_STARSHIP = option("enzmann-starship", module=CREWED_THRUSTER)
    MASS_BEAM = option("mass-beam", module=GW_THRUSTERS)
    DAEDALUS = option("daedalus", module=GW_THRUSTERS)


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


class Landmark(Choice):
    SEDNA = "sedna"
    TNO_SITE = option("tno-site", "TNO site")
    D_SITE = option("d-site", "D site")
    MERCURY = option("mercury", "Mercury")
    VENUS = option("venus", "Venus")
    IO = option("io", "Io")
    GREEN_BERNAL = option("green-bernal", "Green's Bernal", module=BERNALS)
    SATURN_AEROSTAT = option("saturn-aerostat", "Saturn aerostat")
    URANUS_AEROSTAT = option("uranus-aerostat", "Uranus aerostat")
    SYNODIC_COMET = "synodic-comet"


class Scene(Choice):
    TNO_LAB = option("tno-lab", "TNO lab")
    BERNAL_LAB = option("bernal-lab", "Bernal lab", module=BERNALS)
    PROMOTED_BERNAL = option("promoted-bernal", "promoted Bernal", module=BERNALS)
    SIZE_ONE_S_FACTORY = option("size-1-s-factory", "factory on a size 1 S site")
    OTHER_FACTORY = "other-factory"
    OTHER_SITE = "other-site"
    ELSEWHERE = "elsewhere"


class Comet(Facts):
    tw_thruster: bool = fact(
        "Is a TW thruster on the comet with your factory?", "Neither has been destroyed since."
    )
    announcing: bool = rare("Is the comet crash only being announced now?", "The star comes 12 years later.")
    turns_since: int = fact(
        "How many years ago was the crash announced?", "A year is one round.", range=(0, 99), words=("years",)
    )


class Claim(Promoted, Specialties, EpicHazard, Faction, Robots, Supports):
    future: Future = fact("Which Future is claimed?", "Its name is on the card's purple side.")
    operational: bool = normal(
        "Is that card operational?", "It has all its supports.", instead_of=SUPPORT_FACTS
    )
    scored_same_kind: bool = rare(
        "Do you already have a Future from this kind of card?", "Freighter, colonist or GW thruster."
    )
    already_claimed: bool = rare("Does this Future already have a disk?", "Anyone's, busted or not.")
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
    by_named_card: bool = normal(
        "Is the card that the Future names the one used?",
        "The Group Mind Immortalists, Neumann Turing colonists, Solem Medusa or Colliding FRC.",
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
    robot_votes: int = count("How many ballot boxes do your own robots in space show?", "Those you own.", 11)
    promoted_cards: int = fact(
        "How many promoted cards are at the site?", "Count the scientist if promoted.", range=(0, 11)
    )
    fully_fueled: bool = fact("Is the rocket fully fueled?", "It can hold no more.")
    stated_vp: int = stated("How many VP is the star said to be worth?", (0, 99))
    first_star: bool = rare("Is it the game's first Future?", "No disk is on a star yet.")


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
    assumes={"promoted": True},
)
claim.include(epic, when=lambda m: m.future in EPIC)


@claim.impossible
def more_humans_than_colonists(m: Claim) -> bool:
    """Your human colonists are among your colonists in space, so they cannot be more."""
    return mentioned(m, "human_colonists") and m.human_colonists > m.colonists_in_space


@claim.forbid("22.0A Futures")
def card_not_promoted(m: Claim) -> bool:
    """The Future's card must be promoted."""
    return not m.promoted


@claim.forbid("22.0A Futures")
def card_not_operational(m: Claim) -> bool:
    """The Future's card must be operational, with all its supports."""
    return not is_operational(m)


is_operational = total(claim, "operational", "Going by the stack, “operational”", supported)


@claim.forbid("22.0A Futures")
def one_of_each(m: Claim) -> bool:
    """You get one Future each from a freighter, a colonist and a GW thruster."""
    return m.scored_same_kind


@claim.forbid("22.0A Futures")
def star_taken(m: Claim) -> bool:
    """A Future takes only one disk."""
    return m.already_claimed


@claim.only(lambda m: m.future is Future.PAN_SAPIENS).forbid("16.5 Hostile Recruit", "20.5A Colonist Futures")
def recruits_in_war(m: Claim) -> bool:
    """Pan-Sapiens is completed by a hostile recruit, and there is none in War."""
    return m.politics is Government.WAR


@claim.forbid("16.0B Epic Hazard")
def epic_fail(m: Claim) -> bool:
    """The Future needs an epic hazard roll above {epic_fail_roll}, or it is busted."""
    return given(m, "roll") and m.future in EPIC and not succeeds(m)


@define("22.0A Futures", "18.6B Freighter Futures")
def first_star_vp(m: Claim) -> int:
    """The first Future takes the leftmost star, worth {first_star_vp} VP."""
    return book.first_star_vp


first = claim.only(lambda m: m.first_star)
check(first, "vp", "The star's value in VP", first_star_vp)


left_to_chart(
    claim,
    "The value of every star but the first",
    "end page",
    "22.0A Futures",
    when=lambda m: given(m, "stated_vp") and not m.first_star,
)
