"""Moving ships: speed, entering the map, clouds and enemy ships (3.3 to 3.5, 3.8)."""

from dataclasses import dataclass
from enum import StrEnum

from kg.rules import Action, at_issue, change, define, fact, given
from source_rules.sc.actions.c3_game_play.c3_06_ranges import Reach, in_command
from source_rules.sc.actions.c3_game_play.c3_07_destinations import Order, orders
from source_rules.sc.actions.c3_game_play.c3_07_routes import Detour, detour
from source_rules.sc.table.board import Hex
from source_rules.sc.table.pieces import counted
from source_rules.sc.table.totals import by_total, given_twice

STARTING_SPEED = 2


class Entry(StrEnum):
    ON_MAP = "already-on-the-map"
    OWN = "own-entry-hex"
    ELSEWHERE = "another-hex"
    HELD_BACK = "stays-off-the-map"


class Move(Reach, Order, Detour):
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
        range=(STARTING_SPEED, 12),
        usually=STARTING_SPEED,
        words=("speed",),
    )
    starts_in_cloud: bool = fact("Does it begin the turn in a cloud hex?", "Before moving.", usually=False)
    entry: Entry = fact(
        "On the first turn, where does it come onto the map?",
        "Another player's entry hex counts as another hex.",
        usually=Entry.ON_MAP,
    )
    jumps: bool = fact("Does it skip over a hex?", "It goes to a hex that is not adjacent.", usually=False)
    changes_direction: bool = fact("Does its path bend?", "At any point in the move.", usually=False)
    own_ship: bool = fact("Is the ship yours?", "Or a conquered transport that you guard.", usually=True)
    task_force: bool = fact("Does it move in a task force?", "Under a task force marker.", usually=False)
    later_activity_begun: bool = fact(
        "Have you already explored, fought or debarked this turn?", "With any ship.", usually=False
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
    return given_twice(m, "hexes") and len(m.route) not in (0, m.hexes)


@define("3.3.2 Hex by Hex")
def hexes_moved(m: Move) -> int:
    """Every hex entered counts as one."""
    return m.hexes if by_total(m, "hexes") else len(m.route)


@define("3.3.5 Starting Speed", because=lambda m: f"Your ships have a speed of {m.speed}.")
def speed(m: Move) -> int:
    """Ships have a speed of 2 until research raises it."""
    return m.speed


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
    return m.later_activity_begun


@move.forbid("3.3.1 Which Ships Move")
def not_yours(m: Move) -> bool:
    """You move only your own ships."""
    return not m.own_ship


@move.allow("3.3.1 Which Ships Move")
def stands_still(m: Move) -> bool:
    """No ship has to move."""
    return hexes_moved(m) == 0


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


@move.remedy("3.3.4 Speed Limit", because=lambda m: f"Stop after {m.speed} hexes.")
def stop_short(m: Move) -> dict[str, object] | None:
    """Stop sooner."""
    return change(m, hexes=m.speed) if given(m, "hexes") else None


@move.forbid("3.4.1 Entering the Map")
def wrong_entry(m: Move) -> bool:
    """The starting fleet comes on in the first move, and only through your own entry hex."""
    return m.entry in (Entry.ELSEWHERE, Entry.HELD_BACK)


@move.allow("3.4.2 The Entry Hex Counts")
def entry_hex_counts(m: Move) -> bool:
    """The entry hex is the first hex of the move."""
    return m.entry is Entry.OWN


@dataclass(frozen=True)
class Leg:
    move: Move
    index: int

    @property
    def hex(self) -> Hex:
        return self.move.route[self.index]

    @property
    def goes_on(self) -> bool:
        return self.index + 1 != len(self.move.route)

    @property
    def from_cloud(self) -> bool:
        return self.move.route[self.index - 1].cloudy if self.index else self.move.starts_in_cloud


leg = move.each(
    lambda m: [Leg(m, i) for i in range(len(m.route))], label=lambda s: f"Hex {s.index + 1}: {s.hex.kind}"
)


@leg.forbid(
    "3.5.1 Entering a Cloud",
    because=lambda s: (
        f"Hex {s.index + 1} is a cloud, which a ship enters only if it began the turn beside it."
    ),
)
def cloud_from_afar(s: Leg) -> bool:
    """A ship enters a cloud hex only if it began the turn next to that hex."""
    return s.index > 0 and s.hex.cloudy and not s.hex.next_to_start


@leg.forbid(
    "3.5.1 Entering a Cloud", because=lambda s: f"Hex {s.index + 1} is a cloud, so the move ends there."
)
def on_through_a_cloud(s: Leg) -> bool:
    """Entering a cloud hex ends the move."""
    return s.goes_on and s.hex.cloudy


@leg.forbid("3.5.2 Crossing a Cloud")
def fast_in_a_cloud(s: Leg) -> bool:
    """Within a cloud a ship makes 1 hex a turn, whatever its speed."""
    return len(s.move.route) > 1 and s.hex.cloudy and s.from_cloud


@leg.allow("3.5.1 Entering a Cloud")
def into_a_cloud(s: Leg) -> bool:
    """A ship that begins beside a cloud hex may enter it and stop."""
    return s.hex.cloudy and not s.from_cloud


@leg.allow("3.5.2 Crossing a Cloud")
def within_a_cloud(s: Leg) -> bool:
    """A ship crosses a cloud at 1 hex a turn."""
    return s.hex.cloudy and s.from_cloud


@move.allow("3.5.3 Leaving a Cloud")
def out_of_a_cloud(m: Move) -> bool:
    """A ship whose first hex takes it out of a cloud has its full speed."""
    return m.starts_in_cloud and not (m.route and m.route[0].cloudy)


def _range_is_counted(m: Move) -> bool:
    return any(at_issue(m, name) for name in Reach.SOURCES)


move.include(in_command, when=_range_is_counted)
move.include(orders, when=lambda m: at_issue(m, "position") or at_issue(m, "destination"))
move.include(detour, when=lambda m: at_issue(m, "extra_hexes") or at_issue(m, "avoids"))


@move.allow("3.8.1 No Stacking Limit")
def no_stacking_limit(m: Move) -> bool:
    """A hex holds any number of ships."""
    return given(m, "ships_in_last_hex")


@leg.allow("3.8.2 Enemies in Open Space")
def ships_pass_in_the_night(s: Leg) -> bool:
    """Away from the stars, a ship may pass enemy ships or stop among them, and nothing happens."""
    return s.hex.enemy_ships and not s.hex.has_star


@leg.forbid(
    "3.8.3 Enemies at a Star",
    because=lambda s: f"Hex {s.index + 1} is a star with enemy ships, so the move ends there.",
)
def past_an_enemy_star(s: Leg) -> bool:
    """A ship must stop in a star hex that holds enemy ships."""
    return s.goes_on and s.hex.enemy_ships and s.hex.has_star


@leg.allow("3.8.3 Enemies at a Star")
def meets_the_enemy(s: Leg) -> bool:
    """Only enemy ships stop a ship at a star, and combat then settles who stays."""
    return s.hex.has_star


@leg.remedy("3.3.4 Speed Limit", because=lambda s: f"Stop after hex {s.index + 1}.")
def stop_here(s: Leg) -> dict[str, object] | None:
    """Stop on the way."""
    route = s.move.route
    halted = s.hex.halts or s.index + 1 == s.move.speed
    if not s.goes_on or not (halted or route[s.index + 1].cloudy):
        return None
    kept = [{"kind": h.kind, "enemy_ships": h.enemy_ships} for h in route[: s.index + 1]]
    return change(s.move, route=kept) | (change(s.move, hexes=len(kept)) if given(s.move, "hexes") else {})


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
