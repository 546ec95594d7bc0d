"""When a weapon can fire, how far, and at what (3E1, 3E3 to 3E6)."""

from kg.rules import Gap, Rules, at_issue, book, given, mentioned
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import futures_count
from source_rules.hf4.actions.m3_conflict.d_war.d8_battles import Range
from source_rules.hf4.actions.m3_conflict.e_combat.e1_shots import (
    BERNALS,
    BUGGIES,
    Firer,
    Shot,
    Weapon,
    in_space,
)
from source_rules.hf4.table.card import is_supported, overheats
from source_rules.hf4.table.combat import FROSTLINE, Role, Target
from source_rules.hf4.table.politics import age_of_piracy, war_or_anarchy

weapons: Rules[Shot] = Rules()
afar = weapons.only(lambda m: m.range is not Range.COLOCATED)
bombs = weapons.only(lambda m: m.weapon is Weapon.AMAT_BOMB)
buggies = weapons.only(lambda m: m.weapon in BUGGIES)
stones = weapons.only(lambda m: m.weapon is Weapon.DROPSTONE)
rams = weapons.only(lambda m: m.weapon in (Weapon.KAMIKAZE, Weapon.DROPSTONE))
at_stones = weapons.only(lambda m: m.target is Target.DROPSTONE)

# Firing procedure


@weapons.forbid("3E1a Operational", "3E1 Firing Procedure")
def broken(m: Shot) -> bool:
    """A weapon must be Operational at the moment that it fires."""
    return not is_supported(m) or overheats(m)


@broken.unless("3E6e Immune to Counterattack")
def unstoppable(m: Shot) -> bool:
    """No combat in the Turn of its attack can stop a dropstone."""
    return m.weapon is Weapon.DROPSTONE


@weapons.forbid("3E1b Combined Arms")
def overheated(m: Shot) -> bool:
    """Weapons fire at the same time, so two cannot share a Therm."""
    return m.shares_therm


@weapons.forbid("3E1b Combined Arms", "3E5e Dive-Bomb")
def diver_shoots(m: Shot) -> bool:
    """A dive-bomber must attack as a kamikaze."""
    return m.dive_bomb and m.weapon is not Weapon.KAMIKAZE


@weapons.forbid("3E6 Dropstone Attack", "3E5e Dive-Bomb")
def thrown_in_defense(m: Shot) -> bool:
    """A dropstone or a dive-bomber strikes at the end of its own move, so never in defense."""
    return m.role is Role.DEFENDER and (m.dive_bomb or m.weapon is Weapon.DROPSTONE)


@rams.forbid("3E5 Kamikaze Weapons")
def anchored_missile(m: Shot) -> bool:
    """A kamikaze is a thruster or a Freighter, which an Anchored Bernal is not."""
    return given(m, "component") and m.component is Firer.ANCHORED_BERNAL


@stones.forbid("3D7h One Pass", "3D7 Dislodge", module="piracy")
def stone_in_peace(m: Shot) -> bool:
    """Even with Piracy, a dropstone flies only in War or Anarchy."""
    return not (war_or_anarchy(m) or age_of_piracy(m))


@weapons.forbid("3E1c Usage", "3D8a Combat Sequence")
def spent(m: Shot) -> bool:
    """A weapon fires once in a Turn, and a card that supports a firing weapon counts as fired."""
    return m.already_attacked or m.supports_a_weapon


@weapons.forbid("3D8a Combat Sequence")
def stray(m: Shot) -> bool:
    """The attacker fires only at the defending Space, and the defender only at the attacker."""
    return m.other_target


@weapons.allow("3D8h Combat Results")
def covering_fire(m: Shot) -> bool:
    """By the example, a defender's Factory may fire though its own Space was not the one attacked."""
    return m.outside_defending_space


@weapons.forbid("3F2h Dyson Bubble")
def eclipsed(m: Shot) -> bool:
    """Dyson Bubble keeps an opponent from using Solar-Powered cards in combat."""
    return m.dyson_bubble and m.solar_powered and futures_count()


# Range


def at_range(m: Shot) -> bool:
    return m.range is not Range.COLOCATED


@afar.forbid("3E1d Range", "3E3 Ranged Weapons")
def out_of_range(m: Shot) -> bool:
    """A ranged weapon reaches its own Space and Adjacent ones."""
    return m.range is Range.FARTHER and m.weapon not in BUGGIES


@weapons.allow("3E1d Range")
def hazards_skipped(m: Shot) -> bool:
    """Hazards do not count toward Adjacency."""
    return m.range is Range.ACROSS_HAZARDS


@rams.forbid("3E1d Range", "3E5 Kamikaze Weapons")
def must_collide(m: Shot) -> bool:
    """A kamikaze or dropstone hits only its own Space."""
    return at_range(m)


