"""Interstellar: burning fuel and moving (24.2B, 24.6)."""

from fractions import Fraction
from math import ceil

from kg.rules import Action, Facts, check, define, fact, given, stated
from source_rules.hf2.gaps import left_to_chart
from source_rules.hf2.wording import compared


class Voyage(Facts):
    impulses: int = fact(
        "How many impulses does the thruster make?",
        "0 to coast. Leave out free ones from protium.",
        range=(0, 30),
        words=("impulses",),
    )
    base_thrust: int = fact(
        "What is the starship thrust?",
        "The first number of the small green triangle, as printed.",
        range=(0, 20),
        words=("thrust",),
    )
    fuel_consumption: Fraction = fact(
        "What is its fuel consumption?", "The second number, as printed.", range=(0, 20)
    )
    stated_fuel_steps: int = stated("How many steps of fuel are spent?", (0, 99))
    fuel_aboard: int = fact(
        "How many steps of fuel has the ship?", "Before burning.", range=(0, 99), optional=True
    )
    stated_speed_steps: int = stated("How many steps does the speed disk move?", (0, 99))
    track_disputed: bool = fact(
        "Is the dispute about which speed those steps reach?",
        "As opposed to the number of steps.",
        usually=False,
    )
    modifiers_used: bool = fact(
        "Are any modifiers applied to the thrust or consumption?",
        "For wet mass, sunlight or supports.",
        usually=False,
    )
    engine_stressed: bool = fact(
        "Is the thruster or one of its supports stressed?", "It has a stress disk.", usually=False
    )
    all_in_vats: bool = fact("Are all the passengers in the vats?", "Nobody is in the stack.", usually=False)
    beam_rider: bool = fact("Is the ship the Beam-Rider?", "Its triangle says no decel.", usually=False)
    slowing: bool = fact("Do the impulses slow the ship?", "As opposed to speeding it up.")
    speed: Fraction = fact(
        "What speed does the Speed Track show?",
        "After this turn's impulses; 0, 1/2, 1 and so on.",
        range=(0, 9),
        optional=True,
        words=("speed",),
    )
    spaces: int = fact(
        "How many spaces is the ship moved?", "This turn.", range=(0, 20), optional=True, words=("spaces",)
    )
    on_its_side: bool = fact("Is the figure lying on its side?", "At half speed, it does after each move.")
    u_turn: bool = fact(
        "Does it go back the way it came?", "Other choices at an intersection are free.", usually=False
    )
    hazard: bool = fact("Does it enter a hazard space?", "One with a red skull.", usually=False)
    explored_flare_star: bool = fact(
        "Is that a flare star which you explored without busting it?", "By wisp, say.", usually=False
    )
    hazard_rolled: bool = fact("Is the hazard rolled for?", "No if it is paid off or ignored.", usually=True)
    pays_to_skip: bool = fact("Is a fee paid to avoid a hazard?", "Failure is Not an Option.", usually=False)
    event_first: bool = fact(
        "Is the event rolled before the move, or not at all?", "This turn's event.", usually=False
    )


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
    return m.impulses != 0 and m.impulses > m.base_thrust


@move.forbid("24.6A Interstellar Burn")
def modified(m: Voyage) -> bool:
    """Nothing modifies a starship's thrust or fuel consumption."""
    return m.modifiers_used


@move.forbid("24.6A Interstellar Burn")
def ballistic(m: Voyage) -> bool:
    """With a stressed thruster or support, or everyone in the vats,
    the ship burns no fuel and can only brake.
    """
    return (m.engine_stressed or m.all_in_vats) and m.impulses != 0


@move.forbid("24.6A Interstellar Burn", "24.3D Pilot Operations")
def beam_rider_slows(m: Voyage) -> bool:
    """The Beam-Rider's thruster only speeds it up; it slows by brakes."""
    return m.beam_rider and m.slowing and m.impulses != 0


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


compared(move, too_many_impulses, "impulses", "base_thrust")


left_to_chart(
    move,
    "Which speed each step gives",
    "Speed Track",
    "24.6B Interstellar Move",
    when=lambda m: m.track_disputed,
)
