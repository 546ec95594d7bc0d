"""What a player can say about a Prospect operation (I9)."""

from enum import StrEnum
from typing import NamedTuple

from kg.rules import Choice, fact, normal, option, rare, stated
from source_rules.hf3.table.adjacency import LINK_HELP, Link, Linked
from source_rules.hf3.table.isru import IsruUse, Wet
from source_rules.hf3.table.modules import ENDGAME_MODULE, GW_MODULE
from source_rules.hf3.table.performer import ScienceOperation
from source_rules.hf3.table.site import BorderedSite, Markings, SizedSite, has_atmosphere
from source_rules.hf3.table.turn import SunspotCycle
from source_rules.high_frontier import Sector


class Tool(StrEnum):
    MISSILE = "missile"
    RAYGUN = "raygun"
    BUGGY = "buggy"


class Marker(Choice):
    NONE = "none"
    BUSTED = "busted"
    CLAIMED = "claimed"
    DESTROYED = option("destroyed", module=ENDGAME_MODULE)


class DiskSource(Choice):
    SUPPLY = "supply"
    NONE_LEFT = "none-left"
    ANOTHER_CLAIM = "another-claim"
    UNDER_FIXED_FACTORY = "under-a-fixed-factory-or-colony"
    ISOTOPE_MARKER = option("isotope-marker", module=GW_MODULE)
    FUTURE_STAR = option("future-star", module=ENDGAME_MODULE)


class Pedestal(StrEnum):
    UNUSED = "unused"
    WITH_PROSPECTOR = "with-the-prospecting-card"
    ELSEWHERE = "elsewhere"


class Site(Wet, Linked, SizedSite, BorderedSite):
    size: int = Markings.size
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
    luna: bool = rare("Is it one of the two Luna sites?", "On Earth's moon.")
    atmospheric: bool = rare(
        "Is it an atmospheric site?",
        "Those on Venus, Mars and Titan, and the aerostats of Saturn, Uranus and Neptune. No other moon.",
    )

    def is_atmospheric(self) -> bool:
        return self.scooped_aerostat or has_atmosphere(self.named()) or self.atmospheric


class FurtherSite(Site):
    between: Link = fact("What lies between your stack and this further site?", LINK_HELP)


class Prospect(ScienceOperation, IsruUse):
    site: Site = fact("The site")
    tool: Tool = fact("Which symbol is beside the ISRU rating?", "If the card has several, the one chosen.")
    more_sites: list[FurtherSite] = fact(
        "Which other sites are prospected too?", "In this one operation.", usually=()
    )
    sunspot: Sector = SunspotCycle.sunspot
    chosen_before_rolling: bool = normal(
        "Are all the sites named before the first roll?", "Say no if one is added later."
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
    microprobe: bool = rare("Is the card the Lorentz-propelled Microprobe?", "It rerolls one failure.")
    rerolls_early: bool = rare(
        "Does the Microprobe reroll before all the sites are rolled?", "If there are several."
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
