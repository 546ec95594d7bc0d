"""Setting up a game (3A, 3A2)."""

from kg.rules import Choice, Rules, book, check, define, fact, given, in_play, mentioned, normal, rare, stated
from source_rules.hf4.table.assembly import IDEOLOGY_OF, Ideology, InIdeology, Module0
from source_rules.hf4.table.blocs import LOYALIST_COLORS, LOYALIST_IDEOLOGIES, Bloc, side
from source_rules.hf4.table.player import Color


class Length(Choice):
    SHORT = "short"
    INTERMEDIATE = "intermediate"
    FUTURES = "futures"


class Setup(InIdeology, Module0):
    players: int = fact(
        "How many are playing?", "Or list their colors.", range=(1, 8), optional=True, words=("players",)
    )
    colors: list[Color] = stated("Which colors are played, all of them?")
    stated_starting_bribes: int = stated("How many bribes does each player take?", (0, 12), module="module-3")
    length: Length = fact("Which game is played?", "Futures, whenever they are in the game.", optional=True)
    stated_seniority_disks: int = stated("How many Seniority Disks are placed?", (0, 12))
    patent_decks: int = fact("How many patent decks are used?", "Count them.", range=(1, 12), optional=True)
    quick_start: bool = rare("Is the quick start used?", "The core book's variant V1.")
    stated_starting_aqua: int = stated("How much Aqua does each player take?", (0, 30))
    chit_side: Bloc = stated("Which side up is a propaganda chit placed there?", module="module-3")
    delegate_color: Color = stated("Whose starting delegate is placed there?")
    delegate_on_chit: bool = normal(
        "Is that delegate put on top of the chit?", "Not beside it.", module="module-3"
    )
    stated_dropstones: int = stated("How many dropstones does each player take?", (0, 6), module="module-3")
    module_3_assembly: bool = stated(
        "Is the Module 3 assembly placard used, not the core one?", module="module-3"
    )


set_up_in_conflict: Rules[Setup] = Rules()


def headcount(m: Setup) -> int:
    return len(m.colors) if given(m, "colors") and not given(m, "players") else m.players


def counted(m: Setup) -> bool:
    return given(m, "players", "colors")


@set_up_in_conflict.impossible
def miscounted_players(m: Setup) -> bool:
    """The colors must be one for each player, and all different."""
    if not mentioned(m, "colors"):
        return False
    return len(set(m.colors)) < len(m.colors) or (mentioned(m, "players") and m.players != len(m.colors))


@set_up_in_conflict.forbid("3Aa Modules")
def no_politics(m: Setup) -> bool:
    """Module 3 needs Module 0."""
    return not m.module_0


@set_up_in_conflict.forbid("3Aa Modules", "3A2a Module 3 Political", module="not age-of-piracy")
def core_placard(m: Setup) -> bool:
    """The Module 3 assembly placard replaces the core one."""
    return given(m, "module_3_assembly") and not m.module_3_assembly


@set_up_in_conflict.forbid(
    "3Ab Number of Players",
    because=lambda m: (
        f"The game takes {book.least_players} to {book.most_players} players, not {headcount(m)}."
    ),
)
def wrong_headcount(m: Setup) -> bool:
    """The game takes {least_players} to {most_players} players, and has no solitaire play."""
    return counted(m) and not book.least_players <= headcount(m) <= book.most_players


@set_up_in_conflict.forbid("3Ad Age of Piracy")
def pirate_politics(m: Setup) -> bool:
    """The Age of Piracy uses no propaganda, extremists or Module 3 assembly."""
    extremist = given(m, "delegate_color") and m.delegate_on_chit
    return extremist or given(m, "chit_side") or (given(m, "module_3_assembly") and m.module_3_assembly)


@set_up_in_conflict.forbid("3Aa Modules", module="not futures")
def no_futures(m: Setup) -> bool:
    """A Futures game needs Futures, with Modules 1 and 2."""
    return given(m, "length") and m.length is Length.FUTURES


@define("3A2a Module 3 Political")
def seniority_disks(m: Setup) -> int:
    """A short game has {seniority_disks.short} Seniority Disks, an intermediate one
    {seniority_disks.intermediate}, and one with Futures {seniority_disks.futures}."""
    return book["seniority_disks", m.length]


@set_up_in_conflict.forbid("3A2b Assign Factions")
def one_sided(m: Setup) -> bool:
    """Each bloc needs a player: one of Purple, Yellow and White, and one of Green, Gray and Red."""
    return given(m, "colors") and len({color in LOYALIST_COLORS for color in m.colors}) < 2


@one_sided.unless("3Ad Age of Piracy")
def no_blocs(m: Setup) -> bool:
    """The Age of Piracy has no blocs."""
    return True


@define("3A2c Starting Aqua")
def starting_aqua(m: Setup) -> int:
    """Each player starts with {aqua_per_deck} Aqua for each patent deck, or with none in a quick start."""
    return 0 if m.quick_start else book.aqua_per_deck * m.patent_decks


@define("3A2d Starting Bribe")
def starting_bribes(m: Setup) -> int:
    """Each player gets {starting_bribes} bribes, or {big_game_bribes} with {big_game_players}+ players."""
    return book.big_game_bribes if headcount(m) >= book.big_game_players else book.starting_bribes


@set_up_in_conflict.forbid("3A2e Starting Playmat")
def spare_dropstones(m: Setup) -> bool:
    """Each player takes the one dropstone of their color."""
    return given(m, "stated_dropstones") and m.stated_dropstones != 1


@set_up_in_conflict.forbid("3A2f Propaganda Chits")
def wrong_chit(m: Setup) -> bool:
    """Honor, unity and authority start Loyalist side up, the others Independence; centrist has no chit."""
    if not given(m, "chit_side"):
        return False
    return m.ideology is Ideology.CENTRIST or m.chit_side is not side(
        m.ideology in LOYALIST_IDEOLOGIES, False
    )


@set_up_in_conflict.forbid("3A2g Extremist Delegates")
def misplaced_extremist(m: Setup) -> bool:
    """Your starting delegate goes on top of the propaganda chit in the Ideology of your color."""
    if not given(m, "delegate_color") or in_play("age-of-piracy"):
        return False
    return not m.delegate_on_chit or (
        given(m, "ideology") and m.ideology is not IDEOLOGY_OF[m.delegate_color]
    )


def nothing_else_asked(m: Setup) -> bool:
    topics = (
        "length",
        "patent_decks",
        "stated_starting_aqua",
        "chit_side",
        "delegate_color",
        "stated_dropstones",
    )
    return not (m.quick_start or given(m, "module_3_assembly", *topics))


check(set_up_in_conflict, "seniority_disks", "Seniority Disks", seniority_disks)
check(set_up_in_conflict, "starting_aqua", "Starting Aqua", starting_aqua)
check(
    set_up_in_conflict,
    "starting_bribes",
    "Starting bribes",
    starting_bribes,
    shown=lambda m: counted(m) or nothing_else_asked(m),
    needed=True,
)
