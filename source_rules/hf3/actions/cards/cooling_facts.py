"""What a player can say about a card's cooling (K5)."""

from enum import StrEnum
from typing import Any

from kg.rules import Facts, fact, stated


class Occasion(StrEnum):
    OPERATION = "operation"
    MOVEMENT = "movement"
    ATTACK = "attack"
    PRINTED_ABILITY = "printed-ability"
    PROMOTED_BERNAL = "promoted-bernal"
    INDUSTRIALIZE = "industrialize"


def therms(label: str, help: str) -> Any:
    """A count of therms that most disputes leave at none."""
    return fact(label, help, range=(0, 40), usually=0)


class Cooling(Facts):
    therms_needed: int = fact(
        "How many therms does one use need?",
        "Add those of the card and of every support in its chain.",
        range=(0, 40),
        words=("needs", "requires"),
    )
    radiator_therms: int = fact(
        "How many therms do the stack's radiators show?",
        "Add them all, as they were before any flip or loss given below. Count a towed Freighter's. "
        "Leave out a radiator that is itself not operational.",
        range=(0, 40),
        words=("cools", "radiator"),
    )
    occasion: Occasion = fact(
        "What is the card used for?",
        "Promoted-bernal is the cooling that a Bernal's supports take each turn.",
        usually=Occasion.OPERATION,
    )
    uses: int = fact(
        "How many such uses are to be cooled now?", "Each operation or attack.", range=(1, 9), usually=1
    )
    radiators: int = fact("How many radiators are there?", "In the stack.", range=(0, 9), usually=1)
    spent_outside_movement: int = therms(
        "How many of their therms went on earlier operations, attacks or abilities this turn?",
        "Not on a move.",
    )
    spent_on_bernal: int = therms(
        "How many of their therms cool a promoted Bernal's supports this turn?",
        "Besides the use in question.",
    )
    spent_on_movement: int = therms("How many therms did a move take earlier this turn?", "For its thruster.")
    saved_therms: int = therms(
        "How many unspent therms from an earlier turn does the player count on?", "On top of this turn's."
    )
    borrowed_therms: int = therms(
        "How many therms does the player carry over between a move and the rest of the turn?",
        "Unspent ones, in either direction.",
    )
    other_stack_therms: int = therms(
        "How many therms does the player count on from another stack?",
        "One that is not in a tow with this one.",
    )
    flipped_therms: int = therms(
        "How many therms fewer do radiators show after flipping to light?", "Heavy side less light side."
    )
    lost_therms: int = therms(
        "How many therms were on radiators that left the stack during this use?", "Jettisoned or lost."
    )
    unassigned_therms: int = therms(
        "In a move under way, how many are on radiators that gave no therm at its start?",
        "Such spares are outside the thruster's support chain.",
    )
    replayed_therms: int = therms(
        "How many fresh therms come from a radiator that left play and came back this turn?",
        "Count its first set, and what was spent of it, above.",
    )
    afterburned: bool = fact(
        "Is the therm from this turn's afterburn counted?",
        "Say no outside a move if an earlier operation or attack has spent it. It may have cooled the move.",
        usually=False,
        words=("afterburn",),
    )
    in_thruster_chain: bool = fact(
        "Is the card that thruster, or in its support chain?",
        "For a move, or for an afterburn's therm: in the chain at the time, and still in the same stack.",
        usually=True,
    )
    thruster_operational: bool = fact(
        "Is the thruster that afterburned still there and operational?", "Cooling aside.", usually=True
    )
    refrigerator: bool = fact(
        "Does the Magnetocaloric Refrigerator cool its own supports?", "It is a radiator.", usually=False
    )
    stated_therms_available: int = stated("How many therms are said to be available?", (0, 99))
    stated_therms_required: int = stated("How many therms are said to be needed in all?", (0, 99))

    def in_movement(self) -> bool:
        return self.occasion is Occasion.MOVEMENT
