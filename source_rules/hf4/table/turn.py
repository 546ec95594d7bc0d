"""Where a deed falls in the Turn (D1, H1c)."""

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
