"""Starting a research auction, or bidding in one (I2, O5e)."""

from kg.rules import Action, at_issue, book, change, check, define, fact, given, normal, rare, stated
from source_rules.hf4.actions.m3_conflict.d_war.d4d_auctions_and_promotions import (
    Auction,
    research_in_conflict,
)
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.card import CardKind
from source_rules.hf4.table.earth import cut_off_from_earth
from source_rules.hf4.table.faction import Privilege, Privileged, has_privilege
from source_rules.hf4.table.laws import Laws, in_force
from source_rules.hf4.table.modules import MODULE_2, is_core_question
from source_rules.hf4.table.player import Funds, Hand, Payment
from source_rules.hf4.table.turn import Operating


class Research(Hand, Auction, Funds, Payment, Privileged, Laws, Operating):
    deck: CardKind = fact("Which deck is it?", "The kind of card on offer.", optional=True)
    from_top: bool = normal("Is it the deck's top card?", "Not one from further down.")
    opens_bidding: bool = normal("Does the initiator make the first bid?", "A bid of 0 will do.")
    bids_fts: bool = rare("Does the bid count FTs that are not at your Bank?", "On a Rocket or an outpost.")
    stated_auction: bool = stated("Is an auction held?")
    takes_supports: bool = rare("Are bonus supports taken with the card?", "From the support decks.")
    cards_owned: int = fact(
        "How many cards of that deck do you own already?",
        "In your Hand and your Stacks. It matters for Freighters, GW thrusters and Bernals.",
        range=(0, 2),
        module="module-1 or module-2",
    )
    rival_pharmaceutics: bool = rare(
        "Has an opponent a promoted Pharmaceutics Bernal?", "Anchored.", module=MODULE_2
    )

    def uses_the_operation(self) -> bool:
        return self.initiates


research = Action(
    "research",
    "Start a research auction, or bid in one",
    Research,
    "I2 Research Auction",
    phrases=(
        "start a research auction",
        "bid with four cards in my hand",
        "bid in someone else's auction",
        "research a new card",
        "put the top card up for bidding",
        "buy a patent for one aqua under research grants",
        "auction a patent card during the war",
        "join an auction in anarchy",
    ),
    examples={
        "A full Hand": {"politics": "peace", "hand_size": 4},
        "Only bidding": {"politics": "war", "initiates": False},
    },
)


@research.forbid("I2 Research Auction", "B2 Patent Cards", "2A2b Colonist Queue")
def no_such_deck(m: Research) -> bool:
    """Only patent cards are auctioned, never a Crew or a Colonist."""
    return given(m, "deck") and m.deck in (CardKind.CREW, CardKind.COLONIST, CardKind.ROBOT_COLONIST)


@research.forbid("I2 Research Auction")
def not_the_top_card(m: Research) -> bool:
    """Research offers the top card of one patent deck."""
    return not m.from_top


@research.forbid(
    "I2a Academia Hand Limit",
    because=lambda m: f"With {m.hand_size} cards in Hand you may neither start an auction nor bid in one.",
)
def hand_too_full(m: Research) -> bool:
    """With {academia_limit} or more cards in Hand you may neither start an auction nor bid in one."""
    checked = at_issue(m, "hand_size") or is_core_question(m, "politics", "player", "initiates", "delegates")
    return checked and m.hand_size >= book.academia_limit


@hand_too_full.unless("B6a Faction Privilege")
def skunkworks(m: Research) -> bool:
    """The Skunkworks privilege ignores the academia hand limit."""
    return has_privilege(m, Privilege.SKUNKWORKS)


@research.allow("I2a Academia Hand Limit")
def room_in_hand(m: Research) -> bool:
    """With fewer than {academia_limit} cards in Hand you may start an auction or bid in one."""
    return given(m, "hand_size") and m.hand_size < book.academia_limit


@research.remedy("G6 Voluntary Discard")
def discard_down(m: Research) -> dict[str, object] | None:
    """Before your own auction, Discard Hand cards as a free action until you are under the limit."""
    return change(m, hand_size=book.academia_limit - 1) if hand_too_full(m) and m.initiates else None


@research.forbid("I2b Auction Procedure")
def no_opening_bid(m: Research) -> bool:
    """The initiator must make the first bid, which may be 0."""
    return not m.opens_bidding and auction_held(m)


@research.allow("I2b Auction Procedure")
def any_bid(m: Research) -> bool:
    """The initiator opens at 0 or more, and the others then bid in any order."""
    return given(m, "bid") and auction_held(m)


@research.forbid("I2c Bid Currency")
def not_money(m: Research) -> bool:
    """Bids are made in Aquas: FTs anywhere but your Bank are never money."""
    return m.bids_fts


@research.forbid(
    "I2c Bid Currency",
    "I2d Win Procedure",
    because=lambda m: f"You could not pay a bid of {m.bid} with {m.aqua} Aqua.",
)
def bid_beyond_means(m: Research) -> bool:
    """A winning bid is paid in the Aquas at your Bank."""
    return given(m, "aqua") and given(m, "bid") and m.bid > m.aqua


@define("I2 Research Auction")
def auction_held(m: Research) -> bool:
    """Research puts the top card of a patent deck up for auction."""
    return True


@auction_held.unless("O5e Research Grants")
def research_grants(m: Research) -> bool:
    """Under the equality Law you skip the auction and pay {grant_price} Aqua, whatever your Hand holds."""
    return in_force(m, Ideology.EQUALITY)


@auction_held.unless("1D2c Casus Belli", module="not module-3")
def war_grants(m: Research) -> bool:
    """In a War of Independence there is no auction: a war grant takes a top card, with no supports."""
    return cut_off_from_earth(m)


hand_too_full.yields_to(research_grants, war_grants)
check(research, "auction", "An auction is held", auction_held, shown=lambda m: not auction_held(m))


def wants_an_auction(m: Research) -> bool:
    return given(m, "bid") or not m.initiates or m.takes_supports


@research.forbid("O5e Research Grants")
def bidding_on_a_grant(m: Research) -> bool:
    """A grant replaces the auction, so nobody bids, and it brings no bonus supports."""
    return wants_an_auction(m) and research_grants(m) and not war_grants(m)


@research.forbid("1D2c Casus Belli", module="not module-3")
def bidding_in_war(m: Research) -> bool:
    """A War of Independence allows no auction: a war grant takes a top card, with no bonus supports."""
    return wants_an_auction(m) and war_grants(m)


@define("I2d Win Procedure")
def card_cost(m: Research) -> int:
    """The winner of an auction pays their bid."""
    return m.bid


@card_cost.instead("O5e Research Grants", when=lambda m: research_grants(m) and not war_grants(m))
def grant_cost(m: Research) -> int:
    """Under the equality Law the top card of any patent deck costs {grant_price} Aqua."""
    return book.grant_price


card_cost.yields_to(war_grants)
check(research, "cost", "Cost in Aqua", card_cost, shown=lambda m: not auction_held(m))


@research.forbid("O5e Research Grants")
def grant_unpaid(m: Research) -> bool:
    """A research grant costs {grant_price} Aqua."""
    return given(m, "aqua") and not auction_held(m) and m.aqua < card_cost(m)


research.include(research_in_conflict)
