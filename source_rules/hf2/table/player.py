"""A player: color, WT and hand."""

from collections.abc import Callable
from typing import TypeVar

from kg.rules import Facts, Rules, at_issue, fact, governs, mentioned, rare
from source_rules.hf2.table.terms import Moment
from source_rules.high_frontier import Color


class Player(Facts):
    player: Color = fact(
        "Which color are you?", "NASA is white, Shimizu orange, ESA green, the PRC red and the UN purple."
    )


class Seats(Facts):
    players: int = fact(
        "How many players are in the game?", "Count everyone.", range=(1, 9), words=("players", "player")
    )


class Players(Seats):
    """Those of a game that is under way."""


@governs(Players).impossible
def more_players_than_factions(m: Players) -> bool:
    """The game has five factions, so it has five players at most."""
    return mentioned(m, "players") and m.players > len(Color)


class HandSize(Facts):
    hand_size: int = fact(
        "How many cards are in your hand?",
        "Before this move. Count them all, whichever side is up, and your crew too if it is there.",
        range=(0, 40),
        words=("cards", "hand"),
    )


class CrewInHand(Facts):
    crew_in_hand: bool = rare("Is your crew card in your hand?", "At set-up, the Bernal Card counts too.")


class Tourism(Facts):
    space_tourism: bool = rare("Is the Space Tourism venture yours?", "Or the one that you are claiming.")


class Timing(Facts):
    moment: Moment = fact(
        "When is it done?", "Before, after or between moves is your own turn.", usually=Moment.OWN_TURN
    )


class Money(Facts):
    wt: int = fact("How many WT do you have?", "All that you can spend, before paying.", range=(0, 999))


Payer = TypeVar("Payer", bound=Money)


def must_afford(rules: Rules[Payer], cost: Callable[[Payer], int], *clauses: str) -> None:
    """Forbid a move whose cost is more than the player's WT."""

    @rules.forbid(*clauses, because=lambda m: f"This costs {cost(m)} WT, and you have {m.wt}.")
    def cannot_pay(m: Payer) -> bool:
        """You must have the WT to pay for it."""
        return at_issue(m, "wt") and m.wt < cost(m)
