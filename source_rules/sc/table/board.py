"""What lies in each hex of a move."""

from enum import StrEnum

from kg.rules import Facts, fact


class Terrain(StrEnum):
    EMPTY = "empty"
    STAR = "star"
    CLOUD = "cloud"
    STAR_IN_CLOUD = "star-in-cloud"


class Hex(Facts):
    kind: Terrain = fact("What is in the hex?", "A hex with any part of a cloud in it is a cloud hex.")
    enemy_ships: bool = fact("Are enemy ships in it?", "Ships of any kind, but not colonies.", usually=False)
    next_to_start: bool = fact(
        "Is this later hex also next to where the ship began?", "The first hex always is.", usually=False
    )

    @property
    def cloudy(self) -> bool:
        return self.kind in (Terrain.CLOUD, Terrain.STAR_IN_CLOUD)

    @property
    def has_star(self) -> bool:
        return self.kind in (Terrain.STAR, Terrain.STAR_IN_CLOUD)

    @property
    def halts(self) -> bool:
        return self.cloudy or (self.has_star and self.enemy_ships)
