"""Breaking a tie in victory points (3G1)."""

from enum import StrEnum

from kg.rules import Action, Facts, check, define, fact, in_play, stated

from ..economy.money import AQUA_PER_BEAD
from ..shorthand import count


class Winner(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    SHARED = "shared"


class Tie(Facts):
    aqua: int = fact("How much Aqua do you have?", "Gold beads aside.", range=(0, 99), words=("aqua",))
    opponent_aqua: int = fact("How much Aqua has the other player?", "Gold beads aside.", range=(0, 99))
    gold_beads: int = count("How many gold beads do you have?", "At your Bank.", module="module-1")
    opponent_gold_beads: int = count("How many has the other player?", "At their Bank.", module="module-1")
    stated_winner: Winner = stated("Who is said to win the tie?")


break_tie = Action(
    "break-tie",
    "Break a tie in victory points",
    Tie,
    "3G1 Endgame Scoring",
    phrases=(
        "we are tied on points",
        "who wins a tie",
        "tiebreaker by aqua",
        "do gold beads count for the tiebreak",
        "same score at the end",
        "share the victory",
    ),
    examples={"Gold decides": {"aqua": 2, "gold_beads": 1, "opponent_aqua": 11}},
)


def bead_value() -> int:
    return AQUA_PER_BEAD if in_play("module-1") else 0


@define("3G1 Endgame Scoring")
def wealth(m: Tie) -> int:
    """A gold bead counts as 10 Aqua."""
    return m.aqua + bead_value() * m.gold_beads


@define("3G1 Endgame Scoring")
def opponent_wealth(m: Tie) -> int:
    """A gold bead counts as 10 Aqua."""
    return m.opponent_aqua + bead_value() * m.opponent_gold_beads


@define(
    "3G1 Endgame Scoring",
    because=lambda m: f"A tie goes to the most Aqua, and that is {wealth(m)} against {opponent_wealth(m)}.",
)
def tie_winner(m: Tie) -> Winner:
    """A tie goes to the most Aqua, and is shared if that is level too."""
    if wealth(m) > opponent_wealth(m):
        return Winner.YOU
    return Winner.OPPONENT if wealth(m) < opponent_wealth(m) else Winner.SHARED


check(break_tie, "winner", "Winner of the tie", tie_winner, needed=True)
break_tie.show("wealth", "Your Aqua", wealth)
break_tie.show("opponent_wealth", "Their Aqua", opponent_wealth)
