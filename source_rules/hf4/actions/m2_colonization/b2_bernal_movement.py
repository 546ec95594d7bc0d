"""A Bernal in flight (2B2)."""

from kg.rules import given
from source_rules.hf4.actions.h_movement.h4_route import Kind, legs
from source_rules.hf4.actions.h_movement.h_any_move import Movement, movement
from source_rules.hf4.table.card import Grade
from source_rules.hf4.table.craft import Craft

bernal_flight = movement.only(lambda m: m.craft is Craft.BERNAL)


@bernal_flight.forbid("2B6 Unanchoring", "2B Bernals")
def still_anchored(m: Movement) -> bool:
    """An Anchored Bernal cannot move until it is unanchored."""
    return m.bernal_anchored


bernal_flight.explain(
    "bernal_flies",
    lambda m: not m.bernal_anchored,
    "An unanchored Bernal flies by all the rules of a Rocket.",
    "2B2 Rocket-Powered Bernals",
)
bernal_flight.explain(
    "bernal_lands",
    lambda m: any(leg.kind is Kind.SITE for leg in legs(m)),
    "A Bernal lands and lifts off as a Rocket does.",
    "2B2a Landing and Lift-off",
)


@bernal_flight.forbid("2B2c Thruster Activation")
def no_dirt_thruster(m: Movement) -> bool:
    """Every Bernal Stack is a dirt rocket: it activates its own thruster, or another dirt thruster."""
    return m.is_gigawatt() or (given(m, "thruster_grade") and m.thruster_grade is not Grade.DIRT)


@bernal_flight.forbid("2B2d Bernal Move Limitations")
def second_bernal_move(m: Movement) -> bool:
    """Only one of your Bernal Stacks may move under its own thruster in a Turn."""
    return m.other_bernal_moved


movement.explain(
    "bernal_as_cargo",
    lambda m: m.other_bernal_moved and m.craft is Craft.ROCKET,
    "A Rocket still moves after a Bernal has, and may carry the other Bernal as Cargo.",
    "2B2e Combined Rocket-Bernal",
)
