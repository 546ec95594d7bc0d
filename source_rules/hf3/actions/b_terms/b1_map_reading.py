"""Reading the map: what is adjacent (B1), and which of its markings are rules (O3, Q1)."""

from enum import StrEnum

from kg.rules import Action, Facts, fact, rare
from source_rules.hf3.table.player import ElevatorOwner


class Between(StrEnum):
    CRASH_HAZARD = "crash-hazard"
    LANDER_BURN = "lander-burn"
    AEROBRAKE = "aerobrake"
    RADIATION = "radiation"
    BURN = "burn"
    LAGRANGE = "lagrange"
    FLYBY = "flyby"
    INTERSECTION = "intersection"
    CORNER = "corner"
    SITE = "site"
    NO_LINE = "no-line"


class Neighbors(ElevatorOwner):
    between: list[Between] = fact(
        "What lies between the two spaces along the lines?",
        "An empty list if nothing does. A skull on a pink circle is a crash-hazard. Leave out lines that "
        "cross with a gap.",
    )
    same_space: bool = rare("Are they one and the same space?", "Such as a Bernal on a site.")
    buggy_road: bool = rare("Does a buggy road join them?", "A yellow dotted line.")


adjacent = Action(
    "check-adjacency",
    "Treat two spaces as adjacent",
    Neighbors,
    "B1 Adjacent",
    phrases=(
        "are these two spaces adjacent",
        "is this site next to my Bernal",
        "does a lander burn block adjacency",
        "count sites joined by a buggy road as adjacent",
        "trace adjacency through a hazard",
        "is a space adjacent to itself",
    ),
    examples={"Across a Lander Burn": {"between": ["lander-burn"]}},
)
IGNORED = (Between.CRASH_HAZARD, Between.LANDER_BURN)


def obstacle(m: Neighbors) -> str:
    return next((kind.replace("-", " ") for kind in m.between if kind not in IGNORED), "")


@adjacent.forbid("B1 Adjacent", "B22 Space", because=lambda m: f"Adjacency is blocked ({obstacle(m)}).")
def blocked(m: Neighbors) -> bool:
    """Any space between them blocks adjacency, except a crash hazard or a Lander Burn."""
    return not m.same_space and bool(obstacle(m))


@adjacent.forbid("B1 Adjacent", "H6.5 Buggy Roads")
def over_the_horizon(m: Neighbors) -> bool:
    """Spaces joined by a buggy road are not adjacent, even if a Lander Burn or skull joins them too."""
    return m.buggy_road and not m.same_space


@adjacent.allow("B1 Adjacent")
def next_to_each_other(m: Neighbors) -> bool:
    """A space is adjacent to itself, and to any with only crash hazards and Lander Burns between."""
    return not blocked(m) and not over_the_horizon(m)


@adjacent.allow("M2.3 Space Elevator Venture", "Q1.10 Space Elevator")
def across_the_elevator(m: Neighbors) -> bool:
    """To an elevator's owner, what is next to one end is next to the other."""
    return m.space_elevator


class Print(StrEnum):
    PLACARD = "placard"
    MAP_GAME_END = "map-game-end"
    MAP_BUSTED_STARS = "map-busted-stars"
    MAP_GLITCH = "map-glitch"
    MAP_POLICY = "map-policy"
    SIGNPOST = "signpost"
    RABBITHOLE = "rabbithole"
    MAP_TEXT = "map-text"


class Printed(Facts):
    marking: Print = fact(
        "What printed thing is treated as the rule?",
        "The map- choices are the aids along the bottom of the map, and map-policy its Capitalism, "
        "Paleoconservatism or Anti-Nuke. Signpost includes the colored routes. Map-text is any other label.",
    )


read_map = Action(
    "follow-map",
    "Treat something printed on the map as a rule",
    Printed,
    "Q1 Map Features",
    phrases=(
        "go by the aid printed on the map",
        "the map and the placard disagree",
        "must I follow the colored route",
        "use the burn count on a signpost",
        "is the chart on the board misprinted",
        "what does the rabbithole do",
    ),
    examples={"The map's game end": {"marking": "map-game-end"}},
)
MISPRINTS = {
    Print.MAP_GAME_END: "the game ends after two more events, not one",
    Print.MAP_BUSTED_STARS: "a busted Future Star scores nothing",
    Print.MAP_GLITCH: "a Glitch can strike any stack",
    Print.MAP_POLICY: "the placard has the right wording of the policies",
}


@read_map.forbid("O3 Map Aids", because=lambda m: f"The map is misprinted: {MISPRINTS[m.marking]}.")
def misprinted(m: Printed) -> bool:
    """The aids along the bottom of the map have errors."""
    return m.marking in MISPRINTS


@read_map.allow("O3 Map Aids")
def placard_is_right(m: Printed) -> bool:
    """Where the map's aids and the placard differ, the placard is right."""
    return m.marking is Print.PLACARD


@read_map.forbid("Q1.7 Signposts")
def only_a_guide(m: Printed) -> bool:
    """Signposts and colored routes are only advice, and bind nobody."""
    return m.marking is Print.SIGNPOST


@read_map.forbid("Q1.9 Sol-Mercury Rabbithole")
def only_a_rabbit(m: Printed) -> bool:
    """The rabbithole has no rule of its own. Like any symbol, it lets you turn without burns."""
    return m.marking is Print.RABBITHOLE


@read_map.forbid("Q1.12 Map Text")
def only_flavor(m: Printed) -> bool:
    """Text on the map is no rule unless the book or a card refers to it."""
    return m.marking is Print.MAP_TEXT
