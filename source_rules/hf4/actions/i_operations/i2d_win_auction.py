"""Closing an auction: who wins, who is paid, and the bonus supports (I2d to I2g)."""

from kg.rules import (
    Action,
    Choice,
    Facts,
    at_issue,
    check,
    define,
    fact,
    mentioned,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf4.table.faction import Privilege, Privileged, has_privilege, privilege_idle
from source_rules.hf4.table.player import Payment
from source_rules.hf4.table.politics import Politics


class Bidder(Choice):
    YOU = "you"
    RIVAL = option("rival", "The other top bidder")
    THIRD_PLAYER = option("third-player", "A third player")


class Payee(Choice):
    POOL = option("pool", "The Pool")
    INITIATOR = option("initiator", "The initiator")


class Closing(Payment, Privileged):
    initiator: Bidder = fact("Who started the auction?", "The player whose Operation it is.")
    bid: int = fact("What is your bid?", "Your last one.", range=(0, 99), words=("bid",))
    rival_bid: int = fact("What is the best other bid?", "0 if nobody else bid.", range=(0, 99))
    chosen: Bidder = fact("Whom does the initiator choose?", "Of the tied bidders.")
    rival_marketeer: bool = rare("Has the other top bidder a working Marketeer privilege?", "See their Crew.")
    stated_winner: Bidder = stated("Who is said to win the card?")
    stated_payee: Payee = stated("Who is said to be paid?")
    supports_required: int = fact(
        "How many kinds of support does the auctioned card require?",
        "Generator, reactor and radiator count once each. Leave out what those supports would need.",
        range=(0, 3),
    )
    stated_bonus_cards: int = stated("How many bonus supports are taken?", (0, 9))
    supports_from_top: bool = normal("Is each bonus support the top card of its deck?", "Suitable or not.")
    supports_early: bool = rare("Are the supports drawn before the auction is won?", "While bidding is open.")


win_auction = Action(
    "win-auction",
    "Settle who wins an auction, and what they pay and take",
    Closing,
    "I2d Win Procedure",
    phrases=(
        "who wins a tied bid",
        "who gets the money from the auction",
        "I match the high bid in my own auction",
        "take the bonus supports with the card I won",
        "do I get supports for my supports",
        "the marketeer ties my bid",
    ),
    examples={"A tie with the initiator": {"initiator": "you", "bid": 2, "rival_bid": 2}},
    assumes={"politics": Politics.PEACE},
)


@define("I2d Win Procedure", "I2b Auction Procedure")
def auction_winner(m: Closing) -> Bidder:
    """The highest bid wins the card."""
    return Bidder.YOU if m.bid > m.rival_bid else Bidder.RIVAL


@auction_winner.instead("I2e Ties", when=lambda m: m.bid == m.rival_bid)
def tied_bid(m: Closing) -> Bidder:
    """The initiator wins a tie that they are in, and otherwise chooses among the tied bidders."""
    return m.chosen if m.initiator is Bidder.THIRD_PLAYER else m.initiator


def rival_markets(m: Closing) -> bool:
    return m.rival_marketeer and not privilege_idle(m)


@auction_winner.instead(
    "B6a Faction Privilege",
    "I2e Ties",
    when=lambda m: (has_privilege(m, Privilege.MARKETEER) or rival_markets(m)) and m.bid == m.rival_bid,
)
def marketeer(m: Closing) -> Bidder:
    """The Marketeer privilege wins every tie, even in another player's auction."""
    return Bidder.RIVAL if rival_markets(m) else Bidder.YOU


tied_bid.yields_to(marketeer)


@win_auction.forbid("I2e Ties")
def outsider_chosen(m: Closing) -> bool:
    """An initiator who is not in the tie must choose one of the tied bidders."""
    return at_issue(m, "chosen") and m.chosen is Bidder.THIRD_PLAYER


@define("I2d Win Procedure")
def winning_bid(m: Closing) -> int:
    """The winner of an auction pays their bid."""
    return m.bid if m.bid >= m.rival_bid else m.rival_bid


@define("I2d Win Procedure")
def payee(m: Closing) -> Payee:
    """An initiator who wins pays the Pool, and any other winner pays the initiator."""
    if m.initiator is Bidder.THIRD_PLAYER:
        return Payee.INITIATOR
    return Payee.POOL if auction_winner(m) is m.initiator else Payee.INITIATOR


@define("I2g Bonus Supports")
def bonus_cards(m: Closing) -> int:
    """The winner takes one card for each support that the auctioned card needs, and none for those cards."""
    return m.supports_required


def about_the_winner(m: Closing) -> bool:
    others = ("stated_payee", "paid", "stated_bonus_cards", "supports_required", "supports_from_top")
    return not mentioned(m, "supports_early", *others)


check(win_auction, "winner", "Winner", auction_winner, needed=about_the_winner)
check(win_auction, "cost", "Price in Aqua", winning_bid)
check(win_auction, "payee", "Paid to", payee)
check(win_auction, "bonus_cards", "Bonus supports", bonus_cards)


@win_auction.forbid("I2g Bonus Supports")
def supports_picked(m: Closing) -> bool:
    """Once the auction is won, you take the top card of each support deck, whatever its subtype."""
    return m.supports_early or not m.supports_from_top


class Face(Choice):
    TOP_FRONT = option("front-of-top-card", "The front of the top card")
    TOP_BACK = option("back-of-top-card", "The back of the top card")
    NEXT_FRONT = option("front-of-next-card", "The front of the second card")
    DEEPER = option("deeper", "Anything deeper in the deck")


class Look(Facts):
    face: Face = fact("What is looked at?", "In a patent deck.")
    announced: bool = fact("Has that deck's top card been announced for auction?", "By the initiator.")


look_at_card = Action(
    "look-at-card",
    "Look at a card in a patent deck",
    Look,
    "I2f Information",
    phrases=(
        "look at the black side before bidding",
        "peek at the next card in the deck",
        "flip the top card over before choosing a deck",
        "examine the card that is up for auction",
        "look through the patent deck",
    ),
    examples={"Before choosing": {"face": "back-of-top-card", "announced": False}},
)


@look_at_card.forbid("I2f Information")
def peeking(m: Look) -> bool:
    """A top card's front is always open; its back and the next front only once it is up for auction."""
    return m.face is Face.DEEPER or (m.face is not Face.TOP_FRONT and not m.announced)


look_at_card.explain(
    "open_to_all",
    lambda m: not peeking(m),
    "Anyone may read a top card's front, and lift it once it is up for auction.",
    "I2f Information",
)
