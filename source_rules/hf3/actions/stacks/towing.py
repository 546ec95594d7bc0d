"""Towing a Freighter or Mobile Factory (G1.3)."""

from enum import StrEnum

from kg.rules import Action, Gap, check, define, fact, in_play, stated
from source_rules.hf3.actions.decks import card_in_game, cards_behind
from source_rules.hf3.actions.stacks.hold import FUELED, Hold, Stack, hold, masses_in_words
from source_rules.hf3.actions.stacks.timing import FreeAction, free_action


class Cube(StrEnum):
    FREIGHTER = "freighter"
    FACTORY = "factory-cube"


class Tow(Hold, FreeAction):
    cube: Cube = fact("Which cube is towed?", "Factory-cube is any but the one that marks your Freighter.")
    craft: Stack = fact("What tows it?", "Any dry or wet mass that you give is its.", usually=Stack.ROCKET)
    freighter_promoted: bool = fact(
        "Do you have a promoted Freighter card in play?", "It is purple side up.", module="freighter"
    )
    freighter_mass: int = fact(
        "What mass is printed on your Freighter card?",
        "On the side that is up.",
        range=(0, 23),
        module="freighter",
    )
    cargo_mass: int = fact(
        "What is the mass of the Freighter's cargo?",
        "Leave out the Freighter card.",
        range=(0, 40),
        usually=0,
    )
    cubes: int = fact("How many factory cubes are taken?", "All at once.", range=(1, 7), usually=1)
    colony_on_factory: bool = fact("Does a Space Colony sit on the cube?", "A dome.", usually=False)
    colocated: bool = fact("Is the cube on the spacecraft's space?", "Adjacent is not enough.", usually=True)
    dropped_off: bool = fact("Is the cube being dropped off?", "Instead of picked up.", usually=False)
    opponents_cube: bool = fact("Is it an opponent's cube?", "Go by its color.", usually=False)
    permission: bool = fact("Does that opponent agree?", "As part of a deal.")
    stated_towed_mass: int = stated("How much mass does the player count for the tow?", (0, 99))

    def gain(self) -> int:
        return -towed_mass(self) if self.dropped_off else towed_mass(self)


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
    """A Rocket or Bernal may tow your Freighter, whose whole stack adds to its dry mass."""
    return m.cube is Cube.FREIGHTER and not cannot_tow(m)


@tow.allow("G1.3 Tow Cubes", "G1.3.2 Mobile Factory Cubes", because=tow_in_words)
def factory_towed(m: Tow) -> bool:
    """A Rocket or Bernal may tow a Mobile Factory, which has the mass of your Freighter card."""
    return m.cube is Cube.FACTORY and not fixed_factory(m) and not cannot_tow(m)


tow.include(hold, when=lambda m: m.craft in FUELED)
tow.include(free_action)
tow.apply(card_in_game, lambda m: cards_behind(m.craft))
