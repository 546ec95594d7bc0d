"""The legacy vote and the change of 1st Player at the end of a cycle (O6)."""

from kg.rules import Action, define, fact, normal, rare
from source_rules.hf4.table.assembly import Ideology, assembly
from source_rules.hf4.table.cubes import PlacesCube
from source_rules.hf4.table.laws import Law, Laws, enacted
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.politics import Politics


class CycleEnd(PlacesCube, Laws):
    new_first_player: bool = fact("Does another player become the 1st Player?", "No if the same one stays.")
    by_first_player: bool = normal("Does the 1st Player place the disk and name the successor?", "Alone.")
    legacy_vote_moved: bool = rare("Is an earlier Seniority Disk moved or removed?", "One in the assembly.")
    last_disk: bool = rare("Is it the last Seniority Disk?", "None is left on the Sunspot Cycle.")
    climate_control: bool = rare(
        "Is the Climate Control Bernal the 1st Player's Home Bernal?", "Anchored.", module=MODULE_2
    )


pass_baton = Action(
    "pass-baton",
    "Place a legacy vote and name the next 1st Player",
    CycleEnd,
    "O6 12-Year Legacy",
    phrases=(
        "choose the next first player",
        "stay first player for another cycle",
        "put the seniority disk in the assembly",
        "move a legacy vote",
        "make a player with no cubes the first player",
    ),
    examples={"Staying on": {"new_first_player": False}},
    assumes={"politics": Politics.PEACE},
)
pass_baton.include(assembly)


@pass_baton.forbid("O6 12-Year Legacy")
def legacy_tampered(m: CycleEnd) -> bool:
    """The 1st Player puts the disk in an Ideology of their choice, and it is never moved or removed."""
    return m.legacy_vote_moved or not m.by_first_player


@define("O6b Term Limits")
def baton_passes(m: CycleEnd) -> bool:
    """At the end of each cycle the 1st Player must name another player as 1st Player."""
    return True


@baton_passes.unless("O5d Martial Law", "O6b Term Limits")
def martial_rule(m: CycleEnd) -> bool:
    """While martial law is active, the 1st Player does not change."""
    return enacted(Law(m, Ideology.AUTHORITY))


@baton_passes.unless("O6a Final Vote")
def game_over(m: CycleEnd) -> bool:
    """The last disk ends the game, and the same 1st Player holds the final vote."""
    return m.last_disk


@baton_passes.unless("2B4c L1 Climate Control")
def climate_controller(m: CycleEnd) -> bool:
    """The owner of the Climate Control Home Bernal is always the 1st Player."""
    return m.climate_control


pass_baton.show("baton_passes", "The 1st Player changes", baton_passes)


@pass_baton.forbid("O6b Term Limits")
def baton_kept(m: CycleEnd) -> bool:
    """At the end of each cycle the 1st Player must name another player as 1st Player."""
    return not m.new_first_player and baton_passes(m)


@pass_baton.forbid("O6b Term Limits", "O5d Martial Law")
def baton_forced(m: CycleEnd) -> bool:
    """The 1st Player stays under martial law, at the game's end, or with the Climate Control Home Bernal."""
    return m.new_first_player and not baton_passes(m)
