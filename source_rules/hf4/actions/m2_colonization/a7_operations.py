"""What Bernals change about the core's Operations (2A7, 2B1, 2B3e)."""

from kg.rules import Gap, at_issue, book, change, given, mentioned
from source_rules.hf4.actions.g_free_actions.g1_transfer_cargo import CargoTransfer, stacks_apart
from source_rules.hf4.actions.g_free_actions.g1c_dirt_refuel import (
    Digger,
    DirtRefuel,
    dirt_refuel,
    nothing_digs,
)
from source_rules.hf4.actions.i_operations.i2_research import Research, research
from source_rules.hf4.actions.i_operations.i3_free_market import MarketSale
from source_rules.hf4.actions.i_operations.i4_boost import Boosting, boost, boost_cost
from source_rules.hf4.actions.i_operations.i5_refuel import SiteRefuel, refuel
from source_rules.hf4.actions.i_operations.i8_et_produce import et_produce
from source_rules.hf4.actions.m1_terawatt.a4_cards import purple_sale
from source_rules.hf4.actions.m3_conflict.d_war.d4b_launches import Destination
from source_rules.hf4.actions.m3_conflict.e_combat.e7_factories import Refuelling
from source_rules.hf4.table.bernal import BernalCard, Home, at_home
from source_rules.hf4.table.card import CardKind
from source_rules.hf4.table.petitions import Owner
from source_rules.hf4.table.player import Whose


@purple_sale.forbid("2A3e Decommissioning Promoted", module="not module-1")
def promoted_for_sale(m: MarketSale) -> bool:
    """A Purple-Side card other than a Robot cannot be sold, until it is Decommissioned to your Hand."""
    return m.card is not CardKind.ROBOT_COLONIST


@research.forbid("2A7c Research Auction")
def third_bernal(m: Research) -> bool:
    """With {bernal_card_limit} Bernal cards, you may not start or join an auction for another."""
    return given(m, "deck") and m.deck is CardKind.BERNAL and m.cards_owned >= book.bernal_card_limit


research.explain(
    "room_for_a_bernal",
    lambda m: mentioned(m, "deck") and m.deck is CardKind.BERNAL,
    "You may own {bernal_card_limit} Bernal cards.",
    "2A7c Research Auction",
)


@refuel.forbid("2A7d Factory Refuel", "2B2b Refueling")
def no_dirtside_to_refuel(m: SiteRefuel) -> bool:
    """Fuel appears at a Bernal only from a Dirtside Factory, and a Home Bernal has none."""
    return m.method is Refuelling.BERNAL and m.site.factory is Whose.NOBODY


refuel.explain(
    "fuel_to_the_bernal",
    lambda m: m.method is Refuelling.BERNAL,
    "The FTs from a Dirtside's factory refuel may appear at its Bernal.",
    "2A7d Factory Refuel",
)
et_produce.explain(
    "product_to_the_bernal",
    lambda m: m.at_bernal,
    "A Dirtside's product may appear at its Bernal.",
    "2A7e ET Production",
)


@stacks_apart.unless("2A7f Pad Explosions")
def lifted_to_the_bernal(m: CargoTransfer) -> bool:
    """In a later version, an Operation takes Cargo up from a Dirtside to its Bernal."""
    return m.up_to_bernal and bool(book["later", "cargo_up_to_bernal"])


boost.explain(
    "first_bernal",
    lambda m: mentioned(m, "card") and m.card is CardKind.BERNAL and not m.second_bernal,
    "Your first Bernal is boosted to LEO, where it starts a Bernal Stack.",
    "2B1 Bernal Stack Creation",
)


dirt_as_tanks = Gap(
    "2A7d Factory Refuel",
    "G2b Fuel to FT",
    why="2A7d sends a Dirtside's dirt up to the Bernal as FTs, but there are no dirt FTs.",
    readings=("Dirt cannot reach the Bernal.", "It is loaded there as Fuel."),
)


@dirt_refuel.forbid("2A7d Factory Refuel")
def dirt_in_orbit(m: DirtRefuel) -> bool:
    """The dirt from a Dirtside may appear at its Bernal only as FTs."""
    return m.dug_by is Digger.DIRTSIDE and not book["later", "dirt_at_bernal"] and dirt_as_tanks()


@nothing_digs.unless("2A7d Factory Refuel")
def dug_below(m: DirtRefuel) -> bool:
    """The dirt is dug at the Dirtside, so the Spacecraft need not be on the Site."""
    return m.dug_by is Digger.DIRTSIDE


@boost.forbid("2A2b Colonist Queue", "2C Colonists")
def colonist_boosted(m: Boosting) -> bool:
    """A Colonist is never boosted: a Human exomigrates, and a Robot is ET produced."""
    return at_issue(m, "card") and m.card in (CardKind.COLONIST, CardKind.ROBOT_COLONIST)


@boost.forbid("2B3e Boost Cost")
def no_home_to_boost_to(m: Boosting) -> bool:
    """You boost past LEO only to a Home Bernal that is Anchored."""
    return m.destination is Destination.UNANCHORED_BERNAL or (
        m.destination is Destination.HOME_BERNAL and m.home is Home.NONE
    )


@boost_cost.plus("2B3e Boost Cost")
def home_surcharge(m: Boosting) -> int:
    """A boost to your Home Bernal costs {home_boost_multiplier} times as much, with no Fuel or Belt Roll."""
    if m.destination is not Destination.HOME_BERNAL:
        return 0
    return (book.home_boost_multiplier - 1) * book.boost_price * m.mass


@home_surcharge.unless("2B4f L3 Lofstrom Loop", "2B4i GEO Elevator")
def cheap_launch(m: Boosting) -> bool:
    """A boost to a Lofstrom Loop Home Bernal, or to the GEO Elevator in GEO, is not doubled."""
    if m.destination is not Destination.HOME_BERNAL:
        return False
    own_launcher = mentioned(m, "launcher") and m.launcher is Owner.YOU and m.launcher_is_home
    return own_launcher or at_home(m, BernalCard.LOFSTROM_LOOP, BernalCard.GEO_ELEVATOR)


@home_surcharge.unless("1B9f Destruction")
def elevator_left_behind(m: Boosting) -> bool:
    """In a later version, an elevator left behind in GEO lets anyone boost there without doubling."""
    return m.geo_elevator_left and bool(book["later", "public_geo_elevator"])


@boost.remedy("2B3e Boost Cost")
def boost_to_leo(m: Boosting) -> dict[str, object] | None:
    """Boost to LEO, at the plain cost."""
    return change(m, destination=Destination.LEO) if m.destination is Destination.HOME_BERNAL else None
