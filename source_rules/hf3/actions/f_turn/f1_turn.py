"""A whole turn: how many moves and operations it holds, and what the extra ones cost (F, I1)."""

from collections import Counter
from collections.abc import Sequence

from kg.rules import (
    Action,
    Choice,
    Facts,
    at_issue,
    book,
    check,
    count,
    define,
    fact,
    given,
    in_play,
    option,
    rare,
    stated,
)
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.player import Player, Purse, funds
from source_rules.high_frontier import Specialty


class Deed(Choice):
    INCOME = "income"
    RESEARCH = "research"
    RECRUIT = option("recruit", module=COLONIST_MODULE)
    HOSTILE_RECRUIT = option("hostile-recruit", module=COLONIST_MODULE)
    FREE_MARKET = "free-market"
    BOOST = "boost"
    REFUEL = "refuel"
    PROSPECT = "prospect"
    INDUSTRIALIZE = "industrialize"
    ET_PRODUCE = option("et-produce", "ET produce")
    DIGITAL_SWAP = option("digital-swap", module=FREIGHTER_MODULE)
    PROMOTE = "promote"
    EMANCIPATE = option("emancipate", module=COLONIST_MODULE)
    ELECTION = "election"
    ANTITRUST = "antitrust"
    OTHER_OPERATION = "other-operation"
    MOVE_ROCKET = "move-rocket"
    MOVE_BERNAL = option("move-bernal", module=BERNAL_MODULE)
    MOVE_FREIGHTER = "move-freighter"
    MOVE_MOBILE_FACTORY = option("move-mobile-factory", module=FREIGHTER_MODULE)
    FREE_ACTION = "free-action"


SCIENCE = (Deed.RESEARCH, Deed.PROSPECT, Deed.PROMOTE, Deed.EMANCIPATE)
ENGINEERING = (Deed.BOOST, Deed.REFUEL, Deed.INDUSTRIALIZE, Deed.ET_PRODUCE, Deed.DIGITAL_SWAP)
FINANCE = (Deed.RECRUIT, Deed.HOSTILE_RECRUIT, Deed.FREE_MARKET, Deed.ELECTION, Deed.ANTITRUST)
SPECIALTY = (
    dict.fromkeys(SCIENCE, Specialty.SCIENCE)
    | dict.fromkeys(ENGINEERING, Specialty.ENGINEERING)
    | dict.fromkeys(FINANCE, Specialty.FINANCE)
)
OPERATIONS = (*SPECIALTY, Deed.INCOME, Deed.OTHER_OPERATION)
EARNERS = (Deed.FREE_MARKET, Deed.RESEARCH, Deed.RECRUIT)
SINGLE_CRAFT = (Deed.MOVE_ROCKET, Deed.MOVE_BERNAL, Deed.MOVE_FREIGHTER)


class Doer(Choice):
    CREW = "crew"
    COLONIST = option("colonist", module=COLONIST_MODULE)


class Step(Facts):
    do: Deed = fact("What is done?", "Choose other-operation for one of which only the specialty is known.")
    by: Doer = fact("Who performs the operation?", "Moves and free actions need nobody.", usually=Doer.CREW)
    specialty: Specialty = fact(
        "Under which specialty is it counted?",
        "Only for a Colonist's Income or other-operation: pick one that its card shows.",
        module="colonist",
    )
    again: bool = rare(
        "Has this same card or spacecraft already acted this turn?",
        "Otherwise each is taken to be a different one.",
    )
    earns: int = fact(
        "How many WT does this step bring you?",
        "From a sale, or an auction that another wins.",
        range=(0, 99),
    )
    spends: int = count(
        "How many WT does the step itself cost?",
        "Such as a boost or your winning bid. Leave out the extra operation cost.",
        99,
    )


class Turn(Purse):
    steps: list[Step] = fact(
        "What is done this turn?", "List the operations, moves and free actions in order."
    )
    colonists: int = fact(
        "How many Colonists do you have in play?",
        "Count robots. Leave out your Crew and Colonists in hand.",
        range=(0, 20),
        optional=True,
        module="colonist",
    )
    paid: int = stated(
        "How many WT are paid in all for the extra operations?", (0, 99), words=("pay", "pays")
    )
    stated_operations: int = stated("How many operations are you said to have?", (0, 99), module="colonist")
    income: int = fact(
        "How many WT does one Income bring you?", "Under Capitalism, 1 a factory.", range=(0, 7), usually=2
    )
    last_player: bool = Player.last_player
    moves_sunspot: bool = fact("Do you move the Sunspot disk?", "At the end of this turn.", optional=True)

    def operations_by(self, doer: Doer) -> list[Step]:
        return [step for step in self.steps if step.do in OPERATIONS and step.by is doer]

    def how_many(self, *deeds: Deed) -> int:
        return sum(step.do in deeds for step in self.steps)


take_turn = Action(
    "take-turn",
    "Take a turn: its operations, moves and extra costs",
    Turn,
    "F Player Turn",
    phrases=(
        "how many operations can I do this turn",
        "do two operations in one turn",
        "what do my colonists' extra operations cost",
        "operate, move, then operate again",
        "move my rocket and my freighter in the same turn",
        "research and recruit in the same turn",
        "order of actions in a turn",
        "who moves the sunspot disk",
    ),
    examples={
        "Two extra science operations": {
            "steps": ["boost", {"do": "prospect", "by": "colonist"}, {"do": "research", "by": "colonist"}]
        }
    },
    scope="Only the number, order and extra cost of the steps were checked, and not each step itself.",
)


