"""Prospecting (I6)."""

from typing import NamedTuple

from kg.rules import (
    Action,
    Choice,
    at_issue,
    check,
    count,
    define,
    fact,
    given,
    mentioned,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import Crime
from source_rules.hf4.table.card import Cooled, Isru, Platform, Supported, is_supported, overheats
from source_rules.hf4.table.colonists import Profession, Staffed
from source_rules.hf4.table.cubes import PlacesDisk
from source_rules.hf4.table.faction import Privilege, has_privilege
from source_rules.hf4.table.glitches import Triggering
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.player import Consent, Whose
from source_rules.hf4.table.site import Atmosphere, Bordered, Claimed, Hydrated, Lunar, Sized, Sungrazer


class Between(Choice):
    SAME_SPACE = option("same-space", "The Stack is on the Site")
    NOTHING = option("nothing", "Nothing: it is the next Space")
    CRASH_HAZARD = option("crash-hazard", "Only Crash Hazards")
    LANDER_BURN = option("lander-burn", "Only lander burns and Crash Hazards")
    BUGGY_ROAD = option("buggy-road", "A buggy road")
    AEROBRAKE_HAZARD = option("aerobrake-hazard", "An Aerobrake Hazard")
    OTHER_SPACE = option("other-space", "Any other Space")


ADJACENT = (Between.NOTHING, Between.CRASH_HAZARD, Between.LANDER_BURN)


class ProspectedSite(Hydrated, Sized, Claimed, Lunar, Atmosphere, Sungrazer, Bordered):
    roll: int = fact("What does the prospecting die show?", "The first roll.", range=(1, 6), optional=True)
    rerolls: list[int] = fact("What do any re-rolls show?", "In order.", range=(1, 6), usually=[])
    stated_success: bool = stated("Is a Claim placed there?")
    between: Between = fact(
        "What lies between your Stack and the Site?", "Along the lines.", usually=Between.SAME_SPACE
    )


class Prospect(Isru, Supported, Cooled, PlacesDisk, Triggering, Staffed, Consent, Crime):
    specialty_of = Profession.PROSPECTOR

    site: ProspectedSite = fact("The Site")
    more_sites: list[ProspectedSite] = fact(
        "Which other Sites does the same Operation prospect?", "With a raygun or a buggy.", usually=[]
    )
    isru_reduction: int = count(
        "By how much do Colocated Abilities lower that ISRU?", "0 if the rating that you gave has them.", 4
    )
    chosen_before_rolling: bool = normal("Are all the Sites named before the first roll?", "For a raygun.")
    microprobe: bool = rare("Is the raygun the Lorentz-propelled microprobe?", "Its Ability gives a re-roll.")


class Attempt(NamedTuple):
    move: Prospect
    site: ProspectedSite
    number: int


prospect = Action(
    "prospect",
    "Prospect a Site",
    Prospect,
    "I6 Prospect Operation",
    phrases=(
        "make a prospecting roll",
        "prospect an asteroid with my robonaut",
        "is my ISRU low enough for this site",
        "raygun several sites from orbit",
        "reroll a failed prospect with a buggy",
        "prospect a busted site again",
        "prospect luna without permission",
        "prospect the moon during the war",
        "the first player refuses to let me prospect",
        "stake a claim on luna",
    ),
    examples={
        "Too dry": {"isru": 3, "site": {"hydration": 2, "size": 4}},
        "An enemy 1st Player": {"politics": "war", "relation": "enemy", "permission": False},
    },
    assumes={"site.luna": True, "site.claim": Whose.NOBODY, "more_sites.claim": Whose.NOBODY},
)


def attempts(m: Prospect) -> list[Attempt]:
    return [Attempt(m, site, number) for number, site in enumerate((m.site, *m.more_sites), 1)]


each_site = prospect.each(attempts, label=lambda attempt: f"Site {attempt.number}")


@prospect.forbid("I6 Prospect Operation", "J2b ISRU Refueling")
def idle_prospector(m: Prospect) -> bool:
    """Prospecting needs an Operational card with an ISRU rating."""
    return not is_supported(m) or overheats(m) or (given(m, "platform") and m.platform is Platform.NONE)


@each_site.forbid("I6 Prospect Operation")
def already_prospected(a: Attempt) -> bool:
    """Only a Site that is neither claimed nor Busted can be prospected."""
    return a.site.busted or a.site.claim is not Whose.NOBODY


@each_site.forbid("I6 Prospect Operation")
def out_of_reach(a: Attempt) -> bool:
    """The card must be on the Site, unless a raygun is Adjacent or a buggy road leads there."""
    return a.site.between is not Between.SAME_SPACE


@out_of_reach.unless("I6a Raygun Prospecting")
def in_raygun_range(a: Attempt) -> bool:
    """A raygun prospects any Adjacent Sites; lander burns and Crash Hazards between do not count."""
    return a.site.between in ADJACENT and a.move.platform is Platform.RAYGUN


@out_of_reach.unless("I6b Buggy Prospecting")
def along_a_road(a: Attempt) -> bool:
    """A buggy also prospects the Sites that a buggy road joins to its own."""
    return a.site.between is Between.BUGGY_ROAD and a.move.platform is Platform.BUGGY


@each_site.forbid("I6a Raygun Prospecting")
def beyond_the_raygun(a: Attempt) -> bool:
    """A raygun reaches only Adjacent Sites, and not those across an Aerobrake Hazard or a buggy road."""
    return out_of_reach(a) and given(a.move, "platform") and a.move.platform is Platform.RAYGUN


@each_site.forbid("I6a Raygun Prospecting")
def opaque_atmosphere(a: Attempt) -> bool:
    """A raygun cannot prospect an Atmospheric Site from a distance."""
    return a.site.atmospheric and in_raygun_range(a)


@prospect.forbid("I6a Raygun Prospecting")
def sites_added_late(m: Prospect) -> bool:
    """All the Sites must be chosen before any size roll is made."""
    return not m.chosen_before_rolling


@prospect.forbid("I6c Missile Prospecting", "I6 Prospect Operation")
def one_site_only(m: Prospect) -> bool:
    """A missile prospects one Site, the one that it is on, with one roll."""
    return bool(m.more_sites or m.site.rerolls) and m.platform is Platform.MISSILE


@define("I6 Prospect Operation")
def rating(m: Prospect) -> int:
    """Colocated Abilities may lower the ISRU rating, but never below 0."""
    return max(0, m.isru - m.isru_reduction)


def hydration_at_issue(a: Attempt) -> bool:
    brought_up = at_issue(a.move, "isru") or at_issue(a.site, "hydration", "size", "roll")
    return brought_up or is_core_question(a.move, "politics", "permission")


@each_site.forbid(
    "I6 Prospect Operation",
    because=lambda a: f"ISRU {rating(a.move)} is above the Site's Hydration of {a.site.hydration}.",
)
def too_dry(a: Attempt) -> bool:
    """The card's ISRU rating must be no higher than the Site's Hydration."""
    return hydration_at_issue(a) and rating(a.move) > a.site.hydration


@each_site.allow(
    "I6 Prospect Operation",
    because=lambda a: f"ISRU {rating(a.move)} is no higher than the Site's Hydration of {a.site.hydration}.",
)
def wet_enough(a: Attempt) -> bool:
    """A card may prospect a Site whose Hydration is at least its ISRU rating."""
    return hydration_at_issue(a) and not too_dry(a) and not mentioned(a.site, "stated_success")


@define("I6 Prospect Operation")
def rerolls_allowed(a: Attempt) -> int:
    """A size roll is made once, unless the platform or an Ability gives a re-roll."""
    return 0


@rerolls_allowed.plus("I6b Buggy Prospecting")
def buggy_reroll(a: Attempt) -> int:
    """A buggy may re-roll a failed size roll once."""
    return int(a.move.platform is Platform.BUGGY)


@rerolls_allowed.plus("B6a Faction Privilege")
def blink_telescope(a: Attempt) -> int:
    """Blink Telescope gives a raygun one re-roll, for the first Site of the Operation."""
    m = a.move
    return int(
        a.number == 1 and has_privilege(m, Privilege.BLINK_TELESCOPE) and m.platform is Platform.RAYGUN
    )


@rerolls_allowed.plus("I6a Raygun Prospecting")
def microprobe_reroll(a: Attempt) -> int:
    """The Lorentz-propelled microprobe re-rolls one failure in the whole Operation."""
    earlier = attempts(a.move)[: a.number - 1]
    return int(a.move.microprobe and all(len(e.site.rerolls) <= blink_telescope(e) for e in earlier))


@each_site.forbid("I6 Prospect Operation", "I6b Buggy Prospecting", "I6a Raygun Prospecting")
def too_many_rerolls(a: Attempt) -> bool:
    """A failed size roll stands, but for one re-roll with a buggy, a microprobe or Blink Telescope."""
    return bool(a.site.rerolls) and len(a.site.rerolls) > rerolls_allowed(a)


@define("I6 Prospect Operation")
def roll_reduction(a: Attempt) -> int:
    """A size roll is the die as it falls, unless an Ability lowers it."""
    return 0


def target(a: Attempt) -> int:
    return a.site.size + roll_reduction(a)


@define("I6 Prospect Operation")
def success(a: Attempt) -> bool:
    """A roll no higher than the Site's Size places a Claim, and any other leaves the Site Busted."""
    site = a.site
    return site.kreutz or any(roll <= target(a) for roll in site.rerolls) or site.roll <= target(a)


def outcome_wanted(m: Prospect) -> bool:
    return mentioned(m.site, "roll", "size", "kreutz")


@define("I6 Prospect Operation")
def first_success(m: Prospect) -> bool:
    """A roll no higher than the Site's Size places a Claim, and any other leaves the Site Busted.
    The kreutz sungrazer never fails."""
    return success(attempts(m)[0])


prospect.show("success", "A Claim is placed", first_success, when=outcome_wanted)
prospect.show("isru", "ISRU rating", rating, when=lambda m: mentioned(m, "isru"))


def size_roll(a: Attempt) -> str:
    if a.site.kreutz:
        return "Prospecting the kreutz sungrazer always succeeds"
    outcome = "succeeds, and places a Claim" if success(a) else "fails, and the Site is Busted"
    return f"On a Site of Size {a.site.size} the size roll {outcome}"


check(
    each_site,
    "success",
    "A Claim is placed",
    success,
    of=lambda a: a.site,
    says=size_roll,
    shown=lambda a: bool(a.move.more_sites),
)
