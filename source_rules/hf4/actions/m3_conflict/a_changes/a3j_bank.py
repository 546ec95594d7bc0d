"""The Bank (3A3j, 3F1f)."""

from kg.rules import Choice, Gap, Rules, check, count, define, fact, in_play, option, stated
from source_rules.hf4.table.bernal import Home, Homed
from source_rules.hf4.table.modules import MODULE_2


class Place(Choice):
    LEO = option("leo", "LEO")
    HOME_BERNAL = option("home-bernal", "Home Bernal")
    ET_HOME_BERNAL = option("et-home-bernal", "ET Home Bernal")


class Errand(Choice):
    BANK = "bank"
    CASUALTY = "casualty"
    DELIVERY = "delivery"
    PARADE = "parade"
    EXOMIGRATION = option("exomigration", module=MODULE_2)


class Banking(Homed):
    errand: Errand = fact(
        "What is the place wanted for?",
        "Keeping Aqua, the return of a lost Crew or Colonist, a delivery, a ticker tape parade "
        "or a new Colonist.",
        usually=Errand.BANK,
    )
    stated_place: Place = stated("Where is it said to be?")
    banks: int = count("How many Banks do you keep Aqua in?", "Count the places.", 3, usually=1)


use_bank_in_conflict: Rules[Banking] = Rules()


@define("3A3j Bank")
def bank(m: Banking) -> Place:
    """Your Bank is the farthest from Earth of LEO, your Home Bernal and your ET Home Bernal."""
    return Place(m.home) if in_play("module-2") and m.home is not Home.NONE else Place.LEO


@use_bank_in_conflict.allow("3F1a Bank")
def bank_moves_out(m: Banking) -> bool:
    """An ET Home Bernal becomes your Bank, and your Aqua moves there."""
    return m.home is Home.ET_HOME_BERNAL and m.errand is Errand.BANK


@use_bank_in_conflict.allow("3F1f LEO Bypassed")
def leo_bypassed(m: Banking) -> bool:
    """An ET Home Bernal takes the place of LEO for all but boosting."""
    return m.home is Home.ET_HOME_BERNAL and m.errand is not Errand.BANK


def left_to_the_core(m: Banking) -> bool:
    return m.errand in (Errand.DELIVERY, Errand.EXOMIGRATION) and m.home is not Home.ET_HOME_BERNAL


check(use_bank_in_conflict.only(lambda m: not left_to_the_core(m)), "place", "The place", bank, needed=True)
core_errands = Gap(
    "3A3j Bank",
    why="Without an ET Home Bernal, see I9 of the core book or 2A6 of Module 2. Neither is at hand.",
    external="2A6",
)


@use_bank_in_conflict.forbid("3A3j Bank")
def misdirected(m: Banking) -> bool:
    """Module 3 redirects deliveries and new Colonists only to an ET Home Bernal."""
    return left_to_the_core(m) and core_errands()


@use_bank_in_conflict.forbid("3A3j Bank")
def second_bank(m: Banking) -> bool:
    """A player has only one Bank."""
    return m.banks > 1


@use_bank_in_conflict.forbid("3Aa Modules", "3F1f LEO Bypassed", module="module-1")
def no_delivery(m: Banking) -> bool:
    """There is no delivery operation with Module 1."""
    return m.errand is Errand.DELIVERY
