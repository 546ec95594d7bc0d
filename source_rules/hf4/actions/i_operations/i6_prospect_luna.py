"""Prospecting Luna, with the 1st Player's leave or by a Felony (I6, G4b, N6b)."""

from kg.rules import at_issue, change, define
from source_rules.hf4.actions.i_operations.i6_prospect import Prospect, attempts, prospect
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import against_an_ally, crimes
from source_rules.hf4.table.humans import law_abiding
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.politics import REPUBLIC, war_or_anarchy


@define("I6 Prospect Operation", "N4e 1st Player", "N6b Lunar Mines")
def trespass(m: Prospect) -> bool:
    """Prospecting Luna needs the 1st Player's permission, or else it is a Felony."""
    return any(a.site.luna for a in attempts(m)) and not m.permission


@trespass.unless("3F5a Space Republic")
def free_luna(m: Prospect) -> bool:
    """In a Space Republic, Luna can be prospected without anyone's leave."""
    return m.politics in REPUBLIC


@prospect.forbid("I6 Prospect Operation", "N4e 1st Player", "3D War or Anarchy")
def luna_forbidden(m: Prospect) -> bool:
    """Prospecting Luna without the 1st Player's leave is a Felony, so you must be allowed one against her."""
    return trespass(m) and (law_abiding(m) or against_an_ally(m))


@prospect.forbid("G4b Territoriality")
def luna_unmanned(m: Prospect) -> bool:
    """To claim Luna without leave is a Claim Jump, which needs a Human of yours there."""
    return trespass(m) and (is_core_question(m, "politics") or at_issue(m, "isru")) and not m.human_present


@prospect.allow("G4b Territoriality")
def luna_jumped(m: Prospect) -> bool:
    """With no opposing Human there, a Claim Jump takes Luna without the 1st Player's permission."""
    return trespass(m)


@prospect.allow("3D War or Anarchy")
def luna_in_wartime(m: Prospect) -> bool:
    """In War or Anarchy, the Felony of prospecting Luna is open to an enemy of the 1st Player."""
    return trespass(m) and war_or_anarchy(m)


@prospect.remedy("N6b Lunar Mines")
def ask_her(m: Prospect) -> dict[str, object] | None:
    """Get the 1st Player's permission."""
    return change(m, permission=True) if trespass(m) else None


prospect.include(crimes, when=trespass)
