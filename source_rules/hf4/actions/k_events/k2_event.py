"""Resolving an event (K2)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.c_outbreak.c3_outbreak_effects import Event, event_in_conflict
from source_rules.hf4.table.politics import Politics


class SunspotEvent(Event):
    """So far, only the facts that Module 3 reads."""


event = Action(
    "event",
    "Resolve the start of Anarchy or War",
    SunspotEvent,
    "3C3 What Happens",
    phrases=(
        "the anarchy event is rolled",
        "what happens when war breaks out",
        "anarchy comes up during the war",
        "how long does anarchy last",
        "is there a purge roll",
        "move the star to the war slot",
    ),
    examples={"Anarchy in War": {"event": "anarchy", "politics": "war"}},
    assumes={"politics": Politics.PEACE},
)
event.include(event_in_conflict)
