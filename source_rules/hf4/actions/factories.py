"""Damaged and maverick Factories, repair, refuelling and elevators (3A3i, 3E7, 3E8, 3F1g)."""

from enum import StrEnum

from kg.judge import Action, Facts, Gap, define, fact, given

from .claims import check, claimed, count, normal, rare
from .petitions import Petitioner, restrict
from .terms import Ideology, Zone
from .war import war_or_anarchy


class Refuelling(StrEnum):
    FACTORY = "factory"
    BERNAL = "bernal"
    ISRU = "isru"


class Refuel(Facts):
    source: Refuelling = fact(
        "How do you refuel?", "At a Factory; in a Bernal from its Dirtside, with water or dirt; or by ISRU."
    )
    damaged: bool = rare("Is that Factory or Dirtside damaged?", "It has a damage chit.")
    miners: int = count("How many miner Colonists are there?", "At the Site or Bernal.", 4, module="module-2")
    operation: bool = normal("Do you spend your operation on a site refuel?", "No if it is claimed for free.")
    refuels: int = fact(
        "How many refuels are taken?", "The operation's own included.", range=(1, 6), usually=1
    )
    stated_tanks: int = claimed("How many tanks does a refuel give?", (0, 40))


refuel = Action(
    "refuel",
    "Refuel at a Site or Bernal",
    Refuel,
    "3A3 Core",
    phrases=(
        "refuel at a damaged factory",
        "take an extra refuel with my miner",
        "free site refuel with a miner colonist",
        "dirt refuel in my bernal",
        "site refuel operation",
        "fill the tanks from a factory",
    ),
    examples={"A miner": {"source": "factory", "miners": 1, "refuels": 2}},
)


@refuel.forbid("3E7d Factory-Assist")
def dry_factory(m: Refuel) -> bool:
    """A damaged Factory refuels nothing, on its Site or in an Adjacent Bernal."""
    return m.damaged and needs_factory(m)


@refuel.forbid("3A3i Miner Profession")
def free_refuel(m: Refuel) -> bool:
    """A miner gives no free site refuel, only an extra one with the operation."""
    return not m.operation


@define("3A3i Miner Profession")
def refuels_allowed(m: Refuel) -> int:
    """A site refuel operation gives one refuel, and each miner one more."""
    return 1 + m.miners


@refuel.forbid(
    "3A3i Miner Profession",
    because=lambda m: f"That is {m.refuels} refuels, of {refuels_allowed(m)} allowed.",
)
def too_many_refuels(m: Refuel) -> bool:
    """Each miner adds one refuel to a site refuel operation, even on an Anchored Bernal."""
    return m.refuels > refuels_allowed(m)


refuel.show("refuels_allowed", "Refuels allowed", refuels_allowed, when=lambda m: bool(m.miners))


@define("3E7d Factory-Assist")
def needs_factory(m: Refuel) -> bool:
    """Only ISRU refuelling does without a working Factory."""
    return m.source is not Refuelling.ISRU


refuel.show("needs_factory", "It needs an undamaged Factory", needs_factory, needed=lambda m: not m.miners)
core_refuel = Gap(
    "3A3 Core", why="What a refuel gives is in I5 of the core book, which is not at hand.", external="I5"
)


@refuel.forbid("3A3 Core")
def bad_yield(m: Refuel) -> bool:
    """Module 3 leaves what a refuel gives as it is."""
    return given(m, "stated_tanks") and core_refuel()


class Production(Facts):
    damaged: bool = fact("Is the Factory damaged?", "It has a damage chit.")
    in_bernal: bool = rare(
        "Does the product appear in an Adjacent Bernal?", "Not on the Site.", module="module-2"
    )
    own_cube: bool = normal("Is the Factory cube your color?", "Whoever has the Claim or the Colony.")
    permission: bool = rare("Does the cube's owner agree?", "Only if it is not yours.")


et_produce = Action(
    "et-produce",
    "Produce at a damaged or maverick Factory",
    Production,
    "3E7 Factory Damage",
    phrases=(
        "ET produce at a damaged factory",
        "build a card at a captured factory",
        "who decides what a maverick factory makes",
        "produce into my bernal from a damaged dirtside",
        "make a black side card",
        "use the factory on my claim that has an enemy cube",
    ),
    examples={"On the Site": {"damaged": True}},
)


@et_produce.allow("3E7c Damage")
def still_produces(m: Production) -> bool:
    """Damage does not stop ET production on the Site."""
    return m.damaged and not m.in_bernal


@et_produce.forbid("3E7d Factory-Assist")
def no_delivery_to_orbit(m: Production) -> bool:
    """A damaged Factory cannot produce in an Adjacent Bernal."""
    return m.damaged and m.in_bernal


@et_produce.forbid("3E8 Maverick")
def not_your_cube(m: Production) -> bool:
    """The color of the cube, not of the Claim or Colony, decides what a Factory produces."""
    return not (m.own_cube or m.permission)


@define("3E7d Factory-Assist")
def serves_as_dirtside(m: Production) -> bool:
    """A damaged Factory is no Dirtside, and adds no dirtside hydration."""
    return not m.damaged


