"""Landing on a Site (H6)."""

from kg.rules import Action, change, mentioned, rare
from source_rules.hf4.actions.h_movement.h4_route import Kind, Stop
from source_rules.hf4.actions.h_movement.h6_approach import Approach, Visit
from source_rules.hf4.actions.h_movement.h_any_move import movement
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import land_in_conflict
from source_rules.hf4.table.politics import Politics


class Landing(Visit):
    moves_on: bool = rare("Do you fly on after landing?", "In the same Turn.")
    thruster_lost: bool = rare("Did the thruster fail earlier in this move?", "Lost, or non-operational.")
    occupied: bool = rare("Has another player a Claim or a Figure there?", "Of any kind.")

    def plan(self) -> tuple[Stop, ...]:
        return (*self.beside_the_site(), Stop(Kind.SITE, self.site))

    def thruster_failed(self) -> bool:
        return self.thruster_lost


land = Action(
    "land",
    "Land on a Site",
    Landing,
    "H6 Site Landing & Liftoff",
    phrases=(
        "land on a site",
        "is my thrust enough to land",
        "touch down on a moon",
        "parachute down an aerobrake path",
        "use a factory to help me land",
        "land on a synodic comet out of season",
        "factory-assisted landing at a damaged factory",
        "land on a dropstone",
    ),
    examples={
        "Thrust equal to the Size": {"net_thrust": 4, "site": {"size": 4}},
        "A damaged Factory": {"site": {"factory_assist": True}, "damaged": True},
    },
    assumes={"politics": Politics.PEACE},
)
land.include(movement)
land.include(land_in_conflict)


@land.forbid("H6 Site Landing & Liftoff", "H4b Stopping")
def touch_and_go(m: Landing) -> bool:
    """A landing ends the Spacecraft's move."""
    return m.moves_on


@land.forbid("H6c Factory-Assist")
def lands_by_rocketplane(m: Landing) -> bool:
    """An acetylene rocketplane only lifts off."""
    return m.rocketplane


@land.remedy("H6b Aerobrake Landing")
def aerobrake(m: Landing) -> dict[str, object] | None:
    """Come down an aerobrake path, if one leads to the Site."""
    airless = mentioned(m.site, "atmospheric") and not m.site.atmospheric
    return None if airless or mentioned(m, "approach") else change(m, approach=Approach.AEROBRAKE)


land.explain(
    "room_for_all",
    lambda m: m.occupied,
    "Any number of Figures may share a Space, so nobody's presence bars a landing.",
    "H1a Space Is Really Big",
)
