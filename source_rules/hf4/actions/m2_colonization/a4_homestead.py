"""Homesteading (2A4)."""

from kg.rules import (
    Action,
    Choice,
    at_issue,
    check,
    define,
    fact,
    mentioned,
    on_request,
    option,
    rare,
    stated,
)
from source_rules.hf4.actions.m3_conflict.d_war.d4b_launches import Launch, launches
from source_rules.hf4.table.blocs import Bloc
from source_rules.hf4.table.card import Side, Sided
from source_rules.hf4.table.colonists import Emancipation, declines_delegates
from source_rules.hf4.table.futures import Future, Starred, has_completed
from source_rules.hf4.table.humans import Occupant
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.politics import WARTIME
from source_rules.hf4.table.site import Industrialized
from source_rules.hf4.table.turn import Operating, Operation


class Product(Choice):
    LEO = option("leo", "In LEO")
    HOME_BERNAL = option("home-bernal", "At your Home Bernal")
    HAND = option("hand", "In your Hand")
    ELSEWHERE = option("elsewhere", "Anywhere else, or there is none")


class Homestead(Emancipation, Sided, Launch, Starred, Operating, Operation):
    product: Product = fact("Where is the card that you give up?", "It goes under its patent deck.")
    settler: Occupant = fact("Who is Decommissioned to settle there?", "From anywhere on the map.")
    site: Industrialized = fact("The Site that gets the dome")
    keeps_product: bool = rare("Does that card go back to your Hand?", "Not under its deck.")
    skips_exomigration: bool = rare("Do you decline to exomigrate?", "To replace the settler.")
    stated_felony: bool = stated("Is it said to be a Felony?")
    stated_delegates: int = stated("How many delegates are gained?", (0, 4))

    def uses_the_operation(self) -> bool:
        return not homesteads_freely(self)


homestead = Action(
    "homestead",
    "Homestead a Colony",
    Homestead,
    "2A4 Homesteading",
    phrases=(
        "homestead a colony",
        "give up a black card in LEO for a colony",
        "homestead with my crew or a robot",
        "must the colonist be at the factory to homestead",
        "homesteading operation during war",
        "settle a colonist on my factory",
        "homestead in anarchy",
        "found a colony with the homestead op",
    ),
    examples={
        "From the Home Bernal": {"politics": "peace", "product": "home-bernal", "settler": "colonist"},
        "Yellow's extremist": {"politics": "war", "player": "yellow"},
    },
    assumes={"side": Side.BLACK, "site.factory": Whose.YOU},
)
homestead.include(launches)


def terms_at_issue(m: Homestead) -> bool:
    return is_core_question(m, "politics", "player", "delegates", "petitioned_in", "launcher")


@define("1D5h Aerostat", "1D5m TNO", "1D5d Seti")
def homesteads_freely(m: Homestead) -> bool:
    """After the aerostat or TNO Future you homestead as a free action, and after SETI with an inspiration."""
    return has_completed(m, Future.AEROSTAT, Future.TNO, Future.SETI)


@homestead.forbid("2A4 Homesteading")
def homestead_not_free(m: Homestead) -> bool:
    """Homesteading takes your Operation for the Turn."""
    return not m.operation and m.uses_the_operation()


homestead.explain(
    "free_homestead",
    lambda m: homesteads_freely(m),
    "After the aerostat or TNO Future you homestead as a free action, and after SETI with an inspiration.",
    "1D5h Aerostat",
    "1D5m TNO",
    "1D5d Seti",
)


@homestead.forbid("1D2c Casus Belli", module="not module-3")
def loyalist_homestead(m: Homestead) -> bool:
    """In a War of Independence, only Independents may homestead."""
    return m.politics in WARTIME and m.bloc is Bloc.LOYALIST


@homestead.forbid("2A4a Colony-Building")
def no_product(m: Homestead) -> bool:
    """You must put a Black-Side card from LEO or your Home Bernal under its patent deck."""
    if m.side is not Side.BLACK or m.keeps_product:
        return True
    return (at_issue(m, "product") or terms_at_issue(m)) and m.product in (Product.HAND, Product.ELSEWHERE)


@homestead.forbid("2A4a Colony-Building")
def no_room_for_a_dome(m: Homestead) -> bool:
    """The dome goes on a Factory of yours that has no Colony."""
    return m.site.colony or m.site.factory is not Whose.YOU


@homestead.forbid("2A4b Decommission")
def no_settler(m: Homestead) -> bool:
    """You must Decommission a Human Colonist: your Crew or an unemancipated Robot will not do."""
    if not (at_issue(m, "settler") or terms_at_issue(m)):
        return False
    freed = m.settler is Occupant.ROBOT_COLONIST and m.robots_emancipated
    return not (freed or m.settler is Occupant.COLONIST)


@homestead.allow("2A4 Homesteading", "2A4a Colony-Building", "2A4b Decommission")
def settled(m: Homestead) -> bool:
    """A Black-Side card and a Human Colonist, wherever that is, buy a dome for any Factory of yours."""
    return mentioned(m, "product", "settler")


@homestead.forbid("2A4c Exomigration")
def settler_not_replaced(m: Homestead) -> bool:
    """You must exomigrate a new Colonist in the settler's place."""
    return m.skips_exomigration


@define("2A4 Homesteading")
def homestead_cost(m: Homestead) -> int:
    """Homesteading costs a Black-Side card and a Colonist, and no Aqua."""
    return 0


@define("2A4b Decommission")
def settling_is_a_felony(m: Homestead) -> bool:
    """To Decommission a Colonist for a homestead is no Felony."""
    return False


@define("2A4d Delegates")
def homestead_delegates(m: Homestead) -> int:
    """A homestead brings one delegate, for the exomigration."""
    return 1


check(homestead, "cost", "Cost in Aqua", homestead_cost, shown=on_request)
check(homestead, "felony", "It is a Felony", settling_is_a_felony, shown=on_request)
check(
    homestead,
    "delegates",
    "Delegates gained",
    homestead_delegates,
    shown=on_request,
    also_right=lambda m, claimed: declines_delegates(claimed, homestead_delegates(m)),
)
