"""The card that performs an operation: its specialty, the right moment and its wage (16.0, 20.3A)."""

from kg.rules import (
    ASK,
    Choice,
    Facts,
    Rule,
    book,
    change,
    check,
    define,
    fact,
    governs,
    option,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.hf2.table.modules import BERNALS, COLONISTS
from source_rules.hf2.table.player import Money, Timing, Tourism, must_afford
from source_rules.hf2.table.politics import Privileges, has_bernal_privilege
from source_rules.hf2.table.terms import Moment
from source_rules.hf2.wording import listed
from source_rules.high_frontier import Color, Specialty


class Performer(Choice):
    CREW = "crew"
    COLONIST = option("colonist", module=COLONISTS)
    COLONIST_IN_HAND = option("colonist-in-hand", module=COLONISTS)


class Specialties(Facts):
    colonist_specialties: list[Specialty] = fact(
        "Which specialties does the colonist show?",
        "A microscope is science, a wrench engineering and a handshake finance. Some robots have none. "
        "For a starship Future, name one for each colonist in the rocket.",
        module=COLONISTS,
    )


class Shift(Money):
    already_operated: bool = rare(
        "Has the card that performs already done an operation this turn?", "Other cards' do not count."
    )
    arrived_this_turn: bool = rare(
        "Was the colonist that performs boosted or built this turn?",
        "It came from your hand.",
        module=COLONISTS,
    )


def usual_performer(said: Said) -> object:
    """Only a colonist has specialties, or is held back by having just arrived."""
    marks = (said.arrived_this_turn, said.performer_at_bernal, said.robot_performer)
    if said.colonist_specialties is not None:
        return Performer.COLONIST
    return ASK if any(marks) else None


class Operation(Specialties, Shift, Tourism, Timing, Privileges):
    """An operation's facts inherit from the subclass of its specialty, which brings these rules.

    An action includes `operation` as well so that they come before its own in a ruling.
    """

    performer: Performer = fact(
        "Which card performs the operation?",
        "Your crew, in hand or in space, or a colonist (human or robot) anywhere in space.",
        usually=Performer.CREW,
        follows=usual_performer,
    )
    operated_twice: bool = rare(
        "Has your crew already performed two operations this turn?", "By Space Tourism."
    )
    performer_at_bernal: bool = rare(
        "Is that colonist in your Bernal Stack?", "For White's research and Orange's income.", module=BERNALS
    )
    performer_age: int = fact(
        "How many Age Disks has that colonist?", "Each is 12 years.", range=(0, 11), module="werners-star"
    )
    robot_performer: bool = rare(
        "Is that colonist a robot?", "It is black and purple.", module="werners-star"
    )
    stated_surcharge: int = stated("How many WT are paid for the card to perform the operation?", (0, 99))

    def specialty(self) -> Specialty | None:
        """The specialty that the operation needs, or None for one that is on no specialty's list."""
        return None

    def spends_an_operation(self) -> bool:
        """False for a form of the move that is on no list of operations."""
        return True

    def bernal_owner(self) -> Color | None:
        """The faction whose promoted Bernal opens the operation to any colonist aboard."""
        return None


class ScienceOperation(Operation):
    def specialty(self) -> Specialty:
        return Specialty.SCIENCE


class EngineeringOperation(Operation):
    def specialty(self) -> Specialty:
        return Specialty.ENGINEERING


class FinanceOperation(Operation):
    def specialty(self) -> Specialty:
        return Specialty.FINANCE


operation = governs(Operation)


@operation.forbid("16.0 Operations", "17.0 Spacecraft Move", "14.7 Errata")
def wrong_moment(m: Operation) -> bool:
    """Operations come on your own turn, before or after a spacecraft's move and never during one."""
    return m.moment is Moment.OPPONENTS_TURN or (
        m.moment is Moment.DURING_MOVEMENT and m.spends_an_operation()
    )


@operation.forbid("16.0 Operations", "14.2E The Most Important")
def second_operation(m: Operation) -> bool:
    """Each crew or colonist performs one operation a turn, however many specialties it shows."""
    return (m.already_operated or m.operated_twice) and m.spends_an_operation()


@second_operation.unless("16.0 Operations")
def tourism_gives_two(m: Operation) -> bool:
    """Space Tourism gives your crew, though not your colonists, a second operation."""
    return m.space_tourism and m.performer is Performer.CREW and not m.operated_twice


@operation.forbid("16.0A Colonist Operations")
def colonist_in_hand(m: Operation) -> bool:
    """A colonist works only from space, unlike your crew."""
    return m.performer is Performer.COLONIST_IN_HAND


@operation.forbid("16.0A Colonist Operations")
def just_arrived(m: Operation) -> bool:
    """A colonist does no work on the turn of its boost or building."""
    return m.arrived_this_turn and m.performer is Performer.COLONIST


def require_specialty(operations: type[Operation]) -> Rule[Operation, bool]:
    """Each class of operations has this ban to itself, since each needs another specialty."""

    @governs(operations).forbid(
        "16.0A Colonist Operations",
        "20.3A Specialization",
        because=lambda m: (
            f"This takes {m.specialty()}, and the colonist shows {listed(m.colonist_specialties)}."
        ),
    )
    def wrong_specialty(m: Operation) -> bool:
        """A colonist performs only the operations listed for a specialty that it shows."""
        return m.performer is Performer.COLONIST and m.specialty() not in m.colonist_specialties

    return wrong_specialty


needs_science, needs_engineering = (
    require_specialty(ScienceOperation),
    require_specialty(EngineeringOperation),
)
require_specialty(FinanceOperation)


@needs_science.unless("19.5A Bernal Privilege")
def works_in_the_bernal(m: Operation) -> bool:
    """Any colonist may research in White's promoted Bernal, or take income in Orange's."""
    return m.performer_at_bernal and m.player is m.bernal_owner() and has_bernal_privilege(m)


needs_engineering.yields_to(works_in_the_bernal)


@operation.remedy("16.0 Operations")
def let_the_crew_do_it(m: Operation) -> dict[str, object] | None:
    """Have your crew perform it, if it has not operated yet."""
    return change(m, performer=Performer.CREW) if m.performer is not Performer.CREW else None


@operation.forbid("22.4A Colonist Card Senility")
def still_a_child(m: Operation) -> bool:
    """A child performs no operation until it has an Age Disk."""
    return m.performer is Performer.COLONIST and not m.robot_performer and m.performer_age == 0


@define("16.0A Colonist Operations", "14.2E The Most Important")
def surcharge(m: Operation) -> int:
    """A colonist's operation costs {colonist_wage} WT, and your crew's costs nothing."""
    return book.colonist_wage if m.performer is Performer.COLONIST else 0


@surcharge.instead(
    "22.4A Colonist Card Senility", when=lambda m: m.performer is Performer.COLONIST and not m.robot_performer
)
def hazard_pay(m: Operation) -> int:
    """In Werner's Star a human colonist's wage is {wage_per_age_disk} WT for each of its Age Disks."""
    return book.wage_per_age_disk * m.performer_age


check(
    operation,
    "surcharge",
    "The operation's cost in WT",
    surcharge,
    shown=lambda m: m.performer is Performer.COLONIST,
)
must_afford(operation, surcharge, "16.0A Colonist Operations")


@operation.allow(
    "16.0A Colonist Operations",
    "20.3A Specialization",
    because=lambda m: (
        f"A colonist with {m.specialty()} may do this from anywhere in space, for {surcharge(m)} WT."
    ),
)
def colonist_operates(m: Operation) -> bool:
    """A colonist anywhere in space may perform an operation of its specialty."""
    return m.performer is Performer.COLONIST and m.specialty() in m.colonist_specialties
