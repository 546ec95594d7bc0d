"""Boosting cards and Ersatz-Bernals (19.2A, 19.3B, 20.2, 20.4)."""

from kg.rules import Action, Choice, book, change, check, define, fact, given, mentioned, option, stated
from source_rules.hf2.gaps import base_gap
from source_rules.hf2.table.bernal import BERNAL_FACTS, Settlers, human_limit, hydration, over_the_limit
from source_rules.hf2.table.card import NEVER_WHITE, CardSide, OneCard
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.table.performer import EngineeringOperation, operation, surcharge
from source_rules.hf2.table.player import must_afford
from source_rules.hf2.table.politics import homeless
from source_rules.hf2.table.terms import Card, Side
from source_rules.hf2.wording import counted


class Dock(Choice):
    LEO = option("leo", "LEO")
    BERNAL = option("bernal", "Bernal", module=BERNALS)
    LEO_AND_BERNAL = option("leo-and-bernal", "LEO and Bernal", module=BERNALS)
    ERSATZ_BERNAL = option("ersatz-bernal", "Ersatz-Bernal", module=BERNALS)
    OPPONENTS_BERNAL = option("opponents-bernal", "opponent's Bernal", module=BERNALS)


class Boost(CardSide, OneCard, Settlers, EngineeringOperation):
    destination: Dock = fact(
        "Where are the cards boosted to?", "Bernal is your original one, wherever it is.", optional=True
    )
    humans_boosted: int = fact(
        "How many human colonists go up?",
        "In this one operation.",
        range=(0, 9),
        usually=1,
        follows=lambda said: None if said.card in (None, Card.COLONIST) else 0,
        module="colonist",
    )
    paid: int = stated("How many WT are paid for the boost itself?", (0, 99))
    base_price: int = fact(
        "What does the base game charge for this boost?", "In WT, by its 5.4.", range=(0, 99), optional=True
    )


boost = Action(
    "boost",
    "Boost cards from Earth",
    Boost,
    "16.0 Operations",
    phrases=(
        "boost cards to LEO",
        "boost straight to my Bernal",
        "boost another human colonist",
        "launch a robot colonist from Earth",
        "boost partly to LEO and partly to the Bernal",
        "how much does the boost cost",
        "boost after my Bernal has left its start orbit",
    ),
    examples={"A second human": {"card": "colonist", "colonists_in_play": 1, "bernal_promoted": False}},
    asks=BERNAL_FACTS,
    assumes={"side": Side.WHITE},
)
boost.include(operation)
check(
    boost,
    "colonist_limit",
    "The limit on human colonists",
    human_limit,
    shown=lambda m: m.card is Card.COLONIST,
)


boost.show("dirtside_hydration", "Dirtside hydration", hydration, when=lambda m: m.card is Card.COLONIST)


def goes_to(m: Boost, *docks: Dock) -> bool:
    return given(m, "destination") and m.destination in docks


@boost.forbid("18.1 Freighter Card Set-Up", "18.3A Freighter Big Cube")
def boosts_a_freighter(m: Boost) -> bool:
    """A freighter has no white side: it is built at a factory."""
    return m.card is Card.FREIGHTER


@boost.forbid("21.1 Gigawatt Thruster Deck")
def boosts_a_gw_thruster(m: Boost) -> bool:
    """A GW thruster has no white side: it is built at a factory."""
    return m.card is Card.GW_THRUSTER


@boost.forbid("19.1A Bernal Card", "19.2 Bernal Stack")
def boosts_the_bernal(m: Boost) -> bool:
    """Your Bernal Card starts in space and never returns to your hand; only an Ersatz-Bernal is boosted."""
    return m.card is Card.BERNAL


@boost.forbid("20.2 Human and Robot")
def boosts_a_robot(m: Boost) -> bool:
    """A robot colonist is built at a factory, and never boosted."""
    return m.card is Card.ROBOT_COLONIST


@boost.forbid("14.2E The Most Important")
def not_white(m: Boost) -> bool:
    """A card from Earth arrives on its white side."""
    return m.side is not Side.WHITE


@boost.forbid(
    "20.4 Maximum Human",
    "20.2 Human and Robot",
    because=lambda m: (
        f"You may have {counted(human_limit(m), 'human colonist')} in space, and this would make "
        f"{m.colonists_in_play + m.humans_boosted}."
    ),
)
def too_many_humans(m: Boost) -> bool:
    """A boost cannot take you over your limit of human colonists."""
    has_humans = (mentioned(m, "card") or m.card is Card.COLONIST) and m.humans_boosted > 0
    return has_humans and over_the_limit(m, m.colonists_in_play + m.humans_boosted)


