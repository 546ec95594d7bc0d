"""A card, and what is printed on it."""

from kg.rules import ASK, Facts, fact, governs, rare
from kg.rules.facts import Said
from source_rules.hf2.table.modules import FREIGHTERS
from source_rules.hf2.table.terms import Card, Side
from source_rules.high_frontier import Spectral

CARD_HELP = "A colonist is a human one. A thruster is a legacy (MW) one; a TW thruster is a GW thruster."
NEVER_WHITE = (Card.FREIGHTER, Card.GW_THRUSTER, Card.ROBOT_COLONIST)
HUMAN_CARDS = (Card.CREW, Card.COLONIST)


def usual_card(said: Said) -> object:
    """Some events take only equipment, so the card cannot be taken for a passenger."""
    if said.supports_bernal is not None:
        return ASK
    takes_equipment = said.event in ("design-flaw", "meteoroid", "em-shield-fail", "lic-dust-erosion")
    return ASK if takes_equipment and not said.table_disputed else None


def usual_side(said: Said) -> object:
    """An attack can take a black Freighter Card but not a purple one."""
    if said.card is Card.FREIGHTER and said.card_lost:
        return ASK
    return Side.BLACK if said.card in NEVER_WHITE else None


class OneCard(Facts):
    card: Card = fact("What kind of card is it?", CARD_HELP, follows=usual_card)


class CardSide(Facts):
    side: Side = fact(
        "Which side of the card is up?",
        "For a new card, as it arrives.",
        usually=Side.BLACK,
        follows=usual_side,
    )


class Promoted(Facts):
    promoted: bool = rare("Is the card promoted?", "It is purple side up, before this move.")


class ProductLetter(Facts):
    spectral_type: Spectral = fact("What is the card's product letter?", "It is on the black side.")


class RadHardness(Facts):
    rad_hardness: int = fact(
        "What is the card's rad-hardness?", "As printed.", range=(0, 11), words=("rad-hard",)
    )


class Isru(Facts):
    isru: int = fact(
        "What is the ISRU rating?", "That of the card at the site.", range=(0, 9), words=("ISRU",)
    )


class BeamRider(Facts):
    beam_rider: bool = rare("Is the freighter the HIIPER Beam-Rider?", "It has no letter.", module=FREIGHTERS)


class Age(Facts):
    age: int = fact(
        "How many Age Disks has the human?",
        "Each is 12 years.",
        range=(0, 11),
        words=("age", "aged", "disks"),
    )


class PurpleCards(Facts):
    purple_cards: int = fact(
        "How many cards are in play purple side up?",
        "Every player's Bernals, freighters, colonists and TW thrusters. On a starship, those aboard.",
        range=(0, 40),
        words=("purple", "promoted"),
    )


class CardAtRisk(OneCard):
    """A card that the move may take out of play."""

    def is_lost(self) -> bool:
        return True

    def is_purple(self) -> bool:
        return False


@governs(CardAtRisk).forbid("18.7 Freighter Decommission", "18.6 Freighter Promotion", "18.0 Freighter")
def freighter_is_permanent(m: CardAtRisk) -> bool:
    """A promoted Freighter Card is never decommissioned, by choice or force: a small cube is lost instead."""
    return m.is_lost() and m.card is Card.FREIGHTER and m.is_purple()


@governs(CardAtRisk).forbid("19.2 Bernal Stack")
def bernal_is_permanent(m: CardAtRisk) -> bool:
    """A Bernal Card is never decommissioned or captured, though the cards with it can be."""
    return m.is_lost() and m.card is Card.BERNAL
