"""Giving ships their destinations (3.7)."""

from kg.rules import Action, Choice, Rules, change, fact, rare
from source_rules.sc.table.player import Player, Technology, owning


class Signals(Player):
    unlimited_communications: bool = rare(
        "Do you own Unlimited Ship Communications?",
        "Fully paid for. Unlimited Ship Range is not it.",
        follows=owning(Technology.UNLIMITED_COMMUNICATIONS),
    )


class Position(Choice):
    ENTERING = "entering-the-map"
    AT_STAR = "at-a-star"
    PASSING = "passing-through-a-star"
    OPEN_SPACE = "between-stars"
    NOWHERE = "gets-no-new-destination"


class Goal(Choice):
    STAR = "another-star"
    LAST_STAR = "star-last-left"
    NO_STAR = "hex-without-a-star"
    NONE = "none"


class Course(Signals):
    position: Position = fact("Where is the ship when it gets its new destination?", "Any star hex counts.")
    destination: Goal = fact(
        "What is its new destination?",
        "The star last left is the one that it most recently departed from.",
        usually=Goal.STAR,
    )


set_destination = Action(
    "set-destination",
    "Set or change a ship's destination",
    Course,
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
orders: Rules[Course] = Rules()
set_destination.include(orders)


@orders.forbid("3.7.1 Destinations")
def redirected_between_stars(m: Course) -> bool:
    """A destination cannot be changed in a hex without a star."""
    return m.position is Position.OPEN_SPACE


@orders.forbid("3.7.1 Destinations")
def no_star_destination(m: Course) -> bool:
    """A ship that enters the map or leaves a star must be bound for a particular star."""
    keeps_its_own = (Position.PASSING, Position.NOWHERE)
    return m.destination is Goal.NO_STAR or (m.destination is Goal.NONE and m.position not in keeps_its_own)


@orders.allow("3.7.3 Redirecting at a Star")
def redirected(m: Course) -> bool:
    """A ship may be given a new destination at any star on its way."""
    return m.position is Position.PASSING


@orders.forbid("3.7.4 No Turning Back")
def turns_back(m: Course) -> bool:
    """The star that a ship last left cannot be its new destination."""
    return m.destination is Goal.LAST_STAR


@redirected_between_stars.unless("3.7.6 Unlimited Ship Communications")
def unlimited_communications(m: Signals) -> bool:
    """With Unlimited Ship Communications, ships go where you like and take orders anywhere."""
    return m.unlimited_communications


no_star_destination.yields_to(unlimited_communications)
turns_back.yields_to(unlimited_communications)


@orders.remedy("3.7.3 Redirecting at a Star")
def wait_for_a_star(m: Course) -> dict[str, object]:
    """Give the order when the ship reaches a star."""
    return change(m, position=Position.PASSING)


@orders.remedy("3.7.1 Destinations")
def pick_a_star(m: Course) -> dict[str, object]:
    """Send it to another star."""
    return change(m, destination=Goal.STAR)


@set_destination.allow("3.7.1 Destinations")
def given_a_star(m: Course) -> bool:
    """A ship may be sent to another star as it enters the map or leaves a star."""
    return m.position in (Position.ENTERING, Position.AT_STAR) and m.destination is Goal.STAR
