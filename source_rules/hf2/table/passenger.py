"""Interstellar: who may perform an operation, and the stress that it brings (24.2A, 24.3)."""

from enum import StrEnum

from kg.rules import Facts, Rules, at_issue, check, define, fact, stated
from source_rules.hf2.wording import compared, listed

WISP_RANGE = 12


class Passenger(StrEnum):
    COLONIST = "colonist"
    CREW = "crew"
    EMANCIPATED_ROBOT = "emancipated-robot"
    ROBOT = "robot"
    ROBONAUT = "robonaut"
    BERNAL = "bernal"


class Icon(StrEnum):
    ENGINEER = "engineer"
    SCIENTIST = "scientist"
    BUSINESS = "business"
    PILOT = "pilot"
    EXPLORER = "explorer"
    WISP = "wisp"
    TERRAFORMER = "terraformer"


class Polity(StrEnum):
    """A spot on the Starship Government."""

    GREEN = "green"
    ORANGE = "orange"
    PURPLE = "purple"
    RED = "red"
    WHITE = "white"
    WAR = "war"
    ANARCHY = "anarchy"
    OTHER = "other"


HUMANS = (Passenger.COLONIST, Passenger.CREW, Passenger.EMANCIPATED_ROBOT)
SOS_ICONS = (Icon.ENGINEER, Icon.SCIENTIST, Icon.BUSINESS)


class Aboard(Facts):
    passenger: Passenger = fact(
        "What kind of passenger is it?",
        "A colonist is a human one, and a robot is not emancipated.",
        usually=Passenger.COLONIST,
    )
    politics: Polity = fact(
        "Which polity is the Starship Government in?",
        "The color of the spot under the disk.",
        usually=Polity.OTHER,
        words=("polity",),
    )


class Duty(Aboard):
    icons: list[Icon] = fact(
        "Which specialties has the passenger who performs it?",
        "Wrench: engineer. Microscope: scientist. Handshake: business. Brake: pilot. Buggy "
        "or missile: explorer. Raygun: wisp.",
    )
    stress: int = fact(
        "How many stress disks has that passenger?",
        "Before this operation.",
        range=(0, 9),
        usually=0,
        words=("stress",),
    )
    in_vats: bool = fact("Is that passenger in the vats?", "That is your hand.", usually=False)
    vatted_this_turn: bool = fact(
        "Did that passenger go into the vats this turn?", "Earlier in the turn.", usually=False
    )
    immature: bool = fact(
        "Is that passenger still a child?",
        "Bio-engineered this turn, or born and without an Age Disk.",
        usually=False,
    )
    after_move: bool = fact(
        "Has the starship already moved this turn?", "Or has the event been rolled?", usually=False
    )
    sos_wisp: bool = fact("Is it done by an SOS Wisp?", "The passenger beams to Sol for help.", usually=False)
    spaces_from_sol: int = fact(
        "How many spaces away is Sol?", "A space is half a light year.", range=(0, 60), usually=0
    )
    stated_stress: int = stated(
        "How much stress is the passenger said to have, with this operation's added?", (0, 99)
    )
    stated_retires: bool = stated("Must the passenger then leave the stack for the vats?")

    def icons_needed(self) -> tuple[Icon, ...]:
        """Any one of these will do. With none, no icon is needed."""
        return ()

    def works_from_the_vats(self) -> bool:
        return False


duty: Rules[Duty] = Rules()


@duty.forbid("24.2 Interstellar Sequence", "24.2A Operation")
def phase_is_over(m: Duty) -> bool:
    """Operations come first in a turn, before the move and the event."""
    return m.after_move


@duty.forbid("24.3 Operations", "24.0B Terminology")
def bernal_works(m: Duty) -> bool:
    """Operations are for humans, robots and robonauts; a Bernal is none of these."""
    return m.passenger is Passenger.BERNAL


@duty.forbid(
    "24.3 Operations",
    "24.2A Operation",
    because=lambda m: (
        f"This needs the {' or '.join(m.icons_needed())} icon, and the passenger has {listed(m.icons)}."
    ),
)
def wrong_icon(m: Duty) -> bool:
    """A passenger performs only the operations of its specialties."""
    needed = m.icons_needed() if at_issue(m, "icons") else ()
    return bool(needed) and not any(icon in m.icons for icon in needed)


