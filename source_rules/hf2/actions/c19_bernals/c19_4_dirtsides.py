"""Dirtsides, and the limit on human colonists (14.5A, 19.4, 20.4)."""

from enum import StrEnum

from kg.rules import Action, Facts, check, define, fact, given, in_play, stated
from source_rules.hf2.table.politics import Privileges
from source_rules.hf2.table.terms import Owner

BERNAL_FACTS = ("bernal_promoted", "bernal_at_home")


class Settlers(Privileges):
    colonists_in_play: int = fact(
        "How many human colonists do you have in space?",
        "Before this move. Leave out your crew and all robots, emancipated or not.",
        range=(0, 20),
        words=("human", "humans"),
        module="colonist",
    )
    dirtside_hydration: int = fact(
        "What is your Bernal's dirtside hydration?",
        "Add up the water drops of the sites adjacent to it on which you have a factory.",
        range=(0, 40),
        optional=True,
        words=("hydration", "drops"),
        module="bernal",
    )
    dirtside_drops: list[int] = fact(
        "How many water drops has each dirtside?",
        "Instead of the total. Only your own factories on adjacent sites are dirtsides.",
        range=(0, 4),
        optional=True,
        module="bernal",
    )
    stated_colonist_limit: int = stated(
        "How many human colonists are you said to be allowed?", (0, 99), module="colonist"
    )


@define("19.4 Bernal Dirtside Hydration")
def hydration(m: Settlers) -> int:
    """Dirtside hydration is the sum of the water drops on all of a Bernal's dirtsides."""
    if given(m, "dirtside_drops"):
        return sum(m.dirtside_drops)
    # The total is asked for only once the Bernal has gone where dirtsides are to be expected.
    return m.dirtside_hydration if given(m, "dirtside_hydration") or not m.bernal_at_home else 0


def berths(drops: int) -> int:
    return max(1, drops // 2)


@define("20.4 Maximum Human Colonists", "19.4 Bernal Dirtside Hydration")
def human_limit(m: Settlers) -> int:
    """You may have one human colonist, or with a promoted Bernal half its dirtside hydration,
    rounded down.
    """
    return berths(hydration(m)) if in_play("bernal") and m.bernal_promoted else 1


@human_limit.plus("19.3B Ersatz-Bernal")
def ersatz_berth(m: Settlers) -> int:
    """An Ersatz-Bernal makes room for one more human colonist."""
    return int(m.ersatz_bernal)


def over_the_limit(m: Settlers, humans: int) -> bool:
    """One human always fits, so nothing need be asked about the Bernal."""
    return humans != 1 and humans > human_limit(m)


class Between(StrEnum):
    NOTHING = "nothing"
    CRASH_HAZARD = "crash-hazard"
    BURN = "burn"
    INTERSECTION = "intersection"
    AEROBRAKE = "aerobrake"


class Neighbor(Facts):
    factory: Owner = fact(
        "Whose factory is on the site?", "A bare claim is nobody's factory.", usually=Owner.YOU
    )
    between: list[Between] = fact(
        "What lies between the Bernal and the site?",
        "Choose crash-hazard for a crash hazard space even if it is also a burn.",
        usually=(),
    )
    hydration: int = fact("How many water drops has the site?", "They are printed on it.", range=(0, 4))
    synodic_comet: bool = fact("Is it a synodic comet?", "Its hex has a colored border.", usually=False)
    bernal_landed: bool = fact(
        "Has the Bernal landed on it?", "As opposed to staying in orbit.", usually=False
    )


class Orbit(Privileges):
    sites: list[Neighbor] = fact(
        "Which sites are near the Bernal?", "List each one that might be a dirtside."
    )
    stated_dirtside_count: int = stated("How many of them are claimed as dirtsides?", (0, 99))
    stated_dirtside_hydration: int = stated("What dirtside hydration is claimed?", (0, 99))
    stated_colonist_limit: int = stated(
        "How many human colonists are you said to be allowed?", (0, 99), module="colonist"
    )


count = Action(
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


@define("19.4 Bernal Dirtside Hydration", "14.5A Dirtside")
def total_drops(m: Orbit) -> int:
    """Dirtside hydration is the sum of the water drops on all of a Bernal's dirtsides."""
    return sum(site.hydration for site in m.sites if is_dirtside(site))


@define("20.4 Maximum Human Colonists", "19.4 Bernal Dirtside Hydration", "19.3 Moving Your Bernal")
def supported(m: Orbit) -> int:
    """A promoted Bernal supports half its hydration in humans; one is always allowed,
    and an Ersatz-Bernal adds one.
    """
    return (berths(total_drops(m)) if m.bernal_promoted else 1) + m.ersatz_bernal


check(count, "dirtside_count", "The number of dirtsides", dirtside_count, needed=True)
check(count, "dirtside_hydration", "The dirtside hydration", total_drops)
check(count, "colonist_limit", "The limit on human colonists", supported)

keep = Action(
    "keep-colonists",
    "Keep human colonists when the limit falls",
    Settlers,
    "20.4 Maximum Human Colonists",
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


@keep.allow("20.4 Maximum Human Colonists")
def nobody_is_sent_home(m: Settlers) -> bool:
    """Colonists already in space stay when the limit falls; you just cannot boost more."""
    return m.colonists_in_play > 0


keep.show("dirtside_hydration", "Dirtside hydration", hydration)
