"""The operations that War and Anarchy restrict (3D4), but for anchoring."""

from enum import StrEnum

from kg.judge import Action, Gap, Rules, define, fact, given

from .claims import check, claimed, normal, rare
from .petitions import Owner, Petitioner, lifted_by_petition, may_deal, restrict
from .terms import Ideology, Zone
from .war import war_or_anarchy

# Free market


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"


class Sale(Petitioner):
    side: Side = fact("Which side of the card is up?", "White from your Hand, or a Black-Side product.")
    cards: int = fact(
        "How many cards are sold?", "All in one operation.", range=(1, 9), usually=1, words=("cards",)
    )
    stated_proceeds: int = claimed("How much Aqua is taken in all?", (0, 99))
    core_price: int = fact(
        "What does the core book pay for one such card?", "See I3 in your own copy.", range=(0, 20)
    )
    et_home: bool = rare("Do you have an ET Home Bernal?", "It takes the place of LEO.", module="module-2")
    at_leo: bool = rare(
        "Is the card sold in LEO, not at that Bernal?", "Only with an ET Home Bernal.", module="module-2"
    )
    matching_dirtside: bool = rare(
        "Has that Bernal a Dirtside of the card's Spectral Type?",
        "Only with an ET Home Bernal.",
        module="module-2",
    )


free_market = Action(
    "free-market",
    "Sell cards on the free market",
    Sale,
    "3D4a Limited Free Market",
    phrases=(
        "sell a card on the free market",
        "sell a black side card in LEO",
        "sell white cards from my hand",
        "how much aqua for a card during war",
        "free market operation during anarchy",
        "cash in a product at my ET home bernal",
    ),
    examples={"Two cards in wartime": {"politics": "war", "side": "white", "cards": 2, "delegates": []}},
)


@restrict(free_market, Ideology.FREEDOM, "3D4a Limited Free Market")
def black_market_closed(m: Sale) -> bool:
    """In War or Anarchy, selling a Black-Side Card needs a petition in freedom."""
    return m.side is Side.BLACK and war_or_anarchy(m)


@define("3D4a Limited Free Market")
def price_capped(m: Sale) -> bool:
    """In War or Anarchy a White-Side card fetches 1 Aqua, unless freedom is petitioned."""
    return m.side is Side.WHITE and war_or_anarchy(m)


lifted_by_petition(price_capped, lambda _: Ideology.FREEDOM)
core_prices = Gap(
    "3D4a Limited Free Market",
    why="The usual prices are in I3 of the core book, which is not at hand.",
    external="I3",
)


@define("3D4a Limited Free Market")
def proceeds(m: Sale) -> int:
    """A White-Side card fetches 1 Aqua under the war restriction; otherwise the core price holds."""
    return m.cards * (1 if price_capped(m) else core_prices.chart(lambda: m.core_price))


check(free_market, "proceeds", "Aqua from the sale", proceeds)


@free_market.forbid("3F1f LEO Bypassed")
def sold_in_leo(m: Sale) -> bool:
    """With an ET Home Bernal, Black-Side Cards are sold there and no longer in LEO."""
    return m.et_home and m.side is Side.BLACK and m.at_leo


@free_market.forbid("3F1f LEO Bypassed", "3B4a No Snow")
def snow_at_home(m: Sale) -> bool:
    """An ET Home Bernal buys no card of the same Spectral Type as one of its Dirtsides."""
    return m.matching_dirtside and m.side is Side.BLACK


@free_market.allow("3F1f LEO Bypassed")
def sold_at_home(m: Sale) -> bool:
    """Black-Side Cards are sold at the ET Home Bernal."""
    return m.et_home and m.side is Side.BLACK


# Boost and homestead


class Launch(Petitioner):
    launcher: Owner = fact(
        "Whose Lofstrom Loop or GEO Space Elevator Bernal is used?",
        "Leave it out if there is none.",
        optional=True,
        module="module-2",
    )
    launcher_is_home: bool = normal(
        "Is that Bernal Anchored as a Home Bernal?", "At Earth, or as an ET Home Bernal.", module="module-2"
    )
    permission: bool = fact("Does that Bernal's owner agree?", "Only if it is not yours.", module="module-2")
    paid: int = claimed("How much Aqua is paid for it?", (0, 99))


