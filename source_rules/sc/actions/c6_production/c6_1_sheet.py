"""A whole production turn as one account, checked line by line (6.1)."""

from collections.abc import Callable
from typing import NamedTuple

from kg.rules import Action, Gap, Rule, Rules, check, define, fact, given, stated
from source_rules.sc.actions.c6_production.c6_1_sequence import Timed, timing
from source_rules.sc.actions.c6_production.c6_3_income import (
    growing,
    growth,
    newly_conquered,
    output,
    yielding,
)
from source_rules.sc.actions.c6_production.c6_4_emigration import (
    Departure,
    bonus,
    counted_heads,
    emigration,
    population_left,
    transports,
)
from source_rules.sc.actions.c6_production.c6_5_building import Industry, Order, order, purse
from source_rules.sc.charts import chart
from source_rules.sc.table.pieces import besieged
from source_rules.sc.table.purchase import BASIC, FACTORIES, Item, Purchase, cost
from source_rules.sc.table.research import Project, Technology, acquired


class Account(Departure, Industry):
    name: str = fact("What is the colony called?", "It labels its lines.", optional=True)
    purchases: list[Purchase] = fact(
        "What else does it buy?", "One entry for each kind of item. Transports go by emigrants.", usually=[]
    )
    research_ip: int = fact("How many i.p. does it put into research?", "In all.", range=(0, 9999), usually=0)
    stated_unspent: int = stated("How many of its i.p. are said to be left over?", (0, 9999))


class Sheet(Timed):
    colonies: list[Account] = fact("Which colonies produce?", "One entry for each, as on your record sheet.")
    technologies: list[Technology] = fact(
        "Which technologies did you own before this production turn?", "Only those fully paid.", usually=[]
    )
    research: list[Project] = fact(
        "Which technologies does the research go to?",
        "One named entry for each, in the order paid. Left out, only the colonies' sums are checked.",
        usually=[],
    )
    stated_output: int = stated("How many i.p. are all the colonies said to yield?", (0, 9999))


sheet = Action(
    "production-turn",
    "Check a production turn's sheet",
    Sheet,
    "6.1.5 Production Sequence",
    phrases=(
        "check my whole production turn",
        "go through my record sheet line by line",
        "growth, output, emigration and spending for all my colonies",
        "does my production add up",
        "did I overspend this production turn",
        "audit an opponent's production",
        "buy transports, ships and research with one colony's output",
    ),
    examples={
        "One colony's turn": {
            "turn": 8,
            "colonies": [
                {
                    "name": "Ceti",
                    "population": 30,
                    "planet": "terran",
                    "factories": 10,
                    "emigrants": 9,
                    "purchases": [{"item": "corvette", "quantity": 2, "price": 8}],
                    "research_ip": 18,
                }
            ],
            "research": [{"technology": "missile-base", "invested": 18, "price": 25}],
        }
    },
)
sheet.include(timing)


def _overdrawn(c: Account) -> bool:
    return spent(c) > output(c)


def _summed(m: Sheet) -> str:
    made, used = (sum(figure(colony) for colony in m.colonies) for figure in (output, spent))
    return f"The colonies yield {made} i.p. and spend {used}, each within its own output."


@sheet.allow("6.1.5 Production Sequence", because=_summed)
def adds_up(m: Sheet) -> bool:
    """Each colony grows, yields, builds transports and spends the rest."""
    return not any(_overdrawn(colony) for colony in m.colonies)


@sheet.allow("6.5.4 Pooling for Research")
def joint_effort(m: Sheet) -> bool:
    """Any number of colonies may pay toward one technology."""
    return sum(colony.research_ip != 0 for colony in m.colonies) > 1


class Page(NamedTuple):
    """One colony's part of the sheet."""

    sheet: Sheet
    number: int
    colony: Account

    def heading(self, line: str) -> str:
        return f"{self.colony.name if given(self.colony, 'name') else f'Colony {self.number}'}: {line}"


class Entry(NamedTuple):
    page: Page
    purchase: Purchase


page = sheet.each(lambda m: [Page(m, number, colony) for number, colony in enumerate(m.colonies, 1)])


def _line(title: str, *parts: Rules[Account]) -> Rules[Page]:
    line = page.each(lambda p: (p,), label=lambda p: p.heading(title))
    for rules in parts:
        line.apply(rules, lambda p: (p.colony,))
    return line


