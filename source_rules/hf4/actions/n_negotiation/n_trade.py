"""Making a deal (N)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.d_war.d5c_deals import Trade, trade_in_conflict


class Negotiation(Trade):
    """So far, only the facts that Module 3 reads."""


trade = Action(
    "trade",
    "Negotiate or trade with another player",
    Negotiation,
    "3D5c No Enemy Negotiation",
    phrases=(
        "make a deal with an enemy",
        "trade a bribe for aqua",
        "negotiate with the other bloc during the war",
        "borrow an opponent's powersat",
        "swap cards with my ally",
        "sell my bribe disks to another player",
    ),
    examples={"Enemies": {"politics": "war", "player": "red", "opponent": "yellow", "delegates": []}},
)
trade.include(trade_in_conflict)
