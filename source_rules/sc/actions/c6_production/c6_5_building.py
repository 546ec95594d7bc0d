"""Buying ships, factories and defenses (4.3, 4.4.4, 6.5)."""

from typing import NamedTuple

from kg.rules import Action, Choice, Gap, Rules, at_issue, change, define, fact, given, mentioned, rare
from kg.rules.facts import Said
from source_rules.sc.charts import chart
from source_rules.sc.table.colony import (
    Budget,
    Purse,
    Standing,
    besieged,
    funds,
    newly_conquered,
    purse,
    siege,
)
from source_rules.sc.table.planet import Industrial, Peopled
from source_rules.sc.table.player import INDUSTRIES, Player, Technology
from source_rules.sc.table.purchase import BASIC, DEFENSES, FACTORIES, SHIPS, Item, Purchase, cost, pricing
from source_rules.sc.table.ships import Stock, stock
from source_rules.sc.table.totals import worded
from source_rules.sc.table.turn import Timed, timing


class Order(NamedTuple):
    colony: Standing
    purchase: Purchase


order: Rules[Order] = Rules()
order.apply(pricing, lambda o: (o.purchase,))


@order.forbid(
    "4.3.2 What a Siege Forbids",
    because=lambda o: f"A besieged colony builds no ships, so no {worded(o.purchase.item)}.",
)
def ships_under_siege(o: Order) -> bool:
    """A besieged colony builds no ships."""
    return besieged(o.colony) and o.purchase.item in SHIPS


@order.allow("4.3.3 What a Siege Allows")
def defenses_under_siege(o: Order) -> bool:
    """A besieged colony may build defenses and factories."""
    return besieged(o.colony) and o.purchase.item not in SHIPS


@order.forbid("4.4.2 Output After Conquest")
def nothing_to_spend(o: Order) -> bool:
    """A colony has no points to spend in the first production turn after its conquest."""
    return newly_conquered(o.colony)


@order.forbid("4.4.4 What Conquered Colonies Build")
def conquered_defenses(o: Order) -> bool:
    """A conquered colony builds no missile bases and no planet shield."""
    return o.colony.conquered and o.purchase.item in DEFENSES


@order.allow("4.4.4 What Conquered Colonies Build")
def conquered_shipyard(o: Order) -> bool:
    """A conquered colony may build ships for its conqueror."""
    return o.colony.conquered and o.purchase.item in SHIPS


conquered_industry = Gap(
    "4.4.4 What Conquered Colonies Build",
    why="The book denies a conquered colony defenses and allows it ships and research, but omits factories.",
    readings=("Factories may be built, as they are not banned.", "Only ships and research are allowed."),
)


@order.forbid("4.4.4 What Conquered Colonies Build")
def conquered_factories(o: Order) -> bool:
    """A conquered colony is expressly allowed only ships and research."""
    return o.colony.conquered and o.purchase.item in FACTORIES and not conquered_industry()


@order.allow("6.5.5 Technology Comes First")
def needs_no_technology(o: Order) -> bool:
    """Transports, scouts and corvettes need no technology."""
    return o.purchase.item in BASIC


@order.allow("6.5.11 No Limit on Missile Bases")
def any_number_of_bases(o: Order) -> bool:
    """A colony may have any number of missile bases."""
    return o.purchase.item in (Item.BASE, Item.ADVANCED_BASE)


factory_limit = Gap(
    "6.5.1 What Points Buy",
    why="The book sets no limit on factories, but a fan transcription of the charts has one.",
    external="Research Tables",
)


class Industry(Industrial, Purse):
    factories_per_million: int = fact(
        "How many factories for each million people does your chart allow you?",
        "See your best industrial technology. Say 99 for no limit.",
        range=(1, 99),
        optional=True,
    )

    def factory_room(self, people: int, technology: str) -> int:
        suggestion: int = chart("prices")["factory_limit"][technology]
        return people * factory_limit.chart(lambda: self.factories_per_million, suggestion)


class Knowhow(Choice):
    OWNED = "owned"
    JUST_ACQUIRED = "completed-this-production-turn"
    PART_PAID = "partly-paid"
    NONE = "not-begun"


def technology_for(item: Item) -> Technology:
    return Technology(chart("prices")["item"][item]["needs"])


def _progress_listed(said: Said) -> Knowhow | None:
    """One that is not listed may have been finished in this production turn, so it is asked about."""
    is_listed = said.item not in (None, *BASIC) and technology_for(said.item) in (said.technologies or ())
    return Knowhow.OWNED if is_listed else None


class Building(Purchase, Budget, Industry, Peopled, Timed, Stock, Player):
    technology_progress: Knowhow = fact(
        "How far are you with the technology for this item?",
        "Transports, scouts and corvettes need none.",
        follows=_progress_listed,
    )
    placed_elsewhere: bool = rare(
        "Are new ships put anywhere but the colony's star hex?", "At another colony, say."
    )

    @property
    def takes_counters(self) -> bool:
        return self.item in SHIPS


