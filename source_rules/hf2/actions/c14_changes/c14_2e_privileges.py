"""Using a Faction or Bernal Privilege (14.2E, 14.7, 19.3A, 19.5A)."""

from enum import StrEnum

from kg.rules import Action, Rules, change, check, define, fact, stated
from source_rules.hf2.table.politics import (
    Privileges,
    has_bernal_privilege,
    homeless,
    privilege_active,
    privilege_suspended,
)
from source_rules.hf2.table.terms import Color, Thruster


class Privilege(StrEnum):
    FACTION = "other-faction-privilege"
    LAUNCH_FEES = "launch-fees"
    SHIMIZU_RESEARCH = "shimizu-research"
    POWERSAT = "powersat"
    UN_TAXES = "un-taxes"
    BERNAL = "bernal-privilege"
    NASA_SCIENCE = "nasa-science"
    SHIMIZU_MARKETPLACE = "shimizu-marketplace"
    ESA_PUSH_FACTORY = "esa-push-factory"
    PRC_FREE_PIVOT = "prc-free-pivot"
    UN_IMMUNITY = "un-immunity"


FACTION_HOLDERS = {
    Privilege.FACTION: None,
    Privilege.LAUNCH_FEES: Color.WHITE,
    Privilege.SHIMIZU_RESEARCH: Color.ORANGE,
    Privilege.POWERSAT: Color.GREEN,
    Privilege.UN_TAXES: Color.PURPLE,
}
HOLDERS = FACTION_HOLDERS | {
    Privilege.NASA_SCIENCE: Color.WHITE,
    Privilege.SHIMIZU_MARKETPLACE: Color.ORANGE,
    Privilege.ESA_PUSH_FACTORY: Color.GREEN,
    Privilege.PRC_FREE_PIVOT: Color.RED,
    Privilege.UN_IMMUNITY: Color.PURPLE,
}


class Placed(StrEnum):
    CLAIM = "claim"
    FACTORY = "factory"
    CLAIM_JUMP = "claim-jump"


class Use(Privileges):
    privilege: Privilege = fact(
        "Which privilege is used?",
        "A Faction Privilege is on a crew card, and a Bernal Privilege comes with a promoted Bernal.",
    )
    thruster: Thruster = fact("What does the Powersat push?", "The active thruster.", usually=Thruster.MW)
    placed: Placed = fact("What is the UN taxing?", "The piece that was just placed.", usually=Placed.CLAIM)
    stated_tax: int = stated("How many WT does the UN collect for that one piece?", (0, 99))
    has_dirtside: bool = fact(
        "Does your Bernal have a dirtside?", "A factory of yours on an adjacent site.", module="bernal"
    )
    in_starship: bool = fact(
        "Is the Bernal aboard a starship?",
        "It is on the Interstellar Map.",
        usually=False,
        module="interstellar",
    )


use = Action(
    "use-privilege",
    "Use a Faction or Bernal Privilege",
    Use,
    "14.2E The Most Important",
    phrases=(
        "use my faction privilege",
        "collect launch fees",
        "keep my privilege during war or anarchy",
        "UN collects a tax on a claim or factory",
        "push with the ESA powersat",
        "use my Bernal privilege after moving the Bernal",
        "count Green's Bernal as a push factory",
    ),
    examples={"Launch fees in War": {"privilege": "launch-fees", "player": "white", "politics": "war"}},
)
faction: Rules[Use] = Rules()
bernal: Rules[Use] = Rules()
use.include(faction, when=lambda m: m.privilege in FACTION_HOLDERS)
use.include(bernal, when=lambda m: m.privilege not in FACTION_HOLDERS)


@use.forbid(
    "14.2E The Most Important",
    "19.5A Bernal Privilege",
    because=lambda m: f"That privilege is {HOLDERS[m.privilege]}'s, and you are {m.player}.",
)
def not_yours(m: Use) -> bool:
    """Each faction has its own privileges."""
    return HOLDERS.get(m.privilege) is not None and m.player is not HOLDERS[m.privilege]


@faction.forbid(
    "14.2E The Most Important",
    "14.7 Errata",
    because=lambda m: f"The politics is {m.politics}, in which only Red has a Faction Privilege.",
)
def lapsed(m: Use) -> bool:
    """Only Red has a Faction Privilege in War or Anarchy."""
    return privilege_suspended(m)


@faction.forbid("19.3A Privilege Loss", "14.2E The Most Important")
def left_home(m: Use) -> bool:
    """Your Faction Privilege is off while your Bernal is away from its start orbit."""
    return homeless(m)


@faction.remedy("19.3B Ersatz-Bernal")
def boost_an_ersatz(m: Use) -> dict[str, object] | None:
    """Boost an Ersatz-Bernal first, for 10 WT."""
    return change(m, ersatz_bernal=True)


@faction.forbid(
    "14.7 Errata",
    because=lambda m: f"The Powersat pushes Bernals and MW thrusters, not a {m.thruster} thruster.",
)
def beyond_the_powersat(m: Use) -> bool:
    """The Powersat does nothing for a GW thruster or a freighter."""
    return m.privilege is Privilege.POWERSAT and m.thruster in (Thruster.GW, Thruster.TW, Thruster.FREIGHTER)


@faction.forbid("14.7 Errata")
def taxes_a_jump(m: Use) -> bool:
    """The UN collects nothing for a claim jump."""
    return m.privilege is Privilege.UN_TAXES and m.placed is Placed.CLAIM_JUMP


@define("14.7 Errata")
def tax(m: Use) -> int:
    """The UN collects 1 WT whenever a claim or a factory is placed."""
    return int(m.placed is not Placed.CLAIM_JUMP and privilege_active(m))


check(faction, "tax", "The UN's tax in WT", tax, shown=lambda m: m.privilege is Privilege.UN_TAXES)


@faction.allow("14.2E The Most Important")
def privilege_works(m: Use) -> bool:
    """Your Faction Privilege is working."""
    return privilege_active(m)


@bernal.forbid("14.2E The Most Important", "19.5A Bernal Privilege")
def not_promoted(m: Use) -> bool:
    """A Bernal Privilege lasts only while the Bernal is promoted."""
    return not has_bernal_privilege(m)


@bernal.forbid("14.5C Push Factory", "19.5A Bernal Privilege")
def nothing_to_push_with(m: Use) -> bool:
    """Green's promoted Bernal is a Push Factory only in its start orbit or with a dirtside."""
    return m.privilege is Privilege.ESA_PUSH_FACTORY and homeless(m) and not m.has_dirtside


@bernal.forbid("24.1E Converting Your Rocket into a Starship")
def aboard_a_starship(m: Use) -> bool:
    """A Bernal aboard a starship gives no privileges."""
    return m.in_starship


@bernal.allow("19.5A Bernal Privilege", "14.2E The Most Important")
def bernal_privilege_works(m: Use) -> bool:
    """A promoted Bernal keeps its privilege, even in War or away from its start orbit."""
    return has_bernal_privilege(m)
