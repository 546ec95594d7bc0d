"""Breaking a tie (M2)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.g_endgame.g1_ties import Tie, break_tie_in_conflict


class TieBreak(Tie):
    """So far, only the facts that Module 3 reads."""


break_tie = Action(
    "break-tie",
    "Break a tie in victory points",
    TieBreak,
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
break_tie.include(break_tie_in_conflict)
