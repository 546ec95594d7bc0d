"""Ending the game (3F4g, 3G)."""

from kg.rules import ASK, Rules, count, fact
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import chapter_3f, war_politics
from source_rules.hf4.table.assembly import OwnExtremist


class Ending(OwnExtremist):
    won_war_this_turn: bool = fact(
        "Did you make your bloc win the War in this Turn of yours?",
        "Not an ally, and not in an earlier Turn.",
        follows=lambda said: False if said.cycles_played is not None else None,
        module="module-3",
    )
    disks_left: int = count(
        "How many Seniority Disks are left?",
        "In the center of the Sunspot Cycle.",
        7,
        usually=1,
        follows=lambda said: ASK if said.won_war_this_turn is said.has_extremist is None else None,
    )


end_game_in_conflict: Rules[Ending] = Rules()
"""For an ending before the last Seniority Disk."""
end_game_in_conflict.include(chapter_3f)
end_game_in_conflict.include(war_politics, when=lambda m: m.won_war_this_turn)
