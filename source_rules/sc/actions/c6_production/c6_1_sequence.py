"""Calling a production turn, and the order of its steps (6.1)."""

from itertools import pairwise

from kg.rules import Action, Choice, at_issue, book, check, define, fact, given, rare, stated
from source_rules.sc.table.turn import Timed


class Stage(Choice):
    GROWTH = "growth"
    OUTPUT = "output"
    TRANSPORTS = "build-transports"
    SPENDING = "spend"


class Procedure(Timed):
    steps: list[Stage] = fact(
        "In what order are a colony's steps taken?", "List them as they are done.", usually=[]
    )
    switches_colonies: bool = rare(
        "Is another colony begun before the first is finished?", "Or are they run as one?"
    )
    stated_production_turns: int = stated(
        "How many production turns are said to be held up to this one?", (0, 99)
    )


call_production = Action(
    "call-production",
    "Hold a production turn, in the right order",
    Procedure,
    "6.1.1 When Production Happens",
    phrases=(
        "is it time for production",
        "hold a production turn after turn 44",
        "produce before the others have played",
        "work out output before growth",
        "switch between colonies during production",
        "spend first and build transports last",
    ),
    examples={"Production after the last turn": {"turn": 44}},
)


@define("6.1.4 Ten Production Turns")
def production_turns(m: Procedure) -> int:
    """There is one production for every {turns_per_production} turns, and {production_turns} in all."""
    return min(m.turn // book.turns_per_production, book.production_turns)


call_production.show_limit(
    "max_production_turns", "Production turns in a game", "production_turns", "6.1.4 Ten Production Turns"
)
check(
    call_production,
    "production_turns",
    "Production turns so far",
    production_turns,
    needed=lambda m: not (m.steps or at_issue(m, "switches_colonies")),
)


@call_production.forbid("6.1.2 One Colony at a Time")
def colonies_mixed(m: Procedure) -> bool:
    """Each colony is finished before the next is begun."""
    return m.switches_colonies


@call_production.allow("6.1.5 Production Sequence")
def steps_listed(m: Procedure) -> bool:
    """Growth, output, transports and spending come in that order."""
    return bool(m.steps)


@call_production.forbid("6.1.5 Production Sequence")
def steps_out_of_order(m: Procedure) -> bool:
    """A colony grows, counts its output, builds transports and then spends the rest, in that order."""
    places = [list(Stage).index(step) for step in m.steps]
    return any(later < earlier for earlier, later in pairwise(places))


@call_production.forbid("6.1.4 Ten Production Turns")
def too_many_productions(m: Procedure) -> bool:
    """A game has {production_turns} production turns and no more."""
    return given(m, "stated_production_turns") and m.stated_production_turns > book.production_turns
