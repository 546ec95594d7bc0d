"""A Space Colony that combat has left without its factory (J6.1)."""

from kg.rules import Action, Facts, define, fact, normal
from source_rules.hf3.table.modules import needs_combat
from source_rules.hf3.table.site import Markings
from source_rules.high_frontier import Owner


class Stranding(Facts):
    factory: Owner = Markings.factory
    next_turn_over: bool = fact(
        "Has your next turn ended since the dome was left without a factory of yours?",
        "The turn in which that happened does not count.",
    )
    kept: bool = normal("Does the dome stay on the map?", "Say no if it is being removed.")


keep = Action(
    "keep-colony",
    "Keep a Space Colony that has lost its factory",
    Stranding,
    "J6.1 Space Colony Disbandment",
    phrases=(
        "my colony's factory was destroyed",
        "how long does a dome last without a factory",
        "keep a captured colony on an opponent's cube",
        "remove an unsupported space colony",
        "save a colony by landing a mobile factory",
        "disband a colony after combat",
    ),
    examples={"A turn too late": {"factory": "nobody", "next_turn_over": True}},
)
keep.include(needs_combat)


@define("J6.1 Space Colony Disbandment")
def disbands(m: Stranding) -> bool:
    """A dome with no factory of its own color lasts until its owner's next turn ends."""
    return m.factory is not Owner.YOU and m.next_turn_over


@keep.allow("J6.1 Space Colony Disbandment")
def rightly_handled(m: Stranding) -> bool:
    """A dome with no factory of its own color lasts until its owner's next turn ends."""
    return m.kept != disbands(m)


@keep.forbid("J6.1 Space Colony Disbandment")
def kept_too_long(m: Stranding) -> bool:
    """A dome that still has no factory of its own color is lost when its owner's next turn ends."""
    return m.kept and disbands(m)


@keep.forbid("J6.1 Space Colony Disbandment")
def removed_too_soon(m: Stranding) -> bool:
    """The dome stays until its owner's next turn ends, and for good if it has their factory by then."""
    return not m.kept and not disbands(m)
