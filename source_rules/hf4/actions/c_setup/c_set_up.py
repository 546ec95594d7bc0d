"""Setting up a game (C, O1)."""

from kg.rules import (
    Action,
    Choice,
    Gap,
    book,
    check,
    define,
    fact,
    given,
    in_play,
    mentioned,
    normal,
    on_request,
    option,
    rare,
    stated,
)
from source_rules.hf4.table.assembly import IDEOLOGY_OF, Ideology, InIdeology, Module0
from source_rules.hf4.table.blocs import Bloc
from source_rules.hf4.table.length import GameLength, cycles, may_be_short
from source_rules.hf4.table.player import Color


class Piece(Choice):
    ROCKET = "rocket"
    DRY_MASS_CHIT = "dry-mass-chit"
    WET_MASS_CHIT = "wet-mass-chit"
    CUBE = option("cube", "Small cube")
    DOME = "dome"
    CLAIM_DISK = "claim-disk"
    OUTPOST_CHIT = "outpost-chit"


class Clout(Choice):
    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"
    F = "F"
    G = "G"
    H = "H"
    I = "I"  # noqa: E741
    J = "J"
    K = "K"
    L = "L"
    M = "M"


class Setup(GameLength, InIdeology, Module0):
    players: int = fact(
        "How many are playing?", "Or list their colors.", range=(1, 8), optional=True, words=("players",)
    )
    colors: list[Color] = stated("Which colors are played, all of them?")
    stated_seniority_disks: int = stated("How many Seniority Disks are placed?", (0, 12))
    crews_dealt_at_random: bool = normal("Are the Crew cards dealt at random?", "Each then picks a side.")
    crew_in_leo: bool = normal("Does each Crew start in its LEO slot?", "Not in the Hand.")
    piece: Piece = fact("Which kind of piece is counted?", "In one player's Reserve.")
    stated_pieces: int = stated("How many of that piece does each player take?", (0, 20))
    decks_shuffled: bool = normal("Is each core deck shuffled by itself, White-Side up?", "Not all together.")
    patent_decks: int = fact("How many patent decks are used?", "Count them.", range=(1, 12), optional=True)
    quick_start: bool = rare("Is the quick start used?", "The variant V1.")
    secretary_general: bool = rare("Is it the Secretary-General's starting Aqua?", "A faction privilege.")
    stated_starting_aqua: int = stated("How much Aqua does each player take?", (0, 30))
    tracks_on_start: bool = normal("Has each Exploitation Track a bead on its start?", "There are six.")
    glory_low_side_up: bool = normal("Has each Zone one glory chit, low side up?", "It shows 1 VP.")
    stated_heroism_chits: int = stated("How many heroism chits are laid out?", (0, 9))
    clout: Clout = fact("What is your Crew's clout?", "The letter on its card.")
    rival_clout: Clout = fact("What is the best clout among the others?", "The letter nearest to A.")
    stated_first_player: bool = stated("Are you said to be the 1st Player?")
    own_sunspot_cube: bool = normal("Is the Sunspot Cube one of the 1st Player's own?", "From their Reserve.")
    stated_active_law: Ideology = stated("Where is the gold star put?")
    after_origins: bool = rare("Does the game carry on from Bios:Origins 2?", "Its ending sets the Law.")
    delegate_color: Color = stated("Whose starting delegate is placed there?")
    stated_starting_bribes: int = stated("How many bribes does each player take?", (0, 12), module="module-3")
    chit_side: Bloc = stated("Which side up is a propaganda chit placed there?", module="module-3")
    delegate_on_chit: bool = normal(
        "Is that delegate put on top of the chit?", "Not beside it.", module="module-3"
    )
    stated_dropstones: int = stated("How many dropstones does each player take?", (0, 6), module="module-3")
    module_3_assembly: bool = stated(
        "Is the Module 3 assembly placard used, not the core one?", module="module-3"
    )


set_up = Action(
    "set-up",
    "Set up a game",
    Setup,
    "C Core Setup",
    phrases=(
        "set up the game",
        "how much aqua do we start with",
        "how many seniority disks do we use",
        "who is the first player by clout",
        "are heroism chits used with two players",
        "how many cubes, domes and claim disks do I start with",
        "how many bribes do we start with",
        "can I play solitaire",
        "choose factions and blocs",
        "starting aqua with quick start",
        "place the propaganda chits and extremists",
        "play without module 0",
    ),
    examples={"Five players": {"players": 5, "length": "futures"}},
)


def headcount(m: Setup) -> int:
    return len(m.colors) if given(m, "colors") and not given(m, "players") else m.players


def counted(m: Setup) -> bool:
    return given(m, "players", "colors")


@set_up.impossible
def miscounted_players(m: Setup) -> bool:
    """The colors must be one for each player, and all different."""
    if not mentioned(m, "colors"):
        return False
    return len(set(m.colors)) < len(m.colors) or (mentioned(m, "players") and m.players != len(m.colors))


solitaire = Gap(
    "C Core Setup",
    why="One player can play only some scenarios, and the appendix that holds them is not at hand.",
    external="V4",
)


@set_up.forbid("C Core Setup", module="not module-3")
def too_many_or_few(m: Setup) -> bool:
    """The game takes up to {core_most_players} players, and only some scenarios take one."""
    return counted(m) and (headcount(m) > book.core_most_players or (headcount(m) == 1 and solitaire()))


check(
    set_up,
    "seniority_disks",
    "Seniority Disks",
    cycles,
    also_right=may_be_short,
    shown=lambda m: mentioned(m, "length"),
)


