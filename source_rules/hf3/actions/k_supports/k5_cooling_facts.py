"""What a player can say about a card's cooling (K5)."""

from kg.rules import Choice, Facts, count, fact, normal, option, rare, stated
from source_rules.hf3.table.modules import BERNAL_MODULE, COMBAT_MODULE
from source_rules.hf3.table.supports import SupportChain


class Occasion(Choice):
    OPERATION = "operation"
    MOVEMENT = "movement"
    ATTACK = option("attack", module=COMBAT_MODULE)
    PRINTED_ABILITY = "printed-ability"
    PROMOTED_BERNAL = option("promoted-bernal", module=BERNAL_MODULE)
    INDUSTRIALIZE = "industrialize"


class Cooling(Facts):
    therms_needed: int = SupportChain.therms_needed
    radiator_therms: int = SupportChain.radiator_therms
    occasion: Occasion = fact(
        "What is the card used for?",
        "Promoted-bernal is the cooling that a Bernal's supports take each turn.",
        usually=Occasion.OPERATION,
    )
    uses: int = fact(
        "How many such uses are to be cooled now?", "Each operation or attack.", range=(1, 9), usually=1
    )
    radiators: int = fact("How many radiators are there?", "In the stack.", range=(0, 9), usually=1)
    spent_outside_movement: int = count(
        "How many of their therms went on earlier operations, attacks or abilities this turn?",
        "Not on a move.",
        40,
    )
    spent_on_bernal: int = count(
        "How many of their therms cool a promoted Bernal's supports this turn?",
        "Besides the use in question.",
        40,
    )
    spent_on_movement: int = count(
        "How many therms did a move take earlier this turn?", "For its thruster.", 40
    )
    saved_therms: int = count(
        "How many unspent therms from an earlier turn does the player count on?", "On top of this turn's.", 40
    )
    borrowed_therms: int = count(
        "How many therms does the player carry over between a move and the rest of the turn?",
        "Unspent ones, in either direction.",
        40,
    )
    other_stack_therms: int = count(
        "How many therms does the player count on from another stack?",
        "One that is not in a tow with this one.",
        40,
    )
    flipped_therms: int = count(
        "How many therms fewer do radiators show after flipping to light?", "Heavy side less light side.", 40
    )
    lost_therms: int = count(
        "How many therms were on radiators that left the stack during this use?", "Jettisoned or lost.", 40
    )
    unassigned_therms: int = count(
        "In a move under way, how many are on radiators that gave no therm at its start?",
        "Such spares are outside the thruster's support chain.",
        40,
    )
    replayed_therms: int = count(
        "How many fresh therms come from a radiator that left play and came back this turn?",
        "Count its first set, and what was spent of it, above.",
        40,
    )
    afterburned: bool = rare(
        "Is the therm from this turn's afterburn counted?",
        "Say no outside a move if an earlier operation or attack has spent it. It may have cooled the move.",
        words=("afterburn",),
    )
    in_thruster_chain: bool = normal(
        "Is the card that thruster, or in its support chain?",
        "For a move, or for an afterburn's therm: in the chain at the time, and still in the same stack.",
    )
    thruster_operational: bool = normal(
        "Is the thruster that afterburned still there and operational?", "Cooling aside."
    )
    refrigerator: bool = rare(
        "Does the Magnetocaloric Refrigerator cool its own supports?", "It is a radiator."
    )
    stated_therms_available: int = stated("How many therms are said to be available?", (0, 99))
    stated_therms_required: int = stated("How many therms are said to be needed in all?", (0, 99))

    def in_movement(self) -> bool:
        return self.occasion is Occasion.MOVEMENT
