"""What can befall a dropstone before it strikes (3A3b, 3F2c)."""

from kg.rules import Action, Choice, Facts, Rules, count, fact
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import futures_count, warfare
from source_rules.hf4.table.combat import OnFlyby


class Handling(Choice):
    ADD = "add-cards"
    REMOVE = "remove-cards"
    DECOMMISSION = "decommission-cards"
    EVENT = "suffer-event"


class Cargo(OnFlyby):
    change: Handling = fact(
        "What happens to the dropstone Stack?",
        "Cards go in, come out or are Decommissioned, or an event hits it. Leave it out for any other Stack.",
        optional=True,
        module="module-3",
    )


transfer_cargo_in_conflict: Rules[Cargo] = Rules()
transfer_cargo_in_conflict.include(warfare)


@transfer_cargo_in_conflict.forbid(
    "3A3b Dropstone Stacks", "3D7c Dropstone Stack", "3D7d Dropstone Insertion"
)
def sealed(m: Cargo) -> bool:
    """No card enters or leaves a dropstone Stack, though its cards may be Decommissioned."""
    return m.change in (Handling.ADD, Handling.REMOVE)


@transfer_cargo_in_conflict.forbid("3A3b Dropstone Stacks", "3D7d Dropstone Insertion")
def beyond_events(m: Cargo) -> bool:
    """A dropstone suffers events only while it is on its flyby."""
    return m.change is Handling.EVENT and not m.on_flyby


class Interception(Facts):
    starship: bool = fact(
        "Have you completed Enzmann Starship or Lithiated Ammonia Ice?", "Without either, fire at it instead."
    )
    destroyed_this_turn: int = count(
        "How many have you destroyed this way in this Turn?", "Before this one.", 5
    )


destroy_dropstone = Action(
    "destroy-dropstone",
    "Destroy a dropstone with a starship Future",
    Interception,
    "3F2c Enzmann Starship",
    phrases=(
        "destroy a dropstone with the enzmann starship",
        "use lithiated ammonia ice on a dropstone",
        "stop an incoming rock as a free action",
        "destroy two dropstones in a turn",
        "my starship future removes the dropstone",
        "deflect the comet with my future",
    ),
    examples={"The first in a Turn": {"starship": True}},
)


@destroy_dropstone.forbid("3F2c Enzmann Starship")
def no_starship(m: Interception) -> bool:
    """Either starship Future lets you destroy any one dropstone in a Turn, as a free action."""
    return not m.starship or m.destroyed_this_turn > 0 or not futures_count()


destroy_dropstone.include(warfare)
destroy_dropstone.explain(
    "starship_rams",
    lambda m: m.starship,
    "Either starship Future destroys one dropstone in a Turn, as a free action.",
    "3F2c Enzmann Starship",
)
transfer_cargo_in_conflict.explain(
    "stone_cards_lost",
    lambda m: m.change in (Handling.DECOMMISSION, Handling.EVENT),
    "A dropstone's cards may be Decommissioned at any time, and events reach it while it is on its flyby.",
    "3A3b Dropstone Stacks",
    "3D7d Dropstone Insertion",
)
