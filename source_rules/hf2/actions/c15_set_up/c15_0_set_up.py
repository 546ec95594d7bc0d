"""Setting up (15.0, 19.1)."""

from enum import StrEnum

from kg.rules import Action, at_issue, book, check, define, given, in_play, mentioned, rare, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.modules import CARD_MODULES
from source_rules.hf2.table.player import CrewInHand, Player, Seats
from source_rules.high_frontier import Color


class Orbit(StrEnum):
    L2 = "L2"
    L3 = "L3"
    L4 = "L4"
    L5 = "L5"
    GEO = "GEO"
    HEO = "HEO"
    LEO = "LEO"


START_ORBITS = {
    Color.WHITE: Orbit.L5,
    Color.ORANGE: Orbit.L2,
    Color.GREEN: Orbit.GEO,
    Color.RED: Orbit.L3,
    Color.PURPLE: Orbit.HEO,
}


class SetUp(Player, Seats, CrewInHand):
    quick_start: bool = rare("Is it the Quick Start?", "That variant opens with Idea Turns.")
    stated_start_orbit: Orbit = stated("Where is the Bernal Token placed?", module="bernal")
    stated_starting_wt: int = stated("How many WT does the player start with?", (0, 99))
    stated_decks: int = stated("How many patent decks are laid out?", (0, 99))
    bernal_deck: bool = rare(
        "Are the Bernal Cards made into a deck?", "As opposed to dealt out by color.", module="bernal"
    )
    purple_side_up: bool = rare("Is a new deck stacked purple side up?", "Look at its top card.")
    big_cube_on_map: bool = rare(
        "Does the big cube start on the map?", "As opposed to in your reserves.", module="freighter"
    )
    first_player_chosen: bool = rare(
        "Is the first player picked by some way other than chance?", "By age or color, say."
    )
    first_edition_supports: bool = rare(
        "Are the 1st edition's support cards mixed in?", "They go in the three support decks."
    )


set_up = Action(
    "set-up",
    "Set up the game",
    SetUp,
    "15.0 Set-Up",
    phrases=(
        "set up the game",
        "where does my Bernal start",
        "starting hand and starting WT",
        "choose the first player",
        "play with only some of the modules",
        "lay out the patent decks",
        "use the quick start",
    ),
    examples={"Green's Bernal in L5": {"player": "green", "stated_start_orbit": "L5"}},
)


@set_up.forbid(
    "15.0 Set-Up", because=lambda m: f"The game has five factions, too few for {m.players} players."
)
def too_many_players(m: SetUp) -> bool:
    """The game is for one to five players."""
    return at_issue(m, "players") and m.players > len(Color)


@set_up.forbid("19.1A Bernal Card", "15.0 Set-Up")
def crew_not_aboard(m: SetUp) -> bool:
    """Your hand starts empty, with your crew and Bernal Card already boosted in the Bernal Stack."""
    return m.crew_in_hand


@set_up.forbid("19.1A Bernal Card", "14.2B Four Colonization")
def bernals_in_a_deck(m: SetUp) -> bool:
    """Bernals form no deck: each player gets the one of their color."""
    return m.bernal_deck


@set_up.forbid("15.0 Set-Up")
def wrong_side_up(m: SetUp) -> bool:
    """The new decks lie with their purple sides down."""
    return m.purple_side_up


@set_up.forbid("15.0 Set-Up", module="freighter")
def cube_starts_in_play(m: SetUp) -> bool:
    """Your big cube starts in your reserves."""
    return m.big_cube_on_map


@set_up.forbid("15.0A First Player")
def first_player_not_random(m: SetUp) -> bool:
    """The first player is drawn at random."""
    return m.first_player_chosen


@set_up.forbid("15.0B Quick-Start")
def quick_start_lacks_a_module(m: SetUp) -> bool:
    """The Quick Start needs all four card modules."""
    return m.quick_start and not in_play(CARD_MODULES)


@set_up.forbid("22.4 Werner's Star")
def werner_has_company(m: SetUp) -> bool:
    """Werner's Star is a solitaire game."""
    return at_issue(m, "players") and m.players > 1


@define("15.0 Set-Up")
def decks(m: SetUp) -> int:
    """There are {legacy_decks} legacy decks, and one for each card module but the Bernals."""
    return book.legacy_decks


@decks.plus("18.1 Freighter Card Set-Up")
def freighter_deck(m: SetUp) -> int:
    """Freighters have a deck of their own."""
    return 1


@decks.plus("20.1 Colonist Card Set-Up")
def colonist_deck(m: SetUp) -> int:
    """Human and robot colonists share one deck."""
    return 1


@decks.plus("21.1 Gigawatt Thruster Deck")
def gw_deck(m: SetUp) -> int:
    """GW thrusters have a deck of their own."""
    return 1


@decks.plus("24.1 Set-Up", module="colonist")
def robot_deck(m: SetUp) -> int:
    """For Interstellar the robots have a deck of their own."""
    return 1


@define("19.1C Start Orbit", "19.1B Bernal Token")
def start_orbit(m: SetUp) -> Orbit:
    """White starts in Earth-Luna L5, Orange in L2, Red in L3, Green in GEO and Purple in HEO."""
    return START_ORBITS[m.player]


@define("15.0B Quick-Start")
def quick_start_wt(m: SetUp) -> int:
    """In the Quick Start each player has {quick_start_wt} WT, unless it is an Interstellar one."""
    return book.quick_start_wt


def is_interstellar_purse(m: SetUp, wt: int) -> bool:
    """Interstellar has Quick Starts of its own, which launch-starship tells apart."""
    return in_play("interstellar") and any(
        wt == book["starting_wt", ship] for ship in ("starship", "bernal", "beehive")
    )


def says_more(m: SetUp) -> bool:
    """Whether the dispute is about something other than where the Bernal starts."""
    return (
        m.quick_start
        or m.first_edition_supports
        or given(m, "stated_starting_wt", "stated_decks")
        or mentioned(m, "players")
    )


check(set_up, "decks", "The number of decks", decks)
check(set_up, "start_orbit", "The start orbit", start_orbit, needed=lambda m: not says_more(m))
check(
    set_up,
    "starting_wt",
    "The starting WT",
    quick_start_wt,
    when=lambda m: m.quick_start,
    also_right=is_interstellar_purse,
)


left_to_base(
    set_up,
    "The standard set-up, with its starting WT and hand,",
    "3.0",
    "15.0 Set-Up",
    when=lambda m: (
        (given(m, "stated_starting_wt") and not m.quick_start) or (m.crew_in_hand and not in_play("bernal"))
    ),
)


@set_up.allow("15.0 Set-Up")
def adds_old_supports(m: SetUp) -> bool:
    """The 1st edition's supports may be added to the support decks."""
    return m.first_edition_supports


@set_up.allow("14.2B Four Colonization", "15.0 Set-Up")
def any_modules(m: SetUp) -> bool:
    """Any mix of the four card modules may be set up."""
    return not m.quick_start
