"""The range that command posts give (3.6)."""

from kg.rules import Action, Gap, Rules, at_issue, book, change, define, fact, given, in_play, mentioned, rare
from source_rules.sc.charts import hexes_between
from source_rules.sc.table.board import board, named, off_the_board, place
from source_rules.sc.table.player import Player, Technology, owning
from source_rules.sc.table.ships import Ship
from source_rules.sc.table.totals import counted


class Reach(Player):
    ship: Ship = fact("What kind of ship is it?", "For a mixed group, name any ship that is not a scout.")
    post_distance: int = fact(
        "How many hexes does it get from your nearest command post on the map?",
        "At the farthest point of its move. Skip besieged posts, and leave this out if you have no other.",
        range=(0, 99),
        words=("command post", "hexes from my command post", "hexes from the post", "from the post"),
    )
    entry_distance: int = fact(
        "How many hexes does it get from your entry hex?",
        "A ship in the entry hex is at 0. Give it if you have no post on the map.",
        range=(0, 99),
        optional=True,
    )
    colony_distance: int = fact(
        "How many hexes does it get from your nearest colony that has no post?",
        "Give it if range is counted to that colony.",
        range=(0, 99),
        optional=True,
    )
    besieged_post_distance: int = fact(
        "How many hexes does it get from a besieged colony or post of yours?",
        "One with an enemy warship in its hex. Give it if range is counted to there.",
        range=(0, 99),
        optional=True,
    )
    has_post: bool = rare(
        "Do you have a command post on the map that is not besieged?",
        "Anywhere, however far. Giving the distance to one says so too.",
    )
    near_entry_hex: bool = rare(
        "Might your entry hex be within range of the ship?",
        "If so, the distance is asked for. Giving that distance says so too.",
    )
    near_colony: bool = rare(
        "Might a colony of yours with no post and no siege be within range of the ship?",
        "If so, the distance is asked for. Giving that distance says so too.",
        module="tournament",
    )
    unlimited_range: bool = rare(
        "Do you own Unlimited Ship Range?",
        "Fully paid for. Unlimited Communications is not it.",
        follows=owning(Technology.UNLIMITED_RANGE),
    )
    ship_at: str = place("Where does the ship get to, if you want the distance suggested?")
    post_at: str = place("Where is your nearest post, if you want the distance suggested?")


in_command: Rules[Reach] = Rules()


@in_command.impossible
def no_such_place(m: Reach) -> bool:
    """A place is the name of a star on the board, or a hex from A1 to FF20."""
    return off_the_board(m, "ship_at", "post_at")


@in_command.impossible
def distance_to_no_post(m: Reach) -> bool:
    """A player with no command post on the map has no distance to one."""
    return mentioned(m, "has_post") and not m.has_post and mentioned(m, "post_distance", "post_at")


def _counts_elsewhere(m: Reach) -> bool:
    return given(m, "entry_distance", "colony_distance", "besieged_post_distance")


def _has_post(m: Reach) -> bool:
    """With no distance given at all, the one to a post is the one to ask for."""
    if mentioned(m, "post_distance", "post_at"):
        return True
    if at_issue(m, "has_post"):
        return m.has_post
    return at_issue(m, "post_distance") or not _counts_elsewhere(m) or m.has_post


def _has_entry(m: Reach) -> bool:
    """A player who has no post and names no other place is asked for the way to the entry hex."""
    return given(m, "entry_distance") or not (_counts_elsewhere(m) or _has_post(m)) or m.near_entry_hex


def _has_colony(m: Reach) -> bool:
    return in_play("tournament") and (given(m, "colony_distance") or m.near_colony)


@define("3.6.1 Range Limit")
def to_the_post(m: Reach) -> int:
    """Range is counted in hexes from a friendly command post."""
    if named(m, "ship_at", "post_at"):
        return board.chart(lambda: m.post_distance, hexes_between(m.ship_at, m.post_at))
    return m.post_distance


@define("3.6.2 Placing Command Posts")
def to_the_edge(m: Reach) -> int:
    """With no post on the map, range runs to one just off it, so the entry hex counts as a hex."""
    return m.entry_distance + 1


