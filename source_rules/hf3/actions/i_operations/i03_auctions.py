"""Starting a card auction and bidding in one (I3, I4)."""

from kg.rules import Action, Gap, Rules, book, change, define, given, mentioned
from source_rules.hf3.actions.i_operations.i03_auction_facts import AuctionStart, Bid, Hand, Recruit, Research
from source_rules.hf3.table.card import COLONISTS, NO_DECK
from source_rules.hf3.table.lab import serves_as_lab
from source_rules.hf3.table.modules import needs_colonists
from source_rules.hf3.table.performer import Operation, Performer, operation, surcharge, wrong_specialty
from source_rules.hf3.table.player import funds, money_at_issue
from source_rules.hf3.table.politics import holds_bernal_of, ignores_policy, privilege_active
from source_rules.hf3.table.terms import in_words
from source_rules.high_frontier import Color, Government, Owner

research = Action(
    "research",
    "Research: auction a patent",
    Research,
    "I3 Research Operation",
    phrases=(
        "research a patent",
        "start an auction",
        "put the top thruster card up for auction",
        "auction a card with four cards in hand",
        "research under paleoconservatism",
        "buy a new technology card",
        "a second auction this turn",
    ),
    examples={"Research with four cards in hand": {"hand_size": 4}},
)
recruit = Action(
    "recruit",
    "Recruit: auction a Colonist",
    Recruit,
    "I4 Recruit Operation",
    phrases=(
        "recruit a colonist",
        "hire a colonist",
        "draw three colonists and auction one",
        "start a colonist auction",
        "recruit after researching",
        "look through the top three colonists",
    ),
    examples={"Recruit after Research": {"hand_size": 1, "already_auctioned": True}},
)
bid = Action(
    "bid",
    "Bid in a card auction",
    Bid,
    "I3.3 Procedure",
    phrases=(
        "bid in an auction",
        "bid on another player's research",
        "match the highest bid",
        "raise my bid",
        "bid with a full hand",
        "bid zero WT",
        "pay for a bid with FFTs",
    ),
    examples={"Matching a bid": {"hand_size": 2, "bid": 3, "highest_bid": 3}},
)


@research.allow("I3 Research Operation")
def top_card_auctioned(m: Research) -> bool:
    """Research auctions the top card of any patent deck."""
    return m.from_top


@recruit.allow(
    "I4 Recruit Operation",
    because=lambda m: f"Recruit draws {in_words(book.recruits_drawn)} Colonists and auctions one.",
)
def one_of_three_auctioned(m: Recruit) -> bool:
    """Recruit draws {recruits_drawn} Colonists, auctions one and puts the rest under the deck."""
    return not recruited_wrongly(m)


@bid.allow("I3.3 Procedure")
def bids_are_free(m: Bid) -> bool:
    """After the active player opens, anyone may bid, raise or match, in any order."""
    return True


bidder: Rules[Hand] = Rules()
starter: Rules[AuctionStart] = Rules()


@define("I3.2 Hand Limit")
def counted_hand(m: Hand) -> int:
    """Your Crew card and any cards discarded first do not count."""
    return m.hand_size - m.discards


bidder.show("counted_hand", "Cards that count toward the hand limit", counted_hand)


@bidder.impossible
def discards_exceed_hand(m: Hand) -> bool:
    """You cannot discard more cards than you hold."""
    return given(m, "discards") and given(m, "hand_size") and m.discards > m.hand_size


@bidder.impossible
def skunkworks_of_another_color(m: Hand) -> bool:
    """Only orange and purple have a Crew card with Skunkworks."""
    return mentioned(m, "player") and m.skunkworks and m.player not in (Color.ORANGE, Color.PURPLE)


@starter.forbid("I3.1 Auction Limit", "I1.1 Order of Operations")
def second_auction(m: AuctionStart) -> bool:
    """You get one card auction a turn, whether Research or Recruit."""
    return m.already_auctioned or m.repeated


@bidder.forbid(
    "I3.2 Hand Limit",
    because=lambda m: (
        f"You hold {counted_hand(m)} cards, and {book.auction_hand_limit + 1} or "
        "more keep you out of auctions."
    ),
)
def hand_too_large(m: Hand) -> bool:
    """With over {auction_hand_limit} cards in hand, Crew aside, you can neither start an auction nor bid."""
    return counted_hand(m) > book.auction_hand_limit


skunkworks_text = Gap(
    "Q2.2.2 Shimizu Corp Entrepreneurs",
    "Q2.2.3 United Nations Cosmonauts",
    why="Skunkworks covers both starting and bidding, but what it does is printed only on the card.",
    external="the Crew card",
)


@hand_too_large.unless("Q2.2.2 Shimizu Corp Entrepreneurs", "Q2.2.3 United Nations Cosmonauts")
def skunkworks_waives_limit(m: Hand) -> bool:
    """As its card reads, Skunkworks lets you start and bid in auctions with any hand."""
    working = m.skunkworks and privilege_active(m)
    return working and skunkworks_text.chart(lambda: m.skunkworks_text_waives_limit, suggest=True)


