"""Dirtside hydration (2B5)."""

from kg.rules import Action, book, check, define, fact, normal, rare, stated
from source_rules.hf4.table.bernal import InHomeOrbit
from source_rules.hf4.table.factory import Damageable
from source_rules.hf4.table.futures import Future, Starred, has_completed
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.politics import REPUBLIC, Politics, Times
from source_rules.hf4.table.site import Hydrated, Industrialized


class Neighbor(Hydrated, Industrialized, Damageable):
    on_luna: bool = rare("Is the Site on Luna?", "Either of its two Sites.")


class Orbit(InHomeOrbit, Starred, Times):
    adjacent_sites: list[Neighbor] = fact(
        "Which Sites are Adjacent to the Bernal?", "Lander burns and Crash Hazards between do not count."
    )
    anchored: bool = normal("Is the Bernal Anchored?", "It has a dome.")
    has_home_bernal: bool = rare("Is a Home Bernal to be added?", "Your other Bernal, in a Home Orbit.")
    stated_dirtside_hydration: int = stated("What is the dirtside hydration said to be?", (0, 99))


count_dirtsides = Action(
    "count-dirtsides",
    "Work out dirtside hydration",
    Orbit,
    "2B5 Dirtside Hydration",
    phrases=(
        "what is my dirtside hydration",
        "how many points is my bernal worth",
        "does an opponent's factory count as my dirtside",
        "count luna as a dirtside",
        "does submariner double my home bernal",
    ),
    examples={"Over Mars": {"adjacent_sites": [{"hydration": 4}, {"hydration": 3}]}},
    assumes={"politics": Politics.PEACE, "adjacent_sites.factory": Whose.YOU},
)


@define("2Ba Dirtside", "2B5 Dirtside Hydration")
def waterdrops(m: Orbit) -> int:
    """Each Adjacent Site with a Factory, anyone's, adds its Hydration; Luna never does."""
    if m.home_orbit or not m.anchored:
        return 0
    dirtsides = (site for site in m.adjacent_sites if site.factory is not Whose.NOBODY and not site.damaged)
    return sum(site.hydration for site in dirtsides if not site.on_luna or m.politics in REPUBLIC)


@define("2B5 Dirtside Hydration", "2Ba Dirtside")
def dirtside_total(m: Orbit) -> int:
    """An Anchored Bernal scores the Hydration of each Adjacent Site with a Factory, anyone's, but Luna."""
    return waterdrops(m)


@dirtside_total.plus("1D5k Submariner")
def submariner_bonus(m: Orbit) -> int:
    """The submariner Future doubles the Hydration of your Dirtsides."""
    return waterdrops(m) if has_completed(m, Future.SUBMARINER) else 0


@dirtside_total.plus("2B5a Home Orbit")
def home_hydration(m: Orbit) -> int:
    """An Anchored Home Bernal counts {home_bernal_vp}, which nothing modifies."""
    return book.home_bernal_vp if m.has_home_bernal or (m.home_orbit and m.anchored) else 0


check(
    count_dirtsides,
    "dirtside_hydration",
    "Dirtside hydration",
    dirtside_total,
    says="The dirtside hydration is {}",
    needed=True,
)
