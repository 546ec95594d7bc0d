"""Creating a mobile factory cube (18.6A)."""

from kg.rules import Action, normal, rare
from source_rules.hf2.table.craft import FreighterSide
from source_rules.hf2.table.performer import EngineeringOperation, operation


class Cube(FreighterSide, EngineeringOperation):
    robonaut: bool = normal("Is a working robonaut decommissioned?", "With the supports that it needs.")
    refinery: bool = normal("Is a working refinery decommissioned?", "With the supports that it needs.")
    on_claim: bool = rare("Is the stack on a claim?", "It does not have to be.")


cube = Action(
    "build-mobile-factory",
    "Create a mobile factory cube",
    Cube,
    "18.6A Mobile Factory",
    phrases=(
        "create a mobile factory",
        "make a small cube in deep space",
        "build a factory cube without a claim",
        "decommission a robonaut and refinery for a cube",
        "add a cube to my mobile factory fleet",
        "ET produce a cube in orbit",
    ),
    examples={"In deep space": {"freighter_promoted": True, "on_claim": False}},
)
cube.include(operation)


@cube.forbid("18.6A Mobile Factory")
def no_fleet(m: Cube) -> bool:
    """Mobile factories need a promoted Freighter Card."""
    return not m.freighter_promoted


@cube.forbid("18.6A Mobile Factory")
def parts_missing(m: Cube) -> bool:
    """A new cube takes a working robonaut and a working refinery."""
    return not m.robonaut or not m.refinery


@cube.allow("18.6A Mobile Factory")
def needs_no_claim(m: Cube) -> bool:
    """An ET Production makes a mobile factory anywhere, with no claim."""
    return not m.on_claim
