"""Moving ships: speed, entering the map, clouds and enemy ships (3.3 to 3.5, 3.8)."""

from kg.rules import ASK, Action, Choice, at_issue, book, change, define, fact, given, mentioned, normal, rare
from source_rules.sc.actions.c3_game_play.c3_06_ranges import Reach, in_command
from source_rules.sc.actions.c3_game_play.c3_07_destinations import Course, orders
from source_rules.sc.actions.c3_game_play.c3_07_routes import ROUTE_FACTS, Route, detour
from source_rules.sc.table.board import Hex
from source_rules.sc.table.player import best_speed
from source_rules.sc.table.totals import by_total, counted
from source_rules.sc.table.turn import Dated


class Entry(Choice):
    ON_MAP = "already-on-the-map"
    OWN = "own-entry-hex"
    ELSEWHERE = "another-hex"
    HELD_BACK = "stays-off-the-map"


class Move(Reach, Course, Route, Dated):
    hexes: int = fact(
        "How many hexes does the ship enter?",
        "On the first turn the entry hex is one of them. Give the route instead if clouds or enemies matter.",
        range=(0, 40),
        instead_of=("route",),
        words=("hexes", "a hex", "clear hexes", "moves"),
    )
    route: list[Hex] = fact(
        "Which hexes does it enter?", "List each in order, without the hex where it began.", usually=[]
    )
    speed: int = fact(
        "What is your ship speed?",
        "It is 2 until a speed technology is fully paid for.",
        range=(1, 12),
        usually=2,
        words=("speed",),
        follows=lambda said: best_speed(said.technologies or ()),
    )
    starts_in_cloud: bool = rare("Does it begin the turn in a cloud hex?", "Before moving.")
    entry: Entry = fact(
        "On the first turn, where does it come onto the map?",
        "Another player's entry hex counts as another hex.",
        usually=Entry.ON_MAP,
        follows=lambda said: ASK if said.turn == 1 else None,
    )
    jumps: bool = rare("Does it skip over a hex?", "It goes to a hex that is not adjacent.")
    changes_direction: bool = rare("Does its path bend?", "At any point in the move.")
    own_ship: bool = normal("Is the ship yours?", "Or a conquered transport that you guard.")
    task_force: bool = rare("Does it move in a task force?", "Under a task force marker.")
    later_activity_begun: bool = rare(
        "Have you already explored, fought or debarked this turn?", "With any ship."
    )
    ships_in_last_hex: int = fact(
        "How many ships will share its last hex?", "If stacking is disputed.", range=(0, 999), optional=True
    )


move = Action(
    "move",
    "Move ships",
    Move,
    "3.3.4 Speed Limit",
    phrases=(
        "move my ship three hexes",
        "fly into a gas cloud",
        "leave a dust cloud at full speed",
        "pass through a star hex with enemy ships",
        "bring my fleet onto the board through the entry hex",
        "move faster than my ship speed",
        "fly past an enemy fleet in empty space",
        "stack many ships in one hex",
        "jump over a hex",
        "go four clear hexes toward a star",
    ),
    examples={
        "Into a cloud from two hexes away": {"route": ["empty", "cloud"]},
        "Three hexes at speed 3": {"hexes": 3, "speed": 3},
    },
    scope="Range, a new destination and a detour are each checked only if they are brought up.",
)


@move.impossible
def route_cut_short(m: Move) -> bool:
    """The route lists every hex entered, so it has as many as the move."""
    return mentioned(m, "hexes") and mentioned(m, "route") and len(m.route) not in (0, m.hexes)


@define("3.3.2 Hex by Hex")
def hexes_moved(m: Move) -> int:
    """Every hex entered counts as one."""
    return m.hexes if by_total(m, "hexes") else len(m.route)


def _speed(m: Move) -> int:
    """The usual speed stands for the starting one, which a house rule may change. No ship is slower."""
    said = m.speed if mentioned(m, "speed") or m.speed != 2 else 0
    researched = best_speed(m.technologies) if mentioned(m, "technologies") else None
    return max(said, book.starting_speed, researched or 0)


@define("3.3.5 Starting Speed", because=lambda m: f"Your ships have a speed of {_speed(m)}.")
def speed(m: Move) -> int:
    """Ships have a speed of {starting_speed} until research raises it."""
    return _speed(m)


move.show("hexes", "Hexes moved", hexes_moved)
move.show("speed", "Speed", speed)


@define("3.3.4 Speed Limit")
def max_hexes(m: Move) -> int:
    """A ship may move as many hexes as its speed, unless a cloud or an enemy at a star stops it sooner."""
    for index, step in enumerate(m.route):
        if step.cloudy and index and not step.next_to_start:
            return min(index, speed(m))
        if step.halts:
            return min(index + 1, speed(m))
    return speed(m)


