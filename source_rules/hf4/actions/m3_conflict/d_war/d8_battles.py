"""When, where and against whom combat is allowed (3D8, 3Ea)."""

from kg.rules import Choice, Rules, change, fact, rare
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import futures_count, warfare
from source_rules.hf4.table.bernal import Hospital
from source_rules.hf4.table.blocs import Rivals, enemies
from source_rules.hf4.table.bribes import Vendetta, bribe_unpaid
from source_rules.hf4.table.combat import Combatant, Role
from source_rules.hf4.table.faction import Faction
from source_rules.hf4.table.factory import Submerged
from source_rules.hf4.table.modules import FUTURES, MODULE_2
from source_rules.hf4.table.politics import (
    POSTWAR,
    Politics,
    age_of_piracy,
    imperial_anarchy,
    piracy_age,
    war_or_anarchy,
)
from source_rules.hf4.table.site import Hydrated, Sized


class Range(Choice):
    COLOCATED = "colocated"
    ADJACENT = "adjacent"
    ACROSS_HAZARDS = "across-hazards"
    FARTHER = "farther"


class TargetSite(Hydrated, Sized):
    """Its Hydration matters to a frostline dropstone, and its size to Beehive Ark."""


class Battle(Rivals, Faction, Vendetta, Submerged, Hospital, Combatant):
    range: Range = fact(
        "How far apart are the two sides?",
        "In one Space, in Adjacent ones, with only Hazard Spaces between, or farther.",
        usually=Range.COLOCATED,
        follows=lambda said: Range.ADJACENT if said.buggy_road else None,
    )
    leo: bool = rare("Is either side in LEO?", "Low Earth Orbit.", words=("LEO",))
    white_flag: bool = rare(
        "Is a sale between you under way at a Bernal in either Space?",
        "Under the Freedom to Roam treaty.",
        module=MODULE_2,
    )
    beehive_ark: bool = rare("Has the target's owner completed Beehive Ark?", "The Future.", module=FUTURES)
    site: TargetSite = fact("The target's Site")
    joins_ally: bool = rare("Do a player's weapons join an ally's attack?", "On the ally's Turn.")
    bribed_this_turn: bool = rare(
        "Have you paid this victim for the same vendetta earlier in this Turn?",
        "Gray goo, or sacrificed Humans.",
    )
    bribe_after_roll: bool = rare("Is the bribe paid only after the roll?", "Once the result is known.")

    def may_be_on_site(self) -> bool:
        """Whether the other facts leave it open that the target is on a Site."""
        return True


battles: Rules[Battle] = Rules()


@battles.forbid("3D8 Combat", "3Da Combat & Felonies")
def peacetime(m: Battle) -> bool:
    """Combat is allowed only in War or Anarchy."""
    return not war_or_anarchy(m)


@peacetime.unless("3Ac Piracy Variant")
def piracy(m: Battle) -> bool:
    """The Piracy variant allows combat at all times, against anyone, and never forces it."""
    return True


peacetime.yields_to(piracy_age, imperial_anarchy)


@battles.forbid("3F4a War Is Over")
def war_over(m: Battle) -> bool:
    """After the War there is no combat outside Anarchy, not even by weapons already in flight."""
    return m.politics in POSTWAR and peacetime(m)


battles.include(warfare)


@battles.forbid("3D8 Combat", "3Da Combat & Felonies", "3A3 Core")
def friendly_fire(m: Battle) -> bool:
    """Combat is only between enemies."""
    return not enemies(m)


friendly_fire.yields_to(piracy, piracy_age, imperial_anarchy)


@battles.allow("3D8 Combat", "3Da Combat & Felonies")
def hostilities(m: Battle) -> bool:
    """Enemies may fight in War and in Anarchy."""
    return m.politics is Politics.ANARCHY and war_or_anarchy(m) and enemies(m)


@battles.forbid("3Ac Piracy Variant", "3D1 Vendetta")
def unpaid_piracy(m: Battle) -> bool:
    """Attacking a player of your own bloc costs a bribe, paid to them."""
    return m.role is Role.ATTACKER and not enemies(m) and bribe_unpaid(m)


@battles.forbid("3Ad Age of Piracy")
def unpaid_raid(m: Battle) -> bool:
    """In the Age of Piracy, every attack costs a bribe, paid to the defender."""
    return m.role is Role.ATTACKER and bribe_unpaid(m)


@battles.forbid("3F5b Space Empire", "3Ad Age of Piracy")
def unpaid_imperial_raid(m: Battle) -> bool:
    """Anarchy in a Space Empire is the Age of Piracy, so every attack costs a bribe."""
    return imperial_anarchy(m) and m.role is Role.ATTACKER and bribe_unpaid(m)


def piracy_toll(m: Battle) -> bool:
    return m.role is Role.ATTACKER and (age_of_piracy(m) or (piracy(m) and not enemies(m)))


@battles.forbid("3D1 Vendetta")
def late_bribe(m: Battle) -> bool:
    """A vendetta's bribe is paid just before the roll."""
    return m.bribe_after_roll


@battles.remedy("3D1 Vendetta")
def pay_the_victim(m: Battle) -> dict[str, object] | None:
    """Pay the victim a bribe first."""
    return change(m, bribe_paid=True)


@battles.forbid("3D8c Attackers & Defenders", "3E1b Combined Arms")
def allies_wait(m: Battle) -> bool:
    """The attacker's allies do not fight until their own Turn."""
    return m.joins_ally


@battles.forbid("3Ea LEO Security Zone", "3D8f LEO and Submarine")
def in_leo(m: Battle) -> bool:
    """There is no combat in LEO, into it or out of it."""
    return m.leo


@battles.forbid("3D8f LEO and Submarine")
def under_water(m: Battle) -> bool:
    """A Submarine Factory or Colony neither attacks nor is attacked, but other cards there can be."""
    return m.submarine


@battles.forbid("3B4c White Flag")
def flag_of_truce(m: Battle) -> bool:
    """During a sale, buyer and seller may not fight in, into or out of the Bernal's Space."""
    return m.white_flag


@battles.forbid("3E9d Cancer Hospital")
def red_cross(m: Battle) -> bool:
    """There is no combat to or from the Cancer Hospital or anything in its Space."""
    return m.cancer_hospital


@battles.forbid("3F2d Beehive Ark")
def hollowed_out(m: Battle) -> bool:
    """With Beehive Ark, a player's Tokens on Size 1 Sites are immune to combat."""
    return m.beehive_ark and m.may_be_on_site() and m.site.size == 1 and futures_count()


def sanctuary(m: Battle) -> bool:
    return in_leo(m) or under_water(m) or flag_of_truce(m) or red_cross(m) or hollowed_out(m)
