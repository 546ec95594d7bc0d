"""Bernal and Colonist cards that are settled, lost, traded or used as supports (2A7, 2B1a, 2Cc, 2C2, 2C3)."""

from kg.rules import Gap, given, mentioned
from source_rules.hf4.actions.e_stacks.e7_decommission import (
    Aftermath,
    Casualty,
    Decommission,
    decommission,
    fate,
    human_given_up,
    is_murder,
)
from source_rules.hf4.actions.g_free_actions.g3_build_colony import Settling, build_colony, colony_delegates
from source_rules.hf4.actions.j_supports.j3_use_support import CardUse, use_support
from source_rules.hf4.actions.k_events.k2c_pad_explosion import PadExplosion, pad_explosion
from source_rules.hf4.actions.m3_conflict.e_combat.e2m_losses import in_battle
from source_rules.hf4.actions.n_negotiation.n_trade import Item, Negotiation, trade
from source_rules.hf4.table.bernal import BernalCard, Home, at_home, has_promoted
from source_rules.hf4.table.card import CardKind, Support

COLONISTS = (CardKind.COLONIST, CardKind.ROBOT_COLONIST)


@colony_delegates.instead("2A7b Colony Build", when=Settling.is_a_colonist)
def colonist_delegates(m: Settling) -> int:
    """A Colonist who settles brings two delegates, as the Colony and the exomigration each give one."""
    return 2


@build_colony.forbid("2A7b Colony Build", "2C2a Humans vs. Robots")
def robot_settler(m: Settling) -> bool:
    """Only a Human Colonist founds a Colony, which a Robot is not until it is emancipated."""
    return m.card is CardKind.ROBOT_COLONIST and not m.robots_emancipated


def is_exempt(m: PadExplosion) -> bool:
    return m.card in (*COLONISTS, CardKind.BERNAL)


@pad_explosion.forbid("2A7f Pad Explosions")
def exempt_card_lost(m: PadExplosion) -> bool:
    """Colonist and Bernal cards are immune to a pad explosion."""
    return m.card_lost and is_exempt(m)


@fate.instead(
    "2B1a Unanchored Bernal Card", when=lambda m: m.component is Casualty.BERNAL and not in_battle(m)
)
def bernal_recovered(m: Decommission) -> Aftermath:
    """A Decommissioned Bernal goes to your Home Bernal Stack, or with no Home Bernal to your Hand."""
    return Aftermath.HAND if m.home is Home.NONE else Aftermath.BANK


decommission.explain(
    "robot_recovered",
    lambda m: m.component is Casualty.ROBOT and not in_battle(m),
    "A Decommissioned Robot goes to your Hand, and to give one up is no Felony.",
    "2C2a Humans vs. Robots",
)
decommission.explain(
    "bernal_reboosted",
    lambda m: m.component is Casualty.BERNAL and not in_battle(m) and m.home is Home.NONE,
    "With no Home Bernal, a Decommissioned Bernal goes to your Hand, to be boosted again.",
    "2B1a Unanchored Bernal Card",
)


@decommission.forbid("2C2a Humans vs. Robots")
def colonist_murdered(m: Decommission) -> bool:
    """To Decommission a Human Colonist by choice is a Felony."""
    return m.colonist and human_given_up(m)


decommission.explain(
    "victim_comes_back",
    lambda m: m.colonist and is_murder(m),
    "A murdered Colonist returns to LEO or your Home Bernal, with no exomigration.",
    "2C2a Humans vs. Robots",
)


@trade.forbid("2A3e Decommissioning Promoted", "1A5d Decommissioning Promoted")
def purple_traded(m: Negotiation) -> bool:
    """A Purple-Side card other than a Robot cannot be traded."""
    return m.gives(Item.PROMOTED_CARD)


@trade.forbid("2Cc Trades")
def colonist_traded_alone(m: Negotiation) -> bool:
    """A Colonist changes hands only together with the Bernal that supports it."""
    return m.gives(Item.COLONIST)


bernal_with_colonist = Gap(
    "2Cc Trades",
    "Nb Transferable Items",
    why="2Cc trades a Colonist together with its Bernal, but only an Anchored Bernal supports one, "
    "and Nb forbids trading that.",
    readings=("Nb forbids the pair.", "The module's rule lets the pair be traded."),
)


@trade.forbid("2Cc Trades", "Nb Transferable Items")
def pair_traded(m: Negotiation) -> bool:
    """A Colonist and its Bernal are traded together, but an Anchored Bernal cannot be transferred."""
    return m.gives(Item.COLONIST_AND_BERNAL) and bernal_with_colonist()


use_support.explain(
    "colonist_reactor",
    lambda m: mentioned(m, "support_card") and m.support_card in COLONISTS,
    "A Colonist's on-board reactor or generator may serve in a support chain, as its subtype.",
    "2C3 On-Board Nuclear",
)


def crew_supports(m: CardUse) -> bool:
    return mentioned(m, "support_card") and m.support_card is CardKind.CREW


REACTORS = (Support.STATIONARY, Support.BURST_PLASMA, Support.EXOTIC)


@use_support.forbid("2B4a L4 Antimatter Factory")
def crew_is_no_reactor(m: CardUse) -> bool:
    """The Antimatter Factory makes your Crew an exotic reactor at home, and any reactor once promoted."""
    if not (given(m, "support_card") and m.support_card is CardKind.CREW):
        return False
    if has_promoted(m, BernalCard.ANTIMATTER_FACTORY):
        return m.support_needed not in REACTORS
    return not (at_home(m, BernalCard.ANTIMATTER_FACTORY) and m.support_needed is Support.EXOTIC)


use_support.explain(
    "crew_reactor",
    crew_supports,
    "The Antimatter Factory makes your Crew an exotic reactor at home, and any reactor once promoted.",
    "2B4a L4 Antimatter Factory",
)
