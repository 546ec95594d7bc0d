"""Controlling a planet at the end of the game (2.5.2, 2.5.3)."""

from kg.rules import (
    ASK,
    Action,
    Choice,
    Facts,
    at_issue,
    book,
    check,
    define,
    fact,
    given,
    governs,
    mentioned,
    normal,
    rare,
    stated,
)
from source_rules.sc.table.board import Contested
from source_rules.sc.table.planet import EMPTY, Occupant, Occupied, World


class Presence(Choice):
    NONE = "none"
    UNARMED = "scout-or-transport"
    WARSHIP = "warship"


class Holding(Occupied, World, Contested):
    own_ships: Presence = fact(
        "What ships of yours are in its star hex?",
        "Say warship if there is any.",
        follows=lambda said: Presence.NONE if said.colony_in_hex else None,
    )
    colony_in_hex: bool = rare(
        "Do you have a colony on another planet of that star?", "In the same star hex."
    )
    guarded: bool = normal(
        "If your colony was conquered, does its conqueror still have a warship there?",
        "Scouts and transports are not warships.",
        follows=lambda said: (
            False if said.enemy_ships is False else ASK if said.own_ships is Presence.WARSHIP else None
        ),
    )


@define("4.4.6 Liberation")
def freed_colony(h: Holding) -> bool:
    """A conquered colony is its founder's again once no warship of a conqueror guards it."""
    return h.occupant is Occupant.CAPTURED and not h.guarded


@define("2.5.2 Controlling a Planet")
def controlled(h: Holding) -> bool:
    """A planet is yours by your colony, by a conquest that your warship guards, or, if it is empty, by your
    ship in the hex or by your colony there with no enemy ship present."""
    if h.occupant in EMPTY:
        return (h.colony_in_hex and not h.enemy_ships) or h.own_ships is not Presence.NONE
    return (
        h.occupant is Occupant.COLONY
        or freed_colony(h)
        or (h.occupant is Occupant.CONQUERED and h.own_ships is Presence.WARSHIP)
    )


@define("2.5.1 Game End")
def planet_points(h: Holding) -> int:
    """A Terran planet scores {planet_points.terran}, and a sub-Terran one {planet_points.sub-terran}."""
    return book["planet_points", h.planet] if controlled(h) else 0


holding = governs(Holding)


@holding.impossible
def guarded_by_no_ship(h: Holding) -> bool:
    """A conqueror's warship is an enemy ship in the hex."""
    is_said = mentioned(h, "guarded") and mentioned(h, "enemy_ships")
    return is_said and h.occupant is Occupant.CAPTURED and h.guarded and not h.enemy_ships


@holding.allow("2.5.3 Planets That Do Not Score")
def worthless(h: Holding) -> bool:
    """Minimal-Terran and barren planets score nothing."""
    return book["planet_points", h.planet] == 0


@holding.allow("4.4.1 Taking Control", "2.5.2 Controlling a Planet")
def lost_to_a_conqueror(h: Holding) -> bool:
    """A conquered colony counts for its conqueror, not for its founder."""
    return h.occupant is Occupant.CAPTURED and h.guarded


class Points(Facts):
    stated_vp: int = stated("How many points are claimed?", (0, 999))


class PlanetClaim(Holding, Points):
    stated_controlled: bool = normal(
        "Is the planet claimed as yours?", "No, if the claim is that you do not control it."
    )


control_planet = Action(
    "control-planet",
    "Claim control of a planet for scoring",
    PlanetClaim,
    "2.5.2 Controlling a Planet",
    phrases=(
        "count an empty planet as mine at the end",
        "who controls this planet for victory",
        "claim an unoccupied planet with a scout",
        "score a conquered planet",
        "score my colony with enemy ships in the hex",
        "claim the second planet of my star",
    ),
    examples={"A scout over an empty planet": {"occupant": "nobody", "own_ships": "scout-or-transport"}},
)


@control_planet.forbid(
    "2.5.2 Controlling a Planet",
    because=lambda m: f"You {'do' if controlled(m) else 'do not'} control this planet. {controlled.says}",
)
def wrong_control(m: PlanetClaim) -> bool:
    """A planet is controlled by a colony, a guarded conquest or, if empty, a ship or a colony at its star."""
    claims_nothing = given(m, "stated_vp") and m.stated_vp == 0 and not at_issue(m, "stated_controlled")
    return not claims_nothing and m.stated_controlled != controlled(m)


control_planet.show("controlled", "Controlled", controlled)
check(control_planet, "vp", "Points", planet_points)
