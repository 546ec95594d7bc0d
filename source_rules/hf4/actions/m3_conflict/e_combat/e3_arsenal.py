"""Who has which weapon, and what it costs in Aqua (3D6, 3E3, 3E4)."""

from kg.rules import Gap, Rules, at_issue, book, check, define, given
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import futures_count
from source_rules.hf4.actions.m3_conflict.e_combat.e1_shots import BUGGIES, Firer, Shot, Weapon
from source_rules.hf4.table.card import Platform
from source_rules.hf4.table.combat import Role
from source_rules.hf4.table.faction import cite_lock, has_weapon
from source_rules.hf4.table.player import Color

arsenal: Rules[Shot] = Rules()
guns = arsenal.only(lambda m: m.weapon is Weapon.GUN)
mirrors = arsenal.only(lambda m: m.weapon is Weapon.MIRROR)
bombs = arsenal.only(lambda m: m.weapon is Weapon.AMAT_BOMB)
buggies = arsenal.only(lambda m: m.weapon in BUGGIES)
HUMANS = (Firer.CREW, Firer.COLONIST)
BOMBERS = (Firer.CREW, Firer.ANCHORED_BERNAL, Firer.UNANCHORED_BERNAL)


def fired_by(m: Shot, *cards: Firer) -> bool:
    return not given(m, "component") or m.component in cards


def in_doubt(m: Shot, name: str) -> bool:
    """A shot given only by its fire value is taken to come from a real weapon."""
    return at_issue(m, name) or not given(m, "fire_value")


def lacks_icon(m: Shot, icon: Platform) -> bool:
    return given(m, "platform") and m.platform is not icon


@arsenal.forbid("3E3a Raygun")
def no_raygun(m: Shot) -> bool:
    """A raygun is an ISRU platform with the raygun icon."""
    return lacks_icon(m, Platform.RAYGUN) and m.weapon is Weapon.RAYGUN


@guns.forbid(
    "3E3b Gun",
    because=lambda m: (
        f"A gun needs a rad-hardness of {book.gun_rad_hardness}, and this has {m.gun_rad_hardness}."
    ),
)
def too_soft(m: Shot) -> bool:
    """Any card with a rad-hardness of {gun_rad_hardness} or more is a gun."""
    return in_doubt(m, "gun_rad_hardness") and m.gun_rad_hardness < book.gun_rad_hardness


@arsenal.forbid("3E7e Factory Gun Disabled")
def gun_disabled(m: Shot) -> bool:
    """A damaged Factory has no gun."""
    return m.damaged and m.weapon is Weapon.FACTORY_GUN


@arsenal.forbid("3E7f Mobile Factories", "3D8 Combat")
def gun_stowed(m: Shot) -> bool:
    """Off a Claim, a Mobile Factory fights as a Spacecraft, without the Factory gun."""
    return m.off_claim and m.weapon is Weapon.FACTORY_GUN


@mirrors.forbid("3E3c Fighting Mirror")
def no_mirror(m: Shot) -> bool:
    """A fighting mirror is a card with any ISRU platform, and works only in space."""
    return m.weapon is Weapon.MIRROR and (
        m.firer_on_site or (given(m, "platform") and m.platform is Platform.NONE)
    )


@mirrors.forbid("3E3c Fighting Mirror")
def no_powersat(m: Shot) -> bool:
    """A fighting mirror needs power beamed from a Powersat."""
    return in_doubt(m, "powersat") and not m.powersat


@no_powersat.unless("3D6d Player Green")
def green_mirrors(m: Shot) -> bool:
    """Green's Humans and robonauts need no Powersat for a fighting mirror."""
    return fired_by(m, *HUMANS, Firer.ROBONAUT) and has_weapon(m, Color.GREEN)


@buggies.forbid("3E4 Buggy Weapons", "3D6c Player White")
def no_buggy(m: Shot) -> bool:
    """A buggy attack needs an ISRU platform with the buggy icon, except for White's Humans."""
    return m.weapon is Weapon.MARINES or (m.weapon is Weapon.BUGGY and lacks_icon(m, Platform.BUGGY))


