"""Ending the game (M1)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.f_postwar.f4g_space_lord import Ending, end_game_in_conflict


class GameEnd(Ending):
    """So far, only the facts that Module 3 reads."""


end_game = Action(
    "end-game",
    "End the game",
    GameEnd,
    "3G Module 3 Endgame",
    phrases=(
        "end the game as space lord",
        "I won the war, can I end the game now",
        "when does the game end",
        "the last seniority disk is gone",
        "stop and score right after the victory",
        "space lord after defecting",
    ),
    examples={"Space lord": {"won_war_this_turn": True, "has_extremist": True}},
    asks=("has_extremist",),
)
end_game.include(end_game_in_conflict)
