"""Interstellar: burning fuel and moving (24.2B, 24.6)."""

from fractions import Fraction
from math import ceil

from kg.rules import ASK, Action, book, check, define, fact, given, normal, rare, stated
from source_rules.hf2.gaps import left_to_chart
from source_rules.hf2.table.card import BeamRider
from source_rules.hf2.table.craft import BaseThrust, Consumption, FuelAboard
from source_rules.hf2.table.starship import Speed


class Voyage(BaseThrust, Consumption, FuelAboard, BeamRider, Speed):
    impulses: int = fact(
        "How many impulses does the thruster make?",
        "0 to coast. Leave out free ones from protium.",
        range=(0, 30),
        words=("impulses",),
    )
    stated_fuel_steps: int = stated("How many steps of fuel are spent?", (0, 99))
    stated_speed_steps: int = stated("How many steps does the speed disk move?", (0, 99))
    track_disputed: bool = rare(
        "Is the dispute about which speed those steps reach?", "As opposed to the number of steps."
    )
    modifiers_used: bool = rare(
        "Are any modifiers applied to the thrust or consumption?", "For wet mass, sunlight or supports."
    )
    engine_stressed: bool = rare("Is the thruster or one of its supports stressed?", "It has a stress disk.")
    all_in_vats: bool = rare("Are all the passengers in the vats?", "Nobody is in the stack.")
    slowing: bool = fact("Do the impulses slow the ship?", "As opposed to speeding it up.")
    spaces: int = fact(
        "How many spaces is the ship moved?", "This turn.", range=(0, 20), optional=True, words=("spaces",)
    )
    on_its_side: bool = fact("Is the figure lying on its side?", "At half speed, it does after each move.")
    u_turn: bool = rare("Does it go back the way it came?", "Other choices at an intersection are free.")
    hazard: bool = rare(
        "Does it enter a hazard space?",
        "One with a red skull.",
        follows=lambda said: ASK if said.hazard_rolled is False else None,
    )
    explored_flare_star: bool = rare(
        "Is that a flare star which you explored without busting it?", "By wisp, say."
    )
    hazard_rolled: bool = normal("Is the hazard rolled for?", "No if it is paid off or ignored.")
    pays_to_skip: bool = rare("Is a fee paid to avoid a hazard?", "Failure is Not an Option.")
    event_first: bool = rare("Is the event rolled before the move, or not at all?", "This turn's event.")


move = Action(
    "move-starship",
    "Burn fuel and move a starship",
    Voyage,
    "24.6 Starship Move",
    phrases=(
        "move my starship",
        "spend impulses to change speed",
        "decelerate the beam-rider",
        "travel at half speed",
        "make a U-turn between the stars",
        "enter a flare star hazard",
        "burn fuel with a stressed thruster",
    ),
    examples={"Daedalus at full thrust": {"impulses": 7, "base_thrust": 7, "fuel_consumption": 2}},
)


@move.forbid("24.2 Interstellar Sequence", "24.2B Move Starship", "24.2C Starship Event Table")
def event_out_of_order(m: Voyage) -> bool:
    """Each turn has operations, then the move, then the event roll."""
    return m.event_first


@move.forbid(
    "24.6A Interstellar Burn",
    because=lambda m: (
        f"A starship thrust of {m.base_thrust} allows {m.base_thrust} impulses a turn, not {m.impulses}."
    ),
)
def too_many_impulses(m: Voyage) -> bool:
    """The starship thrust is the most impulses that a turn may have."""
    return m.impulses != 0 and not m.beam_rider and m.impulses > m.base_thrust


@move.forbid("24.6A Interstellar Burn")
def modified(m: Voyage) -> bool:
    """Nothing modifies a starship's thrust or fuel consumption."""
    return m.modifiers_used


@move.forbid("24.6A Interstellar Burn")
def ballistic(m: Voyage) -> bool:
    """With a stressed thruster or support, or everyone in the vats, the ship can only brake."""
    return (m.engine_stressed or m.all_in_vats) and m.impulses != 0


@move.forbid("24.6A Interstellar Burn", "24.3D Pilot Operations")
def beam_rider_slows(m: Voyage) -> bool:
    """The Beam-Rider's thruster only speeds it up; it slows by brakes."""
    return m.beam_rider and m.slowing and m.impulses != 0


@move.forbid("24.6A Interstellar Burn")
def beam_rider_races(m: Voyage) -> bool:
    """The mass beam gives the Beam-Rider {beam_rider_impulses} impulse a turn."""
    return m.beam_rider and m.impulses > book.beam_rider_impulses


@define("24.6A Interstellar Burn")
def fuel_steps(m: Voyage) -> int:
    """Each impulse costs the printed fuel consumption, and fractions round up."""
    return 0 if m.beam_rider or m.impulses == 0 else ceil(m.impulses * m.fuel_consumption)


@define("24.6A Interstellar Burn")
def speed_steps(m: Voyage) -> int:
    """Each impulse moves the speed disk one step."""
    return m.impulses


check(move, "fuel_steps", "The fuel spent in steps", fuel_steps)
check(move, "speed_steps", "The change of speed in steps", speed_steps)


@move.forbid(
    "24.6A Interstellar Burn",
    because=lambda m: f"That takes {fuel_steps(m)} steps of fuel, and the ship has {m.fuel_aboard}.",
)
def runs_dry(m: Voyage) -> bool:
    """The ship must have the fuel for its impulses."""
    return given(m, "fuel_aboard") and fuel_steps(m) > m.fuel_aboard


@define("24.6B Interstellar Move")
def distance(m: Voyage) -> int:
    """The ship must move as many spaces as its speed."""
    return ceil(m.speed)


@distance.instead("24.6C Half-Speed", when=lambda m: m.speed == Fraction(1, 2))
def every_other_turn(m: Voyage) -> int:
    """At half speed the ship moves one space, and on the next turn only stands up."""
    return 0 if m.on_its_side else 1


check(move, "spaces", "The distance in spaces", distance, claim="spaces")


@move.forbid("24.6B Interstellar Move")
def turns_back(m: Voyage) -> bool:
    """A starship never turns back the way it came."""
    return m.u_turn


@move.forbid("24.6D Hazard Spaces")
def buys_off_a_hazard(m: Voyage) -> bool:
    """No fee avoids an interstellar hazard."""
    return m.pays_to_skip


@move.forbid("24.6D Hazard Spaces")
def ignores_a_hazard(m: Voyage) -> bool:
    """Entering a skull space calls for a hazard roll."""
    return m.hazard and not m.hazard_rolled


@ignores_a_hazard.unless("24.6D Hazard Spaces")
def flare_cycle_known(m: Voyage) -> bool:
    """A flare star that you have explored successfully is safe."""
    return m.explored_flare_star


move.show_compared(too_many_impulses, impulses="Impulses", base_thrust="Base thrust")


left_to_chart(
    move,
    "Which speed each step gives",
    "Speed Track",
    "24.6B Interstellar Move",
    when=lambda m: m.track_disputed,
)
