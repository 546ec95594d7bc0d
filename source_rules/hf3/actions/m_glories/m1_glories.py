"""Claiming a Glory (M1)."""

from enum import StrEnum

from kg.rules import Action, Choice, Rules, book, change, define, fact, given, normal, option, rare, total
from source_rules.hf3.actions.m_glories.m0_claiming import Award, award, orange_side_up
from source_rules.hf3.actions.m_glories.m1_searches import (
    Expedition,
    finds_life,
    finds_ocean,
    life,
    ocean,
    standing,
)
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE
from source_rules.hf3.table.site import Science
from source_rules.hf3.table.terms import in_words
from source_rules.high_frontier import Owner, Zone


class Glory(Choice):
    GOLDEN_APPLES = "golden-apples-of-the-sun"
    OUTER_DIASPORA = "outer-diaspora"
    SAVING_THE_EARTH = "saving-the-earth"
    CUDOS = option("search-for-cudos", "Search for CUDOS")
    ET_LIFE = option("search-for-et-life", "Search for ET life")
    SUBMERSIBLE = "submersible-prospectors"
    YELLOW_RETURN = "yellow-side-with-return-to-earth"
    YELLOW_OTHER = "other-yellow-side"


TERMS = {
    Glory.GOLDEN_APPLES: "give up a refinery and its supports on the Kreutz Sungrazer, whoever owns the site",
    Glory.OUTER_DIASPORA: "have Space Colonies in {} different zones",
    Glory.SAVING_THE_EARTH: "give up a refinery and its supports on both Hermes A and Hermes B",
    Glory.CUDOS: "bring a human from your TNO science site and decommission it in LEO",
    Glory.ET_LIFE: "find life and then decommission the finder in LEO or at your Lab",
    Glory.SUBMERSIBLE: "find an ocean and then decommission the finder in LEO or at your Lab",
}


class Rock(StrEnum):
    KREUTZ_SUNGRAZER = "kreutz-sungrazer"
    HERMES_A = "hermes-a"
    HERMES_B = "hermes-b"
    ELSEWHERE = "elsewhere"


class Method(StrEnum):
    FREE_ACTION = "free-action"
    INDUSTRIALIZE = "industrialize"
    SALE_OR_SWAP = "sale-or-swap"
    INVOLUNTARY = "involuntary"


class Explorer(Choice):
    CREW = "crew"
    HUMAN_COLONIST = option("human-colonist", module=COLONIST_MODULE)
    EMANCIPATED_ROBOT = option("emancipated-robot", module=COLONIST_MODULE)
    ROBOT = option("robot", module=COLONIST_MODULE)
    BERNAL = option("bernal", module=BERNAL_MODULE)
    NO_HUMAN = "no-human"


class Port(Choice):
    LEO = option("leo", "LEO")
    YOUR_LAB = "your-lab"
    OPPONENTS_LAB = option("opponents-lab", "Opponent's lab")
    ELSEWHERE = "elsewhere"


class Feat(Expedition, Award):
    glory: Glory = fact("Which Glory is claimed?", "The six names are those of the orange sides.")
    refinery_sites: list[Rock] = fact(
        "Where have you decommissioned a refinery?", "In this turn or earlier ones. List each site."
    )
    method: Method = fact(
        "How was the refinery decommissioned?",
        "Involuntary is by a hazard, an event or combat. For two refineries, give the one in dispute.",
        usually=Method.FREE_ACTION,
    )
    supports_kept: bool = rare(
        "Is any of the refinery's supports missing or kept, radiators aside?",
        "Count generators and reactors, and the supports of supports.",
    )
    without_radiator: bool = rare("Is its radiator absent or kept?", "If it needs cooling.")
    colony_zones: int = fact(
        "In how many different heliocentric zones do you have a Space Colony?",
        "Count domes only, and no Bernal. Or list each colony's zone.",
        range=(0, 9),
        instead_of=("colonies",),
    )
    colonies: list[Zone] = fact("In which zone is each of your Space Colonies?", "One entry for each dome.")
    explorer: Explorer = fact(
        "Which card visited the site, or made the search?",
        "Robot means not emancipated.",
        usually=Explorer.CREW,
    )
    search_failed: bool = rare("Did the search fail, or was none made?", "Or give its roll.")
    returned_to: Port = fact(
        "Where is that card now?", "A Bernal that is no Lab, or your home orbit, counts as elsewhere."
    )
    decommissioned: bool = normal(
        "Do you decommission that card there, as a free action?", "Say no if it stays in play."
    )
    trip_broken: bool = rare(
        "Did that card leave play or your control on the way back?",
        "Say yes too if another card came back in its place.",
    )


