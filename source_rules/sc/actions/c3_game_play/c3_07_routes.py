"""The routes that ships take to their destinations (3.7.2)."""

from kg.rules import Action, Choice, Rules, at_issue, change, define, fact, given, mentioned, normal
from kg.rules.facts import Said
from source_rules.sc.actions.c3_game_play.c3_07_destinations import Signals
from source_rules.sc.charts import hexes_between
from source_rules.sc.table.board import board, named, off_the_board, place
from source_rules.sc.table.totals import by_total, counted


class Obstacle(Choice):
    NOTHING = "nothing"
    ENEMY_STAR = "star-with-enemy-ships"
    CLOUD = "cloud"
    OTHER_STAR = "star-without-enemy-ships"
    ENEMY_IN_SPACE = "enemy-ships-between-stars"


ROUTE_FACTS = (
    "extra_hexes",
    "avoids",
    "quicker",
    "turns_around",
    "turns_through",
    "route_length",
    "shortest_length",
)


def _times_a_cloud(said: Said) -> Obstacle | None:
    return None if (said.quicker, said.turns_around, said.turns_through) == (None,) * 3 else Obstacle.CLOUD


class Route(Signals):
    extra_hexes: int = fact(
        "How many hexes longer is the route than the shortest one?",
        "0 if none is shorter. Or give both lengths instead.",
        range=(0, 99),
        instead_of=("route_length", "shortest_length"),
    )

    avoids: Obstacle = fact(
        "What does the detour go around?",
        "What lies on the shortest route.",
        usually=Obstacle.NOTHING,
        follows=_times_a_cloud,
    )
    quicker: bool = normal("Does going around the cloud take fewer turns?", "Or give both numbers of turns.")
    turns_around: int = fact(
        "How many turns does the way around the cloud take?",
        "To the destination, at your speed.",
        range=(1, 99),
    )
    turns_through: int = fact(
        "How many turns does the way through the cloud take?",
        "A ship waits beside the cloud, and then takes a turn for each cloud hex.",
        range=(1, 99),
    )
    route_length: int = fact("How long is the route taken?", "In hexes, to the destination.", range=(0, 99))
    shortest_length: int = fact("How long is the shortest route?", "In hexes, clouds and all.", range=(0, 99))
    start: str = place("Where does the route begin, if you want the shortest suggested?")
    end: str = place("Where does it end, if you want the shortest suggested?")


choose_route = Action(
    "choose-route",
    "Choose the route to a destination",
    Route,
    "3.7.2 Shortest Route",
    phrases=(
        "take a longer route to my destination",
        "detour around a gas cloud",
        "go around a star held by enemy ships",
        "take the shortest path to the star",
        "wander off course to visit another star",
        "pick between two equally short routes",
    ),
    examples={"Around a cloud": {"route_length": 7, "shortest_length": 5, "avoids": "cloud"}},
)
detour: Rules[Route] = Rules()
choose_route.include(detour)


@detour.impossible
def no_such_place(m: Route) -> bool:
    """A place is the name of a star on the board, or a hex from A1 to FF20."""
    return off_the_board(m, "start", "end")


@define("3.7.2 Shortest Route")
def extra_hexes(m: Route) -> int:
    """A route is measured against the one with the fewest hexes."""
    if by_total(m, "extra_hexes"):
        return m.extra_hexes
    if named(m, "start", "end"):
        return m.route_length - board.chart(lambda: m.shortest_length, hexes_between(m.start, m.end))
    return m.route_length - m.shortest_length


@detour.impossible
def lengths_disagree(m: Route) -> bool:
    """No route is shorter than the shortest, and the extra hexes are the difference of the two."""
    if not (given(m, "route_length") and given(m, "shortest_length")):
        return False
    return m.route_length < m.shortest_length or extra_hexes(m) != m.route_length - m.shortest_length


detour.show("extra_hexes", "Hexes beyond the shortest route", extra_hexes)


def _how_much_longer(m: Route) -> str:
    slow = ", and going around the cloud saves no time" if m.avoids is Obstacle.CLOUD else ""
    return f"The route is {counted(extra_hexes(m), 'hex')} longer than the shortest one{slow}."


@detour.forbid("3.7.2 Shortest Route", because=_how_much_longer)
def longer_route(m: Route) -> bool:
    """A ship takes a route with the fewest hexes."""
    return extra_hexes(m) > 0


@longer_route.unless("3.7.2 Shortest Route")
def avoids_combat(m: Route) -> bool:
    """A ship may go around a star to avoid the enemy ships there."""
    return m.avoids is Obstacle.ENEMY_STAR


def _is_quicker(m: Route) -> bool:
    """Once either way is timed, the turns decide."""
    return m.turns_around < m.turns_through if at_issue(m, "turns_around", "turns_through") else m.quicker


@detour.impossible
def times_disagree(m: Route) -> bool:
    """The way around a cloud is quicker exactly when it takes fewer turns."""
    is_said_twice = all(mentioned(m, name) for name in ("quicker", "turns_around", "turns_through"))
    return is_said_twice and m.quicker != _is_quicker(m)


@longer_route.unless("3.7.2 Shortest Route")
def saves_time(m: Route) -> bool:
    """A ship may go around a cloud if that saves time."""
    return m.avoids is Obstacle.CLOUD and _is_quicker(m)


@longer_route.unless("3.7.6 Unlimited Ship Communications")
def any_route(m: Route) -> bool:
    """With Unlimited Ship Communications, ships take any route."""
    return m.unlimited_communications


@detour.remedy("3.7.2 Shortest Route")
def go_straight(m: Route) -> dict[str, object]:
    """Take a shortest route."""
    return (
        change(m, route_length=m.shortest_length)
        if mentioned(m, "route_length") and not mentioned(m, "extra_hexes")
        else change(m, extra_hexes=0)
    )
