"""Scoring the game (M2)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.g_endgame.g1_holdings import Score
from source_rules.hf4.actions.m3_conflict.g_endgame.g1_scoring import score_in_conflict


class FinalScore(Score):
    """So far, only the facts that Module 3 reads."""


score = Action(
    "score",
    "Score the endgame",
    FinalScore,
    "3G1 Endgame Scoring",
    phrases=(
        "count victory points",
        "how much are bribes worth at the end",
        "score glory after a loyalist victory",
        "factory stock price points in a truce",
        "do damaged factories and corrupt delegates score",
        "final score with the active law bonus",
        "who scores a maverick factory",
    ),
    examples={
        "A truce": {"result": "truce", "factories": [{"stock_price": 8}], "claim_disks": 1, "bribes": 3}
    },
    assumes={"bribes": 0, "dirtside_hydration": 0},
    asks=("active_law",),
)
score.include(score_in_conflict)
