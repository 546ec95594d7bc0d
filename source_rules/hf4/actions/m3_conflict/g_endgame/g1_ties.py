"""Breaking a tie in victory points (3G1)."""

from kg.rules import Choice, Rules, book, check, count, define, fact, in_play, stated
from source_rules.hf4.table.player import Funds, GoldBeads


class Winner(Choice):
    YOU = "you"
    OPPONENT = "opponent"
    SHARED = "shared"


class Tie(Funds, GoldBeads):
    opponent_aqua: int = fact("How much Aqua has the other player?", "Gold beads aside.", range=(0, 99))
    opponent_gold_beads: int = count("How many has the other player?", "At their Bank.", module="module-1")
    stated_winner: Winner = stated("Who is said to win the tie?")


break_tie_in_conflict: Rules[Tie] = Rules()


def bead_value() -> int:
    return book.aqua_per_bead if in_play("module-1") else 0


@define("3G1 Endgame Scoring")
def wealth(m: Tie) -> int:
    """A gold bead counts as {aqua_per_bead} Aqua."""
    return m.aqua + bead_value() * m.gold_beads


@define("3G1 Endgame Scoring")
def opponent_wealth(m: Tie) -> int:
    """A gold bead counts as {aqua_per_bead} Aqua."""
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


check(break_tie_in_conflict, "winner", "Winner of the tie", tie_winner, needed=True)
break_tie_in_conflict.show("wealth", "Your Aqua", wealth)
break_tie_in_conflict.show("opponent_wealth", "Their Aqua", opponent_wealth)