et_produce.show(
    "serves_as_dirtside",
    "It serves as a Dirtside",
    serves_as_dirtside,
    needed=lambda m: m.own_cube and not m.permission,
)


class Industrializing(Facts):
    repair: bool = normal("Does it repair a damaged Factory?", "No if it builds a new one.")
    robonaut: bool = fact("Is a robonaut at the Site Decommissioned for it?", "No refinery is needed.")
    operational: bool = normal("Is that robonaut Operational?", "It has its supports.")
    operation: bool = normal("Do you spend your operation on it?", "No if it is claimed as a free action.")
    stated_refinery_needed: bool = claimed("Is a refinery said to be needed?")


industrialize = Action(
    "industrialize",
    "Repair a damaged Factory",
    Industrializing,
    "3E7h Repair",
    phrases=(
        "repair my damaged factory",
        "remove the damage chit",
        "fix a factory with a robonaut and no refinery",
        "industrialize a site",
        "rebuild after an attack",
        "does a repair need a refinery",
    ),
    examples={"With a robonaut": {"robonaut": True}},
)
core_industry = Gap(
    "3A3 Core", why="Building a Factory is in I7 of the core book, which is not at hand.", external="I7"
)


@industrialize.forbid("3A3 Core")
def bad_factory(m: Industrializing) -> bool:
    """Module 3 adds only the war outbreak roll to building a Factory."""
    return not m.repair and core_industry()


@industrialize.forbid("3E7h Repair")
def bad_repair(m: Industrializing) -> bool:
    """A repair is an industrialize operation that Decommissions an Operational robonaut, and no refinery."""
    return m.repair and not (m.operation and m.operational and m.robonaut)


@industrialize.forbid("3E7h Repair")
def refinery_demanded(m: Industrializing) -> bool:
    """A repair needs no refinery."""
    return m.repair and given(m, "stated_refinery_needed") and m.stated_refinery_needed


class Builder(StrEnum):
    LOFSTROM_LOOP = "lofstrom-loop"
    ELEVATOR = "elevator-bernal"
    OTHER = "other"


class Elevator(Petitioner):
    bernal: Builder = fact(
        "Which Bernal builds it?", "The Lofstrom Loop, the Space Elevator Bernal or another."
    )
    zone: Zone = fact("In which Heliocentric Zone is it?", "Where the Bernal is.", words=("zone",))
    lander_burns: int = count(
        "How many lander burns lie between it and the Dirtside?",
        "Count a half lander burn as one.",
        4,
        usually=1,
    )
    et_home: bool = normal("Is the Bernal your ET Home Bernal?", "Anchored as such.")
    lagrange: bool = normal("Is it in a lagrange space?", "A lagrange burn counts.")
    printed_route: bool = rare(
        "Does it follow a printed elevator route?", "Linked to the Bernal or a Dirtside."
    )
    site_has_elevator: bool = rare("Does that Site have a Space Elevator already?", "Anyone's.")
    failed: bool = rare("Does the epic hazard roll fail?", "The operation that builds it.")
    stated_bernal_lost: bool = claimed("Is the Bernal said to be Decommissioned?")


build_elevator = Action(
    "build-elevator",
    "Build a Space Elevator from an ET Home Bernal",
    Elevator,
    "3F1g Building Space Elevators",
    phrases=(
        "build a space elevator",
        "drop an elevator from my lofstrom loop bernal",
        "epic hazard to build an elevator over a lander burn",
        "a second elevator on the same site",
        "build an elevator at mars during the war",
        "is my bernal lost if the elevator roll fails",
    ),
    examples={"Over Ganymede": {"bernal": "lofstrom-loop", "zone": "jupiter"}},
)


@build_elevator.forbid("3F1g Building Space Elevators")
def wrong_builder(m: Elevator) -> bool:
    """The builder is a Lofstrom Loop or Elevator Bernal that is your ET Home, in a lagrange space."""
    return m.bernal is Builder.OTHER or not (m.et_home and m.lagrange)


@build_elevator.forbid(
    "3F1g Building Space Elevators",
    because=lambda m: f"An elevator spans one lander burn, not {m.lander_burns}.",
)
def wrong_span(m: Elevator) -> bool:
    """The elevator spans a single lander burn or half lander burn, or follows a printed route."""
    return m.lander_burns != 1 and not m.printed_route


@build_elevator.forbid("3F1g Building Space Elevators")
def second_elevator(m: Elevator) -> bool:
    """A Site can have only one Space Elevator."""
    return m.site_has_elevator


@restrict(build_elevator, Ideology.AUTHORITY, "3F1g Building Space Elevators", "3D4c No Home Bernal")
def inner_elevator(m: Elevator) -> bool:
    """In War or Anarchy, an elevator in the Earth or Mars Zone needs a petition in authority."""
    return m.zone in (Zone.EARTH, Zone.MARS) and war_or_anarchy(m)


@define("3F1g Building Space Elevators")
def bernal_lost(m: Elevator) -> bool:
    """The Bernal survives even if the epic hazard roll fails."""
    return False


check(build_elevator, "bernal_lost", "The Bernal is lost", bernal_lost, when=lambda m: m.failed)
