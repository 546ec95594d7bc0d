"""The board: its places, and what lies in a hex (2.1)."""

from typing import Any

from kg.rules import Choice, Facts, Gap, fact, given, normal, rare
from source_rules.sc.charts import locate


class Terrain(Choice):
    EMPTY = "empty"
    STAR = "star"
    CLOUD = "cloud"
    STAR_IN_CLOUD = "star-in-cloud"


class Contested(Facts):
    enemy_ships: bool = rare("Are enemy ships in the hex?", "Ships of any kind, but not colonies.")


class Together(Facts):
    same_hex: bool = normal("Is it all in one hex?", "The ships, and any target, planet or marker involved.")


class Hex(Contested):
    kind: Terrain = fact("What is in the hex?", "A hex with any part of a cloud in it is a cloud hex.")
    next_to_start: bool = rare(
        "Is this later hex also next to where the ship began?", "The first hex always is."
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


board = Gap(
    "2.1 Mapboard",
    why="The board is not at hand, and our copy is a fan transcription. Count the hexes to confirm it.",
    external="Mapboard",
)


def place(label: str, *, optional: bool = True) -> Any:
    return fact(label, "A star's name, such as Sirius, or a hex, such as B11.", optional=optional)


def named(m: Facts, *names: str) -> bool:
    return all(given(m, name) for name in names)


def off_the_board(m: Facts, *names: str) -> bool:
    return any(given(m, name) and locate(getattr(m, name)) is None for name in names)
