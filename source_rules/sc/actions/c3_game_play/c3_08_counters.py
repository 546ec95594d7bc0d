"""Making change with counters, and grouping ships in task forces (3.8.4 to 3.9)."""

from kg.rules import Action, Choice, Gap, at_issue, book, change, define, fact, normal
from source_rules.sc.table.board import Together
from source_rules.sc.table.ships import Stock


class Exchange(Stock, Together):
    ships_before: int = fact("How many ships do the old counters show?", "Add them up.", range=(1, 999))
    ships_after: int = fact("How many ships do the new counters show?", "Add them up.", range=(0, 999))
    same_type: bool = normal("Are old and new the same type of ship?", "Scouts for scouts, say.")


exchange = Action(
    "exchange-counters",
    "Make change with ship counters",
    Exchange,
    "3.8.4 Making Change",
    phrases=(
        "swap three single scouts for one counter marked three",
        "break a large counter into smaller ones",
        "make change with my ship counters",
        "trade scout counters for a corvette counter",
        "combine counters in a hex",
        "I have run out of counters",
    ),
    examples={"Three singles for a three": {"ships_before": 3, "ships_after": 3}},
)


@exchange.forbid(
    "3.8.4 Making Change", because=lambda m: f"That turns {m.ships_before} ships into {m.ships_after}."
)
def count_changes(m: Exchange) -> bool:
    """Counters may be exchanged at any time if the number of ships stays the same."""
    return m.ships_before != m.ships_after


@exchange.forbid("3.8.4 Making Change")
def type_changes(m: Exchange) -> bool:
    """Counters are exchanged only for others of the same type."""
    return not m.same_type


@exchange.forbid("3.8.4 Making Change", "3.3.2 Hex by Hex")
def change_across_hexes(m: Exchange) -> bool:
    """Making change moves no ship, so the old counters and the new are all in one hex."""
    return not m.same_hex


@exchange.remedy("3.8.4 Making Change", because=lambda m: f"Take counters for {m.ships_before} ships.")
def even_change(m: Exchange) -> dict[str, object]:
    """Take counters for the same number of ships."""
    return change(m, ships_after=m.ships_before)


class Regrouping(Choice):
    FORM = "form"
    TRANSFER = "move-ships-in-or-out"
    DISBAND = "disband"
    GO_WITHOUT = "use-none"


class TaskForce(Together):
    step: Regrouping = fact("What is done with the task force?", "To form one is to put down a new marker.")
    markers: int = fact(
        "How many task force markers will you have in play?",
        "Counting a new one.",
        range=(0, 99),
        words=("task forces", "markers"),
    )
    ship_count: int = fact(
        "How many ships does the marker stand for?",
        "Afterwards. Say 0 only for a marker left on the map as a decoy.",
        range=(0, 999),
        usually=1,
    )
    own_turn: bool = normal("Is it your own turn?", "At any step of it.")


task_force = Action(
    "organize-task-force",
    "Form, change or disband a task force",
    TaskForce,
    "3.9.3 Forming a Task Force",
    phrases=(
        "form a task force",
        "put down a sixteenth task force marker",
        "use an empty task force as a decoy",
        "split ships off from a task force during my move",
        "disband a task force",
        "hide a single ship under a task force marker",
    ),
    examples={"A sixteenth marker": {"step": "form", "markers": 16}},
)
grouping = task_force.only(lambda m: m.step in (Regrouping.FORM, Regrouping.TRANSFER))


@task_force.forbid("3.9.3 Forming a Task Force")
def empty_task_force(m: TaskForce) -> bool:
    """A marker stands for at least 1 ship."""
    return m.ship_count < 1 and m.step is Regrouping.FORM


empty_marker_stays = Gap(
    "3.9.4 Joining and Leaving",
    "3.9.3 Forming a Task Force",
    why="A marker is put down for at least 1 ship. The book does not say that it goes when the last leaves.",
    readings=("An emptied marker may stay as a decoy.", "It comes off the map."),
)


@task_force.forbid("3.9.3 Forming a Task Force")
def emptied_into_a_decoy(m: TaskForce) -> bool:
    """A marker stands for the ships in its box."""
    return m.ship_count < 1 and m.step is Regrouping.TRANSFER and not empty_marker_stays()


@grouping.forbid("3.9.3 Forming a Task Force")
def ships_in_several_hexes(m: TaskForce) -> bool:
    """A task force is made of ships in one hex."""
    return not m.same_hex


@grouping.forbid("3.9.3 Forming a Task Force", "3.9.4 Joining and Leaving")
def in_another_turn(m: TaskForce) -> bool:
    """Task forces are formed and changed in your own turn."""
    return not m.own_turn


@task_force.allow("3.9.4 Joining and Leaving")
def comes_and_goes(m: TaskForce) -> bool:
    """Ships may join or leave a task force at any point of your move."""
    return m.step is Regrouping.TRANSFER


@task_force.allow("3.9.5 Disbanding")
def disbanded(m: TaskForce) -> bool:
    """A marker may be replaced by its ships at any time."""
    return m.step is Regrouping.DISBAND


@task_force.allow("3.9.6 Task Force Limit")
def voluntary(m: TaskForce) -> bool:
    """Nobody has to use task forces."""
    return m.step is Regrouping.GO_WITHOUT


@task_force.forbid(
    "3.9.6 Task Force Limit",
    because=lambda m: f"A set has {book.task_force_markers} markers, not {m.markers}.",
)
def too_many_markers(m: TaskForce) -> bool:
    """A player has at most {task_force_markers} task forces in play."""
    return at_issue(m, "markers") and m.markers > book.task_force_markers


@define("3.9.6 Task Force Limit")
def markers_left(m: TaskForce) -> int:
    """Each set has {task_force_markers} task force markers."""
    return max(0, book.task_force_markers - m.markers)


task_force.show_limit(
    "max_markers", "Most task forces in play", "task_force_markers", "3.9.6 Task Force Limit"
)
task_force.show("markers_left", "Markers left", markers_left, needed=lambda m: not at_issue(m, "step"))
