"""Riding a Space Elevator, and keeping it standing (1B9c, 1B9f)."""

from kg.rules import Action, Facts, change, fact, rare
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.laws import Laws, in_force
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.player import Consent, Whose
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.turn import FreeAction


class Connected(Facts):
    connected_factory: Whose = fact(
        "Whose Factory is at an end of the elevator?",
        "Choose you if either is yours. Who built it does not matter.",
    )


class Ride(Connected, Consent, Laws, FreeAction):
    moves_this_turn: bool = rare("Does the Cargo also move in this Turn?", "Once, before or after the ride.")


use_elevator = Action(
    "use-elevator",
    "Send Cargo along a Space Elevator",
    Ride,
    "1B9c Benefits",
    phrases=(
        "ride the space elevator",
        "send cargo up the elevator to phobos",
        "use an elevator that another player built",
        "does the elevator count as my move",
        "take my crew down the beanstalk",
    ),
    examples={"From your own Factory": {"connected_factory": "you"}},
    assumes={"politics": Politics.PEACE, "active_law": Ideology.CENTRIST},
)


@use_elevator.forbid("1B9c Benefits")
def no_ticket(m: Ride) -> bool:
    """An elevator serves the owner of a Factory at either end, and those whom such an owner allows."""
    return m.connected_factory is Whose.NOBODY or (m.connected_factory is Whose.OPPONENT and not m.permission)


@no_ticket.unless("O5f Freedom To Roam")
def roams_the_cable(m: Ride) -> bool:
    """Under the individuality Law, an opponent's Factory counts as yours for Space Elevators."""
    return m.connected_factory is Whose.OPPONENT and in_force(m, Ideology.INDIVIDUALITY)


@use_elevator.remedy("1B9c Benefits")
def ask_for_a_ride(m: Ride) -> dict[str, object] | None:
    """Get the permission of a connected Factory's owner."""
    return change(m, permission=True) if no_ticket(m) else None


@use_elevator.allow("1B9c Benefits", "1B9 Space Elevators")
def rides(m: Ride) -> bool:
    """The ride is a cargo transfer between the two ends: a free action, and no move."""
    return m.moves_this_turn or not no_ticket(m)


class Standing(Connected):
    earth_elevator: bool = rare("Is it the GEO Elevator?", "The one at Earth.", module=MODULE_2)
    turn_over: bool = fact(
        "Has the Turn ended?", "No if a Factory could still come back in it.", usually=True
    )


keep_elevator = Action(
    "keep-elevator",
    "Keep a Space Elevator standing",
    Standing,
    "1B9f Destruction",
    phrases=(
        "does the elevator fall when my mobile factory leaves",
        "keep an elevator with no factory at either end",
        "does the earth elevator stay when I unanchor",
        "leave the elevator stick on the map",
        "when is a space elevator removed",
    ),
    examples={"Abandoned": {"connected_factory": "nobody"}},
)


@keep_elevator.forbid("1B9f Destruction")
def elevator_falls(m: Standing) -> bool:
    """An elevator is destroyed if neither end is industrialized when a Turn ends."""
    return m.turn_over and m.connected_factory is Whose.NOBODY


@elevator_falls.unless("1B9f Destruction", "1B9e GEO Space Elevator")
def earth_elevator_stays(m: Standing) -> bool:
    """The GEO Elevator stays even when its Bernal unanchors."""
    return m.earth_elevator


keep_elevator.explain(
    "elevator_stands",
    lambda m: not m.earth_elevator and not elevator_falls(m),
    "An elevator stands as long as either end is industrialized when each Turn ends.",
    "1B9f Destruction",
)
