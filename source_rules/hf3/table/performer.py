"""What every operation needs: a performer with the specialty, the right moment and the surcharge (I1).

An operation's facts inherit from the class of its specialty, and its action includes `operation`.
"""

from enum import StrEnum

from kg.rules import (
    ASK,
    Choice,
    Facts,
    Gap,
    Rules,
    book,
    check,
    count,
    define,
    fact,
    given,
    option,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.hf3.table.modules import COLONIST_MODULE
from source_rules.hf3.table.player import Purse, funds, money_at_issue
from source_rules.hf3.table.politics import Privileges
from source_rules.hf3.table.stack import Kamikaze
from source_rules.hf3.table.terms import Moment
from source_rules.hf3.table.turn import FreeAction
from source_rules.high_frontier import Specialty


class Performer(Choice):
    CREW = "crew"
    CREW_IN_HAND = "crew-in-hand"
    COLONIST = option("colonist", module=COLONIST_MODULE)
    COLONIST_IN_HAND = option("colonist-in-hand", module=COLONIST_MODULE)


class GrantingCard(StrEnum):
    """A Colonist whose text lets an operation be performed without its specialty."""

    NONE = "none"
    ROCK_RATS = "rock-rats"
    SIREN_CYBERNAUTICS = "siren-cybernautics"


def performer_implied(said: Said) -> object:
    """A Colonist's specialties tell that one performs it. Its ability, or an extra cost, hints at that."""
    if said.crew_specialties is not None or not said.module_on("colonist"):
        return None
    if said.colonist_specialties is not None or said.performer_at_bernal:
        return Performer.COLONIST
    ability = said.granted_by not in (None, GrantingCard.NONE) or said.performer_unpowered
    return ASK if ability or said.earlier_extra_operations or said.stated_surcharge else None


class Operation(Purse, Privileges, Kamikaze):
    """An operation that any specialty may perform."""

    performer: Performer = fact(
        "Which card performs the operation?",
        "Your Crew, or one of your Colonists.",
        usually=Performer.CREW,
        follows=performer_implied,
    )
    colonist_specialties: list[Specialty] = fact(
        "If a Colonist performs it, which specialties does that card show?",
        "A microscope is science, a wrench engineering and a handshake finance.",
        module="colonist",
    )
    crew_specialties: list[Specialty] = fact(
        "If your Crew performs it, which specialties does that card show?",
        "A microscope is science, a wrench engineering and a handshake finance.",
        usually=tuple(Specialty),
    )
    already_operated: bool = rare(
        "Has that card already performed an operation this turn?", "Each card has one a turn."
    )
    performer_elsewhere: bool = rare(
        "Is that card away from the space where the operation happens?", "Say yes if it is on another space."
    )
    performer_unpowered: bool = rare(
        "Is the performer a solar-powered Colonist in the Neptune zone?",
        "Such a card is not operational.",
        module=COLONIST_MODULE,
    )
    repeated: bool = rare(
        "Has another of your cards performed this same operation this turn?",
        "Count only the same kind of operation.",
        module=COLONIST_MODULE,
    )
    earlier_extra_operations: int = count(
        "How many operations of this specialty have your Colonists performed this turn?",
        "Leave out this one, your Crew's, and those of other specialties.",
        9,
        module=COLONIST_MODULE,
    )
    moment: Moment = FreeAction.moment
    stated_surcharge: int = stated(
        "How many WT are paid for it as an extra operation?", (0, 99), module="colonist"
    )
    granted_by: GrantingCard = fact(
        "Is the operation performed through the ability of one of these Colonists?",
        "Their cards allow some operations without the specialty.",
        usually=GrantingCard.NONE,
        module=COLONIST_MODULE,
    )
    card_names_operation: bool = fact(
        "Does that Colonist's card name this operation, with its conditions fulfilled?",
        "Answer only from the card itself: the book does not quote it.",
        module="colonist",
    )

    def specialty(self) -> Specialty | None:
        """The specialty that the operation needs, or None for any."""
        return None

    def shown(self) -> list[Specialty]:
        by_crew = self.performer in (Performer.CREW, Performer.CREW_IN_HAND)
        return self.crew_specialties if by_crew else self.colonist_specialties

    def by_colonist(self) -> bool:
        return self.performer is Performer.COLONIST

    def performer_absent(self) -> bool:
        return self.performer_elsewhere or self.performer is Performer.CREW_IN_HAND


class BernalCrew(Facts):
    performer_at_bernal: bool = fact(
        "Is the performing Colonist at your promoted Bernal or Ersatz-Bernal?",
        "It matters for white's Science Bernal and orange's Business Bernal.",
        module="bernal and colonist",
    )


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


@operation.forbid("F Player Turn")
def out_of_turn(m: Operation) -> bool:
    """Operations are performed on your own turn."""
    return m.moment is Moment.OPPONENTS_TURN


@operation.forbid("H1.3 No Free Actions", "I1.1 Order of Operations")
def in_mid_move(m: Operation) -> bool:
    """An operation comes before or after a spacecraft's move, never in the middle of it."""
    return m.moment is Moment.DURING_MOVEMENT


combat_bars_operations = Gap(
    "F Player Turn",
    why="The book bars free actions during combat, and says nothing of operations then.",
    readings=("A combat is finished before anything else is done.", "Only free actions are barred."),
)


@operation.forbid("F Player Turn")
def in_mid_combat(m: Operation) -> bool:
    """The steps of a turn are taken one after another."""
    return m.moment is Moment.DURING_COMBAT and combat_bars_operations()


@operation.forbid("I1.2 Operations Limit", "I1.3 Specialties")
def second_operation(m: Operation) -> bool:
    """Each Crew or Colonist performs one operation a turn, however many specialties it shows."""
    return m.already_operated


@operation.forbid("I1.2 Operations Limit", "B13 In Play")
def colonist_not_in_play(m: Operation) -> bool:
    """A Colonist gives an operation only while it is in play, not from your hand."""
    return m.performer is Performer.COLONIST_IN_HAND


@operation.forbid(
    "I1.3 Specialties",
    because=lambda m: (
        f"This operation needs {m.specialty() or 'a specialty'}, "
        f"and the card shows {' and '.join(m.shown()) or 'none'}."
    ),
)
def wrong_specialty(m: Operation) -> bool:
    """A Crew or Colonist performs only operations of a specialty that it shows."""
    needed = m.specialty()
    return needed not in m.shown() if needed else len(m.shown()) == 0


rock_rats_text = Gap(
    "Q2.11.16 Rock Rats",
    why="Which operation the Rock Rats allow is printed only on their card.",
    external="the card",
)
siren_text = Gap(
    "Q2.11.18 Siren Cybernautics",
    why="Which operations Siren Cybernautics allows is printed only on its card.",
    external="the card",
)


@wrong_specialty.unless("Q2.11.16 Rock Rats")
def granted_by_rock_rats(m: Operation) -> bool:
    """The operation that the Rock Rats grant needs no specialty, and is charged as finance."""
    fits = m.granted_by is GrantingCard.ROCK_RATS and m.specialty() is Specialty.FINANCE
    return fits and rock_rats_text.chart(lambda: m.card_names_operation)


@wrong_specialty.unless("Q2.11.18 Siren Cybernautics")
def granted_by_siren(m: Operation) -> bool:
    """What Siren Cybernautics grants needs no specialty, and is charged as science or finance."""
    fits = m.granted_by is GrantingCard.SIREN_CYBERNAUTICS and m.specialty() is not Specialty.ENGINEERING
    return fits and siren_text.chart(lambda: m.card_names_operation)


@operation.forbid("J4.3 Kamikaze Movement")
def bound_by_kamikaze(m: Operation) -> bool:
    """No card in a kamikaze stack may perform an operation or be used for one.
    This is the editors' own addition."""
    return m.kamikaze


@define(
    "I1.5 Extra Operations Costs",
    because=lambda m: (
        f"This is extra operation number {m.earlier_extra_operations + 1} in its specialty, "
        f"so it costs {book.extra_operation_price * (m.earlier_extra_operations + 1)} WT first."
    ),
)
def surcharge(m: Operation) -> int:
    """In a specialty, each Colonist's operation costs {extra_operation_price} WT more than the last."""
    return book.extra_operation_price * (m.earlier_extra_operations + 1) if m.by_colonist() else 0


check(
    operation,
    "surcharge",
    "Extra operation cost (WT)",
    surcharge,
    says="The extra cost of this operation is {} WT",
    when=lambda m: m.by_colonist() or given(m, "stated_surcharge"),
)


@operation.forbid(
    "I1.5 Extra Operations Costs",
    because=lambda m: f"This extra operation costs {surcharge(m)} WT in advance, and you have {funds(m)}.",
)
def cannot_pay_surcharge(m: Operation) -> bool:
    """An extra operation is paid for before it is performed."""
    return money_at_issue(m) and funds(m) < surcharge(m)


@operation.allow("I1.2 Operations Limit")
def crew_operates_from_hand(m: Operation) -> bool:
    """Your Crew performs its operation from your hand as well as from play."""
    return m.performer is Performer.CREW_IN_HAND


@operation.allow("I1.4 Remote Operations")
def operates_remotely(m: Operation) -> bool:
    """It does not matter where the performer is, except for its own ISRU rating and for Epic Hazards."""
    return m.performer_elsewhere


@operation.allow("I1.1 Order of Operations")
def operation_repeated(m: Operation) -> bool:
    """Another of your cards may repeat an operation in the same turn."""
    return m.repeated


@operation.allow("K4.1 Non-Operational Allowances", "Q2.11.5 Calypso 2 Seed-Sail", module="colonist")
def operates_without_power(m: Operation) -> bool:
    """A Colonist that is not operational still performs its operation."""
    return m.performer_unpowered
