"""Which privileges, weapons, Laws and Abilities work at the moment (3A3h, 3C4f, 3D6, 3F1)."""

from kg.rules import Choice, Rules, book, check, define, fact, mentioned, option, stated
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import warfare
from source_rules.hf4.table.assembly import Ideology, laws_void
from source_rules.hf4.table.bernal import Home
from source_rules.hf4.table.faction import Faction, et_home, no_home, weapons_idle
from source_rules.hf4.table.modules import MODULE_2, MODULE_3
from source_rules.hf4.table.politics import EMPIRE, core_anarchy, war_or_anarchy


class Ability(Choice):
    PRIVILEGE = "faction-privilege"
    WEAPON = option("faction-weapon", module=MODULE_3)
    CARD = option("card-ability", "An Ability printed on a card")
    LAW = "law"
    ANARCHY = "anarchy-ability"
    HOME = option("home-ability", module=MODULE_2)
    PROFIT = option("home-profit", module=MODULE_2)


class Use(Faction):
    ability: Ability = fact(
        "What do you want to use?",
        "Your faction privilege or weapon; a card's Ability; a Law, or a vote to make one active; "
        "what works during Anarchy; or your Home Bernal's Ability or profit.",
    )
    law: Ideology = fact("Whose Law do you want to use?", "Name its Ideology.", optional=True)
    stated_profit: int = stated("How much Aqua does the Home Bernal earn in a Turn?", (0, 9))


use_ability_in_conflict: Rules[Use] = Rules()
use_ability_in_conflict.include(warfare, when=lambda m: m.ability is Ability.WEAPON)


@use_ability_in_conflict.forbid("3A3h Faction Privilege", "3D6 Faction Weapons", "3Aa Modules")
def locked(m: Use) -> bool:
    """Without an Anchored Home Bernal, both the faction privilege and the faction weapon are locked."""
    return m.ability in (Ability.PRIVILEGE, Ability.WEAPON) and no_home(m)


@use_ability_in_conflict.forbid("3C4f Both Swap", "3D6 Faction Weapons")
def privilege_suspended(m: Use) -> bool:
    """Faction privileges do not work in War or Anarchy."""
    return m.ability is Ability.PRIVILEGE and (war_or_anarchy(m) or core_anarchy(m))


privilege_suspended.yields_to(et_home)


@use_ability_in_conflict.forbid("3D6 Faction Weapons", "3C4f Both Swap")
def weapon_sheathed(m: Use) -> bool:
    """A faction weapon works only during War or Anarchy."""
    return m.ability is Ability.WEAPON and weapons_idle(m)


@use_ability_in_conflict.forbid("3C3b Remove Star Token", "3A3f Lobby", "3D2e Lobbying")
def law_void(m: Use) -> bool:
    """In War or Anarchy there is no Active Law and no vote tally."""
    return m.ability is Ability.LAW and (laws_void(m) or (core_anarchy(m) and not mentioned(m, "law")))


@use_ability_in_conflict.forbid("3F4c Dissolution", "3F5b Space Empire")
def lawless_empire(m: Use) -> bool:
    """After a Loyalist victory there are no Laws."""
    return m.ability is Ability.LAW and m.politics in EMPIRE


@use_ability_in_conflict.forbid("3Ce Abilities")
def calm(m: Use) -> bool:
    """What works during Anarchy works during War too, but not in peace."""
    return m.ability is Ability.ANARCHY and not (war_or_anarchy(m) or core_anarchy(m))


@use_ability_in_conflict.forbid("3E9a Unanchor Effects")
def home_lost(m: Use) -> bool:
    """An unanchored Home Bernal gives no Home Ability and no profit."""
    return m.ability in (Ability.HOME, Ability.PROFIT) and no_home(m)


@use_ability_in_conflict.allow("3F1c Bernal Home Abilities")
def et_abilities(m: Use) -> bool:
    """An ET Home Bernal keeps its Home Ability even in War or Anarchy."""
    return m.ability is Ability.HOME and m.home is Home.ET_HOME_BERNAL and not no_home(m)


@use_ability_in_conflict.allow("3F1b Faction Privilege & Faction Weapon Unlocked")
def et_unlocks(m: Use) -> bool:
    """An ET Home Bernal unlocks the faction privilege and the faction weapon at all times."""
    return m.ability in (Ability.PRIVILEGE, Ability.WEAPON) and et_home(m) and not no_home(m)


@define("3F1d Profits")
def profit(m: Use) -> int:
    """An ET Home Bernal, like any Home Bernal, earns {et_home_profit} Aqua a Turn."""
    return book.et_home_profit


check(
    use_ability_in_conflict, "profit", "Profit in Aqua", profit, shown=lambda m: m.ability is Ability.PROFIT
)


use_ability_in_conflict.explain(
    "weapon_drawn",
    lambda m: m.ability is Ability.WEAPON and war_or_anarchy(m) and not et_home(m),
    "War and Anarchy switch faction weapons on.",
    "3D6 Faction Weapons",
    "3C4f Both Swap",
)
use_ability_in_conflict.explain(
    "privilege_in_peace",
    lambda m: m.ability is Ability.PRIVILEGE and not (war_or_anarchy(m) or et_home(m)),
    "In peace, a faction privilege works unless it is locked.",
    "3D6 Faction Weapons",
    "3C4f Both Swap",
)
use_ability_in_conflict.explain(
    "anarchy_or_war",
    lambda m: m.ability is Ability.ANARCHY,
    "What works during Anarchy works during War as well.",
    "3Ce Abilities",
)
