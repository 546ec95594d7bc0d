"""What Bernals and Colonists change about the core's Operations (2A7, 2B3e, 2C1, 2C2, 2C3)."""

from kg.rules import Gap, at_issue, book, change, check, define, given, in_play, mentioned
from source_rules.hf4.actions.i_operations.i2_research import Research, research
from source_rules.hf4.actions.i_operations.i3_free_market import MarketSale, free_market
from source_rules.hf4.actions.i_operations.i4_boost import Boosting, boost, boost_cost
from source_rules.hf4.actions.i_operations.i5_refuel import SiteRefuel, refuel
from source_rules.hf4.actions.i_operations.i7_industrialize import Industrialize, building
from source_rules.hf4.actions.i_operations.i8_et_produce import EtProduction, et_produce, several_products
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
boost.explain(
    "first_bernal",
    lambda m: mentioned(m, "card") and m.card is CardKind.BERNAL and not m.second_bernal,
    "Your first Bernal is boosted to LEO, where it starts a Bernal Stack.",
    "2B1 Bernal Stack Creation",
)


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


@boost.remedy("2B3e Boost Cost")
def boost_to_leo(m: Boosting) -> dict[str, object] | None:
    """Boost to LEO, at the plain cost."""
    return change(m, destination=Destination.LEO) if m.destination is Destination.HOME_BERNAL else None


@define("2C1a Miner")
def refuels_with_miners(m: SiteRefuel) -> int:
    """A site refuel operation gives one refuel, and each Colocated miner {miner_refuels} more, of any
    kind."""
    return 1 + book.miner_refuels * m.miners


@refuel.forbid(
    "2C1a Miner", because=lambda m: f"That is {m.refuels} refuels, of {refuels_with_miners(m)} allowed."
)
def miners_overworked(m: SiteRefuel) -> bool:
    """Each Colocated miner adds {miner_refuels} refuel to a site refuel operation, but gives no free
    action."""
    return m.miners > 0 and m.refuels > refuels_with_miners(m)


@refuel.forbid("2C1a Miner", "2C1d Engineer")
def free_mining(m: SiteRefuel) -> bool:
    """A miner improves the site refuel operation, and does not make it a free action."""
    return m.miners > 0 and (m.already_operated or not m.operation)


refuel.explain(
    "miners_at_work",
    lambda m: m.miners > 0,
    "Each Colocated miner adds {miner_refuels} refuel, of any kind, to a site refuel operation.",
    "2C1a Miner",
)
refuel.show(
    "refuels_allowed",
    "Refuels allowed",
    refuels_with_miners,
    when=lambda m: m.miners > 0 and not in_play("module-3"),
)


@define("2C1d Engineer")
def cards_allowed(m: EtProduction) -> int:
    """Each engineer at the Factory or at its Bernal adds {engineer_cards} card of the same Spectral Type."""
    return 1 + book.engineer_cards * m.engineers


@several_products.unless("2C1d Engineer")
def engineered(m: EtProduction) -> bool:
    """Each engineer at the Factory or at its Bernal adds {engineer_cards} card of the same Spectral Type."""
    return m.cards_made <= cards_allowed(m)


@et_produce.forbid(
    "2C1d Engineer", because=lambda m: f"That is {m.cards_made} cards, of {cards_allowed(m)} allowed."
)
def engineers_overworked(m: EtProduction) -> bool:
    """An engineer adds {engineer_cards} card to an ET production operation."""
    return m.engineers > 0 and m.cards_made > cards_allowed(m)


@et_produce.forbid("2C1d Engineer")
def free_engineering(m: EtProduction) -> bool:
    """An engineer improves the ET production operation, and does not make it a free action."""
    return m.engineers > 0 and m.already_operated


et_produce.show("cards_allowed", "Cards allowed", cards_allowed, when=lambda m: m.engineers > 0)


@free_market.forbid("2C2a Humans vs. Robots")
def human_for_sale(m: MarketSale) -> bool:
    """A Human Colonist cannot be sold, and nor can an emancipated Robot."""
    if not at_issue(m, "card"):
        return False
    return m.card is CardKind.COLONIST or (m.card is CardKind.ROBOT_COLONIST and m.robots_emancipated)


free_market.explain(
    "robot_sold",
    lambda m: mentioned(m, "card") and m.card is CardKind.ROBOT_COLONIST,
    "A Robot is sold like a patent card, and its Purple-Side like its Black-Side.",
    "2C2a Humans vs. Robots",
    "2C2b Robot Hand Cards",
)


def builds_a_robot(m: EtProduction) -> bool:
    return at_issue(m, "card") and m.card is CardKind.ROBOT_COLONIST


@et_produce.forbid("2C2b Robot Hand Cards")
def no_downsizing(m: EtProduction) -> bool:
    """A Robot is built only in a Colonist's place: you Discard another, and with none you cannot build it."""
    return builds_a_robot(m) and not m.replaces_colonist


et_produce.explain(
    "downsized",
    builds_a_robot,
    "A Robot is built in the place of a Colonist, so that you keep to your limit.",
    "2C2b Robot Hand Cards",
    "2C2 Human & Robot",
)
building.explain(
    "on_board_support",
    lambda m: given(m, "support_card") and m.support_card in (CardKind.COLONIST, CardKind.ROBOT_COLONIST),
    "A Colonist's on-board reactor or generator may be Decommissioned to industrialize, and that "
    "is no Felony.",
    "2C3 On-Board Nuclear",
)
building.explain(
    "freighter_support",
    lambda m: given(m, "support_card") and m.support_card is CardKind.FREIGHTER,
    "A Freighter's on-board reactor or generator may be Decommissioned to industrialize.",
    "1B5 On-Board Nuclear",
)

colony_without_humans = Gap(
    "2C3 On-Board Nuclear",
    why="2C3 founds a Colony with any such card, but a Colony otherwise needs a Human (G3), and 1B5 "
    "mentions none.",
    readings=("A Freighter or Robot founds a Colony too.", "Only a Human does."),
)


@define("2C3 On-Board Nuclear")
def colony_founded(m: Industrialize) -> bool:
    """A Human Colonist who is Decommissioned as a support for industrializing founds a Colony."""
    if m.support_card in (CardKind.FREIGHTER, CardKind.ROBOT_COLONIST):
        return colony_without_humans()
    return m.support_card is CardKind.COLONIST


check(building, "colony", "A Colony is founded", colony_founded, shown=lambda m: mentioned(m, "support_card"))
