"""Research, recruiting, bids and the hand limit (14.6, 16.0, 16.4)."""

from kg.rules import (
    ASK,
    Action,
    at_issue,
    book,
    check,
    count,
    define,
    fact,
    given,
    governs,
    in_play,
    normal,
    rare,
    stated,
)
from source_rules.hf2.gaps import base_gap, left_to_base
from source_rules.hf2.table.card import OneCard
from source_rules.hf2.table.performer import (
    FinanceOperation,
    Operation,
    ScienceOperation,
    operation,
    surcharge,
)
from source_rules.hf2.table.player import CrewInHand, HandSize, Money, must_afford
from source_rules.hf2.table.politics import privilege_active
from source_rules.hf2.table.starship import InStarship
from source_rules.hf2.table.terms import Card
from source_rules.high_frontier import Color


class Hand(HandSize, CrewInHand):
    stated_counted_hand: int = stated("How many of them are said to count against the limit?", (0, 99))


@define("14.6 Choosing Factory")
def counted_cards(m: Hand) -> int:
    """Every hand card but your crew counts against the hand limit, black side up or not."""
    return m.hand_size - m.crew_in_hand


hand = governs(Hand)


@hand.impossible
def crew_in_an_empty_hand(m: Hand) -> bool:
    """A hand that holds your crew has at least one card."""
    return m.crew_in_hand and m.hand_size == 0


check(hand, "counted_hand", "The number of cards that count", counted_cards)
count_hand = Action(
    "count-hand",
    "Count cards against the hand limit",
    Hand,
    "14.6 Choosing Factory",
    phrases=(
        "which cards count against my hand limit",
        "does my crew count toward hand size",
        "black cards in hand do not count",
        "count my hand",
        "is my hand too large",
        "factory product in hand and the limit",
    ),
    examples={"Four cards with the crew": {"hand_size": 4, "crew_in_hand": True}},
)
count_hand.show("counted_hand", "The number of cards that count", counted_cards, needed=True)


class Limited(Hand, InStarship):
    hand_limit: int = fact(
        "With how many counted cards in hand does the base game bar this?",
        "The smallest such number, from 5.2 and 5.2A of the base game.",
        range=(1, 11),
    )


limit_in_base = base_gap("The hand limit, and who is exempt,", "5.2A", "14.6 Choosing Factory")
limited = governs(Limited)


@limited.forbid(
    "14.6 Choosing Factory",
    because=lambda m: (
        f"{counted_cards(m)} of your cards count, as only the crew is exempt, and {m.hand_limit} bars you."
    ),
)
def hand_too_large(m: Limited) -> bool:
    """Every hand card but your crew counts against the base game's limit."""
    if not at_issue(m, "hand_size", "hand_limit"):
        return False
    # A hand that is too small to bar a Recruit raises no question, unless the player brings up the limit.
    in_question = at_issue(m, "hand_limit") or counted_cards(m) >= book.recruit_hand_limit
    return in_question and counted_cards(m) >= limit_in_base.chart(lambda: m.hand_limit)


@hand_too_large.unless("24.0B Terminology")
def ships_library(m: Limited) -> bool:
    """Aboard a starship there is no hand limit."""
    return m.in_starship


class Auction(Operation):
    already_auctioned: bool = rare(
        "Have you already started a card auction this turn?",
        "A Research or a Recruit, by any of your cards. An election is not one.",
    )
    paid: int = stated("How many WT are paid for the card itself?", (0, 99))


auction = governs(Auction)
must_afford(auction.only(lambda m: given(m, "paid")), lambda m: m.paid + surcharge(m), "16.0 Operations")


@auction.forbid("16.0 Operations")
def second_auction(m: Auction) -> bool:
    """You start {auctions_per_turn} card auction a turn at most, whether by Research or Recruit."""
    return int(m.already_auctioned) >= book.auctions_per_turn


@define("22.4A Colonist Card Senility")
def solo_price(m: Auction) -> int:
    """In Werner's Star nobody bids against you, so the card costs nothing more."""
    return 0


check(auction, "cost", "The card's price in WT", solo_price)
left_to_base(
    auction,
    "Who wins a card auction, and who is paid,",
    "5.2",
    "16.0 Operations",
    "16.4 Recruit",
    when=lambda m: given(m, "paid") and not in_play("werners-star"),
)


class Research(Auction, Limited, OneCard, ScienceOperation):
    marx_capacitor: bool = rare(
        "Is it the Marx Capacitor Bank?",
        "A pulse generator.",
        follows=lambda said: ASK if said.takes_supports is False else None,
    )
    takes_supports: bool = normal(
        "Is the next generator drawn with the Marx Capacitor Bank?", "The card beneath it."
    )

    def bernal_owner(self) -> Color:
        return Color.WHITE


