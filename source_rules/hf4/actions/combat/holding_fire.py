"""Declining combat, or holding a weapon back (3D8g, 3E1b)."""

from kg.rules import Action, Gap, at_issue, fact

from ..shorthand import explain, normal, rare
from ..terms import Politics, Role
from ..war import enemies, war_or_anarchy
from .arsenal import gun_disabled, gun_stowed, no_buggy, no_mirror, no_powersat, no_raygun, too_soft
from .battles import Range, peacetime, piracy, sanctuary
from .shots import Shot, Target, Weapon
from .weapons import bomb_in_space, broken, buggy_in_space, eclipsed, overheated, spent, stone_immune


class Holding(Shot):
    weapon: Weapon = fact(
        "Which weapon is held back?", "For a whole armed Stack, name any that it has.", usually=Weapon.GUN
    )
    target: Target = fact("Where is the enemy?", "On a Site, in space or a Bernal.", usually=Target.SITE)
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
)


def no_weapon(m: Holding) -> bool:
    if at_issue(m, "gun_rad_hardness") and m.weapon is Weapon.GUN and too_soft(m):
        return True
    if m.weapon is Weapon.MIRROR:
        return no_mirror(m) or no_powersat(m)
    return gun_disabled(m) or gun_stowed(m) or no_raygun(m) or no_buggy(m)


def unable(m: Holding) -> bool:
    faults = (broken, overheated, spent, eclipsed, bomb_in_space, buggy_in_space, stone_immune)
    return not m.armed or sanctuary(m) or no_weapon(m) or any(fault(m) for fault in faults)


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


half_hearted.yields_to(at_range, optional_weapon)


@hold_fire.forbid("3E5e Dive-Bomb", "3A3e Dive-Bombing", "3E1b Combined Arms")
def diver_balks(m: Holding) -> bool:
    """A dive-bomber must attack as a kamikaze."""
    return m.dive_bomb and not (unable(m) or peacetime(m))


@hold_fire.allow("3Ad Age of Piracy")
def pirates_choose(m: Holding) -> bool:
    """In the Age of Piracy, combat is never mandatory."""
    return True


explain(hold_fire, lambda m: unable(m), "Only a weapon that is able to fire has to.", "3D8g Total War")
