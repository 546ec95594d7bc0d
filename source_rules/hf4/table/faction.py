"""Faction privileges and faction weapons (B6a, 2A7a, 3D6)."""

from typing import TypeVar

from kg.rules import Choice, Rule, Rules, define, fact, governs, in_play, option
from source_rules.hf4.table.bernal import (
    BernalAbilities,
    BernalCard,
    Home,
    Homed,
    at_home,
    et_homes,
    has_promoted,
)
from source_rules.hf4.table.blocs import Situation
from source_rules.hf4.table.colonists import Colonist, Talented, employs
from source_rules.hf4.table.player import Color
from source_rules.hf4.table.politics import (
    EMPIRE,
    UNREST,
    WARTIME,
    core_anarchy,
    imperial_anarchy,
    piracy_age,
    war_or_anarchy,
)


class Privilege(Choice):
    BLINK_TELESCOPE = "blink-telescope"
    DHARMA_REFUEL = "dharma-refuel"
    FELONIOUS = "felonious"
    LAUNCH_FEES = "launch-fees"
    MARKETEER = "marketeer"
    MOONCABLE = "mooncable"
    OPEN_SOURCE = option("open-source", "Open Source FINAO")
    POWERSAT = "powersat"
    SCRUM_TROUBLESHOOTERS = "scrum-troubleshooters"
    SECRETARY_GENERAL = "secretary-general"
    SKUNKWORKS = "skunkworks"
    TAXES = "taxes"
    OTHER = option("other", "None that bears on this")


class Faction(Situation, Homed):
    """A player, with all that locks or suspends their privilege and weapon."""


class Privileged(Faction, BernalAbilities, Talented):
    privilege: Privilege = fact(
        "Which faction privilege does your Crew card list?",
        "Below its rad-hardness.",
        usually=Privilege.OTHER,
    )
    reverse_privilege: Privilege = fact(
        "Which privilege is on the other side of your Crew card?",
        "It matters only to the Group Mind Immortalists.",
        module="module-2",
    )


F = TypeVar("F", bound=Faction)

governs(Faction).include(et_homes, when=lambda m: m.home is Home.ET_HOME_BERNAL)


@define("B6a Faction Privilege")
def privilege_idle(m: Faction) -> bool:
    """A faction privilege does not work in Anarchy or War, unless an ET Home Bernal keeps it."""
    unrest = war_or_anarchy(m) or core_anarchy(m) if in_play("module-3") else m.politics in UNREST
    return unrest and not et_home(m)


@define("2A7a Faction Privileges Start Locked", module="module-2")
def privilege_locked(m: Faction) -> bool:
    """With Module 2, a faction privilege works only while you have a Home Bernal."""
    return m.home is Home.NONE


@privilege_idle.unless("2C4g Vatican Observers")
def pilgrims_keep_faith(m: Faction) -> bool:
    """With the Eugenic Pilgrims, your faction privilege is not lost in Anarchy."""
    return isinstance(m, Talented) and employs(m, Colonist.EUGENIC_PILGRIMS) and m.politics not in WARTIME


@define("2B4d L2 Collimator")
def by_collimator(m: Privileged) -> bool:
    """The Collimator, at home or promoted, gives you the Powersat privilege."""
    return at_home(m, BernalCard.COLLIMATOR) or has_promoted(m, BernalCard.COLLIMATOR)


@define("2B4g L4s Pharmaceutics")
def by_pharmaceutics(m: Privileged) -> bool:
    """The Pharmaceutics Bernal, at home or promoted, gives you the Skunkworks privilege."""
    return at_home(m, BernalCard.PHARMACEUTICS) or has_promoted(m, BernalCard.PHARMACEUTICS)


@define("2C4j Biomechs")
def of_two_minds(m: Privileged) -> bool:
    """Outside War and Anarchy, the Group Mind Immortalists give you your Crew's other privilege, with no
    Home Bernal."""
    return employs(m, Colonist.GROUP_MIND_IMMORTALISTS) and m.politics not in UNREST


def has_privilege(m: Privileged, privilege: Privilege) -> bool:
    """The player's Crew, a Bernal or a Colonist gives this privilege, and it works."""
    if of_two_minds(m) and m.reverse_privilege is privilege:
        return True
    by_bernal = (privilege is Privilege.POWERSAT and by_collimator(m)) or (
        privilege is Privilege.SKUNKWORKS and by_pharmaceutics(m)
    )
    return (by_bernal or (m.privilege is privilege and not privilege_locked(m))) and not privilege_idle(m)


@define("3A3h Faction Privilege/Weapon Locked", "3D6 Faction Weapons")
def no_home(m: Faction) -> bool:
    """Without an Anchored Home Bernal, both the faction privilege and the faction weapon are locked."""
    return m.home is Home.NONE or (
        m.home is Home.ET_HOME_BERNAL and (in_play("age-of-piracy") or m.politics in EMPIRE)
    )


@define("3D6 Faction Weapons", "3C4f Both Swap")
def weapons_idle(m: Faction) -> bool:
    """A faction weapon works only during War or Anarchy."""
    return not war_or_anarchy(m)


@weapons_idle.unless("3F1b Faction Privilege & Faction Weapon Unlocked")
def et_home(m: Faction) -> bool:
    """An ET Home Bernal unlocks the faction privilege and the faction weapon at all times."""
    return m.home is Home.ET_HOME_BERNAL


weapons_idle.yields_to(piracy_age, imperial_anarchy)


def has_weapon(m: Faction, color: Color) -> bool:
    """The player is of this color, and their faction weapon works."""
    return m.player is color and not (no_home(m) or weapons_idle(m))


def cite_lock(rules: Rules[F], ban: Rule[F, bool], color: Color) -> None:
    """Say why a ban stands against the very color whose faction weapon would lift it."""

    @rules.forbid("3A3h Faction Privilege/Weapon Locked", "3D6 Faction Weapons")
    def weapon_locked(m: F) -> bool:
        """Without an Anchored Home Bernal, your faction weapon is locked."""
        return no_home(m) and ban(m) and m.player is color
