"""The Prospect operation (I9)."""

from fractions import Fraction

from kg.rules import Action, Gap, Rules, change, check, define, given
from source_rules.hf3.actions.i_operations.i09_prospect_facts import (
    Attempt,
    DiskSource,
    Marker,
    Pedestal,
    Prospect,
    Site,
    Tool,
)
from source_rules.hf3.table.adjacency import Link, adjacent
from source_rules.hf3.table.isru import IsruCard, crewed_isru, hydration, rating
from source_rules.hf3.table.performer import operation
from source_rules.hf3.table.site import LUNA, Border, size_of
from source_rules.hf3.table.supports import lacks_sunlight, lacks_support

OR_IN_REACH = {Tool.RAYGUN: ", or a raygun adjacent to it", Tool.BUGGY: ", or a buggy on a road to it"}

prospect = Action(
    "prospect",
    "Prospect a site",
    Prospect,
    "I9 Prospect Operation",
    phrases=(
        "prospect a site",
        "roll to claim an asteroid",
        "raygun prospect adjacent sites",
        "buggy reroll a failed prospecting roll",
        "prospect along a buggy road",
        "is my ISRU low enough for this hydration",
        "stake a claim on the moon",
        "prospect a busted site again",
        "survey from orbit",
    ),
    examples={"ISRU 3 at two drops": {"isru": 3, "site": {"hydration": 2, "size": 4}}},
)
attempt: Rules[Attempt] = Rules()
prospect.apply(attempt, lambda m: [Attempt(m, m.site)])
prospect.apply(
    attempt,
    lambda m: [Attempt(m, site) for site in m.more_sites],
    label=lambda a: f"Site {a.m.sites().index(a.site) + 1}",
)


pedestal_decides = Gap(
    "Q2.5.4 Laser-heated Pedestal Growth",
    why="What Pedestal Growth does for a prospect is printed only on its card.",
    external="the card",
)


def helped(m: Prospect) -> bool:
    return m.pedestal_growth is Pedestal.WITH_PROSPECTOR and pedestal_decides()


def is_settled(site: Site) -> bool:
    return given(site, "roll", "stated_success")


@prospect.forbid("I9 Prospect Operation")
def no_working_isru(m: Prospect) -> bool:
    """Prospecting needs an operational card with an ISRU rating."""
    return m.isru_card is IsruCard.NONE or lacks_support(m) or lacks_sunlight(m)


@attempt.forbid(
    "I9 Prospect Operation",
    because=lambda a: f"ISRU {rating(a.m)} is higher than the site's hydration of {hydration(a.site)}.",
)
def too_dry(a: Attempt) -> bool:
    """The ISRU rating must be no higher than the site's hydration."""
    return rating(a.m) > hydration(a.site) and not helped(a.m)


def tell_roll(a: Attempt) -> str:
    return f"That roll {'claims' if success(a) else 'busts'} a site of size {size_of(a.site)}"


def has_roll(a: Attempt) -> bool:
    return given(a.site, "roll")


@attempt.allow(
    "I9 Prospect Operation",
    because=lambda a: f"A card whose ISRU rating is no higher than the hydration may roll. {tell_roll(a)}.",
)
def rolled(a: Attempt) -> bool:
    """A roll no higher than the site's size claims it, and a higher one busts it."""
    return is_settled(a.site)


@attempt.allow("I9.3 Raygun Prospecting")
def raygun_on_the_spot(a: Attempt) -> bool:
    """A raygun on an atmospheric site or a Synodic Comet may always prospect it."""
    special = a.site.is_atmospheric() or a.site.border() is not Border.NONE
    return special and not a.at_range() and a.m.tool is Tool.RAYGUN


@attempt.allow(
    "I9 Prospect Operation",
    because=lambda a: f"ISRU {rating(a.m)} is no higher than the site's hydration of {hydration(a.site)}.",
)
def wet_site(a: Attempt) -> bool:
    """A card whose ISRU rating is no higher than the hydration may roll for the site."""
    return not too_dry(a)


