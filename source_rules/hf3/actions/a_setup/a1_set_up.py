"""Setting up the game (A)."""

from kg.rules import Action, book, check, define, given, in_play, on_request
from source_rules.hf3.actions.a_setup.a1_facts import (
    DECKS_BY_MODULE,
    CrewStart,
    GlorySide,
    Module,
    Part,
    SetUp,
)
from source_rules.hf3.table.card import Side

set_up = Action(
    "set-up",
    "Set up the game",
    SetUp,
    "A Setup",
    phrases=(
        "set up the game",
        "how much water do we start with",
        "starting WT in the quick start",
        "deal the crew cards and factions",
        "where does my crew and Bernal start",
        "lay out the patent decks",
        "how many cubes, domes and disks does each player get",
        "choose the starting player",
        "keep other modules while playing without supports",
    ),
    examples={"Starting with 5 WT": {"part": "starting-wt", "stated_starting_wt": 5}},
)


def step(clause: str, part: Part, says: str) -> None:
    """Cite a step of the set-up when it is the one in question."""
    set_up.explain("in_question", lambda m: m.asks_about(part), says, clause)


step("A1 Politics and Sunspot Disks", Part.POLITICS_AND_SUNSPOT, "Both disks begin on their start spaces.")
step("A2 Moon Treaty", Part.LUNA, "Both Luna sites begin busted.")
step("A3 Choose Factions", Part.FACTIONS, "Crews are dealt at random, and again if two share a privilege.")
step("A4 Reserves", Part.PIECES, "Each player takes a fixed supply of pieces.")
step("A7 Bernal Setup", Part.CREW_AND_BERNAL, "Crew and Bernal begin together in the starting orbit.")
step("R3 Bernal Module", Part.CREW_AND_BERNAL, "Without the Bernal module the Crew begins in your hand.")
step("A9 Resource Exploitation", Part.EXPLOITATION_TRACKS, "All five exploitation tracks begin on start.")
step("A10 Starting Player", Part.TURN_ORDER, "Pick the starting player as you like; the order then stays.")
step(
    "A11 Glory and Venture Cards",
    Part.GLORIES_AND_VENTURES,
    "Lay out {glories} Glories and {ventures} Ventures.",
)


@set_up.forbid("A1 Politics and Sunspot Disks")
def disks_misplaced(m: SetUp) -> bool:
    """The Politics and Sunspot disks begin on their start spaces."""
    return not m.disks_on_start


@set_up.forbid("A2 Moon Treaty")
def luna_left_open(m: SetUp) -> bool:
    """Both Luna sites begin busted."""
    return m.luna_sites_busted != 2


@set_up.forbid("A3 Choose Factions")
def factions_misdealt(m: SetUp) -> bool:
    """Crews are dealt at random, again if two share a privilege, and Bernals begin white side up."""
    return not m.crews_dealt_at_random or m.shared_privilege or m.bernal_side is not Side.WHITE


@define("A4 Reserves")
def pieces(m: SetUp) -> int:
    """Each player has a fixed number of each kind of piece."""
    return book["reserves", m.piece]


@define("A5 Thrust and Mass Indicators")
def wet_mass_indicators(m: SetUp) -> int:
    """The Rocket and the Bernal each have {wet_mass_indicators} Wet Mass Indicators, one for each grade of
    fuel."""
    return book.wet_mass_indicators


@define("A8 Patent Decks")
def decks(m: SetUp) -> int:
    """There are {patent_decks} patent decks, less those of the modules that are left out."""
    return book.patent_decks


@decks.plus("R Removing Modules")
def decks_removed(m: SetUp) -> int:
    """A module that is left out takes its decks with it."""
    return -sum(count for module, count in DECKS_BY_MODULE.items() if not in_play(module))


@define("A6 Starting Water")
def starting_wt(m: SetUp) -> int:
    """Each player starts with {starting_wt} WT."""
    return book.starting_wt


@starting_wt.instead("A1.1 Extra WT", when=lambda m: True)
def quick_start_wt(m: SetUp) -> int:
    """In the quick start each player has {quick_start_wt} WT for each patent deck in play."""
    return book.quick_start_wt * decks(m)


