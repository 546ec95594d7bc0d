"""Who wins a card auction and what they get (I3.4), and which cards may be seen (I3.5)."""

from enum import StrEnum

from kg.rules import (
    Action,
    Choice,
    Facts,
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


class Winner(StrEnum):
    AUCTIONEER = "auctioneer"
    OTHER_PLAYER = "other-player"


class Payee(Choice):
    SUPPLY = "supply"
    AUCTIONEER = "auctioneer"
    OTHER_PLAYER = option("other-player", "another player")


class Award(Facts):
    winner: Winner = fact("Who takes the card?", "The auctioneer is the active player, who started it.")
    winning_bid: int = fact("What did that player bid?", "Their last bid.", range=(0, 999), optional=True)
    auctioneer_bid: int = fact(
        "What did the auctioneer bid?", "If another player takes the card.", range=(0, 999), optional=True
    )
    best_other_bid: int = fact(
        "What was the best bid among the remaining players?",
        "Leave out the auctioneer and whoever takes the card.",
        range=(0, 999),
        optional=True,
    )
    auctioneer_chose: bool = normal(
        "If other players tied, did the auctioneer pick this one?", "Say no if anyone else chose."
    )
    paid: int = stated("How many WT does the winner pay?", (0, 999), words=("pay", "pays"))
    stated_payee: Payee = stated("Who gets the WT?")
    supports_listed: int = fact(
        "How many supports does the auctioned card itself require?",
        "Count a generator, a reactor and a radiator once each. Leave out what those supports require.",
        range=(0, 3),
        module="support",
    )
    stated_supports: int = stated("How many support cards does the winner take with it?", (0, 9))
    supports_from_top: bool = normal(
        "Is each support the top card of its deck?",
        "Say no if the deck is searched for a fitting type.",
        module="support",
    )


win_auction = Action(
    "win-auction",
    "Settle a card auction",
    Award,
    "I3.4 Win Procedure",
    phrases=(
        "who wins a tied auction",
        "win the auction",
        "who gets paid the winning bid",
        "take the supports with a researched card",
        "bonus support cards for the auction winner",
        "the auctioneer matches the high bid and keeps the card",
    ),
    examples={"A tie with the auctioneer": {"winner": "other-player", "winning_bid": 3, "auctioneer_bid": 3}},
)


@win_auction.forbid(
    "I3.4 Win Procedure",
    because=lambda m: (
        f"The auctioneer bid {m.auctioneer_bid} and wins ties, so {m.winning_bid} does not win."
    ),
)
def auctioneer_not_beaten(m: Award) -> bool:
    """The active player wins any tie that they are in."""
    told = given(m, "auctioneer_bid") and m.winner is Winner.OTHER_PLAYER
    return told and m.winning_bid <= m.auctioneer_bid


def price(m: Award) -> int:
    own_bid = m.winner is Winner.AUCTIONEER and given(m, "auctioneer_bid")
    return m.auctioneer_bid if own_bid else m.winning_bid


@win_auction.forbid("I3.4 Win Procedure", because=lambda m: f"A bid of {m.best_other_bid} beats {price(m)}.")
def outbid(m: Award) -> bool:
    """The highest bid wins."""
    return given(m, "best_other_bid") and price(m) < m.best_other_bid


@win_auction.forbid("I3.4 Win Procedure")
def tie_not_decided_by_auctioneer(m: Award) -> bool:
    """The active player picks the winner of a tie among other players."""
    if m.auctioneer_chose or m.winner is Winner.AUCTIONEER:
        return False
    return not given(m, "best_other_bid") or m.best_other_bid == price(m)


@win_auction.impossible
def two_bids_by_the_auctioneer(m: Award) -> bool:
    """If the auctioneer takes the card, the winning bid is the auctioneer's."""
    told = mentioned(m, "winning_bid") and mentioned(m, "auctioneer_bid")
    return told and m.winner is Winner.AUCTIONEER and m.winning_bid != m.auctioneer_bid


@define("I3.4 Win Procedure")
def payee(m: Award) -> Payee:
    """The active player collects the winning bid, and pays their own to the supply."""
    return Payee.SUPPLY if m.winner is Winner.AUCTIONEER else Payee.AUCTIONEER


@define("I3.4 Win Procedure")
def auction_cost(m: Award) -> int:
    """The winner pays their bid."""
    return price(m)


@define("I3.4.1 Supports", "K1 Acquiring Supports")
def supports(m: Award) -> int:
    """The winner gets the top card of a deck for each support that the card itself lists, of any type."""
    return m.supports_listed


check(win_auction, "payee", "The bid goes to", payee, says="The winning bid is paid to the {}", needed=True)
check(win_auction, "cost", "Price (WT)", auction_cost, says="The winner pays {} WT")
check(
    win_auction,
    "supports",
    "Supports received",
    supports,
    says="The number of supports that come with it is {}",
)


@win_auction.forbid("I3.4.1 Supports")
def supports_picked(m: Award) -> bool:
    """A support comes from the top of its deck, whether or not its type fits."""
    return not m.supports_from_top


@win_auction.forbid("R1 Support Module")
def supports_without_the_module(m: Award) -> bool:
    """Without the Support module no supports come with a card."""
    return given(m, "stated_supports") and m.stated_supports > 0


class Position(StrEnum):
    TOP = "top-of-deck"
    AUCTIONED = "up-for-auction"
    UNDER_AUCTIONED = "under-the-auctioned-card"
    DRAWN_TO_RECRUIT = "drawn-for-recruit"
    DEEPER = "deeper-in-the-deck"


class Look(Facts):
    card: Position = fact(
        "Where is the card?", "A support that would come with the auctioned card is still on top of its deck."
    )
    back: bool = rare("Do you look at its back?", "That is the side facing down.")


look_at_card = Action(
    "look-at-card",
    "Look at a card in a patent deck",
    Look,
    "I3.5 Information",
    phrases=(
        "look at the back of the top card",
        "peek at the black side before the auction",
        "see the next card in the deck",
        "inspect a card that is up for auction",
        "flip over the supports before bidding",
        "examine both sides of the recruited colonists",
    ),
    examples={"The back of a top card": {"card": "top-of-deck", "back": True}},
)


@look_at_card.forbid("I3.5 Information")
def hidden_side(m: Look) -> bool:
    """Only the front of a deck's top card is open, and a back only once the card is up for auction."""
    return m.card is Position.DEEPER or (m.back and m.card is not Position.AUCTIONED)


@hidden_side.unless("I4 Recruit Operation")
def recruits_are_open(m: Look) -> bool:
    """Everyone may see both sides of the Colonists drawn for a Recruit."""
    return m.card is Position.DRAWN_TO_RECRUIT


look_at_card.explain(
    "back_is_open",
    lambda m: m.card is Position.AUCTIONED,
    "Both sides of a card are open once it is up for auction.",
    "I3.5 Information",
)


look_at_card.explain(
    "front_is_open",
    lambda m: not m.back and m.card in (Position.TOP, Position.UNDER_AUCTIONED),
    "The front of a deck's top card is open, and that of the next once the top card is up for auction.",
    "I3.5 Information",
)
