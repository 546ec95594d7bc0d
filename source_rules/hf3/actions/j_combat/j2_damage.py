"""What an attack must roll, and what becomes of each target (J2.5 to J2.8, J3.1, J4.1, J5.2.1, J5.3)."""

from fractions import Fraction
from itertools import product

from kg.rules import Gap, at_issue, book, define
from source_rules.hf3.actions.j_combat.j2_attack_facts import (
    FIGURES,
    Aimed,
    Berth,
    Fate,
    Mark,
    Shield,
    Shot,
    Soldier,
)
from source_rules.hf3.table.weapons import ARMED_CARDS, ARMED_FIGURES, Component, Weapon


@define("J2.5 Entrenchment")
def entrenched(aimed: Aimed) -> bool:
    """A card that has been on its site since the turn began has {entrenchment} more rad-hardness."""
    m, it = aimed
    raised = at_issue(m, "on_site") or at_issue(it, "there_since_turn_began")
    return raised and it.target not in FIGURES and m.on_site and it.there_since_turn_began


@define("J2.6 Combat and FFTs")
def fft_hardness(aimed: Aimed) -> int:
    """An FFT is a card of rad-hardness {fft_rad_hardness}."""
    return book.fft_rad_hardness


@define("J2.7 Non-Card Rad Hardness")
def figure_hardness(aimed: Aimed) -> int:
    """Factories and colonies have rad-hardness {figure_rad_hardness}, a moving one its Freighter's."""
    it = aimed[1]
    return it.rad_hardness if it.target is Mark.MOBILE_FACTORY else book.figure_rad_hardness


def rad_hardness(aimed: Aimed) -> int:
    it = aimed[1]
    if it.target in FIGURES:
        return figure_hardness(aimed)
    printed = fft_hardness(aimed) if it.target is Mark.FFT else it.rad_hardness
    return printed + (book.entrenchment if entrenched(aimed) else 0)


@define("J5.2.1 Buggy Targets and Rolls")
def buggy_defense(aimed: Aimed) -> int:
    """A buggy must beat {buggy_to_beat}, or {buggy_to_beat_humans} if the opponent has a human there."""
    m, it = aimed
    human_target = it.target in (Mark.HUMAN_CARD, Mark.BERNAL, Mark.SPACE_COLONY)
    return book.buggy_to_beat_humans if human_target or m.faces_a_human() else book.buggy_to_beat


def defense(aimed: Aimed) -> int:
    return buggy_defense(aimed) if aimed[0].weapon is Weapon.BUGGY else rad_hardness(aimed)


def dice(m: Shot) -> int:
    heavy = m.component is Component.STARSHIP_CARD or (m.two_dice_card and m.component not in ARMED_FIGURES)
    return 2 if m.weapon is not Weapon.RAYGUN or heavy else 1


@define("Q2.11.11 Heavy Water Survivalists", module="colonist")
def survivalists_bonus(m: Shot) -> int:
    """The Heavy Water Survivalists add {survivalists_bonus} to their own attacks."""
    return book.survivalists_bonus


@define("Q2.11.17 Security System", module="colonist")
def security_bonus(m: Shot) -> int:
    """The Security System adds {security_bonus} to its own attacks."""
    return book.security_bonus


@define("Q2.11.20 Soldier Caste")
def soldier_bonus(m: Shot) -> int:
    """The Soldier Caste adds {soldier_bonus} to its own attacks of every kind."""
    return book.soldier_bonus


def bonus(m: Shot) -> int:
    if m.colonist is Soldier.NONE or m.component not in ARMED_CARDS:
        return 0
    match m.colonist:
        case Soldier.HEAVY_WATER_SURVIVALISTS:
            return survivalists_bonus(m)
        case Soldier.SECURITY_SYSTEM:
            return security_bonus(m)
        case Soldier.SOLDIER_CASTE:
            return soldier_bonus(m)
    return 0


def hits(aimed: Aimed) -> bool:
    return aimed[0].roll + bonus(aimed[0]) > defense(aimed)


