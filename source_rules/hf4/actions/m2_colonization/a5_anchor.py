"""Anchoring a Bernal (2A5)."""

from kg.rules import (
    Action,
    Choice,
    at_issue,
    book,
    change,
    check,
    define,
    fact,
    mentioned,
    normal,
    on_request,
    option,
    rare,
    stated,
)
from source_rules.hf4.actions.m3_conflict.d_war.d4c_anchoring import Anchorage, Anchoring, anchor_in_conflict
from source_rules.hf4.table.bernal import BernalCard
from source_rules.hf4.table.blocs import Bloc
from source_rules.hf4.table.card import Cooled, overheats
from source_rules.hf4.table.colonists import Profession, Staffed, declines_delegates
from source_rules.hf4.table.faction import Privilege, Privileged, has_privilege
from source_rules.hf4.table.glitches import Triggering
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.player import Earning, Whose
from source_rules.hf4.table.politics import REPUBLIC, WARTIME
from source_rules.hf4.table.site import Industrialized, InZone
from source_rules.high_frontier import Zone


class Berth(Choice):
    PLAIN = option("plain", "None of these")
    LANDER_BURN = "lander-burn"
    HAZARD = "hazard"
    SITE = "site"


class AdjacentSite(Industrialized):
    dirtside_already: bool = rare("Is that Factory a Dirtside already?", "Of any Anchored Bernal.")


class Anchor(Anchoring, InZone, Cooled, Earning, Privileged, Triggering, Staffed):
    specialty_of = Profession.INDUSTRIALIST

    site: AdjacentSite = fact("The Adjacent Site that is to be its Dirtside")
    space: Berth = fact(
        "Is the Bernal's Space a lander burn, a Hazard or a Site?", "See its icon.", usually=Berth.PLAIN
    )
    shares_space: bool = rare("Is another Bernal in that Space?", "Anyone's.")
    has_home_bernal: bool = rare("Do you have a Home Bernal already?", "Another one, in a Home Orbit.")
    keeps_supports: bool = rare(
        "Is any of its supports kept?", "A generator, reactor or radiator of its chain."
    )
    solar_supports: bool = rare("Is any of its supports Solar-Powered?", "It shows the sun icon.")
    powersat_push: bool = rare("Does a Powersat push it?", "Yours, or one that you negotiate.")
    bernal_card: BernalCard = fact("Which Bernal is it?", "Its name.", usually=BernalCard.OTHER)
    in_geo: bool = rare("Is the Home Orbit GEO?", "It matters to the GEO Elevator.")
    first_home: bool = normal("Is it the first time that you anchor a Home Bernal?", "In this game.")
    promoted: bool = rare("Is the Bernal promoted?", "It shows its Purple-Side.")
    stated_colonists_gained: int = stated("How many Colonists exomigrate?", (0, 4))
    stated_delegates: int = stated("How many delegates are gained?", (0, 4))
    stated_epic_hazard: bool = stated("Is an Epic Hazard Roll made?")
    stated_elevator: bool = stated("Is Earth's Space Elevator said to be built?")


anchor = Action(
    "anchor",
    "Anchor a Bernal",
    Anchor,
    "2A5 Anchoring",
    phrases=(
        "anchor my bernal in a home orbit",
        "anchor next to my factory",
        "anchor beside an opponent's factory",
        "anchor a second home bernal",
        "anchor with a solar generator at jupiter",
        "anchor the GEO elevator",
        "anchor a home bernal as an independent",
        "declare an ET home bernal",
        "count my stanford ring as my home",
        "anchor a bernal at luna",
        "re-anchor my space station",
    ),
    examples={
        "By your own Factory": {"politics": "peace", "bernal": "other", "site": {"factory": "you"}},
        "An ET Home": {
            "politics": "war",
            "player": "red",
            "bernal": "et-home-bernal",
            "dirtside_hydration": 4,
        },
    },
    asks=("site.factory",),
)
anchor.include(anchor_in_conflict)


def at_home_orbit(m: Anchor) -> bool:
    return m.bernal is Anchorage.HOME_BERNAL


def dirtside_at_issue(m: Anchor) -> bool:
    conflict = ("politics", "player", "dirtsides", "dirtside_hydration", "stanford")
    return not at_home_orbit(m) and (at_issue(m, "site") or is_core_question(m, *conflict))


@anchor.forbid("2A5a Orbital Requirement")
def no_dirtside(m: Anchor) -> bool:
    """Outside a Home Orbit, a Bernal anchors only Adjacent to a Factory of yours."""
    if not dirtside_at_issue(m) or m.site.factory is Whose.YOU:
        return False
    return m.site.factory is Whose.NOBODY or not book["later", "anchor_by_any_factory"]


@anchor.forbid("2A5a Orbital Requirement")
def dirtside_taken(m: Anchor) -> bool:
    """The Factory that it anchors by must not be a Dirtside already."""
    return m.site.dirtside_already and not at_home_orbit(m)


@anchor.forbid("2A5a Orbital Requirement")
def bad_berth(m: Anchor) -> bool:
    """A Bernal cannot anchor on a lander burn, a Hazard or a Site, or in the Space of another Bernal."""
    return m.space is not Berth.PLAIN or m.shares_space


@anchor.forbid("2A5a Orbital Requirement", "2B3 Home Bernal")
def second_home(m: Anchor) -> bool:
    """With a Home Bernal, you may not anchor a second one in a Home Orbit."""
    return m.has_home_bernal and at_home_orbit(m)


