"""Interstellar: building, fueling and launching a starship or beehive (24.1)."""

from kg.rules import Gap, at_issue, book, check, define, given, mentioned, on_request
from source_rules.hf2.actions.c24_interstellar.c24_1_set_up import (
    BEEHIVES,
    QUICK,
    Exit,
    Launch,
    Start,
    launch,
)
from source_rules.hf2.gaps import left_to_chart
from source_rules.hf2.table.terms import Card, Side

quick = launch.only(lambda m: m.start in QUICK)
starship = launch.only(lambda m: m.start not in BEEHIVES)
beehive = launch.only(lambda m: m.start in BEEHIVES)


@launch.forbid("24.1 Set-Up", "24.1A Starship Quick Start", "24.1B Beehive Quick Start")
def decks_unsorted(m: Launch) -> bool:
    """Robots get a deck of their own, and a Quick Start removes solar power and spare beehive engines."""
    return not m.decks_prepared


@define("24.1A Starship Quick Start")
def starting_wt(m: Launch) -> int:
    """A starship starts with {starting_wt.starship} WT, or {starting_wt.bernal} with a Bernal."""
    return book["starting_wt", "bernal" if m.bernal_aboard else "starship"]


@starting_wt.instead(
    "24.1B Beehive Quick Start", "24.1A Starship Quick Start", when=lambda m: m.start is Start.BEEHIVE_QUICK
)
def beehive_wt(m: Launch) -> int:
    """A beehive starts with {starting_wt.beehive} WT, a Bernal and a random beehive thruster."""
    return book["starting_wt", "beehive"]


@define("24.1A Starship Quick Start", "24.1B Beehive Quick Start")
def cards_cost(m: Launch) -> int:
    """A card costs {starship_draw_price} WT to draw, and {starship_load_price} more to load."""
    return book.starship_draw_price * m.cards_drawn + book.starship_load_price * m.cards_loaded


@define("24.1A Starship Quick Start")
def loaded_side(m: Launch) -> Side:
    """A GW thruster is loaded promoted, a Bernal or colonist unpromoted, and the rest black side up."""
    if m.card is Card.GW_THRUSTER:
        return Side.PURPLE
    return Side.WHITE if m.card in (Card.BERNAL, Card.COLONIST, Card.CREW) else Side.BLACK


@define("24.1C Starting Politics and Age")
def starting_age(m: Launch) -> int:
    """A human starts with {starting_age} Age Disks, or {promoted_starting_age} if promoted."""
    return book.promoted_starting_age if m.promoted else book.starting_age


check(quick, "starting_wt", "The starting WT", starting_wt)
check(quick, "cost", "The cards' cost in WT", cards_cost, shown=on_request)
check(quick, "side", "The card's side", loaded_side, shown=on_request)
check(launch, "age", "The starting number of Age Disks", starting_age)


@quick.allow("24.1A Starship Quick Start", "24.10 Strategy Advice")
def rule_over_advice(m: Launch) -> bool:
    """The rule gives {starting_wt.starship} or {starting_wt.bernal} WT, not the advice's 30 or 20."""
    return given(m, "stated_starting_wt") and m.start is Start.STARSHIP_QUICK


def quick_outlay(m: Launch) -> int:
    cards = cards_cost(m) if mentioned(m, "cards_drawn", "cards_loaded") else 0
    return cards + (m.fuel_wt if given(m, "fuel_wt") else 0)


@quick.forbid(
    "24.1A Starship Quick Start",
    because=lambda m: f"Cards and fuel come to {quick_outlay(m)} WT, and you start with {starting_wt(m)}.",
)
def overspends(m: Launch) -> bool:
    """A Quick Start's cards and fuel are paid for from its starting WT."""
    return at_issue(m, "cards_drawn", "cards_loaded", "fuel_wt") and quick_outlay(m) > starting_wt(m)


