"""Decommissioning a card (E7)."""

from typing import Any

from kg.rules import ASK, Action, Choice, check, define, fact, option, rare, stated
from source_rules.hf4.table.humans import Killing, may_kill
from source_rules.hf4.table.modules import MODULE_2, MODULE_3
from source_rules.hf4.table.politics import Politics


class Casualty(Choice):
    HUMAN = option("crew-or-colonist", "Crew or Colonist")
    BERNAL = option("bernal", module=MODULE_2)
    ROBOT = option("robot-colonist", "Robot Colonist", module=MODULE_2)
    HEAVY_RADIATOR = "heavy-radiator"
    THRUSTER = "thruster"
    FT = option("ft", "FT")
    OTHER = "other"


class Cause(Choice):
    FREE_ACTION = option("free-action", "Your own choice")
    JETTISON = "jettison"
    PHILEAS_FOGG = option("phileas-fogg", "Phileas Fogg")
    BUILD_COLONY = option("build-colony", "Building a Colony")
    INDUSTRIALIZE = "industrialize"
    HAZARD_ROLL = option("hazard-roll", "Hazard Roll")
    BELT_ROLL = option("belt-roll", "Belt Roll")
    GLITCH_ROLL = option("glitch-roll", "Glitch Roll")
    SOLAR_FLARE = "solar-flare"
    PAD_EXPLOSION = "pad-explosion"
    SUNGRAZER = option("sungrazer", "The kreutz sungrazer, as season yellow ends")
    COMBAT = option("combat", "A battle", module=MODULE_3)


AT_WILL = (Cause.FREE_ACTION, Cause.JETTISON, Cause.PHILEAS_FOGG)
ABLATING = (Cause.HAZARD_ROLL, Cause.BELT_ROLL, Cause.GLITCH_ROLL)
INVOLUNTARY = (*ABLATING, Cause.SOLAR_FLARE, Cause.PAD_EXPLOSION, Cause.SUNGRAZER)


class Aftermath(Choice):
    HAND = option("hand", "Returns to your Hand")
    BANK = "returns-to-bank"
    POOL = option("pool", "Goes to the Pool")
    DECK = option("bottom-of-deck", "Goes to the bottom of its deck or queue")
    LIGHT_SIDE = "turns-to-light-side"
    LEAVES_STACK = "leaves-the-stack"


def usual_cause(said: Any) -> object:
    """With Module 3, a loss of which nothing else is said is taken to be one in battle."""
    lawless = (said.politics, said.privilege, said.felony_privilege)
    about_felony = said.component is Casualty.HUMAN and any(value is not None for value in lawless)
    if said.module_on("module-3") and not (about_felony or said.last_thruster or said.keeps_tanks):
        return Cause.COMBAT
    return Cause.FREE_ACTION if said.voluntary or (about_felony and said.voluntary is None) else ASK


class Decommission(Killing):
    component: Casualty = fact("Which kind of card is it?", "A radiator on its light side is other.")
    cause: Cause = fact("What Decommissions it?", "Your own deed, or a mishap.", follows=usual_cause)
    voluntary: bool = rare("Do you give it up by choice?", "No if a hit or a roll took it.")
    colonist: bool = rare("Is the Human a Colonist?", "No for a Crew.", module=MODULE_2)
    last_thruster: bool = rare("Was it the Stack's last card with a thrust triangle?", "A Crew's counts.")
    fuel_to_tanks: bool = rare("Is the Stack's Fuel kept, or turned into FTs?", "When its thruster is lost.")
    keeps_tanks: bool = rare("Are the FTs kept though the Stack has no card left?", "As a Stack of beads.")
    stated_destination: Aftermath = stated("What is said to become of the card?")


