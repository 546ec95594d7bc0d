"""Ending the game (3F4g, 3G)."""

from kg.rules import Action, Facts, fact

from ..shorthand import count
from ..war import chapter_3f


class Ending(Facts):
    won_war_this_turn: bool = fact(
        "Did you make your bloc win the War in this Turn of yours?",
        "Not an ally, and not in an earlier Turn.",
    )
    has_extremist: bool = fact("Is your extremist still on its chit?", "A defector has none.")
    disks_left: int = count("How many Seniority Disks are left to place?", "In the center.", 7, usually=1)


end_game = Action(
    "end-game",
    "End the game",
    Ending,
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
)
end_game.include(chapter_3f, when=lambda m: m.disks_left > 0)


@end_game.forbid("3G Module 3 Endgame", "3F4g Space Lord")
def disks_remain(m: Ending) -> bool:
    """The game runs until the Seniority Disks are gone, unless a space lord ends it."""
    return m.disks_left > 0


@disks_remain.unless("3F4g Space Lord")
def space_lord(m: Ending) -> bool:
    """If you win the War for your bloc on your Turn and still have your extremist, you may end the game."""
    return m.won_war_this_turn and m.has_extremist
