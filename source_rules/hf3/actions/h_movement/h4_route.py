"""A flight as the player describes it: the spaces entered, or only their totals (H4)."""

from enum import StrEnum
from fractions import Fraction
from typing import Any

from kg.rules import Facts, count, fact, given, normal, rare
from source_rules.hf3.actions.h_movement.h4_mover import Visitor
from source_rules.hf3.actions.h_movement.h5_site_facts import Site
from source_rules.hf3.actions.h_movement.h6_odds import Exposed
from source_rules.hf3.table.fuel_strip import Fuel
from source_rules.hf3.table.modules import BERNAL_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.player import ElevatorOwner


class Kind(StrEnum):
    BURN = "burn"
    PIVOT = "pivot"
    LAGRANGE = "lagrange"
    STRAIGHT = "straight"
    LANDER_BURN = "lander-burn"
    HALF_LANDER_BURN = "half-lander-burn"
    FLYBY = "flyby"
    LUNAR_FLYBY = "lunar-flyby"
    VENUS_FLYBY = "venus-flyby"
    OBERTH_FLYBY = "oberth-flyby"
    HAZARD = "hazard"
    RADIATION = "radiation"
    AEROBRAKE = "aerobrake"
    SITE = "site"


FLYBYS = (Kind.FLYBY, Kind.LUNAR_FLYBY, Kind.VENUS_FLYBY, Kind.OBERTH_FLYBY)
LANDERS = (Kind.LANDER_BURN, Kind.HALF_LANDER_BURN)
TOTALS = {
    "pivots": Kind.PIVOT,
    "burn_spaces": Kind.BURN,
    "lander_burns": Kind.LANDER_BURN,
    "half_lander_burns": Kind.HALF_LANDER_BURN,
}


class Way(StrEnum):
    LINE = "line"
    U_TURN = "u-turn"
    AGAINST_ARROWHEAD = "against-arrowhead"
    BUGGY_ROAD = "buggy-road"
    SPACE_ELEVATOR = "space-elevator"
    NO_LINE = "no-line"


class Payment(StrEnum):
    FREE_BURNS = "free-burns"
    OWN_BURNS = "own-burns"


class Failure(StrEnum):
    NON_OPERATIONAL = "non-operational"
    LOST = "lost"


class Interruption(StrEnum):
    NOTHING = "nothing"
    JETTISON = "jettison"
    FREE_ACTION = "free-action"
    OPERATION = "operation"
    SWITCH_THRUSTER = "switch-thruster"
    SWITCH_SUPPORT = "switch-support"
    RECALCULATE = "recalculate"


def remark(label: str, help: str) -> Any:
    """Something done or seen at one space. Never assumed, or a long route would list dozens."""
    return fact(label, help, optional=True)


class Marking(Facts):
    kind: Kind = fact(
        "What kind of space is it?",
        "Pivot is a turn at a bare crossing or corner, and straight is passing through or stopping on one. "
        "Lagrange is an open circle, or any symbol that costs nothing. Hazard is a skull and aerobrake a "
        "parachute. The Oberth flyby is also a burn and a hazard.",
    )
    bonus: int = fact("How many free burns does the flyby show?", "Its circled +X.", range=(0, 11))
    hazard: bool = remark("Does it show a skull as well?", "For a burn or flyby that is also a crash hazard.")
    radiation: bool = remark("Is it a radiation hazard as well?", "For a burn or flyby with that symbol.")
    earth_belt: bool = remark("Is it one of the 8 radiation hazards near Earth?", "For purple's privilege.")
    on_aerobrake_path: bool = remark(
        "Is it reached along a dotted aerobrake path?", "No need to say so on or just after a parachute."
    )
    reached_by: Way = remark(
        "How is it reached, if not simply along a line?",
        "A u-turn goes back down the line just flown in this move. Against-arrowhead crosses an aerobrake "
        "path's arrowhead backwards.",
    )
    repeat: bool = remark("Was this same space entered earlier in the move?", "It matters to a Mag Sail.")
    occupied: bool = remark("Is an opponent's figure on it?", "Of any kind.")
    paid_with: Payment = remark("Which burns pay for it?", "If you do not say, free burns are spent first.")
    jettison: bool = remark("Is cargo jettisoned here?", "Dumping fuel does not count.")
    pays_to_skip: bool = remark("Do you pay to skip its roll?", "Before rolling.")
    roll: int = fact("What was its crash roll?", "Not a radiation roll.", range=(1, 6), optional=True)
    thruster_becomes: Failure = remark(
        "Does the thruster fail on this space?",
        "Non-operational if it loses a support, or solar power on entering the Neptune zone. Lost if the "
        "card itself leaves the stack.",
    )


