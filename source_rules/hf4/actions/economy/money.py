"""The Bank and gold beads (3A3j, 3B5)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, check, define, fact, given, in_play, stated

from ..shorthand import count, normal, only, rare
from ..terms import Home

AQUA_PER_BEAD = 10


class Place(StrEnum):
    LEO = "leo"
    HOME_BERNAL = "home-bernal"
    ET_HOME_BERNAL = "et-home-bernal"


class Errand(StrEnum):
    BANK = "bank"
    CASUALTY = "casualty"
    DELIVERY = "delivery"
    PARADE = "parade"
    EXOMIGRATION = "exomigration"


class Banking(Facts):
    home: Home = fact(
        "Which kind of Home Bernal do you have Anchored?",
        "With both kinds, choose the ET one. One that has been unanchored counts as none.",
    )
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
    "3A3j Bank",
    phrases=(
        "where is my bank",
        "keep aqua in LEO and at my bernal",
        "where does my dead crew come back",
        "hold a ticker tape parade in LEO with an ET home bernal",
        "use the delivery operation",
        "where do my new colonists appear",
    ),
    examples={"An ET Home Bernal": {"home": "et-home-bernal", "stated_place": "leo"}},
)


@define("3A3j Bank")
def bank(m: Banking) -> Place:
    """Your Bank is the farthest from Earth of LEO, your Home Bernal and your ET Home Bernal."""
    return Place(m.home) if in_play("module-2") and m.home is not Home.NONE else Place.LEO


@use_bank.allow("3F1a Bank")
def bank_moves_out(m: Banking) -> bool:
    """An ET Home Bernal becomes your Bank, and your Aqua moves there."""
    return m.home is Home.ET_HOME_BERNAL and m.errand is Errand.BANK


@use_bank.allow("3F1f LEO Bypassed")
def leo_bypassed(m: Banking) -> bool:
    """An ET Home Bernal takes the place of LEO for all but boosting."""
    return m.home is Home.ET_HOME_BERNAL and m.errand is not Errand.BANK


def left_to_the_core(m: Banking) -> bool:
    return m.errand in (Errand.DELIVERY, Errand.EXOMIGRATION) and m.home is not Home.ET_HOME_BERNAL


check(only(use_bank, lambda m: not left_to_the_core(m)), "place", "The place", bank, needed=True)
core_errands = Gap(
    "3A3j Bank",
    why="Without an ET Home Bernal, see I9 of the core book or 2A6 of Module 2. Neither is at hand.",
    external="2A6",
)


@use_bank.forbid("3A3j Bank")
def misdirected(m: Banking) -> bool:
    """Module 3 redirects deliveries and new Colonists only to an ET Home Bernal."""
    return left_to_the_core(m) and core_errands()


@use_bank.forbid("3A3j Bank")
def second_bank(m: Banking) -> bool:
    """A player has only one Bank."""
    return m.banks > 1


@use_bank.forbid("3Aa Modules", "3F1f LEO Bypassed", module="module-1")
def no_delivery(m: Banking) -> bool:
    """There is no delivery operation with Module 1."""
    return m.errand is Errand.DELIVERY


class GoldUse(StrEnum):
    TO_AQUA = "to-aqua"
    FROM_AQUA = "from-aqua"
    PAY = "pay"
    KEEP = "keep"
    PRODUCE = "produce"
    CHANGE_STANDARD = "change-standard"


class Gold(Facts):
    use: GoldUse = fact(
        "What is done with the gold beads?",
        "Changed to or from Aqua; paid in an auction or for FINAO; kept after a trade or "
        "auction; produced at a "
        "Factory; or is your iso-standard to change?",
    )
    gold_beads: int = fact("How many gold beads?", "Isotope FTs.", range=(1, 20), usually=1, words=("gold",))
    at_bank: bool = normal("Are they at your Bank?", "Gold is money nowhere else.")
    ever_had_thruster: bool = normal("Have you ever had a GW or TW thruster?", "It sets your iso-standard.")
    thruster_in_space: bool = normal("Do you have a GW thruster in space now?", "Needed to produce isotope.")
    matching_factory: bool = normal(
        "Is the Factory of that thruster's Spectral Type?", "Needed to produce it."
    )
    replaced_thruster: bool = fact(
        "Have you sold or lost your GW/TW thruster, and then bought a new one?",
        "Only for a change of iso-standard.",
    )
    keeps_givers_standard: bool = rare(
        "Are the beads used as the giver's isotope, not as yours?", "For beads from a trade or an auction."
    )
    price: int = fact("How much Aqua is owed?", "The bid or fee.", range=(0, 99), optional=True)
    aqua: int = count("How much Aqua is paid beside the beads?", "Only when paying.", 99)
    stated_value: int = stated("How much Aqua are the beads exchanged for?", (0, 200))
    stated_change: int = stated("How much Aqua comes back as change?", (0, 200))


use_gold = Action(
    "use-gold",
    "Exchange, spend, keep or produce gold beads",
    Gold,
    "3B5 Isotope Monetization",
    phrases=(
        "exchange a gold bead for aqua",
        "buy isotope with 10 aqua",
        "pay for an auction with gold beads",
        "keep the isotope I got in a trade",
        "change my iso-standard",
        "produce isotope fuel without a GW thruster",
    ),
    examples={"Cashing in": {"use": "to-aqua", "gold_beads": 2}},
)
MONEY = (GoldUse.TO_AQUA, GoldUse.FROM_AQUA, GoldUse.PAY)


@use_gold.forbid("3B5 Isotope Monetization")
def no_isotope_source(m: Gold) -> bool:
    """Isotope is made only with a GW thruster in space, at a Factory of its Spectral Type."""
    return m.use is GoldUse.PRODUCE and not (
        m.ever_had_thruster and m.thruster_in_space and m.matching_factory
    )


@use_gold.forbid("3B5b Blue/Gold", "3B5 Isotope Monetization")
def away_from_bank(m: Gold) -> bool:
    """Gold beads are money only at your Bank."""
    return m.use in MONEY and not m.at_bank


@define("3B5b Blue/Gold")
def gold_value(m: Gold) -> int:
    """At your Bank, a gold bead and 10 Aqua can be exchanged either way."""
    return AQUA_PER_BEAD * m.gold_beads


@define("3B5b Blue/Gold")
def gold_change(m: Gold) -> int:
    """What the beads are worth beyond the price comes back as Aqua."""
    return gold_value(m) + m.aqua - m.price


check(use_gold, "value", "Worth in Aqua", gold_value, shown=lambda m: m.use in MONEY)
check(use_gold, "change", "Change in Aqua", gold_change, shown=lambda m: given(m, "price"))


@use_gold.forbid("3B5b Blue/Gold", because=lambda m: f"That pays {gold_value(m) + m.aqua} of {m.price} Aqua.")
def underpaid(m: Gold) -> bool:
    """The payment must cover the price."""
    return given(m, "price") and gold_change(m) < 0


@use_gold.forbid("3B5c Gold Bead Bank")
def foreign_isotope(m: Gold) -> bool:
    """Beads from a trade or an auction turn into your own iso-standard as they leave your Bank."""
    return m.keeps_givers_standard


@use_gold.allow("3B5c Gold Bead Bank")
def becomes_yours(m: Gold) -> bool:
    """Beads that your Bank receives leave it as your own iso-standard."""
    return m.use is GoldUse.KEEP and m.ever_had_thruster


@use_gold.forbid("3B5d Debasement")
def debased(m: Gold) -> bool:
    """A player who never had a GW/TW thruster holds no gold beads, and changes any to Aqua at once."""
    return not m.ever_had_thruster and m.use in (GoldUse.KEEP, GoldUse.FROM_AQUA, GoldUse.PAY)


@use_gold.forbid("3B5e Iso-Standard")
def standard_fixed(m: Gold) -> bool:
    """An iso-standard changes only when you buy a GW/TW thruster after selling or losing the old one."""
    return m.use is GoldUse.CHANGE_STANDARD and not m.replaced_thruster
