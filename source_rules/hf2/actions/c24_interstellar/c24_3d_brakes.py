"""Interstellar: the pilots' brakes and the star dive (24.3D)."""

from enum import StrEnum
from math import floor

from kg.rules import (
    ASK,
    Action,
    Gap,
    at_issue,
    book,
    check,
    count,
    define,
    fact,
    given,
    normal,
    rare,
    stated,
)
from source_rules.hf2.table.passenger import Duty, Icon, duty
from source_rules.hf2.table.starship import Beehive, Speed
from source_rules.hf2.table.terms import DIE


class Brake(StrEnum):
    MAG_SAIL = "mag-sail"
    SURFER = "surfer"
    DROGUE = "drogue"
    SCOOP = "scoop"
    BEAM_CORE = "beam-core"
    STAR_DIVE = "star-dive"


class MassClass(StrEnum):
    MAYFLOWER = "mayflower"
    GODDARD = "goddard"
    LIGHTER = "lighter"


class Braking(Speed, Beehive, Duty):
    brake: Brake = fact("Which brake is used?", "The kind on the pilot's icon, or a desperation star dive.")
    mass_class: MassClass = fact("Which wet mass class is the ship in?", "See the Starship Diagram.")
    speed_steps: int = count(
        "By how many steps does it slow?", "On the Speed Track.", usually=1, words=("steps",)
    )
    to_dead_stop: bool = rare(
        "Does this brake bring it to a dead stop?",
        "The leftmost spot.",
        follows=lambda said: ASK if said.brake is Brake.SCOOP and said.stated_tanks else None,
    )
    listed_at_speed: bool = fact(
        "Does the Speed Track show this brake at the current speed?",
        "Drogues are for low speeds; sails and surfers for high. Left out, it is not checked.",
    )
    used_this_turn: bool = rare("Has this kind of brake been used this turn?", "By any passenger.")
    pilot_braked: bool = rare(
        "Has this passenger already used another kind of brake this turn?", "It shows several."
    )
    has_brake_icon: bool = normal("Does the passenger show this kind of brake?", "In its green border.")
    near_cloud: bool = fact("Is the ship on or next to an LIC site?", "A blue space.")
    gas_giant: bool = fact(
        "Is there a gas giant at the ship's site?", "At an unexplored site, roll to explore first."
    )
    risks_skipped: bool = rare("Is the drogue's crash or radiation roll skipped?", "Both are called for.")
    stated_tanks: int = stated("How many tanks of S fuel does the scoop gain?", (0, 99))
    mass_burned: int = fact(
        "How much mass is decommissioned for the beam core?",
        "A cube masses 5.",
        range=(0, 99),
        words=("mass",),
    )
    at_star: bool = normal("Is the ship at a Star Site?", "A red space.")
    roll: int = fact("What was rolled for the star dive?", "The die as it fell.", range=DIE, words=("rolls",))
    stated_success: bool = stated("Does the ship survive the dive?")

    def icons_needed(self) -> tuple[Icon, ...]:
        return () if self.brake is Brake.STAR_DIVE else (Icon.PILOT,)


brake = Action(
    "brake",
    "Brake a starship",
    Braking,
    "24.3D Pilot Operations",
    phrases=(
        "brake the starship",
        "slow down with a mag-sail",
        "drogue or scoop brake at a gas giant",
        "surf the interstellar cloud",
        "beam-core braking",
        "desperation star dive",
        "my pilot brakes in the Goddard class",
    ),
    examples={
        "A mag-sail at speed 4": {"brake": "mag-sail", "speed": 4, "speed_steps": 4, "mass_class": "lighter"}
    },
    scope="Unless you say, it is not checked that the Speed Track shows this brake at the current speed.",
    assumes={"stress": 0},
)
brake.include(duty)
DROGUES = (Brake.DROGUE, Brake.SCOOP)
dive_when_heavy = Gap(
    "24.3D Pilot Operations",
    why="Goddard and Mayflower ships cannot brake, yet the star dive is offered to beehives, "
    "which start that heavy.",
    readings=("The mass limit covers the star dive.", "It covers only the pilots' five brakes."),
)


@brake.forbid(
    "24.3D Pilot Operations",
    because=lambda m: f"A ship of the {m.mass_class.title()} class is too heavy to brake.",
)
def too_heavy_to_brake(m: Braking) -> bool:
    """Braking needs a ship that is lighter than the Mayflower and Goddard classes."""
    if m.brake is Brake.STAR_DIVE:
        return at_issue(m, "mass_class") and m.mass_class is not MassClass.LIGHTER and dive_when_heavy()
    return m.mass_class is not MassClass.LIGHTER


@brake.forbid("24.3D Pilot Operations")
def no_brake_icon(m: Braking) -> bool:
    """Each kind of brake needs a pilot with its icon."""
    return not m.has_brake_icon and m.brake is not Brake.STAR_DIVE


