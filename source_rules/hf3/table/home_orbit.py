"""Which space is a player's home orbit (B11)."""

from kg.rules import Choice, define, fact, given, governs, mentioned, option
from source_rules.hf3.table.politics import Bernals
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.terms import Stack


class Orbit(Choice):
    STARTING_ORBIT = "starting-orbit"
    LEO = option("leo", "LEO")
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
    craft: Stack = Contents.craft

    def holds_starting_orbit(self) -> bool:
        """Where the Bernal itself is fueled, the place says whether it is at home."""
        fueled = self.craft is Stack.BERNAL
        return self.ersatz_bernal or (self.place is Orbit.STARTING_ORBIT if fueled else self.bernal_at_home)


@define("B11 Home Orbit", "B15 LEO", because=lambda m: f"Your home orbit is {home_name(m)}.")
def home_orbit(m: Whereabouts) -> Orbit:
    """Your home orbit is your starting orbit while a Bernal of yours is in it, and otherwise LEO."""
    return Orbit.STARTING_ORBIT if m.holds_starting_orbit() else Orbit.LEO


@home_orbit.instead("R3 Bernal Module", when=lambda m: True)
def always_leo(m: Whereabouts) -> Orbit:
    """Without the Bernal module, your home orbit is always LEO."""
    return Orbit.LEO


@define("B11 Home Orbit")
def on_the_home_space(m: Whereabouts) -> bool:
    """Your home orbit is your starting orbit while a Bernal of yours is in it, and otherwise LEO."""
    return m.place is home_orbit(m)


def at_home(m: Whereabouts) -> bool:
    by_place = mentioned(m, "place") or not given(m, "in_home_orbit")
    return on_the_home_space(m) if by_place else m.in_home_orbit


def home_name(m: Whereabouts) -> str:
    return "LEO" if home_orbit(m) is Orbit.LEO else "your starting orbit"


def where_home_is(m: Whereabouts) -> str:
    which = "" if given(m, "in_home_orbit") else f", which is {home_name(m)}"
    return f"WT are converted, either way, only in your home orbit{which}."


@governs(Whereabouts).impossible
def home_and_away(m: Whereabouts) -> bool:
    """Your home orbit is your starting orbit while a Bernal of yours is in it, and otherwise LEO."""
    return mentioned(m, "in_home_orbit") and mentioned(m, "place") and m.in_home_orbit != on_the_home_space(m)
