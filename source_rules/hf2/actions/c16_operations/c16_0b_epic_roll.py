"""Who may attempt an epic hazard op, and its roll (16.0B)."""

from kg.rules import Rules, book, define, fact, normal, rare
from source_rules.hf2.table.performer import Shift
from source_rules.hf2.table.player import must_afford
from source_rules.hf2.table.terms import DIE


class EpicHazard(Shift):
    roll: int = fact(
        "What was rolled for the epic hazard?",
        "The die as it fell.",
        range=DIE,
        optional=True,
        words=("rolls",),
    )
    by_colonist: bool = normal("Does a colonist perform the epic hazard op?", "As opposed to your crew.")
    future_card_there: bool = normal(
        "Is that colonist the Future's card, or on the same space as it?", "The card that lists the Future."
    )
    pays_to_skip: bool = rare("Is a fee paid to skip or change the roll?", "Failure is Not an Option.")


epic: Rules[EpicHazard] = Rules()


@epic.forbid("16.0B Epic Hazard", "14.2B Four Colonization", module="not colonist")
def no_colonists(m: EpicHazard) -> bool:
    """Only a colonist performs an epic hazard op, and without their module there are none."""
    return True


@epic.forbid("16.0B Epic Hazard")
def wrong_performer(m: EpicHazard) -> bool:
    """An epic hazard op is for the Future's own colonist, or a colonist on the space of the Future's card."""
    return not m.by_colonist or not m.future_card_there


@epic.forbid("16.0 Operations", "16.0A Colonist Operations", "16.0B Epic Hazard")
def no_operation_left(m: EpicHazard) -> bool:
    """An epic hazard op takes the colonist's one operation, and it has none on the turn that it arrives."""
    return m.already_operated or m.arrived_this_turn


@epic.forbid("16.0B Epic Hazard")
def buys_off_the_roll(m: EpicHazard) -> bool:
    """No fee avoids an epic hazard roll."""
    return m.pays_to_skip


@define("16.0B Epic Hazard")
def succeeds(m: EpicHazard) -> bool:
    """An epic hazard op fails only on a {epic_fail_roll}."""
    return m.roll > book.epic_fail_roll


must_afford(epic, lambda m: book.colonist_wage, "16.0A Colonist Operations")
