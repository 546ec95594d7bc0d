"""Starting a card auction and bidding in one (I3, I4)."""

from kg.judge import Action, Gap, Rules, change, fact, given
from source_rules.hf3.actions.decks import COLONISTS, NO_DECK, card_in_game
from source_rules.hf3.actions.labs import Lab, is_lab
from source_rules.hf3.actions.operations import (
    FinanceOperation,
    Operation,
    Performer,
    ScienceOperation,
    operation,
    surcharge,
    wrong_specialty,
)
from source_rules.hf3.actions.politics import Privileges, holds_bernal_of, ignores_policy, privilege_active
from source_rules.hf3.actions.stated import Purse, funds
from source_rules.hf3.actions.terms import Card, Color, Government, Owner

LARGEST_HAND = 3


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
        "It is on orange and purple Crews, and waives the hand limit.",
        usually=False,
    )
    bid: int = fact(
        "How many WT do you bid?",
        "Give it to have it checked.",
        range=(-9, 999),
        optional=True,
        words=("bid", "bids"),
    )

    def held(self) -> int:
        return self.hand_size - self.discards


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


@recruit.allow("I4 Recruit Operation")
def one_of_three_auctioned(m: Recruit) -> bool:
    """Recruit draws three Colonists, auctions one and puts two under the deck."""
    return not recruited_wrongly(m)


@bid.allow("I3.3 Procedure")
def bids_are_free(m: Bid) -> bool:
    """After the active player opens, anyone may bid, raise or match, in any order."""
    return True


bidder: Rules[Hand] = Rules()
starter: Rules[AuctionStart] = Rules()


@starter.forbid("I3.1 Auction Limit", "I1.1 Order of Operations")
def second_auction(m: AuctionStart) -> bool:
    """You get one card auction a turn, whether Research or Recruit."""
    return m.already_auctioned


@bidder.forbid(
    "I3.2 Hand Limit", because=lambda m: f"You hold {m.held()} cards, and 4 or more keep you out of auctions."
)
def hand_too_large(m: Hand) -> bool:
    """With four or more cards in hand, Crew aside, you can neither start an auction nor bid."""
    return m.held() > LARGEST_HAND


@hand_too_large.unless("Q2.2.2 Shimizu Corp Entrepreneurs", "Q2.2.3 United Nations Cosmonauts")
def skunkworks_waives_limit(m: Hand) -> bool:
    """Skunkworks lets you start and bid in auctions with any hand, while your privilege works."""
    return m.skunkworks and privilege_active(m)


@bidder.allow("Q2.2 Crew Cards", "B19.4 Faction Privilege Loss")
def skunkworks_lost(m: Hand) -> bool:
    """Skunkworks does not work in Anarchy or War, or with no Bernal in your starting orbit."""
    return m.skunkworks and not privilege_active(m)


@starter.allow("I3.2 Hand Limit", "G10 Discard Cards")
def discards_first(m: AuctionStart) -> bool:
    """The active player may discard down to the limit before starting an auction."""
    return m.discards > 0


@starter.remedy("I3.2 Hand Limit", because=lambda m: f"First discard {m.hand_size - LARGEST_HAND}, for free.")
def discard_down(m: AuctionStart) -> dict[str, object] | None:
    """Discard down to three cards first."""
    return change(m, discards=m.hand_size - LARGEST_HAND) if hand_too_large(m) else None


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
    return given(m, "bid") and given(m, "wt") and m.bid > spendable(m)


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
    return not (m.lab.owner is Owner.YOU and is_lab(m.lab))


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
    """Recruit draws exactly three Colonists, auctions one and puts the other two under the deck."""
    return m.cards_drawn != 3 or m.cards_auctioned != 1 or not m.rest_to_bottom


research.apply(card_in_game, lambda m: [m.deck])
starter.include(bidder)
starter.include(operation)
research.include(starter)
recruit.include(starter)
bid.include(bidder)
