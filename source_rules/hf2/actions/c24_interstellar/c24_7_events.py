"""Interstellar: the event roll, with its radiation and aging (24.7)."""

from kg.rules import Action, Choice, Gap, book, check, define, fact, normal, on_request, option, rare, stated
from source_rules.hf2.gaps import left_to_chart
from source_rules.hf2.table.bernal import BernalAboard, BernalSide
from source_rules.hf2.table.card import HUMAN_CARDS, Age, OneCard, RadHardness
from source_rules.hf2.table.starship import Beehive, InVats, RobotsFreed, Stress
from source_rules.hf2.table.terms import DIE, Card
from source_rules.hf2.wording import tell_result

SUPPORTS = (Card.RADIATOR, Card.GENERATOR, Card.REACTOR)


class Peril(Choice):
    RADIATION = "radiation"
    CANCER = "cancer"
    DESIGN_FLAW = "design-flaw"
    ALZHEIMERS = option("alzheimers", "Alzheimer's")
    METEOROID = "meteoroid"
    EM_SHIELD = option("em-shield-fail", "EM shield fail")
    ACCIDENT = "accident"
    DUST = option("lic-dust-erosion", "LIC dust erosion")
    RUNAWAY_ECOLOGY = "runaway-ecology"


class Ordeal(OneCard, RadHardness, Age, InVats, RobotsFreed, BernalAboard, BernalSide, Stress, Beehive):
    event: Peril = fact(
        "Which part of the event phase is it?",
        "Radiation and cancer come every turn; read the rest from the Event Table.",
    )
    roll: int = fact(
        "What was rolled?",
        "For radiation the event roll; for cancer, Alzheimers or ecology its own roll.",
        range=DIE,
        words=("rolls",),
    )
    stated_affected: bool = stated("Is the card decommissioned or demoted?")
    stated_age_disks: int = stated("How many Age Disks does radiation add?", (0, 99))
    stated_demotions: int = stated("How many humans does the runaway ecology demote?", (0, 99))
    table_disputed: bool = rare(
        "Is the dispute about which event the roll gives?", "As opposed to what the event does."
    )
    cancer_cure: bool = rare("Have you the Cancer Cure breakthrough?", "A disk is on its spot.")
    heaviest: bool = normal("Is it the heaviest of the cards that this event can take?", "Or tied for that.")
    in_cloud: bool = fact("Is the ship in the Local Interstellar Cloud?", "On a blue space.")
    terraform_icons: int = fact(
        "How many terraform icons are in the stack?", "Leave out the vats.", range=(0, 11)
    )


event = Action(
    "starship-event",
    "Apply a starship's radiation and event roll",
    Ordeal,
    "24.7 Starship Event Roll",
    phrases=(
        "make the starship event roll",
        "radiation ages my passengers",
        "roll cancer risk for humans in the vats",
        "a meteoroid takes a radiator",
        "the EM shield fails",
        "an accident or Alzheimers demotes a human",
        "dust erosion in the interstellar cloud",
        "runaway ecology on a beehive",
        "design flaw",
    ),
    examples={"A soft human": {"event": "radiation", "roll": 5, "rad_hardness": 4, "stated_age_disks": 1}},
    assumes={"card": Card.COLONIST},
)
radiation = event.only(lambda m: m.event is Peril.RADIATION)
cancer = event.only(lambda m: m.event is Peril.CANCER)
ecology = event.only(lambda m: m.event is Peril.RUNAWAY_ECOLOGY)
mishap = event.only(lambda m: m.event not in (Peril.RADIATION, Peril.CANCER, Peril.RUNAWAY_ECOLOGY))


def is_human(m: Ordeal) -> bool:
    return m.card in HUMAN_CARDS or (m.card is Card.ROBOT_COLONIST and m.robots_emancipated)