def chance(m: Shot) -> Fraction:
    count, least = dice(m), defense((m, m)) - bonus(m)
    return Fraction(sum(sum(faces) > least for faces in product(range(1, 7), repeat=count)), 6**count)


@define("J2.8 Combat and Towed Freighters")
def in_tow(aimed: Aimed) -> bool:
    """A towed Freighter's stack and the stack that tows it are one in combat."""
    return aimed[1].stack is Berth.TOWED_WITH_IT


def outside_the_blast(aimed: Aimed) -> bool:
    it = aimed[1]
    always_struck = it.target in (*FIGURES, Mark.FREIGHTER)
    in_the_stack = aimed[0].stacks_targeted > 0 and (it.stack is Berth.CHOSEN_STACK or in_tow(aimed))
    return not in_the_stack and not always_struck


shield_covers_the_tow = Gap(
    "J2.8 Combat and Towed Freighters",
    why="A missile shield leaves out the Freighter stack, yet a Rocket and its tow are one stack in combat.",
    readings=("A Freighter that the Rocket tows is shielded too.", "Only the Rocket's own cards are."),
)


def is_shielded(aimed: Aimed) -> bool:
    m, it = aimed
    if m.missile_shield is Shield.NONE or not m.shield_operational or it.target in FIGURES:
        return False
    own_stack = it.target in (Mark.FREIGHTER, Mark.BERNAL) and not at_issue(it, "in_rocket_stack")
    return (not own_stack and it.in_rocket_stack) or (in_tow(aimed) and shield_covers_the_tow())


def escapes_the_missile(aimed: Aimed) -> bool:
    return aimed[0].weapon is Weapon.MISSILE and (outside_the_blast(aimed) or is_shielded(aimed))


def is_safe(aimed: Aimed) -> bool:
    return aimed[1].target is Mark.BERNAL or escapes_the_missile(aimed)


@define("C3.3 Bernal and Ersatz-Bernal Immunity")
def bernal_fate(aimed: Aimed) -> Fate:
    """No attack decommissions a Bernal or Ersatz-Bernal."""
    return Fate.UNHARMED


@define("C3.7 Radiator Immunity", "K5.6.1.1 Radiator Decommissions and Orientation")
def radiator_fate(aimed: Aimed) -> Fate:
    """A heavy radiator that is hit only turns to its light side."""
    return Fate.FLIPPED


@define("J5.3.1 Space Colony", "J5.3.2 Industrialized Factory")
def colony_fate(aimed: Aimed) -> Fate:
    """A buggy hit on a factory with a colony takes only the dome, and the factory needs a second hit."""
    return Fate.CAPTURED if aimed[1].target is Mark.SPACE_COLONY else Fate.COLONY_CAPTURED


@define("J5.3.2 Industrialized Factory")
def factory_fate(aimed: Aimed) -> Fate:
    """A buggy hit on a factory with no colony replaces its cube and claim disk with yours."""
    return Fate.CAPTURED


@define("J5.3.3 Mobile Factory")
def mobile_factory_falls(aimed: Aimed) -> bool:
    """A buggy hit on a Mobile Factory replaces it with your small cube, if your Freighter is promoted."""
    return aimed[0].freighter_promoted


def fate_when_hit(aimed: Aimed) -> Fate:
    m, it = aimed
    match it.target, m.weapon:
        case Mark.HEAVY_RADIATOR, _:
            return radiator_fate(aimed)
        case Mark.FFT, Weapon.BUGGY:
            return Fate.STOLEN
        case Mark.SPACE_COLONY, Weapon.BUGGY:
            return colony_fate(aimed)
        case Mark.FACTORY, Weapon.BUGGY:
            return colony_fate(aimed) if m.faces_a_colony() else factory_fate(aimed)
        case Mark.MOBILE_FACTORY, Weapon.BUGGY:
            return Fate.CAPTURED if mobile_factory_falls(aimed) else Fate.UNHARMED
    return Fate.DECOMMISSIONED