@take_turn.allow(
    "I1.5 Extra Operations Costs", because=lambda m: f"The extra operations cost {cost_of(m.steps)} WT."
)
def extras_paid(m: Turn) -> bool:
    """Extra operations are paid for, each specialty on its own scale."""
    return given(m, "paid")


@take_turn.allow("I1.1 Order of Operations", "I1.2 Operations Limit")
def operations_in_any_order(m: Turn) -> bool:
    """Your Crew and each Colonist in play perform one operation, in any order, before or after moves."""
    return any(step.do in OPERATIONS for step in m.steps)


@take_turn.allow("F Player Turn")
def any_order(m: Turn) -> bool:
    """Moves, operations and free actions may be taken in any order."""
    return True


@take_turn.allow("G Free Actions")
def free_actions_unlimited(m: Turn) -> bool:
    """You may take any number of free actions on your turn."""
    return Deed.FREE_ACTION in (step.do for step in m.steps)


@take_turn.forbid("F Player Turn", "H Movement")
def moved_twice(m: Turn) -> bool:
    """Each spacecraft moves once a turn."""
    again = any(step.do in (*SINGLE_CRAFT, Deed.MOVE_MOBILE_FACTORY) and step.again for step in m.steps)
    cubes = book["reserves", "small-cube"] + book["reserves", "large-cube"]
    too_many_cubes = m.how_many(Deed.MOVE_MOBILE_FACTORY, Deed.MOVE_FREIGHTER) > cubes
    return again or too_many_cubes or any(m.how_many(move) > 1 for move in SINGLE_CRAFT)


@take_turn.forbid("F Player Turn", "L Sunspot Cycle")
def sunspot_mishandled(m: Turn) -> bool:
    """The last player in turn order, and no other, moves the Sunspot disk after each of their turns."""
    return given(m, "moves_sunspot") and m.moves_sunspot != m.last_player


@take_turn.forbid("I3.1 Auction Limit", "I1.1 Order of Operations")
def second_auction(m: Turn) -> bool:
    """You get one card auction a turn, whether Research or Recruit."""
    return m.how_many(Deed.RESEARCH, Deed.RECRUIT) > 1


@take_turn.forbid("I1.2 Operations Limit", "I1.3 Specialties")
def card_operates_twice(m: Turn) -> bool:
    """Each Crew or Colonist performs one operation a turn, however many specialties it shows."""
    return len(m.operations_by(Doer.CREW)) > 1 or any(
        step.do in OPERATIONS and step.again for step in m.steps
    )


@define("I1.2 Operations Limit")
def operations(m: Turn) -> int:
    """You have one operation for your Crew and one for each Colonist in play."""
    return 1 + (m.colonists if in_play("colonist") else 0)


check(
    take_turn,
    "operations",
    "Operations available",
    operations,
    says="Your limit of operations is {}",
    when=lambda m: given(m, "colonists", "stated_operations"),
)


@take_turn.forbid(
    "I1.2 Operations Limit",
    because=lambda m: (
        f"That is {len(m.operations_by(Doer.COLONIST))} extra, and your Colonists in play give {m.colonists}."
    ),
)
def too_few_colonists(m: Turn) -> bool:
    """Each extra operation needs a Colonist of its own in play."""
    return given(m, "colonists") and len(m.operations_by(Doer.COLONIST)) > m.colonists


def cost_of(steps: Sequence[Step]) -> int:
    extras = [step for step in steps if step.do in OPERATIONS and step.by is Doer.COLONIST]
    counts = Counter(SPECIALTY.get(step.do) or step.specialty for step in extras)
    return book.extra_operation_price * sum(count * (count + 1) // 2 for count in counts.values())


@define("I1.5 Extra Operations Costs")
def extra_cost(m: Turn) -> int:
    """In a specialty, each Colonist's operation costs {extra_operation_price} WT more than the last."""
    return cost_of(m.steps)


check(take_turn, "cost", "Extra operation costs (WT)", extra_cost, says="The extra operations cost {} WT")


def takings(m: Turn, step: Step) -> int:
    if at_issue(step, "earns") or step.do in EARNERS:
        return step.earns
    return m.income if step.do is Deed.INCOME else 0


def shortfall(m: Turn) -> tuple[int, int] | None:
    """The WT due and the WT to be had, at the first step that cannot be paid for."""
    for place in range(len(m.steps)):
        so_far = m.steps[: place + 1]
        due = cost_of(so_far) + sum(step.spends for step in so_far)
        # What a step brought in is asked only if the opening balance falls short.
        if due > funds(m) and due > (held := funds(m) + sum(takings(m, step) for step in m.steps[:place])):
            return due, held
    return None


@take_turn.forbid(
    "I1.5 Extra Operations Costs",
    because=lambda m: "{} WT fall due when you have had only {} to spend.".format(*shortfall(m) or ()),
)
def cannot_pay_for_turn(m: Turn) -> bool:
    """Each extra operation is paid for before it is performed."""
    return given(m, "wt") and shortfall(m) is not None