@brake.forbid("24.3D Pilot Operations")
def brake_used(m: Braking) -> bool:
    """Each kind of brake works once a turn."""
    return m.used_this_turn and m.brake is not Brake.STAR_DIVE


one_brake_each = Gap(
    "24.3D Pilot Operations",
    why="A pilot with several icons is given one brake operation, yet all kinds of brake may "
    "be used together.",
    readings=("Each pilot brakes once a turn.", "A pilot may use each of its kinds."),
)


@brake.forbid("24.3D Pilot Operations")
def brakes_again(m: Braking) -> bool:
    """A pilot performs one brake operation."""
    return m.pilot_braked and m.brake is not Brake.STAR_DIVE and one_brake_each()


speed_track = Gap(
    "24.3D Pilot Operations",
    why="The speeds at which each brake works are on the Speed Track, which is not at hand.",
    external="Speed Track",
)


@brake.forbid("24.3D Pilot Operations")
def wrong_speed(m: Braking) -> bool:
    """Every brake but a beam core or star dive needs a speed that the track marks for it."""
    if m.brake in (Brake.BEAM_CORE, Brake.STAR_DIVE) or not at_issue(m, "listed_at_speed"):
        return False
    return not speed_track.chart(lambda: m.listed_at_speed)


@define("24.3D Pilot Operations")
def most_steps(m: Braking) -> int:
    """A mag-sail slows by up to as many steps as the speed, and every other brake by {brake_steps}."""
    return floor(m.speed) if m.brake is Brake.MAG_SAIL else book.brake_steps


brake.show("max_steps", "Most steps of braking", most_steps)


@brake.forbid(
    "24.3D Pilot Operations",
    because=lambda m: f"This brake slows the ship by {most_steps(m)} at most, not {m.speed_steps} steps.",
)
def brakes_too_hard(m: Braking) -> bool:
    """A mag-sail slows by up to as many steps as the speed, and every other brake by {brake_steps}."""
    return m.speed_steps > most_steps(m)


@brake.forbid("24.3D Pilot Operations")
def already_stopped(m: Braking) -> bool:
    """A ship at a dead stop has no speed to lose."""
    return at_issue(m, "speed") and m.speed == 0


@brake.forbid("24.3D Pilot Operations")
def sail_stops(m: Braking) -> bool:
    """A mag-sail never brings the ship to a dead stop."""
    return m.to_dead_stop and m.brake is Brake.MAG_SAIL


@brake.forbid("24.3D Pilot Operations")
def nothing_to_brake_on(m: Braking) -> bool:
    """A surfer needs an LIC site on or next to the ship, a drogue or scoop a gas giant, and a dive a star."""
    if m.brake is Brake.SURFER:
        return not m.near_cloud
    return not m.gas_giant if m.brake in DROGUES else m.brake is Brake.STAR_DIVE and not m.at_star


@brake.forbid("24.3D Pilot Operations")
def drogue_without_risk(m: Braking) -> bool:
    """A drogue or scoop brake makes a crash roll and a radiation roll."""
    return m.risks_skipped and m.brake in DROGUES


@brake.forbid(
    "24.3D Pilot Operations",
    because=lambda m: f"A beam core consumes {book.beam_core_mass} mass, not {m.mass_burned}.",
)
def hopper_underfed(m: Braking) -> bool:
    """A beam core consumes cards or cubes of mass {beam_core_mass} or more."""
    return m.brake is Brake.BEAM_CORE and m.mass_burned < book.beam_core_mass


@brake.allow("24.3D Pilot Operations")
def dives(m: Braking) -> bool:
    """At a star, any passenger may try a star dive at any speed, with no pilot."""
    return m.brake is Brake.STAR_DIVE and m.at_star and not given(m, "stated_success")


@define("24.3D Pilot Operations")
def scooped(m: Braking) -> int:
    """A scoop that brings the ship to a dead stop gains {scoop_brake_tanks} tank of S fuel."""
    return book.scoop_brake_tanks if m.brake is Brake.SCOOP and m.to_dead_stop else 0


@define("24.3D Pilot Operations")
def survives_the_dive(m: Braking) -> bool:
    """A star dive destroys the ship below a {star_dive_roll}, or a beehive below a {beehive_dive_roll}."""
    return m.roll >= (book.beehive_dive_roll if m.beehive else book.star_dive_roll)


check(brake, "tanks", "The fuel scooped in tanks", scooped, shown=lambda m: m.brake in DROGUES)
check(
    brake,
    "success",
    "Does the ship survive the dive?",
    survives_the_dive,
    shown=lambda m: m.brake is Brake.STAR_DIVE,
)
brake.show_compared(survives_the_dive, roll="Roll")


brake.show_compared(hopper_underfed, mass_burned="Mass burned")
