"""The end of the game (22.1, 22.2)."""

from kg.rules import Action, Gap, book, check, define, fact, given, in_play, normal, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.modules import FOOTFALLS
from source_rules.hf2.table.player import Players


class Ending(Players):
    futures: int = fact(
        "How many futures stars have a disk?",
        "All players', busted stars included.",
        range=(0, 11),
        words=("futures",),
    )
    event_since: bool = fact(
        "Has an event come since the ending was triggered?", "Or is it being rolled now?"
    )
    footfall_years: int = fact(
        "How many years ago was a Footfall announced?",
        "Leave it out if none is under way.",
        range=(0, 99),
        optional=True,
        module=FOOTFALLS.condition,
    )
    ends_now: bool = normal("Is the game said to be over?", "No means that play goes on.")
    final_election: bool = normal("Is a last election held before scoring?", "Once the game has ended.")
    stated_trigger: int = stated("How many Futures are said to trigger the end?", (0, 99))


end = Action(
    "end-game",
    "End the game",
    Ending,
    "14.2 What's New",
    phrases=(
        "is the game over",
        "end the game after the last future",
        "how many futures end the game",
        "twelve years after the footfall",
        "keep playing until the next event",
        "skip the endgame election",
    ),
    examples={"Before the next event": {"players": 2, "futures": 1, "event_since": False}},
)
footfall_waits = Gap(
    "22.1 Ending the Game",
    "20.5A Colonist Futures",
    why="20.5A ends the game 12 years after a Footfall is announced, and 22.1 at the next event after that.",
    readings=("The game goes on until the next event.", "It ends as the 12 years are up."),
)


solo_ends_at_once = Gap(
    "22.1 Ending the Game",
    why="One Future fewer than the players is none in a game of one, which would end at its first event.",
    readings=("A game of one ends at its first event.", "It goes on until it has a Future."),
)


@define("22.1 Ending the Game")
def futures_needed(m: Ending) -> int:
    """The end is triggered by {futures_short} Future fewer than there are players, and busted stars count."""
    return m.players - book.futures_short


@define("22.1 Ending the Game", "16.0B Epic Hazard")
def game_over(m: Ending) -> bool:
    """The game ends at the first event after there is {futures_short} Future fewer than players, or
    {comet_years} years after a Footfall.
    """
    if given(m, "footfall_years") and m.footfall_years >= book.comet_years:
        return m.event_since or not footfall_waits()
    is_triggered = m.futures >= futures_needed(m) and m.event_since
    return is_triggered and (m.futures > 0 or solo_ends_at_once())


check(end, "trigger", "The number of Futures needed", futures_needed)
end.show("game_over", "Is the game over?", game_over)


@end.forbid("14.2B Four Colonization", module=f"not ({FOOTFALLS.condition})")
def no_footfall(m: Ending) -> bool:
    """A Footfall takes the Colonist, GW Thruster and Endgame Modules."""
    return in_play("endgame") and given(m, "footfall_years")


@end.forbid("22.1 Ending the Game")
def wrong_ending(m: Ending) -> bool:
    """The game ends at the first event after there is {futures_short} Future fewer than players, or
    {comet_years} years after a Footfall.
    """
    return m.ends_now != game_over(m)


@end.forbid("22.2 Endgame Election")
def no_last_election(m: Ending) -> bool:
    """An election auction is held when the game ends."""
    return m.ends_now and not m.final_election


left_to_base(
    end,
    "Without the Endgame Module, the end of the game",
    "7.3",
    "14.2 What's New",
    "22.0 Endgame Module",
    when=lambda m: not in_play("endgame"),
)
