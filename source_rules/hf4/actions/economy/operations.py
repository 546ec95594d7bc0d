"""Research auctions and promotions, which War and Anarchy restrict (3D4d, 3D4e)."""

from kg.rules import Action, Gap, fact, given, stated

from ..politics.petitions import Petitioner, restrict
from ..shorthand import explain, normal
from ..terms import Ideology, Zone
from ..war import war_or_anarchy

NEAR_EARTH = (Zone.VENUS, Zone.EARTH, Zone.MARS)


class Auction(Petitioner):
    initiates: bool = normal("Do you start the auction yourself?", "No if you only bid in another player's.")
    bid: int = stated("How much is the disputed bid or payment?", (0, 99))


research = Action(
    "research",
    "Start a research auction, or bid in one",
    Auction,
    "3D4d No Auction",
    phrases=(
        "start a research auction",
        "auction a patent card during the war",
        "bid in someone else's auction",
        "join an auction in anarchy",
        "research a new card",
        "put the top card up for bidding",
    ),
    examples={"Only bidding": {"politics": "war", "initiates": False}},
)


@restrict(research, Ideology.EQUALITY, "3D4d No Auction")
def no_auctions(m: Auction) -> bool:
    """In War or Anarchy, starting a research auction needs a petition in equality."""
    return m.initiates and war_or_anarchy(m)


@research.allow("3D4d No Auction")
def anyone_bids(m: Auction) -> bool:
    """Anyone may bid: only starting an auction is restricted."""
    return not m.initiates


bidding = Gap(
    "3D4d No Auction",
    why="Bids and payments are in I2 of the core book, which is not at hand.",
    external="I2",
)


@research.forbid("3D4d No Auction")
def bad_bid(m: Auction) -> bool:
    """Module 3 leaves the bidding as it is."""
    return given(m, "bid") and bidding()


class Promotion(Petitioner):
    zone: Zone = fact("In which Heliocentric Zone is the promotion?", "Where the card is.", words=("zone",))


promote = Action(
    "promote",
    "Promote a card",
    Promotion,
    "3D4e Limited Promotion",
    phrases=(
        "promote a colonist",
        "promote my freighter during the war",
        "flip a card to its purple side",
        "promote my bernal to a lab",
        "promotion in the mars zone",
        "upgrade a GW thruster at a colony",
    ),
    examples={"Beyond Mars": {"politics": "war", "zone": "ceres"}},
)


@restrict(promote, Ideology.INDIVIDUALITY, "3D4e Limited Promotion")
def too_near_earth(m: Promotion) -> bool:
    """In War or Anarchy, a promotion in the Venus, Earth or Mars Zone needs a petition in individuality."""
    return m.zone in NEAR_EARTH and war_or_anarchy(m)


explain(
    promote,
    lambda m: m.zone not in NEAR_EARTH,
    "Promotion is restricted only in the Venus, Earth and Mars Zones.",
    "3D4e Limited Promotion",
)