claim_glory = Action(
    "claim-glory",
    "Claim a Glory",
    Feat,
    "M1 Glories",
    phrases=(
        "claim a glory card",
        "Golden Apples of the Sun on the Kreutz sungrazer",
        "Outer Diaspora with colonies in five zones",
        "Saving the Earth with refineries on Hermes",
        "Search for CUDOS after visiting a TNO science site",
        "bring my crew back to LEO for the ET life glory",
        "Submersible Prospectors glory",
        "do I have to decommission my crew to get the glory",
    ),
    examples={"Four zones": {"glory": "outer-diaspora", "colony_zones": 4}},
    assumes={"site.claim": Owner.YOU},
)
claim_glory.include(award)
claim_glory.include(standing)


def for_glory(glory: Glory, clause: str, *shared: Rules[Feat]) -> Rules[Feat]:
    rules = claim_glory.only(lambda m: orange_side_up(m) and m.glory is glory)
    for more in shared:
        rules.include(more)

    @rules.allow(
        clause,
        "G9 Claim Glory or Venture",
        because=lambda m: f"You are the first to {TERMS[glory].format(in_words(book.diaspora_zones))}.",
    )
    def claimed(m: Feat) -> bool:
        """The first player to fulfill a Glory claims it as a free action, at no cost."""
        return not beaten_to_it(m)

    @rules.forbid(clause)
    def beaten_to_it(m: Feat) -> bool:
        """A Glory goes only to the first player to fulfill it."""
        return m.opponent_first

    return rules


def refinery_rules(clause: str) -> Rules[Feat]:
    rules: Rules[Feat] = Rules()

    @rules.forbid(clause)
    def not_set_up_by_choice(m: Feat) -> bool:
        """The refinery must be given up voluntarily, by a free action or by industrializing.
        This is the editors' own addition."""
        return m.method in (Method.SALE_OR_SWAP, Method.INVOLUNTARY)

    @rules.forbid(clause)
    def chain_kept(m: Feat) -> bool:
        """The refinery's supports are decommissioned with it, all but radiators."""
        return m.supports_kept

    @rules.forbid(clause, "I10 Industrialize Operation")
    def industrialized_without_a_claim(m: Feat) -> bool:
        """On a site that is not yours, the refinery can go by a free action but not by industrializing."""
        return m.method is Method.INDUSTRIALIZE and not m.site.is_yours()

    @rules.allow(clause)
    def needs_no_cooling(m: Feat) -> bool:
        """The refinery needs no radiator for this Glory."""
        return m.without_radiator

    return rules


def homecoming_rules(clause: str, *ports: Port) -> Rules[Feat]:
    rules: Rules[Feat] = Rules()
    home = "LEO or a Lab of your own" if Port.YOUR_LAB in ports else "LEO"

    @rules.forbid(clause, "B12 Human")
    def no_human_card(m: Feat) -> bool:
        """It takes a Crew, a human Colonist or an emancipated robot. A Bernal cannot be decommissioned."""
        return m.explorer in (Explorer.ROBOT, Explorer.BERNAL, Explorer.NO_HUMAN)

    @rules.forbid(clause, because=lambda m: f"For this Glory the human must come back to {home}.")
    def not_home(m: Feat) -> bool:
        """The human must come back to LEO, or for a search Glory to a Lab of your own."""
        return m.returned_to not in ports

    @rules.forbid(clause)
    def still_in_play(m: Feat) -> bool:
        """The returning human must be decommissioned, though the card does not say so."""
        return not m.decommissioned

    @rules.remedy(clause)
    def retire_the_human(m: Feat) -> dict[str, object] | None:
        """Decommission the human there, which is no murder."""
        return None if m.decommissioned else change(m, decommissioned=True)

    @rules.forbid(clause)
    def lost_on_the_way(m: Feat) -> bool:
        """The same card must stay in play and yours all the way back, or you start again."""
        return m.trip_broken

    return rules


