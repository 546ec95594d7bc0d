"""The Sunspot Cycle, the event roll and Inspiration (L, L1, L2, L2.1)."""

from kg.rules import (
    ASK,
    Action,
    Choice,
    Facts,
    at_issue,
    check,
    define,
    fact,
    normal,
    on_request,
    option,
    rare,
    stated,
)
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.turn import SunspotCycle
from source_rules.high_frontier import Sector


class Advance(Facts):
    last_player: bool = Player.last_player
    spaces: int = fact(
        "How many spaces clockwise is the disk moved?",
        "Give 0 if it is left, and a negative number for the other way.",
        range=(-5, 6),
        usually=1,
    )
    idea_turn: bool = rare("Was that an idea turn?", "At a quick start.", module="quick-start")
    crosses_event_line: bool = SunspotCycle.crosses_event_line
    rolls_event: bool = stated("Is an event rolled before the next turn?")
    leaves_yellow: bool = rare(
        "Does the disk leave the yellow section?",
        "With this step.",
        follows=lambda said: ASK if said.stays_on_kreutz else None,
    )
    stays_on_kreutz: bool = rare(
        "Does anyone keep cards or figures on the Kreutz Sungrazer?", "After this step."
    )


advance = Action(
    "advance-sunspot",
    "Move the Sunspot Cycle disk",
    Advance,
    "L Sunspot Cycle",
    phrases=(
        "advance the sunspot cycle",
        "move the sunspot disk at the end of the round",
        "does the disk move after every player's turn",
        "cross an event line",
        "do we roll an event this round",
        "the season changes with my factory on the Kreutz Sungrazer",
    ),
    examples={"After the first player's turn": {"last_player": False}},
)


@define("L Sunspot Cycle")
def spaces_due(m: Advance) -> int:
    """The disk moves one space clockwise after each turn of the last player, and at no other time."""
    return 1 if m.last_player else 0


@spaces_due.unless("A1.2 Idea Turns")
def no_time_passes(m: Advance) -> bool:
    """Idea turns do not move the Sunspot disk."""
    return m.idea_turn


advance.show("spaces", "Spaces to move", spaces_due)


@advance.forbid("L Sunspot Cycle", "F Player Turn")
def moved_wrongly(m: Advance) -> bool:
    """The disk moves one space clockwise after each turn of the last player, and at no other time."""
    return m.spaces != spaces_due(m)


@advance.allow("L Sunspot Cycle", "F Player Turn")
def moved_rightly(m: Advance) -> bool:
    """The disk moves one space clockwise each round, after the last player's turn."""
    return not moved_wrongly(m)


@define("L2 Events")
def event_rolled(m: Advance) -> bool:
    """An event is rolled just when the disk crosses an event line, before the next turn starts."""
    return m.spaces != 0 and m.crosses_event_line


check(
    advance,
    "event_rolled",
    "An event is rolled",
    event_rolled,
    claim="rolls_event",
    says=lambda m: (
        "The disk crosses an event line, so an event is rolled"
        if event_rolled(m)
        else "The disk crosses no event line, so no event is rolled"
    ),
    shown=on_request,
)


@advance.allow("L2 Events")
def event_is_due(m: Advance) -> bool:
    """Crossing an event line calls for an event roll before the next turn."""
    return m.crosses_event_line


@advance.forbid("Q1.4 Kreutz Sungrazer")
def outlasts_the_comet(m: Advance) -> bool:
    """Everything on the Kreutz Sungrazer is decommissioned when the disk leaves the yellow section."""
    return m.stays_on_kreutz and m.leaves_yellow


class Event(Choice):
    INSPIRATION = option("inspiration", "Inspiration")
    GLITCH = option("glitch", "Glitch")
    PAD_EXPLOSION = option("pad-explosion", "Pad Explosion")
    SOLAR_FLARE = option("solar-flare", "Solar Flare")
    ELECTION = option("election", "Election")
    BUDGET_CUTS = option("budget-cuts", "Budget Cuts")


FIXED_EVENTS = {1: Event.INSPIRATION, 2: Event.INSPIRATION, 3: Event.GLITCH, 4: Event.PAD_EXPLOSION}
SEASONAL_EVENTS = {
    Sector.RED: Event.SOLAR_FLARE,
    Sector.BLUE: Event.ELECTION,
    Sector.YELLOW: Event.BUDGET_CUTS,
}


class EventRoll(Facts):
    roll: int = fact("What was rolled?", "One die.", range=(1, 6), words=("roll", "rolled", "rolls"))
    sunspot: Sector = SunspotCycle.sunspot
    crosses_event_line: bool = SunspotCycle.crosses_event_line
    in_turn_order: bool = normal(
        "Do the players resolve it clockwise from the starting player?", "Before the next turn."
    )
    stated_event: Event = stated("Which event is carried out?")