@wrong_icon.unless("24.3F Wisp Operations")
def help_from_home(m: Duty) -> bool:
    """An SOS Wisp lets a wisp passenger do any engineer, scientist or business operation."""
    return m.sos_wisp and Icon.WISP in m.icons and any(icon in SOS_ICONS for icon in m.icons_needed())


@duty.forbid("24.3F Wisp Operations")
def nothing_to_call_with(m: Duty) -> bool:
    """Only a passenger with a raygun sends an SOS Wisp."""
    return m.sos_wisp and at_issue(m, "icons") and Icon.WISP not in m.icons


@duty.forbid(
    "24.3F Wisp Operations",
    because=lambda m: f"A wisp reaches 12 spaces, and Sol is {m.spaces_from_sol} away.",
)
def sol_too_far(m: Duty) -> bool:
    """A wisp reaches 12 spaces."""
    return m.sos_wisp and m.spaces_from_sol > WISP_RANGE


@duty.forbid("24.2A Operation", "24.4D Vats")
def asleep(m: Duty) -> bool:
    """A card in the vats performs no operation but to decant itself."""
    return m.in_vats and not m.works_from_the_vats()


@duty.forbid("24.4D Vats")
def turn_ended(m: Duty) -> bool:
    """Going into the vats ends a card's turn: it does nothing more, and stays there until the next."""
    return m.vatted_this_turn


@duty.forbid("24.3G Terraformer Operation", "24.3H Human Operation")
def too_young(m: Duty) -> bool:
    """A bio-engineered colonist waits a turn to work, and a child until its first Age Disk."""
    return m.immature


@define("24.2A Operation", "24.3 Operations", "24.3C Business Operations")
def stress_limit(m: Duty) -> int:
    """A robot or robonaut bears one stress, and a human four, or eight in the Orange polity."""
    if m.passenger not in HUMANS:
        return 1
    return 8 if m.politics is Polity.ORANGE else 4


@duty.forbid(
    "24.2A Operation",
    "24.3 Operations",
    because=lambda m: f"This passenger's limit is {stress_limit(m)} stress, and it already has {m.stress}.",
)
def worn_out(m: Duty) -> bool:
    """A passenger at its limit of stress performs no more operations."""
    return m.stress >= stress_limit(m)


@define("24.2A Operation")
def stress_after(m: Duty) -> int:
    """Each operation adds one stress."""
    return m.stress + 1


@define("24.2A Operation", "24.3 Operations")
def retires(m: Duty) -> bool:
    """A human goes to the vats at four stress (eight under Orange), and a robot after one operation."""
    return m.stress + 1 >= stress_limit(m)


check(duty, "stress", "The passenger's stress", stress_after)
check(duty, "retires", "Must the passenger retire to the vats?", retires)


class Goo(Aboard):
    goo_roll: int = fact(
        "What was rolled for gray goo?", "The die as it fell.", range=(1, 6), words=("rolls",)
    )
    stack_badges: int = fact(
        "How many badges are printed on the passengers in the stack?",
        "Leave out those in the vats.",
        range=(0, 30),
        words=("badges",),
    )
    humans: int = fact("How many humans are in the stack?", "Leave out those in the vats.", range=(0, 30))
    stated_demotions: int = stated("How many demotions are made for gray goo?", (0, 99))
    goo_roll_skipped: bool = fact("Is the gray goo roll skipped?", "As if there were no risk.", usually=False)


goo: Rules[Goo] = Rules()


@define("24.5A Passenger Badges")
def discipline(m: Goo) -> int:
    """The Red polity gives each human one more badge."""
    return m.stack_badges + (m.humans if m.politics is Polity.RED else 0)


@define("24.5 Gray Goo Risk")
def demotions(m: Goo) -> int:
    """Gray goo brings as many demotions as the roll exceeds the badges outside the vats."""
    return max(0, m.goo_roll - discipline(m))


@goo.forbid("24.5 Gray Goo Risk")
def skips_the_goo(m: Goo) -> bool:
    """This operation carries a gray goo roll."""
    return m.goo_roll_skipped


@demotions.unless("24.5 Gray Goo Risk")
def green_caution(m: Goo) -> bool:
    """In a Green polity there is no gray goo roll."""
    return m.politics is Polity.GREEN


skips_the_goo.yields_to(green_caution)
check(goo, "demotions", "The number of demotions", demotions)
compared(goo, demotions, "goo_roll")


goo.show("stack_badges", "Badges that count", discipline)
duty.show("stress_limit", "Stress limit", stress_limit)
