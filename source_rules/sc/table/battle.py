"""A fight between ships, or against a colony's missile bases (4.1, 4.2)."""

from kg.rules import Facts, fact, governs, normal, rare, stated
from source_rules.sc.table.board import Together


class Meeting(Together):
    star_hex: bool = normal("Do the ships meet in a star hex?", "No, if the hex has no star.")

    @property
    def fights(self) -> bool:
        return True


class Barrage(Facts):
    rounds_fought: int = fact(
        "How many barrage rounds have been completed?",
        "In this battle, or against this colony.",
        range=(0, 99),
        words=("rounds",),
    )
    mid_round: bool = rare("Is a round under way?", "A warship or missile base has yet to fire.")


class Defended(Facts):
    planet_shield: bool = rare("Does the colony have a planet shield?", "An explorer is told of one.")

    @property
    def is_attacked(self) -> bool:
        raise NotImplementedError


class Dice(Facts):
    stated_dice: int = stated("How many dice are thrown, or said to be due?", (0, 99))


@governs(Meeting).forbid("3.8.2 Enemies in Open Space")
def battle_in_open_space(m: Meeting) -> bool:
    """Ships fight only in star hexes, and ignore each other everywhere else."""
    return not m.star_hex and m.fights


@governs(Defended).forbid("4.2.3 Declaring the Attack")
def shielded_colony(m: Defended) -> bool:
    """A colony with a planet shield can be neither attacked nor conquered."""
    return m.planet_shield and m.is_attacked
