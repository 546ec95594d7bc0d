"""Damaged and maverick Factories, repair and refuelling (3A3i, 3E7, 3E8)."""

from typing import Any

from kg.rules import Choice, Rules, book, count, define, fact, given, normal, option, rare, stated
from source_rules.hf4.table.card import Supported, is_supported
from source_rules.hf4.table.factory import Damageable
from source_rules.hf4.table.modules import MODULE_2, MODULE_3
from source_rules.hf4.table.player import Consent
from source_rules.hf4.table.turn import Operation


class Refuelling(Choice):
    FACTORY = "factory"
    BERNAL = option("bernal", module=MODULE_2)
    ISRU = option("isru", "ISRU")
    SCOOP = option("scoop", "Air-eater")


class Refuel(Operation, Damageable):
    method: Refuelling = fact(
        "How do you refuel?", "At a Factory; in a Bernal from its Dirtside; by ISRU; or by scooping."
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
    """Only ISRU and air-eater refuelling do without a working Factory."""
    return m.method in (Refuelling.FACTORY, Refuelling.BERNAL)


refuel_in_conflict.show(
    "needs_factory", "It needs an undamaged Factory", needs_factory, when=lambda m: not m.miners, needed=True
)


class Production(Consent, Damageable):
    at_bernal: bool = rare(
        "Does the product appear in an Adjacent Bernal?", "Not on the Site.", module=MODULE_2
    )
    own_cube: bool = normal("Is the Factory cube your color?", "Whoever has the Claim or the Colony.")


et_produce_in_conflict: Rules[Production] = Rules()


@et_produce_in_conflict.allow("3E7c Damage", "3E7 Factory Damage")
def still_produces(m: Production) -> bool:
    """Damage does not stop ET production on the Site."""
    return m.damaged and not m.at_bernal


@et_produce_in_conflict.forbid("3E7d Factory-Assist")
def no_delivery_to_orbit(m: Production) -> bool:
    """A damaged Factory cannot produce in an Adjacent Bernal."""
    return m.damaged and m.at_bernal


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


def implied_repair(said: Any) -> bool:
    """With Module 3, a robonaut that comes with no word of a refinery or a Claim is there for a repair."""
    building = (said.refinery, said.site.claim, said.site.factory, said.cube, said.keeps_radiators)
    repairing = (said.robonaut, said.stated_refinery_needed)
    return (
        said.module_on("module-3")
        and any(value is not None for value in repairing)
        and all(value is None for value in building)
    )


class Industrializing(Operation, Supported):
    repair: bool = rare(
        "Does it repair a damaged Factory?",
        "No if it builds a new one.",
        module=MODULE_3,
        follows=implied_repair,
    )
    robonaut: bool = fact(
        "Is a robonaut at the Site Decommissioned for it?", "A Crew or Colonist cannot stand in."
    )
    stated_refinery_needed: bool = stated("Is a refinery said to be needed?", module="module-3")


industrialize_in_conflict: Rules[Industrializing] = Rules()


@industrialize_in_conflict.forbid("3E7h Repair")
def bad_repair(m: Industrializing) -> bool:
    """A repair is an industrialize operation that Decommissions an Operational robonaut, and no refinery."""
    return m.repair and not (m.operation and is_supported(m) and m.robonaut)


@industrialize_in_conflict.forbid("3E7h Repair")
def refinery_demanded(m: Industrializing) -> bool:
    """A repair needs no refinery."""
    return m.repair and given(m, "stated_refinery_needed") and m.stated_refinery_needed
