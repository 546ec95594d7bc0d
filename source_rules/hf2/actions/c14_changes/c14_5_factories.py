"""Industrializing, the lunar factory and claim jumps (14.5, 18.2, 20.6)."""

from kg.rules import (
    Action,
    Choice,
    Gap,
    at_issue,
    check,
    define,
    fact,
    mentioned,
    normal,
    option,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.felony import Felony, felony_rules
from source_rules.hf2.table.modules import COLONISTS, FREIGHTERS
from source_rules.hf2.table.performer import EngineeringOperation, Operation, Performer, operation
from source_rules.hf2.table.player import Players
from source_rules.hf2.table.politics import Power, is_in_power
from source_rules.hf2.table.site import (
    ClaimOwner,
    SiteClaim,
    SiteOnLuna,
    SiteType,
    luna_is_closed,
    lunar_limit,
)
from source_rules.hf2.table.track import Track, value_after, value_with
from source_rules.high_frontier import Owner

SUBJECTS = ("performer", "claim", "worker", "refinery", "colonist_reactor", "freighter_drawn")


class Worker(Choice):
    ROBONAUT = "robonaut"
    ROBOT_COLONIST = option("robot-colonist", module=COLONISTS)
    HUMAN_COLONIST = option("human-colonist", module=COLONISTS)
    NONE = "none"


class Perk(Choice):
    NONE = "none"
    C = option("C", module=FREIGHTERS)
    S = option("S", module=FREIGHTERS)
    M = option("M", module=FREIGHTERS)
    V = option("V", module=FREIGHTERS)
    D = option("D", module=FREIGHTERS)
    HIIPER = option("hiiper", "HIIPER", module=FREIGHTERS)


class Site(SiteOnLuna, SiteType, SiteClaim):
    push_site: bool = rare("Is the site Mercury, Venus or Io?", "These are the Push Factory sites.")


def usual_first(said: Said) -> object:
    """A type that has a factory, or whose value has fallen, was industrialized before."""
    if said.factories is not None:
        return said.factories == 0
    return False if said.track is not None and said.track < 10 else None


class Industry(ClaimOwner, Track, Players, EngineeringOperation):
    worker: Worker = fact(
        "What is decommissioned with the refinery?", "In the robonaut's role.", usually=Worker.ROBONAUT
    )
    refinery: bool = normal("Is a working refinery decommissioned?", "With its supports.")
    colonist_reactor: bool = rare(
        "Is a colonist's on-board reactor the support?", "For the refinery or robonaut.", module=COLONISTS
    )
    site: Site = fact("The site")
    freighter_drawn: Perk = fact(
        "Which Freighter Card is drawn for free?",
        "Its product letter, or the HIIPER.",
        usually=Perk.NONE,
        module="freighter",
    )
    first_of_type: bool = fact(
        "Are you the first to industrialize that spectral type?",
        "No player has done so in this game.",
        follows=usual_first,
    )
    same_turn: bool = normal(
        "Is the freighter drawn this turn?", "The turn of the factory.", module="freighter"
    )
    stated_track: int = stated("What does the Exploitation Track show afterwards?", (0, 99))


industrialize = Action(
    "industrialize",
    "Industrialize a claim",
    Industry,
    "14.5 Dirtside, Lab",
    phrases=(
        "industrialize my claim",
        "build a factory",
        "decommission a robot colonist instead of a robonaut",
        "put a factory on Luna",
        "draw a free freighter for the first factory of a type",
        "move the exploitation track",
    ),
    examples={"Luna with four players": {"site.luna": True, "players": 4}},
    assumes={"claim": Owner.YOU},
)
industrialize.include(operation)


industrialize.include(lunar_limit, when=lambda m: m.site.luna)


@industrialize.impossible
def first_of_several(m: Industry) -> bool:
    """The first factory of a type finds no other on the map, and its track at the top."""
    if not (mentioned(m, "first_of_type") and m.first_of_type):
        return False
    return (mentioned(m, "factories") and m.factories > 0) or (
        mentioned(m, "track") and m.track < value_with(0)
    )


@industrialize.allow("14.5D Lunar Factory")
def luna_is_open(m: Industry) -> bool:
    """In a game of {lunar_factory_players}, Luna may take a factory."""
    return m.site.luna and not luna_is_closed(m)


@industrialize.forbid("14.5 Dirtside, Lab")
def no_claim(m: Industry) -> bool:
    """A factory is a cube on a claim disk."""
    return m.claim_owner is Owner.NOBODY


@industrialize.forbid("20.6 Colonist Card")
def human_as_robonaut(m: Industry) -> bool:
    """Only a robot colonist stands in for the robonaut."""
    return m.worker is Worker.HUMAN_COLONIST


@industrialize.allow("20.6 Colonist Card")
def robot_as_robonaut(m: Industry) -> bool:
    """A robot colonist may be decommissioned in the robonaut's place."""
    return m.worker is Worker.ROBOT_COLONIST


@industrialize.allow("20.3F On-Board Nuclear", "20.6 Colonist Card")
def colonist_as_reactor(m: Industry) -> bool:
    """A colonist's on-board reactor may support the refinery or robonaut."""
    return m.colonist_reactor


@define("14.2D New Resource", "19.5C Interplanetary Trade")
def track_after(m: Industry) -> int:
    """The first factory of a type leaves the track at {track_value.first}; each later one lowers it."""
    may_be_first = not mentioned(m, "factories") and at_issue(m, "first_of_type", "track")
    return value_with(1) if may_be_first and m.first_of_type else value_after(m, 1)


def only_the_track_is_left(m: Industry) -> bool:
    """With nothing else in dispute, what is wanted is the factory's effect on the track."""
    return not at_issue(m.site, "luna") and not any(at_issue(m, name) for name in SUBJECTS)


check(industrialize, "track", "The Exploitation Track", track_after, needed=only_the_track_is_left)
left_to_base(
    industrialize,
    "What else industrializing needs",
    "5.7",
    "14.5 Dirtside, Lab",
    "20.6 Colonist Card",
    "16.0 Operations",
    when=lambda m: m.claim_owner is Owner.OPPONENT or m.worker is Worker.NONE or not m.refinery,
)
perk = industrialize.only(lambda m: m.freighter_drawn is not Perk.NONE)


hiiper_for_the_first = Gap(
    "18.2 Freighter Rules",
    why="The HIIPER is offered for a factory on Mercury, Venus or Io, with no word on whether "
    "that must be the first of its type.",
    readings=("It only replaces the first factory's free card.", "Any factory there earns it."),
)


@perk.forbid("18.2 Freighter Rules")
def perk_not_earned(m: Industry) -> bool:
    """The free freighter is for the first to industrialize a spectral type, on that same turn."""
    if not m.same_turn:
        return True
    return not m.first_of_type and (m.freighter_drawn is not Perk.HIIPER or hiiper_for_the_first())


@perk.forbid("18.2 Freighter Rules")
def wrong_freighter(m: Industry) -> bool:
    """The free freighter has the site's letter, or is the HIIPER if the site is Mercury, Venus or Io."""
    if m.freighter_drawn is Perk.HIIPER:
        return not m.site.push_site
    return m.freighter_drawn.value != m.site.spectral_type.value


@perk.allow("18.2 Freighter Rules")
def earns_a_freighter(m: Industry) -> bool:
    """The first factory of a type earns a freighter of that letter, or on a push site the HIIPER."""
    return m.first_of_type


class Seizure(ClaimOwner, Power, Players, Operation):
    site: SiteClaim = fact("The site on Luna")
    swaps_claim: bool = rare("Is the claim disk swapped too?", "As well as the cube.")
    as_free_action: bool = rare("Is it done without spending an operation?", "As a free action.")


seize = Action(
    "seize-lunar-factory",
    "Seize or reclaim the lunar factory",
    Seizure,
    "14.5D Lunar Factory",
    phrases=(
        "seize the factory on Luna",
        "nationalize the moon factory while in power",
        "reclaim my lunar factory",
        "swap the cube on Luna",
        "take over the lunar factory",
        "replace the claim disk on Luna",
    ),
    examples={"The faction in power": {"in_power": "you"}},
    assumes={"players": 5},
)
seize.include(lunar_limit)


@seize.forbid("16.0A Colonist Operations", "20.3A Specialization")
def on_no_specialtys_list(m: Seizure) -> bool:
    """No specialty lists this operation, so only your crew performs it."""
    return m.performer is Performer.COLONIST


@seize.forbid("14.5D Lunar Factory", "14.4 New Space Government")
def no_right_to_seize(m: Seizure) -> bool:
    """The faction in power seizes the lunar factory; if nobody is, the claim's holder reclaims it."""
    return not is_in_power(m) and not (m.in_power is Owner.NOBODY and m.claim_owner is Owner.YOU)


@seize.forbid("14.5D Lunar Factory")
def seizes_the_claim(m: Seizure) -> bool:
    """Seizing changes the cube but never the claim disk."""
    return m.swaps_claim


@seize.forbid("14.5D Lunar Factory")
def seizes_for_free(m: Seizure) -> bool:
    """Seizing takes an operation."""
    return m.as_free_action


jump = Action(
    "claim-jump",
    "Jump a claim, or commit another felony",
    Felony,
    "14.7 Errata",
    phrases=(
        "jump an opponent's claim",
        "commit a felony",
        "steal a claim with my crew",
        "claim jump with a robot",
        "land a mobile factory on someone else's claim",
        "a colonist defends against a felony",
    ),
    examples={"A defended claim": {"opposing_human": True}},
)
jump.include(felony_rules("Jumping a claim", "14.7 Errata"))