decommission = Action(
    "decommission",
    "Decommission a card",
    Decommission,
    "E7 Decommissions",
    phrases=(
        "decommission a card",
        "where does a destroyed card go",
        "decommission my crew to get them home",
        "keep my fuel after losing my last thruster",
        "decommission my surviving cards after the battle",
        "scuttle my outpost so it cannot be attacked again",
        "my heavy radiator was hit",
        "where does a crew killed in combat go",
        "save the fuel of a destroyed thruster",
        "remove my own colonist after combat",
    ),
    examples={
        "A heavy radiator in a flare": {"component": "heavy-radiator", "cause": "solar-flare"},
        "Scuttling a thruster": {"component": "thruster", "voluntary": True},
    },
    assumes={"politics": Politics.PEACE},
)


def is_murder(m: Decommission) -> bool:
    return m.component is Casualty.HUMAN and m.cause in AT_WILL


@decommission.forbid("E7c Humans")
def human_given_up(m: Decommission) -> bool:
    """You may not Decommission a Human by choice, except to settle it or by a Felony."""
    return is_murder(m)


@human_given_up.unless("B6a Faction Privilege", "E7c Humans")
def murder(m: Decommission) -> bool:
    """A player who may commit Felonies may Decommission their own Human, {murders_per_turn} in a Turn."""
    return may_kill(m)


@decommission.forbid("E7a Rocket Fuel")
def fuel_outlasts_the_thruster(m: Decommission) -> bool:
    """When a mishap takes a Spacecraft's last thrust triangle, both Mass Chits go, and the Fuel with them."""
    return m.fuel_to_tanks and m.cause in INVOLUNTARY and m.last_thruster


@decommission.forbid("E7b FTs")
def tanks_outlast_the_cards(m: Decommission) -> bool:
    """When a mishap takes a Stack's last card, its FTs go to the Pool."""
    return m.keeps_tanks and m.cause in INVOLUNTARY


@define("E7 Decommissions")
def fate(m: Decommission) -> Aftermath:
    """A Decommissioned card returns to your Hand, and an FT to the Pool."""
    return Aftermath.POOL if m.component is Casualty.FT else Aftermath.HAND


@fate.instead("E7c Humans", when=lambda m: m.component is Casualty.HUMAN)
def crew_goes_home(m: Decommission) -> Aftermath:
    """A Decommissioned Crew goes to your LEO Stack or Bank."""
    return Aftermath.BANK


def is_lost_colonist(m: Decommission) -> bool:
    return m.component is Casualty.HUMAN and m.colonist and m.cause not in (*AT_WILL, Cause.COMBAT)


@fate.instead("2C2a Humans vs. Robots", when=is_lost_colonist)
def colonist_requeued(m: Decommission) -> Aftermath:
    """A Human Colonist lost other than by murder or combat goes to the bottom of the queue."""
    return Aftermath.DECK


crew_goes_home.yields_to(colonist_requeued)


@fate.instead(
    "E7d Radiator Ablation", when=lambda m: m.component is Casualty.HEAVY_RADIATOR and m.cause in ABLATING
)
def radiator_turns_light(m: Decommission) -> Aftermath:
    """A heavy radiator that fails a Hazard, Belt or Glitch Roll only turns to its light Orientation."""
    return Aftermath.LIGHT_SIDE


def says_the_same(m: Decommission, claimed: Aftermath) -> bool:
    leaving = (Aftermath.HAND, Aftermath.LEAVES_STACK)
    return claimed in leaving and fate(m) in leaving


check(decommission, "destination", "The card", fate, needed=True, also_right=says_the_same)
decommission.explain(
    "sungrazer_burns",
    lambda m: m.cause is Cause.SUNGRAZER,
    "When season yellow ends, every card, cube and FT on the kreutz sungrazer is Decommissioned.",
    "B7h Synodic Comet Site",
)
decommission.explain(
    "radiator_lost",
    lambda m: m.component is Casualty.HEAVY_RADIATOR and m.cause in (Cause.SOLAR_FLARE, Cause.PAD_EXPLOSION),
    "A flare or a pad explosion Decommissions the whole of a heavy radiator.",
    "E7d Radiator Ablation",
)
