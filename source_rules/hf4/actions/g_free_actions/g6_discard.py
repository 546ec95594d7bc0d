"""Discarding a card or a token by choice (G6)."""

from kg.rules import Action, Choice, change, fact, option, rare
from source_rules.hf4.table.factory import Colonized
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.turn import FreeAction


class Discarded(Choice):
    HAND_CARD = option("hand-card", "A patent in your Hand")
    STACK_CARD = option("stack-card", "A patent in a Stack")
    CREW = "crew"
    COLONIST = option("colonist", "A Human Colonist", module=MODULE_2)
    FACTORY = option("factory", "A Factory cube")
    CLAIM = option("claim-disk", "A Claim disk")
    COLONY = option("colony", "A Colony dome")
    SUNSPOT_CUBE = option("sunspot-cube", "The Sunspot Cube")


class Discarding(Colonized, FreeAction):
    item: Discarded = fact("What is Discarded?", "To take a card back into your Hand is to Decommission it.")
    cube_stays: bool = rare("For a Claim, does a Factory cube stay on the Site?", "With no disk under it.")
    dirtside: bool = rare("Is that Factory a Dirtside?", "Adjacent to an Anchored Bernal.", module=MODULE_2)
    takes_aqua: bool = rare("Is Aqua taken for it?", "As for a sale.")


discard = Action(
    "discard",
    "Discard a card, a Factory or a Claim",
    Discarding,
    "G6 Voluntary Discard",
    phrases=(
        "discard cards so that I can bid again",
        "abandon a factory to get my cube back",
        "remove my own colony",
        "take back the cube under a dome",
        "give up a claim",
        "discard my crew",
    ),
    examples={"Under a dome": {"item": "factory", "colony_on_factory": True}},
)


@discard.allow("G6 Voluntary Discard")
def card_discarded(m: Discarding) -> bool:
    """As a free action you may Discard a patent to the bottom of its deck."""
    return m.item in (Discarded.HAND_CARD, Discarded.STACK_CARD)


@discard.forbid("G6 Voluntary Discard", "I3 Free Market")
def paid_for_a_discard(m: Discarding) -> bool:
    """A Discard earns nothing: only the free market operation pays for a card."""
    return m.takes_aqua


@discard.forbid("B6 Crew Cards", "G6 Voluntary Discard")
def human_discarded(m: Discarding) -> bool:
    """A Crew or a Human Colonist can never be Discarded by choice."""
    return m.item in (Discarded.CREW, Discarded.COLONIST)


@discard.allow("G6a Factories")
def site_freed(m: Discarding) -> bool:
    """Without its cube a Claim can be industrialized again, and without its disk a Site prospected again."""
    return m.item in (Discarded.FACTORY, Discarded.CLAIM)


@discard.forbid("G6a Factories")
def cube_left_alone(m: Discarding) -> bool:
    """A Factory is a cube on a Claim, so the disk cannot go while the cube stays."""
    return m.item is Discarded.CLAIM and m.cube_stays


@discard.remedy("G6a Factories")
def discard_both(m: Discarding) -> dict[str, object] | None:
    """Discard the cube too."""
    return change(m, cube_stays=False) if cube_left_alone(m) else None


@discard.forbid("G6b Colony Permanence", "I7e Colonies")
def colony_abandoned(m: Discarding) -> bool:
    """A Colony, and the Factory and Claim under it, can never be Discarded, even by a Felony."""
    return m.item is Discarded.COLONY or (site_freed(m) and m.colony_on_factory)


@discard.forbid("I7f Cube Limit")
def cube_needed(m: Discarding) -> bool:
    """Neither the Sunspot Cube nor a Dirtside can be Discarded."""
    return m.item is Discarded.SUNSPOT_CUBE or (site_freed(m) and m.dirtside)
