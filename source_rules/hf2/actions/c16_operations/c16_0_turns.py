"""The shape of a turn and of a year (14.3, 16.0, 17.0)."""

from enum import StrEnum

from kg.rules import Action, Facts, at_issue, check, define, fact, in_play, stated


class Step(StrEnum):
    CREW_OPERATION = "crew-operation"
    COLONIST_OPERATION = "colonist-operation"
    MOVE_ROCKET = "move-rocket"
    MOVE_FREIGHTER = "move-freighter"
    MOVE_BERNAL = "move-bernal"
    MOVE_SMALL_CUBE = "move-small-cube"
    ATTACK = "attack"


MODULES = {Step.MOVE_BERNAL: "bernal", Step.MOVE_SMALL_CUBE: "freighter"}
SINGLE_FIGURES = (Step.MOVE_ROCKET, Step.MOVE_FREIGHTER, Step.MOVE_BERNAL)


class Turn(Facts):
    steps: list[Step] = fact(
        "What is done this turn, in order?",
        "List each operation, move and attack. To check one operation in full, use its own action.",
    )
    colonists: int = fact(
        "How many colonists with a specialty did you have in space when the turn began?",
        "Leave out your crew, those in hand, those that arrive this turn and robots with no icon.",
        range=(0, 11),
        words=("colonists",),
        module="colonist",
    )
    performer_ages: list[int] = fact(
        "How many Age Disks has each human colonist that performs an operation?",
        "Leave out Werner and robots.",
        range=(1, 11),
        module="werners-star",
    )
    card_auctions: int = fact(
        "How many of the operations are card auctions?",
        "Research and Recruit both are.",
        range=(0, 9),
        usually=0,
    )
    space_tourism: bool = fact("Do you hold the Space Tourism venture?", "Your cube is on it.", usually=False)
    out_of_order: bool = fact(
        "Is a player being skipped?", "Turns go clockwise from the first player.", usually=False
    )
    wt: int = fact(
        "How many WT do you have?",
        "All that you can spend this turn. Left out, it is not checked.",
        range=(0, 999),
    )
    paid: int = stated("How many WT are paid for the colonists' operations in all?", (0, 99))
    stated_operations: int = stated("How many operations does the player claim to have?", (0, 99))


turn = Action(
    "take-turn",
    "Take a turn: its operations and moves",
    Turn,
    "16.0 Operations",
    phrases=(
        "how many operations do I get this turn",
        "operate, move, then operate again",
        "do the same operation twice with different colonists",
        "hold a second auction this turn",
        "my crew takes two operations with space tourism",
        "order of moves and operations",
    ),
    examples={
        "Operations around a move": {
            "steps": ["crew-operation", "move-rocket", "colonist-operation"],
            "colonists": 1,
        }
    },
)


@define("16.0 Operations")
def crew_operations(m: Turn) -> int:
    """Your crew has one operation a turn, or two with Space Tourism."""
    return 2 if m.space_tourism else 1


@define("16.0 Operations")
def operations(m: Turn) -> int:
    """You have your crew's operations and one for each colonist that can work."""
    return crew_operations(m)


@operations.plus("16.0A Colonist Operations")
def colonist_operations(m: Turn) -> int:
    """Each colonist in space with a specialty adds one operation."""
    return m.colonists


@define("16.0A Colonist Operations")
def wages(m: Turn) -> int:
    """Each colonist's operation costs 1 WT."""
    return m.steps.count(Step.COLONIST_OPERATION)


@wages.plus("22.4A Colonist Card Senility")
def hazard_pay(m: Turn) -> int:
    """In Werner's Star a human colonist is paid 1 WT more for each Age Disk after its first."""
    return sum(age - 1 for age in m.performer_ages) if Step.COLONIST_OPERATION in m.steps else 0


check(turn, "operations", "The number of operations", operations)
check(turn, "cost", "The colonists' pay in WT", wages)


@turn.forbid("14.2B Four Colonization")
def moves_what_is_left_out(m: Turn) -> bool:
    """Bernals and mobile factories exist only with their modules."""
    return any(not in_play(module) and step in m.steps for step, module in MODULES.items())


@turn.forbid("14.3 New Sol Sunspot", "15.0A First Player")
def skips_a_player(m: Turn) -> bool:
    """Each year starts with the first player and goes clockwise."""
    return m.out_of_order


@turn.forbid(
    "16.0 Operations",
    because=lambda m: (
        f"Your crew has {crew_operations(m)} a turn, and performs "
        f"{m.steps.count(Step.CREW_OPERATION)} operations."
    ),
)
def crew_overworked(m: Turn) -> bool:
    """Your crew performs no more operations than it has."""
    return m.steps.count(Step.CREW_OPERATION) > crew_operations(m)


@turn.forbid(
    "16.0 Operations",
    "16.0A Colonist Operations",
    because=lambda m: (
        f"Your colonists have {colonist_operations(m)} operations, not "
        f"{m.steps.count(Step.COLONIST_OPERATION)}."
    ),
)
def colonists_overworked(m: Turn) -> bool:
    """Each colonist performs one operation a turn."""
    return m.steps.count(Step.COLONIST_OPERATION) > colonist_operations(m)


@turn.forbid(
    "16.0 Operations", because=lambda m: f"A turn has one card auction at most, not {m.card_auctions}."
)
def too_many_auctions(m: Turn) -> bool:
    """A turn has one card auction at most."""
    return m.card_auctions > 1


@turn.forbid(
    "16.0A Colonist Operations", because=lambda m: f"The colonists cost {wages(m)} WT, and you have {m.wt}."
)
def cannot_pay_wages(m: Turn) -> bool:
    """You must be able to pay your colonists."""
    return at_issue(m, "wt") and m.wt < wages(m)


@turn.forbid("17.0 Spacecraft Move")
def moves_twice(m: Turn) -> bool:
    """Each spacecraft moves once a turn."""
    return any(m.steps.count(step) > 1 for step in SINGLE_FIGURES)


@turn.forbid("17.0 Spacecraft Move")
def moves_after_attacking(m: Turn) -> bool:
    """Attacks come only once all your units have moved."""
    later = m.steps[m.steps.index(Step.ATTACK) :] if Step.ATTACK in m.steps else []
    return any(step in (*SINGLE_FIGURES, Step.MOVE_SMALL_CUBE) for step in later)


@turn.allow("16.0 Operations", "17.0 Spacecraft Move")
def any_order(m: Turn) -> bool:
    """Moves and operations come in any order, and different cards may repeat an operation."""
    return True
