"""Meeting one requirement for a generator or reactor (K3)."""

from enum import StrEnum

from kg.rules import Facts, Rules, at_issue, change, define, fact, in_play, rare
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.supports import Symbol, spelled_out


class Berth(StrEnum):
    SAME_STACK = "same-stack"
    TOWED = "across-a-tow"
    OTHER_STACK = "another-stack"
    HAND = "in-hand"
    MISSING = "missing"


class Supplier(StrEnum):
    SUPPORT_CARD = "support-card"
    ON_BOARD = "freighter-or-colonist"
    OPTOELECTRIC_BATTERY = "optoelectric-nuclear-battery"
    SELF_POWERED_BATTERY = "marx-or-casimir-for-itself"


class Need(Facts):
    accepts: list[Symbol] = fact(
        "Which types of support does the requirement accept?",
        "Any one of them will do. Pulsed-generator is the generator symbol other than e.",
    )
    provides: list[Symbol] = fact("Which types does the support offered show?", "All of its symbols.")
    where: Berth = fact(
        "Where is that support?",
        "Across-a-tow: one card is in a towed Freighter's stack and the other in the stack that tows it. "
        "Another-stack is any other, even on the same space.",
        usually=Berth.SAME_STACK,
    )
    supplier: Supplier = fact(
        "What kind of card is it?",
        "Some Freighters and Colonists have one on board.",
        usually=Supplier.SUPPORT_CARD,
    )
    solar_powered: bool = rare("Is that support solar-powered?", "Look for the sunburst.")
    shared: bool = rare("Does it support another card too?", "In the same stack.")
    circular: bool = rare("Does it depend in turn on the card that it supports?", "A loop.")
    supports_counted: int = fact(
        "How many supports are put in the chain for this one requirement?",
        "Leave out spares that are only carried.",
        range=(1, 9),
        usually=1,
    )
    utility_fog: bool = Contents.utility_fog


@define("K3 Using Supports", "B17 Operational")
def out_of_reach(need: Need) -> bool:
    """A support must be in the same stack as the card that needs it."""
    return need.where is not Berth.SAME_STACK


@out_of_reach.unless("K3 Using Supports", "G1.3.1 Large Freighter Cube")
def shared_across_a_tow(need: Need) -> bool:
    """A towed Freighter's stack and the stack that tows it support each other."""
    return need.where is Berth.TOWED


@define("K3.1 Support Types")
def wrong_type(need: Need) -> bool:
    """A support must show one of the symbols that the card asks for."""
    if not at_issue(need, "accepts") and not at_issue(need, "provides"):
        return False
    if need.where is Berth.MISSING or need.supplier is Supplier.OPTOELECTRIC_BATTERY:
        return False
    return spelled_out(need.accepts).isdisjoint(spelled_out(need.provides))


@define("Q2.7.3 Optoelectric Nuclear Battery", "K3.1 Support Types")
def typeless(need: Need) -> bool:
    """The Optoelectric Nuclear Battery has no reactor type, so it supports nothing at all."""
    return need.supplier is Supplier.OPTOELECTRIC_BATTERY


@define("K3.1 Support Types", "Q2.6.2 Marx Capacitor Bank")
def battery_is_flat(need: Need) -> bool:
    """The Marx Capacitor Bank and Casimir Battery are not of the type that they themselves need."""
    return need.supplier is Supplier.SELF_POWERED_BATTERY


@battery_is_flat.unless("Q2.6.2 Marx Capacitor Bank")
def charged_by_the_fog(need: Need) -> bool:
    """With the Utility Fog Halbonaut there, these two are e generators and can support themselves."""
    return need.utility_fog and need.supplier is Supplier.SELF_POWERED_BATTERY


wrong_type.yields_to(charged_by_the_fog)


def unmet(need: Need) -> bool:
    return out_of_reach(need) or typeless(need) or battery_is_flat(need) or wrong_type(need)


each_need: Rules[Need] = Rules()


@each_need.forbid(
    "K3.4.1 Necessary Parts Only",
    because=lambda need: f"One requirement takes one support into the chain, not {need.supports_counted}.",
)
def padded_chain(need: Need) -> bool:
    """A support chain holds only one support for each requirement."""
    return need.supports_counted > 1


@each_need.forbid("R2 Freighter Module")
def no_card_to_carry_it(need: Need) -> bool:
    """Without the Freighter module, only a Colonist can have a support on board."""
    return need.supplier is Supplier.ON_BOARD and not in_play("colonist")


@each_need.remedy("K3.4.1 Necessary Parts Only")
def pick_one(need: Need) -> dict[str, object] | None:
    """Count just one of those supports."""
    return change(need, supports_counted=1) if padded_chain(need) else None


@each_need.allow("K3.2 On-board Nuclear Supports")
def on_board(need: Need) -> bool:
    """A support printed on a Freighter or Colonist serves like any support card of its type."""
    return need.supplier is Supplier.ON_BOARD


@each_need.allow("K3.3 Sharing Supports")
def one_serves_all(need: Need) -> bool:
    """One generator or reactor serves every card in its stack that needs its type."""
    return need.shared


@each_need.allow("K3.4 Support Chains", "K3.3 Sharing Supports")
def loop_closed(need: Need) -> bool:
    """A support chain may run in a circle."""
    return need.circular
