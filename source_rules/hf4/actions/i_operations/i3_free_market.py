"""Selling on the free market (I3, O5a)."""

from kg.rules import (
    Action,
    Choice,
    at_issue,
    book,
    change,
    check,
    define,
    mentioned,
    on_request,
    option,
    stated,
)
from source_rules.hf4.actions.m3_conflict.d_war.d4a_free_market import (
    Sale,
    Source,
    free_market_in_conflict,
    price_capped,
)
from source_rules.hf4.table.assembly import Ideology, laws_void
from source_rules.hf4.table.card import AnyType, CardKind, OfKind, Side
from source_rules.hf4.table.colonists import Emancipation, Talented
from source_rules.hf4.table.earth import earth_operations
from source_rules.hf4.table.factory import Exploited, price_on_track
from source_rules.hf4.table.futures import Starred
from source_rules.hf4.table.laws import Laws, in_force
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.turn import Operating


class Afterwards(Choice):
    DECK = option("bottom-of-deck", "The bottom of its deck")
    HAND = option("hand", "Your Hand")
    STAYS = option("stays-in-play", "It stays in play")


class MarketSale(Sale, Exploited, OfKind, AnyType, Laws, Operating, Starred, Talented, Emancipation):
    stated_destination: Afterwards = stated("Where does the sold card go?")


free_market = Action(
    "free-market",
    "Sell cards on the free market",
    MarketSale,
    "I3 Free Market",
    phrases=(
        "sell a card on the free market",
        "sell a black side card in LEO",
        "sell white cards from my hand",
        "sell two cards under the free trade act",
        "what is the stock price for my product",
        "how much aqua for a card during war",
        "free market operation during anarchy",
        "cash in a product at my ET home bernal",
    ),
    examples={
        "A product in LEO": {"politics": "peace", "side": "black", "same_letter": 2, "stated_price": 8},
        "A card in wartime": {"politics": "war", "side": "white", "delegates": []},
    },
)
free_market.include(earth_operations)


@free_market.forbid("B6 Crew Cards")
def crew_for_sale(m: MarketSale) -> bool:
    """A Crew can never be sold."""
    return at_issue(m, "card") and m.card is CardKind.CREW


@free_market.forbid("I3 Free Market", because=lambda m: f"One operation sells one card, not {m.cards_sold}.")
def several_cards(m: MarketSale) -> bool:
    """One free market operation sells one card."""
    if m.cards_sold == 1:
        return False
    law_known = laws_void(m) or at_issue(m, "active_law", "lobbied") or is_core_question(m, "politics")
    return law_known or m.cards_sold > book.free_trade_cards


@several_cards.unless("O5a Free Trade Act")
def free_trade(m: MarketSale) -> bool:
    """Under the freedom Law, one operation may sell {free_trade_cards} cards."""
    return m.cards_sold <= book.free_trade_cards and in_force(m, Ideology.FREEDOM)


@free_market.forbid("I3 Free Market", "I3b Selling Black-Side")
def far_from_market(m: MarketSale) -> bool:
    """A card in a Stack can be sold only at your Bank."""
    return m.sold_from is Source.ELSEWHERE


@free_market.forbid("I3b Selling Black-Side", "I3a Selling Hand Card", "I3 Free Market")
def white_from_a_stack(m: MarketSale) -> bool:
    """Only a Black-Side card can be sold out of a Stack."""
    return m.is_product() and m.side is Side.WHITE


@free_market.forbid("I3b Selling Black-Side")
def no_market(m: MarketSale) -> bool:
    """A Black-Side card of Spectral Type "ANY" has no stock price, and cannot be sold."""
    return m.any_type and m.is_product()


@free_market.remedy("I3a Selling Hand Card", "G6 Voluntary Discard")
def sell_from_hand(m: MarketSale) -> dict[str, object] | None:
    """Decommission the card to your Hand as a free action, and sell it from there."""
    return change(m, sold_from=Source.HAND) if far_from_market(m) or white_from_a_stack(m) else None


@define("I3a Selling Hand Card")
def proceeds(m: MarketSale) -> int:
    """A Hand card sells for {hand_card_price} Aqua."""
    return book.hand_card_price


@proceeds.instead("I3b Selling Black-Side", when=lambda m: m.is_product())
def product_price(m: MarketSale) -> int:
    """A Black-Side card sells for its stock price: {stock_price.one}, {stock_price.two} or
    {stock_price.more} Aqua as its type has one, two or more Factories, and {empty_track_price} with none."""
    if mentioned(m, "chart_price") and not mentioned(m, "same_letter", "stock_price"):
        return m.chart_price
    return price_on_track(m)


@proceeds.instead("O5a Free Trade Act", when=lambda m: m.cards_sold > 1 and not several_cards(m))
def free_trade_price(m: MarketSale) -> int:
    """Under the freedom Law, {free_trade_cards} cards sell for {free_trade_price} Aqua in all."""
    return book.free_trade_price


@proceeds.instead("3D4a Limited Free Market", when=price_capped)
def wartime_price(m: MarketSale) -> int:
    """In War or Anarchy a White-Side card fetches {wartime_card_price} Aqua, short of a petition."""
    return m.cards_sold * book.wartime_card_price


def price_at_issue(m: MarketSale) -> bool:
    return not mentioned(m, "stated_destination") and is_core_question(m, "politics", "player")


TRACK = ("same_letter", "stock_price", "chart_price")
product_price.yields_to(free_trade_price)
free_trade_price.yields_to(wartime_price)


def name_the_takings(m: MarketSale) -> str:
    return f"The sale brings {takings(m)} Aqua."


@define("I3 Free Market", because=name_the_takings)
def takings(m: MarketSale) -> int:
    """The Pool pays the price of what you sell."""
    return proceeds(m)


check(
    free_market,
    "price",
    "Aqua from the sale",
    takings,
    shown=lambda m: not m.is_product() or mentioned(m, *TRACK) or price_at_issue(m),
    needed=price_at_issue,
)


@define("I3a Selling Hand Card", "I3b Selling Black-Side")
def afterwards(m: MarketSale) -> Afterwards:
    """A sold Hand card goes under its deck, and a sold Black-Side card returns to your Hand."""
    return Afterwards.HAND if m.is_product() else Afterwards.DECK


check(free_market, "destination", "The card goes to", afterwards, shown=on_request)
free_market.include(free_market_in_conflict)
