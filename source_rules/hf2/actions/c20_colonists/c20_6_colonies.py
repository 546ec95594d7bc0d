"""Founding and disbanding a Space Colony (20.6)."""

from kg.rules import Action, fact, in_play, rare
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import OneCard
from source_rules.hf2.table.politics import Robots, counts_as_human
from source_rules.hf2.table.site import FactoryOwner, SiteFactory
from source_rules.hf2.table.terms import Card
from source_rules.high_frontier import Owner


class Colony(FactoryOwner, OneCard, Robots):
    site: SiteFactory = fact("The site")
    disbanding: bool = rare("Is a colony being disbanded?", "As opposed to founded.")


colony = Action(
    "build-colony",
    "Found or disband a Space Colony",
    Colony,
    "14.7 Errata",
    phrases=(
        "found a space colony",
        "decommission a colonist to start a colony",
        "disband my colony",
        "turn a colony cube back into a colonist",
        "settle an emancipated robot",
        "convert the colony into my crew",
    ),
    examples={"Back into a colonist": {"card": "colonist", "disbanding": True}},
    assumes={"factory": Owner.YOU},
)


@colony.forbid("20.6 Colonist Card")
def settler_not_human(m: Colony) -> bool:
    """A colony is founded by a crew, a human colonist or an emancipated robot."""
    return not m.disbanding and not counts_as_human(m.card, m)


@colony.forbid("20.6 Colonist Card")
def colonist_comes_back(m: Colony) -> bool:
    """A colony turns back only into a crew, whoever founded it."""
    return m.disbanding and m.card is not Card.CREW


@colony.allow("20.6 Colonist Card")
def no_felony(m: Colony) -> bool:
    """Decommissioning a human to found a colony is no felony."""
    return not m.disbanding and not settler_not_human(m)


left_to_base(
    colony,
    "Where a colony may be founded",
    "6.7B",
    "14.7 Errata",
    "20.6 Colonist Card",
    when=lambda m: m.factory_owner is not Owner.YOU or not in_play("colonist"),
)
