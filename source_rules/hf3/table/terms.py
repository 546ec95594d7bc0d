"""The game's words for things, shared by every move."""

from kg.rules import Choice, option
from source_rules.hf3.table.modules import BERNAL_MODULE, COMBAT_MODULE, FREIGHTER_MODULE, GW_MODULE


class Grade(Choice):
    """A grade of fuel, from the lowest."""

    DIRT = "dirt"
    WATER = "water"
    ISOTOPE = option("isotope", module=GW_MODULE)

    def below(self, other: "Grade") -> bool:
        return list(Grade).index(self) < list(Grade).index(other)


class Moment(Choice):
    """When something is done."""

    OWN_TURN = "own-turn"
    DURING_MOVEMENT = "during-movement"
    DURING_COMBAT = option("during-combat", module=COMBAT_MODULE)
    OPPONENTS_TURN = option("opponents-turn", "Opponent's turn")


class Stack(Choice):
    ROCKET = "rocket"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    FREIGHTER = "freighter"
    OUTPOST = "outpost"
    LEO = option("leo", "LEO")
    ERSATZ_BERNAL = option("ersatz-bernal", module=BERNAL_MODULE)
    MOBILE_FACTORY = option("mobile-factory", module=FREIGHTER_MODULE)


FUELED = (Stack.ROCKET, Stack.BERNAL)
CUBES = (Stack.FREIGHTER, Stack.MOBILE_FACTORY)


def in_words(number: int) -> str:
    """A small parameter as a sentence has it."""
    words = ("no", "one", "two", "three", "four", "five", "six")
    return words[number] if 0 <= number < len(words) else str(number)
