"""Where a deed falls in the Turn (D1, G, H1c)."""

from kg.rules import Facts, governs, normal, rare


class Operation(Facts):
    operation: bool = normal("Do you spend your operation on it?", "No if it is claimed as a free action.")


class Timing(Facts):
    during_movement: bool = rare("Is it done in the middle of a move?", "Combat is part of movement.")

    def is_by_choice(self) -> bool:
        return True


@governs(Timing).forbid("H1c No Interruptions", "3D8a Combat Sequence")
def mid_move(m: Timing) -> bool:
    """Free actions and operations come before or after a move, never during it or its combat."""
    return m.during_movement and m.is_by_choice()


class Operating(Timing):
    """A deed that is the player's Operation."""

    already_operated: bool = rare("Have you already performed an Operation in this Turn?", "Any other one.")

    def uses_the_operation(self) -> bool:
        return True


class OwnTurn(Facts):
    own_turn: bool = normal("Is it your own Turn?", "Not an opponent's, or an event.")


class FreeAction(OwnTurn, Timing):
    during_operation: bool = rare("Is it done in the middle of an Operation?", "During an auction, say.")

    def keeps_to_your_turn(self) -> bool:
        return True


@governs(Operating).forbid("D1b Operation", "I Operations")
def second_operation(m: Operating) -> bool:
    """You get one Operation in a Turn."""
    return m.already_operated and m.uses_the_operation()


@governs(FreeAction).forbid("G Free Actions", "N3c Free Actions", "D1c Free Actions")
def out_of_turn(m: FreeAction) -> bool:
    """Only the player whose Turn it is may take a free action."""
    return not m.own_turn and m.keeps_to_your_turn()


@governs(FreeAction).forbid("G Free Actions", "D1 Player Turn Phase")
def mid_operation(m: FreeAction) -> bool:
    """A free action comes before or after an Operation, never during it."""
    return m.during_operation
