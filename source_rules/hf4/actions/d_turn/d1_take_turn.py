"""What one Turn may hold (D1)."""

from kg.rules import Action, book, count, fact, normal
from source_rules.hf4.table.turn import Timing


class Turn(Timing):
    operations: int = fact(
        "How many Operations do you perform?", "Leave out those that a Colonist makes free.", range=(0, 9)
    )
    moves: int = count("How many times does one and the same Spacecraft move?", "In this Turn.", 9, usually=1)
    free_actions: int = count("How many free actions do you take?", "Repeats count.", 40)
    in_turn_order: bool = normal("Is it your place in the year's order?", "Clockwise from the 1st Player.")


take_turn = Action(
    "take-turn",
    "Take a Turn: its Operation, moves and free actions",
    Turn,
    "D1 Player Turn Phase",
    phrases=(
        "what can I do on my turn",
        "take two operations in one turn",
        "move my rocket twice in a turn",
        "move, do an operation and move again",
        "do my operation before I move",
        "repeat the same free action",
        "skip my move for a second operation",
    ),
    examples={"Two Operations": {"operations": 2, "moves": 0}},
)


@take_turn.forbid("Da Player Turns")
def out_of_order(m: Turn) -> bool:
    """Each player takes one Turn a year, clockwise from the 1st Player."""
    return not m.in_turn_order


@take_turn.allow("D1 Player Turn Phase")
def any_order(m: Turn) -> bool:
    """You may move, perform an Operation, or do both in either order."""
    return m.operations <= book.operations_per_turn and m.moves <= 1


@take_turn.forbid("D1a Movement", "H1b No Double Moves")
def moves_again(m: Turn) -> bool:
    """Each Spacecraft moves once in a Turn."""
    return m.moves > 1


@take_turn.forbid(
    "D1b Operation",
    "I Operations",
    because=lambda m: f"A Turn has {book.operations_per_turn} Operation, not {m.operations}.",
)
def too_many_operations(m: Turn) -> bool:
    """You get {operations_per_turn} Operation in a Turn, whether or not you move."""
    return m.operations > book.operations_per_turn


@take_turn.allow("D1c Free Actions", "G Free Actions")
def any_number_free(m: Turn) -> bool:
    """You may take any number of free actions, and repeat them."""
    return m.free_actions > 0