spending: Rules[Account] = Rules()
_line("growth", growing)
_line("output", yielding)
_line("emigration", emigration)
entry = page.each(
    lambda p: [Entry(p, purchase) for purchase in p.colony.purchases],
    label=lambda e: e.page.heading(f"buy {e.purchase.quantity} × {e.purchase.item}"),
)
entry.apply(order, lambda e: (Order(e.page.colony, e.purchase),))
balance = _line("balance", spending, purse)


@entry.impossible
def transports_bought_twice(e: Entry) -> bool:
    """On a sheet, give transports as the colony's emigrants and not among its purchases."""
    return e.purchase.item is Item.TRANSPORT


def owns(m: Sheet, technology: str) -> bool:
    """By the end of this production turn, since a technology can be used as soon as it is paid for."""
    return technology in m.technologies or any(p.technology == technology and acquired(p) for p in m.research)


INDUSTRIES = (Technology.ROBOTIC_INDUSTRY, Technology.IMPROVED_INDUSTRY, Technology.INDUSTRY)

better_industry_serves = Gap(
    "6.5.5 Technology Comes First",
    why="The book does not say whether a higher industrial technology alone lets you buy plain factories.",
    external="Research Tables",
)


@entry.forbid(
    "6.5.5 Technology Comes First",
    because=lambda e: f"No {e.purchase.item} can be bought until its technology is fully paid for.",
)
def not_invented_yet(e: Entry) -> bool:
    """An item can be bought once its technology is fully paid for, even in that same turn."""
    m, item = e.page.sheet, e.purchase.item
    if item in BASIC or owns(m, chart("prices")["item"][item]["needs"]):
        return False
    return not (item is Item.FACTORY and any(owns(m, t) for t in INDUSTRIES) and better_industry_serves())


@balance.forbid("6.5.1 What Points Buy")
def too_many_factories(p: Page) -> bool:
    """A colony has no more factories than your chart allows for its population."""
    c = p.colony
    built = sum(purchase.quantity for purchase in c.purchases if purchase.item in FACTORIES)
    if not built or not counted_heads(c):
        return False
    best = next((t for t in INDUSTRIES if owns(p.sheet, t)), Technology.INDUSTRY)
    return c.factories + built > c.factory_room(population_left(c), best)


@define("6.5.1 What Points Buy", "6.5.2 Free Choice of Spending")
def spent(c: Account) -> int:
    """A colony pays for its transports, and then for equipment and research as its owner likes."""
    return transports(c) + sum(cost(purchase) for purchase in c.purchases) + c.research_ip


@define("6.5.8 No Saving", because=lambda c: f"It yields {output(c)} i.p. and spends {spent(c)}.")
def unspent(c: Account) -> int:
    """Points that are not spent are lost."""
    return max(0, output(c) - spent(c))


spending.show("cost", "Spent in all", spent)
check(spending, "unspent", "Left over and lost", unspent)


@balance.forbid(
    "6.5.1 What Points Buy",
    "6.5.3 No Pooling",
    because=lambda p: p.heading(f"{spent(p.colony)} i.p. are spent from an output of {output(p.colony)}."),
)
def overspent(p: Page) -> bool:
    """Each colony spends no more than its own output."""
    return _overdrawn(p.colony)


@spending.allow("4.3.3 What a Siege Allows")
def studies_under_siege(c: Account) -> bool:
    """A besieged colony may pay toward research."""
    return besieged(c) and c.research_ip != 0


@spending.allow("4.4.4 What Conquered Colonies Build")
def studies_for_the_conqueror(c: Account) -> bool:
    """A conquered colony may pay toward its conqueror's research."""
    return c.conquered and not newly_conquered(c) and c.research_ip != 0


def _total(figure: Callable[[Account], int], clause: str = "6.1.5 Production Sequence") -> Rule[Sheet, int]:
    def total(m: Sheet) -> int:
        """Each colony is worked out by itself, and the results are added."""
        return sum(figure(colony) for colony in m.colonies)

    return define(clause)(total)


sheet.show("growth", "Growth in all", _total(growth))
check(sheet, "output", "Output in all", _total(output, "6.3.1 Counting Output"), needed=True)
sheet.show("bonus", "Population bonus in all", _total(bonus))
sheet.show("transports", "Transports in all", _total(transports))
sheet.show("cost", "Spent in all", _total(spent))
sheet.show("research_ip", "Put into research", _total(lambda c: c.research_ip))
sheet.show("unspent", "Left over and lost", _total(unspent))
sheet.show("population", "Population left in all", _total(population_left))
