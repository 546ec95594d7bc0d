"""Interstellar: the operations done aboard, and the facts that they turn on (24.3)."""

from enum import StrEnum

from kg.rules import Action, Choice, Rules, count, fact, normal, option, rare, stated
from source_rules.hf2.actions.c24_interstellar.c24_5_gray_goo import Goo, goo
from source_rules.hf2.table.bernal import BernalSide
from source_rules.hf2.table.card import Age, CardSide, Isru, OneCard, PurpleCards
from source_rules.hf2.table.craft import FuelLetter
from source_rules.hf2.table.modules import COLONISTS
from source_rules.hf2.table.passenger import Duty, Icon, Passenger, duty
from source_rules.hf2.table.starship import Beehive, DeadStop, Protium, RobotsFreed
from source_rules.hf2.table.supports import Generator
from source_rules.hf2.table.terms import DIE


class Job(Choice):
    PRINT = option("3d-print", "3D print")
    NANOFACTURE = "cube-nanofacture"
    RECONFIGURE = "nano-reconfigure"
    PROMOTE = "promote"
    DECANT = "decant"
    EUREKA = "eureka"
    BREAKTHROUGH = "breakthrough"
    SERVICE = "service-industry"
    ACTIVISM = "activism"
    SUFFRAGE = "suffrage"
    PATCH = "patch-radiator"
    REFUEL = "refuel"
    BIO_ENGINEERING = option("bio-engineering", module=COLONISTS)
    SELF_DECANT = "self-decant"
    VATS = "vats"
    PARENTHOOD = option("parenthood", module=COLONISTS)
    SELF_PROMOTE = "self-promote"


JOBS = {
    Icon.ENGINEER: (Job.PRINT, Job.NANOFACTURE, Job.RECONFIGURE),
    Icon.SCIENTIST: (Job.PROMOTE, Job.DECANT, Job.EUREKA, Job.BREAKTHROUGH),
    Icon.BUSINESS: (Job.SERVICE, Job.ACTIVISM, Job.SUFFRAGE),
    Icon.EXPLORER: (Job.PATCH, Job.REFUEL),
    Icon.TERRAFORMER: (Job.DECANT, Job.BIO_ENGINEERING),
}


class Planet(StrEnum):
    GAS_GIANT = "gas-giant"
    FUEL = "fuel"
    HABITABLE = "habitable"
    LIVING = "living"


class Work(
    Age,
    OneCard,
    CardSide,
    RobotsFreed,
    BernalSide,
    Generator,
    Protium,
    PurpleCards,
    DeadStop,
    FuelLetter,
    Isru,
    Beehive,
    Duty,
    Goo,
):
    operation: Job = fact("Which operation is it?", "Braking, exploring and wisps have actions of their own.")
    roll: int = fact("What was rolled for it?", "The die as it fell.", range=DIE, words=("rolls", "roll"))
    stated_success: bool = stated("Does the roll succeed?")
    card_vatted_this_turn: bool = rare(
        "Did the card to be decanted enter the vats this turn?", "Earlier in the turn."
    )
    parts_aboard: bool = normal(
        "Does the stack hold a refinery, a robonaut or robot, and their supports?",
        "Supports may be shared with the thruster or Bernal.",
    )
    cubes: int = count(
        "How many factory cubes are in the stack?", "Before the operation.", 11, usually=1, words=("cubes",)
    )
    stated_impulses: int = stated("How many free impulses does the reconfiguration give?", (0, 99))
    stated_rows: int = stated("By how many rows does the dry mass change?", (0, 99))
    other_stress: int = count(
        "How much stress has the human to be relieved?", "Before the service.", 9, usually=2
    )
    other_in_business: bool = rare(
        "Is the human to be relieved a business one, or the performer?", "It shows a handshake."
    )
    stated_stress_removed: int = stated(
        "How much stress is removed, by a service from one human or by the vats?", (0, 99)
    )
    stated_stress_left: int = stated("How much stress stays on a human who goes into the vats?", (0, 99))
    spaces_moved: int = count("How far does activism move the politics?", "In spaces.", 9, usually=1)
    planets: list[Planet] = fact("Which planets have been found here?", "Empty if there are none.")
    stated_decatanks: int = stated("How many decatanks are gained?", (0, 99))

    def icons_needed(self) -> tuple[Icon, ...]:
        return tuple(icon for icon, jobs in JOBS.items() if self.operation in jobs)

    def works_from_the_vats(self) -> bool:
        return self.operation is Job.SELF_DECANT


work = Action(
    "starship-operation",
    "Perform an operation aboard a starship",
    Work,
    "24.3 Operations",
    phrases=(
        "a passenger performs an operation and takes stress",
        "3D print a card on the starship",
        "nano-reconfigure the hull",
        "decant a colonist from the vats",
        "scientist attempts a protium or cancer breakthrough",
        "eureka a patent",
        "service industry removes stress",
        "refuel decatanks at a fuel planet or gas giant",
        "bio-engineer a new colonist",
        "go into the vats, self-promote or try parenthood in Interstellar",
        "patch a radiator",
        "suffrage or activism aboard ship",
        "place a breakthrough disk",
        "draw a child from the colonist deck aboard ship",
    ),
    examples={"A stressed robot": {"operation": "3d-print", "passenger": "robot", "stress": 1}},
    assumes={"stress": 0},
)
work.include(duty)


@work.impossible
def freed_and_not(m: Work) -> bool:
    """Once the robots are emancipated every robot is, and before that none is."""
    is_robot = m.passenger in (Passenger.ROBOT, Passenger.EMANCIPATED_ROBOT)
    return is_robot and m.robots_emancipated != (m.passenger is Passenger.EMANCIPATED_ROBOT)


def risks_goo(m: Work) -> bool:
    """A suffrage brings the risk only if it succeeds."""
    if m.operation is Job.SUFFRAGE:
        return m.roll < m.purple_cards
    return m.operation in (Job.RECONFIGURE, Job.REFUEL, Job.BIO_ENGINEERING)


work.include(goo, when=risks_goo)


def job(*jobs: Job) -> Rules[Work]:
    """The rules of these operations alone."""
    return work.only(lambda m: m.operation in jobs)
