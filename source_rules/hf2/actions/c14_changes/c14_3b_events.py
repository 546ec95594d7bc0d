"""Applying an event (14.3B)."""

from enum import StrEnum

from kg.rules import ASK, Action, Choice, check, define, fact, given, normal, option, rare, stated
from source_rules.hf2.gaps import left_to_base, left_to_chart
from source_rules.hf2.table.card import OneCard, Promoted
from source_rules.hf2.table.craft import OneStack
from source_rules.hf2.table.modules import BERNALS, COLONISTS
from source_rules.hf2.table.politics import Robots, counts_as_human, robots_are_human
from source_rules.hf2.table.terms import Card, Stack


class Event(StrEnum):
    GLITCH = "glitch"
    PAD_EXPLOSION = "pad-explosion"
    SOLAR_FLARE = "solar-flare"
    EXTROPY = "extropy"
    ELECTION = "election"
    OTHER = "other"


class Company(Choice):
    CREW = "crew"
    HUMAN_COLONIST = option("human-colonist", module=COLONISTS)
    ROBOT_COLONIST = option("robot-colonist", module=COLONISTS)
    CUBE = "cube"
    PROMOTED_BERNAL = option("promoted-bernal", "promoted Bernal", module=BERNALS)
    UNPROMOTED_BERNAL = option("unpromoted-bernal", "unpromoted Bernal", module=BERNALS)


HARMFUL = (Event.GLITCH, Event.PAD_EXPLOSION, Event.SOLAR_FLARE, Event.OTHER)


class Strike(OneStack, OneCard, Promoted, Robots):
    event: Event = fact("Which event was rolled?", "Read it from the Sol Event Table.")
    company: list[Company] = fact(
        "Which of these are in the stack or on the same space?",
        "A cube is a factory, freighter or mobile factory. An Ersatz-Bernal is a promoted Bernal.",
        usually=(),
        follows=lambda said: ASK if said.stack is Stack.BERNAL and said.card is not Card.BERNAL else None,
    )
    has_rocket: bool = fact("Does its owner have a Rocket Stack?", "Anywhere on the map.")
    stated_affected: bool = stated("Does the event take or harm a card there?")
    masses: list[int] = fact(
        "What is the mass of each card in the stack?",
        "Give it to check a glitch.",
        range=(0, 20),
        optional=True,
    )
    stated_lost_mass: int = stated("What is the mass of the card given up to the glitch?", (0, 99))
    supports_bernal: bool = normal(
        "Is that radiator in use as a support of the Bernal?", "A spare one is not.", module="bernal"
    )
    table_disputed: bool = rare(
        "Is the dispute about which event the roll gives?", "As opposed to what the event does."
    )
    one_player_only: bool = rare("Is the event applied to one player alone?", "Such as whoever rolled it.")
    in_turn_order: bool = fact(
        "Do the players choose clockwise from the first player?",
        "Give it when several must choose at once, and the order is disputed.",
        optional=True,
    )
    deck_skipped: bool = rare(
        "Is any patent deck left out of the extropy?", "The colonist deck counts as one."
    )


event = Action(
    "event",
    "Apply an event",
    Strike,
    "14.3B Sol Event Table",
    phrases=(
        "a glitch is rolled",
        "lose the heaviest card to a glitch",
        "ignore the glitch because humans are aboard",
        "a pad explosion or solar flare hits my Bernal stack",
        "extropy cycles the decks",
        "my outpost is hit by the event",
        "who chooses first in an event",
    ),
    examples={
        "A robot is no protection": {
            "event": "glitch",
            "company": ["robot-colonist"],
            "emancipator": "nobody",
            "stated_affected": False,
        }
    },
    assumes={"stack": Stack.ROCKET, "card": Card.ROBONAUT},
)


@define("14.3B Sol Event Table")
def exposed(m: Strike) -> bool:
    """Events strike unsheltered cards; a glitch only in a Rocket Stack, or an outpost if there is none."""
    if m.event is not Event.GLITCH:
        return m.event in HARMFUL
    return m.stack is Stack.ROCKET or (m.stack is Stack.OUTPOST and not m.has_rocket)


