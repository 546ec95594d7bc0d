"""Boosting cards (I4)."""

from kg.rules import Action, at_issue, book, change, check, define, given, mentioned, normal, rare
from source_rules.hf4.actions.m3_conflict.d_war.d4b_launches import Boost, boost_in_conflict
from source_rules.hf4.table.bernal import BernalAbilities, Homed
from source_rules.hf4.table.card import CardKind, Massive, OfKind, Side, Sided
from source_rules.hf4.table.earth import earth_operations
from source_rules.hf4.table.modules import MODULE_2, is_core_question
from source_rules.hf4.table.player import Funds
from source_rules.hf4.table.turn import Operating


class Boosting(Massive, Funds, Boost, Sided, OfKind, Operating, Homed, BernalAbilities):
    from_hand: bool = normal("Do the cards come from your Hand?", "Not from a deck or a Stack.")
    reorients_later: bool = rare(
        "Is a radiator paid for as light, but used as heavy?", "Give the Mass of the end that is paid for."
    )
    moves_this_turn: bool = rare("Do the cards also move in this Turn?", "In your Rocket, say.")
    rival_secessionists: bool = rare(
        "Has an opponent the New Attica Secessionists?", "The promoted Colonist.", module=MODULE_2
    )
    geo_elevator_left: bool = rare(
        "Is your Home Bernal in GEO, at an elevator left behind?",
        "By an unanchored GEO Elevator.",
        module=MODULE_2,
    )


boost = Action(
    "boost",
    "Boost cards from Earth",
    Boosting,
    "I4 Boost Operation",
    phrases=(
        "boost cards to LEO",
        "how much does it cost to launch these cards",
        "boost a card on its black side",
        "boost and fly in the same turn",
        "launch my cards into orbit during the war",
        "boost during anarchy",
        "boost with the lofstrom loop",
        "send hand cards up to my home bernal",
        "put my rocket parts into space",
    ),
    examples={
        "Too little paid": {"politics": "peace", "mass": 5, "paid": 4},
        "No friend in unity": {"politics": "war", "player": "red", "delegates": []},
        "A corrupt delegate": {"politics": "war", "delegates": [{"ideology": "unity", "corrupt": True}]},
    },
    assumes={"side": Side.WHITE},
)
boost.include(earth_operations)


@boost.forbid("I4 Boost Operation")
def not_a_hand_card(m: Boosting) -> bool:
    """Only cards in your Hand are boosted, and a Crew is never there."""
    return not m.from_hand or (at_issue(m, "card") and m.card is CardKind.CREW)


@define("I4 Boost Operation")
def boost_cost(m: Boosting) -> int:
    """A boost costs {boost_price} Aqua for each point of the cards' combined Mass."""
    return book.boost_price * m.mass


def price_at_issue(m: Boosting) -> bool:
    conflict = ("politics", "player", "delegates", "petitioned_in", "launcher")
    return not mentioned(m, "side", "moves_this_turn") and is_core_question(m, *conflict)


check(
    boost,
    "cost",
    "Cost in Aqua",
    boost_cost,
    says="The boost costs {} Aqua",
    shown=lambda m: mentioned(m, "mass") or price_at_issue(m),
    needed=price_at_issue,
)


@boost.forbid(
    "I4 Boost Operation", because=lambda m: f"The boost costs {boost_cost(m)} Aqua, and you have {m.aqua}."
)
def boost_beyond_means(m: Boosting) -> bool:
    """You must have the Aquas that the boost costs."""
    return given(m, "aqua") and m.aqua < boost_cost(m)


@boost.forbid("I4a White-Side Only", "B2a White & Black-Sides")
def not_white(m: Boosting) -> bool:
    """Cards are boosted only on their White-Side; a Black-Side comes from ET production."""
    return m.side is not Side.WHITE


@boost.remedy("I4a White-Side Only")
def boost_white(m: Boosting) -> dict[str, object] | None:
    """Boost its White-Side."""
    return change(m, side=Side.WHITE) if not_white(m) else None


@boost.allow("I4b No Movement Restriction")
def free_to_move(m: Boosting) -> bool:
    """A card may move in the Turn in which it is boosted."""
    return m.moves_this_turn


@boost.forbid("I4c Radiator Orientation")
def radiator_underpaid(m: Boosting) -> bool:
    """Choose a radiator's Orientation as it is boosted, and pay for that Mass."""
    return m.reorients_later


@boost.allow("I4c Radiator Orientation")
def either_orientation(m: Boosting) -> bool:
    """A radiator may be boosted heavy or light, for the Mass of the Orientation chosen."""
    return mentioned(m, "card") and m.card is CardKind.RADIATOR


boost.include(boost_in_conflict)
