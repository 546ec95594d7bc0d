"""The Space Government, the Sunspot Cycle, and when privileges work (14.2E, 14.4, 14.7, 19.3A, 19.5A)."""

from kg.rules import Facts, define, fact, governs, mentioned, rare
from kg.rules.facts import Said
from source_rules.hf2.table.bernal import Bernal
from source_rules.hf2.table.card import HUMAN_CARDS
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.table.player import Player
from source_rules.hf2.table.terms import Card
from source_rules.high_frontier import Color, Government, Owner, Sector

UNREST = (Government.WAR, Government.ANARCHY)


class Politics(Facts):
    politics: Government = fact(
        "Where is the political disk?",
        "Its polity on the Space Government. Start stands for any peaceful spot with no policy.",
        usually=Government.START,
        words=("politics", "policy"),
    )


class Sunspot(Facts):
    sunspot: Sector = fact("Which sector is the Sunspot Disk in?", "Look at the Sunspot Cycle.")


class Faction(Player, Politics):
    """A player under the current politics."""


def usual_power(said: Said) -> object:
    """Press Gangs is the only policy whose color the text gives."""
    if said.politics is not Government.PRESS_GANGS or said.player is None:
        return None
    return Owner.YOU if said.player is Color.RED else Owner.OPPONENT


class Power(Faction):
    in_power: Owner = fact(
        "Who is in power?", "Whose color is under the political disk.", follows=usual_power
    )


@governs(Power).impossible
def press_gangs_without_red(m: Power) -> bool:
    """Press Gangs is Red's polity, so Red is in power there."""
    if not (mentioned(m, "in_power") and m.politics is Government.PRESS_GANGS):
        return False
    return m.in_power is Owner.NOBODY or (m.in_power is Owner.YOU) != (m.player is Color.RED)


class Privileges(Faction, Bernal):
    """All that a Faction or Bernal Privilege turns on."""


class Victim(Privileges):
    opponent_political_bernal: bool = rare(
        "Is the opponent Purple, with a promoted Bernal?", "It gives Diplomatic Immunity.", module=BERNALS
    )


@governs(Victim).impossible
def two_purples(m: Victim) -> bool:
    """You and your opponent cannot both be Purple."""
    return m.opponent_political_bernal and m.player is Color.PURPLE


class Robots(Facts):
    emancipator: Owner = fact(
        "Who has emancipated the robots?", "Nobody, until a Suffrage Operation succeeds.", module="colonist"
    )


@define("14.4 New Space Government")
def is_in_power(m: Power) -> bool:
    """You are in power while the political disk is on your color."""
    return m.in_power is Owner.YOU


@define("16.3 Suffrage", "20.2 Human and Robot")
def robots_are_human(m: Robots) -> bool:
    """Once anyone has emancipated them, all robots count as humans, except for the limit on colonists."""
    return m.emancipator is not Owner.NOBODY


def counts_as_human(card: Card, m: Robots) -> bool:
    return card in HUMAN_CARDS or (card is Card.ROBOT_COLONIST and robots_are_human(m))


@define("14.2E The Most Important", "14.7 Errata")
def privilege_suspended(m: Faction) -> bool:
    """Faction Privileges lapse in War and Anarchy."""
    return m.politics in UNREST


@privilege_suspended.unless("14.2E The Most Important", "14.7 Errata")
def red_keeps_it(m: Faction) -> bool:
    """Red keeps its Faction Privilege in War and Anarchy."""
    return m.player is Color.RED


@define("19.3A Privilege Loss")
def homeless(m: Privileges) -> bool:
    """A Bernal that leaves its start orbit takes away the Faction Privilege,
    the boost there and the WT depot.
    """
    return not m.bernal_at_home


@homeless.unless("19.3B Ersatz-Bernal")
def ersatz_restores(m: Privileges) -> bool:
    """An Ersatz-Bernal gives back the Faction Privilege, the boost to the start orbit and the WT depot."""
    return m.ersatz_bernal


def privilege_active(m: Privileges) -> bool:
    return not privilege_suspended(m) and not homeless(m)


@define("19.5A Bernal Privilege", "19.3A Privilege Loss")
def has_bernal_privilege(m: Privileges) -> bool:
    """A promoted Bernal, as an Ersatz-Bernal always is, gives its privilege in any orbit and any politics."""
    return m.bernal_promoted or m.ersatz_bernal