@define("24.7A Radiation Row")
def irradiated(m: Ordeal) -> bool:
    """Radiation harms a card outside the vats whose rad-hardness is below the roll."""
    return not m.in_vats and m.card is not Card.BERNAL and m.rad_hardness < m.roll


@irradiated.unless("24.7A Radiation Row")
def shielded(m: Ordeal) -> bool:
    """A promoted Bernal shields every card but the radiators."""
    return m.bernal_promoted and m.card is not Card.RADIATOR


@define("24.7A Radiation Row")
def burned_out(m: Ordeal) -> bool:
    """Radiation decommissions a non-human card with rad-hardness below the roll, unless it is shielded."""
    return not is_human(m) and irradiated(m)


shield_stops_time = Gap(
    "24.7A Radiation Row",
    why="A promoted Bernal stops radiation, and the book does not say whether that stops the "
    "turn's one Age Disk.",
    readings=("Shielded humans do not age.", "They still gain one Age Disk."),
)


@define("24.7A Radiation Row")
def age_disks(m: Ordeal) -> int:
    """A human in the stack gains {turn_age_disks} Age Disk, or {irradiated_age_disks} if its
    rad-hardness is below the roll; none in the vats.
    """
    if m.in_vats or not is_human(m) or (shielded(m) and shield_stops_time()):
        return 0
    return book.irradiated_age_disks if irradiated(m) else book.turn_age_disks


@define("24.7A Radiation Row")
def sickens(m: Ordeal) -> bool:
    """A roll below a human's age demotes it, even in the vats."""
    return is_human(m) and m.roll < m.age


@sickens.unless("24.7A Radiation Row")
def cured(m: Ordeal) -> bool:
    """The Cancer Cure ends the risk for everyone."""
    return m.cancer_cure


@define("24.7B Event Row")
def struck(m: Ordeal) -> bool:
    """Each event takes only the kind of card that the Event Row names."""
    if m.event is Peril.ALZHEIMERS:
        return is_human(m) and m.roll < m.age
    if m.event is Peril.ACCIDENT:
        return is_human(m) and m.stress > book.accident_stress
    if m.in_vats:
        return False
    if m.event is Peril.DESIGN_FLAW:
        return not m.beehive and m.card in SUPPORTS
    if m.event is Peril.METEOROID:
        return m.card is Card.RADIATOR and m.heaviest
    if m.event is Peril.EM_SHIELD:
        return m.card is Card.BERNAL or (
            m.card in SUPPORTS and m.heaviest and not (m.bernal_aboard or m.bernal_promoted)
        )
    return (
        m.card in (*SUPPORTS, Card.FREIGHTER, Card.THRUSTER, Card.GW_THRUSTER) and m.heaviest and m.in_cloud
    )


@define("24.7B Event Row")
def overgrown(m: Ordeal) -> int:
    """On a beehive, a runaway ecology demotes as many humans as the roll exceeds the terraform icons."""
    return max(0, m.roll - m.terraform_icons) if m.beehive else 0


check(radiation, "affected", "Is the card decommissioned?", burned_out, needed=True)
radiation.show_compared(burned_out, roll="Roll", rad_hardness="Rad-hardness")
check(radiation, "age_disks", "The number of Age Disks added", age_disks, shown=is_human)
check(cancer, "cancer", "Is the human demoted?", sickens, claim="stated_affected", shown=on_request)
cancer.show("affected", "Is the human demoted?", sickens, needed=True)
cancer.show_compared(sickens, roll="Roll", age="Age")
check(mishap, "affected", "Can the event take this card?", struck, needed=True)
mishap.show_compared(struck, roll="Roll", age="Age", stress="Stress")
check(ecology, "demotions", "The number of humans demoted", overgrown, needed=True)


left_to_chart(
    event,
    "Which roll gives which event",
    "Interstellar Map",
    "24.7B Event Row",
    when=lambda m: m.table_disputed,
)

tell_result(overgrown, "The number demoted is {}.", "stated_demotions")
