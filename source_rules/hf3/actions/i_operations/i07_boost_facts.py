"""What a player can say about a Boost operation (I7)."""

from fractions import Fraction

from kg.rules import ASK, Choice, Facts, define, fact, given, mentioned, option, rare, stated
from kg.rules.facts import Said
from source_rules.hf3.actions.h_movement.h6_odds import Exposed
from source_rules.hf3.table.card import Card, Patent, Side
from source_rules.hf3.table.colonist_limit import Household
from source_rules.hf3.table.fuel_strip import Loading
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.hf3.table.performer import EngineeringOperation
from source_rules.hf3.table.spacecraft import Borrower
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.terms import FUELED, Stack
from source_rules.hf3.table.turn import SunspotCycle
from source_rules.high_frontier import Owner, Sector

NO_WHITE_SIDE = (Card.FREIGHTER, Card.GW_THRUSTER, Card.ROBOT_COLONIST, Card.FFT)


class Destination(Choice):
    LEO = option("leo", "LEO")
    BERNAL = option("bernal", module=BERNAL_MODULE)
    ERSATZ_BERNAL = option("ersatz-bernal", module=BERNAL_MODULE)
    OPPONENTS_BERNAL = option("opponents-bernal", "Opponent's Bernal", module=BERNAL_MODULE)
    ELSEWHERE = "elsewhere"


def destination_implied(said: Said) -> object:
    """A Bernal's masses and a radiation roll matter only to a boost that goes to one."""
    weighed = said.bernal_dry_mass is not None or said.bernal_wet_mass is not None
    return ASK if weighed or said.roll or said.stated_cards_lost else None


class Payload(Facts):
    kind: Card = Patent.kind
    mass: int = fact(
        "What is its mass?", "In the red box. For a radiator, that of the side chosen.", range=(0, 23)
    )
    basic_mass: int = fact(
        "What is its Basic Game mass?", "Printed apart from the red box.", range=(0, 23), module="not support"
    )
    side: Side = Patent.side
    on_board_support: bool = Patent.on_board_support
    heavy: bool = Patent.heavy
    rad_hardness: int = Patent.rad_hardness


class Boost(Household, EngineeringOperation, Loading):
    mass: int = fact(
        "What is the total mass of the cards?",
        "Or list the cards, as you must for a reactor, a Colonist or a card that is not white.",
        range=(0, 99),
        instead_of=("cards", "boosts_ersatz"),
        words=("mass",),
    )
    cards: list[Payload] = fact(
        "Which cards are boosted?",
        "From your hand.",
        usually=(),
        follows=lambda said: ASK if said.stated_cards_lost else None,
    )
    destination: Destination = fact(
        "Where do they go?",
        "If they are split between LEO and a Bernal, name the Bernal.",
        usually=Destination.LEO,
        follows=destination_implied,
    )
    paid: int = stated(
        "How many WT are paid in all, with any extra operation cost?", (0, 99), words=("pay", "pays", "for")
    )
    boosts_ersatz: bool = rare(
        "Is your Ersatz-Bernal itself boosted now?",
        "Say too whether your Bernal is in its starting orbit.",
        module=BERNAL_MODULE,
    )
    bernal_dry_mass: int = fact(
        "What is your Bernal's dry mass beforehand?",
        "Give it if all the cards go to the Bernal.",
        range=(0, 60),
        optional=True,
        module="bernal",
    )
    bernal_wet_mass: Fraction = fact(
        "What is your Bernal's wet mass beforehand?",
        "Give it if all the cards go to the Bernal.",
        range=(1, 60),
        optional=True,
        module="bernal",
    )
    moves_this_turn: bool = Contents.moves_this_turn
    skips_radiation_roll: bool = rare(
        "Is the radiation roll left out?", "For cards boosted to a Bernal.", module=BERNAL_MODULE
    )
    cycler: Owner = Exposed.cycler
    lender_at_home: bool = Borrower.lender_at_home
    roll: int = fact("What is the radiation roll?", "One die.", range=(1, 6), optional=True, module="bernal")
    sunspot: Sector = SunspotCycle.sunspot
    stated_cards_lost: int = stated("How many cards are lost to radiation?", (0, 99), module="bernal")

    def how_many(self, *kinds: Card) -> int:
        return sum(card.kind in kinds for card in self.cards)

    def to_own_bernal(self) -> bool:
        return self.destination in (Destination.BERNAL, Destination.ERSATZ_BERNAL)

    def carrier(self) -> Stack:
        return Stack.BERNAL if self.destination is Destination.BERNAL else Stack.LEO

    def dry_mass_after(self) -> int | None:
        return (
            self.bernal_dry_mass + boosted_mass(self)
            if self.carrier() in FUELED and given(self, "bernal_dry_mass")
            else None
        )

    def wet_mass_after(self) -> Fraction | None:
        return (
            self.bernal_wet_mass + boosted_mass(self)
            if self.carrier() in FUELED and given(self, "bernal_wet_mass")
            else None
        )


@define("I7 Boost Operation")
def card_mass(card: Payload) -> int:
    """A card's mass is in its red box."""
    return card.mass


@card_mass.instead("R1 Support Module", when=lambda card: True)
def basic_mass(card: Payload) -> int:
    """Without the Support module a card has its Basic Game mass."""
    return card.basic_mass


@define("I7 Boost Operation")
def boosted_mass(m: Boost) -> int:
    """The masses of the cards are added."""
    listed = is_itemized(m) or (not given(m, "mass") and (m.cards or m.boosts_ersatz))
    return sum(card_mass(card) for card in m.cards) if listed else m.mass


def is_itemized(m: Boost) -> bool:
    return (
        mentioned(m, "cards")
        and bool(m.cards)
        and all(mentioned(card, "mass", "basic_mass") for card in m.cards)
    )
