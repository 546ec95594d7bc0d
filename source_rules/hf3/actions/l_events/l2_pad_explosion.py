"""The Pad Explosion event (L2.3)."""

from kg.rules import Action, Choice, Gap, define, fact, option
from source_rules.hf3.actions.l_events.l2_accidents import Accident, Exposed, Kind, heaviest_card_rules
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.hf3.table.player import ElevatorOwner
from source_rules.hf3.table.politics import Bernals


class Pad(Choice):
    LEO = option("leo", "LEO")
    BERNAL = option("with-your-bernal", module=BERNAL_MODULE)
    ERSATZ_BERNAL = option("with-your-ersatz-bernal", module=BERNAL_MODULE)
    ELEVATOR = option("top-of-earths-elevator", "Top of Earth's elevator")
    ELSEWHERE = "elsewhere"


class Parked(Exposed):
    place: Pad = fact(
        "Where is it?",
        "In any stack on that space. If your Bernal is in LEO with it, choose with-your-bernal.",
    )


class Explosion(Accident, ElevatorOwner):
    cards: list[Parked] = fact("Which cards does the player have in play?", "Crew and FFTs count.")
    bernal_promoted: bool = Bernals.bernal_promoted


pad_explosion = Action(
    "pad-explosion",
    "Resolve a Pad Explosion",
    Explosion,
    "L2.3 Pad Explosion",
    phrases=(
        "pad explosion event",
        "space debris event",
        "lose my heaviest card in LEO",
        "does a promoted Bernal stop the pad explosion",
        "launch pad accident hits my Bernal stack",
        "which card blows up on the pad",
    ),
    examples={"The only card in LEO": {"cards": [{"mass": 3, "place": "leo"}], "chosen": 0}},
    asks=("bernal_promoted",),
)
Subject = tuple[Explosion, Parked]
cube_is_a_card = Gap(
    "L2.3 Pad Explosion",
    "E Spacecraft Mass",
    why="Chapter E gives a Mobile Factory a mass for this event, while L2.3 takes only cards in stacks.",
    readings=("A Mobile Factory can be lost.", "Only cards can be lost."),
)


@define("M2.3 Space Elevator Venture")
def tied_to_leo(subject: Subject) -> bool:
    """For the elevator's owner, stacks at its far end are at risk like those in LEO."""
    m, card = subject
    return card.place is Pad.ELEVATOR and m.space_elevator


@define("L2.3 Pad Explosion")
def on_the_pad(subject: Subject) -> bool:
    """Cards in LEO or on your Bernal's space are at risk, except the Bernal card. Humans are no help."""
    _, card = subject
    there = card.place in (Pad.LEO, Pad.BERNAL, Pad.ERSATZ_BERNAL) or tied_to_leo(subject)
    return (
        there and card.kind is not Kind.BERNAL and (card.kind is not Kind.MOBILE_FACTORY or cube_is_a_card())
    )


@on_the_pad.unless("L2.3 Pad Explosion", module="bernal")
def in_a_promoted_bernal(subject: Subject) -> bool:
    """Cards on your promoted Bernal's space are safe, even in LEO."""
    m, card = subject
    return card.place is Pad.BERNAL and m.bernal_promoted


@on_the_pad.unless("L2.3 Pad Explosion", "Q2.9.1 Ersatz-Bernals", module="bernal")
def in_an_ersatz_bernal(subject: Subject) -> bool:
    """An Ersatz-Bernal counts as promoted, so the cards on its space are safe."""
    return subject[1].place is Pad.ERSATZ_BERNAL


@on_the_pad.unless("Q2.11.22 Utility Fog")
def in_the_fog(subject: Subject) -> bool:
    """Cards with the Utility Fog Halbonaut are passed over, and another card is lost if there is one."""
    return subject[1].utility_fog


heaviest_card_rules(pad_explosion, lambda m: m.cards, lambda m, card: on_the_pad((m, card)))
