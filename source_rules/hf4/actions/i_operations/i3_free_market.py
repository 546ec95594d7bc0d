"""Selling on the free market (I3)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.d_war.d4a_free_market import Sale, free_market_in_conflict


class MarketSale(Sale):
    """So far, only the facts that Module 3 reads."""


free_market = Action(
    "free-market",
    "Sell cards on the free market",
    MarketSale,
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
free_market.include(free_market_in_conflict)
