"""An interstellar passenger: what it may do, and the stress that this brings (24.2A, 24.3)."""

from enum import StrEnum

from kg.rules import (
    ASK,
    Choice,
    Facts,
    at_issue,
    book,
    check,
    count,
    define,
    fact,
    governs,
    option,
    rare,
    stated,
)
from source_rules.hf2.table.modules import BERNALS, COLONISTS
from source_rules.hf2.table.starship import InVats, Stress
from source_rules.hf2.wording import listed


class Passenger(Choice):
    COLONIST = option("colonist", module=COLONISTS)
    CREW = "crew"
    EMANCIPATED_ROBOT = option("emancipated-robot", module=COLONISTS)
    ROBOT = option("robot", module=COLONISTS)
    ROBONAUT = "robonaut"
    BERNAL = option("bernal", "Bernal", module=BERNALS)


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


class Duty(Aboard, Stress, InVats):
    icons: list[Icon] = fact(
        "Which specialties has the passenger who performs it?",
        "Wrench: engineer. Microscope: scientist. Handshake: business. Brake: pilot. Buggy "
        "or missile: explorer. Raygun: wisp.",
    )

    vatted_this_turn: bool = rare("Did that passenger go into the vats this turn?", "Earlier in the turn.")
    immature: bool = rare(
        "Is that passenger still a child?",
        "Bio-engineered this turn, or born and without an Age Disk.",
        follows=lambda said: ASK if said.age == 0 and said.passenger in (None, Passenger.COLONIST) else None,
    )
    after_move: bool = rare("Has the starship already moved this turn?", "Or has the event been rolled?")
    sos_wisp: bool = rare("Is it done by an SOS Wisp?", "The passenger beams to Sol for help.")
    spaces_from_sol: int = count("How many spaces away is Sol?", "A space is half a light year.", 60)
    stated_stress: int = stated(
        "How much stress is the passenger said to have, with this operation's added?", (0, 99)
    )
    stated_retires: bool = stated("Must the passenger then leave the stack for the vats?")

    def icons_needed(self) -> tuple[Icon, ...]:
        """Any one of these will do. With none, no icon is needed."""
        return ()

    def works_from_the_vats(self) -> bool:
        return False


duty = governs(Duty)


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


@duty.forbid("24.2A Operation", "24.3 Operations")
def lacks_the_specialty(m: Duty) -> bool:
    """A legacy crew or a robonaut is only ever an explorer or a wisp passenger."""
    needed = m.icons_needed() if m.passenger in (Passenger.CREW, Passenger.ROBONAUT) else ()
    return bool(needed) and Icon.EXPLORER not in needed and Icon.WISP not in needed


@lacks_the_specialty.unless("24.3F Wisp Operations")
def calls_home(m: Duty) -> bool:
    """An SOS Wisp opens any engineer, scientist or business operation to a crew or robonaut."""
    return m.sos_wisp and any(icon in SOS_ICONS for icon in m.icons_needed())


@duty.forbid("24.3F Wisp Operations")
def nothing_to_call_with(m: Duty) -> bool:
    """Only a passenger with a raygun sends an SOS Wisp."""
    return m.sos_wisp and at_issue(m, "icons") and Icon.WISP not in m.icons


@duty.forbid(
    "24.3F Wisp Operations",
    because=lambda m: f"A wisp reaches {book.wisp_range} spaces, and Sol is {m.spaces_from_sol} away.",
)
def sol_too_far(m: Duty) -> bool:
    """A wisp reaches {wisp_range} spaces."""
    return m.sos_wisp and m.spaces_from_sol > book.wisp_range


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


@define("24.2A Operation", "24.3 Operations", "24.3C Business")
def stress_limit(m: Duty) -> int:
    """A robot or robonaut bears {stress_limit.robot} stress, and a human {stress_limit.human}, or
    {stress_limit.orange} in the Orange polity.
    """
    if m.passenger not in HUMANS:
        return book["stress_limit", "robot"]
    return book["stress_limit", "orange" if m.politics is Polity.ORANGE else "human"]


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
    """Each operation adds {operation_stress} stress."""
    return m.stress + book.operation_stress


@define("24.2A Operation", "24.3 Operations")
def retires(m: Duty) -> bool:
    """A passenger goes to the vats as soon as it reaches its limit of stress."""
    return stress_after(m) >= stress_limit(m)


check(duty, "stress", "The passenger's stress", stress_after)
check(duty, "retires", "Must the passenger retire to the vats?", retires)


duty.show("stress_limit", "Stress limit", stress_limit)
