"""Selling cards on the free market (3D4a, 3F1f)."""

from enum import StrEnum

from kg.rules import Action, Gap, check, define, fact, stated

from ..politics.petitions import Petitioner, lifted_by_petition, restrict
from ..shorthand import rare
from ..terms import Ideology
from ..war import war_or_anarchy


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"


class Sale(Petitioner):
    side: Side = fact("Which side of the card is up?", "White from your Hand, or a Black-Side product.")
    cards_sold: int = fact(
        "How many cards are sold?", "All in one operation.", range=(1, 9), usually=1, words=("cards",)
    )
    stated_price: int = stated("How much Aqua is taken in all?", (0, 99))
    chart_price: int = fact(
        "What does the core book pay for one such card?", "See I3 in your own copy.", range=(0, 20)
    )
    et_home: bool = rare("Do you have an ET Home Bernal?", "It takes the place of LEO.", module="module-2")
    at_leo: bool = rare(
        "Is the card sold in LEO, not at that Bernal?", "Only with an ET Home Bernal.", module="module-2"
    )
    matching_dirtside: bool = rare(
        "Has that Bernal a Dirtside of the card's Spectral Type?",
        "Only with an ET Home Bernal.",
        module="module-2",
    )


free_market = Action(
    "free-market",
    "Sell cards on the free market",
    Sale,
    "3D4a Limited Free Market",
    phrases=(
        "sell a card on the free market",
        "sell a black side card in LEO",
        "sell white cards from my hand",
        "how much aqua for a card during war",
        "free market operation during anarchy",
        "cash in a product at my ET home bernal",
    ),
    examples={"Two cards in wartime": {"politics": "war", "side": "white", "cards_sold": 2, "delegates": []}},
)


@restrict(free_market, Ideology.FREEDOM, "3D4a Limited Free Market")
def black_market_closed(m: Sale) -> bool:
    """In War or Anarchy, selling a Black-Side Card needs a petition in freedom."""
    return m.side is Side.BLACK and war_or_anarchy(m)


@define("3D4a Limited Free Market")
def price_capped(m: Sale) -> bool:
    """In War or Anarchy a White-Side card fetches 1 Aqua, unless freedom is petitioned."""
    return m.side is Side.WHITE and war_or_anarchy(m)


lifted_by_petition(price_capped, lambda _: Ideology.FREEDOM)
core_prices = Gap(
    "3D4a Limited Free Market",
    why="The usual prices are in I3 of the core book, which is not at hand.",
    external="I3",
)


@define("3D4a Limited Free Market")
def proceeds(m: Sale) -> int:
    """A White-Side card fetches 1 Aqua under the war restriction; otherwise the core price holds."""
    return m.cards_sold * (1 if price_capped(m) else core_prices.chart(lambda: m.chart_price))


check(free_market, "price", "Aqua from the sale", proceeds)


@free_market.forbid("3F1f LEO Bypassed")
def sold_in_leo(m: Sale) -> bool:
    """With an ET Home Bernal, Black-Side Cards are sold there and no longer in LEO."""
    return m.et_home and m.side is Side.BLACK and m.at_leo


@free_market.forbid("3F1f LEO Bypassed", "3B4a No Snow")
def snow_at_home(m: Sale) -> bool:
    """An ET Home Bernal buys no card of the same Spectral Type as one of its Dirtsides."""
    return m.matching_dirtside and m.side is Side.BLACK


@free_market.allow("3F1f LEO Bypassed")
def sold_at_home(m: Sale) -> bool:
    """Black-Side Cards are sold at the ET Home Bernal."""
    return m.et_home and m.side is Side.BLACK
