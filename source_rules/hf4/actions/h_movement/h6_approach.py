"""A landing or a lift-off taken by itself: the Site, and what lies next to it (H6)."""

from typing import Any

from kg.rules import ASK, Choice, at_issue, fact, mentioned, option
from source_rules.hf4.actions.h_movement.h4_route import LANDER_SIZE, Kind, LandingSite, Stop, passes_a_lander
from source_rules.hf4.actions.h_movement.h_any_move import Movement
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import Crossing


class Approach(Choice):
    DIRECT = option("direct", "An ordinary Space")
    LANDER_BURN = option("lander-burn", "A lander burn")
    AEROBRAKE = option("aerobrake", "An aerobrake path")
    HAZARD = option("hazard", "A Crash Hazard")


def usual_approach(said: Any) -> object:
    if said.keeps_sail:
        return ASK
    return Approach.LANDER_BURN if passes_a_lander(said) else None


class Visit(Movement, Crossing):
    site: LandingSite = fact("The Site")
    approach: Approach = fact(
        "What lies next to the Site on your route?",
        "Every Site of Size 6 or more has a lander burn.",
        usually=Approach.DIRECT,
        follows=usual_approach,
    )

    def beside_the_site(self) -> tuple[Stop, ...]:
        if self.approach is Approach.AEROBRAKE:
            return (Stop(Kind.AEROBRAKE),)
        if self.approach is Approach.HAZARD:
            return (Stop(Kind.HAZARD),)
        if self.approach is Approach.LANDER_BURN or self.is_plainly_large():
            return self.landers() or (Stop(Kind.LANDER_BURN),)
        return self.landers()

    def is_plainly_large(self) -> bool:
        if mentioned(self, "approach") or not self.site.factory_assist:
            return False
        return at_issue(self.site, "size") and self.site.size >= LANDER_SIZE

    def counts_thrust(self) -> bool:
        """A dispute about a Mobile Factory's damage is ruled on without its thrust."""
        return (
            not self.mobile_factory
            or at_issue(self, "net_thrust", "base_thrust")
            or at_issue(self.site, "size")
        )
