"""What every operation needs: a performer with the specialty, the right moment and its wage (16.0, 20.3A).

An operation's facts inherit from the class of its specialty, and its action includes `operation`.
"""

from enum import StrEnum

from kg.rules import Rules, at_issue, change, check, define, fact, given, in_play, stated
from source_rules.hf2.table.politics import Privileges, has_bernal_privilege
from source_rules.hf2.table.terms import Color, Moment, Specialty
from source_rules.hf2.wording import listed


class Performer(StrEnum):
    CREW = "crew"
    COLONIST = "colonist"
    COLONIST_IN_HAND = "colonist-in-hand"


class Operation(Privileges):
    performer: Performer = fact(
        "Which card performs the operation?",
        "Your crew, in hand or in space, or a colonist (human or robot) anywhere in space.",
        usually=Performer.CREW,
    )
    colonist_specialties: list[Specialty] = fact(
        "Which specialties does that colonist show?",
        "A microscope is science, a wrench engineering and a handshake finance. Some robots have none.",
        module="colonist",
    )
    already_operated: bool = fact(
        "Has that card already performed an operation this turn?",
        "Other cards' operations do not count.",
        usually=False,
    )
    space_tourism: bool = fact("Do you hold the Space Tourism venture?", "Your cube is on it.", usually=False)
    operated_twice: bool = fact(
        "Has your crew already performed two operations this turn?",
        "Space Tourism gives it two.",
        usually=False,
    )
    arrived_this_turn: bool = fact(
        "Was that colonist boosted or built this turn?",
        "The one that performs.",
        usually=False,
        module="colonist",
    )
    performer_at_bernal: bool = fact(
        "Is that colonist in your Bernal Stack?",
        "It matters for White's research and Orange's income.",
        usually=False,
        module="bernal and colonist",
    )
    performer_age: int = fact(
        "How many Age Disks has that colonist?", "Each is 12 years.", range=(0, 11), module="werners-star"
    )
    robot_performer: bool = fact(
        "Is that colonist a robot?", "Its card is black and purple.", usually=False, module="werners-star"
    )
    moment: Moment = fact(
        "When is it done?",
        "Before, after or between spacecraft moves is your own turn.",
        usually=Moment.OWN_TURN,
    )
    wt: int = fact(
        "How many WT do you have?", "Before paying anything. Left out, it is not checked.", range=(0, 999)
    )
    stated_surcharge: int = stated("How many WT are paid for the card to perform the operation?", (0, 99))

    def specialty(self) -> Specialty | None:
        """The specialty that the operation needs, or None for one that is on no specialty's list."""
        return None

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


operation: Rules[Operation] = Rules()


@operation.forbid("16.0 Operations", "17.0 Spacecraft Move", "14.7 Errata")
def wrong_moment(m: Operation) -> bool:
    """Operations come on your own turn, before or after a spacecraft's move and never in
    the middle of one.
    """
    return m.moment is not Moment.OWN_TURN


@operation.forbid("16.0 Operations", "14.2E The Most Important")
def second_operation(m: Operation) -> bool:
    """Each crew or colonist performs one operation a turn, however many specialties it shows."""
    return m.already_operated or m.operated_twice


@second_operation.unless("16.0 Operations")
def tourism_gives_two(m: Operation) -> bool:
    """Space Tourism gives your crew, though not your colonists, a second operation."""
    return m.space_tourism and m.performer is Performer.CREW and not m.operated_twice


@operation.forbid("14.2B Four Colonization")
def no_colonists(m: Operation) -> bool:
    """Without the Colonist Module only your crew performs operations."""
    return not in_play("colonist") and m.performer is not Performer.CREW


@operation.forbid("16.0A Colonist Operations")
def colonist_in_hand(m: Operation) -> bool:
    """A colonist works only from space, unlike your crew."""
    return m.performer is Performer.COLONIST_IN_HAND


@operation.forbid("16.0A Colonist Operations")
def just_arrived(m: Operation) -> bool:
    """A colonist does no work on the turn of its boost or building."""
    return m.arrived_this_turn and m.performer is Performer.COLONIST


@operation.forbid(
    "16.0A Colonist Operations",
    "20.3A Specialization",
    because=lambda m: (
        f"This operation needs {m.specialty() or 'your crew'}, and the colonist shows "
        f"{listed(m.colonist_specialties)}."
    ),
)
def wrong_specialty(m: Operation) -> bool:
    """A colonist performs only the operations listed for a specialty that it shows."""
    return m.performer is Performer.COLONIST and m.specialty() not in m.colonist_specialties


@wrong_specialty.unless("19.5A Bernal Privilege")
def works_in_the_bernal(m: Operation) -> bool:
    """Any colonist may research in White's promoted Bernal, or take income in Orange's."""
    return m.performer_at_bernal and m.player is m.bernal_owner() and has_bernal_privilege(m)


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
    """A colonist's operation costs 1 WT, and your crew's costs nothing."""
    return int(m.performer is Performer.COLONIST)


@surcharge.instead(
    "22.4A Colonist Card Senility", when=lambda m: m.performer is Performer.COLONIST and not m.robot_performer
)
def hazard_pay(m: Operation) -> int:
    """In Werner's Star a human colonist's wage is 1 WT for each of its Age Disks."""
    return m.performer_age


check(
    operation,
    "surcharge",
    "The operation's cost in WT",
    surcharge,
    shown=lambda m: m.performer is Performer.COLONIST or given(m, "stated_surcharge"),
)


@operation.forbid(
    "16.0A Colonist Operations",
    because=lambda m: f"The colonist's operation costs {surcharge(m)} WT, and you have {m.wt}.",
)
def cannot_pay_surcharge(m: Operation) -> bool:
    """You must be able to pay the colonist."""
    return at_issue(m, "wt") and m.wt < surcharge(m)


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