@claim_glory.forbid("M Glories and Ventures", module="endgame")
def yellow_glory(m: Feat) -> bool:
    """In a game with Futures, only the orange sides can be claimed."""
    return m.glory in (Glory.YELLOW_RETURN, Glory.YELLOW_OTHER)


@claim_glory.forbid("R7 Endgame Module")
def not_back_on_earth(m: Feat) -> bool:
    """A return to Earth's surface means decommissioning the human in LEO."""
    return m.glory is Glory.YELLOW_RETURN and (not m.decommissioned or m.returned_to is not Port.LEO)


APPLES = "M1.1 Golden Apples of the Sun"
apples = for_glory(Glory.GOLDEN_APPLES, APPLES, refinery_rules(APPLES))


@apples.forbid(APPLES)
def not_on_the_sungrazer(m: Feat) -> bool:
    """The refinery must be decommissioned on the Kreutz Sungrazer."""
    return Rock.KREUTZ_SUNGRAZER not in m.refinery_sites


DIASPORA = "M1.2 Outer Diaspora"
diaspora = for_glory(Glory.OUTER_DIASPORA, DIASPORA)


@define(DIASPORA)
def zones_listed(m: Feat) -> int:
    """Each heliocentric zone with a Space Colony of yours counts once."""
    return len(set(m.colonies))


zones_held = total(diaspora, "colony_zones", "The number of zones", zones_listed)


@define(DIASPORA)
def zones(m: Feat) -> int:
    """Each heliocentric zone with a Space Colony of yours counts once."""
    return zones_held(m)


diaspora.show("zones", "Zones with a colony", zones)


@diaspora.forbid(
    DIASPORA,
    because=lambda m: f"It takes colonies in {book.diaspora_zones} different zones, and you have {zones(m)}.",
)
def too_few_zones(m: Feat) -> bool:
    """You need Space Colonies in {diaspora_zones} different zones."""
    return zones(m) < book.diaspora_zones


EARTH = "M1.3 Saving the Earth"
earth = for_glory(Glory.SAVING_THE_EARTH, EARTH, refinery_rules(EARTH))


@earth.forbid(EARTH)
def not_on_both_rocks(m: Feat) -> bool:
    """It takes a refinery on Hermes A and one on Hermes B, not necessarily in the same turn."""
    return Rock.HERMES_A not in m.refinery_sites or Rock.HERMES_B not in m.refinery_sites


CUDOS = "M1.4 Search for CUDOS"
cudos = for_glory(Glory.CUDOS, CUDOS, homecoming_rules(CUDOS, Port.LEO))


@cudos.forbid(CUDOS)
def wrong_site_visited(m: Feat) -> bool:
    """The human must have stood on a TNO science site that was yours."""
    return not m.site.is_yours() or m.site.science is not Science.TNO_SCIENCE


LIFE = "M1.5 Search for ET Life"
et_life = for_glory(Glory.ET_LIFE, LIFE, homecoming_rules(LIFE, Port.LEO, Port.YOUR_LAB), life)


@et_life.forbid(LIFE, "M1.5.1 ET Search Operation")
def no_life_found(m: Feat) -> bool:
    """The human must have made a successful ET Search, with a roll of {life_roll} or less."""
    return m.search_failed or (given(m, "roll") and not finds_life(m))


SUB = "M1.6 Submersible Prospectors"
submersible = for_glory(Glory.SUBMERSIBLE, SUB, homecoming_rules(SUB, Port.LEO, Port.YOUR_LAB), ocean)


@submersible.forbid(SUB, "M1.5.1~2 Ocean Search Operation")
def no_ocean_found(m: Feat) -> bool:
    """The human must have made a successful Ocean Search, rolling the site's size or less."""
    return m.search_failed or (given(m, "roll") and not finds_ocean(m))
