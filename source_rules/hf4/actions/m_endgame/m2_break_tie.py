"""Breaking a tie in victory points (M2, 3G1)."""

from kg.rules import Action, Choice, book, check, count, define, fact, in_play, stated
from source_rules.hf4.table.player import Funds, GoldBeads


class Winner(Choice):
    YOU = "you"
    OPPONENT = "opponent"
    SHARED = "shared"


class Tie(Funds, GoldBeads):
    opponent_aqua: int = fact("How much Aqua has the other player?", "Gold beads aside.", range=(0, 99))
    opponent_gold_beads: int = count("How many has the other player?", "At their Bank.", module="module-1")
    stated_winner: Winner = stated("Who is said to win the tie?")


break_tie = Action(
    "break-tie",
    "Break a tie in victory points",
    Tie,
    "M2 Scoring",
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
    return book.aqua_per_bead if in_play("module-1 and module-3") else 0


@define("M2 Scoring", "3G1 Endgame Scoring")
def wealth(m: Tie) -> int:
    """Aqua breaks a tie, and with Module 3 a gold bead counts as {aqua_per_bead}."""
    return m.aqua + bead_value() * m.gold_beads


@define("M2 Scoring", "3G1 Endgame Scoring")
def opponent_wealth(m: Tie) -> int:
    """Aqua breaks a tie, and with Module 3 a gold bead counts as {aqua_per_bead}."""
    return m.opponent_aqua + bead_value() * m.opponent_gold_beads


@define(
    "M2 Scoring",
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


break_tie.explain(
    "gold_left_out",
    lambda m: not bead_value() and bool(m.gold_beads or m.opponent_gold_beads),
    "Gold beads count only with Modules 1 and 3, so the tie goes to the most Aqua alone.",
    "M2 Scoring",
)
