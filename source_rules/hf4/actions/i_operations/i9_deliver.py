"""Delivering a product to LEO (I9)."""

from kg.rules import Action, book, check, define, fact, given
from source_rules.hf4.table.card import Side, Sided
from source_rules.hf4.table.earth import earth_operations
from source_rules.hf4.table.glitches import Triggering
from source_rules.hf4.table.player import Payment, Whose
from source_rules.hf4.table.politics import Politics, Times
from source_rules.hf4.table.site import Industrialized, InZone, Sized
from source_rules.hf4.table.turn import Operating
from source_rules.high_frontier import Zone


class DeliverySite(Sized, Industrialized):
    """The Site that the card leaves."""


class Delivery(InZone, Payment, Sided, Triggering, Operating, Times):
    site: DeliverySite = fact("The Site")
    fts: int = fact("How many FTs are in that Stack?", "Not Aquas in LEO.", range=(0, 99), optional=True)
    cards_delivered: int = fact("How many cards are sent?", "In one Operation.", range=(1, 9), usually=1)


deliver = Action(
    "deliver",
    "Deliver a Black-Side card to LEO",
    Delivery,
    "I9 Delivery Operation",
    phrases=(
        "deliver a black card to LEO",
        "how many fuel tanks does a delivery cost",
        "ship a product home without a rocket",
        "deliver two cards at once",
        "use the delivery operation with freighters in play",
    ),
    examples={"From Ceres": {"zone": "ceres", "site": {"size": 6}, "paid": 4}},
    assumes={"politics": Politics.PEACE, "side": Side.BLACK, "site.factory": Whose.YOU},
)
deliver.include(earth_operations)


@deliver.forbid("I9 Delivery Operation")
def undeliverable(m: Delivery) -> bool:
    """A delivery sends one Black-Side card, from a Stack at a Factory."""
    return m.side is not Side.BLACK or m.cards_delivered > 1 or m.site.factory is Whose.NOBODY


@define("I9 Delivery Operation")
def delivery_cost(m: Delivery) -> int:
    """A delivery costs {delivery_per_zone} FTs for each Zone from Earth's, and {delivery_big_site} more
    from a Site of Size {delivery_big_size} or more."""
    zones = abs(list(Zone).index(m.zone) - list(Zone).index(Zone.EARTH))
    surcharge = book.delivery_big_site if m.site.size >= book.delivery_big_size else 0
    return book.delivery_per_zone * zones + surcharge


check(deliver, "cost", "Cost in FTs", delivery_cost, says="The delivery costs {} FTs", needed=True)


@deliver.forbid(
    "I9 Delivery Operation",
    because=lambda m: f"The delivery costs {delivery_cost(m)} FTs, and the Stack holds {m.fts}.",
)
def too_few_fts(m: Delivery) -> bool:
    """The FTs are paid out of the Stack that holds the card."""
    return given(m, "fts") and m.fts < delivery_cost(m)


@deliver.forbid("I9a Freighters")
def freighters_instead(m: Delivery) -> bool:
    """With Module 1 there is no delivery operation."""
    return True
