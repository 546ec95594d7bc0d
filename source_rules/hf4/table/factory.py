"""A Factory, its Colony and its stock price (I7, 1B6, 3E7)."""

from kg.rules import Facts, book, define, fact, governs, mentioned, rare
from source_rules.hf4.table.modules import MODULE_1, MODULE_3


class Damageable(Facts):
    damaged: bool = rare("Is that Factory damaged?", "It has a damage chit.", module=MODULE_3)


class Mobile(Facts):
    mobile_factory: bool = rare(
        "Is the craft a Mobile Factory?", "A cube of a player whose Freighter is promoted.", module=MODULE_1
    )


class Colonized(Facts):
    colony_on_factory: bool = rare(
        "Is there a Colony on the Site?", "A dome.", follows=lambda said: "colony" in (said.occupants or ())
    )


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


class SameLetter(Facts):
    same_letter: int = fact(
        "How many Factories of that Spectral Type are in play?",
        "Everyone's, with any just built and without any just destroyed.",
        range=(0, 42),
        optional=True,
    )


class Exploited(StockPrice, SameLetter):
    """A stock price, as the track shows it or by the number of Factories."""


def price_with(factories: int) -> int:
    if factories == 0:
        return book.empty_track_price
    return book["stock_price", "one" if factories == 1 else "two" if factories == 2 else "more"]


@define("I7d Exploitation Track")
def price_on_track(m: Exploited) -> int:
    """The stock price falls from {stock_price.one} to {stock_price.two} with a type's second Factory, and
    to {stock_price.more} with its third."""
    return price_with(m.same_letter) if mentioned(m, "same_letter") else m.stock_price


@governs(Exploited).impossible
def track_astray(m: Exploited) -> bool:
    """That stock price is not the one for that number of Factories."""
    both = mentioned(m, "same_letter") and mentioned(m, "stock_price")
    return both and m.stock_price != price_with(m.same_letter)
