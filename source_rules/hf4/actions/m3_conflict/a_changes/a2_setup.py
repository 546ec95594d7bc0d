"""Setting up a game (3A, 3A2)."""

from kg.rules import Rules, book, check, define, given, in_play, mentioned
from source_rules.hf4.actions.c_setup.c_set_up import Setup, counted, headcount, set_up
from source_rules.hf4.table.assembly import IDEOLOGY_OF, Ideology
from source_rules.hf4.table.blocs import LOYALIST_COLORS, LOYALIST_IDEOLOGIES, side
from source_rules.hf4.table.length import Length

set_up_in_conflict: Rules[Setup] = Rules()


set_up.include(set_up_in_conflict)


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


@set_up_in_conflict.forbid("3Ae Modified Future Wars")
def extremist_unused(m: Setup) -> bool:
    """This variant has no extremists, so no delegate starts on a propaganda chit."""
    return given(m, "delegate_color") and m.delegate_on_chit


@set_up_in_conflict.forbid("3Aa Modules", module="not futures")
def no_futures(m: Setup) -> bool:
    """A Futures game needs Futures, with Modules 1 and 2."""
    return given(m, "length") and m.length is Length.FUTURES


@set_up_in_conflict.forbid("3A2b Assign Factions")
def one_sided(m: Setup) -> bool:
    """Each bloc needs a player: one of Purple, Yellow and White, and one of Green, Gray and Red."""
    return given(m, "colors") and len({color in LOYALIST_COLORS for color in m.colors}) < 2


@one_sided.unless("3Ad Age of Piracy")
def no_blocs(m: Setup) -> bool:
    """The Age of Piracy has no blocs."""
    return True


@define("3A2d Starting Bribe", "3A2 Module 3 Setup")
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
    if not given(m, "delegate_color") or in_play("age-of-piracy or modified-future-wars"):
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
    core_topics = ("stated_pieces", "stated_first_player", "stated_active_law", "stated_seniority_disks")
    return not (m.quick_start or given(m, "module_3_assembly", *topics) or mentioned(m, *core_topics))


check(
    set_up_in_conflict,
    "starting_bribes",
    "Starting bribes",
    starting_bribes,
    shown=lambda m: counted(m) or nothing_else_asked(m),
    needed=True,
)
