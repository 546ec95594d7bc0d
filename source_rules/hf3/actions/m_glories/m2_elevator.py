"""What the owner of the Space Elevator Venture may do (M2.3)."""

from kg.rules import Action, Choice, Facts, fact, option
from source_rules.hf3.table.modules import COMBAT_MODULE, orange_ability
from source_rules.high_frontier import Owner


class Ride(Choice):
    CROSS = "cross-as-a-free-action"
    CROSS_IN_A_MOVE = "cross-during-a-move"
    COLOCATE = "treat-the-ends-as-colocated"
    ADJACENCY = "reach-what-is-adjacent-to-the-other-end"
    SHELTER_L2 = option("treat-l2-as-leo-for-combat", "Treat L2 as LEO for combat", module=COMBAT_MODULE)
    ESCAPE_PAD_EXPLOSION = option("keep-l2-out-of-a-pad-explosion", "Keep L2 out of a pad explosion")


class Lift(Facts):
    use: Ride = fact("What is the elevator used for?", "One joins LEO to L2, and one Phobos to Arsia Mons.")
    owner: Owner = fact(
        "Who has claimed and paid for the Space Elevator Venture?", "It covers both elevators."
    )


use_elevator = Action(
    "use-elevator",
    "Use a space elevator",
    Lift,
    "M2.3 Space Elevator Venture",
    phrases=(
        "ride the space elevator",
        "teleport a stack from LEO to L2",
        "go from Phobos to Arsia Mons by elevator",
        "use another player's space elevator",
        "transfer cargo between the ends of the elevator",
        "does a pad explosion reach the top of my elevator",
    ),
    examples={"Another player's elevator": {"use": "cross-as-a-free-action", "owner": "opponent"}},
)
use_elevator.include(orange_ability)


@use_elevator.allow("M2.3 Space Elevator Venture")
def one_space(m: Lift) -> bool:
    """The owner may treat an elevator's two ends as one space, whenever it suits them."""
    return m.owner is Owner.YOU


@use_elevator.forbid("M2.3 Space Elevator Venture", "H6.5 Buggy Roads")
def not_the_owner(m: Lift) -> bool:
    """An elevator's ends are one space only for the Venture's owner, and only when they wish it."""
    return m.owner is not Owner.YOU and m.use is not Ride.ESCAPE_PAD_EXPLOSION


@use_elevator.forbid("M2.3 Space Elevator Venture", "L2.3 Pad Explosion")
def dodges_the_debris(m: Lift) -> bool:
    """A Pad Explosion reaches the owner's stacks at L2, whether they wish it or not."""
    return m.use is Ride.ESCAPE_PAD_EXPLOSION and m.owner is Owner.YOU
