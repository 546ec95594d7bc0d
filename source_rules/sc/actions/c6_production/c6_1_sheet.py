"""A whole production turn as one account, checked line by line (6.1)."""

from collections.abc import Callable
from typing import NamedTuple

from kg.rules import ASK, Action, Gap, Rule, Rules, check, count, define, fact, given, stated
from kg.rules.facts import Said
from source_rules.sc.actions.c6_production.c6_4_emigration import (
    Departure,
    bonus,
    counted_heads,
    emigration,
    population_left,
    transports,
    transports_cost,
)
from source_rules.sc.actions.c6_production.c6_5_building import Industry, Order, order, technology_for
from source_rules.sc.table.colony import besieged, funds, newly_conquered, purse, siege
from source_rules.sc.table.growth import Yield, growing, growth, output, yielding
from source_rules.sc.table.player import INDUSTRIES, Player, Technology
from source_rules.sc.table.purchase import BASIC, FACTORIES, SHIPS, Buyer, Item, Purchase, cost
from source_rules.sc.table.research import Researcher
from source_rules.sc.table.ships import stock
from source_rules.sc.table.totals import worded
from source_rules.sc.table.turn import Timed, timing


def _research_listed(said: Said) -> object:
    """An only colony pays for all the research listed. Of several, the player says which do."""
    colonies, amounts = said.whole_move.colonies, [p.invested for p in said.whole_move.research]
    if not amounts or any(colony.research_ip is not None for colony in colonies):
        return None
    return sum(amounts) if len(colonies) == 1 and None not in amounts else ASK


class Account(Departure, Industry, Buyer):
    name: str = fact("What is the colony called?", "It labels its lines.", optional=True)
    research_ip: int = count(
        "How many i.p. does it put into research?", "In all.", 9999, follows=_research_listed
    )
    stated_unspent: int = stated("How many of its i.p. are said to be left over?", (0, 9999))

    @property
    def takes_counters(self) -> bool:
        return self.emigrants > 0 or any(purchase.item in SHIPS for purchase in self.purchases)

    @property
    def other_spending(self) -> int:
        return sum(cost(purchase) for purchase in self.purchases) + self.research_ip

    @property
    def ip_for_other_uses(self) -> int:
        return self.other_spending + (self.stated_unspent if given(self, "stated_unspent") else 0)

    @property
    def called(self) -> str:
        return self.name if given(self, "name") else super().called


class Sheet(Player, Researcher, Timed, Yield):
    colonies: list[Account] = fact("Which colonies produce?", "One entry for each, as on your record sheet.")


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
    each = "".join(f" {p.name} spends {spent(p.colony)} of its {output(p.colony)}." for p in _pages(m))
    return f"The colonies yield {made} i.p. and spend {used}.{each}"


@sheet.allow("6.1.5 Production Sequence", "6.5.1 What Points Buy", because=_summed)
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

    @property
    def name(self) -> str:
        return self.colony.name if given(self.colony, "name") else f"Colony {self.number}"

    def heading(self, line: str) -> str:
        return f"{self.name}: {line}"


class Entry(NamedTuple):
    page: Page
    purchase: Purchase


def _pages(m: Sheet) -> list[Page]:
    return [Page(m, number, colony) for number, colony in enumerate(m.colonies, 1)]


page = sheet.each(_pages)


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
    label=lambda e: e.page.heading(f"buy {e.purchase.quantity} × {worded(e.purchase.item)}"),
)
entry.apply(order, lambda e: (Order(e.page.colony, e.purchase),))
balance = _line("balance", spending, purse, funds, siege, stock)


@entry.impossible
def transports_bought_twice(e: Entry) -> bool:
    """On a sheet, give transports as the colony's emigrants and not among its purchases."""
    return e.purchase.item is Item.TRANSPORT


def owns(m: Sheet, technology: str) -> bool:
    """By the end of this production turn, since a technology can be used as soon as it is paid for."""
    return technology in m.technologies or any(
        p.technology == technology and m.completes(p) for p in m.research
    )


better_industry_serves = Gap(
    "6.5.5 Technology Comes First",
    why="The book does not say whether a higher industrial technology alone lets you buy plain factories.",
    external="Research Tables",
)


@entry.forbid(
    "6.5.5 Technology Comes First",
    because=lambda e: f"No {worded(e.purchase.item)} can be bought until its technology is fully paid for.",
)
def not_invented_yet(e: Entry) -> bool:
    """An item can be bought once its technology is fully paid for, even in that same turn."""
    m, item = e.page.sheet, e.purchase.item
    if item in BASIC or owns(m, technology_for(item)):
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
    return transports_cost(c) + c.other_spending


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


def _total(figure: Callable[[Account], int]) -> Rule[Sheet, int]:
    def sheet_total(m: Sheet) -> int:
        """Each colony is worked out by itself, and the results are added."""
        return sum(figure(colony) for colony in m.colonies)

    return define("6.1.5 Production Sequence")(sheet_total)


sheet.show("growth", "Growth in all", _total(growth))
check(
    sheet,
    "output",
    "Output in all",
    _total(output),
    needed=True,
    clauses=["6.1.5 Production Sequence", "6.3.1 Counting Output"],
)
sheet.show("bonus", "Population bonus in all", _total(bonus))
sheet.show("transports", "Transports in all", _total(transports))
sheet.show("cost", "Spent in all", _total(spent))
sheet.show("research_ip", "Put into research", _total(lambda c: c.research_ip))
sheet.show("unspent", "Left over and lost", _total(unspent))
sheet.show("population", "Population left in all", _total(population_left))