class Destination(StrEnum):
    LEO = "leo"
    HOME_BERNAL = "home-bernal"
    ET_HOME_BERNAL = "et-home-bernal"
    UNANCHORED_BERNAL = "unanchored-bernal"


class Boost(Launch):
    destination: Destination = fact(
        "Where do the cards go?", "LEO, or a Bernal of yours.", usually=Destination.LEO, words=("to",)
    )
    second_bernal: bool = rare("Is the card your second Bernal?", "You have one in play.", module="module-2")


launches: Rules[Launch] = Rules()


@restrict(launches, Ideology.UNITY, "3D4b No Boost/Homestead")
def grounded(m: Launch) -> bool:
    """In War or Anarchy, boosting or homesteading needs a petition in unity."""
    return war_or_anarchy(m)


@grounded.unless("3D4b No Boost/Homestead", module="module-2")
def launcher(m: Launch) -> bool:
    """A Lofstrom Loop or Space Elevator Home Bernal, yours or lent by its owner, evades the restriction."""
    if not (given(m, "launcher") and m.launcher_is_home):
        return False
    return m.launcher is Owner.YOU or (m.permission and (m.launcher is Owner.ALLY or may_deal(m)))


launch_costs = Gap(
    "3D4b No Boost/Homestead",
    why="The cost is in I4 of the core book (2A4 of Module 2 for a homestead), which is not at hand.",
    external="I4",
)


@launches.forbid("3D4b No Boost/Homestead")
def launch_mispaid(m: Launch) -> bool:
    """Module 3 leaves the cost as it is."""
    return given(m, "paid") and launch_costs()


boost = Action(
    "boost",
    "Boost cards from Earth",
    Boost,
    "3D4b No Boost/Homestead",
    phrases=(
        "boost cards to LEO",
        "launch my cards into orbit during the war",
        "boost during anarchy",
        "boost with the lofstrom loop",
        "send hand cards up to my home bernal",
        "put my rocket parts into space",
    ),
    examples={
        "No friend in unity": {"politics": "war", "player": "red", "delegates": []},
        "A corrupt delegate": {"politics": "war", "delegates": [{"ideology": "unity", "corrupt": True}]},
    },
)
boost.include(launches)


@boost.allow("3D5b LEO No-Fly Zone")
def boost_is_no_flight(m: Boost) -> bool:
    """The no-fly zone over LEO does not touch boosting."""
    return m.destination is Destination.LEO and war_or_anarchy(m) and not grounded(m)


@boost.forbid("3E9a Unanchor Effects")
def boost_to_drifter(m: Boost) -> bool:
    """Nothing can be boosted to a Home Bernal that has been unanchored."""
    return m.destination is Destination.UNANCHORED_BERNAL


@boost.forbid("3F1 ET Home Bernals")
def boost_to_et_home(m: Boost) -> bool:
    """Nothing can be boosted from Earth to an ET Home Bernal."""
    return m.destination is Destination.ET_HOME_BERNAL


@boost_to_et_home.unless("3F1e Second Bernal")
def second_bernal(m: Boost) -> bool:
    """Your second Bernal appears straight at your ET Home Bernal."""
    return m.second_bernal


homestead = Action(
    "homestead",
    "Homestead a Colony",
    Launch,
    "3D4b No Boost/Homestead",
    phrases=(
        "homestead a colony",
        "homesteading operation during war",
        "settle a colonist on my factory",
        "build a colony by homesteading",
        "homestead in anarchy",
        "found a colony with the homestead op",
    ),
    examples={"Yellow's extremist": {"politics": "war", "player": "yellow"}},
)
homestead.include(launches)


@homestead.forbid("3Aa Modules", module="not module-2")
def no_homesteading(m: Launch) -> bool:
    """Homesteading belongs to Module 2, which is not in play."""
    return True


# Auctions and promotions


class Auction(Petitioner):
    initiates: bool = normal("Do you start the auction yourself?", "No if you only bid in another player's.")
    paid: int = claimed("How much is the disputed bid or payment?", (0, 99))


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
    return given(m, "paid") and bidding()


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
    return m.zone in (Zone.VENUS, Zone.EARTH, Zone.MARS) and war_or_anarchy(m)
