"""A planet, and who lives on it (2.2, 5.1)."""

from kg.rules import ASK, Choice, Facts, at_issue, count, fact, given, governs, option, stated
from kg.rules.facts import Said


class Planet(Choice):
    TERRAN = option("terran", "Terran")
    SUB_TERRAN = option("sub-terran", "Sub-Terran")
    MINIMAL_TERRAN = option("minimal-terran", "Minimal-Terran")
    BARREN = "barren"


class Occupant(Choice):
    COLONY = "your-colony"
    CONQUERED = "colony-you-conquered"
    CAPTURED = "your-colony-held-by-a-conqueror"
    ABANDONED = "nobody-since-a-colony-was-emptied"
    ENEMY = "enemy-colony"
    NOBODY = "nobody"


EMPTY = (Occupant.NOBODY, Occupant.ABANDONED)


def _may_be_barren(said: Said) -> object:
    """Whoever brings up C.E.T. is not to be taken for landing on a Terran planet."""
    return ASK if said.cet is not None or said.built_before_cet or said.starting_fleet_cet else None


class World(Facts):
    planet: Planet = fact("What type is the planet?", "It is on the star card.", follows=_may_be_barren)


class Occupied(Facts):
    occupant: Occupant = fact(
        "Whose colony is there?", "On the planet in question. Ships alone make no colony."
    )


class Peopled(Facts):
    population: int = fact(
        "How many million live there (before growth, if it has yet to grow)?",
        "Before this move. For a purchase, after growth and with any bonus that new transports carry.",
        range=(0, 999),
        words=("population", "colony of", "million colony", "million live"),
    )


class Settled(Peopled, World):
    capacity: int = fact(
        "What is the planet's capacity, in millions?",
        "It is on the star card. Left out, the planet is taken to have room.",
        range=(1, 999),
        words=("capacity",),
    )
    stated_population: int = stated("How many million are said to live there afterwards?", (0, 999))

    def beyond_capacity(self, people: int) -> int:
        return max(0, people - self.capacity) if at_issue(self, "capacity") else 0


class Industrial(Facts):
    factories: int = count(
        "How many factories does the colony have?",
        "Before this move. One bought in this production turn yields nothing yet.",
        999,
        words=("factories",),
    )


class Ruins(Facts):
    stated_factories: int = stated("How many factories are said to remain from an emptied colony?", (0, 999))

    @property
    def is_empty(self) -> bool:
        raise NotImplementedError


@governs(Ruins).forbid("4.4.8 Abandoned Colonies")
def factories_outlast_colony(m: Ruins) -> bool:
    """The factories of an abandoned colony are destroyed."""
    return given(m, "stated_factories") and m.stated_factories > 0 and m.is_empty
