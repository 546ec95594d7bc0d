"""Selling a card (14.4A, 14.4B, 19.5C)."""

from kg.rules import (
    Action,
    Choice,
    Gap,
    book,
    change,
    check,
    define,
    fact,
    given,
    mentioned,
    normal,
    option,
    rare,
    stated,
)
from kg.rules.values import spoken
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.bernal import Dirtsides
from source_rules.hf2.table.card import BeamRider, CardSide, OneCard, ProductLetter
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.table.performer import FinanceOperation, operation
from source_rules.hf2.table.terms import Card, Destination, Side
from source_rules.hf2.table.track import Track, exploitation_value
from source_rules.high_frontier import Government


class Market(Choice):
    HAND = "hand"
    LEO = option("leo", "LEO")
    OWN_BERNAL = option("own-bernal", "own Bernal", module=BERNALS)
    OPPONENTS_BERNAL = option("opponents-bernal", "opponent's Bernal", module=BERNALS)
    ELSEWHERE = "elsewhere"


BUYERS = (Market.OWN_BERNAL, Market.OPPONENTS_BERNAL)


class Sale(CardSide, ProductLetter, Dirtsides, BeamRider, OneCard, Track, FinanceOperation):
    sold_from: Market = fact("Where is the card?", "In your hand, or in a stack at one of these places.")
    chart_price: int = fact(
        "What free market value is under the political disk?",
        "It is printed on the polity.",
        range=(2, 6),
        words=("value",),
    )
    stated_price: int = stated("How many WT does the seller receive?", (0, 99))
    buyer_promoted: bool = normal(
        "Is the buying Bernal promoted?",
        "Its card is purple side up.",
        module="bernal",
        follows=lambda said: said.bernal_promoted if said.sold_from is Market.OWN_BERNAL else None,
    )
    stated_owner_fee: int = stated("How many WT go to the Bernal's owner?", (0, 99), module="bernal")
    stated_destination: Destination = stated("Where does a card sold at a Bernal go?", module="bernal")
    hand_sale_only: bool = rare("Is the card marked for sale from the hand only?", "Read its legend.")


sell = Action(
    "free-market",
    "Sell a card on the Free Market",
    Sale,
    "14.4A Free Market",
    phrases=(
        "sell a card from my hand",
        "free market operation",
        "sell a black card in LEO",
        "sell a product at an opponent's Bernal",
        "sell my crew or Bernal card",
        "sell a freighter or GW thruster",
        "how many WT do I get for this card",
        "interplanetary trade",
    ),
    examples={"A hand card for the old price": {"sold_from": "hand", "chart_price": 5, "stated_price": 3}},
    assumes={"card": Card.ROBONAUT},
)
sell.include(operation)
in_space = sell.only(lambda m: m.sold_from is not Market.HAND)
at_bernal = sell.only(lambda m: m.sold_from in BUYERS)


@sell.forbid(
    "14.4A Free Market",
    "14.2E The Most Important",
    because=lambda m: f"Your {spoken(m.card)} card can never be sold.",
)
def never_for_sale(m: Sale) -> bool:
    """Any hand card can be sold but your crew and your Bernal."""
    return m.card in (Card.CREW, Card.BERNAL)


@in_space.forbid("14.4B Free Market")
def not_black(m: Sale) -> bool:
    """Only a black card is sold from space, never a white or purple one."""
    return m.side is not Side.BLACK or m.card is Card.COLONIST


@in_space.forbid("14.4B Free Market", "19.5C Interplanetary Trade")
def no_buyer(m: Sale) -> bool:
    """A card in space is sold in LEO, or at a promoted Bernal if that module is in play."""
    return m.sold_from is Market.ELSEWHERE


@in_space.forbid("14.4B Free Market")
def marked_hand_only(m: Sale) -> bool:
    """A card marked for sale from the hand only finds no buyer in LEO or at a Bernal."""
    return m.hand_sale_only


@in_space.remedy("14.4B Free Market", "14.4A Free Market")
def sell_from_hand(m: Sale) -> dict[str, object] | None:
    """Decommission the card and sell it from your hand."""
    is_open = m.card not in (Card.COLONIST, Card.FREIGHTER)
    return change(m, sold_from=Market.HAND, stated_price=None) if is_open else None