@no_buggy.unless("3D6c Player White")
def marines(m: Shot) -> bool:
    """White's Crew and Colonists make buggy attacks without a buggy."""
    return fired_by(m, *HUMANS) and has_weapon(m, Color.WHITE)


@arsenal.forbid("3D6b Player Yellow")
def no_germs(m: Shot) -> bool:
    """Biological warheads are the faction weapon of Yellow's kamikazes."""
    return m.biological and not (m.weapon is Weapon.KAMIKAZE and has_weapon(m, Color.YELLOW))


@arsenal.forbid("3D1d Beamed Gray Goo", "3D6e Player Gray")
def no_goo(m: Shot) -> bool:
    """Beamed gray goo is fired from a raygun, by Gray or the owner of an Anchored Pharmaceutics Bernal."""
    return m.gray_goo and not (m.weapon is Weapon.RAYGUN and (pharmaceutics(m) or has_weapon(m, Color.GRAY)))


@define("3D1d Beamed Gray Goo", module="module-2")
def pharmaceutics(m: Shot) -> bool:
    """An Anchored Pharmaceutics Bernal gives any player beamed gray goo."""
    return m.pharmaceutics


loose_bomber = Gap(
    "3D6f Player Purple",
    "3E3d Antimatter",
    why="3D6f arms only Purple's Anchored Bernal with amat bombs, while 3E3d arms Purple's Bernal cards.",
    readings=("An unanchored Bernal may fire them too.", "The Bernal must be Anchored."),
)


@bombs.forbid("3D6f Player Purple", "3E3d Antimatter")
def no_antimatter(m: Shot) -> bool:
    """Amat bombs are the faction weapon of Purple's Crew and Anchored Bernals."""
    if m.weapon is not Weapon.AMAT_BOMB:
        return False
    armed = fired_by(m, *BOMBERS) and has_weapon(m, Color.PURPLE)
    return not (armed and (fired_by(m, Firer.CREW, Firer.ANCHORED_BERNAL) or loose_bomber()))


@no_antimatter.unless("3E3d Antimatter", module="module-2")
def antimatter_lab(m: Shot) -> bool:
    """With the Antimatter Bernal Lab, your Crew and Bernals fire amat bombs for free."""
    return m.antimatter_lab and fired_by(m, *BOMBERS)


@no_antimatter.unless("3F2e Antimatter")
def antimatter_future(m: Shot) -> bool:
    """With the Antimatter Future, your Crew and Bernals fire amat bombs for free."""
    return m.antimatter_future and fired_by(m, *BOMBERS) and futures_count()


@bombs.forbid("3D6f Player Purple")
def bomb_in_defense(m: Shot) -> bool:
    """A defender cannot use amat bombs."""
    return m.role is Role.DEFENDER


@define("3E3d Antimatter", "3D6f Player Purple")
def shot_cost(m: Shot) -> int:
    """An amat bomb costs {amat_bomb_price} Aqua, unless you have the Antimatter Lab or Future."""
    return book.amat_bomb_price if m.weapon is Weapon.AMAT_BOMB else 0


shot_cost.yields_to(antimatter_lab, antimatter_future)
check(arsenal, "cost", "Cost in Aqua", shot_cost, shown=lambda m: m.weapon is Weapon.AMAT_BOMB)


@bombs.forbid("3E3d Antimatter", "3D6f Player Purple")
def cannot_pay(m: Shot) -> bool:
    """An amat bomb takes {amat_bomb_price} Aqua to fire."""
    return given(m, "aqua") and m.aqua < shot_cost(m)


cite_lock(mirrors, no_powersat, Color.GREEN)
cite_lock(buggies, no_buggy, Color.WHITE)
cite_lock(arsenal, no_germs, Color.YELLOW)
cite_lock(arsenal, no_goo, Color.GRAY)
cite_lock(bombs, no_antimatter, Color.PURPLE)