build = Action(
    "build",
    "Buy ships, factories or defenses",
    Building,
    "6.5.1 What Points Buy",
    phrases=(
        "build a corvette at my colony",
        "buy a death star without the technology",
        "pool two colonies' points for a ship",
        "build missile bases while besieged",
        "build a planet shield on a conquered colony",
        "save industrial points for next production",
        "buy factories",
        "place new ships at another star",
        "how much does a fighter cost",
    ),
    examples={
        "A corvette under siege": {"item": "corvette", "enemy_warships": 1},
        "A fighter on 18 points": {"item": "fighter", "technology_progress": "owned", "ip": 18},
    },
    scope="The cost is checked only if the colony's points or the payment are given.",
)
build.include(timing)
build.include(siege)
build.include(purse)
build.include(funds)
build.include(stock)
build.apply(order, lambda m: (Order(m, m),))


@build.forbid(
    "6.5.1 What Points Buy", because=lambda m: f"That costs {cost(m)} i.p., and the colony has {m.ip}."
)
def cannot_afford(m: Building) -> bool:
    """A colony spends no more than it has left."""
    return at_issue(m, "ip") and cost(m) > m.ip


@build.forbid(
    "6.5.1 What Points Buy", because=lambda m: f"The colony has {m.ip} i.p., so it cannot pay {m.paid}."
)
def pays_more_than_it_has(m: Building) -> bool:
    """Whatever the price, a colony pays no more than it has left."""
    return given(m, "paid") and at_issue(m, "ip") and not given(m, "price") and m.paid > m.ip


@build.forbid("4.4.8 Abandoned Colonies")
def nobody_to_build(m: Building) -> bool:
    """A colony with no people is abandoned, and builds nothing."""
    return at_issue(m, "population") and m.population == 0


@define("6.5.1 What Points Buy")
def unspent(m: Building) -> int:
    """What is left may go to other items or to research."""
    return max(0, m.ip - cost(m))


build.show("unspent", "I.p. left", unspent, when=lambda m: at_issue(m, "ip") and not newly_conquered(m))


@build.remedy("6.5.1 What Points Buy", because=lambda m: f"Buy only {m.ip * m.quantity // cost(m)}.")
def buy_fewer(m: Building) -> dict[str, object] | None:
    """Buy fewer."""
    return change(m, quantity=m.ip * m.quantity // cost(m))


@build.forbid("6.5.1 What Points Buy")
def too_many_factories(m: Building) -> bool:
    """A colony has no more factories than your chart allows for its population."""
    if m.item not in FACTORIES or not at_issue(m, "population", "factories_per_million"):
        return False
    best = next((t for t in INDUSTRIES if t in m.technologies), technology_for(m.item))
    return m.factories + m.quantity > m.factory_room(m.population, best)


@build.forbid(
    "6.4.3 Automatic Loading",
    "5.2.3 New Transports",
    because=lambda m: f"The colony's {m.population} million cannot fill {m.quantity} transports.",
)
def nobody_to_load(m: Building) -> bool:
    """Each new transport is loaded with 1 million from the colony."""
    return at_issue(m, "population") and m.item is Item.TRANSPORT and m.quantity > m.population


@build.impossible
def technology_owned_and_not(m: Building) -> bool:
    """A technology was fully paid for before this turn exactly when it is listed as owned."""
    if m.item in BASIC or not mentioned(m, "technologies"):
        return False
    if technology_for(m.item) in m.technologies:
        return m.technology_progress in (Knowhow.PART_PAID, Knowhow.NONE)
    may_serve = m.item is Item.FACTORY and any(t in m.technologies for t in INDUSTRIES)
    return m.technology_progress is Knowhow.OWNED and not may_serve


@build.forbid(
    "6.5.5 Technology Comes First",
    because=lambda m: f"No {worded(m.item)} can be bought until its technology is fully paid for.",
)
def not_invented_yet(m: Building) -> bool:
    """An item can be bought once its technology is fully paid for, even in that same turn."""
    return m.item not in BASIC and m.technology_progress in (Knowhow.PART_PAID, Knowhow.NONE)


@build.allow("6.5.6 Paying for Technology")
def used_at_once(m: Building) -> bool:
    """A technology can be used as soon as its whole price is met, even in that same turn."""
    return m.technology_progress in (Knowhow.JUST_ACQUIRED, Knowhow.PART_PAID)


@build.allow(
    "6.5.5 Technology Comes First",
    because=lambda m: f"You own the technology, so the {worded(m.item)} may be bought.",
)
def invented(m: Building) -> bool:
    """An owner of its technology may buy an item."""
    return m.item not in BASIC and m.technology_progress is Knowhow.OWNED


@build.remedy("6.5.6 Paying for Technology")
def finish_the_research(m: Building) -> dict[str, object]:
    """Finish paying for the technology first, which may be this same turn."""
    return change(m, technology_progress=Knowhow.JUST_ACQUIRED)


@build.forbid("6.5.9 Placing New Ships")
def delivered_elsewhere(m: Building) -> bool:
    """New ships start in the star hex of the colony that built them."""
    return m.placed_elsewhere


@build.remedy("6.5.9 Placing New Ships")
def place_at_home(m: Building) -> dict[str, object]:
    """Put them in the colony's own hex."""
    return change(m, placed_elsewhere=False)
