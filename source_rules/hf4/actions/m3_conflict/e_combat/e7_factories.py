"""Damaged and maverick Factories, repair and refuelling (3A3i, 3E7, 3E8)."""

from kg.rules import Choice, Gap, Rules, book, count, define, fact, given, normal, option, rare, stated
from source_rules.hf4.table.card import Supported, is_supported
from source_rules.hf4.table.factory import Damageable
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.player import Consent
from source_rules.hf4.table.turn import Operation


class Refuelling(Choice):
    FACTORY = "factory"
    BERNAL = option("bernal", module=MODULE_2)
    ISRU = option("isru", "ISRU")


class Refuel(Operation, Damageable):
    method: Refuelling = fact(
        "How do you refuel?", "At a Factory; in a Bernal from its Dirtside, with water or dirt; or by ISRU."
    )
    miners: int = count("How many miner Colonists are there?", "At the Site or Bernal.", 4, module=MODULE_2)
    refuels: int = fact(
        "How many refuels are taken?", "The operation's own included.", range=(1, 6), usually=1
    )
    stated_fuel: int = stated("How many tanks does a refuel give?", (0, 40))


refuel_in_conflict: Rules[Refuel] = Rules()


@refuel_in_conflict.forbid("3E7d Factory-Assist")
def dry_factory(m: Refuel) -> bool:
    """A damaged Factory refuels nothing, on its Site or in an Adjacent Bernal."""
    return m.damaged and needs_factory(m)


@refuel_in_conflict.forbid("3A3i Miner Profession")
def free_refuel(m: Refuel) -> bool:
    """A miner gives no free site refuel, only an extra one with the operation."""
    return not m.operation


@define("3A3i Miner Profession")
def refuels_allowed(m: Refuel) -> int:
    """A site refuel operation gives one refuel, and each miner {miner_refuels} more."""
    return 1 + book.miner_refuels * m.miners


@refuel_in_conflict.forbid(
    "3A3i Miner Profession",
    because=lambda m: f"That is {m.refuels} refuels, of {refuels_allowed(m)} allowed.",
)
def too_many_refuels(m: Refuel) -> bool:
    """Each miner adds {miner_refuels} refuel to a site refuel operation, even on an Anchored Bernal."""
    return m.refuels > refuels_allowed(m)


refuel_in_conflict.show(
    "refuels_allowed", "Refuels allowed", refuels_allowed, when=lambda m: bool(m.miners), needed=True
)


@define("3E7d Factory-Assist")
def needs_factory(m: Refuel) -> bool:
    """Only ISRU refuelling does without a working Factory."""
    return m.method is not Refuelling.ISRU


refuel_in_conflict.show(
    "needs_factory", "It needs an undamaged Factory", needs_factory, when=lambda m: not m.miners, needed=True
)
core_refuel = Gap(
    "3A3 Core", why="What a refuel gives is in I5 of the core book, which is not at hand.", external="I5"
)


@refuel_in_conflict.forbid("3A3 Core")
def bad_yield(m: Refuel) -> bool:
    """Module 3 leaves what a refuel gives as it is."""
    return given(m, "stated_fuel") and core_refuel()


class Production(Consent, Damageable):
    at_bernal: bool = rare(
        "Does the product appear in an Adjacent Bernal?", "Not on the Site.", module=MODULE_2
    )
    own_cube: bool = normal("Is the Factory cube your color?", "Whoever has the Claim or the Colony.")


et_produce_in_conflict: Rules[Production] = Rules()


@et_produce_in_conflict.allow("3E7c Damage")
def still_produces(m: Production) -> bool:
    """Damage does not stop ET production on the Site."""
    return m.damaged and not m.at_bernal


@et_produce_in_conflict.forbid("3E7d Factory-Assist")
def no_delivery_to_orbit(m: Production) -> bool:
    """A damaged Factory cannot produce in an Adjacent Bernal."""
    return m.damaged and m.at_bernal


@et_produce_in_conflict.forbid("3E8 Maverick")
def not_your_cube(m: Production) -> bool:
    """The color of the cube, not of the Claim or Colony, decides what a Factory produces."""
    return not (m.own_cube or m.permission)


@define("3E7d Factory-Assist")
def serves_as_dirtside(m: Production) -> bool:
    """A damaged Factory is no Dirtside, and adds no dirtside hydration."""
    return not m.damaged


et_produce_in_conflict.show(
    "serves_as_dirtside",
    "It serves as a Dirtside",
    serves_as_dirtside,
    needed=lambda m: m.own_cube and not m.permission,
)


class Industrializing(Operation, Supported):
    repair: bool = normal(
        "Does it repair a damaged Factory?", "No if it builds a new one.", module="module-3"
    )
    robonaut: bool = fact("Is a robonaut at the Site Decommissioned for it?", "No refinery is needed.")
    stated_refinery_needed: bool = stated("Is a refinery said to be needed?", module="module-3")


industrialize_in_conflict: Rules[Industrializing] = Rules()
core_industry = Gap(
    "3A3 Core", why="Building a Factory is in I7 of the core book, which is not at hand.", external="I7"
)


@industrialize_in_conflict.forbid("3A3 Core")
def bad_factory(m: Industrializing) -> bool:
    """Module 3 adds only the war outbreak roll to building a Factory."""
    return not m.repair and core_industry()


@industrialize_in_conflict.forbid("3E7h Repair")
def bad_repair(m: Industrializing) -> bool:
    """A repair is an industrialize operation that Decommissions an Operational robonaut, and no refinery."""
    return m.repair and not (m.operation and is_supported(m) and m.robonaut)


@industrialize_in_conflict.forbid("3E7h Repair")
def refinery_demanded(m: Industrializing) -> bool:
    """A repair needs no refinery."""
    return m.repair and given(m, "stated_refinery_needed") and m.stated_refinery_needed
