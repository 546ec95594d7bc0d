"""Getting and selling Freighters, GW thrusters and promoted cards (1A2a, 1A4, 1A5d, 1A8, 1B1, 1D5c)."""

from kg.rules import at_issue, book, change, given, mentioned
from source_rules.hf4.actions.i_operations.i2_research import Research, research
from source_rules.hf4.actions.i_operations.i3_free_market import (
    MarketSale,
    free_market,
    free_trade_price,
    no_market,
    proceeds,
    product_price,
    several_cards,
    wartime_price,
)
from source_rules.hf4.actions.i_operations.i4_boost import Boosting, boost
from source_rules.hf4.actions.i_operations.i8_et_produce import et_produce
from source_rules.hf4.actions.i_operations.i9_deliver import Delivery, deliver
from source_rules.hf4.actions.m3_conflict.d_war.d4a_free_market import Source
from source_rules.hf4.actions.n_negotiation.n_trade import Item, Negotiation, trade
from source_rules.hf4.table.card import CardKind, Side
from source_rules.hf4.table.factory import price_on_track
from source_rules.hf4.table.futures import Future, has_completed

TERAWATT_CARDS = (CardKind.FREIGHTER, CardKind.GW_THRUSTER)


@boost.forbid("1A2a Freighter Cards")
def made_only_in_space(m: Boosting) -> bool:
    """A Freighter or GW thruster has no White-Side, and enters the map only by ET production."""
    return at_issue(m, "card") and m.card in TERAWATT_CARDS


@research.forbid("1A4 Freighter & GW/TW", "1B1 Freighter Acquisition")
def second_of_its_kind(m: Research) -> bool:
    """With a Freighter or GW/TW thruster in your Hand or a Stack, you may not start or join an auction for
    another."""
    return given(m, "deck") and m.deck in TERAWATT_CARDS and m.cards_owned >= book.terawatt_card_limit


research.explain(
    "first_of_its_kind",
    lambda m: mentioned(m, "deck") and m.deck in TERAWATT_CARDS,
    "You may own {terawatt_card_limit} Freighter and {terawatt_card_limit} GW/TW thruster.",
    "1A4 Freighter & GW/TW",
)


@research.remedy("G6 Voluntary Discard")
def give_up_the_first(m: Research) -> dict[str, object] | None:
    """Decommission the one that you own, and Discard it from your Hand."""
    return change(m, cards_owned=0) if second_of_its_kind(m) else None


purple_sale = free_market.only(lambda m: m.is_product() and m.side is Side.PURPLE)


@purple_sale.forbid("1A5d Decommissioning Promoted", "2A3e Decommissioning Promoted")
def purple_for_sale(m: MarketSale) -> bool:
    """A Purple-Side card other than a Robot cannot be sold, until it is Decommissioned to your Hand."""
    return m.card is not CardKind.ROBOT_COLONIST


@purple_sale.remedy("G6 Voluntary Discard")
def demote_and_sell(m: MarketSale) -> dict[str, object] | None:
    """Decommission the card to your Hand, and sell it from there."""
    return change(m, sold_from=Source.HAND)


@trade.forbid("1A5d Decommissioning Promoted", module="not module-2")
def promoted_card_traded(m: Negotiation) -> bool:
    """A Purple-Side card cannot be traded, until it is Decommissioned to your Hand."""
    return m.gives(Item.PROMOTED_CARD)


@deliver.forbid("1A8 Core Rule Addenda")
def no_deliveries(m: Delivery) -> bool:
    """With Module 1, Freighters take the place of the delivery operation."""
    return True


@free_market.only(lambda m: m.any_type).forbid("1B1a Production")
def low_tech_for_sale(m: MarketSale) -> bool:
    """A Freighter of Spectral Type "ANY" cannot be sold on the free market."""
    return no_market(m)


et_produce.explain(
    "freighter_built",
    lambda m: m.any_type or (mentioned(m, "card") and m.card is CardKind.FREIGHTER),
    'A Freighter is built at a Factory of its Spectral Type, or at any if its type is "ANY", and '
    "may start a Freighter Stack.",
    "1B1a Production",
    "1Ba Create A Freighter Stack",
)


@several_cards.unless("1D5c Artificial Consciousness")
def conscious_market(m: MarketSale) -> bool:
    """After artificial consciousness, one free market operation may sell any number of cards."""
    return has_completed(m, Future.ARTIFICIAL_CONSCIOUSNESS)


@proceeds.instead("1D5c Artificial Consciousness", when=lambda m: m.cards_sold > 1 and conscious_market(m))
def bulk_price(m: MarketSale) -> int:
    """After artificial consciousness, each of several like cards fetches its usual price."""
    return m.cards_sold * (price_on_track(m) if m.is_product() else book.hand_card_price)


free_trade_price.yields_to(bulk_price)
product_price.yields_to(bulk_price)
bulk_price.yields_to(wartime_price)
