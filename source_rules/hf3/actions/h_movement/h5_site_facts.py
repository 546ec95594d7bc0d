"""One landing or lift-off, and what it needs to know of its site (H5)."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum

from kg.rules import book, fact, governs, mentioned, normal, rare
from source_rules.hf3.actions.h_movement.h4_mover import Visitor
from source_rules.hf3.table.player import Opponent
from source_rules.hf3.table.site import BorderedSite, Markings, SizedSite, is_aerostat, size_of
from source_rules.hf3.table.thrust import afterburn_steps, net_thrust
from source_rules.hf3.table.thruster_limits import empty_strip_bars_all_burns, short_of
from source_rules.high_frontier import Owner


class Assist(StrEnum):
    IF_NEEDED = "if-needed"
    ALWAYS = "yes"
    NEVER = "no"


class Site(SizedSite, BorderedSite):
    size: int = Markings.size
    factory: Owner = Markings.factory
    permission: bool = Opponent.permission
    factory_assist: Assist = fact(
        "Do you use factory assistance?",
        "If-needed uses it only where nothing else would do.",
        usually=Assist.IF_NEEDED,
    )
    claimed: bool = fact(
        "Is there a claim disk on the site?",
        "Any player's, but not a busted disk. It matters to a Mobile Factory or promoted Freighter.",
        module="freighter",
    )
    aerostat: bool = rare("Is it an aerostat?", "Its name says so.", words=("aerostat",))
    path_enters_site: bool = normal(
        "Does the aerobrake path lead right into the site?", "Some dotted paths only pass nearby."
    )

    def is_aerostat(self) -> bool:
        return self.aerostat or is_aerostat(self.named())


@governs(Site).impossible
def factory_without_a_claim(site: Site) -> bool:
    """An Industrialized Factory sits on a claim disk."""
    told = mentioned(site, "factory") and mentioned(site, "claimed")
    return told and site.factory is not Owner.NOBODY and not site.claimed


class Approach(StrEnum):
    DIRECT = "direct"
    LANDER_BURN = "lander-burn"
    AEROBRAKE = "aerobrake"
    HAZARD = "hazard"


@dataclass(frozen=True)
class Crossing(ABC):
    """One landing or one lift-off."""

    m: Visitor
    site: Site
    landing: bool

    @abstractmethod
    def approach(self) -> Approach:
        """The space next to the site."""

    @abstractmethod
    def thruster_dead(self) -> bool: ...

    @abstractmethod
    def from_hermes(self) -> bool: ...

    def say(self, sentence: str) -> str:
        return sentence

    def lists_a_lander_burn(self) -> bool:
        """Whether the move's own steps pay for one."""
        return False

    def short_of_fuel(self) -> bool:
        """For the least that a Lander Burn can take, on top of the rest of the move."""
        m = self.m
        empty = m.strip_is_empty() or (
            m.afterburn and m.fuel_at_issue() and short_of(m, afterburn_steps(m) + 1)
        )
        return empty and (not m.is_sailing() or empty_strip_bars_all_burns())

    def verb(self) -> str:
        return "land on" if self.landing else "lift off from"

    def passes_lander_burn(self) -> bool:
        if self.approach() is Approach.AEROBRAKE and self.site.path_enters_site:
            return False
        return self.approach() is Approach.LANDER_BURN or size_of(self.site) >= book.lander_burn_site_size

    def has_the_thrust(self) -> bool:
        return net_thrust(self.m) > size_of(self.site)