event = Action(
    "event",
    "Roll for an event",
    EventRoll,
    "L2 Events",
    phrases=(
        "roll for an event",
        "which event is a 5 in the blue section",
        "what happens on an event roll of 3",
        "look up the event table",
        "a 6 in the yellow season",
        "in what order do players resolve an event",
    ),
    examples={"A 5 in the red section": {"roll": 5, "sunspot": "red"}},
    assumes={"crosses_event_line": True},
)


@define("L1.1.2 Section-Specific Events", "L1 Colored Sections")
def seasonal(m: EventRoll) -> bool:
    """A 5 or 6 brings the event of the section that the disk is in."""
    return m.roll >= 5


def event_name(m: EventRoll) -> str:
    return f"A {m.roll} here is the {rolled_event(m).replace('-', ' ').title()} event."


@define("L2 Events", because=event_name)
def rolled_event(m: EventRoll) -> Event:
    """One die picks the event."""
    return SEASONAL_EVENTS[m.sunspot] if seasonal(m) else FIXED_EVENTS[m.roll]


@event.allow("L2.1 Inspiration")
def inspired(m: EventRoll) -> bool:
    """A 1 or 2 is Inspiration: the top card of every patent deck goes to the bottom."""
    return rolled_event(m) is Event.INSPIRATION


@event.allow("L2.2 Glitch Event")
def glitched(m: EventRoll) -> bool:
    """A 3 is a Glitch."""
    return rolled_event(m) is Event.GLITCH


@event.allow("L2.3 Pad Explosion")
def exploded(m: EventRoll) -> bool:
    """A 4 is a Pad Explosion."""
    return rolled_event(m) is Event.PAD_EXPLOSION


@event.allow("L2.4 Solar Flare Event", "L1.2 Red Comets")
def flared(m: EventRoll) -> bool:
    """In the red section, a 5 or 6 is a Solar Flare."""
    return rolled_event(m) is Event.SOLAR_FLARE


@event.allow("L2.5 Election Year Event", "L1.3 Blue Comets")
def elected(m: EventRoll) -> bool:
    """In the blue section, a 5 or 6 is an Election."""
    return rolled_event(m) is Event.ELECTION


@event.allow("L2.6 Budget Cuts Event", "L1.4 Yellow Comets")
def cut(m: EventRoll) -> bool:
    """In the yellow section, a 5 or 6 is Budget Cuts."""
    return rolled_event(m) is Event.BUDGET_CUTS


@event.allow("L2 Events")
def in_order(m: EventRoll) -> bool:
    """Players resolve an event clockwise, beginning with the starting player."""
    return only_order_disputed(m) and m.in_turn_order


def only_order_disputed(m: EventRoll) -> bool:
    return at_issue(m, "in_turn_order") and not at_issue(m, "roll")


check(event, "event", "Event", rolled_event, needed=lambda m: not only_order_disputed(m))


@event.forbid("L2 Events")
def no_line_crossed(m: EventRoll) -> bool:
    """An event is rolled only when the disk crosses an event line."""
    return not m.crosses_event_line


@event.forbid("L2 Events")
def out_of_order(m: EventRoll) -> bool:
    """Players resolve an event clockwise, beginning with the starting player."""
    return not m.in_turn_order


class Inspiration(Facts):
    every_deck: bool = fact(
        "Is every patent deck in play cycled?", "Say no if the Colonist deck is left out."
    )
    cards: int = fact("How many cards of each deck are moved?", "From the top.", range=(0, 9), usually=1)
    to_bottom: bool = normal("Do they go to the bottom of their own decks?", "And nowhere else.")


inspiration = Action(
    "inspiration",
    "Resolve an Inspiration event",
    Inspiration,
    "L2.1 Inspiration",
    phrases=(
        "inspiration event",
        "exotropy event",
        "cycle the top card of each deck",
        "does inspiration affect the colonist deck",
        "bury the top patents",
        "refresh the patent market after an event",
    ),
    examples={"The Colonist deck is skipped": {"every_deck": False}},
)


@inspiration.forbid("L2.1 Inspiration")
def decks_mishandled(m: Inspiration) -> bool:
    """The top card of every patent deck, the Colonist deck included, goes to the bottom of that deck."""
    return not m.every_deck or m.cards != 1 or not m.to_bottom


@inspiration.allow("L2.1 Inspiration")
def decks_cycled(m: Inspiration) -> bool:
    """Every patent deck, the Colonist deck included, has its top card put on the bottom."""
    return not decks_mishandled(m)
