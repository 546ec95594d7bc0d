"""What a player can say about a Prospect operation (I9)."""

from enum import StrEnum
from typing import NamedTuple

from kg.rules import fact, stated
from source_rules.hf3.actions.adjacency import LINK_HELP, Link, Linked
from source_rules.hf3.actions.operations.equipment import (
    IsruUse,
    Wet,
)
from source_rules.hf3.actions.operations.performer import ScienceOperation
from source_rules.hf3.actions.terms import Sector


class Tool(StrEnum):
    MISSILE = "missile"
    RAYGUN = "raygun"
    BUGGY = "buggy"


class Marker(StrEnum):
    NONE = "none"
    BUSTED = "busted"
    CLAIMED = "claimed"
    DESTROYED = "destroyed"


class DiskSource(StrEnum):
    SUPPLY = "supply"
    NONE_LEFT = "none-left"
    ANOTHER_CLAIM = "another-claim"
    UNDER_FIXED_FACTORY = "under-a-fixed-factory-or-colony"
    ISOTOPE_MARKER = "isotope-marker"
    FUTURE_STAR = "future-star"


class Pedestal(StrEnum):
    UNUSED = "unused"
    WITH_PROSPECTOR = "with-the-prospecting-card"
    ELSEWHERE = "elsewhere"


class Site(Wet, Linked):
    size: int = fact("What size is the site?", "The large number on it.", range=(1, 11), words=("size",))
    roll: int = fact(
        "What is rolled for it?", "One die.", range=(1, 6), optional=True, words=("roll", "rolls")
    )
    rerolls: list[int] = fact("What is rolled again for it?", "Each reroll.", range=(1, 6), usually=())
    stated_success: bool = stated("Do you then place a claim disk on it?")
    between: Link = fact("What lies between your stack and the site?", LINK_HELP, usually=Link.SAME_SPACE)
    marker: Marker = fact(
        "Which disk is on it already?",
        "Blue is busted, black destroyed, any other a claim.",
        usually=Marker.NONE,
    )
    luna: bool = fact("Is it one of the two Luna sites?", "On Earth's moon.", usually=False)
    atmospheric: bool = fact(
        "Is it an atmospheric site?",
        "Those on Venus, Mars and Titan, and the aerostats of Saturn, Uranus and Neptune. No other moon.",
        usually=False,
    )
    comet_color: Sector = fact(
        "If it is a Synodic Comet, which color is its border?",
        "Leave it out for any other site.",
        optional=True,
    )


class FurtherSite(Site):
    between: Link = fact("What lies between your stack and this further site?", LINK_HELP)


class Prospect(ScienceOperation, IsruUse):
    site: Site = fact("The site")
    tool: Tool = fact("Which symbol is beside the ISRU rating?", "If the card has several, the one chosen.")
    more_sites: list[FurtherSite] = fact(
        "Which other sites are prospected too?", "In this one operation.", usually=()
    )
    sunspot: Sector = fact("Which section is the Sunspot disk in?", "It matters for a Synodic Comet.")
    chosen_before_rolling: bool = fact(
        "Are all the sites named before the first roll?", "Say no if one is added later.", usually=True
    )
    ratings_used: int = fact(
        "How many ISRU ratings or symbols are used?",
        "Count each card, and each symbol on one card, that you make use of.",
        range=(1, 9),
        usually=1,
    )
    claim_disk: DiskSource = fact(
        "Where does the claim disk come from?",
        "A factory is fixed unless your Freighter is promoted.",
        usually=DiskSource.SUPPLY,
    )
    microprobe: bool = fact(
        "Is the card the Lorentz-propelled Microprobe?", "It rerolls one failure.", usually=False
    )
    rerolls_early: bool = fact(
        "Does the Microprobe reroll before all the sites are rolled?", "If there are several.", usually=False
    )
    pedestal_growth: Pedestal = fact(
        "If Laser-heated Pedestal Growth helps, where is it?", "That is a refinery.", usually=Pedestal.UNUSED
    )

    def sites(self) -> list[Site]:
        return [self.site, *self.more_sites]


class Attempt(NamedTuple):
    m: Prospect
    site: Site

    def at_range(self) -> bool:
        return self.site.between is not Link.SAME_SPACE

    def by_raygun_at_range(self) -> bool:
        return self.at_range() and self.m.tool is Tool.RAYGUN
