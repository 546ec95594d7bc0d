"""The weapons that cost a bribe: gray goo, sacrificed Humans and dropstones (3D1)."""

from kg.rules import Gap, Rules, book, check, define, given
from source_rules.hf4.actions.m3_conflict.d_war.d8_battles import piracy_toll
from source_rules.hf4.actions.m3_conflict.e_combat.e1_shots import Firer, Shot, Weapon
from source_rules.hf4.table.bribes import bribe_unpaid, bribery
from source_rules.hf4.table.combat import Target
from source_rules.hf4.table.faction import cite_lock, has_weapon
from source_rules.hf4.table.player import Color

vendettas: Rules[Shot] = Rules()
stones = vendettas.only(lambda m: m.weapon is Weapon.DROPSTONE)


def sacrifice(m: Shot) -> bool:
    crewed = m.humans_aboard or (given(m, "component") and m.component is Firer.CREW)
    return crewed and m.weapon in (Weapon.KAMIKAZE, Weapon.DROPSTONE)


@vendettas.forbid("3E5d Human Kamikaze", "3D1c Human Kamikaze")
def no_martyrs(m: Shot) -> bool:
    """Humans may not ride a kamikaze or a dropstone."""
    return sacrifice(m)


@no_martyrs.unless("3D1c Human Kamikaze", "3E5d Human Kamikaze", "3D6f Player Purple")
def purple_martyrs(m: Shot) -> bool:
    """Purple alone may sacrifice Humans in a kamikaze or a dropstone."""
    return has_weapon(m, Color.PURPLE)


cite_lock(vendettas, no_martyrs, Color.PURPLE)

manned_dive = Gap(
    "3A3e Dive-Bombing",
    "3E5d Human Kamikaze",
    why="3A3e lets only a Stack without Humans dive-bomb, while 3E5d and 3E5e set Purple no such limit.",
    readings=("Not even Purple dive-bombs with Humans.", "Purple's Humans may dive-bomb."),
)


@vendettas.forbid("3A3e Dive-Bombing")
def martyrs_dive(m: Shot) -> bool:
    """A dive-bomb is declared by a Stack without Humans."""
    return m.dive_bomb and sacrifice(m) and (no_martyrs(m) or manned_dive())


manned_stone = Gap(
    "3D1c Human Kamikaze",
    "3D1e Dropstone",
    why="3D1e excuses Purple the dropstone bribe, while 3D1c charges one for a dropstone with Humans.",
    readings=("The Humans cost a bribe.", "Purple's dropstones are always free."),
)


@define("3D1c Human Kamikaze")
def martyr_bribe(m: Shot) -> bool:
    """Sacrificing Humans is a vendetta, and one bribe covers a victim for the Turn."""
    return sacrifice(m) and not m.bribed_this_turn and (m.weapon is Weapon.KAMIKAZE or manned_stone())


@vendettas.forbid("3D1c Human Kamikaze", "3D1 Vendetta")
def unpaid_martyrs(m: Shot) -> bool:
    """Sacrificing Humans costs a bribe, which covers that victim for the Turn."""
    return martyr_bribe(m) and bribe_unpaid(m)


@define("3D1d Beamed Gray Goo", "3D6e Player Gray")
def goo_bribe(m: Shot) -> bool:
    """Beamed gray goo is a vendetta, and one bribe covers a victim for the Turn."""
    return m.gray_goo and not m.bribed_this_turn


@goo_bribe.unless("3D6e Player Gray")
def goo_on_stone(m: Shot) -> bool:
    """Gray goo costs no bribe against a dropstone."""
    return m.target is Target.DROPSTONE


@vendettas.forbid("3D1d Beamed Gray Goo", "3D6e Player Gray", "3D1 Vendetta")
def unpaid_goo(m: Shot) -> bool:
    """Beamed gray goo costs a bribe, which covers that victim for the Turn."""
    return goo_bribe(m) and bribe_unpaid(m)


@define("3E6a Vendetta", "3D1e Dropstone", "3D7a Vendetta")
def stone_bribe(m: Shot) -> bool:
    """A dropstone attack is a vendetta."""
    return m.weapon is Weapon.DROPSTONE


@stone_bribe.unless("3E6a Vendetta", "3D1e Dropstone")
def purple_stone(m: Shot) -> bool:
    """Purple pays no bribe for a dropstone."""
    return m.player is Color.PURPLE


@stone_bribe.unless("3F2g New Venus")
def comet(m: Shot) -> bool:
    """After New Venus or Footfall, attacking with a Synodic Comet costs no bribe."""
    return m.comet


@stones.forbid("3E6a Vendetta", "3D1e Dropstone", "3D7a Vendetta")
def unpaid_stone(m: Shot) -> bool:
    """A dropstone attack costs anyone but Purple a bribe, paid to the defender."""
    return stone_bribe(m) and bribe_unpaid(m)


@define("3D1 Vendetta")
def shot_bribes(m: Shot) -> int:
    """A vendetta costs {vendetta_bribes} bribe; amat bombs and biological warheads are not vendettas."""
    stone = m.weapon is Weapon.DROPSTONE and stone_bribe(m)
    return book.vendetta_bribes if stone or goo_bribe(m) or martyr_bribe(m) or piracy_toll(m) else 0


check(vendettas, "bribe_cost", "Cost in bribes", shot_bribes)
vendettas.include(bribery, when=lambda m: bool(m.heroism_chits and shot_bribes(m)))


@vendettas.allow("3D1 Vendetta")
def no_vendetta(m: Shot) -> bool:
    """Amat bombs and biological warheads are not vendettas, and cost no bribe."""
    return (m.biological or m.weapon is Weapon.AMAT_BOMB) and not shot_bribes(m)
