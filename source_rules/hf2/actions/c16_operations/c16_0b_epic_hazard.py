"""What an epic hazard roll brings (16.0B)."""

from kg.rules import Action, book, check, define, stated
from source_rules.hf2.actions.c16_operations.c16_0b_epic_roll import EpicHazard, epic, succeeds
from source_rules.hf2.table.card import OneCard, Promoted
from source_rules.hf2.table.site import OnSite
from source_rules.hf2.table.terms import Card


class Aftermath(OneCard, Promoted, OnSite, EpicHazard):
    stated_success: bool = stated("Is the Future achieved?")
    stated_card_lost: bool = stated("Is that card decommissioned?")
    stated_site_destroyed: bool = stated("Is the site destroyed?")
    stated_vp: int = stated("How many VP does a failure earn?", (0, 99))


hazard = Action(
    "epic-hazard",
    "Roll for an epic hazard op",
    Aftermath,
    "16.0B Epic Hazard",
    phrases=(
        "make the epic hazard roll",
        "pay to skip the epic hazard",
        "roll a 1 on a future",
        "bust the futures star",
        "what is lost in an epic fail",
        "my crew performs the skull operation",
    ),
    examples={"A 1 is rolled": {"roll": 1, "stated_success": True}},
    assumes={"card": Card.COLONIST},
)
hazard.include(epic)


@define("16.0B Epic Hazard")
def card_lost(m: Aftermath) -> bool:
    """A failure decommissions the colonist's whole stack, but for Bernals and promoted freighters."""
    return not succeeds(m) and m.card is not Card.BERNAL and not (m.card is Card.FREIGHTER and m.promoted)


@define("16.0B Epic Hazard")
def site_destroyed(m: Aftermath) -> bool:
    """A failure on a site destroys the site."""
    return not succeeds(m) and m.on_site


@define("16.0B Epic Hazard", "22.3 Victory Points")
def notoriety(m: Aftermath) -> int:
    """A failure busts the star, which still counts towards the end and earns {busted_star_vp} VP."""
    return book.busted_star_vp


check(hazard, "success", "Does the op succeed?", succeeds, needed=True)
hazard.show_compared(succeeds, roll="Roll")
check(hazard, "card_lost", "Is the card decommissioned?", card_lost)
check(hazard, "site_destroyed", "Is the site destroyed?", site_destroyed)
check(hazard, "vp", "The VP for the failure", notoriety, shown=lambda m: not succeeds(m))
