"""A Freighter, its load, and the fleet of Mobile Factories that its promotion makes (1B)."""

from typing import Any

from kg.rules import Choice, Facts, fact, option, rare, stated
from source_rules.hf4.table.craft import Craft, Spacecraft
from source_rules.hf4.table.modules import MODULE_1, MODULE_2


class Fleet(Facts):
    freighter_promoted: bool = fact(
        "Is your Freighter card in play and promoted?", "It shows its Purple-Side.", module="module-1"
    )


class Laden(Facts):
    load_limit: int = fact(
        "What is the Freighter's Load Limit?", "On its card.", range=(0, 40), optional=True, module="module-1"
    )
    load_aboard: int = fact(
        "How much Mass does the Freighter carry?",
        "Cards, FTs and cubes, but not its own card. In a transfer, before it.",
        range=(0, 99),
        optional=True,
        module="module-1",
    )


class Dock(Choice):
    FACTORY = option("factory", "At a Factory")
    BERNAL = option("anchored-bernal", "At an Anchored Bernal that is not a Home Bernal", module=MODULE_2)
    HOME_BERNAL = option("home-bernal", "At a Home Bernal", module=MODULE_2)
    LEO = option("leo", "In LEO")
    ELSEWHERE = "elsewhere"


class Freight(Laden, Spacecraft):
    factory_loading_only: bool = rare(
        "Does the Freighter card say Factory Loading Only?", "In its text.", module=MODULE_1
    )
    dock: Dock = fact("Where is that Freighter?", "As it is loaded.", module="module-1")
    only_fts: bool = rare("Are only FTs loaded?", "No cards.", module="module-1")
    stated_load: int = stated(
        "What is the Freighter's load said to be afterwards?", (0, 99), module="module-1"
    )


class Irradiated(Spacecraft):
    is_cargo: bool = fact(
        "Is the card Cargo of the Freighter?", "No for the Freighter's own card.", module="module-1"
    )
    stated_glitch: bool = stated("Is the Freighter Stack said to take a Glitch?", module="module-1")


def is_freight(m: Irradiated) -> bool:
    return m.craft is Craft.FREIGHTER and m.is_cargo


def said_mobile(said: Any) -> bool:
    return bool(said.mobile_factory) or said.craft is Craft.MOBILE_FACTORY


def said_cube(said: Any) -> bool:
    return said_mobile(said) or said.craft is Craft.FREIGHTER


class Uprooting(Facts):
    cube_is_factory: bool = rare(
        "Is the cube that lifts off the Site's Factory?",
        "It sits on top of your Claim.",
        follows=said_mobile,
        module="module-1",
    )
    last_dirtside: bool = rare(
        "Is that Factory a Bernal's only Dirtside?", "Anyone's Bernal.", module=MODULE_2
    )
    stated_factory_founded: bool = stated("Is the cube said to become a Factory there?", module="module-1")


def flies_as_a_freighter(m: Spacecraft) -> bool:
    return m.craft in (Craft.FREIGHTER, Craft.MOBILE_FACTORY)
