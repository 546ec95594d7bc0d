"""Ships, and the stock of counters that stand for them (2.3, 3.8.5)."""

from kg.rules import Choice, Facts, fact, governs, normal, rare


class Ship(Choice):
    SCOUT = "scout"
    TRANSPORT = "colony-transport"
    CORVETTE = "corvette"
    FIGHTER = "fighter"
    DEATH_STAR = "death-star"


class Armed(Facts):
    warships: int = fact(
        "How many of your warships are in the star hex?",
        "Corvettes, fighters and death stars, after any losses.",
        range=(0, 99),
        words=("corvettes", "warships"),
    )


class Stock(Facts):
    counters_in_stock: bool = normal(
        "Does the stock have the ship counters for it?", "Those not on the map or a card."
    )
    reuses_counters: bool = rare("Are they the counters of ships that were destroyed?", "However recently.")

    @property
    def takes_counters(self) -> bool:
        return True


stock = governs(Stock)


@stock.forbid("3.8.5 Counter Limit")
def out_of_counters(m: Stock) -> bool:
    """You can put no more ships on the map than your counters can show."""
    return not m.counters_in_stock and m.takes_counters


@stock.allow("3.8.6 Destroyed Ships")
def recycled(m: Stock) -> bool:
    """The counters of destroyed ships can be used again at once."""
    return m.reuses_counters