hiiper_ban_covers_hand = Gap(
    "18.3B Product Letter",
    "14.4A Free Market",
    why="One clause bars selling the HIIPER, and another lets any hand card but a crew or Bernal be sold.",
    readings=("The HIIPER is never sold.", "It may be sold from the hand."),
)


@sell.forbid("18.3B Product Letter")
def sells_the_hiiper(m: Sale) -> bool:
    """The HIIPER Beam-Rider has no product letter and is not sold on the Free Market."""
    return m.beam_rider and (m.sold_from is not Market.HAND or hiiper_ban_covers_hand())


@sell.impossible
def two_sides_up(m: Sale) -> bool:
    """Your own Bernal is said to be both promoted and not."""
    both = mentioned(m, "buyer_promoted") and mentioned(m, "bernal_promoted")
    return both and m.sold_from is Market.OWN_BERNAL and m.buyer_promoted != m.bernal_promoted


@at_bernal.forbid("19.5C Interplanetary Trade", "14.4B Free Market")
def bernal_has_no_market(m: Sale) -> bool:
    """A Bernal buys only if it is promoted and has a dirtside."""
    return not m.buyer_promoted or len(m.dirtsides) == 0


@at_bernal.forbid(
    "19.5C Interplanetary Trade",
    because=lambda m: (
        f"That Bernal has a {m.spectral_type} dirtside, so it buys no {m.spectral_type} product."
    ),
)
def made_locally(m: Sale) -> bool:
    """A Bernal buys no product of a type that one of its dirtsides has."""
    return m.spectral_type in m.dirtsides


@define("19.5C Interplanetary Trade")
def owner_fee(m: Sale) -> int:
    """An opponent's Bernal keeps {bernal_owner_fee} WT of the sale."""
    return book.bernal_owner_fee if m.sold_from is Market.OPPONENTS_BERNAL else 0


polity_values = Gap(
    "14.4A Free Market",
    why="Each polity's free market value is printed on the end page, which is not at hand.",
    external="end page",
)


@define("14.4A Free Market")
def hand_price(m: Sale) -> int:
    """A hand card fetches the free market value of the current polity, from 2 to 6 WT."""
    if m.politics is Government.START:
        return m.chart_price
    return polity_values.chart(lambda: m.chart_price)


@define("14.4B Free Market")
def product_price(m: Sale) -> int:
    """A black card fetches its letter's value on the Exploitation Track, less any Bernal owner's share."""
    return exploitation_value(m) - owner_fee(m)


@define("19.5C Interplanetary Trade")
def sold_card_goes(m: Sale) -> Destination:
    """A card sold at your own Bernal goes under its deck, and one sold at an opponent's to your hand."""
    return Destination.BOTTOM_OF_DECK if m.sold_from is Market.OWN_BERNAL else Destination.HAND


from_hand = sell.only(lambda m: m.sold_from is Market.HAND)
check(from_hand, "price", "The price in WT", hand_price)
check(in_space, "price", "What the seller receives in WT", product_price)
check(at_bernal, "owner_fee", "The owner's share in WT", owner_fee)
check(at_bernal, "destination", "The card's destination", sold_card_goes)
left_to_base(
    sell,
    "Where a card goes when it is sold from the hand or in LEO",
    "5.3",
    "14.4A Free Market",
    "14.4B Free Market",
    when=lambda m: given(m, "stated_destination") and m.sold_from not in BUYERS,
)


@from_hand.allow("14.4A Free Market")
def sells_from_hand(m: Sale) -> bool:
    """A hand card may be sold for the polity's free market value."""
    return not never_for_sale(m)


@at_bernal.allow("19.5C Interplanetary Trade")
def sells_at_a_bernal(m: Sale) -> bool:
    """A promoted Bernal with dirtsides of other types buys a black card at the LEO price."""
    return not bernal_has_no_market(m) and not made_locally(m)


@in_space.allow("14.4B Free Market", "14.2D New Resource")
def sells_in_leo(m: Sale) -> bool:
    """A black card in LEO may be sold for its value on the Exploitation Track."""
    return m.sold_from is Market.LEO and not not_black(m)
