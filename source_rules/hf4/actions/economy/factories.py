"""Damaged and maverick Factories, repair and refuelling (3A3i, 3E7, 3E8)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, define, fact, given, stated

from ..shorthand import count, normal, rare


class Refuelling(StrEnum):
    FACTORY = "factory"
    BERNAL = "bernal"
    ISRU = "isru"


class Refuel(Facts):
    method: Refuelling = fact(
        "How do you refuel?", "At a Factory; in a Bernal from its Dirtside, with water or dirt; or by ISRU."
    )
    damaged: bool = rare("Is that Factory or Dirtside damaged?", "It has a damage chit.")
    miners: int = count("How many miner Colonists are there?", "At the Site or Bernal.", 4, module="module-2")
    operation: bool = normal("Do you spend your operation on a site refuel?", "No if it is claimed for free.")
    refuels: int = fact(
        "How many refuels are taken?", "The operation's own included.", range=(1, 6), usually=1
    )
    stated_fuel: int = stated("How many tanks does a refuel give?", (0, 40))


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
    examples={"A miner": {"method": "factory", "miners": 1, "refuels": 2}},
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


refuel.show("refuels_allowed", "Refuels allowed", refuels_allowed, when=lambda m: bool(m.miners), needed=True)


@define("3E7d Factory-Assist")
def needs_factory(m: Refuel) -> bool:
    """Only ISRU refuelling does without a working Factory."""
    return m.method is not Refuelling.ISRU


refuel.show(
    "needs_factory", "It needs an undamaged Factory", needs_factory, when=lambda m: not m.miners, needed=True
)
core_refuel = Gap(
    "3A3 Core", why="What a refuel gives is in I5 of the core book, which is not at hand.", external="I5"
)


@refuel.forbid("3A3 Core")
def bad_yield(m: Refuel) -> bool:
    """Module 3 leaves what a refuel gives as it is."""
    return given(m, "stated_fuel") and core_refuel()


class Production(Facts):
    damaged: bool = fact("Is the Factory damaged?", "It has a damage chit.")
    at_bernal: bool = rare(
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
    return m.damaged and not m.at_bernal


@et_produce.forbid("3E7d Factory-Assist")
def no_delivery_to_orbit(m: Production) -> bool:
    """A damaged Factory cannot produce in an Adjacent Bernal."""
    return m.damaged and m.at_bernal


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
    stated_refinery_needed: bool = stated("Is a refinery said to be needed?")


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
