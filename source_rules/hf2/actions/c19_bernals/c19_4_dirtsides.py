"""Dirtsides, and the limit on human colonists (14.5A, 19.4, 20.4)."""

from enum import StrEnum

from kg.rules import Action, book, check, define, fact, given, in_play, rare, stated
from source_rules.hf2.table.bernal import (
    BERNAL_FACTS,
    ColonistLimit,
    Settlers,
    berths,
    human_limit,
    hydration,
)
from source_rules.hf2.table.politics import Privileges
from source_rules.hf2.table.site import SiteFactory, SiteHydration
from source_rules.hf2.wording import tell_result
from source_rules.high_frontier import Owner


class Between(StrEnum):
    NOTHING = "nothing"
    CRASH_HAZARD = "crash-hazard"
    BURN = "burn"
    INTERSECTION = "intersection"
    AEROBRAKE = "aerobrake"


class Neighbor(SiteFactory, SiteHydration):
    between: list[Between] = fact(
        "What lies between the Bernal and the site?",
        "Choose crash-hazard for a crash hazard space even if it is also a burn.",
        usually=(),
    )

    synodic_comet: bool = rare("Is it a synodic comet?", "Its hex has a colored border.")
    bernal_landed: bool = rare("Has the Bernal landed on it?", "As opposed to staying in orbit.")


class Orbit(ColonistLimit, Privileges):
    sites: list[Neighbor] = fact(
        "Which sites are near the Bernal?", "List each one that might be a dirtside."
    )
    stated_dirtside_count: int = stated("How many of them are claimed as dirtsides?", (0, 99))
    stated_dirtside_hydration: int = stated("What dirtside hydration is claimed?", (0, 99))


survey = Action(
    "count-dirtsides",
    "Count a Bernal's dirtsides and their hydration",
    Orbit,
    "14.5A Dirtside",
    phrases=(
        "is this factory a dirtside",
        "count my dirtside hydration",
        "use an opponent's factory as a dirtside",
        "is the site adjacent to my Bernal",
        "a synodic comet as a dirtside",
        "how many colonists does my Bernal support",
    ),
    examples={"Two sites on Mars": {"sites": [{"hydration": 4}, {"hydration": 3}], "bernal_promoted": True}},
    asks=("bernal_promoted",),
    assumes={"sites.factory": Owner.YOU},
)


@define("14.5A Dirtside")
def is_dirtside(site: Neighbor) -> bool:
    """A dirtside is your own factory with at most crash hazards in between; on a synodic comet,
    the Bernal must land.
    """
    if site.factory is not Owner.YOU or (site.synodic_comet and not site.bernal_landed):
        return False
    return all(space in (Between.NOTHING, Between.CRASH_HAZARD) for space in site.between)


@define("14.5A Dirtside")
def dirtside_count(m: Orbit) -> int:
    """Only your own factories count, with no burn, intersection or aerobrake path in between."""
    return sum(is_dirtside(site) for site in m.sites)


@define("19.4 Bernal Dirtside", "14.5A Dirtside")
def total_drops(m: Orbit) -> int:
    """Dirtside hydration is the sum of the water drops on all of a Bernal's dirtsides."""
    return sum(site.hydration for site in m.sites if is_dirtside(site))


@define("20.4 Maximum Human", "19.4 Bernal Dirtside", "19.3 Moving Your Bernal")
def supported(m: Orbit) -> int:
    """A promoted Bernal supports a human for every {drops_per_colonist} drops; {least_colonist_limit} is
    always allowed, and an Ersatz-Bernal adds {ersatz_colonists}.
    """
    return berths(total_drops(m) if m.bernal_promoted else 0) + book.ersatz_colonists * m.ersatz_bernal


check(survey, "dirtside_count", "The number of dirtsides", dirtside_count, needed=True)
check(survey, "dirtside_hydration", "The dirtside hydration", total_drops)
check(
    survey,
    "colonist_limit",
    "The limit on human colonists",
    supported,
    clauses=("19.4 Bernal Dirtside", "20.4 Maximum Human"),
    when=lambda m: in_play("colonist"),
)


class Limit(Settlers, Privileges):
    """Your human colonists, and the Bernal that supports them."""


keep = Action(
    "keep-colonists",
    "Keep human colonists when the limit falls",
    Limit,
    "20.4 Maximum Human",
    phrases=(
        "keep my colonists after the Bernal moves away",
        "must I decommission colonists over the limit",
        "my dirtside hydration falls",
        "how many humans may I have in space",
        "maximum human colonists",
        "lose a dirtside and keep the humans",
    ),
    examples={
        "The Bernal has left": {"colonists_in_play": 3, "bernal_promoted": True, "dirtside_hydration": 0}
    },
    asks=BERNAL_FACTS,
)
check(
    keep,
    "colonist_limit",
    "The limit on human colonists",
    human_limit,
    needed=lambda m: not given(m, "stated_colonist_limit") and m.colonists_in_play == 0,
)


@keep.allow("20.4 Maximum Human")
def nobody_is_sent_home(m: Settlers) -> bool:
    """Colonists already in space stay when the limit falls; you just cannot boost more."""
    return m.colonists_in_play > 0


keep.show("dirtside_hydration", "Dirtside hydration", hydration)

tell_result(dirtside_count, "The number of dirtsides is {}.", "stated_dirtside_count")
