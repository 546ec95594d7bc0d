"""Loading a Freighter (1B3, 1B6a)."""

from kg.rules import Gap, at_issue, change, check, define, given, mentioned
from source_rules.hf4.actions.g_free_actions.g1_transfer_cargo import CargoTransfer, transfer_cargo
from source_rules.hf4.table.craft import Craft
from source_rules.hf4.table.freighter import Dock

loading = transfer_cargo.only(lambda m: m.craft is Craft.FREIGHTER and not m.unloads)


@define("1B3a Load Limit", "1Bc Load Limit")
def load(m: CargoTransfer) -> int:
    """A Freighter's load is the Mass of its cards, FTs and cubes, but not of the Freighter card."""
    return m.cargo_mass + (m.load_aboard if given(m, "load_aboard") else 0)


@loading.forbid(
    "1B3a Load Limit",
    "1Bc Load Limit",
    because=lambda m: f"A load of {load(m)} is over the Load Limit of {m.load_limit}.",
)
def overloaded(m: CargoTransfer) -> bool:
    """A Freighter carries no more Mass than its Load Limit, not counting its own."""
    return at_issue(m, "load_limit", "load_aboard", "cargo_mass") and load(m) > m.load_limit


@loading.allow(
    "1B3a Load Limit",
    "1Bc Load Limit",
    because=lambda m: f"A load of {load(m)} is within the Load Limit of {m.load_limit}.",
)
def within_load_limit(m: CargoTransfer) -> bool:
    """A Freighter may carry Mass up to its Load Limit, not counting its own."""
    return mentioned(m, "load_limit") and not overloaded(m)


@loading.remedy("1B3a Load Limit")
def load_less(m: CargoTransfer) -> dict[str, object] | None:
    """Load only what fits."""
    room = m.cargo_mass - (load(m) - m.load_limit)
    return change(m, cargo_mass=room) if overloaded(m) and room > 0 else None


check(loading, "load", "Load afterwards", load, shown=lambda m: mentioned(m, "cargo_mass"))

tanks_restricted = Gap(
    "1B3b Factory Loading Only",
    why="1B3b restricts only the adding of cards, but the glossary restricts all Cargo, which includes FTs.",
    readings=("FTs are restricted too.", "FTs may be loaded anywhere."),
)


@loading.forbid("1B3b Factory Loading Only")
def loaded_away_from_a_factory(m: CargoTransfer) -> bool:
    """Such a Freighter loads only at a Factory or at an Anchored Bernal that is not a Home Bernal."""
    barred = m.factory_loading_only and m.dock not in (Dock.FACTORY, Dock.BERNAL)
    return barred and (not m.only_fts or tanks_restricted())


transfer_cargo.explain(
    "loaded_at_a_factory",
    lambda m: m.factory_loading_only,
    "Such a Freighter loads at a Factory or a Bernal away from home, and unloads anywhere.",
    "1B3b Factory Loading Only",
)
transfer_cargo.explain(
    "freight_handled",
    lambda m: m.craft is Craft.FREIGHTER,
    "A Freighter loads and unloads as a free action, and tracks no Dry or Wet Mass.",
    "1B3 Freighter Stack Cargo",
)


@transfer_cargo.forbid("1B6a Capacities")
def cube_loaded(m: CargoTransfer) -> bool:
    """A small cube carries no Cargo, though it may itself be carried."""
    return m.craft is Craft.MOBILE_FACTORY and not m.unloads