@boost.forbid("19.3A Privilege Loss", "19.2A Boost Enhancement")
def bernal_has_left(m: Boost) -> bool:
    """You can boost to your Bernal only while it is in its start orbit."""
    return goes_to(m, Dock.BERNAL, Dock.LEO_AND_BERNAL) and not m.bernal_at_home


@boost.forbid("19.2A Boost Enhancement", "19.3B Ersatz-Bernal")
def not_your_dock(m: Boost) -> bool:
    """A boost goes only to LEO or to a Bernal or Ersatz-Bernal of your own."""
    return goes_to(m, Dock.OPPONENTS_BERNAL) or (goes_to(m, Dock.ERSATZ_BERNAL) and not m.ersatz_bernal)


@boost.forbid("19.3B Ersatz-Bernal")
def bypasses_the_ersatz(m: Boost) -> bool:
    """Once you have an Ersatz-Bernal, all that you boost ends up there."""
    return m.ersatz_bernal and goes_to(m, Dock.LEO, Dock.LEO_AND_BERNAL)


@boost.remedy(
    "19.3A Privilege Loss",
    "19.3B Ersatz-Bernal",
    because=lambda m: f"Boost to {'your Ersatz-Bernal' if m.ersatz_bernal else 'LEO'} instead.",
)
def boost_elsewhere(m: Boost) -> dict[str, object] | None:
    """Boost to your depot instead."""
    return change(m, destination=Dock.ERSATZ_BERNAL if m.ersatz_bernal else Dock.LEO)


@boost.allow("19.2A Boost Enhancement", "19.0 Bernal Module")
def boosts_to_the_bernal(m: Boost) -> bool:
    """With a Bernal in your start orbit, a boost may send cards there, to LEO or both, at the LEO price."""
    return goes_to(m, Dock.BERNAL, Dock.LEO_AND_BERNAL, Dock.ERSATZ_BERNAL) and not homeless(m)


@boost.allow("20.4 Maximum Human", "20.2 Human and Robot")
def room_for_humans(m: Boost) -> bool:
    """A human colonist may be boosted within your limit, against which crew and robots do not count."""
    return m.card is Card.COLONIST and not too_many_humans(m)


@boost.allow("14.2E The Most Important", "16.0 Operations")
def boosts_a_white_card(m: Boost) -> bool:
    """A hand card may be boosted from Earth on its white side."""
    return m.side is Side.WHITE and m.card not in (*NEVER_WHITE, Card.BERNAL)


price_in_base = base_gap("The cost of a boost", "5.4", "16.0 Operations", "19.2A Boost", "19.0 Bernal Module")


@define("16.0 Operations")
def boost_price(m: Boost) -> int:
    """A boost costs what the base game charges, whether it goes to LEO or to your Bernal."""
    return price_in_base.chart(lambda: m.base_price)


def outlay(m: Boost) -> int:
    """The wage, and as much of the price as the player has given."""
    return surcharge(m) + (m.base_price if given(m, "base_price") else m.paid if given(m, "paid") else 0)


check(boost, "cost", "The boost's price in WT", boost_price, shown=lambda m: mentioned(m, "base_price"))
must_afford(boost, outlay, "16.0 Operations")


class Ersatz(EngineeringOperation):
    paid: int = stated("How many WT are paid for the Ersatz-Bernal?", (0, 99))


ersatz = Action(
    "boost-ersatz-bernal",
    "Boost an Ersatz-Bernal",
    Ersatz,
    "19.3B Ersatz-Bernal",
    phrases=(
        "boost an ersatz-Bernal",
        "replace my Bernal in its start orbit",
        "pay 10 WT for a replacement Bernal",
        "put up a second Bernal",
        "get my faction privilege back with an ersatz",
        "build a new home Bernal",
    ),
    examples={"After the Bernal has left": {"bernal_at_home": False, "paid": 10}},
    asks=("bernal_at_home",),
)
ersatz.include(operation)


@ersatz.forbid("19.3B Ersatz-Bernal")
def orbit_taken(m: Ersatz) -> bool:
    """An Ersatz-Bernal goes only into a start orbit that has no Bernal Token."""
    return m.bernal_at_home or m.ersatz_bernal


@define("19.3B Ersatz-Bernal")
def ersatz_cost(m: Ersatz) -> int:
    """An Ersatz-Bernal takes a Boost Operation and {ersatz_price} WT."""
    return book.ersatz_price


check(ersatz, "cost", "The cost in WT", ersatz_cost)


must_afford(ersatz, lambda m: ersatz_cost(m) + surcharge(m), "19.3B Ersatz-Bernal")
