"""Industrializing, the lunar factory and claim jumps (14.5, 18.2, 20.6)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, Rules, at_issue, check, define, fact, in_play, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import Track, value_after
from source_rules.hf2.table.performer import EngineeringOperation, Operation, operation
from source_rules.hf2.table.politics import Felony, Power, felony_rules, is_in_power
from source_rules.hf2.table.terms import Owner, Spectral

SUBJECTS = ("performer", "claim", "worker", "refinery", "colonist_reactor", "freighter_drawn")


class Worker(StrEnum):
    ROBONAUT = "robonaut"
    ROBOT_COLONIST = "robot-colonist"
    HUMAN_COLONIST = "human-colonist"
    NONE = "none"


class Perk(StrEnum):
    NONE = "none"
    C = "C"
    S = "S"
    M = "M"
    V = "V"
    D = "D"
    HIIPER = "hiiper"


class Site(Facts):
    luna: bool = fact("Is the site on Luna?", "Earth's moon.", usually=False)
    spectral_type: Spectral = fact("What is the site's spectral type?", "The letter on its hex.")
    push_site: bool = fact(
        "Is the site Mercury, Venus or Io?", "These are the Push Factory sites.", usually=False
    )


class Industry(Track, EngineeringOperation):
    claim: Owner = fact(
        "Whose claim is on the site?", "The disk that the cube will stand on.", usually=Owner.YOU
    )
    worker: Worker = fact(
        "What is decommissioned with the refinery?", "In the robonaut's role.", usually=Worker.ROBONAUT
    )
    refinery: bool = fact("Is a working refinery decommissioned?", "With its supports.", usually=True)
    colonist_reactor: bool = fact(
        "Is a colonist's on-board reactor the support?",
        "For the refinery or robonaut.",
        usually=False,
        module="colonist",
    )
    site: Site = fact("The site")
    players: int = fact(
        "How many players are in the game?", "Count everyone.", range=(1, 5), words=("players", "player")
    )
    freighter_drawn: Perk = fact(
        "Which Freighter Card is drawn for free?",
        "Its product letter, or the HIIPER.",
        usually=Perk.NONE,
        module="freighter",
    )
    first_of_type: bool = fact(
        "Are you the first to industrialize that spectral type?",
        "No player has done so in this game.",
        module="freighter",
    )
    same_turn: bool = fact(
        "Is the freighter drawn this turn?", "The turn of the factory.", usually=True, module="freighter"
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
)
industrialize.include(operation)


@industrialize.forbid(
    "14.5D Lunar Factory",
    because=lambda m: f"Luna takes a factory only with 5 players, and you are {m.players}.",
)
def luna_is_closed(m: Industry) -> bool:
    """Luna takes a factory only in a game of five."""
    return m.site.luna and m.players < 5


@industrialize.allow("14.5D Lunar Factory")
def luna_is_open(m: Industry) -> bool:
    """In a game of five, Luna may take a factory."""
    return m.site.luna and not luna_is_closed(m)


@industrialize.forbid("14.5 Dirtside, Lab")
def no_claim(m: Industry) -> bool:
    """A factory is a cube on a claim disk."""
    return m.claim is Owner.NOBODY


@industrialize.forbid("20.6 Colonist Card Decommission")
def human_as_robonaut(m: Industry) -> bool:
    """Only a robot colonist stands in for the robonaut."""
    return m.worker is Worker.HUMAN_COLONIST


@industrialize.allow("20.6 Colonist Card Decommission")
def robot_as_robonaut(m: Industry) -> bool:
    """A robot colonist may be decommissioned in the robonaut's place."""
    return m.worker is Worker.ROBOT_COLONIST


@industrialize.allow("20.3F On-Board Nuclear", "20.6 Colonist Card Decommission")
def colonist_as_reactor(m: Industry) -> bool:
    """A colonist's on-board reactor may support the refinery or robonaut."""
    return m.colonist_reactor


@define("14.2D New Resource Exploitation")
def track_after(m: Industry) -> int:
    """The track runs 10, 8, 6, with D as a column of its own."""
    return value_after(m, 1)


def only_the_track_is_left(m: Industry) -> bool:
    """With nothing else in dispute, what is wanted is the factory's effect on the track."""
    return not at_issue(m.site, "luna") and not any(at_issue(m, name) for name in SUBJECTS)


check(industrialize, "track", "The Exploitation Track", track_after, needed=only_the_track_is_left)
left_to_base(
    industrialize,
    "What else industrializing needs",
    "5.7",
    "14.5 Dirtside, Lab",
    "20.6 Colonist Card Decommission",
    "16.0 Operations",
    when=lambda m: m.claim is Owner.OPPONENT or m.worker is Worker.NONE or not m.refinery,
)
perk: Rules[Industry] = Rules()
industrialize.include(perk, when=lambda m: m.freighter_drawn is not Perk.NONE)


@perk.forbid("14.2B Four Colonization")
def no_freighter_deck(m: Industry) -> bool:
    """Without the Freighter Module there is no Freighter Deck to draw from."""
    return not in_play("freighter")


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


class Seizure(Power, Operation):
    claim: Owner = fact("Whose claim disk is under the lunar factory?", "The disk, not the cube.")
    players: int = fact("How many players are in the game?", "Count everyone.", range=(1, 5), usually=5)
    swaps_claim: bool = fact("Is the claim disk swapped too?", "As well as the cube.", usually=False)
    as_free_action: bool = fact(
        "Is it done without spending an operation?", "As a free action.", usually=False
    )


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
)
seize.include(operation)


@seize.forbid("14.5D Lunar Factory")
def no_lunar_factory(m: Seizure) -> bool:
    """Only a game of five has a lunar factory."""
    return m.players < 5


@seize.forbid("14.5D Lunar Factory", "14.4 New Space Government")
def no_right_to_seize(m: Seizure) -> bool:
    """The lunar factory is seized by the faction in power,
    or reclaimed by the claim's holder if nobody is.
    """
    return not is_in_power(m) and not (m.in_power is Owner.NOBODY and m.claim is Owner.YOU)


@seize.forbid("14.5D Lunar Factory")
def seized_wrongly(m: Seizure) -> bool:
    """Seizing takes an operation, and changes the cube but never the claim disk."""
    return m.swaps_claim or m.as_free_action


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


@perk.allow("18.2 Freighter Rules")
def earns_a_freighter(m: Industry) -> bool:
    """The first factory of a type earns a freighter of that letter, or on a push site the HIIPER."""
    return m.first_of_type
