"""Which spaces are adjacent (B1), and which factories are Dirtsides (B4)."""

from enum import StrEnum

from kg.rules import Facts, Rules, define, fact
from source_rules.hf3.table.site import Markings


class Link(StrEnum):
    """What lies between two spaces."""

    SAME_SPACE = "same-space"
    NOTHING = "nothing"
    CRASH_HAZARD = "crash-hazard"
    LANDER_BURN = "lander-burn"
    AEROBRAKE_HAZARD = "aerobrake-hazard"
    RADIATION_HAZARD = "radiation-hazard"
    OTHER_SPACE = "other-space"
    BUGGY_ROAD = "buggy-road"


LINK_HELP = (
    "Choose nothing for the next space along a line, and other-space if a burn, an intersection or any "
    "further space is in the way. Choose buggy-road whenever one joins the two. With your own Space "
    "Elevator, count from its nearer end."
)


class Linked(Facts):
    between: Link = fact("What lies between your Bernal and the site?", LINK_HELP, usually=Link.NOTHING)


class Dirtside(Linked):
    synodic_comet: bool = Markings.synodic_comet


@define("B1 Adjacent")
def adjacent(m: Linked) -> bool:
    """Only crash hazards and lander burns may lie between adjacent spaces, and no buggy road joins them."""
    return m.between in (Link.SAME_SPACE, Link.NOTHING, Link.CRASH_HAZARD, Link.LANDER_BURN)


dirtside: Rules[Dirtside] = Rules()


@dirtside.forbid("R3 Bernal Module")
def no_bernal_to_serve(m: Dirtside) -> bool:
    """Without the Bernal module there are no Dirtsides."""
    return True


@dirtside.forbid("B4 Dirtside", "B1 Adjacent")
def too_far_for_a_dirtside(m: Dirtside) -> bool:
    """A factory is a Dirtside only if it is adjacent to your Bernal, and this one is not."""
    return not adjacent(m)


@dirtside.forbid("B4 Dirtside", "L1.1.1 Synodic Comet Sites")
def beside_the_comet(m: Dirtside) -> bool:
    """A Synodic Comet is a Dirtside only while your Bernal is on it."""
    return m.synodic_comet and m.between is not Link.SAME_SPACE
