"""What a player can say about a Free Market sale (I6)."""

from enum import StrEnum

from kg.rules import fact, stated
from source_rules.hf3.actions.felonies import Felon
from source_rules.hf3.actions.operations.performer import (
    FinanceOperation,
)
from source_rules.hf3.actions.terms import Card, Side, Spectral


class Market(StrEnum):
    HAND = "hand"
    LEO = "leo"
    OWN_BERNAL = "own-bernal"
    OPPONENTS_BERNAL = "opponents-bernal"
    ELSEWHERE = "elsewhere"


class Fate(StrEnum):
    DECK = "bottom-of-deck"
    HAND = "hand"
    IN_PLAY = "stays-in-play"


class Sale(FinanceOperation, Felon):
    sold_from: Market = fact("Where is the card?", "In your hand, or where it is on the map.")
    card: Card = fact("What kind of card is it?", "Its category.", usually=Card.THRUSTER)
    side: Side = fact("Which side is up?", "It matters only on the map.", usually=Side.BLACK)
    factories: int = fact(
        "How many Industrialized Factories of the card's letter are in play?",
        "Everyone's. The exploitation track shows it: start is 0, 10 is 1, 8 is 2, and 6 is 3 or more.",
        range=(0, 35),
        words=("factories", "factory"),
    )
    stated_price: int = stated("How many WT are received?", (0, 99), words=("for", "receive", "gets"))
    chart_price: int = fact(
        "What does your chart pay for a card from hand?",
        "The number on the side of the Space Government chart, in line with the Politics disk.",
        range=(2, 6),
    )
    spectral_type: Spectral = fact("Which letter is on the card?", "Its spectral type.")
    buyer_at_home: bool = fact(
        "Is the buying Bernal in its home orbit?",
        "An Ersatz-Bernal always is.",
        usually=True,
        module="bernal",
    )
    dirtsides: list[Spectral] = fact(
        "Which letters do the buying Bernal's Dirtsides have?",
        "One for each factory of its owner on an adjacent site.",
        usually=(),
        module="bernal",
    )
    permission: bool = fact("Does the Bernal's owner agree?", "If it is an opponent's.", module="bernal")
    on_board_support: bool = fact(
        "Does the card have an on-board support?",
        "Some Freighters and Colonists have one printed on them.",
        usually=False,
        module="support",
    )
    heavy: bool = fact("Is it a radiator on its heavy side?", "In play.", usually=False, module="support")
    beam_rider: bool = fact(
        "Is it the HIIPER or Magnetic Mirror Beam-Rider?",
        "That Freighter has no letter.",
        usually=False,
        module="freighter",
    )
    robots_emancipated: bool = fact(
        "Have the robots been emancipated?", "By any player.", usually=False, module="colonist"
    )
    non_operational: bool = fact("Does the card lack its supports?", "It makes no difference.", usually=False)
    cards_sold: int = fact("How many cards are sold?", "In this one operation.", range=(1, 9), usually=1)
    stated_destination: Fate = stated("Where does the card go?")
    performer_at_bernal: bool = fact(
        "Is the performing Colonist at your promoted Bernal or Ersatz-Bernal?",
        "It matters for orange's Business Bernal.",
        module="bernal and colonist",
    )

    def from_map(self) -> bool:
        return self.sold_from is not Market.HAND

    def to_bernal(self) -> bool:
        return self.sold_from in (Market.OWN_BERNAL, Market.OPPONENTS_BERNAL)
