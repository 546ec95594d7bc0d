"""The research auction (I2)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.d_war.d4d_auctions_and_promotions import (
    Auction,
    research_in_conflict,
)


class Research(Auction):
    """So far, only the facts that Module 3 reads."""


research = Action(
    "research",
    "Start a research auction, or bid in one",
    Research,
    "3D4d No Auction",
    phrases=(
        "start a research auction",
        "auction a patent card during the war",
        "bid in someone else's auction",
        "join an auction in anarchy",
        "research a new card",
        "put the top card up for bidding",
    ),
    examples={"Only bidding": {"politics": "war", "initiates": False}},
)
research.include(research_in_conflict)
