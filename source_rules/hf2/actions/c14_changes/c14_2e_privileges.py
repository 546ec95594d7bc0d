"""Using a Faction or Bernal Privilege (14.2E, 14.7, 19.3A, 19.5A)."""

from enum import StrEnum

from kg.rules import Action, Choice, book, change, check, define, fact, option, stated
from kg.rules.values import spoken
from source_rules.hf2.table.bernal import AnyDirtside
from source_rules.hf2.table.craft import Engine
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.table.politics import (
    Privileges,
    has_bernal_privilege,
    homeless,
    privilege_active,
    privilege_suspended,
)
from source_rules.hf2.table.starship import InStarship
from source_rules.hf2.table.terms import Thruster
from source_rules.high_frontier import Color


class Privilege(Choice):
    FACTION = "other-faction-privilege"
    LAUNCH_FEES = "launch-fees"
    SHIMIZU_RESEARCH = option("shimizu-research", "Shimizu research")
    POWERSAT = "powersat"
    UN_TAXES = option("un-taxes", "UN taxes")
    BERNAL = option("bernal-privilege", "Bernal privilege", module=BERNALS)
    NASA_SCIENCE = option("nasa-science", "NASA science", module=BERNALS)
    SHIMIZU_MARKETPLACE = option("shimizu-marketplace", "Shimizu marketplace", module=BERNALS)
    ESA_PUSH_FACTORY = option("esa-push-factory", "ESA push factory", module=BERNALS)
    PRC_FREE_PIVOT = option("prc-free-pivot", "PRC free pivot", module=BERNALS)
    UN_IMMUNITY = option("un-immunity", "UN immunity", module=BERNALS)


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


class Use(Engine, AnyDirtside, InStarship, Privileges):
    privilege: Privilege = fact(
        "Which privilege is used?",
        "A Faction Privilege is on a crew card, and a Bernal Privilege comes with a promoted Bernal.",
    )
    placed: Placed = fact("What is the UN taxing?", "The piece that was just placed.", usually=Placed.CLAIM)
    stated_tax: int = stated("How many WT does the UN collect for that one piece?", (0, 99))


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
faction = use.only(lambda m: m.privilege in FACTION_HOLDERS)
bernal = use.only(lambda m: m.privilege not in FACTION_HOLDERS)


@use.forbid(
    "14.2E The Most Important",
    "19.5A Bernal Privilege",
    because=lambda m: f"That privilege is {str(HOLDERS[m.privilege]).title()}'s, not {m.player.title()}'s.",
)
def not_yours(m: Use) -> bool:
    """Each faction has its own privileges."""
    return HOLDERS.get(m.privilege) is not None and m.player is not HOLDERS[m.privilege]


@faction.forbid(
    "14.2E The Most Important",
    "14.7 Errata",
    because=lambda m: f"In {m.politics.title()}, only Red has a Faction Privilege.",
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
    """Boost an Ersatz-Bernal first, for {ersatz_price} WT."""
    return change(m, ersatz_bernal=True)


@faction.forbid(
    "14.7 Errata",
    because=lambda m: f"The Powersat pushes Bernals and MW thrusters, not a {spoken(m.thruster)} thruster.",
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
    """The UN collects {un_tax} WT whenever a claim or a factory is placed."""
    return book.un_tax if m.placed is not Placed.CLAIM_JUMP and privilege_active(m) else 0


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


@bernal.forbid("24.1E Converting Your Rocket")
def aboard_a_starship(m: Use) -> bool:
    """A Bernal aboard a starship gives no privileges."""
    return m.in_starship


@bernal.allow("19.5A Bernal Privilege", "14.2E The Most Important")
def bernal_privilege_works(m: Use) -> bool:
    """A promoted Bernal keeps its privilege, even in War or away from its start orbit."""
    return has_bernal_privilege(m)
