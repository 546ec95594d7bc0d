"""What can be bought, and what it costs (6.5.1)."""

from enum import StrEnum

from kg.rules import Facts, Gap, Rules, check, define, fact, given, stated
from source_rules.sc.charts import chart


class Item(StrEnum):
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


class Purchase(Facts):
    item: Item = fact("What is bought?", "Two scouts at the schedule's price for a pair are one item.")
    quantity: int = fact("How many?", "Of that item.", range=(1, 99), usually=1)
    price: int = fact(
        "What does one cost on your price schedule?",
        "It is on the Task Force Card. The book gives only the transport's.",
        range=(1, 999),
        optional=True,
        words=("costs", "price"),
    )
    paid: int = stated("How many i.p. are paid for them all? Say 0 if they are taken for free.", (0, 9999))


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
    """A colony transport costs 1 i.p."""
    return p.quantity if p.item is Item.TRANSPORT else 0


pricing: Rules[Purchase] = Rules()
check(pricing, "cost", "Cost in i.p.", cost)


@pricing.forbid("6.6.4 Technology Is Not the Item")
def taken_for_free(p: Purchase) -> bool:
    """A technology gives the right to buy its item, and the item must still be paid for."""
    return given(p, "paid") and p.paid == 0 and p.item not in BASIC
