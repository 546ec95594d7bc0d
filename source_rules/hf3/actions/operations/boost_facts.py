"""What a player can say about a Boost operation (I7)."""

from enum import StrEnum

from kg.rules import Facts, fact, stated
from source_rules.hf3.actions.operations.colonist_limit import (
    Household,
)
from source_rules.hf3.actions.operations.performer import EngineeringOperation
from source_rules.hf3.actions.terms import Card, Sector, Side

NO_WHITE_SIDE = (Card.FREIGHTER, Card.GW_THRUSTER, Card.ROBOT_COLONIST, Card.FFT)


class Destination(StrEnum):
    LEO = "leo"
    BERNAL = "bernal"
    ERSATZ_BERNAL = "ersatz-bernal"
    OPPONENTS_BERNAL = "opponents-bernal"
    ELSEWHERE = "elsewhere"


class Payload(Facts):
    kind: Card = fact("What kind of card is it?", "Its category.", usually=Card.THRUSTER)
    mass: int = fact(
        "What is its mass?", "In the red box. For a radiator, that of the side chosen.", range=(0, 23)
    )
    basic_mass: int = fact(
        "What is its Basic Game mass?", "Printed apart from the red box.", range=(0, 23), module="not support"
    )
    side: Side = fact("Which side is up as it enters play?", "Its color.", usually=Side.WHITE)
    on_board_support: bool = fact(
        "Does it have an on-board support?", "Some Colonists do.", usually=False, module="support"
    )
    heavy: bool = fact(
        "Is it a radiator boosted on its heavy side?",
        "Radiation only flips it.",
        usually=False,
        module="support",
    )
    rad_hardness: int = fact("What is its rad-hardness?", "It matters for a radiation roll.", range=(0, 11))


class Boost(Household, EngineeringOperation):
    mass: int = fact(
        "What is the total mass of the cards?",
        "Or list the cards, as you must for a reactor, a Colonist or a card that is not white.",
        range=(0, 99),
        instead_of=("cards", "boosts_ersatz"),
        words=("mass",),
    )
    cards: list[Payload] = fact("Which cards are boosted?", "From your hand.", usually=())
    destination: Destination = fact(
        "Where do they go?",
        "If they are split between LEO and a Bernal, name the Bernal.",
        usually=Destination.LEO,
    )
    paid: int = stated(
        "How many WT are paid in all, with any extra operation cost?", (0, 99), words=("pay", "pays", "for")
    )
    boosts_ersatz: bool = fact(
        "Is your Ersatz-Bernal itself boosted now?",
        "Say too whether your Bernal is in its starting orbit.",
        usually=False,
        module="bernal",
    )
    bernal_dry_mass: int = fact(
        "What is your Bernal's dry mass beforehand?",
        "Give it if all the cards go to the Bernal.",
        range=(0, 23),
        optional=True,
        module="bernal",
    )
    moves_this_turn: bool = fact("Do the cards then move this turn?", "In a spacecraft.", usually=False)
    skips_radiation_roll: bool = fact(
        "Is the radiation roll left out?", "For cards boosted to a Bernal.", usually=False, module="bernal"
    )
    roll: int = fact("What is the radiation roll?", "One die.", range=(1, 6), optional=True, module="bernal")
    sunspot: Sector = fact(
        "Which section is the Sunspot disk in?",
        "Red adds 2 to radiation.",
        usually=Sector.BLUE,
        module="bernal",
    )
    stated_cards_lost: int = stated("How many cards are lost to radiation?", (0, 99), module="bernal")

    def count(self, *kinds: Card) -> int:
        return sum(card.kind in kinds for card in self.cards)

    def to_own_bernal(self) -> bool:
        return self.destination in (Destination.BERNAL, Destination.ERSATZ_BERNAL)
