"""Giving ships their destinations, and the routes that they take there (3.7)."""

from enum import StrEnum

from kg.judge import Action, Facts, Rules, change, define, fact, given
from source_rules.sc.actions.board import board, named, off_the_board, place
from source_rules.sc.actions.claims import by_total
from source_rules.sc.actions.terms import counted
from source_rules.sc.charts import hexes_between


class Signals(Facts):
    unlimited_communications: bool = fact(
        "Do you own Unlimited Ship Communications?",
        "Fully paid for. Unlimited Ship Range is not it.",
        usually=False,
    )


class Position(StrEnum):
    ENTERING = "entering-the-map"
    AT_STAR = "at-a-star"
    PASSING = "passing-through-a-star"
    OPEN_SPACE = "between-stars"
    NOWHERE = "gets-no-new-destination"


class Goal(StrEnum):
    STAR = "another-star"
    LAST_STAR = "star-last-left"
    NO_STAR = "hex-without-a-star"
    NONE = "none"


class Order(Signals):
    position: Position = fact("Where is the ship when it gets its new destination?", "Any star hex counts.")
    destination: Goal = fact(
        "What is its new destination?",
        "The star last left is the one that it most recently departed from.",
        usually=Goal.STAR,
    )


set_destination = Action(
    "set-destination",
    "Set or change a ship's destination",
    Order,
    "3.7.1 Destinations",
    phrases=(
        "change destination in mid flight",
        "redirect my fleet as it passes through a star",
        "turn back to the star I just left",
        "send a ship to an empty hex",
        "leave a star without naming a destination",
        "give new orders in deep space with unlimited communications",
    ),
    examples={"New orders between stars": {"position": "between-stars"}},
)
orders: Rules[Order] = Rules()
set_destination.include(orders)


@orders.forbid("3.7.1 Destinations")
def out_of_touch(m: Order) -> bool:
    """A destination cannot be changed in a hex without a star."""
    return m.position is Position.OPEN_SPACE


@orders.forbid("3.7.1 Destinations")
def aimless(m: Order) -> bool:
    """A ship that enters the map or leaves a star must be bound for a particular star."""
    return m.destination in (Goal.NO_STAR, Goal.NONE)


@orders.allow("3.7.3 Redirecting at a Star")
def redirected(m: Order) -> bool:
    """A ship may be given a new destination at any star on its way."""
    return m.position is Position.PASSING


@orders.forbid("3.7.4 No Turning Back")
def turns_back(m: Order) -> bool:
    """The star that a ship last left cannot be its new destination."""
    return m.destination is Goal.LAST_STAR


@out_of_touch.unless("3.7.6 Unlimited Ship Communications")
def always_in_touch(m: Signals) -> bool:
    """With Unlimited Ship Communications, ships go where you like and take orders anywhere."""
    return m.unlimited_communications


aimless.yields_to(always_in_touch)
turns_back.yields_to(always_in_touch)


@orders.remedy("3.7.3 Redirecting at a Star")
def wait_for_a_star(m: Order) -> dict[str, object]:
    """Give the order when the ship reaches a star."""
    return change(m, position=Position.PASSING)


@orders.remedy("3.7.1 Destinations")
def pick_a_star(m: Order) -> dict[str, object]:
    """Send it to another star."""
    return change(m, destination=Goal.STAR)


class Obstacle(StrEnum):
    NOTHING = "nothing"
    ENEMY_STAR = "star-with-enemy-ships"
    CLOUD = "cloud"
    OTHER_STAR = "star-without-enemy-ships"
    ENEMY_IN_SPACE = "enemy-ships-between-stars"


class Detour(Signals):
    extra_hexes: int = fact(
        "How many hexes longer is its way to its destination than the shortest one?",
        "0 if none is shorter. Give it if a detour is disputed.",
        range=(0, 99),
    )
    avoids: Obstacle = fact(
        "What does the detour go around?", "What lies on the shortest route.", usually=Obstacle.NOTHING
    )
    quicker: bool = fact(
        "Does going around the cloud take fewer turns?", "Than going through it.", usually=True
    )

    def beyond_the_shortest(self) -> int:
        return self.extra_hexes


class Route(Detour):
    extra_hexes: int = fact(
        "How many hexes longer is the route than the shortest one?",
        "0 if none is shorter. Or give both lengths instead.",
        range=(0, 99),
        instead_of=("hexes", "shortest"),
    )
    hexes: int = fact("How long is the route taken?", "In hexes, to the destination.", range=(0, 99))
    shortest: int = fact("How long is the shortest route?", "In hexes, clouds and all.", range=(0, 99))
    start: str = place("Where does the route begin, if you want the shortest suggested?")
    destination: str = place("Where does it end, if you want the shortest suggested?")

    def beyond_the_shortest(self) -> int:
        if by_total(self, "extra_hexes"):
            return self.extra_hexes
        if named(self, "start", "destination"):
            return self.hexes - board.chart(
                lambda: self.shortest, hexes_between(self.start, self.destination)
            )
        return self.hexes - self.shortest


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
    examples={"Around a cloud": {"hexes": 7, "shortest": 5, "avoids": "cloud"}},
)
detour: Rules[Detour] = Rules()
choose_route.include(detour)


@choose_route.impossible
def no_such_place(m: Route) -> bool:
    """A place is the name of a star on the board, or a hex from A1 to FF20."""
    return off_the_board(m, "start", "destination")


@define("3.7.2 Shortest Route")
def extra_hexes(m: Detour) -> int:
    """A route is measured against the one with the fewest hexes."""
    return m.beyond_the_shortest()


@choose_route.impossible
def lengths_disagree(m: Route) -> bool:
    """No route is shorter than the shortest, and the extra hexes are the difference of the two."""
    if not (given(m, "hexes") and given(m, "shortest")):
        return False
    return m.hexes < m.shortest or extra_hexes(m) != m.hexes - m.shortest


detour.show("extra_hexes", "Hexes beyond the shortest route", extra_hexes)


@detour.forbid(
    "3.7.2 Shortest Route",
    because=lambda m: f"The route is {counted(extra_hexes(m), 'hex')} longer than the shortest one.",
)
def roundabout(m: Detour) -> bool:
    """A ship takes a route with the fewest hexes."""
    return extra_hexes(m) > 0


@roundabout.unless("3.7.2 Shortest Route")
def avoids_combat(m: Detour) -> bool:
    """A ship may go around a star to avoid the enemy ships there."""
    return m.avoids is Obstacle.ENEMY_STAR


@roundabout.unless("3.7.2 Shortest Route")
def saves_time(m: Detour) -> bool:
    """A ship may go around a cloud if that saves time."""
    return m.avoids is Obstacle.CLOUD and m.quicker


@roundabout.unless("3.7.6 Unlimited Ship Communications")
def free_to_roam(m: Detour) -> bool:
    """With Unlimited Ship Communications, ships take any route."""
    return m.unlimited_communications


@choose_route.remedy("3.7.2 Shortest Route")
def go_straight(m: Route) -> dict[str, object]:
    """Take a shortest route."""
    return change(m, extra_hexes=0) if given(m, "extra_hexes") else change(m, hexes=m.shortest)
