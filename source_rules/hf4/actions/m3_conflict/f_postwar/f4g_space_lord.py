"""Ending the game (3F4g, 3G)."""

from kg.rules import Rules, count, fact
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import chapter_3f
from source_rules.hf4.table.assembly import OwnExtremist


class Ending(OwnExtremist):
    won_war_this_turn: bool = fact(
        "Did you make your bloc win the War in this Turn of yours?",
        "Not an ally, and not in an earlier Turn.",
        module="module-3",
    )
    disks_left: int = count("How many Seniority Disks are left to place?", "In the center.", 7, usually=1)


end_game_in_conflict: Rules[Ending] = Rules()
end_game_in_conflict.include(chapter_3f, when=lambda m: m.disks_left > 0)


@end_game_in_conflict.forbid("3G Module 3 Endgame", "3F4g Space Lord")
def disks_remain(m: Ending) -> bool:
    """The game runs until the Seniority Disks are gone, unless a space lord ends it."""
    return m.disks_left > 0


@disks_remain.unless("3F4g Space Lord")
def space_lord(m: Ending) -> bool:
    """If you win the War for your bloc on your Turn and still have your extremist, you may end the game."""
    return m.won_war_this_turn and m.has_extremist
