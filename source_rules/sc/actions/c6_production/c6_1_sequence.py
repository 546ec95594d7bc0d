"""When production is held, and the order of its steps (6.1)."""

from enum import StrEnum
from itertools import pairwise

from kg.rules import Action, Facts, Rules, at_issue, check, define, fact, stated
from source_rules.sc.table.pieces import LAST_TURN
from source_rules.sc.table.totals import show_limit


class Timed(Facts):
    turn: int = fact(
        "At the end of which turn is this done?",
        "Left out, it is taken to be a production turn.",
        range=(1, 99),
        words=("turn",),
    )
    everyone_has_played: bool = fact(
        "Has every player finished that turn?", "No, if it is done during someone's own turn.", usually=True
    )


timing: Rules[Timed] = Rules()


@timing.forbid(
    "6.1.1 When Production Happens",
    "3.2.7 Production Step",
    "5.2.5 When Transports Are Built",
    because=lambda m: f"Production and building come only after every 4th turn, so not in turn {m.turn}.",
)
def between_productions(m: Timed) -> bool:
    """Production and building come after every 4th turn."""
    return at_issue(m, "turn") and m.turn % 4 != 0


@timing.forbid("6.1.1 When Production Happens", "5.2.5 When Transports Are Built")
def round_unfinished(m: Timed) -> bool:
    """Production and building wait until all players have finished the 4th turn."""
    return not m.everyone_has_played


@timing.forbid("6.1.4 Ten Production Turns")
def no_last_production(m: Timed) -> bool:
    """The tenth and last production follows turn 40; after turn 44 the game is scored instead."""
    return at_issue(m, "turn") and m.turn >= LAST_TURN


class Stage(StrEnum):
    GROWTH = "growth"
    OUTPUT = "output"
    TRANSPORTS = "build-transports"
    SPENDING = "spend"


class Procedure(Timed):
    steps: list[Stage] = fact(
        "In what order are a colony's steps taken?", "List them as they are done.", usually=[]
    )
    switches_colonies: bool = fact(
        "Is another colony begun before the first is finished?", "Or are they run as one?", usually=False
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
call_production.include(timing)


@define("6.1.4 Ten Production Turns")
def production_turns(m: Procedure) -> int:
    """There is one production for every 4 turns, and 10 in all."""
    return min(m.turn // 4, 10)


show_limit(
    call_production, "max_production_turns", "Production turns in a game", 10, "6.1.4 Ten Production Turns"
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