@define("I9 Prospect Operation")
def success(a: Attempt) -> bool:
    """A roll no higher than the site's size claims it, and a higher one busts it."""
    return size_of(a.site) > 5 or (a.site.rerolls[-1] if a.site.rerolls else a.site.roll) <= size_of(a.site)


@define("I9 Prospect Operation")
def success_in_6(a: Attempt) -> int:
    """One die must come up no higher than the site's size."""
    return min(size_of(a.site), 6)


@define("I9 Prospect Operation")
def odds(a: Attempt) -> Fraction:
    """One die must come up no higher than the site's size."""
    return success_in_6(a) * Fraction(1, 6)


def has_two_tries(a: Attempt) -> bool:
    return given(a.m, "tool") and buggy_rerolls(a)


@odds.instead("I9.4 Buggy Prospecting", when=has_two_tries)
def buggy_odds(a: Attempt) -> Fraction:
    """A buggy on the site gets two tries."""
    return 1 - (1 - success_in_6(a) * Fraction(1, 6)) ** 2


@define("I9 Prospect Operation")
def claims(m: Prospect) -> int:
    """Each site whose roll succeeds gets a claim disk."""
    return sum(success(Attempt(m, site)) for site in m.sites())


prospect.show("claims", "Claims placed", claims, when=lambda m: all(map(is_settled, m.sites())))
attempt.show("success_in_6", "Faces of the die that succeed", success_in_6)
attempt.show("odds", "Chance of a claim", odds)
check(
    attempt,
    "success",
    "Site claimed",
    success,
    of=lambda a: a.site,
    says=tell_roll,
    shown=has_roll,
    needed=has_roll,
    also_right=lambda a, _: helped(a.m),
)


@attempt.forbid("A2 Moon Treaty")
def moon_treaty(a: Attempt) -> bool:
    """The two Luna sites can never be prospected."""
    return a.site.luna or a.site.named() in LUNA


@attempt.forbid("I9.1 Busted Sites")
def busted(a: Attempt) -> bool:
    """Nobody can prospect a busted site again."""
    return a.site.marker is Marker.BUSTED


@attempt.forbid("I9.2 Disk Limit", "G11.1 Claim Disk Decommission")
def already_claimed(a: Attempt) -> bool:
    """A claimed site is open to prospecting only once its disk is gone."""
    return a.site.marker is Marker.CLAIMED


@attempt.forbid("P1.5.2 Effects of Failure")
def destroyed(a: Attempt) -> bool:
    """A destroyed site gives no benefit."""
    return a.site.marker is Marker.DESTROYED


@prospect.forbid("I9.2 Disk Limit")
def no_disk_to_place(m: Prospect) -> bool:
    """A claim needs a disk from your supply or another site, never an isotope marker or a Future's disk."""
    return m.claim_disk in (DiskSource.NONE_LEFT, DiskSource.ISOTOPE_MARKER, DiskSource.FUTURE_STAR)


@prospect.forbid("G11.4 Component Dependencies", "I9.2 Disk Limit")
def disk_is_pinned(m: Prospect) -> bool:
    """A disk cannot be taken from under a fixed factory or a Space Colony."""
    return m.claim_disk is DiskSource.UNDER_FIXED_FACTORY


@prospect.allow("I9.2 Disk Limit")
def disk_moved(m: Prospect) -> bool:
    """You may free a disk from another claim, which anyone may then prospect."""
    return m.claim_disk is DiskSource.ANOTHER_CLAIM


@prospect.remedy("I9.2 Disk Limit")
def give_up_a_claim(m: Prospect) -> dict[str, object] | None:
    """Take the disk from one of your bare claims, as a free action."""
    return change(m, claim_disk=DiskSource.ANOTHER_CLAIM)


@attempt.forbid(
    "I9 Prospect Operation",
    because=lambda a: f"The prospecting card must be on the site{OR_IN_REACH.get(a.m.tool, '')}.",
)
def not_on_the_site(a: Attempt) -> bool:
    """The prospecting card must be on the site."""
    return a.at_range()