@set_up.forbid("A7 Bernal Setup")
def bernal_stack_misplaced(m: SetUp) -> bool:
    """The Crew begins in the Bernal stack, in its faction's starting orbit."""
    crew_elsewhere = given(m, "crew_starts_in") and m.crew_starts_in is not CrewStart.BERNAL
    return crew_elsewhere or not m.bernals_in_starting_orbits


@set_up.forbid("R3 Bernal Module")
def crew_not_in_hand(m: SetUp) -> bool:
    """Without the Bernal module the Crew begins in your hand."""
    return given(m, "crew_starts_in") and m.crew_starts_in is not CrewStart.HAND


@set_up.forbid("R3 Bernal Module")
def no_bernal_to_weigh(m: SetUp) -> bool:
    """Without the Bernal module nothing starts in play, so no Dry Mass Indicator is placed."""
    return given(m, "stated_dry_mass") and m.stated_dry_mass > 0


@define("A7 Bernal Setup")
def dry_mass(m: SetUp) -> int:
    """The Bernal and the Crew start with a dry mass of {starting_dry_mass}."""
    return book.starting_dry_mass


@set_up.forbid("A8 Patent Decks")
def decks_mislaid(m: SetUp) -> bool:
    """Each patent deck is shuffled on its own, and none lies purple side up."""
    return m.purple_side_up or not m.decks_shuffled


@set_up.forbid("A9 Resource Exploitation")
def tracks_misplaced(m: SetUp) -> bool:
    """All five exploitation tracks begin on start."""
    return not m.tracks_on_start


@set_up.forbid("A10 Starting Player")
def order_changed(m: SetUp) -> bool:
    """The turn order is fixed at set-up."""
    return m.turn_order_changes


@define("A11 Glory and Venture Cards")
def glory_side(m: SetUp) -> GlorySide:
    """Glories and Ventures lie orange side up."""
    return GlorySide.ORANGE


@glory_side.instead("R7 Endgame Module", when=lambda m: True)
def side_without_futures(m: SetUp) -> GlorySide:
    """Without the Endgame module, Glories and Ventures lie yellow side up."""
    return GlorySide.YELLOW


check(
    set_up,
    "glory_side",
    "Side up",
    glory_side,
    claim="glory_side",
    says="The side that is up in this game is {}",
    shown=on_request,
)


@define("A11 Glory and Venture Cards")
def glories(m: SetUp) -> int:
    """There are {glories} Glory cards."""
    return book.glories


@define("A11 Glory and Venture Cards")
def ventures(m: SetUp) -> int:
    """There are {ventures} Venture cards."""
    return book.ventures


for name, label, figure, sentence, part in (
    ("starting_wt", "Starting WT", starting_wt, "Each player starts with {} WT", Part.STARTING_WT),
    ("decks", "Patent decks", decks, "This game has {} patent decks", Part.DECKS),
    ("dry_mass", "Bernal's dry mass", dry_mass, "The Bernal's dry mass starts at {}", Part.CREW_AND_BERNAL),
    ("pieces", "Pieces of that kind", pieces, "Each player takes {} of those", None),
    ("wet_mass_indicators", "Wet Mass Indicators", wet_mass_indicators, "Each spacecraft has {}", None),
    ("glories", "Glory cards", glories, "There are {} Glories", None),
    ("ventures", "Venture cards", ventures, "There are {} Ventures", None),
):

    def in_view(m: SetUp, stated: str = f"stated_{name}", part: Part | None = part) -> bool:
        return given(m, stated) or m.asks_about(part)

    check(set_up, name, label, figure, says=sentence, when=in_view, needed=True)


@set_up.forbid("R Removing Modules", "R1 Support Module")
def modules_without_supports(m: SetUp) -> bool:
    """Every other module needs the Support module, so they all go when it does."""
    kept = set(m.modules_kept) if given(m, "modules_kept") else set()
    return bool(kept - {Module.SUPPORT}) and not (Module.SUPPORT in kept and in_play("support"))


@set_up.allow("R Removing Modules", "R1 Support Module")
def modules_chosen(m: SetUp) -> bool:
    """Any modules may be left out, but the Support module only together with all the others."""
    return given(m, "modules_kept")