@set_up.forbid("C2 Assign Factions")
def crews_chosen(m: Setup) -> bool:
    """Each player is dealt a random Crew, and chooses only which side to play."""
    return not m.crews_dealt_at_random


@set_up.forbid("C3 Reserves Setup")
def crew_misplaced(m: Setup) -> bool:
    """Your Crew starts in the LEO slot of your playmat."""
    return not m.crew_in_leo


@define("C3 Reserves Setup")
def pieces(m: Setup) -> int:
    """A Reserve holds {reserve.rocket} Rockets, {reserve.cube} cubes, {reserve.dome} domes, the Claim disks,
    the outpost chits and the Mass Chits."""
    return book["reserve", m.piece]


@pieces.plus("1A2d Extra Wet Mass Chits")
def isotope_chit(m: Setup) -> int:
    """Module 1 adds a gray and gold Wet Mass Chit."""
    return int(m.piece is Piece.WET_MASS_CHIT)


@pieces.plus("2A2f Extra Wet Mass Chits")
def bernal_chit(m: Setup) -> int:
    """Module 2 adds a Wet Mass Chit."""
    return int(m.piece is Piece.WET_MASS_CHIT)


check(set_up, "pieces", "Pieces for each player", pieces, shown=lambda m: mentioned(m, "piece"))


def cite_the_count(clause: str, *kinds: Piece) -> None:
    @set_up.forbid(clause, because=lambda m: f"Each player takes {pieces(m)}, not {m.stated_pieces}.")
    def pieces_miscounted(m: Setup) -> bool:
        """Each player takes the pieces that the book lists for a Reserve."""
        return given(m, "stated_pieces") and m.piece in kinds and m.stated_pieces != pieces(m)


cite_the_count("C3a Rockets", Piece.ROCKET)
cite_the_count("C3b Mass Chits", Piece.DRY_MASS_CHIT, Piece.WET_MASS_CHIT)
cite_the_count("C3c Cubes", Piece.CUBE)
cite_the_count("C3d Domes", Piece.DOME)
cite_the_count("C3e Disks", Piece.CLAIM_DISK)
cite_the_count("C3f Outpost Chits", Piece.OUTPOST_CHIT)


@set_up.forbid("C4 Patent Deck Setup")
def decks_mixed(m: Setup) -> bool:
    """Each core patent deck is shuffled by itself, and lies White-Side up."""
    return not m.decks_shuffled


@define("C4 Patent Deck Setup")
def decks(m: Setup) -> int:
    """There are {core_decks} patent decks, two more with Module 1 and one more with Module 2."""
    if given(m, "patent_decks"):
        return m.patent_decks
    return book.core_decks + 2 * in_play("module-1") + in_play("module-2")


@define("C5 Starting Aquas", "3A2c Starting Aqua")
def starting_aqua(m: Setup) -> int:
    """Each player starts with {aqua_per_deck} Aqua for each patent deck, or with none in a quick start."""
    return 0 if m.quick_start else book.aqua_per_deck * decks(m)


@starting_aqua.plus("B6a Faction Privilege", module="not module-2")
def secretary_generals_purse(m: Setup) -> int:
    """The Secretary-General privilege starts with {secretary_general_aqua} more Aqua."""
    return book.secretary_general_aqua if m.secretary_general else 0


check(
    set_up,
    "starting_aqua",
    "Starting Aqua",
    starting_aqua,
    shown=lambda m: mentioned(m, "patent_decks", "quick_start", "secretary_general", "players"),
)


@set_up.forbid("C6 Exploitation Track")
def tracks_astray(m: Setup) -> bool:
    """Each Exploitation Track starts with a bead on its starting position."""
    return not m.tracks_on_start


@set_up.forbid("C7 Glory & Heroism", "B7j Glory Setup")
def glory_astray(m: Setup) -> bool:
    """Each Heliocentric Zone starts with one glory chit, low side up."""
    return not m.glory_low_side_up


@define("C7 Glory & Heroism", "Lc Heroism")
def heroism_chits(m: Setup) -> int:
    """The {heroism_chit_count} heroism chits are used only with {heroism_players} or more players."""
    return book.heroism_chit_count if headcount(m) >= book.heroism_players else 0


check(set_up, "heroism_chits", "Heroism chits", heroism_chits, shown=on_request)


@define("C8a 1st Player", "C8 Clout")
def goes_first(m: Setup) -> bool:
    """The player with the most clout is the 1st Player, and A is the most."""
    return str(m.clout) < str(m.rival_clout)


check(set_up, "first_player", "You are the 1st Player", goes_first, shown=lambda m: mentioned(m, "clout"))


@set_up.forbid("C8b Sunspot Cube")
def borrowed_sunspot_cube(m: Setup) -> bool:
    """The Sunspot Cube is a cube of the 1st Player's own color."""
    return not m.own_sunspot_cube


origins_law = Gap(
    "O1a Active Law",
    why="After Bios:Origins 2 the first Law depends on how that game ended, by a table that is not at hand.",
    external="Bios:Origins 2",
)


@set_up.forbid("O1a Active Law", "O1 Political Assembly")
def star_astray(m: Setup) -> bool:
    """The Active Law starts in centrist."""
    if not given(m, "stated_active_law"):
        return False
    return origins_law() if m.after_origins else m.stated_active_law is not Ideology.CENTRIST


@set_up.forbid("O1b Starting Delegate")
def delegate_astray(m: Setup) -> bool:
    """Each player starts with one delegate, in the Ideology of their color."""
    placed = given(m, "delegate_color") and given(m, "ideology")
    return placed and m.ideology is not IDEOLOGY_OF[m.delegate_color]
