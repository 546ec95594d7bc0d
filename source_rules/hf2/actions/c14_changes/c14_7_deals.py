"""Deals between players (16.2, 19.5, 20.3E)."""

from kg.rules import Action, Choice, Facts, fact, option
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.modules import COLONISTS


class Goods(Choice):
    COLONIST_ABILITY = option("colonist-ability", module=COLONISTS)
    LAB_USE = "lab-use"
    PUSH_FACTORY = "push-factory"
    WT = option("wt", "WT")
    CARDS = "cards"
    OTHER = "other"


class Deal(Facts):
    item: Goods = fact("What is given, lent or rented?", "The part of the deal that is disputed.")


trade = Action(
    "trade",
    "Make a deal with another player",
    Deal,
    "14.0 Introduction",
    phrases=(
        "trade with another player",
        "give WT to an opponent",
        "swap hand cards",
        "rent out a colonist's ability",
        "is a promise binding",
        "let another player use my lab or push factory",
    ),
    examples={"Renting an ability": {"item": "colonist-ability"}},
)


@trade.allow("20.3E Special Abilities")
def rents_an_ability(m: Deal) -> bool:
    """A colonist's special ability may be rented to another player."""
    return m.item is Goods.COLONIST_ABILITY


@trade.allow("16.2 Promote", "19.5 Promoting a Bernal")
def shares_a_factory(m: Deal) -> bool:
    """A player may let another use their Lab, or their Push Factory for a Bernal's power."""
    return m.item in (Goods.LAB_USE, Goods.PUSH_FACTORY)


left_to_base(
    trade,
    "What players may trade, and when,",
    "5.9",
    "14.0 Introduction",
    "20.3E Special Abilities",
    when=lambda m: not rents_an_ability(m) and not shares_a_factory(m),
)