@quick.forbid("24.1A Starship Quick Start", "24.1E Converting")
def brings_a_past(m: Launch) -> bool:
    """Cubes, tanks of fuel and free colonists come only from a game of Colonization."""
    return m.cubes != 0 or m.fuel_tanks != 0 or m.free_colonists != 0


@quick.forbid("24.1A Starship Quick Start")
def loads_a_veteran(m: Launch) -> bool:
    """In a starship's Quick Start, Bernals and colonists go into the stack unpromoted."""
    is_passenger = mentioned(m, "card") and m.card in (Card.BERNAL, Card.COLONIST, Card.ROBOT_COLONIST)
    return m.promoted and is_passenger and m.start is Start.STARSHIP_QUICK


@quick.forbid("24.1B Beehive Quick Start")
def picks_the_thruster(m: Launch) -> bool:
    """The beehive's thruster is drawn at random from the two."""
    return m.thruster_chosen and m.start is Start.BEEHIVE_QUICK


@quick.forbid("24.1C Starting Politics and Age")
def nobody_to_steal_from(m: Launch) -> bool:
    """Loyal colonists are stolen only when starting from a game of Colonization."""
    return m.steals_colonists


@launch.forbid("24.1C Starting Politics and Age")
def steals_the_disloyal(m: Launch) -> bool:
    """A colonist that is not loyal to your polity is stolen only from space, from a player who stays."""
    return m.steals_colonists and not m.stolen_loyal and not m.victim_stays


@starship.forbid("24.1D Sol Exit", "24.1E Converting Your Rocket")
def no_exit(m: Launch) -> bool:
    """A starship leaves by one of the three Sol Exits."""
    return m.exit is Exit.NONE


@starship.forbid("24.1D Sol Exit")
def wrong_dice(m: Launch) -> bool:
    """The Jupiter exit rolls {jupiter_dice} dice."""
    return given(m, "rolls") and m.exit is Exit.JUPITER and len(m.rolls) != book.jupiter_dice


@define("24.1D Sol Exit", "24.1F Converting Your Rocket")
def starts_at_rest(m: Launch) -> bool:
    """A beehive, or a starship leaving by Neptune, starts at a dead stop."""
    return m.start in BEEHIVES or m.exit is Exit.NEPTUNE


@define("24.1D Sol Exit")
def first_rolls(m: Launch) -> int:
    """A Quick Start by the Oort exit makes {oort_rolls} event rolls on its first turn, and any other one."""
    return book.oort_rolls if m.exit is Exit.OORT and m.start is Start.STARSHIP_QUICK else 1


@define("24.1D Sol Exit")
def exit_radiation(m: Launch) -> int:
    """The Jupiter exit's radiation level is the highest of three dice."""
    return max(m.rolls, default=0) if m.exit is Exit.JUPITER else 0


@define("24.1D Sol Exit")
def scorched(m: Launch) -> bool:
    """Each card whose rad-hardness is below the highest die takes a stress disk."""
    return m.rad_hardness < exit_radiation(m)


check(launch, "dead_stop", "Does the ship start at a dead stop?", starts_at_rest)
check(launch, "event_rolls", "The number of event rolls", first_rolls)
check(starship, "result", "The radiation level", exit_radiation, shown=lambda m: given(m, "rolls"))
check(starship, "stressed", "Is the card stressed?", scorched, shown=lambda m: given(m, "rolls"))
starship.show_compared(scorched, rad_hardness="Rad-hardness")


@launch.forbid(
    "24.1E Converting Your Rocket",
    "24.1A Starship Quick Start",
    because=lambda m: f"A starship has one thruster, not {m.thrusters}.",
)
def several_thrusters(m: Launch) -> bool:
    """A starship has only one thruster."""
    return m.thrusters > 1


@starship.forbid("24.1E Converting Your Rocket")
def no_starship_engine(m: Launch) -> bool:
    """A starship needs a thruster or freighter with the small green triangle."""
    return not m.engine_icon or m.thrusters == 0


@launch.forbid("24.1E Converting Your Rocket")
def unearned_cubes(m: Launch) -> bool:
    """Cubes come only with a promoted freighter."""
    return m.cubes != 0 and not m.freighter_promoted


