"""Boosting cards and Ersatz-Bernals (19.2A, 19.3B, 20.2, 20.4)."""

from enum import StrEnum

from kg.rules import Action, at_issue, change, check, define, fact, given, in_play, stated
from source_rules.hf2.actions.c19_bernals.c19_4_dirtsides import (
    BERNAL_FACTS,
    Settlers,
    human_limit,
    hydration,
    over_the_limit,
)
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import OneCard, card_in_game
from source_rules.hf2.table.performer import EngineeringOperation, operation, surcharge
from source_rules.hf2.table.politics import homeless
from source_rules.hf2.table.terms import Card, Side


class Dock(StrEnum):
    LEO = "leo"
    BERNAL = "bernal"
    LEO_AND_BERNAL = "leo-and-bernal"
    ERSATZ_BERNAL = "ersatz-bernal"
    OPPONENTS_BERNAL = "opponents-bernal"


class Boost(OneCard, Settlers, EngineeringOperation):
    destination: Dock = fact(
        "Where are the cards boosted to?", "Bernal is your original one, wherever it is.", optional=True
    )
    card: Card = fact(
        "What kind of card is boosted?",
        "If there are several, choose colonist when a human colonist is among them.",
    )
    humans_boosted: int = fact(
        "How many human colonists go up?",
        "In this one operation.",
        range=(1, 9),
        usually=1,
        module="colonist",
    )
    side: Side = fact("On which side do the cards arrive?", "The side that will be up.", usually=Side.WHITE)
    paid: int = stated("How many WT are paid for the boost itself?", (0, 99))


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
)
boost.include(operation)
boost.include(card_in_game)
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


@boost.forbid("14.2E The Most Important")
def not_white(m: Boost) -> bool:
    """A card from Earth arrives on its white side."""
    return m.side is not Side.WHITE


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


@boost.forbid(
    "20.4 Maximum Human Colonists",
    "20.2 Human and Robot",
    because=lambda m: (
        f"You may have {human_limit(m)} human colonists in space, and this would make "
        f"{m.colonists_in_play + m.humans_boosted}."
    ),
)
def too_many_humans(m: Boost) -> bool:
    """A boost cannot take you over your limit of human colonists."""
    return m.card is Card.COLONIST and over_the_limit(m, m.colonists_in_play + m.humans_boosted)


@boost.forbid("14.2B Four Colonization")
def no_bernal_to_boost_to(m: Boost) -> bool:
    """Without the Bernal Module every boost goes to LEO."""
    return not in_play("bernal") and given(m, "destination") and m.destination is not Dock.LEO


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
    """With a Bernal in your start orbit, one boost may send cards there, to LEO or to both,
    at the LEO price.
    """
    return goes_to(m, Dock.BERNAL, Dock.LEO_AND_BERNAL, Dock.ERSATZ_BERNAL) and not homeless(m)


@boost.allow("20.4 Maximum Human Colonists", "20.2 Human and Robot")
def room_for_humans(m: Boost) -> bool:
    """A human colonist may be boosted within your limit, against which crew and robots do not count."""
    return m.card is Card.COLONIST and not too_many_humans(m)


@boost.allow("14.2E The Most Important", "16.0 Operations")
def boosts_a_white_card(m: Boost) -> bool:
    """A hand card may be boosted from Earth on its white side."""
    never = (Card.FREIGHTER, Card.GW_THRUSTER, Card.ROBOT_COLONIST, Card.BERNAL)
    return m.side is Side.WHITE and m.card not in never


left_to_base(
    boost,
    "The cost of a boost",
    "5.4",
    "16.0 Operations",
    "19.2A Boost Enhancement",
    "19.0 Bernal Module",
    when=lambda m: given(m, "paid"),
)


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
    """An Ersatz-Bernal takes a Boost Operation and 10 WT."""
    return 10


check(ersatz, "cost", "The cost in WT", ersatz_cost)


@ersatz.forbid(
    "19.3B Ersatz-Bernal",
    because=lambda m: f"It costs {ersatz_cost(m) + surcharge(m)} WT, and you have {m.wt}.",
)
def cannot_pay_for_ersatz(m: Ersatz) -> bool:
    """You must be able to pay for it."""
    return at_issue(m, "wt") and m.wt < ersatz_cost(m) + surcharge(m)
