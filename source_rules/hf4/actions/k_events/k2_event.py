"""The Event Roll, and the start of Anarchy (K2, K2e)."""

from kg.rules import (
    Action,
    Gap,
    at_issue,
    check,
    define,
    fact,
    given,
    mentioned,
    normal,
    on_request,
    rare,
    stated,
)
from source_rules.hf4.actions.m3_conflict.c_outbreak.c3_outbreak_effects import (
    Event,
    Upheaval,
    event_in_conflict,
)
from source_rules.hf4.table.assembly import Ideology, Module0
from source_rules.hf4.table.politics import EMPIRE, Politics, Season
from source_rules.high_frontier import Sector

BY_ROLL = {1: Upheaval.INSPIRATION, 2: Upheaval.INSPIRATION, 3: Upheaval.GLITCH, 4: Upheaval.PAD_EXPLOSION}
BY_SEASON = {
    Sector.RED: Upheaval.SOLAR_FLARE,
    Sector.BLUE: Upheaval.ANARCHY,
    Sector.YELLOW: Upheaval.BUDGET_CUTS,
}


class SunspotEvent(Event, Season, Module0):
    crosses_event_line: bool = normal("Has the Sunspot Cube just crossed an event threshold?", "This year.")
    in_turn_order: bool = normal(
        "Do all players resolve it, clockwise from the 1st Player?", "Nobody is spared."
    )
    stated_event: Upheaval = stated("Which event is said to happen?")
    stated_purged: Ideology = stated("Which Ideology is the Purge Roll said to strike?")
    numbered_ideology: Ideology = fact(
        "Which Ideology bears the Purge Roll's number?", "See the dice printed on the assembly placard."
    )
    keeps_privileges: bool = rare(
        "Do the faction privileges go on working in Anarchy?", "Those on the Crews."
    )


event = Action(
    "event",
    "Roll for an event, or resolve the start of Anarchy or War",
    SunspotEvent,
    "K2 Event Roll",
    phrases=(
        "which event does this roll give",
        "we rolled a six in season yellow",
        "who resolves an event first",
        "the anarchy event is rolled",
        "how long does anarchy last",
        "is there a purge roll",
        "what happens when war breaks out",
        "anarchy comes up during the war",
        "move the star to the war slot",
    ),
    examples={
        "A high roll": {"roll": 5, "sunspot": "red", "stated_event": "anarchy"},
        "Anarchy in War": {"event": "anarchy", "politics": "war"},
    },
    assumes={"politics": Politics.PEACE, "module_0": True},
)


def reading(m: SunspotEvent) -> str:
    name = happening(m).replace("-", " ")
    if not mentioned(m, "roll"):
        return f"The event is {name}, and it applies to every player."
    season = "" if m.roll in BY_ROLL else f" in season {m.sunspot}"
    return f"An Event Roll of {m.roll}{season} means {name}."


@define("K2 Event Roll", "K1 Colors Of The Seasons", because=reading)
def happening(m: SunspotEvent) -> Upheaval:
    """A 1 or 2 is inspiration, a 3 a Glitch and a 4 a pad explosion. A 5 or 6 is a solar flare in season
    red, Anarchy in blue and budget cuts in yellow."""
    if given(m, "event") and not mentioned(m, "roll"):
        return m.event
    return BY_ROLL.get(m.roll) or BY_SEASON[m.sunspot]


check(event, "event", "The event", happening, shown=lambda m: mentioned(m, "roll"), needed=True)


@event.forbid("K2 Event Roll", "K1 Colors Of The Seasons")
def miscounted_event(m: SunspotEvent) -> bool:
    """The roll decides the event, and on a 5 or 6 so does the season: a flare in red, Anarchy in blue and
    budget cuts in yellow."""
    return mentioned(m, "event") and mentioned(m, "roll") and m.event is not happening(m)


@event.forbid("K2 Event Roll", "K1 Colors Of The Seasons")
def wrong_event_named(m: SunspotEvent) -> bool:
    """A solar flare comes only in season red, Anarchy in blue and budget cuts in yellow."""
    if not mentioned(m, "event") or mentioned(m, "roll"):
        return False
    return m.event in BY_SEASON.values() and given(m, "sunspot") and m.event is not BY_SEASON[m.sunspot]


@event.forbid("K2 Event Roll", "D2a Event Threshold")
def no_threshold(m: SunspotEvent) -> bool:
    """There is an Event Roll only when the Sunspot Cube crosses an event threshold."""
    return not m.crosses_event_line and happening(m) is not Upheaval.WAR


@event.forbid("K2g Event Order", "D2a Event Threshold")
def out_of_order(m: SunspotEvent) -> bool:
    """An event applies to all players, clockwise from the 1st Player."""
    return not m.in_turn_order


anarchy = event.only(lambda m: happening(m) is Upheaval.ANARCHY)


@anarchy.forbid("K2e Anarchy Event")
def anarchy_prolonged(m: SunspotEvent) -> bool:
    """Anarchy lasts until the Sunspot Cube leaves season blue."""
    return m.outlasts_blue


@anarchy.forbid("K2e Anarchy Event", "B6a Faction Privilege")
def privileges_kept(m: SunspotEvent) -> bool:
    """In Anarchy every faction privilege is replaced by Felonious."""
    return m.keeps_privileges


@define("K2e Anarchy Event", "Oe Anarchy")
def purge(m: SunspotEvent) -> bool:
    """Only Anarchy brings a Purge Roll, and only with Module 0."""
    return happening(m) is Upheaval.ANARCHY and m.module_0


def is_upheaval(m: SunspotEvent) -> bool:
    return happening(m) in (Upheaval.ANARCHY, Upheaval.WAR)


@purge.instead("3C3c Purge Roll", "3C4b Both Open", "3C3 What Happens", when=is_upheaval)
def purge_in_conflict(m: SunspotEvent) -> bool:
    """War and Anarchy each open with a Purge Roll, even Anarchy during War, while there is an assembly."""
    return m.politics not in EMPIRE


check(event, "purge", "There is a Purge Roll", purge, shown=is_upheaval)
purge_numbers = Gap(
    "K2e Anarchy Event",
    why="The die numbers of the Ideologies are only on the assembly placard, which is not at hand.",
    external="assembly placard",
)


@define("K2e Anarchy Event")
def purged(m: SunspotEvent) -> Ideology:
    """The Purge Roll takes one delegate of each color from the Ideology that bears its number."""
    return purge_numbers.chart(lambda: m.numbered_ideology)


check(event, "purged", "Ideology purged", purged, when=is_upheaval, shown=on_request)
# A dispute that names no event is about War or Anarchy; one whose event is unknown may not be.
event.include(event_in_conflict, when=lambda m: not at_issue(m, "event", "roll") or is_upheaval(m))


@event.forbid("3C3 What Happens", "3C3b Remove Star Token")
def star_stays(m: SunspotEvent) -> bool:
    """Only War and Anarchy form the blocs and move the star."""
    return given(m, "stated_star_moves") and m.stated_star_moves and not is_upheaval(m)
