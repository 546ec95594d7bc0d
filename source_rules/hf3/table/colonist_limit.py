"""How many Colonists a player may have in play (I7.7)."""

from kg.rules import Facts, Rules, book, define, fact, governs, in_play, rare, stated
from source_rules.hf3.table.card import Card
from source_rules.hf3.table.modules import GW_MODULE
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.politics import Bernals


class Household(Bernals):
    colonists_in_play: int = fact(
        "How many non-robot Colonists are already in play for this player?",
        "Before the move. Leave out the Crew and all robots, emancipated or not.",
        range=(0, 11),
        module="colonist",
    )
    dirtside_hydration: int = Player.dirtside_hydration
    stated_colonist_limit: int = stated("What is the Colonist limit said to be?", (0, 20), module="colonist")


@define("I7.7 Colonist Limit")
def colonist_limit(m: Household) -> int:
    """The limit is {colonist_limit}, or if more, one per {drops_per_colonist} Dirtside drops once
    promoted."""
    raised = m.dirtside_hydration // book.drops_per_colonist if in_play("bernal") and m.bernal_promoted else 0
    return max(book.colonist_limit, raised)


def over_limit(m: Household, newcomers: int) -> bool:
    return m.colonists_in_play + newcomers > colonist_limit(m)


def limit_reached(m: Household) -> str:
    return f"The Colonist limit is {colonist_limit(m)}, with {m.colonists_in_play} already in play."


class Recipient(Household):
    has_gw_thruster: bool = rare(
        "Do they have a GW Thruster in play?", "Either side counts.", module=GW_MODULE
    )


gift: Rules[tuple[Recipient, Card]] = Rules()
"""For a card in play that passes to another player."""


@gift.forbid("D2 Stack Cards", "I11.7 GW Thruster Limit")
def second_gw_thruster_received(given_to: tuple[Recipient, Card]) -> bool:
    """Nobody may have two GW Thrusters in play."""
    receiver, card = given_to
    return card is Card.GW_THRUSTER and receiver.has_gw_thruster


@gift.forbid("D2 Stack Cards", "I7.7 Colonist Limit", because=lambda given_to: limit_reached(given_to[0]))
def receiver_at_limit(given_to: tuple[Recipient, Card]) -> bool:
    """A player at the Colonist limit cannot receive a non-robot Colonist that is in play."""
    receiver, card = given_to
    return card is Card.COLONIST and over_limit(receiver, 1)


class Deal(Facts):
    """A move in which cargo may pass to another player."""

    other_isotope: bool = rare(
        "Is it isotope of another letter than the receiver's GW Thruster in play?",
        "Compare the letter of the site that made it.",
        module=GW_MODULE,
    )


@governs(Deal).forbid("E5.3.1 Type Limit")
def wrong_isotope_received(m: Deal) -> bool:
    """A player with a GW Thruster in play cannot trade for isotope of another letter."""
    return m.other_isotope
