"""Giving ships their destinations (3.7)."""

from enum import StrEnum

from kg.rules import Action, Facts, Rules, change, fact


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
