"""A move hex by hex: clouds, and enemy ships on the way (3.5, 3.8.2, 3.8.3)."""

from dataclasses import dataclass

from kg.rules import change, given
from source_rules.sc.actions.c3_game_play.c3_03_moves import Move, move, speed
from source_rules.sc.table.board import Hex
from source_rules.sc.table.totals import worded


@dataclass(frozen=True)
class Leg:
    move: Move
    index: int

    @property
    def hex(self) -> Hex:
        return self.move.route[self.index]

    @property
    def goes_on(self) -> bool:
        return self.index + 1 != len(self.move.route)

    @property
    def from_cloud(self) -> bool:
        return self.move.route[self.index - 1].cloudy if self.index else self.move.starts_in_cloud


leg = move.each(
    lambda m: [Leg(m, i) for i in range(len(m.route))],
    label=lambda s: f"Hex {s.index + 1}: {worded(s.hex.kind)}",
)


@leg.forbid(
    "3.5.1 Entering a Cloud",
    because=lambda s: (
        f"Hex {s.index + 1} is a cloud, which a ship enters only if it began the turn beside it."
    ),
)
def cloud_from_afar(s: Leg) -> bool:
    """A ship enters a cloud hex only if it began the turn next to that hex."""
    return s.index > 0 and s.hex.cloudy and not s.hex.next_to_start


@leg.forbid(
    "3.5.1 Entering a Cloud", because=lambda s: f"Hex {s.index + 1} is a cloud, so the move ends there."
)
def on_through_a_cloud(s: Leg) -> bool:
    """Entering a cloud hex ends the move."""
    return s.goes_on and s.hex.cloudy


@leg.forbid("3.5.2 Crossing a Cloud")
def fast_in_a_cloud(s: Leg) -> bool:
    """Within a cloud a ship makes 1 hex a turn, whatever its speed."""
    return len(s.move.route) > 1 and s.hex.cloudy and s.from_cloud


@leg.allow("3.5.1 Entering a Cloud")
def into_a_cloud(s: Leg) -> bool:
    """A ship that begins beside a cloud hex may enter it and stop."""
    return s.hex.cloudy and not s.from_cloud


@leg.allow("3.5.2 Crossing a Cloud")
def within_a_cloud(s: Leg) -> bool:
    """A ship crosses a cloud at 1 hex a turn."""
    return s.hex.cloudy and s.from_cloud


@move.allow("3.5.3 Leaving a Cloud")
def out_of_a_cloud(m: Move) -> bool:
    """A ship whose first hex takes it out of a cloud has its full speed."""
    return m.starts_in_cloud and not (m.route and m.route[0].cloudy)


@leg.allow("3.8.2 Enemies in Open Space")
def passes_enemies(s: Leg) -> bool:
    """Away from the stars, a ship may pass enemy ships or stop among them, and nothing happens."""
    return s.hex.enemy_ships and not s.hex.has_star


@leg.forbid(
    "3.8.3 Enemies at a Star",
    because=lambda s: f"Hex {s.index + 1} is a star with enemy ships, so the move ends there.",
)
def past_an_enemy_star(s: Leg) -> bool:
    """A ship must stop in a star hex that holds enemy ships."""
    return s.goes_on and s.hex.enemy_ships and s.hex.has_star


@leg.allow("3.8.3 Enemies at a Star")
def meets_the_enemy(s: Leg) -> bool:
    """Only enemy ships stop a ship at a star, and combat then settles who stays."""
    return s.hex.has_star and (s.hex.enemy_ships or not s.move.starts_in_cloud)


@leg.remedy("3.3.4 Speed Limit", because=lambda s: f"Stop after hex {s.index + 1}.")
def stop_here(s: Leg) -> dict[str, object] | None:
    """Stop on the way."""
    route = s.move.route
    halted = s.hex.halts or s.index + 1 == speed(s.move)
    if not s.goes_on or not (halted or route[s.index + 1].cloudy):
        return None
    kept = [{"kind": h.kind, "enemy_ships": h.enemy_ships} for h in route[: s.index + 1]]
    return change(s.move, route=kept) | (change(s.move, hexes=len(kept)) if given(s.move, "hexes") else {})
