"""Interstellar: the operations done aboard, and the facts that they turn on (24.3)."""

from enum import StrEnum

from kg.rules import Action, Rules, fact, stated
from source_rules.hf2.table.passenger import Duty, Goo, Icon, duty, goo
from source_rules.hf2.table.terms import DIE, Card, Side, Spectral


class Job(StrEnum):
    PRINT = "3d-print"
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
    BIO_ENGINEERING = "bio-engineering"
    SELF_DECANT = "self-decant"
    VATS = "vats"
    PARENTHOOD = "parenthood"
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


class Work(Duty, Goo):
    operation: Job = fact("Which operation is it?", "Braking, exploring and wisps have actions of their own.")
    roll: int = fact("What was rolled for it?", "The die as it fell.", range=DIE, words=("rolls", "roll"))
    age: int = fact(
        "How many Age Disks has the passenger?", "Each is 12 years.", range=(0, 11), words=("age", "aged")
    )
    stated_success: bool = stated("Does the roll succeed?")
    card: Card = fact(
        "Which card is printed, promoted, decanted, drawn or patched in?",
        "A colonist is a human one.",
        optional=True,
    )
    side: Side = fact(
        "On which side does a printed or patched card arrive?", "The side that is up.", usually=Side.BLACK
    )
    robots_emancipated: bool = fact("Are the robots emancipated?", "A suffrage has succeeded.")
    card_vatted_this_turn: bool = fact(
        "Did the card to be decanted enter the vats this turn?", "Earlier in the turn.", usually=False
    )
    bernal_promoted: bool = fact("Is a promoted Bernal in the stack?", "Not one in the vats.", usually=False)
    working_generator: bool = fact("Has the Bernal a working generator?", "With its supports.")
    parts_aboard: bool = fact(
        "Does the stack hold a refinery, a robonaut or robot, and their supports?",
        "Supports may be shared with the thruster or Bernal.",
        usually=True,
    )
    cubes: int = fact(
        "How many factory cubes are in the stack?",
        "Before the operation.",
        range=(0, 11),
        usually=1,
        words=("cubes",),
    )
    protium: bool = fact("Have you the Protium Fusion breakthrough?", "A disk is on its spot.", usually=False)
    stated_impulses: int = stated("How many free impulses does the reconfiguration give?", (0, 99))
    stated_rows: int = stated("By how many rows does the dry mass change?", (0, 99))
    other_stress: int = fact(
        "How much stress has the human to be relieved?", "Before the service.", range=(0, 9), usually=2
    )
    other_in_business: bool = fact(
        "Is the human to be relieved a business one, or the performer?",
        "It shows a handshake.",
        usually=False,
    )
    stated_stress_removed: int = stated(
        "How much stress is removed, by a service from one human or by the vats?", (0, 99)
    )
    stated_stress_left: int = stated("How much stress stays on a human who goes into the vats?", (0, 99))
    spaces_moved: int = fact(
        "How far does activism move the politics?", "In spaces.", range=(0, 9), usually=1
    )
    purple_cards: int = fact(
        "How many promoted cards are on the starship?",
        "Purple side up.",
        range=(0, 30),
        words=("purple", "promoted"),
    )
    dead_stop: bool = fact("Is the ship at a dead stop?", "See the Speed Track.")
    planets: list[Planet] = fact("Which planets have been found here?", "Empty if there are none.")
    thruster_type: Spectral = fact("Which fuel does the thruster need?", "The letter on its card.")
    isru: int = fact("What is the explorer's ISRU rating?", "As printed.", range=(0, 5), words=("ISRU",))
    stated_decatanks: int = stated("How many decatanks are gained?", (0, 99))
    beehive: bool = fact("Is the ship a beehive ark?", "A comet with an engine.", usually=False)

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
)
work.include(duty)


def risks_goo(m: Work) -> bool:
    """A suffrage brings the risk only if it succeeds."""
    if m.operation is Job.SUFFRAGE:
        return m.roll < m.purple_cards
    return m.operation in (Job.RECONFIGURE, Job.REFUEL, Job.BIO_ENGINEERING)


work.include(goo, when=risks_goo)


def job(*jobs: Job) -> Rules[Work]:
    """The rules of these operations alone."""
    rules: Rules[Work] = Rules()
    work.include(rules, when=lambda m: m.operation in jobs)
    return rules
