"""A Home Bernal's profits (2B3d)."""

from kg.rules import Action, book, check, define, rare
from source_rules.hf4.table.bernal import Home, Homed
from source_rules.hf4.table.player import Earning
from source_rules.hf4.table.politics import WARTIME, Politics, Times


class Profits(Homed, Earning, Times):
    anchored_this_turn: bool = rare("Was it Anchored only in this Turn?", "After the Turn began.")


take_profits = Action(
    "take-profits",
    "Take your Home Bernal's profits",
    Profits,
    "2B3d Profits",
    phrases=(
        "take an aqua for my home bernal",
        "bernal income at the start of my turn",
        "do I get profits in the turn that I anchor",
        "does a bernal at mars earn aqua",
        "collect bernal profits during a war",
    ),
    examples={"At home": {"home": "home-bernal"}},
    asks=("home",),
    assumes={"politics": Politics.PEACE},
)


@take_profits.forbid("2B3d Profits")
def no_profits(m: Profits) -> bool:
    """Profits come at the start of your Turn, and only from a Home Bernal that is Anchored by then."""
    return m.home is Home.NONE or m.anchored_this_turn


@take_profits.forbid("1D2c Casus Belli", module="not module-3")
def profits_canceled(m: Profits) -> bool:
    """A War of Independence cancels Bernal profits."""
    return m.politics in WARTIME


@define("2B3d Profits")
def profit(m: Profits) -> int:
    """A Home Bernal earns {home_profit} Aqua at the start of each of your Turns."""
    return book.home_profit


check(take_profits, "income", "Aqua gained", profit, needed=True)