class Space(Marking, Site):
    """One space of a route. Only a site needs the facts of one."""


def in_all(label: str, help: str, *words: str) -> Any:
    return fact(label, f"In place of a route. {help}", range=(0, 20), optional=True, words=words)


class Flight(Visitor, Exposed, ElevatorOwner):
    route: list[Space] = fact(
        "Which spaces are entered, in order?",
        "Leave out the space that you start on, unless it is a site. End with the site if you land.",
    )
    fuel_consumption: Fraction = fact(
        "How many fuel steps does the thruster use for each burn?",
        "The right-hand number in its triangle, before any support's modifier.",
        range=(0, 20),
        words=("fuel consumption", "consumption"),
    )
    burn_spaces: int = in_all(
        "How many ordinary burn spaces are entered?",
        "Put a bare number of burns here.",
        "burns",
        "a burn",
        "an ordinary burn",
        "a normal burn",
    )
    pivots: int = in_all(
        "How many pivots are made?",
        "Turns at bare crossings or corners.",
        "pivots",
        "a pivot",
        "a Hohmann",
        "a Hohmann pivot",
    )
    lander_burns: int = in_all(
        "How many whole Lander Burns are passed through?", "Pink landers.", "a lander burn"
    )
    half_lander_burns: int = in_all(
        "How many half Lander Burns are passed through?", "Half a lander each.", "a half lander burn"
    )
    flyby_burns: int = in_all(
        "How many free burns do flybys give?", "They are taken to come first, before any thruster fails."
    )
    starts_on_site: bool = normal(
        "Does the move start on the site that opens the route?", "Say no if you land there and then go on."
    )
    new_heading: bool = rare(
        "Does the move begin by turning or reversing from last turn's heading?",
        "Do not list that in the route as a pivot or u-turn.",
    )
    free_pivots: int = count(
        "How many free pivots do the cards aboard give?",
        "Some Freighters, Bernals and Colonists print them.",
        9,
        words=("free pivots",),
    )
    starts_at_bernal: bool = rare(
        "Does the move start on the same space as your promoted Bernal or Ersatz-Bernal?",
        "It matters to the red player.",
        module=BERNAL_MODULE,
    )
    tmp: int = count(
        "How many TMP does the Freighter card show?",
        "The X in +X TMP (thrust movement points).",
        9,
        words=("TMP",),
        module=FREIGHTER_MODULE,
    )
    during_move: Interruption = fact(
        "What else do you do in the middle of the move?",
        "Refueling and picking up cargo are free actions. Recalculate is working out net thrust or "
        "adjusting dry mass again.",
        usually=Interruption.NOTHING,
    )
    stated_burns: int = fact(
        "How many burns does the player count against the limit?",
        "Free burns left out. Give it to have it checked.",
        range=(0, 99),
        optional=True,
    )
    stated_free_burns: int = fact(
        "How many free burns does the player claim?",
        "All that the move earns, spent or not.",
        range=(0, 99),
        optional=True,
    )
    stated_fuel_steps: Fraction = fact(
        "How many fuel steps does the player pay?",
        "For the whole move, with any afterburn.",
        range=(0, 999),
        optional=True,
    )
    stated_wet_mass: Fraction = Fuel.stated_wet_mass

    def fuel_at_issue(self) -> bool:
        """A move at a known consumption turns on the fuel aboard, unless only a sum is in dispute."""
        sums = ("stated_burns", "stated_free_burns", "stated_fuel_steps", "stated_wet_mass")
        costed = given(self, "fuel_consumption") and not any(given(self, name) for name in sums)
        return super().fuel_at_issue() or costed
