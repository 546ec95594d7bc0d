"""What can be bought, and what it costs (6.5.1)."""

from kg.rules import Choice, Facts, Gap, book, check, define, fact, given, governs, stated
from source_rules.sc.charts import chart


class Item(Choice):
    TRANSPORT = "colony-transport"
    SCOUT = "scout"
    SCOUT_PAIR = "pair-of-scouts"
    CORVETTE = "corvette"
    FIGHTER = "fighter"
    DEATH_STAR = "death-star"
    FACTORY = "factory"
    ROBOTIC_FACTORY = "robotic-factory"
    BASE = "missile-base"
    ADVANCED_BASE = "advanced-missile-base"
    SHIELD = "planet-shield"


BASIC = (Item.TRANSPORT, Item.SCOUT, Item.SCOUT_PAIR, Item.CORVETTE)
SHIPS = (*BASIC, Item.FIGHTER, Item.DEATH_STAR)
FACTORIES = (Item.FACTORY, Item.ROBOTIC_FACTORY)
DEFENSES = (Item.BASE, Item.ADVANCED_BASE, Item.SHIELD)


class Priced(Facts):
    price: int = fact(
        "What is its price on your Task Force Card?",
        "For one item, or the higher of a technology's two prices.",
        range=(1, 999),
        optional=True,
        words=("costs", "price"),
    )


class Payment(Facts):
    paid: int = stated(
        "How many i.p. are paid for what is bought or built? Say 0 if it is taken for free.", (0, 9999)
    )


class Purchase(Priced, Payment):
    item: Item = fact("What is bought?", "Two scouts at the schedule's price for a pair are one item.")
    quantity: int = fact("How many?", "Of that item.", range=(1, 99), usually=1)


class Buyer(Facts):
    purchases: list[Purchase] = fact(
        "What is bought?",
        "One entry for each kind of item. A colony's transports go by its emigrants.",
        usually=[],
    )


price_schedule = Gap(
    "6.5.1 What Points Buy",
    why="The price schedule is not in the book, and our prices come from fan transcriptions.",
    external="price schedule",
)


def _at_the_price(p: Purchase) -> str:
    return f"That is {p.quantity} at {cost(p) // p.quantity} i.p. each."


@define("6.5.1 What Points Buy", because=_at_the_price)
def cost(p: Purchase) -> int:
    """Each item costs its price on the schedule."""
    if p.item is Item.TRANSPORT:
        return 0
    suggestion: int = chart("prices")["item"][p.item]["price"]
    return p.quantity * price_schedule.chart(lambda: p.price, suggestion)


@cost.plus("6.4.2 Cost of Emigration")
def transport_cost(p: Purchase) -> int:
    """A colony transport costs {transport_price} i.p."""
    return p.quantity * book.transport_price if p.item is Item.TRANSPORT else 0


pricing = governs(Purchase)
check(pricing, "cost", "Cost in i.p.", cost)


@pricing.forbid(
    "6.4.2 Cost of Emigration",
    because=lambda p: f"A colony transport costs {book.transport_price} i.p., not {p.price}.",
)
def wrong_transport_price(p: Purchase) -> bool:
    """A colony transport costs {transport_price} i.p."""
    return p.item is Item.TRANSPORT and given(p, "price") and p.price != book.transport_price


@pricing.forbid("6.6.4 Technology Is Not the Item")
def taken_for_free(p: Purchase) -> bool:
    """A technology gives the right to buy its item, and the item must still be paid for."""
    return given(p, "paid") and p.paid == 0 and p.item not in BASIC
