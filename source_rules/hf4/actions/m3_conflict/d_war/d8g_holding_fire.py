"""Declining combat, or holding a weapon back (3D8g, 3E1b)."""

from kg.rules import Action, Gap, at_issue, book, normal, rare
from source_rules.hf4.actions.m3_conflict.d_war.d1_vendettas import no_martyrs, shot_bribes
from source_rules.hf4.actions.m3_conflict.d_war.d8_battles import (
    Range,
    friendly_fire,
    peacetime,
    piracy,
    sanctuary,
)
from source_rules.hf4.actions.m3_conflict.e_combat.e1_shots import Shot, Weapon
from source_rules.hf4.actions.m3_conflict.e_combat.e1_weapons import (
    anchored_missile,
    bomb_in_space,
    broken,
    buggy_in_space,
    diver_shoots,
    eclipsed,
    must_collide,
    off_the_frostline,
    overheated,
    spent,
    stone_immune,
    stone_in_space,
    stone_too_fast,
    stray,
    thrown_in_defense,
    too_dry,
)
from source_rules.hf4.actions.m3_conflict.e_combat.e3_arsenal import (
    gun_disabled,
    gun_stowed,
    no_buggy,
    no_mirror,
    no_powersat,
    no_raygun,
    too_soft,
)
from source_rules.hf4.table.blocs import Relation, enemies
from source_rules.hf4.table.bribes import bribes_to_spend
from source_rules.hf4.table.combat import Role, Target
from source_rules.hf4.table.politics import Politics, war_or_anarchy


class Holding(Shot):
    armed: bool = normal("Does the Stack have any weapon?", "A thruster that could kamikaze counts.")
    others_fire: bool = rare("Do your other weapons fire in this battle?", "Only this one is held back.")


hold_fire = Action(
    "hold-fire",
    "Decline combat, or hold a weapon back",
    Holding,
    "3D8g Total War",
    phrases=(
        "do I have to attack",
        "decline combat during the war",
        "choose not to fire",
        "is combat mandatory in anarchy",
        "hold back my kamikaze",
        "share a space with an enemy without fighting",
        "must the defender shoot back",
    ),
    examples={"In one Space during War": {"politics": "war", "range": "colocated"}},
    asks=("politics", "range"),
    assumes={
        "weapon": Weapon.GUN,
        "target": Target.SITE,
        "politics": Politics.WAR,
        "relation": Relation.ENEMY,
    },
)


def no_weapon(m: Holding) -> bool:
    if at_issue(m, "gun_rad_hardness") and m.weapon is Weapon.GUN and too_soft(m):
        return True
    if m.weapon is Weapon.MIRROR:
        return no_mirror(m) or no_powersat(m)
    return gun_disabled(m) or gun_stowed(m) or no_raygun(m) or no_buggy(m)


FAULTS = (
    friendly_fire,
    thrown_in_defense,
    anchored_missile,
    broken,
    overheated,
    spent,
    eclipsed,
    bomb_in_space,
    buggy_in_space,
)


@hold_fire.allow("3D8c Attackers & Defenders", "3E1b Combined Arms")
def sits_out(m: Holding) -> bool:
    """The attacker's allies do not fight until their own Turn."""
    return m.joins_ally


hold_fire.explain(
    "spares_an_ally", friendly_fire, "Combat is only between enemies, so an ally is spared.", "3D8 Combat"
)


@hold_fire.allow("3E1b Combined Arms")
def committed_to_dive(m: Holding) -> bool:
    """A dive-bomber attacks as a kamikaze, so it fires nothing else."""
    return diver_shoots(m)


@hold_fire.allow("3E3c Fighting Mirror")
def mirror_grounded(m: Holding) -> bool:
    """A fighting mirror does not work on a Site, so it need not fire there."""
    return m.weapon is Weapon.MIRROR and m.firer_on_site


def out_of_bribes(m: Holding) -> bool:
    return bribes_to_spend(m) < book.vendetta_bribes and shot_bribes(m) > 0


def stone_wasted(m: Holding) -> bool:
    return stone_in_space(m) or too_dry(m) or off_the_frostline(m)


def unable(m: Holding) -> bool:
    """Whatever forbids a shot also excuses holding it."""
    barred = sits_out(m) or committed_to_dive(m) or mirror_grounded(m) or stone_immune(m) or stray(m)
    if barred or not m.armed or sanctuary(m) or no_weapon(m) or any(fault(m) for fault in FAULTS):
        return True
    if (m.weapon is Weapon.DROPSTONE and stone_wasted(m)) or (
        m.weapon is Weapon.KAMIKAZE and must_collide(m)
    ):
        return True
    return (m.target is Target.DROPSTONE and stone_too_fast(m)) or no_martyrs(m) or out_of_bribes(m)


@hold_fire.forbid("3D8g Total War", "3D8 Combat", "3E1b Combined Arms")
def must_fight(m: Holding) -> bool:
    """In War, both sides must fire every weapon that can at Colocated enemies."""
    return war_or_anarchy(m) and enemies(m) and not unable(m)


@must_fight.unless("3C4 What Is the Difference", "3D8 Combat")
def anarchy(m: Holding) -> bool:
    """In Anarchy, combat is optional."""
    return m.politics is Politics.ANARCHY


@must_fight.unless("3C3 What Happens")
def anarchy_in_war(m: Holding) -> bool:
    """Anarchy during War makes combat optional."""
    return m.politics is Politics.ANARCHY_IN_WAR


must_fight.yields_to(piracy)


@must_fight.unless("3Ae Modified Future Wars")
def no_combat(m: Holding) -> bool:
    """This variant is played without combat."""
    return True


@must_fight.unless("3E3 Ranged Weapons", "3D8g Total War", "3E1b Combined Arms")
def at_range(m: Holding) -> bool:
    """Firing into another Space is always optional."""
    return m.range is not Range.COLOCATED


@must_fight.unless("3D8g Total War", "3E1b Combined Arms")
def optional_weapon(m: Holding) -> bool:
    """Kamikazes, amat bombs and other costly weapons are always optional."""
    return m.weapon in (Weapon.KAMIKAZE, Weapon.AMAT_BOMB) or m.gray_goo


return_fire = Gap(
    "3E1b Combined Arms",
    "3C4 What Is the Difference",
    why="Outside War no combat is mandatory, yet 3E1b has every able weapon roll once a battle is on.",
    readings=("A defender must fire back.", "A defender may hold fire."),
)


@hold_fire.forbid("3E1b Combined Arms", "3E Combat Battles")
def half_hearted(m: Holding) -> bool:
    """Once you fight, every weapon that can roll must do so."""
    if unable(m) or peacetime(m):
        return False
    return m.others_fire or (m.role is Role.DEFENDER and not must_fight(m) and return_fire())


half_hearted.yields_to(at_range, optional_weapon, no_combat)


@hold_fire.forbid("3E5e Dive-Bomb", "3A3e Dive-Bombing", "3E1b Combined Arms")
def diver_balks(m: Holding) -> bool:
    """A dive-bomber must attack as a kamikaze."""
    return m.dive_bomb and not (unable(m) or peacetime(m))


diver_balks.yields_to(no_combat)


@hold_fire.allow("3Ad Age of Piracy")
def pirates_choose(m: Holding) -> bool:
    """In the Age of Piracy, combat is never mandatory."""
    return True


hold_fire.explain("unable_to_fire", unable, "Only a weapon that is able to fire has to.", "3D8g Total War")