research = Action(
    "research",
    "Research a patent",
    Research,
    "16.0 Operations",
    phrases=(
        "research a card",
        "start an auction for the top patent",
        "my scientist colonist researches",
        "a second research auction in one turn",
        "NASA science in the promoted Bernal",
        "research a freighter, colonist or GW thruster",
        "research the Marx capacitor bank",
    ),
    examples={
        "A second auction": {
            "performer": "colonist",
            "colonist_specialties": ["science"],
            "already_auctioned": True,
        }
    },
    asks=("performer",),
    assumes={"card": Card.ROBONAUT},
)
research.include(operation)
research.include(auction)


@research.forbid("14.2B Four Colonization")
def no_such_deck(m: Research) -> bool:
    """Bernals and crews are in no patent deck."""
    return m.card in (Card.BERNAL, Card.CREW)


@research.forbid("14.2A Four New Support")
def leaves_the_support(m: Research) -> bool:
    """The Marx Capacitor Bank needs a generator, so the next generator comes with it."""
    return m.marx_capacitor and not m.takes_supports


@research.allow("14.2A Four New Support")
def brings_its_support(m: Research) -> bool:
    """The Marx Capacitor Bank brings the generator beneath it."""
    return m.marx_capacitor


@research.allow("16.0 Operations", "14.2B Four Colonization")
def researches(m: Research) -> bool:
    """You may start one auction a turn, from any deck, those of the modules included."""
    return not m.already_auctioned


class Bid(Limited, Money):
    bid: int = fact(
        "How many WT are bid?",
        "Give it when the bid, a tie or the payment is disputed.",
        range=(0, 99),
        optional=True,
    )


bid = Action(
    "bid",
    "Bid in a card auction",
    Bid,
    "14.6 Choosing Factory",
    phrases=(
        "bid on a patent",
        "join another player's auction",
        "bid with a full hand",
        "the auctioneer wins ties",
        "who gets paid for the winning bid",
        "raise the bid for a card",
    ),
    examples={"A tied bid": {"bid": 3}},
)
must_afford(bid.only(lambda m: given(m, "bid")), lambda m: m.bid, "16.0 Operations")
left_to_base(
    bid,
    "How bids are made, tied and paid",
    "5.2",
    "14.6 Choosing Factory",
    "16.4 Recruit",
    "16.0 Operations",
    when=lambda m: given(m, "bid") or not at_issue(m, "hand_size"),
)


class Recruit(Auction, Hand, FinanceOperation):
    cards_drawn: int = count("How many colonists are drawn?", "From the top of their deck.", 11, usually=3)
    cards_auctioned: int = count("How many of them are chosen?", "To be auctioned.", 3, usually=1)
    rest_to_bottom: bool = normal("Do the others go under the deck?", "As opposed to back on top.")
    auctioned: bool = normal("Is the chosen card auctioned?", "No means it goes straight to your hand.")


recruit = Action(
    "recruit",
    "Recruit a colonist",
    Recruit,
    "16.4 Recruit",
    phrases=(
        "recruit a colonist",
        "draw three colonists and auction one",
        "recruit with four cards in hand",
        "my financier recruits",
        "Shimizu recruits regardless of hand size",
        "hire from the colonist deck",
    ),
    examples={"A full hand": {"player": "green", "hand_size": 4}},
)
recruit.include(operation)
recruit.include(auction)


@recruit.forbid(
    "16.4 Recruit",
    because=lambda m: (
        f"Recruiting needs under {book.recruit_hand_limit} cards, and you hold {counted_cards(m)}."
    ),
)
def hand_is_full(m: Recruit) -> bool:
    """Recruiting needs a hand of fewer than {recruit_hand_limit} cards."""
    return counted_cards(m) >= book.recruit_hand_limit


@hand_is_full.unless("16.4 Recruit")
def shimizu_research(m: Recruit) -> bool:
    """While its Faction Privilege works, Orange recruits with a hand of any size."""
    return m.player is Color.ORANGE and privilege_active(m)


@recruit.forbid("16.4 Recruit")
def wrong_draw(m: Recruit) -> bool:
    """You draw {recruit_draw} colonists and choose one."""
    return m.cards_drawn != book.recruit_draw or m.cards_auctioned != 1


@recruit.forbid("16.4 Recruit")
def keeps_them_on_top(m: Recruit) -> bool:
    """The colonists that you do not choose go under the deck."""
    return not m.rest_to_bottom


@recruit.forbid("16.4 Recruit")
def skips_the_auction(m: Recruit) -> bool:
    """The chosen colonist goes to auction."""
    return not m.auctioned


@skips_the_auction.unless("22.4A Colonist Card Senility")
def nobody_bids(m: Recruit) -> bool:
    """In Werner's Star the card is yours without bidding."""
    return True
