"""What every operation needs: a performer with the specialty, the right moment and the surcharge (I1).

An operation's facts inherit from the class of its specialty, and its action includes `operation`.
"""

from enum import StrEnum

from kg.rules import Gap, Rules, check, define, fact, given, stated
from source_rules.hf3.actions.money import Purse, funds
from source_rules.hf3.actions.politics import Privileges
from source_rules.hf3.actions.terms import Moment, Specialty


class Performer(StrEnum):
    CREW = "crew"
    CREW_IN_HAND = "crew-in-hand"
    COLONIST = "colonist"
    COLONIST_IN_HAND = "colonist-in-hand"


class GrantingCard(StrEnum):
    """A Colonist whose text lets an operation be performed without its specialty."""

    NONE = "none"
    ROCK_RATS = "rock-rats"
    SIREN_CYBERNAUTICS = "siren-cybernautics"


class Operation(Purse, Privileges):
    """An operation that any specialty may perform."""

    performer: Performer = fact(
        "Which card performs the operation?",
        "Your Crew, or one of your Colonists.",
        usually=Performer.CREW,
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
    already_operated: bool = fact(
        "Has that card already performed an operation this turn?", "Each card has one a turn.", usually=False
    )
    performer_elsewhere: bool = fact(
        "Is that card away from the space where the operation happens?",
        "Say yes if it is on another space.",
        usually=False,
    )
    performer_unpowered: bool = fact(
        "Is the performer a solar-powered Colonist in the Neptune zone?",
        "Such a card is not operational.",
        usually=False,
        module="colonist",
    )
    repeated: bool = fact(
        "Has another of your cards performed this same operation this turn?",
        "Count only the same kind of operation.",
        usually=False,
        module="colonist",
    )
    earlier_extra_operations: int = fact(
        "How many operations of this specialty have your Colonists performed this turn?",
        "Leave out this one, your Crew's, and those of other specialties.",
        range=(0, 9),
        usually=0,
        module="colonist",
    )
    moment: Moment = fact(
        "When is it done?",
        "Before or after a spacecraft's move counts as your own turn.",
        usually=Moment.OWN_TURN,
    )
    stated_surcharge: int = stated(
        "How many WT are paid for it as an extra operation?", (0, 99), module="colonist"
    )
    granted_by: GrantingCard = fact(
        "Is the operation performed through the ability of one of these Colonists?",
        "Their cards allow some operations without the specialty.",
        usually=GrantingCard.NONE,
        module="colonist",
    )
    card_names_operation: bool = fact(
        "Does that Colonist's card name this operation, with its conditions fulfilled?",
        "Answer only from the card itself: the book does not quote it.",
        module="colonist",
    )
    kamikaze: bool = fact(
        "Is the performer, or a card that the operation needs, in a kamikaze stack?",
        "That is a stack which has used kamikaze movement this turn.",
        usually=False,
        module="combat",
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


@operation.forbid("R4 Colonist Module")
def no_colonists(m: Operation) -> bool:
    """Without the Colonist module, only your Crew performs an operation."""
    return m.performer in (Performer.COLONIST, Performer.COLONIST_IN_HAND)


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
    """No card in a kamikaze stack may perform an operation or be used for one."""
    return m.kamikaze


@define(
    "I1.5 Extra Operations Costs",
    because=lambda m: (
        f"This is extra operation number {m.earlier_extra_operations + 1} in its specialty, "
        f"so it costs {m.earlier_extra_operations + 1} WT first."
    ),
)
def surcharge(m: Operation) -> int:
    """Your Colonists' operations cost 1, 2, 3... WT in each specialty, and your Crew's costs nothing."""
    return m.earlier_extra_operations + 1 if m.by_colonist() else 0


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
    return given(m, "wt") and funds(m) < surcharge(m)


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
