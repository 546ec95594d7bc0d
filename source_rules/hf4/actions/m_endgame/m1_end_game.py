"""Ending the game (M1)."""

from kg.rules import Action, at_issue, book, check, define, fact, given, mentioned, on_request, rare, stated
from source_rules.hf4.actions.m3_conflict.f_postwar.f4g_space_lord import Ending, end_game_in_conflict
from source_rules.hf4.table.length import GameLength, cycles, may_be_short


class GameEnd(Ending, GameLength):
    cycles_played: int = fact(
        "How many Sunspot Cycles are complete?",
        "Or say how many disks are left.",
        range=(0, 9),
        optional=True,
    )
    plays_on: bool = rare("Is another Turn or year played after the last disk?", "A final round.")
    stated_cycles: int = stated("How many Sunspot Cycles is the game said to last?", (0, 12))
    stated_years: int = stated("How many years is it said to last?", (0, 120))


end_game = Action(
    "end-game",
    "End the game",
    GameEnd,
    "M1 Core Endgame",
    phrases=(
        "when does the game end",
        "the last seniority disk is gone",
        "play a final round after the last disk",
        "how many cycles does the game last",
        "end the game as space lord",
        "I won the war, can I end the game now",
        "stop and score right after the victory",
        "space lord after defecting",
    ),
    examples={
        "One more round": {"disks_left": 0, "plays_on": True},
        "Space lord": {"won_war_this_turn": True, "has_extremist": True},
    },
    asks=("has_extremist",),
)


def disks_left(m: GameEnd) -> int:
    if given(m, "cycles_played") and not mentioned(m, "disks_left"):
        return 0 if may_be_short(m, m.cycles_played) else cycles(m) - m.cycles_played
    return m.disks_left


def ends_now(m: GameEnd) -> bool:
    """False where the move only says how long a game is."""
    return (
        not mentioned(m, "stated_cycles", "stated_years")
        or at_issue(m, "disks_left")
        or given(m, "cycles_played")
    )


@end_game.forbid("M1 Core Endgame", "D2b Seniority Threshold", "3G Module 3 Endgame", "3F4g Space Lord")
def disks_remain(m: GameEnd) -> bool:
    """The game runs until the last Seniority Disk is removed."""
    return ends_now(m) and not m.plays_on and disks_left(m) > 0


@disks_remain.unless("3F4g Space Lord")
def space_lord(m: GameEnd) -> bool:
    """If you win the War for your bloc on your Turn and still have your extremist, you may end the game."""
    return m.won_war_this_turn and m.has_extremist


@end_game.forbid("D2b Seniority Threshold", "M1 Core Endgame")
def overtime(m: GameEnd) -> bool:
    """The game ends the moment that the last Seniority Disk is removed, with no final round."""
    return m.plays_on and disks_left(m) <= 0


@define("A1b Sunspot Cycles", "A1a Core Game Victory")
def years(m: GameEnd) -> int:
    """Each Sunspot Cycle is {years_per_cycle} years, of one Turn for each player."""
    return book.years_per_cycle * cycles(m)


def short_in_years(m: GameEnd, claimed: int) -> bool:
    return claimed % book.years_per_cycle == 0 and may_be_short(m, claimed // book.years_per_cycle)


check(end_game, "cycles", "Sunspot Cycles", cycles, shown=on_request, also_right=may_be_short)
check(end_game, "years", "Years", years, shown=on_request, also_right=short_in_years)
end_game.include(end_game_in_conflict, when=lambda m: ends_now(m) and not m.plays_on and disks_left(m) > 0)
