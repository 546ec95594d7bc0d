"""Where your Aqua is kept, and what else comes there (F1c, 2B3a, 3A3j)."""

from kg.rules import Action, Choice, check, count, define, fact, in_play, option, stated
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


use_bank = Action(
    "use-bank",
    "Find your Bank, and where parades, deliveries and casualties go",
    Banking,
    "F1c Aquas",
    phrases=(
        "where is my bank",
        "keep aqua in LEO and at my bernal",
        "where does my dead crew come back",
        "hold a ticker tape parade in LEO with an ET home bernal",
        "use the delivery operation",
        "where do my new colonists appear",
    ),
    examples={"An ET Home Bernal": {"home": "et-home-bernal", "stated_place": "leo"}},
    asks=("home",),
)


@define("F1c Aquas")
def bank(m: Banking) -> Place:
    """Your Aqua is kept in your LEO Stack."""
    return Place.LEO


@bank.instead(
    "2B3a Bank",
    "3A3j Bank",
    when=lambda m: m.home is not Home.NONE,
    because=lambda m: f"Your {Home(m.home).label} is your Bank, in place of LEO.",
)
def bernal_bank(m: Banking) -> Place:
    """Your Bank is the farthest from Earth of LEO, your Home Bernal and your ET Home Bernal."""
    return Place.ET_HOME_BERNAL if m.home is Home.ET_HOME_BERNAL else Place.HOME_BERNAL


def leo_serves_too(m: Banking, claimed: Place) -> bool:
    """Deliveries and new Colonists may go to LEO or to a Home Bernal (2A6a, 2B3g)."""
    either = [Errand.DELIVERY, Errand.EXOMIGRATION] + ([] if in_play("module-3") else [Errand.PARADE])
    return claimed is Place.LEO and m.errand in either and bank(m) is Place.HOME_BERNAL


check(use_bank, "place", "The place", bank, needed=True, also_right=leo_serves_too)


@use_bank.allow("2B3g LEO Bypassed", "2A6a Procedure")
def either_place(m: Banking) -> bool:
    """With a Home Bernal, this may be done either there or in LEO."""
    return leo_serves_too(m, Place.LEO)


@use_bank.forbid("F1c Aquas", "3A3j Bank")
def second_bank(m: Banking) -> bool:
    """A player has only one Bank."""
    return m.banks > 1


@use_bank.forbid("I9a Freighters", "3Aa Modules", "3F1f LEO Bypassed", module="module-1")
def no_delivery(m: Banking) -> bool:
    """There is no delivery operation with Module 1."""
    return m.errand is Errand.DELIVERY