move.show("max_hexes", "Most hexes allowed", max_hexes)


@move.forbid("3.1.2 Activities Go in Order", "3.11.1 When to Explore")
def movement_is_over(m: Move) -> bool:
    """No ship moves once exploration or a later activity has begun."""
    return m.later_activity_begun and not (mentioned(m, "hexes") and m.hexes == 0)


@move.forbid("3.3.1 Which Ships Move")
def not_your_ship(m: Move) -> bool:
    """You move only your own ships."""
    return not m.own_ship


move.explain("stands_still", lambda m: hexes_moved(m) == 0, "No ship has to move.", "3.3.1 Which Ships Move")


@move.forbid("3.3.2 Hex by Hex")
def skips_a_hex(m: Move) -> bool:
    """A ship goes from one hex to the next, and skips none."""
    return m.jumps


@move.allow("3.3.3 Changing Direction")
def turns_freely(m: Move) -> bool:
    """Changing direction costs nothing."""
    return m.changes_direction


@move.forbid(
    "3.3.4 Speed Limit",
    because=lambda m: f"The ship moves {counted(hexes_moved(m), 'hex')}, and its speed is {speed(m)}.",
)
def too_fast(m: Move) -> bool:
    """A ship moves no more hexes than its speed."""
    return hexes_moved(m) > speed(m)


@move.remedy("3.3.4 Speed Limit", because=lambda m: f"Stop after {speed(m)} hexes.")
def stop_short(m: Move) -> dict[str, object] | None:
    """Stop sooner."""
    return change(m, hexes=speed(m)) if given(m, "hexes") else None


@move.forbid(
    "3.3.5 Starting Speed", because=lambda m: f"None of your technologies gives a speed of {m.speed}."
)
def speed_not_researched(m: Move) -> bool:
    """A higher speed takes its technology."""
    return mentioned(m, "technologies") and speed(m) > max(
        book.starting_speed, best_speed(m.technologies) or 0
    )


@move.forbid("3.4.1 Entering the Map")
def wrong_entry(m: Move) -> bool:
    """The starting fleet comes on in the first move, and only through your own entry hex."""
    return m.entry in (Entry.ELSEWHERE, Entry.HELD_BACK)


@move.forbid("3.4.1 Entering the Map", "3.4.2 The Entry Hex Counts")
def never_enters(m: Move) -> bool:
    """The starting fleet must come on in the first move, and the entry hex takes 1 hex of that move."""
    return m.entry is Entry.OWN and hexes_moved(m) == 0


@move.forbid(
    "3.4.1 Entering the Map",
    because=lambda m: f"The starting fleet comes on in turn 1, and this is turn {m.turn}.",
)
def enters_late(m: Move) -> bool:
    """The starting fleet comes on in the first turn."""
    return m.entry is Entry.OWN and at_issue(m, "turn") and m.turn > 1


@move.impossible
def enters_from_a_cloud(m: Move) -> bool:
    """A ship that enters the map begins off it, and so in no cloud."""
    return m.entry is Entry.OWN and m.starts_in_cloud


@move.impossible
def on_the_map_before_turn_one(m: Move) -> bool:
    """Every ship begins turn 1 off the map."""
    return mentioned(m, "turn") and m.turn == 1 and m.entry is Entry.ON_MAP


@move.allow("3.4.2 The Entry Hex Counts")
def entry_hex_counts(m: Move) -> bool:
    """The entry hex is the first hex of the move."""
    return m.entry is Entry.OWN


def _range_is_counted(m: Move) -> bool:
    distances = ("post_distance", "entry_distance", "colony_distance", "besieged_post_distance")
    return at_issue(m, *distances, "post_at", "ship_at", "has_post", "near_entry_hex", "near_colony")


move.include(in_command, when=_range_is_counted)
move.include(orders, when=lambda m: at_issue(m, "position", "destination"))
move.include(detour, when=lambda m: at_issue(m, *ROUTE_FACTS))


@move.allow("3.8.1 No Stacking Limit")
def no_stacking_limit(m: Move) -> bool:
    """A hex holds any number of ships."""
    return given(m, "ships_in_last_hex")


@move.allow("3.9.3 Forming a Task Force", "3.9.1 Moving as a Group")
def moves_as_a_group(m: Move) -> bool:
    """Ships may move as a task force, under the same rules as any others."""
    return m.task_force


@move.allow("3.6.4 Unlimited Ship Range")
def needs_no_post(m: Move) -> bool:
    """With Unlimited Ship Range, a ship may go any distance from a command post."""
    return not _range_is_counted(m) and m.unlimited_range


@move.allow("3.7.6 Unlimited Ship Communications")
def needs_no_destination(m: Move) -> bool:
    """With Unlimited Ship Communications, a ship may go where you like, by any route."""
    return m.unlimited_communications
