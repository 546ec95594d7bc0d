"""What Colonists change about the core's Operations (2C1, 2C2, 2C3)."""

from kg.rules import Gap, at_issue, book, check, define, given, in_play, mentioned
from source_rules.hf4.actions.i_operations.i3_free_market import MarketSale, free_market
from source_rules.hf4.actions.i_operations.i5_refuel import SiteRefuel, refuel
from source_rules.hf4.actions.i_operations.i7_industrialize import Industrialize, building
from source_rules.hf4.actions.i_operations.i8_et_produce import EtProduction, et_produce, several_products
from source_rules.hf4.table.card import CardKind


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
