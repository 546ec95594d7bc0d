"""What a player can say about a Free Market sale (I6)."""

from kg.rules import Choice, fact, normal, option, stated
from source_rules.hf3.table.card import Card, Patent, Side
from source_rules.hf3.table.felonies import Felon
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.hf3.table.performer import BernalCrew, FinanceOperation
from source_rules.hf3.table.player import Opponent, Player
from source_rules.high_frontier import Spectral


class Market(Choice):
    HAND = "hand"
    LEO = option("leo", "LEO")
    OWN_BERNAL = option("own-bernal", module=BERNAL_MODULE)
    OPPONENTS_BERNAL = option("opponents-bernal", "Opponent's Bernal", module=BERNAL_MODULE)
    ELSEWHERE = "elsewhere"


class Fate(Choice):
    DECK = option("bottom-of-deck", "the bottom of its deck")
    HAND = option("hand", "your hand")
    IN_PLAY = option("stays-in-play", "in play")


class Sale(FinanceOperation, Felon):
    sold_from: Market = fact("Where is the card?", "In your hand, or where it is on the map.")
    card: Card = Patent.card
    side: Side = Patent.side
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
    buyer_at_home: bool = normal(
        "Is the buying Bernal in its home orbit?", "An Ersatz-Bernal always is.", module="bernal"
    )
    dirtsides: list[Spectral] = fact(
        "Which letters do the buying Bernal's Dirtsides have?",
        "One for each factory of its owner on an adjacent site.",
        usually=(),
        module=BERNAL_MODULE,
    )
    permission: bool = Opponent.permission
    on_board_support: bool = Patent.on_board_support
    heavy: bool = Patent.heavy
    beam_rider: bool = Patent.beam_rider
    robots_emancipated: bool = Player.robots_emancipated
    non_operational: bool = Patent.non_operational
    cards_sold: int = fact("How many cards are sold?", "In this one operation.", range=(1, 9), usually=1)
    stated_destination: Fate = stated("Where does the card go?")
    performer_at_bernal: bool = BernalCrew.performer_at_bernal

    def from_map(self) -> bool:
        return self.sold_from is not Market.HAND

    def to_bernal(self) -> bool:
        return self.sold_from in (Market.OWN_BERNAL, Market.OPPONENTS_BERNAL)