@anchor.forbid("2A5a Orbital Requirement", "2Ba Dirtside")
def moon_treaty(m: Anchor) -> bool:
    """By treaty, no Bernal anchors to a Factory on Luna."""
    return m.at_luna


@moon_treaty.unless("3F5a Space Republic")
def treaty_ended(m: Anchor) -> bool:
    """A Space Republic lets Bernals anchor at Luna."""
    return m.politics in REPUBLIC


@anchor.forbid("1D2c Casus Belli", module="not module-3")
def independent_at_home(m: Anchor) -> bool:
    """In a War of Independence, an Independent can keep no Home Bernal."""
    return m.politics in WARTIME and at_home_orbit(m) and m.bloc is Bloc.INDEPENDENCE


@anchor.forbid("2A5b Card Requirements", "2B6e Supports", "3E9a Unanchor Effects")
def unsupported(m: Anchor) -> bool:
    """Each time that it anchors, a Bernal needs all its supports, radiators too."""
    return not m.supports or overheats(m)


@anchor.forbid("2A5b Card Requirements")
def supports_not_spent(m: Anchor) -> bool:
    """Anchoring Decommissions the Bernal's support chains, radiators too."""
    return m.keeps_supports


@anchor.forbid("2A5c Solar-Powered Requirements")
def too_dim(m: Anchor) -> bool:
    """From the Jupiter Zone outward, Solar-Powered supports do not serve for anchoring."""
    return m.solar_supports and not at_home_orbit(m) and m.zone.beyond(Zone.CERES)


@too_dim.unless("2A5c Solar-Powered Requirements")
def beamed(m: Anchor) -> bool:
    """With a Powersat push, Solar-Powered supports work in every Zone."""
    return m.powersat_push or has_privilege(m, Privilege.POWERSAT)


@anchor.remedy("2A5c Solar-Powered Requirements", "N4a Powersat")
def get_a_push(m: Anchor) -> dict[str, object] | None:
    """Get a push from a Powersat."""
    return change(m, powersat_push=True) if too_dim(m) else None


@anchor.allow("2A5a Orbital Requirement", "2A5 Anchoring", "2Bc Anchoring")
def well_placed(m: Anchor) -> bool:
    """A Bernal anchors in a Home Orbit, or Adjacent to a Factory of yours that is not yet a Dirtside."""
    return mentioned(m, "site", "space", "shares_space") or is_core_question(m, "politics", "player")


anchor.explain(
    "anchoring_triggers", lambda m: m.glitched, "Anchoring is a Glitch Trigger.", "2A5d Glitch Trigger"
)


@anchor.allow("2B3 Home Bernal", "2Bb Home Orbits", "2B3a Bank")
def new_home(m: Anchor) -> bool:
    """Any Bernal in any Home Orbit becomes your Bank, and unlocks your faction privilege."""
    return at_home_orbit(m) and (mentioned(m, "bernal_card") or is_core_question(m, "politics", "player"))


@define("2A5f Exomigration", "2Ca Colonist Limit")
def colonists_gained(m: Anchor) -> int:
    """Anchoring brings {colonists_per_bernal} Colonist at once, and {colonists_per_promotion} more if
    promoted."""
    return book.colonists_per_bernal + (book.colonists_per_promotion if m.promoted else 0)


@define("2A5f Exomigration", "2A6c Delegates")
def anchoring_delegates(m: Anchor) -> int:
    """Each Colonist whom anchoring brings comes with a delegate."""
    return colonists_gained(m)


@define("2B3b Faction Privilege Unlocked")
def secretarys_grant(m: Anchor) -> int:
    """The Secretary-General takes {secretary_home_grant} Aqua on first anchoring a Home Bernal."""
    earned = m.privilege is Privilege.SECRETARY_GENERAL and at_home_orbit(m) and m.first_home
    return book.secretary_home_grant if earned else 0


@define("1B9e GEO Space Elevator", "2B4i GEO Elevator")
def builds_elevator(m: Anchor) -> bool:
    """Anchoring the GEO Elevator Bernal in GEO builds Earth's Space Elevator."""
    return m.bernal_card is BernalCard.GEO_ELEVATOR and at_home_orbit(m) and m.in_geo


@define("2A5 Anchoring", "1B9e GEO Space Elevator")
def takes_epic_hazard(m: Anchor) -> bool:
    """Anchoring takes no Epic Hazard Roll, even where it builds Earth's elevator."""
    launcher = m.bernal_card in (BernalCard.GEO_ELEVATOR, BernalCard.LOFSTROM_LOOP)
    return bool(book["later", "hazardous_launchers"]) and launcher and at_home_orbit(m)


check(anchor, "colonists_gained", "Colonists gained", colonists_gained, shown=on_request)
check(
    anchor,
    "delegates",
    "Delegates gained",
    anchoring_delegates,
    shown=on_request,
    also_right=lambda m, claimed: declines_delegates(claimed, anchoring_delegates(m)),
)
check(anchor, "income", "Aqua gained", secretarys_grant, shown=lambda m: bool(secretarys_grant(m)))
check(
    anchor,
    "elevator",
    "Earth's elevator is built",
    builds_elevator,
    shown=lambda m: m.bernal_card is BernalCard.GEO_ELEVATOR,
)
check(anchor, "epic_hazard", "An Epic Hazard Roll is made", takes_epic_hazard, shown=on_request)
