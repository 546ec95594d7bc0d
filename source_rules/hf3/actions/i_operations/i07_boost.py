"""The Boost operation (I7)."""

from kg.rules import Action, book, change, check, define, given, mentioned
from source_rules.hf3.actions.h_movement.h6_odds import shield_covers_the_climb
from source_rules.hf3.actions.i_operations.i07_boost_facts import (
    NO_WHITE_SIDE,
    Boost,
    Destination,
    boosted_mass,
    card_mass,
    is_itemized,
)
from source_rules.hf3.table.card import Card, Side
from source_rules.hf3.table.colonist_limit import colonist_limit, limit_reached, over_limit
from source_rules.hf3.table.performer import operation, surcharge
from source_rules.hf3.table.player import funds, money_at_issue
from source_rules.hf3.table.politics import ignores_policy, privilege_suspended
from source_rules.high_frontier import Color, Government, Owner, Sector

boost = Action(
    "boost",
    "Boost cards into orbit",
    Boost,
    "I7 Boost Operation",
    phrases=(
        "boost cards to LEO",
        "launch cards from my hand into orbit",
        "boost to my Bernal",
        "how much does it cost to boost",
        "boost a colonist",
        "boost an Ersatz-Bernal",
        "boost a reactor under anti-nuke",
        "play a white card from hand",
    ),
    examples={"Two cards to LEO": {"cards": [{"mass": 3}, {"mass": 2}], "paid": 5}},
    asks=("bernal_at_home", "sunspot"),
    asks_when={"cards": {"politics": Government.ANTI_NUKE}, "cards.kind": {"politics": Government.ANTI_NUKE}},
    assumes={"cards.side": Side.WHITE},
)


@define("I7 Boost Operation")
def boost_cost(m: Boost) -> int:
    """A boost costs {boost_price} WT for each unit of mass."""
    return book.boost_price * boosted_mass(m)


@boost.forbid(
    "I7 Boost Operation", because=lambda m: f"The cards have a mass of {boosted_mass(m)}, not {m.mass}."
)
def miscounted_mass(m: Boost) -> bool:
    """The mass boosted is that of all the cards."""
    return mentioned(m, "mass") and is_itemized(m) and m.mass != boosted_mass(m)


@boost.forbid("I7 Boost Operation")
def total_below_its_cards(m: Boost) -> bool:
    """The total mass is at least that of the cards whose mass is given."""
    if not mentioned(m, "mass") or not mentioned(m, "cards") or is_itemized(m):
        return False
    return sum(card_mass(card) for card in m.cards if mentioned(card, "mass", "basic_mass")) > m.mass


@boost_cost.plus("I7.3 Ersatz-Bernal")
def ersatz_cost(m: Boost) -> int:
    """An Ersatz-Bernal costs {ersatz_price} WT."""
    return book.ersatz_price if m.boosts_ersatz else 0


@define("I7 Boost Operation")
def total_cost(m: Boost) -> int:
    """You pay for the mass boosted, and for the operation if it is an extra one."""
    return boost_cost(m) + surcharge(m)


@boost.allow("I7.5 Boosting Radiation Hazard")
def no_belt_to_cross(m: Boost) -> bool:
    """No radiation lies on the way to LEO or to purple's Bernal."""
    return (m.skips_radiation_roll or given(m, "roll")) and not crosses_the_belts(m)


def tell_losses(m: Boost) -> str:
    return f"Radiation of {radiation(m)} on the way to the Bernal takes {cards_lost(m)} of the cards."


@boost.allow("I7.5 Boosting Radiation Hazard", because=tell_losses)
def radiation_rolled(m: Boost) -> bool:
    """Radiation above its rad-hardness takes a boosted card, but only turns a heavy radiator light."""
    return given(m, "roll") and bool(m.cards) and crosses_the_belts(m)


@boost.allow("I7.3 Ersatz-Bernal")
def ersatz_boosted(m: Boost) -> bool:
    """With your Bernal away, {ersatz_price} WT boost an Ersatz-Bernal, and cards may go to it at once."""
    return m.boosts_ersatz


@boost.allow("I7.1 Bernal or LEO")
def boosted_to_bernal(m: Boost) -> bool:
    """Boosted cards may go to LEO, to the Bernal in your starting orbit, or to both."""
    return m.to_own_bernal() and not bernal_is_away(m) and not cycler_lent(m)


@boost.allow("I7 Boost Operation", because=lambda m: f"The boost costs {boost_cost(m)} WT.")
def white_cards_boosted(m: Boost) -> bool:
    """White cards enter play from your hand for WT equal to their mass."""
    return not not_white(m)


boost.show("mass", "Mass boosted", boosted_mass)
boost.show("boost_cost", "Cost of the boost itself (WT)", boost_cost, when=lambda m: surcharge(m) > 0)
check(
    boost, "cost", "Cost (WT)", total_cost, says="This boost costs {} WT in all", needed=lambda m: not m.cards
)


@boost.forbid(
    "I7 Boost Operation", because=lambda m: f"This costs {total_cost(m)} WT, and you have {funds(m)}."
)
def cannot_pay_for_boost(m: Boost) -> bool:
    """You must pay for all the mass that you boost."""
    return money_at_issue(m) and funds(m) < total_cost(m)


@boost.forbid("I7 Boost Operation", "C3.3 Bernal and Ersatz-Bernal Immunity")
def bernal_card_boosted(m: Boost) -> bool:
    """Your Bernal card is never in your hand. An Ersatz-Bernal is boosted with no card."""
    return m.how_many(Card.BERNAL) > 0 and not m.boosts_ersatz


