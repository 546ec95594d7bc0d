"""The shape of a turn and of a year (14.3, 16.0, 17.0)."""

from kg.rules import Action, Choice, book, check, count, define, fact, option, rare, stated
from source_rules.hf2.table.bernal import BernalSide
from source_rules.hf2.table.craft import FreighterSide
from source_rules.hf2.table.modules import BERNALS, COLONISTS, FREIGHTERS
from source_rules.hf2.table.player import Money, Tourism, must_afford
from source_rules.hf2.wording import counted


class Step(Choice):
    CREW_OPERATION = "crew-operation"
    COLONIST_OPERATION = option("colonist-operation", module=COLONISTS)
    MOVE_ROCKET = "move-rocket"
    MOVE_FREIGHTER = "move-freighter"
    MOVE_BERNAL = option("move-bernal", "move Bernal", module=BERNALS)
    MOVE_SMALL_CUBE = option("move-small-cube", module=FREIGHTERS)
    ATTACK = "attack"


SINGLE_FIGURES = (Step.MOVE_ROCKET, Step.MOVE_FREIGHTER, Step.MOVE_BERNAL)


class Turn(Tourism, Money, BernalSide, FreighterSide):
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
    card_auctions: int = count(
        "How many of the operations are card auctions?", "Research and Recruit both are.", 9
    )
    out_of_order: bool = rare("Is a player being skipped?", "Turns go clockwise from the first player.")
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
    assumes={"bernal_promoted": True, "freighter_promoted": True},
)


@define("16.0 Operations")
def crew_operations(m: Turn) -> int:
    """Your crew has {crew_operations} operation a turn, or {tourism_operations} with Space Tourism."""
    return book.tourism_operations if m.space_tourism else book.crew_operations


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
    """Each colonist's operation costs {colonist_wage} WT, or in Werner's Star a human's goes by its age."""
    return book.colonist_wage * m.steps.count(Step.COLONIST_OPERATION)


@wages.plus("22.4A Colonist Card Senility")
def age_pay(m: Turn) -> int:
    """In Werner's Star a human colonist is paid {wage_per_age_disk} WT for each of its Age Disks instead."""
    ages = m.performer_ages if Step.COLONIST_OPERATION in m.steps else []
    return sum(age * book.wage_per_age_disk - book.colonist_wage for age in ages)


check(turn, "operations", "The number of operations", operations)
check(turn, "cost", "The colonists' pay in WT", wages)


@turn.forbid("14.3 New Sol Sunspot", "15.0A First Player")
def skips_a_player(m: Turn) -> bool:
    """Each year starts with the first player and goes clockwise."""
    return m.out_of_order


@turn.forbid(
    "16.0 Operations",
    because=lambda m: (
        f"Your crew has {counted(crew_operations(m), 'operation')} a turn, not "
        f"{m.steps.count(Step.CREW_OPERATION)}."
    ),
)
def crew_overworked(m: Turn) -> bool:
    """Your crew performs no more operations than it has."""
    return m.steps.count(Step.CREW_OPERATION) > crew_operations(m)


@turn.forbid(
    "16.0 Operations",
    "16.0A Colonist Operations",
    because=lambda m: (
        f"Your colonists have {counted(colonist_operations(m), 'operation')}, not "
        f"{m.steps.count(Step.COLONIST_OPERATION)}."
    ),
)
def colonists_overworked(m: Turn) -> bool:
    """Each colonist performs one operation a turn."""
    return m.steps.count(Step.COLONIST_OPERATION) > colonist_operations(m)


@turn.forbid(
    "16.0 Operations",
    because=lambda m: f"A turn has {book.auctions_per_turn} card auction at most, not {m.card_auctions}.",
)
def too_many_auctions(m: Turn) -> bool:
    """A turn has {auctions_per_turn} card auction at most."""
    return m.card_auctions > book.auctions_per_turn


must_afford(turn, wages, "16.0A Colonist Operations")


@turn.forbid("19.5B Dirt-Propelled", "17.0 Spacecraft Move")
def moves_a_white_bernal(m: Turn) -> bool:
    """Only a promoted Bernal makes a move of its own."""
    return Step.MOVE_BERNAL in m.steps and not m.bernal_promoted


@turn.forbid("18.6A Mobile Factory", "17.0 Spacecraft Move")
def moves_a_fixed_factory(m: Turn) -> bool:
    """Small cubes move only once your Freighter Card is promoted."""
    return Step.MOVE_SMALL_CUBE in m.steps and not m.freighter_promoted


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