@launch.forbid("24.1E Converting Your Rocket")
def unearned_colonists(m: Launch) -> bool:
    """You take one free colonist for each Future."""
    return m.free_colonists > m.futures


@launch.forbid("24.1E Converting Your Rocket")
def unearned_head_start(m: Launch) -> bool:
    """Only the Planet Hunt Future earns a free exploration, and only Protium Fusion its breakthrough."""
    if m.start in QUICK:
        return m.explores_first or m.protium
    return (m.explores_first and not m.planet_hunt) or (m.protium and not m.protium_fusion)


@define("24.1E Converting Your Rocket")
def dry_mass(m: Launch) -> int:
    """The dry mass is that of the cards, with {bernal_mass} for a Bernal and {starship_cube_mass} a cube."""
    return m.cards_mass + book.bernal_mass * m.bernal_aboard + book.starship_cube_mass * m.cubes


@define("24.1E Converting Your Rocket", "24.1A Starship Quick Start")
def decatanks(m: Launch) -> int:
    """A decatank costs {decatank_price} WT or {decatank_tanks} tanks."""
    return m.fuel_wt // book.decatank_price + m.fuel_tanks // book.decatank_tanks


@decatanks.instead("24.1F Converting Your Rocket", when=lambda m: m.start in BEEHIVES)
def comet_fuel(m: Launch) -> int:
    """A beehive starts with its full {beehive_decatanks} decatanks for free."""
    return book.beehive_decatanks


diagram_columns = Gap(
    "24.1E Converting Your Rocket",
    why="The columns are on the Starship Diagram, which is not at hand; the examples give only 6, 8 and 10.",
    external="Starship Diagram",
)


@define("24.1E Converting Your Rocket")
def fuel_column(m: Launch) -> int:
    """From 6 to 10 the diagram's columns are even, and an odd decatank is wasted."""
    known = decatanks(m) in range(6, 11)
    return decatanks(m) // 2 * 2 if known else diagram_columns.chart(lambda: m.diagram_column)


check(starship, "dry_mass", "The dry mass", dry_mass)
check(launch, "decatanks", "The number of decatanks", decatanks)
check(launch, "fuel_column", "The fuel figure's column", fuel_column)


@beehive.forbid("24.1F Converting Your Rocket")
def no_ark(m: Launch) -> bool:
    """A beehive is made from a Bernal, with its supports, on an industrialized synodic comet."""
    return not m.on_factory_comet or (m.start is Start.BEEHIVE and not m.bernal_aboard)


@beehive.forbid("24.1F Converting Your Rocket")
def no_beehive_engine(m: Launch) -> bool:
    """A beehive needs a thruster with the beehive icon."""
    return not m.engine_icon or m.thrusters == 0


@beehive.forbid("24.1F Converting Your Rocket", "24.1B Beehive Quick Start")
def beehive_takes_a_run_up(m: Launch) -> bool:
    """A beehive starts at a dead stop, so the Oort and Jupiter exits are closed to it."""
    return mentioned(m, "exit") and m.exit in (Exit.OORT, Exit.JUPITER)


@beehive.forbid("24.1F Converting Your Rocket")
def lighter_than_a_comet(m: Launch) -> bool:
    """A beehive starts in the 35 to 42 dry mass row, whatever it carries."""
    return given(m, "stated_dry_mass") and m.stated_dry_mass not in range(35, 43)


left_to_chart(
    starship,
    "The starting speed of that exit",
    "Speed Track",
    "24.1D Sol Exit",
    when=lambda m: given(m, "stated_speed") and not starts_at_rest(m),
)


@launch.forbid("24.1D Sol Exit", "24.1F Converting Your Rocket")
def flying_start(m: Launch) -> bool:
    """A beehive, or a starship leaving by Neptune, starts at a dead stop."""
    return given(m, "stated_speed") and m.stated_speed != 0 and starts_at_rest(m)
