"""A card: its kind, its deck, and what is printed on it (A8, K)."""

from enum import StrEnum

from kg.rules import ASK, Choice, Facts, fact, normal, option, rare
from kg.rules.facts import Said
from source_rules.hf3.table.modules import (
    BERNAL_MODULE,
    COLONIST_MODULE,
    FREIGHTER_MODULE,
    GW_MODULE,
    SUPPORT_MODULE,
)


class Card(Choice):
    THRUSTER = "thruster"
    ROBONAUT = "robonaut"
    REFINERY = "refinery"
    GENERATOR = option("generator", module=SUPPORT_MODULE)
    REACTOR = option("reactor", module=SUPPORT_MODULE)
    RADIATOR = option("radiator", module=SUPPORT_MODULE)
    GW_THRUSTER = option("gw-thruster", "GW thruster", module=GW_MODULE)
    FREIGHTER = option("freighter", module=FREIGHTER_MODULE)
    COLONIST = option("colonist", module=COLONIST_MODULE)
    ROBOT_COLONIST = option("robot-colonist", module=COLONIST_MODULE)
    CREW = "crew"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    FFT = option("fft", "FFT")


class Side(StrEnum):
    """The side of a card that is up."""

    WHITE = "white"
    BLACK = "black"
    PURPLE = "purple"


COLONISTS = (Card.COLONIST, Card.ROBOT_COLONIST)


NO_DECK = (Card.CREW, Card.BERNAL, Card.FFT)


NO_BLACK_SIDE = (Card.CREW, Card.COLONIST, Card.BERNAL, Card.FFT)


def deck_of(card: Card) -> Card:
    return Card.COLONIST if card in COLONISTS else card


NEPTUNE_MODIFIER = -6


def kind_implied(said: Said) -> object:
    """Only a radiator has a heavy side, the Beam-Rider is a Freighter, and a limit is for one kind."""
    if said.receiver and (said.receiver.has_gw_thruster or said.receiver.colonists_in_play):
        return ASK
    if said.heavy or said.light_mass is not None:
        return Card.RADIATOR
    return Card.FREIGHTER if said.beam_rider else None


def sunlight_implied(said: Said) -> object:
    """Some cards help only solar power, and a zone's modifier or a sail brings the question up."""
    if said.flashlamp or said.optoelectric_battery or said.works_in_neptune:
        return True
    sails_in_the_dark = said.sail in ("solar-sail", "mag-sail") and said.zone == "neptune"
    return ASK if said.solar_modifier or sails_in_the_dark else None


class Patent(Facts):
    card: Card = fact(
        "What kind of card is it?",
        "Its category. Colonist means a non-robot one.",
        usually=Card.THRUSTER,
        follows=kind_implied,
    )
    kind: Card = fact(
        "What kind of card is it?", "Its category.", usually=Card.THRUSTER, follows=kind_implied
    )
    side: Side = fact(
        "Which side of the card is up?", "Its color, in play or as it enters play.", usually=Side.BLACK
    )
    rad_hardness: int = fact(
        "What is the rad-hardness?",
        "The card's top-right corner, with any card's bonus but no entrenchment. For a move, give the lowest "
        "that is exposed. A Mobile Factory has its Freighter card's. Factories, colonies and FFTs need none.",
        range=(0, 11),
        words=("rad-hardness", "rad hardness"),
    )
    heavy: bool = rare(
        "Is it a radiator on its heavy side?", "The end with more mass.", module=SUPPORT_MODULE
    )
    in_use: bool = fact(
        "Is the radiator in use?",
        "It cools a promoted Bernal's supports, or the activated thruster's chain during a move.",
        module="support",
    )
    on_board_support: bool = rare(
        "Has the card an on-board support?", "Some Freighters and Colonists have one.", module=SUPPORT_MODULE
    )
    pushable: bool = normal("Does the thruster show the pushable icon?", "It matches the push factory icon.")
    solar_powered: bool = rare(
        "Is the card, or any card in its support chain, solar-powered?",
        "Look for the sunburst. Several count the same as one, and mere cargo does not count.",
        follows=sunlight_implied,
    )
    non_operational: bool = rare("Does the card lack its supports or sunlight?", "If it needs any.")
    beam_rider: bool = rare(
        "Is it the HIIPER or Magnetic Mirror Beam-Rider?",
        "That Freighter has no letter.",
        module=FREIGHTER_MODULE,
    )
    deck: Card = fact("Which deck does the card come from?", "Any patent deck.", usually=Card.THRUSTER)
    from_top: bool = normal("Is it the deck's top card?", "Say no for any card beneath it.")
    from_hand: bool = normal("Does the card come from your hand?", "One that you have just spent does.")
    cards_made: int = fact("How many cards are made?", "In this one operation.", range=(1, 9), usually=1)
