"""Exploring a star, and the risk of it (3.11)."""

from kg.rules import (
    Action,
    Gap,
    Rules,
    book,
    change,
    check,
    count,
    define,
    fact,
    given,
    mentioned,
    normal,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.sc.table.battle import Dice
from source_rules.sc.table.secrecy import Witnessed, tournament_secrecy
from source_rules.sc.table.ships import Armed
from source_rules.sc.table.totals import counted
from source_rules.sc.table.turn import MovesLeft


class Visit(MovesLeft):
    stops: bool = normal("Do the ships end their move in the star hex?", "No, if they pass on.")


visit: Rules[Visit] = Rules()


@visit.forbid("3.11.1 When to Explore", "3.1.2 Activities Go in Order")
def explores_before_moving(m: Visit) -> bool:
    """Exploration begins only when all of your movement is done."""
    return m.ships_still_to_move


@visit.forbid("3.11.9 No Exploring in Passing", "3.11.2 Starting an Exploration")
def in_passing(m: Visit) -> bool:
    """A ship explores only a star at which it stops."""
    return not m.stops


@visit.remedy("3.11.2 Starting an Exploration")
def stop_there(m: Visit) -> dict[str, object]:
    """End the ship's move at the star."""
    return change(m, stops=True)


def _explores_in_passing(said: Said) -> bool:
    """Ships that fly on are taken to want a look, unless the dispute is over their risk."""
    is_about_risk = (said.stated_dice, said.stated_losses) != (None, None) and not said.warships
    return said.stops is False and not is_about_risk and not said.declines


class Expedition(Armed, Visit, Dice, Witnessed):
    unarmed_ships: int = fact(
        "How many of your scouts and colony transports are in the star hex?",
        "Both kinds together, before any losses.",
        range=(0, 99),
        words=("scouts", "transports"),
    )
    explored_before: bool = fact(
        "Have you yourself explored this star successfully before?", "Another player's visit does not count."
    )
    transports: int = count("How many of the unarmed ships are transports?", "The rest are scouts.", 99)
    rolls: list[int] = fact(
        "What do the dice show?", "One for each ship, the scouts' first.", range=(1, 6), optional=True
    )
    stated_losses: int = stated("How many ships are said to be lost?", (0, 99))
    discovers: bool = rare(
        "Do you go on to learn what is at the star?",
        "Its card, colonies or ships.",
        follows=_explores_in_passing,
    )
    declines: bool = rare("Do you decline to explore, to spare the ships the roll?", "They stay in the hex.")


explore = Action(
    "explore",
    "Explore a star and roll for the risk",
    Expedition,
    "3.11.2 Starting an Exploration",
    phrases=(
        "explore a star with a lone scout",
        "roll for exploration risk",
        "my corvette escorts the transports into an unexplored star",
        "explore a star while passing through",
        "skip the exploration roll",
        "rolled a one and lost my scout",
        "revisit a star that I have explored",
        "lose a ship to the exploration die",
    ),
    examples={
        "Three scouts alone": {
            "unarmed_ships": 3,
            "warships": 0,
            "explored_before": False,
            "rolls": [1, 4, 6],
        }
    },
)


explore.include(visit, when=lambda m: m.stops or m.discovers or not mentioned(m, "stops", "discovers"))

risk_may_be_hidden = Gap(
    "3.10.4 Battles and Demands Are Public",
    "3.10.5 Tournament Secrecy",
    why="The book makes private exploration rolls a tournament option, but never says that they are public.",
    readings=("The dice may be rolled in private.", "They are rolled in the open, as battles are."),
)


@explore.forbid("3.10.4 Battles and Demands Are Public")
def rolled_unseen(m: Expedition) -> bool:
    """Rolling for the risk in private takes a tournament's agreement."""
    return m.in_private and dice(m) > 0 and not risk_may_be_hidden()


rolled_unseen.yields_to(tournament_secrecy)


@explore.impossible
def more_transports_than_ships(m: Expedition) -> bool:
    """The transports are counted among the unarmed ships."""
    return m.transports > m.unarmed_ships


@explore.forbid("3.11.2 Starting an Exploration")
def nobody_there(m: Expedition) -> bool:
    """It takes at least 1 of your ships in the star hex to explore it."""
    return given(m, "unarmed_ships") and m.unarmed_ships == 0 and m.warships == 0


@define("3.11.3 Exploration Risk")
def dice(m: Expedition) -> int:
    """Each unescorted scout and transport rolls one die at a star that you have not explored."""
    return m.unarmed_ships


@dice.unless("3.11.3 Exploration Risk")
def escorted(m: Expedition) -> bool:
    """A warship runs no risk, and protects every ship with it."""
    return m.warships > 0


@dice.unless("3.11.7 Automatic Exploration")
def known_to_be_safe(m: Expedition) -> bool:
    """A star that you have explored holds no more danger for you."""
    return m.explored_before


@dice.unless("3.11.9 No Exploring in Passing")
def flies_on(m: Expedition) -> bool:
    """A ship that only passes through a star explores nothing, and so runs no risk."""
    return not m.stops


def _fatal(rolls: list[int]) -> int:
    return sum(rolls.count(roll) for roll in range(1, book.exploration_loss_roll + 1))


@define("3.11.3 Exploration Risk")
def losses(m: Expedition) -> int:
    """Each roll of {exploration_loss_roll} or less destroys the ship that it was rolled for."""
    return _fatal(m.rolls) if dice(m) else 0


@define("5.2.7 Losing a Transport")
def population_lost(m: Expedition) -> int:
    """A million colonists die with each transport."""
    return _fatal(m.rolls[-m.transports :]) if m.transports and dice(m) else 0


@define("3.11.3 Exploration Risk")
def survivors(m: Expedition) -> int:
    """The ships that are left make the discoveries."""
    return m.unarmed_ships + m.warships - losses(m)


check(explore, "dice", "Dice to roll", dice, when=lambda m: not m.declines, needed=True)
check(explore, "losses", "Ships lost", losses)
explore.show("survivors", "Ships left", survivors)
explore.show("population_lost", "Millions lost", population_lost, when=lambda m: m.transports != 0)


@explore.forbid(
    "3.11.3 Exploration Risk",
    because=lambda m: f"That takes {counted(dice(m), 'die')}, one for each ship at risk, not {len(m.rolls)}.",
)
def wrong_rolls(m: Expedition) -> bool:
    """One die is rolled for each ship at risk."""
    return given(m, "rolls") and not m.declines and len(m.rolls) != dice(m)


@explore.forbid("3.11.3 Exploration Risk")
def more_lost_than_came(m: Expedition) -> bool:
    """Only the scouts and transports in the hex can be lost."""
    return given(m, "stated_losses") and m.stated_losses > m.unarmed_ships


@explore.forbid("3.11.3 Exploration Risk")
def nobody_left(m: Expedition) -> bool:
    """Nothing is discovered unless one of your ships is still there after the losses."""
    if not m.discovers or escorted(m):
        return False
    return (
        given(m, "stated_losses") and m.stated_losses >= m.unarmed_ships > 0
    ) or m.unarmed_ships == losses(m)


may_decline = Gap(
    "3.11.7 Automatic Exploration",
    why="The book lets a player decline to explore, and in the next sentence calls exploration automatic.",
    readings=(
        "A player may decline, and rolls nothing.",
        "Exploration is automatic, so the dice are rolled.",
    ),
)


@explore.forbid("3.11.7 Automatic Exploration", "3.11.3 Exploration Risk")
def declines_to_explore(m: Expedition) -> bool:
    """Exploration is automatic."""
    return m.declines and (m.discovers or (m.stops and not may_decline()))
