"""Destroying a colony's factories or its conquered people (4.2.7, 4.4.9, 4.4.10)."""

from kg.rules import Action, Choice, Gap, at_issue, book, change, check, define, fact, normal, stated
from source_rules.sc.table.colony import Conquest
from source_rules.sc.table.planet import Industrial, Peopled
from source_rules.sc.table.ships import Ship
from source_rules.sc.table.totals import counted


class Wrecker(Choice):
    OWNER = "owner-of-an-unconquered-colony"
    FORMER_OWNER = "owner-after-its-conquest"
    CONQUEROR = "conqueror"
    BESIEGER = "attacker-before-its-conquest"


class Moment(Choice):
    ANNOUNCED = "attack-announced-or-mid-round"
    AFTER_ROUND = "end-of-a-barrage-round"
    OWN_TURN = "own-turn"
    OTHER = "another-players-turn"


class Demolition(Industrial):
    by: Wrecker = fact("Who destroys the factories?", "A colony falls as soon as its last missile base does.")
    moment: Moment = fact("When are they destroyed?", "A barrage round is one fought against this colony.")
    destroyed: int = fact("How many are destroyed?", "Any number of them.", range=(1, 999), usually=1)


destroy_factories = Action(
    "destroy-factories",
    "Destroy a colony's factories",
    Demolition,
    "4.2.7 Scuttling Factories",
    phrases=(
        "blow up my factories before the colony falls",
        "scuttle factories after a barrage round",
        "destroy the factories of a conquered colony",
        "scorched earth when an attack is announced",
        "wreck factories after losing the colony",
        "demolish captured industry",
    ),
    examples={"Too late": {"by": "owner-after-its-conquest", "moment": "end-of-a-barrage-round"}},
    asks=("factories",),
)

in_peacetime = Gap(
    "4.2.7 Scuttling Factories",
    why="The book lets an owner destroy factories after a barrage round, and is silent on the owner's turn.",
    readings=("An owner may also do it in peacetime.", "After a barrage round is the only time."),
)


@destroy_factories.forbid("4.2.7 Scuttling Factories")
def owner_destroys_out_of_time(m: Demolition) -> bool:
    """The owner may destroy factories only after a barrage round that leaves the colony unconquered."""
    if m.by is Wrecker.OWNER:
        return not in_peacetime() if m.moment is Moment.OWN_TURN else m.moment is not Moment.AFTER_ROUND
    return m.by is Wrecker.FORMER_OWNER


@destroy_factories.allow("4.2.7 Scuttling Factories")
def owner_destroys(m: Demolition) -> bool:
    """The owner may destroy any factories after a barrage round that leaves the colony unconquered."""
    return m.by is Wrecker.OWNER and m.moment is Moment.AFTER_ROUND


@destroy_factories.allow("4.2.4 Undefended Colonies", "4.4.1 Taking Control")
def already_fallen(m: Demolition) -> bool:
    """A colony without defenses falls at once, and its factories are then the conqueror's."""
    return m.by is Wrecker.FORMER_OWNER


@destroy_factories.forbid("4.4.9 Destroying Captured Factories")
def conqueror_destroys_out_of_time(m: Demolition) -> bool:
    """A conqueror may destroy a colony's factories only once it is conquered, and in their own turn."""
    return m.by is Wrecker.BESIEGER or (m.by is Wrecker.CONQUEROR and m.moment is Moment.OTHER)


@destroy_factories.allow("4.4.9 Destroying Captured Factories")
def conqueror_destroys(m: Demolition) -> bool:
    """A conqueror may destroy any or all of the factories, at any time in their own turn."""
    return m.by is Wrecker.CONQUEROR


@destroy_factories.forbid(
    "4.2.7 Scuttling Factories",
    "4.4.9 Destroying Captured Factories",
    because=lambda m: f"The colony has {counted(m.factories, 'factory')}, not {m.destroyed}.",
)
def more_factories_than_exist(m: Demolition) -> bool:
    """Any or all of the colony's factories may go."""
    return at_issue(m, "factories") and m.destroyed > m.factories


class Purge(Peopled, Conquest):
    destroyed: int = fact(
        "How many million are destroyed this turn?", "In all.", range=(0, 999), words=("million",)
    )
    ships: list[Ship] = fact(
        "Which of your ships are in the star hex?", "List each one, as in corvette, corvette, fighter."
    )
    in_attack_step: bool = normal(
        "Is it the colony attack step of your own turn?", "After ship combat, before debarking."
    )
    stated_max_destroyed: int = stated("How many million are the ships said to be able to destroy?", (0, 999))


destroy_population = Action(
    "destroy-population",
    "Destroy conquered population",
    Purge,
    "4.4.10 Destroying Conquered",
    phrases=(
        "kill the population of a conquered colony",
        "bombard the colonists with my death star",
        "how many million can my warships destroy",
        "wipe out a captured colony",
        "exterminate people on the turn of conquest",
        "bomb a besieged colony's population",
    ),
    examples={"A fighter and a corvette": {"destroyed": 5, "ships": ["fighter", "corvette"]}},
    assumes={"already_conquered": True},
)


@define("4.4.10 Destroying Conquered")
def limit(m: Purge) -> int:
    """Each turn a corvette can destroy {millions_destroyed.corvette} million, a fighter
    {millions_destroyed.fighter} million and a death star {millions_destroyed.death-star} million."""
    return sum(
        book["millions_destroyed", ship] for ship in m.ships if ship not in (Ship.SCOUT, Ship.TRANSPORT)
    )


@define("4.4.10 Destroying Conquered")
def survivors(m: Purge) -> int:
    """The rest of the people remain conquered."""
    return max(0, m.population - m.destroyed)


check(destroy_population, "max_destroyed", "Most that can be destroyed", limit)
destroy_population.show("population", "Population left", survivors)


@destroy_population.forbid("4.4.10 Destroying Conquered")
def not_conquered(m: Purge) -> bool:
    """Only a conquered population can be destroyed."""
    return not m.already_conquered


@destroy_population.forbid("4.4.10 Destroying Conquered")
def outside_the_attack_step(m: Purge) -> bool:
    """A conquered population is destroyed only in the conqueror's colony attack step."""
    return not m.in_attack_step


@destroy_population.forbid(
    "4.4.10 Destroying Conquered",
    because=lambda m: f"These ships can destroy {limit(m)} million a turn, not {m.destroyed}.",
)
def destroys_too_many(m: Purge) -> bool:
    """Each warship destroys no more than its rate."""
    return m.destroyed > limit(m)


@destroy_population.forbid(
    "4.4.10 Destroying Conquered",
    because=lambda m: f"The colony has {m.population} million, so {m.destroyed} million cannot die.",
)
def more_than_live_there(m: Purge) -> bool:
    """No more are destroyed than live in the colony."""
    return at_issue(m, "population") and m.destroyed > m.population


@destroy_population.remedy("4.4.10 Destroying Conquered", because=lambda m: f"Destroy {limit(m)} million.")
def destroy_fewer(m: Purge) -> dict[str, object] | None:
    """Destroy fewer."""
    return change(m, destroyed=limit(m)) if limit(m) else None


@destroy_population.allow("4.4.8 Abandoned Colonies")
def wiped_out(m: Purge) -> bool:
    """With its last people gone the colony is abandoned, and its factories are destroyed."""
    return at_issue(m, "population") and survivors(m) == 0
