"""Towing a Freighter or Mobile Factory (G1.3)."""

from enum import StrEnum

from kg.rules import Action, Gap, at_issue, book, check, define, fact, in_play, rare, stated
from source_rules.hf3.table.fuel_strip import CargoHold, hold, masses_in_words
from source_rules.hf3.table.player import Opponent, Player, consent_implies_an_opponent
from source_rules.hf3.table.site import Markings
from source_rules.hf3.table.stack import Contents, Exchange
from source_rules.hf3.table.terms import FUELED, Stack
from source_rules.hf3.table.turn import Drop, between_moves, in_turn, outside_combat


class Cube(StrEnum):
    FREIGHTER = "freighter"
    FACTORY = "factory-cube"


class Tow(CargoHold, Drop, Exchange):
    cube: Cube = fact("Which cube is towed?", "Factory-cube is any but the one that marks your Freighter.")
    craft: Stack = Contents.craft
    freighter_promoted: bool = Player.freighter_promoted
    freighter_mass: int = fact(
        "What mass is printed on your Freighter card?",
        "On the side that is up.",
        range=(0, 23),
        module="freighter",
    )
    cargo_mass: int = Contents.cargo_mass
    cubes: int = fact("How many factory cubes are taken?", "All at once.", range=(1, 7), usually=1)
    colony_on_factory: bool = Markings.colony_on_factory
    colocated: bool = Contents.colocated
    dropped_off: bool = rare("Is the cube being dropped off?", "Instead of picked up.")
    opponents_cube: bool = rare(
        "Is it an opponent's cube?", "Go by its color.", follows=consent_implies_an_opponent
    )
    permission: bool = Opponent.permission
    stated_towed_mass: int = stated("How much mass does the player count for the tow?", (0, 99))

    def dry_gain(self) -> int:
        return -towed_mass(self) if self.dropped_off else towed_mass(self)

    def carrier(self) -> Stack:
        return self.craft

    def drops_cargo(self) -> bool:
        return self.dropped_off

    def amount_is_told(self) -> bool:
        too_much_alone = at_issue(self, "cargo_mass") and self.cargo_mass > book.max_dry_mass
        return at_issue(self, "freighter_mass") or too_much_alone or not in_play("freighter")


tow = Action(
    "tow",
    "Tow a Freighter or Mobile Factory",
    Tow,
    "G1.3 Tow Cubes",
    phrases=(
        "tow my freighter with my rocket",
        "carry a factory cube on my rocket",
        "pick up a mobile factory",
        "tow a cube with my freighter",
        "how much mass does a towed freighter add",
        "drop off a towed cube",
        "haul a factory that has a colony",
    ),
    examples={
        "A laden Freighter": {"cube": "freighter", "freighter_mass": 2, "cargo_mass": 4, "dry_mass": 6}
    },
    scope="The mass limits were checked only if the towing spacecraft's mass was given.",
    assumes={"cargo_mass": 0},
)


@tow.forbid("G1.3 Tow Cubes")
def cannot_tow(m: Tow) -> bool:
    """Only a Rocket or a Bernal can tow."""
    return m.craft not in FUELED


@tow.forbid("G1.3 Tow Cubes", "B3 Colocated")
def out_of_reach(m: Tow) -> bool:
    """A cube is picked up and dropped off on the spacecraft's own space."""
    return not m.colocated


opponents_cube_stays = Gap(
    "G1.3 Tow Cubes",
    why="The book bars trading Freighters and Mobile Factories, and is silent on towing one for its owner.",
    readings=("You tow only your own cubes.", "A deal allows it."),
)


@tow.forbid("G1.3 Tow Cubes", "G1 Cargo Transfer Actions")
def not_your_cube(m: Tow) -> bool:
    """An opponent's cube cannot be taken without a deal."""
    return m.opponents_cube and (not m.permission or opponents_cube_stays())


@tow.forbid("G1.3 Tow Cubes", "G1.3.2 Mobile Factory Cubes", "B16 Mobile Factory")
def fixed_factory(m: Tow) -> bool:
    """A factory can be towed only as a Mobile Factory, which takes a promoted Freighter card in play."""
    return m.cube is Cube.FACTORY and not (in_play("freighter") and m.freighter_promoted)


@tow.forbid("G1.3.2 Mobile Factory Cubes", "H1.5 Freighter/Mobile Factory Restrictions")
def colony_aboard(m: Tow) -> bool:
    """A Mobile Factory with a Space Colony on it cannot be towed."""
    return m.colony_on_factory


@tow.forbid("B16 Mobile Factory")
def factory_with_cargo(m: Tow) -> bool:
    """A Mobile Factory carries no cards, so it weighs just what your Freighter card does."""
    laden = m.cube is Cube.FACTORY and at_issue(m, "cargo_mass") and m.cargo_mass > 0
    return laden and m.cargo_mass != factory_mass(m)


@define("G1.3.1 Large Freighter Cube")
def freighter_stack_mass(m: Tow) -> int:
    """A towed Freighter weighs as much as all the cards in its stack, its own card included."""
    return m.cargo_mass + (m.freighter_mass if in_play("freighter") else 0)


@define("G1.3.2 Mobile Factory Cubes")
def factory_mass(m: Tow) -> int:
    """Each Mobile Factory has the mass of your Freighter card."""
    return m.cubes * m.freighter_mass


@define("G1.3 Tow Cubes")
def towed_mass(m: Tow) -> int:
    """What is towed counts toward the dry mass."""
    return freighter_stack_mass(m) if m.cube is Cube.FREIGHTER else factory_mass(m)


check(tow, "towed_mass", "Mass towed", towed_mass, says="The mass towed is {}")


def tow_in_words(m: Tow) -> str:
    doing = "dropped off, which sheds" if m.dropped_off else "towed, which adds"
    return f"It may be {doing} a mass of {towed_mass(m)}.{masses_in_words(m)}"


@tow.allow("G1.3 Tow Cubes", "G1.3.1 Large Freighter Cube", because=tow_in_words)
def freighter_towed(m: Tow) -> bool:
    """A Rocket or Bernal may tow or drop off your Freighter, whose whole stack counts as dry mass."""
    return m.cube is Cube.FREIGHTER and not cannot_tow(m)


@tow.allow("G1.3 Tow Cubes", "G1.3.2 Mobile Factory Cubes", because=tow_in_words)
def factory_towed(m: Tow) -> bool:
    """A Rocket or Bernal may tow a Mobile Factory, which has the mass of your Freighter card."""
    return m.cube is Cube.FACTORY and not fixed_factory(m) and not cannot_tow(m)


tow.include(hold, when=lambda m: m.craft in FUELED)
tow.include(in_turn)
tow.include(between_moves, when=lambda m: not m.drops_cargo())
tow.include(outside_combat)
