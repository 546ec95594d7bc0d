"""What a player can say about a card auction (I3, I4)."""

from kg.rules import fact, stated
from source_rules.hf3.actions.money import Purse
from source_rules.hf3.actions.operations.labs import Lab
from source_rules.hf3.actions.operations.performer import (
    FinanceOperation,
    Operation,
    ScienceOperation,
)
from source_rules.hf3.actions.politics import Privileges
from source_rules.hf3.actions.terms import Card


class Hand(Purse, Privileges):
    hand_size: int = fact(
        "How many cards are in your hand?",
        "Leave out your Crew card. Count before any discards.",
        range=(0, 40),
        words=("cards in hand", "hand", "cards"),
    )
    discards: int = fact(
        "How many cards do you discard first?", "They go under their decks.", range=(0, 40), usually=0
    )
    skunkworks: bool = fact(
        "Does your Crew card have the Skunkworks privilege?",
        "It is on orange and purple Crews.",
        usually=False,
    )
    skunkworks_text_waives_limit: bool = fact(
        "Does the wording on the card itself waive the hand limit?",
        "Answer only from reading the Crew card, not from what a player says: the book does not quote it.",
    )
    bid: int = stated("How many WT do you bid?", (-9, 999), words=("bid", "bids"))


class AuctionStart(Hand, Operation):
    already_auctioned: bool = fact(
        "Have you already held a Research or Recruit auction this turn?",
        "Whichever of your cards performed it, and whoever won.",
        usually=False,
    )
    opens_bidding: bool = fact("Do you make the first bid?", "A bid of 0 counts.", usually=True)


class Research(AuctionStart, ScienceOperation):
    deck: Card = fact("Which deck is auctioned from?", "Any patent deck.", usually=Card.THRUSTER)
    from_top: bool = fact("Is it the deck's top card?", "Say no for any card beneath it.", usually=True)
    lab: Lab = fact("Your best Lab, which matters under Paleoconservatism")
    performer_at_bernal: bool = fact(
        "Is the performing Colonist at your promoted Bernal or Ersatz-Bernal?",
        "It matters for white's Science Bernal.",
        module="bernal and colonist",
    )


class Recruit(AuctionStart, FinanceOperation):
    cards_drawn: int = fact("How many Colonists are drawn?", "From the top.", range=(1, 9), usually=3)
    cards_auctioned: int = fact("How many of them are auctioned?", "In all.", range=(0, 9), usually=1)
    rest_to_bottom: bool = fact("Do the others go under the deck?", "In any order.", usually=True)


class Bid(Hand):
    auctioneer: bool = fact("Did you start this auction?", "Then you are the active player.", usually=False)
    first_bid: bool = fact("Is this the auction's first bid?", "Nobody has bid yet.", usually=False)
    highest_bid: int = fact("What is the highest bid so far?", "By anyone.", range=(0, 999), usually=0)
    earlier_bid: int = fact("What was your own last bid?", "In this auction.", range=(0, 999), usually=0)
    offers_more_than_wt: bool = fact(
        "Does the bid include something other than WT?",
        "Such as a card, dirt, or FFTs outside your home orbit.",
        usually=False,
    )
