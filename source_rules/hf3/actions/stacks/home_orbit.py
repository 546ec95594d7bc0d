"""Which space is a player's home orbit (B11)."""

from enum import StrEnum

from kg.rules import define, fact, given
from source_rules.hf3.actions.politics import Bernals


class Orbit(StrEnum):
    STARTING_ORBIT = "starting-orbit"
    LEO = "leo"
    ELSEWHERE = "elsewhere"


class Whereabouts(Bernals):
    in_home_orbit: bool = fact(
        "Is it done in your home orbit?",
        "That is your starting orbit while your Bernal or Ersatz-Bernal is in it, and otherwise LEO. If that "
        "is in doubt, give the place instead.",
        instead_of=("place",),
    )
    place: Orbit = fact(
        "On which space is it done?",
        "Starting-orbit is the star of your color. A Bernal that has moved away is elsewhere.",
    )

    def holds_starting_orbit(self) -> bool:
        return self.ersatz_bernal or self.bernal_at_home


@define("B11 Home Orbit", "B15 LEO", because=lambda m: f"Your home orbit is {home_name(m)}.")
def home_orbit(m: Whereabouts) -> Orbit:
    """Your home orbit is your starting orbit while a Bernal of yours is in it, and otherwise LEO."""
    return Orbit.STARTING_ORBIT if m.holds_starting_orbit() else Orbit.LEO


@home_orbit.instead("R3 Bernal Module", when=lambda m: True)
def always_leo(m: Whereabouts) -> Orbit:
    """Without the Bernal module, your home orbit is always LEO."""
    return Orbit.LEO


def at_home(m: Whereabouts) -> bool:
    return m.in_home_orbit if given(m, "in_home_orbit") else m.place is home_orbit(m)


def home_name(m: Whereabouts) -> str:
    return "LEO" if home_orbit(m) is Orbit.LEO else "your starting orbit"


def where_home_is(m: Whereabouts) -> str:
    which = "" if given(m, "in_home_orbit") else f", which is {home_name(m)}"
    return f"WT are converted, either way, only in your home orbit{which}."
