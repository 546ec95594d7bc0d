"""Building a second Bernal at the Home Bernal (2A7c)."""

from kg.rules import Action, book, check, define, given, normal
from source_rules.hf4.table.bernal import Home, Homed
from source_rules.hf4.table.player import Funds, Payment
from source_rules.hf4.table.turn import FreeAction


class Shipyard(Homed, Funds, Payment, FreeAction):
    from_hand: bool = normal("Is your second Bernal card in your Hand?", "Or just won at auction.")


build_bernal = Action(
    "build-bernal",
    "Build your second Bernal at your Home Bernal",
    Shipyard,
    "2A7c Research Auction",
    phrases=(
        "build my second bernal at my home bernal",
        "pay ten aqua for a second bernal",
        "put a bernal from my hand into my home stack",
        "do I have to boost my second bernal",
        "bernals building bernals",
    ),
    examples={"At L5": {"home": "home-bernal", "paid": 10}},
    asks=("home",),
)


@build_bernal.forbid("2A7c Research Auction", "2B1c Second Bernal")
def no_shipyard(m: Shipyard) -> bool:
    """A second Bernal is built from your Hand at your Home Bernal; with no Home Bernal it must be boosted."""
    return m.home is Home.NONE or not m.from_hand


@define("2A7c Research Auction", "2B1c Second Bernal")
def bernal_cost(m: Shipyard) -> int:
    """As a free action, {second_bernal_price} Aqua move your second Bernal to your Home Bernal Stack."""
    return book.second_bernal_price


check(build_bernal, "cost", "Cost in Aqua", bernal_cost, says="A second Bernal costs {} Aqua", needed=True)


@build_bernal.forbid(
    "2A7c Research Auction",
    because=lambda m: f"A second Bernal costs {bernal_cost(m)} Aqua, and you have {m.aqua}.",
)
def bernal_beyond_means(m: Shipyard) -> bool:
    """You must have the {second_bernal_price} Aqua."""
    return given(m, "aqua") and m.aqua < bernal_cost(m)