@exposed.unless("14.3B Sol Event Table", "20.2 Human and Robot")
def humans_mend_it(m: Strike) -> bool:
    """Crew, a human colonist or an emancipated robot on the space stops a glitch."""
    if m.event is not Event.GLITCH:
        return False
    robot = Company.ROBOT_COLONIST in m.company and robots_are_human(m)
    return (
        robot
        or counts_as_human(m.card, m)
        or Company.CREW in m.company
        or Company.HUMAN_COLONIST in m.company
    )


@exposed.unless("14.3B Sol Event Table", "18.2 Freighter Rules")
def cube_mends_it(m: Strike) -> bool:
    """A cube of either size on the space stops a glitch."""
    return m.event is Event.GLITCH and (Company.CUBE in m.company or m.card is Card.FREIGHTER)


@exposed.unless("19.2 Bernal Stack")
def indestructible(m: Strike) -> bool:
    """No event touches a Bernal Card."""
    return m.card is Card.BERNAL


@exposed.unless("18.7 Freighter Decommission")
def freighter_endures(m: Strike) -> bool:
    """No event decommissions a promoted Freighter Card: a small cube is lost in its place."""
    return m.card is Card.FREIGHTER and m.promoted


@exposed.unless("19.2 Bernal Stack", "14.3B Sol Event Table", "19.5A Bernal Privilege")
def sheltered(m: Strike) -> bool:
    """Cards on the space of a promoted Bernal are safe from events."""
    return Company.PROMOTED_BERNAL in m.company


@sheltered.unless("19.2 Bernal Stack", "14.3B Sol Event Table")
def radiator_outside(m: Strike) -> bool:
    """The radiators that cool a Bernal get no shelter from it, except from a glitch."""
    return m.card is Card.RADIATOR and m.supports_bernal and m.event is not Event.GLITCH


check(event, "affected", "Is the card or stack exposed to the event?", exposed, needed=True)


@define("14.3B Sol Event Table")
def lost_mass(m: Strike) -> int:
    """A glitch takes one card, the heaviest, and the owner chooses among equals."""
    return max(m.masses, default=0) if exposed(m) else 0


check(
    event,
    "lost_mass",
    "The mass lost",
    lost_mass,
    when=lambda m: m.event is Event.GLITCH or not exposed(m),
    shown=lambda m: m.event is Event.GLITCH and given(m, "masses"),
)


@event.forbid("14.3B Sol Event Table")
def spares_the_others(m: Strike) -> bool:
    """An event applies to every player, as nobody is phasing."""
    return m.one_player_only


@event.forbid("14.3A Event Thresholds")
def chooses_out_of_order(m: Strike) -> bool:
    """When several players must decide, the first player does so first and the rest follow clockwise."""
    return given(m, "in_turn_order") and not m.in_turn_order


@event.allow("14.3A Event Thresholds")
def chooses_in_order(m: Strike) -> bool:
    """When several players must decide, the first player does so first and the rest follow clockwise."""
    return given(m, "in_turn_order") and m.in_turn_order


@event.forbid("14.3B Sol Event Table")
def spares_a_deck(m: Strike) -> bool:
    """Extropy moves the top card of every deck, colonists too, to its bottom."""
    return m.deck_skipped


@event.allow("14.3B Sol Event Table", "16.6A Election Auction")
def calls_an_election(m: Strike) -> bool:
    """The event starts an election auction."""
    return m.event is Event.ELECTION


left_to_base(
    event,
    "What this event does to an unsheltered card",
    "8.5B",
    "14.3B Sol Event Table",
    when=lambda m: (
        m.event is not Event.GLITCH
        and (given(m, "stated_affected") or not chooses_in_order(m))
        and exposed(m)
        and not (m.card is Card.RADIATOR and Company.PROMOTED_BERNAL in m.company)
    ),
)


left_to_chart(
    event,
    "Which roll gives which event",
    "end page",
    "14.3B Sol Event Table",
    when=lambda m: m.table_disputed,
)