@boost.forbid("I7.1 Bernal or LEO")
def boosted_elsewhere(m: Boost) -> bool:
    """Boosted cards go only to LEO or to your own Bernal or Ersatz-Bernal."""
    return m.destination in (Destination.OPPONENTS_BERNAL, Destination.ELSEWHERE)


@boost.forbid("I7.1 Bernal or LEO", "I7.3 Ersatz-Bernal", module="bernal")
def bernal_is_away(m: Boost) -> bool:
    """Cards can be boosted only to a Bernal or Ersatz-Bernal that is in your starting orbit."""
    if m.destination is Destination.ERSATZ_BERNAL:
        return not (m.ersatz_bernal or m.boosts_ersatz)
    return m.destination is Destination.BERNAL and not m.bernal_at_home


@boost.remedy("I7.1 Bernal or LEO")
def boost_to_leo(m: Boost) -> dict[str, object] | None:
    """Boost the cards to LEO."""
    return change(m, destination=Destination.LEO)


@boost.forbid("I7.2 White Cards Only")
def not_white(m: Boost) -> bool:
    """Cards are boosted white side up, so Freighters, GW Thrusters and robot Colonists cannot be."""
    return any(card.side is not Side.WHITE or card.kind in NO_WHITE_SIDE for card in m.cards)


@boost.forbid("I7.3 Ersatz-Bernal")
def ersatz_not_needed(m: Boost) -> bool:
    """You can boost one Ersatz-Bernal, and only while your Bernal is away from its starting orbit."""
    return m.boosts_ersatz and (m.bernal_at_home or m.ersatz_bernal)


@boost.allow("I7.4 No Movement Restriction")
def moves_at_once(m: Boost) -> bool:
    """A card may move in the turn in which it is boosted."""
    return m.moves_this_turn


@boost.allow("I7.5 Boosting Radiation Hazard", "H6.2.7 Boosting through Hazards")
def crosses_the_belts(m: Boost) -> bool:
    """Cards boosted to any Bernal but purple's face a radiation roll of one die less {boost_thrust}."""
    return m.to_own_bernal() and m.player is not Color.PURPLE


@boost.allow("Q2.2.3 United Nations Cosmonauts", "D6 Faction Privileges")
def cycler_lent(m: Boost) -> bool:
    """Purple's privilege, lent in peace with its Bernal at home, spares the cards the radiation roll."""
    return m.cycler is Owner.OPPONENT and not privilege_suspended(m) and m.lender_at_home


def exposed(m: Boost) -> bool:
    shielded = m.bernal_promoted or m.destination is Destination.ERSATZ_BERNAL
    return crosses_the_belts(m) and not cycler_lent(m) and not (shielded and shield_covers_the_climb())


@boost.forbid("I7.5 Boosting Radiation Hazard", "H6.2.7 Boosting through Hazards")
def radiation_roll_skipped(m: Boost) -> bool:
    """Cards boosted to any Bernal but purple's must face a radiation roll."""
    return m.skips_radiation_roll and exposed(m)


@define("I7.5 Boosting Radiation Hazard")
def radiation(m: Boost) -> int:
    """The radiation is the roll less {boost_thrust}."""
    return m.roll - book.boost_thrust


@radiation.plus("H6.2.2 Active Red Sunspots")
def red_sunspots(m: Boost) -> int:
    """The red section adds {red_radiation} to every radiation roll."""
    return book.red_radiation if m.sunspot is Sector.RED else 0


@define("I7.5 Boosting Radiation Hazard", "H6.2 Radiation Hazards")
def cards_lost(m: Boost) -> int:
    """A card whose rad-hardness is below the radiation is lost, but a heavy radiator only turns light."""
    return sum(not card.heavy and card.rad_hardness < radiation(m) for card in m.cards) if exposed(m) else 0


boost.show("radiation", "Radiation", radiation, when=lambda m: given(m, "roll") and crosses_the_belts(m))
check(
    boost,
    "cards_lost",
    "Cards lost",
    cards_lost,
    says="The number of cards lost to radiation is {}",
    when=lambda m: (given(m, "roll") or given(m, "stated_cards_lost")) and bool(m.cards),
)


@boost.allow("I7.6 Radiator Orientation")
def radiator_side_chosen(m: Boost) -> bool:
    """A radiator is boosted heavy or light as you choose, for that side's mass."""
    return bool(m.how_many(Card.RADIATOR))


@boost.forbid("I7.7 Colonist Limit", because=limit_reached)
def too_many_colonists(m: Boost) -> bool:
    """A non-robot Colonist cannot be boosted beyond your Colonist limit."""
    return m.how_many(Card.COLONIST) > 0 and over_limit(m, m.how_many(Card.COLONIST))


check(
    boost,
    "colonist_limit",
    "Colonist limit",
    colonist_limit,
    says="The Colonist limit is {}",
    when=lambda m: m.how_many(Card.COLONIST) > 0 or given(m, "stated_colonist_limit"),
)


@boost.forbid("I7.8 Anti-Nuke Policy", "I6.6 Anti-Nuke Policy")
def nuclear_launch(m: Boost) -> bool:
    """Under Anti-Nuke no reactor or card with an on-board support can be boosted."""
    nuclear = (card.kind is Card.REACTOR or card.on_board_support for card in m.cards)
    return m.politics is Government.ANTI_NUKE and any(nuclear)


@nuclear_launch.unless("Q2.9.4 Multinational Political Bernal")
def anti_nuke_ignored(m: Boost) -> bool:
    """Purple's promoted Bernal may ignore Anti-Nuke."""
    return ignores_policy(m)


boost.include(operation)
