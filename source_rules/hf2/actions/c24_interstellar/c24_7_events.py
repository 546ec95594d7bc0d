"""Interstellar: the event roll, with its radiation and aging (24.7)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, Rules, check, define, fact, stated
from source_rules.hf2.gaps import left_to_chart
from source_rules.hf2.table.terms import DIE, Card
from source_rules.hf2.wording import compared

SUPPORTS = (Card.RADIATOR, Card.GENERATOR, Card.REACTOR)


class Peril(StrEnum):
    RADIATION = "radiation"
    CANCER = "cancer"
    DESIGN_FLAW = "design-flaw"
    ALZHEIMERS = "alzheimers"
    METEOROID = "meteoroid"
    EM_SHIELD = "em-shield-fail"
    ACCIDENT = "accident"
    DUST = "lic-dust-erosion"
    RUNAWAY_ECOLOGY = "runaway-ecology"


class Ordeal(Facts):
    event: Peril = fact(
        "Which part of the event phase is it?",
        "Radiation and cancer come every turn; read the rest from the Event Table.",
    )
    card: Card = fact("Which card is in question?", "A colonist is a human one.", usually=Card.COLONIST)
    roll: int = fact(
        "What was rolled?",
        "For radiation the event roll; for cancer, Alzheimers or ecology its own roll.",
        range=DIE,
        words=("rolls",),
    )
    rad_hardness: int = fact(
        "What is the card's rad-hardness?", "As printed.", range=(0, 11), words=("rad-hard",)
    )
    age: int = fact(
        "How many Age Disks has it?",
        "With any that radiation added this turn.",
        range=(0, 11),
        words=("age",),
    )
    stated_affected: bool = stated("Is the card decommissioned or demoted?")
    stated_age_disks: int = stated("How many Age Disks does radiation add?", (0, 99))
    stated_demotions: int = stated("How many humans does the runaway ecology demote?", (0, 99))
    table_disputed: bool = fact(
        "Is the dispute about which event the roll gives?",
        "As opposed to what the event does.",
        usually=False,
    )
    in_vats: bool = fact("Is the card in the vats?", "That is your hand.", usually=False)
    robots_emancipated: bool = fact("Are the robots emancipated?", "A suffrage has succeeded.")
    bernal_aboard: bool = fact("Is a Bernal in the stack?", "Promoted or not.", usually=False)
    bernal_promoted: bool = fact("Is a promoted Bernal in the stack?", "Not one in the vats.", usually=False)
    cancer_cure: bool = fact(
        "Have you the Cancer Cure breakthrough?", "A disk is on its spot.", usually=False
    )
    heaviest: bool = fact(
        "Is it the heaviest of the cards that this event can take?", "Or tied for that.", usually=True
    )
    stress: int = fact("How much stress has it?", "Count its black disks.", range=(0, 9), words=("stress",))
    in_cloud: bool = fact("Is the ship in the Local Interstellar Cloud?", "On a blue space.")
    beehive: bool = fact("Is the ship a beehive ark?", "A comet with an engine.", usually=False)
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
)
radiation: Rules[Ordeal] = Rules()
cancer: Rules[Ordeal] = Rules()
mishap: Rules[Ordeal] = Rules()
ecology: Rules[Ordeal] = Rules()
event.include(radiation, when=lambda m: m.event is Peril.RADIATION)
event.include(cancer, when=lambda m: m.event is Peril.CANCER)
event.include(ecology, when=lambda m: m.event is Peril.RUNAWAY_ECOLOGY)
event.include(mishap, when=lambda m: m.event not in (Peril.RADIATION, Peril.CANCER, Peril.RUNAWAY_ECOLOGY))


def is_human(m: Ordeal) -> bool:
    return m.card in (Card.CREW, Card.COLONIST) or (m.card is Card.ROBOT_COLONIST and m.robots_emancipated)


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
    """Radiation decommissions a non-human card whose rad-hardness is below the roll,
    and only ages a human.
    """
    return not is_human(m) and irradiated(m)


shield_stops_time = Gap(
    "24.7A Radiation Row",
    why="A promoted Bernal stops radiation, and the book does not say whether that stops the "
    "turn's one Age Disk.",
    readings=("Shielded humans do not age.", "They still gain one Age Disk."),
)


@define("24.7A Radiation Row")
def age_disks(m: Ordeal) -> int:
    """A human in the stack gains one Age Disk, or two if its rad-hardness is below the roll;
    none in the vats.
    """
    if m.in_vats or not is_human(m) or (shielded(m) and shield_stops_time()):
        return 0
    return 2 if irradiated(m) else 1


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
        return is_human(m) and m.stress > 1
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
compared(radiation, burned_out, "roll", "rad_hardness")
check(radiation, "age_disks", "The number of Age Disks added", age_disks, shown=is_human)
check(cancer, "affected", "Is the human demoted?", sickens, needed=True)
compared(cancer, sickens, "roll", "age")
check(mishap, "affected", "Can the event take this card?", struck, needed=True)
compared(mishap, struck, "roll", "age", "stress")
check(ecology, "demotions", "The number of humans demoted", overgrown, needed=True)


left_to_chart(
    event,
    "Which roll gives which event",
    "Interstellar Map",
    "24.7B Event Row",
    when=lambda m: m.table_disputed,
)