@weapons.forbid("3E3 Ranged Weapons")
def over_the_horizon(m: Shot) -> bool:
    """A buggy road between firer and target blocks a ranged shot, whatever else links them."""
    return m.buggy_road and (at_range(m) or not mentioned(m, "range"))


@over_the_horizon.unless("3E4a Limits (Sites)", "3E3e Buggies")
def drives(m: Shot) -> bool:
    """A buggy attacks along a buggy road."""
    return m.weapon in BUGGIES


buggy_in_air = Gap(
    "3E4a Limits (Sites)",
    "3E3 Ranged Weapons",
    why="A road makes a buggy a ranged weapon, and the book does not say whether an atmosphere then "
    "blocks it.",
    readings=("It is blocked like any ranged weapon.", "It drives, and is not blocked."),
)


@afar.forbid("3E3 Ranged Weapons")
def lost_in_air(m: Shot) -> bool:
    """A ranged shot into or out of an Atmospheric Site is blocked."""
    return m.atmosphere and (m.weapon not in BUGGIES or buggy_in_air())


@buggies.forbid("3E4a Limits (Sites)", "3E1d Range")
def no_road(m: Shot) -> bool:
    """A buggy reaches only its own Space, or a Site along a buggy road."""
    return at_range(m) and (not m.buggy_road or m.target in BERNALS)


# Targets


@bombs.forbid("3E3d Antimatter")
def bomb_in_space(m: Shot) -> bool:
    """The only space target for an amat bomb is a Bernal."""
    return m.weapon is Weapon.AMAT_BOMB and m.target not in BERNALS and in_space(m)


@buggies.forbid("3E4b Limits (Space)")
def buggy_in_space(m: Shot) -> bool:
    """The only space target for a buggy is a Bernal."""
    return m.weapon in BUGGIES and m.target not in BERNALS and in_space(m)


@stones.forbid("3E6b Limits (Target)")
def stone_in_space(m: Shot) -> bool:
    """The only space target for a dropstone is an Anchored Bernal."""
    return m.target is not Target.ANCHORED_BERNAL and in_space(m)


@stones.forbid(
    "3D7g Dropstone Movement",
    because=lambda m: (
        f"A frostline dropstone needs Hydration {book.frostline_hydration}, not {m.site.hydration}."
    ),
)
def too_dry(m: Shot) -> bool:
    """A frostline dropstone strikes a Site only if its Hydration is at least {frostline_hydration}."""
    return m.frostline and m.target is Target.SITE and m.site.hydration < book.frostline_hydration


@stones.forbid("3D7g Dropstone Movement")
def off_the_frostline(m: Shot) -> bool:
    """A frostline dropstone strikes only in the Ceres or Jupiter Zone."""
    return m.frostline and at_issue(m, "zone") and m.zone not in FROSTLINE


@weapons.forbid("3A3b Dropstone Stacks", "3D7d Dropstone Insertion", "3E6e Immune to Counterattack")
def stone_immune(m: Shot) -> bool:
    """A dropstone can be attacked only while it is on its flyby."""
    return not m.on_flyby and m.target is Target.DROPSTONE


@at_stones.forbid("3D7d Dropstone Insertion", "3E5e Dive-Bomb")
def stone_too_fast(m: Shot) -> bool:
    """A dropstone on its flyby is a Site target for ranged fire and dive-bombers, and for nothing else."""
    return m.weapon in (*BUGGIES, Weapon.DROPSTONE) or (m.weapon is Weapon.KAMIKAZE and not m.dive_bomb)


@weapons.allow("3D7d Dropstone Insertion")
def stone_exposed(m: Shot) -> bool:
    """On its flyby a dropstone is attacked as a Site."""
    return m.target is Target.DROPSTONE and m.on_flyby


stones.explain(
    "stone_target",
    lambda m: not stone_in_space(m),
    "A dropstone strikes a Site or an Anchored Bernal.",
    "3E6b Limits (Target)",
)
buggies.explain(
    "buggy_at_bernal",
    lambda m: m.target in BERNALS,
    "A buggy may attack a Bernal, alone of all space targets.",
    "3E4b Limits (Space)",
)
afar.explain(
    "ranged_shot",
    lambda m: m.weapon not in BUGGIES,
    "A ranged weapon reaches an Adjacent Space, if no road or atmosphere blocks it.",
    "3E3 Ranged Weapons",
)
weapons.explain(
    "gray_goo",
    lambda m: m.gray_goo,
    "Gray, or the owner of a Pharmaceutics Bernal, may fire rayguns as beamed gray goo.",
    "3D1d Beamed Gray Goo",
    "3D6e Player Gray",
)


weapons.explain(
    "colocated_shot",
    lambda m: not (at_range(m) or given(m, "roll")),
    "An Operational weapon may fire once in a Turn at a target in its own Space.",
    "3E1d Range",
    "3E3 Ranged Weapons",
)
