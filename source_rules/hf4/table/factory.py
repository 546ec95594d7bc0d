"""A Factory, its Colony and its stock price (I7, 1B6, 3E7)."""

from kg.rules import Facts, fact, rare
from source_rules.hf4.table.modules import MODULE_1, MODULE_3


class Damageable(Facts):
    damaged: bool = rare("Is that Factory damaged?", "It has a damage chit.", module=MODULE_3)


class Mobile(Facts):
    mobile_factory: bool = rare(
        "Is the craft a Mobile Factory?", "A cube of a player whose Freighter is promoted.", module=MODULE_1
    )


class Colonized(Facts):
    colony_on_factory: bool = rare("Is there a Colony on the Site?", "A dome.")


class Submerged(Facts):
    submarine: bool = rare(
        "Is the firer or the target a Submarine Factory or Colony?", "No for other cards on a Submarine Site."
    )


class StockPrice(Facts):
    stock_price: int = fact(
        "What is that Spectral Type's stock price?",
        "See the Exploitation Track, after any new Factory has lowered it.",
        range=(1, 10),
        words=("price",),
    )