@define("3.6.1 Range Limit")
def distance(m: Reach) -> int:
    """Range is counted to the nearest place that gives it."""
    found = [to_the_post(m)] if _has_post(m) else []
    if not found and _has_entry(m):
        found.append(to_the_edge(m))
    if _has_colony(m):
        found.append(m.colony_distance)
    return min(found)


def _has_a_source(m: Reach) -> bool:
    return _has_post(m) or _has_entry(m) or _has_colony(m)


in_command.show_limit("range", "Range in hexes", "command_range", "3.6.1 Range Limit")
in_command.show("distance", "Hexes from command", distance, when=_has_a_source)

edge_still_serves = Gap(
    "3.6.2 Placing Command Posts",
    why="The book does not say whether the off-map post still serves a player who has a post on the map.",
    readings=("The off-map post always serves.", "It serves only a player with no post on the map."),
)


def _how_far(m: Reach) -> str:
    if not _has_a_source(m):
        return "The ship has no post to count to"
    return f"The ship is {counted(distance(m), 'hex')} from command"


@in_command.forbid(
    "3.6.1 Range Limit",
    because=lambda m: f"{_how_far(m)}. The limit is {book.command_range}, and a ship beyond it is lost.",
)
def out_of_range(m: Reach) -> bool:
    """A ship stays within {command_range} hexes of a friendly command post."""
    if _has_post(m) and to_the_post(m) <= book.command_range:
        return False
    by_the_edge = _has_entry(m) and to_the_edge(m) <= book.command_range
    return not (by_the_edge and (not _has_post(m) or edge_still_serves()))


@out_of_range.unless("3.6.4 Unlimited Ship Range")
def unlimited_range(m: Reach) -> bool:
    """Unlimited Ship Range frees every ship from command posts."""
    return m.unlimited_range


@out_of_range.unless("3.6.6 Scouts Ignore Range")
def scouting(m: Reach) -> bool:
    """Scouts may go anywhere."""
    return m.ship is Ship.SCOUT


@out_of_range.unless("3.10.6 Tournament Play")
def near_a_colony(m: Reach) -> bool:
    """In a tournament, range is traced to any of your colonies."""
    return _has_colony(m) and m.colony_distance <= book.command_range


@in_command.allow(
    "3.6.1 Range Limit", because=lambda m: f"{_how_far(m)}, within the limit of {book.command_range}."
)
def in_range(m: Reach) -> bool:
    """A ship may go up to {command_range} hexes from a friendly command post."""
    return _has_a_source(m) and distance(m) <= book.command_range


@in_command.allow("3.6.2 Placing Command Posts", "3.10.6 Tournament Play")
def colony_is_no_post(m: Reach) -> bool:
    """Outside tournament play, a colony gives range only once a post is placed there."""
    return given(m, "colony_distance") and not in_play("tournament")


@in_command.allow("4.3.2 What a Siege Forbids", "4.3.1 Siege")
def besieged_post(m: Reach) -> bool:
    """A besieged colony cannot serve as a command post."""
    return given(m, "besieged_post_distance")


@in_command.remedy("3.6.2 Placing Command Posts")
def post_on_the_colony(m: Reach) -> dict[str, object] | None:
    """Put a command post on that colony first."""
    return (
        change(m, post_distance=m.colony_distance, **({"has_post": True} if mentioned(m, "has_post") else {}))
        if given(m, "colony_distance")
        else None
    )


@in_command.remedy("3.6.1 Range Limit")
def stay_in_range(m: Reach) -> dict[str, object] | None:
    """Stay within {command_range} hexes of the post."""
    return change(m, post_distance=book.command_range) if given(m, "post_distance") else None


check_range = Action(
    "check-range",
    "Check a ship's range from a command post",
    Reach,
    "3.6.1 Range Limit",
    phrases=(
        "move nine hexes from my command post",
        "is my fleet out of range",
        "send a scout far from any command post",
        "trace range through the entry hex",
        "count range from a besieged colony",
        "go beyond eight hexes with unlimited ship range",
        "trace range to a colony in a tournament",
    ),
    examples={
        "A corvette nine hexes out": {"ship": "corvette", "post_distance": 9},
        "From Ceti to Eridani": {"ship": "corvette", "post_at": "Ceti", "ship_at": "Eridani"},
    },
)
check_range.include(in_command)
