"""Command posts, and the range that they give (3.6)."""

from enum import StrEnum

from kg.judge import Action, Facts, Gap, Rules, at_issue, change, define, fact, given, in_play
from source_rules.sc.actions.board import board, named, off_the_board, place
from source_rules.sc.actions.terms import Ship, Watched, besieged, counted, siege
from source_rules.sc.charts import hexes_between

RANGE = 8


class Reach(Facts):
    SOURCES = ("post_distance", "entry_distance", "colony_distance", "besieged_post_distance", "post_at")

    ship: Ship = fact("What kind of ship is it?", "For a mixed group, name any ship that is not a scout.")
    post_distance: int = fact(
        "How many hexes does it get from your nearest command post on the map?",
        "At the farthest point of its move. Skip besieged posts, and leave this out if you have no other.",
        range=(0, 99),
        words=("command post", "from"),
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
    unlimited_range: bool = fact(
        "Do you own Unlimited Ship Range?",
        "Fully paid for. Unlimited Communications is not it.",
        usually=False,
    )
    ship_at: str = place("Where does the ship get to, if you want the distance suggested?")
    post_at: str = place("Where is your nearest post, if you want the distance suggested?")


in_command: Rules[Reach] = Rules()


@in_command.impossible
def no_such_place(m: Reach) -> bool:
    """A place is the name of a star on the board, or a hex from A1 to FF20."""
    return off_the_board(m, "ship_at", "post_at")


def _has_post(m: Reach) -> bool:
    """With no distance given at all, the one to a post is the one to ask for."""
    others = ("entry_distance", "colony_distance", "besieged_post_distance")
    return at_issue(m, "post_distance") or given(m, "post_at") or not any(given(m, name) for name in others)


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
def range_counted(m: Reach) -> int:
    """Range is counted to a post on the map, or else through the entry hex."""
    return to_the_post(m) if _has_post(m) or not given(m, "entry_distance") else to_the_edge(m)


in_command.show("range", "Hexes from command", range_counted)

edge_still_serves = Gap(
    "3.6.2 Placing Command Posts",
    why="The book does not say whether the off-map post still serves a player who has a post on the map.",
    readings=("The off-map post always serves.", "It serves only a player with no post on the map."),
)


def _how_far(m: Reach) -> str:
    if _has_post(m):
        return f"The ship is {counted(to_the_post(m), 'hex')} from its post"
    if given(m, "entry_distance"):
        return f"Counting the entry hex, the ship is {counted(to_the_edge(m), 'hex')} from the off-map post"
    return "The ship has no post to count to"


@in_command.forbid(
    "3.6.1 Range Limit",
    because=lambda m: f"{_how_far(m)}. The limit is {RANGE}, and a ship beyond it is lost.",
)
def out_of_range(m: Reach) -> bool:
    """A ship stays within 8 hexes of a friendly command post."""
    if _has_post(m) and to_the_post(m) <= RANGE:
        return False
    by_the_edge = given(m, "entry_distance") and to_the_edge(m) <= RANGE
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
    return given(m, "colony_distance") and m.colony_distance <= RANGE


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
    return change(m, post_distance=m.colony_distance) if given(m, "colony_distance") else None


@in_command.remedy("3.6.1 Range Limit")
def stay_in_range(m: Reach) -> dict[str, object] | None:
    """Stay within 8 hexes of the post."""
    return change(m, post_distance=RANGE) if given(m, "post_distance") else None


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
    scope="Only the distances that are given are counted.",
)
check_range.include(in_command)


class Site(StrEnum):
    COLONY = "your-colony"
    CONQUERED = "colony-you-conquered"
    CAPTURED = "your-colony-since-captured"
    ABANDONED = "your-colony-since-abandoned"
    ENEMY = "enemy-colony"
    NO_COLONY = "no-colony"


class Posting(Watched):
    site: Site = fact("What is in the hex where the post is to stand?", "Ships alone make no colony.")
    removes: bool = fact(
        "Is the post being taken away, or gone without?", "Rather than placed, moved or kept.", usually=False
    )
    switched: bool = fact("Is it moved here from another colony?", "In anyone's turn.", usually=False)
    posts: int = fact(
        "How many posts will you have on the map?", "Counting this one.", range=(1, 99), optional=True
    )
    posts_provided: int = fact(
        "How many command post counters are in your set?", "Used or not.", range=(1, 99), optional=True
    )
    spare_counter: bool = fact(
        "Is one of your own post counters free for it?", "One taken off the map is free again.", usually=True
    )


place_post = Action(
    "place-command-post",
    "Place, move or keep a command post",
    Posting,
    "3.6.2 Placing Command Posts",
    phrases=(
        "put a command post on my colony",
        "place a command post at a star with only ships",
        "switch a command post to another planet",
        "keep the post on a captured colony",
        "remove my command post",
        "use more command posts than I have counters",
    ),
    examples={"A post at an unsettled star": {"site": "no-colony"}},
)
placing = place_post.each(lambda m: () if m.removes else (m,))
placing.include(siege)

conquest_is_friendly = Gap(
    "3.6.2 Placing Command Posts",
    "4.4.1 Taking Control",
    why="A post needs a friendly colony. A conquered one is under your control, but loyal to its founder.",
    readings=("A conquered colony is friendly to its conqueror.", "It cannot hold the conqueror's post."),
)


@placing.forbid("3.6.2 Placing Command Posts", "3.1.3 Friendly and Enemy")
def no_colony_there(m: Posting) -> bool:
    """A post stands only in a star hex with a colony of your own."""
    if m.site is Site.CONQUERED:
        return not conquest_is_friendly()
    return m.site in (Site.ENEMY, Site.NO_COLONY)


@placing.forbid("3.6.3 Moving and Losing")
def colony_gone(m: Posting) -> bool:
    """A post comes off a colony that is captured or abandoned."""
    return m.site in (Site.CAPTURED, Site.ABANDONED)


@place_post.allow("3.6.3 Moving and Losing", "3.6.2 Placing Command Posts")
def at_will(m: Posting) -> bool:
    """No colony needs a post, and one may be removed or switched at any time."""
    return m.removes or m.switched


counter_mix = Gap(
    "3.6.5 Command Post Supply", why="The book does not say how many posts a set has.", external="Counters"
)


@placing.forbid("3.6.5 Command Post Supply")
def no_counter(m: Posting) -> bool:
    """You have only the post counters in your set, though each can be used again."""
    return not m.spare_counter or (
        given(m, "posts") and m.posts > counter_mix.chart(lambda: m.posts_provided)
    )


@placing.forbid("4.3.2 What a Siege Forbids")
def post_under_siege(m: Posting) -> bool:
    """A besieged colony cannot serve as a command post."""
    return besieged(m)