@bidder.allow("Q2.2 Crew Cards", "B19.4 Faction Privilege Loss")
def skunkworks_lost(m: Hand) -> bool:
    """Skunkworks does not work in Anarchy or War, or with no Bernal in your starting orbit."""
    return m.skunkworks and not privilege_active(m)


@starter.allow("I3.2 Hand Limit", "G10 Discard Cards")
def discards_first(m: AuctionStart) -> bool:
    """The active player may discard down to the limit before starting an auction."""
    return m.discards > 0


@starter.remedy(
    "I3.2 Hand Limit", because=lambda m: f"First discard {m.hand_size - book.auction_hand_limit}, for free."
)
def discard_down(m: AuctionStart) -> dict[str, object] | None:
    """Discard down to {auction_hand_limit} cards first."""
    return change(m, discards=m.hand_size - book.auction_hand_limit) if hand_too_large(m) else None


@bid.forbid("I3.2 Hand Limit", "G Free Actions")
def discards_out_of_turn(m: Bid) -> bool:
    """Discarding is a free action, so only the active player can discard to get into an auction."""
    return m.discards > 0 and not m.auctioneer


@starter.forbid("I3.3 Procedure")
def no_opening_bid(m: AuctionStart) -> bool:
    """The active player must open the bidding, if only with 0 WT."""
    return not m.opens_bidding


@bid.forbid("I3.3 Procedure")
def opens_for_another(m: Bid) -> bool:
    """The first bid is the active player's."""
    return m.first_bid and not m.auctioneer


@bidder.forbid("I3.3 Procedure")
def not_a_bid(m: Hand) -> bool:
    """The lowest bid is 0 WT."""
    return given(m, "bid") and m.bid < 0


def spendable(m: Hand) -> int:
    return funds(m) - (surcharge(m) if isinstance(m, Operation) else 0)


@bidder.forbid("I3.3 Procedure", because=lambda m: f"You bid {m.bid} WT, and have {spendable(m)} to spend.")
def bid_not_covered(m: Hand) -> bool:
    """Bids are in WT that you have, counting water and isotope FFTs in your home orbit."""
    return given(m, "bid") and money_at_issue(m) and m.bid > spendable(m)


@bid.forbid("I3.3 Procedure")
def bid_in_kind(m: Bid) -> bool:
    """Bids are made in WT."""
    return m.offers_more_than_wt


@bid.forbid("I3.3 Procedure", because=lambda m: f"Your bid of {m.earlier_bid} cannot be lowered to {m.bid}.")
def bid_lowered(m: Bid) -> bool:
    """A bid may be raised, but not lowered."""
    return given(m, "bid") and 0 <= m.bid < m.earlier_bid


low_bids_are_barred = Gap(
    "I3.3 Procedure",
    why="The book lets a bid match another, and does not speak of one below the highest, which cannot win.",
    readings=("A bid must at least match.", "Any amount may be named."),
)


@bid.forbid("I3.3 Procedure")
def bid_below_highest(m: Bid) -> bool:
    """A bid matches or beats the highest."""
    return given(m, "bid") and m.bid < m.highest_bid and low_bids_are_barred()


@research.forbid("I3 Research Operation")
def not_the_top_card(m: Research) -> bool:
    """Only the top card of a patent deck can be researched."""
    return not m.from_top or m.deck in NO_DECK


@research.allow("I3.6 Colonist Patents")
def colonist_researched(m: Research) -> bool:
    """The top Colonist may be auctioned by Research like any patent."""
    return m.deck in COLONISTS


@research.forbid("I3.7 Paleoconservatism Policy")
def research_without_lab(m: Research) -> bool:
    """Under Paleoconservatism, every player but white needs a Lab of their own to Research."""
    if m.politics is not Government.PALEOCONSERVATISM or m.player is Color.WHITE:
        return False
    return not (m.lab.owner is Owner.YOU and serves_as_lab(m, m.lab))


@research_without_lab.unless("Q2.9.4 Multinational Political Bernal")
def paleoconservatism_ignored(m: Research) -> bool:
    """Purple's promoted Bernal may ignore Paleoconservatism."""
    return ignores_policy(m)


@bidder.allow("I3.7 Paleoconservatism Policy")
def paleoconservatism_bars_only_research(m: Hand) -> bool:
    """Paleoconservatism bars only Research by a player other than white who has no Lab."""
    return m.politics is Government.PALEOCONSERVATISM


@wrong_specialty.unless("Q2.9.6 National Science Bernal")
def science_bernal(m: Operation) -> bool:
    """A Colonist at white's promoted Bernal may Research without the specialty, charged as science."""
    if not isinstance(m, Research) or m.performer is not Performer.COLONIST:
        return False
    return holds_bernal_of(m, Color.WHITE) and m.performer_at_bernal


@recruit.forbid("I4 Recruit Operation")
def recruited_wrongly(m: Recruit) -> bool:
    """Recruit draws {recruits_drawn} Colonists, auctions one and puts the rest under the deck."""
    return m.cards_drawn != book.recruits_drawn or m.cards_auctioned != 1 or not m.rest_to_bottom


starter.include(bidder)
starter.include(operation)
research.include(starter)
recruit.include(needs_colonists)
recruit.include(starter)
bid.include(bidder)