@not_on_the_site.unless("I9.3 Raygun Prospecting")
def raygun_reaches(a: Attempt) -> bool:
    """A raygun may prospect any sites on or adjacent to its space."""
    return a.m.tool is Tool.RAYGUN and adjacent(a.site)


@attempt.forbid("I9.3 Raygun Prospecting", "B1 Adjacent")
def beyond_the_raygun(a: Attempt) -> bool:
    """A raygun reaches only adjacent sites: not past any space but a crash hazard or lander burn."""
    return not adjacent(a.site) and a.m.tool is Tool.RAYGUN


@attempt.forbid("I9.3 Raygun Prospecting", "Q1.1 Atmospheric Sites")
def through_an_atmosphere(a: Attempt) -> bool:
    """A raygun cannot prospect an atmospheric site from another space."""
    return a.site.is_atmospheric() and a.by_raygun_at_range()


@attempt.forbid(
    "I9.3 Raygun Prospecting",
    "L1.1.1 Synodic Comet Sites",
    because=lambda a: f"A {a.site.border()} comet is out of raygun range in the {a.m.sunspot} section.",
)
def comet_out_of_season(a: Attempt) -> bool:
    """A raygun prospects a Synodic Comet from another space only in the comet's own section."""
    return (
        a.by_raygun_at_range()
        and (border := a.site.border()) is not Border.NONE
        and border.value != a.m.sunspot.value
    )


@prospect.forbid("I9 Prospect Operation", "I9.3 Raygun Prospecting", "I9.4 Buggy Prospecting")
def several_by_missile(m: Prospect) -> bool:
    """Only a raygun or a buggy prospects several sites in one operation."""
    return bool(m.more_sites) and m.tool is Tool.MISSILE


@prospect.forbid("I9.3 Raygun Prospecting")
def site_added_late(m: Prospect) -> bool:
    """All the sites are chosen before any is rolled for."""
    return not m.chosen_before_rolling


@not_on_the_site.unless("I9.4 Buggy Prospecting")
def buggy_drives(a: Attempt) -> bool:
    """A buggy may prospect any sites joined to its own by a buggy road."""
    return a.site.between is Link.BUGGY_ROAD and a.m.tool is Tool.BUGGY


@attempt.forbid("I9 Prospect Operation", "I9.4 Buggy Prospecting")
def rolled_again(a: Attempt) -> bool:
    """A site gets one roll. Only a buggy on it, prospecting nothing else, rerolls a failure, once."""
    return bool(a.site.rerolls) and not helped(a.m)


def one_failure_rerolled(site: Site) -> bool:
    return len(site.rerolls) < 2 and not (given(site, "roll") and site.roll <= size_of(site))


@rolled_again.unless("I9.4 Buggy Prospecting")
def buggy_rerolls(a: Attempt) -> bool:
    """A buggy rerolls a failure once, unless it prospects along a road."""
    if a.m.tool is not Tool.BUGGY or a.at_range() or a.m.more_sites:
        return False
    return not a.site.rerolls or one_failure_rerolled(a.site)


@rolled_again.unless("Q2.4.1 Lorentz-propelled Microprobe", "I9 Prospect Operation")
def microprobe_rerolls(a: Attempt) -> bool:
    """The Microprobe rerolls a single failure, chosen after all the rolls."""
    if not a.m.microprobe or a.m.rerolls_early:
        return False
    return sum(len(site.rerolls) for site in a.m.sites()) == 1 and one_failure_rerolled(a.site)


@prospect.forbid("I9.5 Multiple ISRUs")
def ratings_combined(m: Prospect) -> bool:
    """One ISRU rating, with one symbol, is chosen before the roll."""
    return m.ratings_used > 1


@prospect.forbid("Q2.5.4 Laser-heated Pedestal Growth")
def pedestal_apart(m: Prospect) -> bool:
    """Pedestal Growth helps only from the prospecting card's space, not from the site's."""
    return m.pedestal_growth is Pedestal.ELSEWHERE


prospect.include(crewed_isru)
prospect.include(operation)
