"""What a player can say about a card auction (I3, I4)."""

from kg.rules import count, fact, normal, rare, stated
from source_rules.hf3.table.card import Card, Patent
from source_rules.hf3.table.lab import Lab
from source_rules.hf3.table.performer import BernalCrew, FinanceOperation, Operation, ScienceOperation
from source_rules.hf3.table.player import Player, Purse
from source_rules.hf3.table.politics import Privileges


class Hand(Purse, Privileges):
    hand_size: int = Player.hand_size
    discards: int = count("How many cards do you discard first?", "They go under their decks.", 40)
    skunkworks: bool = rare(
        "Does your Crew card have the Skunkworks privilege?", "It is on orange and purple Crews."
    )
    skunkworks_text_waives_limit: bool = fact(
        "Does the wording on the card itself waive the hand limit?",
        "Answer only from reading the Crew card, not from what a player says: the book does not quote it.",
    )
    bid: int = stated("How many WT do you bid?", (-9, 999), words=("bid", "bids"))


class AuctionStart(Hand, Operation):
    already_auctioned: bool = rare(
        "Have you already held a Research or Recruit auction this turn?",
        "Whichever of your cards performed it, and whoever won.",
    )
    opens_bidding: bool = normal("Do you make the first bid?", "A bid of 0 counts.")


class Research(AuctionStart, ScienceOperation):
    deck: Card = Patent.deck
    from_top: bool = Patent.from_top
    lab: Lab = fact("Your best Lab, which matters under Paleoconservatism")
    performer_at_bernal: bool = BernalCrew.performer_at_bernal


class Recruit(AuctionStart, FinanceOperation):
    cards_drawn: int = fact("How many Colonists are drawn?", "From the top.", range=(1, 9), usually=3)
    cards_auctioned: int = fact("How many of them are auctioned?", "In all.", range=(0, 9), usually=1)
    rest_to_bottom: bool = normal("Do the others go under the deck?", "In any order.")


class Bid(Hand):
    auctioneer: bool = rare("Did you start this auction?", "Then you are the active player.")
    first_bid: bool = rare("Is this the auction's first bid?", "Nobody has bid yet.")
    highest_bid: int = count("What is the highest bid so far?", "By anyone.", 999)
    earlier_bid: int = count("What was your own last bid?", "In this auction.", 999)
    offers_more_than_wt: bool = rare(
        "Does the bid include something other than WT?",
        "Such as a card, dirt, or FFTs outside your home orbit.",
    )
