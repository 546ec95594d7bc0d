"""Repairing a Glitch (G7, N4d, N8)."""

from kg.rules import Action, Choice, fact, option, rare
from source_rules.hf4.table.faction import Privilege, Privileged, has_privilege, privilege_idle
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.turn import FreeAction


class Repairer(Choice):
    CREW = "crew"
    COLONY = "colony"
    LEO = option("leo", "The Stack is in LEO")
    COLONIST = option("colonist", "A Human Colonist", module=MODULE_2)
    ANCHORED_BERNAL = option("anchored-bernal", module=MODULE_2)
    ROBOT = option("robot", "Only a robonaut or a Robot")
    NONE = option("none", "None of these")


class Repair(FreeAction, Privileged):
    repaired_by: Repairer = fact("Which Human is in the glitched Stack's Space?", "Anyone's will do.")
    opponents_human: bool = rare("Is that Human another player's?", "Not the Stack's owner's.")
    withheld: bool = rare("Does that player refuse, so that the Glitch stays?", "Or demand a price.")
    scrum_lent: bool = rare("Does another player lend Scrum Troubleshooters?", "By a deal.")
    after_glitch_roll: bool = rare("Is the repair to undo a Glitch Roll already made?", "And save the cards.")

    def keeps_to_your_turn(self) -> bool:
        return not (self.opponents_human or self.scrum_lent)


repair_glitch = Action(
    "repair-glitch",
    "Repair a Glitch",
    Repair,
    "G7 Glitch Repair",
    phrases=(
        "get rid of a glitch",
        "my crew repairs the glitched rocket",
        "can a robonaut fix a glitch",
        "remove a glitch at an opponent's colony",
        "repair a glitch anywhere with scrum troubleshooters",
    ),
    examples={"At a Colony": {"repaired_by": "colony"}},
    assumes={"politics": Politics.PEACE},
)


@repair_glitch.forbid("G7 Glitch Repair")
def no_repairer(m: Repair) -> bool:
    """Only a Colocated Human repairs a Glitch, and Colonies and LEO count as Humans."""
    return m.repaired_by in (Repairer.ROBOT, Repairer.NONE)


@no_repairer.unless("N4d Scrum Troubleshooters", "B6a Faction Privilege")
def troubleshooters(m: Repair) -> bool:
    """Scrum Troubleshooters repair any Glitch anywhere, and may be lent."""
    return has_privilege(m, Privilege.SCRUM_TROUBLESHOOTERS) or (m.scrum_lent and not privilege_idle(m))


@repair_glitch.allow("G7 Glitch Repair")
def repaired(m: Repair) -> bool:
    """As a free action, a Colocated Human removes the Glitch. Colonies and LEO count as Humans."""
    return m.repaired_by not in (Repairer.ROBOT, Repairer.NONE)


@repair_glitch.forbid("N4d Scrum Troubleshooters", "K2b Glitch Event")
def repaired_too_late(m: Repair) -> bool:
    """A repair cannot come after the Glitch Roll to undo it."""
    return m.after_glitch_roll


@repair_glitch.forbid("N8 Negotiated Glitch")
def repair_withheld(m: Repair) -> bool:
    """A Glitch that is Colocated with another player's Human is always removed: they cannot refuse."""
    return m.withheld and repaired(m)


@repair_glitch.allow("N8 Negotiated Glitch")
def repaired_by_anyone(m: Repair) -> bool:
    """Another player's Human removes a Colocated Glitch automatically."""
    return m.opponents_human and repaired(m)
