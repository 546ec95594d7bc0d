"""What a player may ask to see, and what may be kept hidden (3.10)."""

from collections.abc import Callable
from functools import wraps

from kg.rules import Action, Choice, Rule, fact, rare
from source_rules.sc.table.secrecy import Witnessed, openness


class Secret(Choice):
    SHIPS = "ships"
    COLONY = "whether-there-is-a-colony"
    SHIELD = "planet-shield"
    BASES = "missile-bases"
    POPULATION = "population"
    FACTORIES = "factories"
    DESTINATIONS = "destinations"
    SHEET = "record-sheet"


class Occasion(Choice):
    NONE = "no-contact"
    OPEN_SPACE = "ships-meet-between-stars"
    PASSING = "asker-passes-through-the-star"
    EXPLORING = "asker-stops-at-the-star"
    VISITED = "ships-enter-or-pass-askers-colony"
    BATTLE = "battle-begins"
    ATTACK = "colony-attack-announced"
    CONQUEST = "colony-conquered"
    GAME_OVER = "game-over"


class Demand(Witnessed):
    about: Secret = fact("What is asked for?", "Ships means what a stack or task force holds.")
    occasion: Occasion = fact(
        "What brings the asker and the owner together?",
        "A ship lost to the exploration roll, or a player outside the hex, has no contact.",
    )
    refused: bool = rare("Is the move to be judged the owner's refusal to tell?", "No, to judge the demand.")


demand = Action(
    "demand-information",
    "Ask to see hidden forces, or refuse to show them",
    Demand,
    "3.10.3 What Must Be Revealed",
    phrases=(
        "look at an opponent's record sheet",
        "ask how big the enemy colony is",
        "inspect ships passing through my colony's star",
        "refuse to reveal a planet shield",
        "ask how many missile bases before attacking",
        "demand to know where a fleet is heading",
        "peek at a task force in open space",
    ),
    examples={
        "An explorer asks for missile bases": {
            "about": "missile-bases",
            "occasion": "asker-stops-at-the-star",
        }
    },
)
Test = Callable[[Demand], bool]
AT_THE_STAR = (Occasion.EXPLORING, Occasion.BATTLE, Occasion.ATTACK, Occasion.CONQUEST)
IN_PLAIN_SIGHT = (Secret.SHIPS, Secret.COLONY, Secret.SHIELD)


def _settles(clauses: tuple[str, ...], *, must_tell: bool) -> Callable[[Test], Rule[Demand, bool]]:
    """One sentence of the book upholds either the demand or the refusal, and forbids the other."""

    def attach(test: Test) -> Rule[Demand, bool]:
        @wraps(test)
        def defied(m: Demand) -> bool:
            return m.refused is must_tell and test(m)

        def ruling(_: Demand) -> str:
            return f"The owner {'must' if must_tell else 'may refuse to'} tell. {test.__doc__}"

        demand.forbid(*clauses, because=ruling)(defied)
        return demand.allow(*clauses, because=ruling)(test)

    return attach


def must_tell(*clauses: str) -> Callable[[Test], Rule[Demand, bool]]:
    return _settles(clauses, must_tell=True)


def may_hide(*clauses: str) -> Callable[[Test], Rule[Demand, bool]]:
    return _settles(clauses, must_tell=False)


@may_hide("3.8.2 Enemies in Open Space", "3.10.3 What Must Be Revealed")
def no_scouting_in_space(m: Demand) -> bool:
    """Ships are scouted only in star hexes."""
    return m.occasion is Occasion.OPEN_SPACE


@may_hide("3.10.2 Keeping Things Hidden")
def private_sheet(m: Demand) -> bool:
    """A record sheet is private until the game is over."""
    return m.about is Secret.SHEET and m.occasion is not Occasion.GAME_OVER


@must_tell("3.10.2 Keeping Things Hidden")
def game_is_over(m: Demand) -> bool:
    """Secrecy ends with the game."""
    return m.occasion is Occasion.GAME_OVER and m.about is not Secret.DESTINATIONS


@may_hide("3.10.3 What Must Be Revealed")
def private_destinations(m: Demand) -> bool:
    """Nobody has to reveal a destination."""
    return m.about is Secret.DESTINATIONS


@may_hide("3.10.3 What Must Be Revealed", "3.10.2 Keeping Things Hidden")
def undiscovered(m: Demand) -> bool:
    """Ships and colonies are shown only to a player who has discovered them."""
    return m.occasion is Occasion.NONE or (m.occasion is Occasion.VISITED and m.about is not Secret.SHIPS)


demand.include(openness, when=lambda m: m.occasion is Occasion.VISITED and m.about is Secret.SHIPS)


@must_tell("3.11.6 Discovering Enemies")
def discovered(m: Demand) -> bool:
    """A player with a ship at the star is told of the ships, colonies and planet shields there."""
    return m.occasion in AT_THE_STAR and m.about in IN_PLAIN_SIGHT


@may_hide("3.11.6 Discovering Enemies", "4.4.1 Taking Control")
def size_unknown(m: Demand) -> bool:
    """A colony's population and factories stay secret until it is conquered."""
    before_conquest = m.occasion in AT_THE_STAR and m.occasion is not Occasion.CONQUEST
    return before_conquest and m.about in (Secret.POPULATION, Secret.FACTORIES)


@may_hide("3.11.9 No Exploring in Passing")
def nothing_seen_in_passing(m: Demand) -> bool:
    """A ship learns nothing of a star that it only passes through."""
    return m.occasion is Occasion.PASSING


@must_tell("3.11.10 Colonies Watch")
def seen_from_a_colony(m: Demand) -> bool:
    """A colony's owner may examine ships that enter or cross its star hex."""
    return m.occasion is Occasion.VISITED and m.about is Secret.SHIPS


@must_tell("4.1.3 Opening a Battle")
def seen_in_battle(m: Demand) -> bool:
    """Both sides inspect each other's ships as a battle begins."""
    return m.occasion is Occasion.BATTLE and m.about is Secret.SHIPS


@may_hide("4.2.3 Declaring the Attack", "3.11.6 Discovering Enemies")
def bases_unknown(m: Demand) -> bool:
    """Missile bases stay secret until an attack on the colony is announced."""
    return m.about is Secret.BASES and m.occasion in (Occasion.EXPLORING, Occasion.BATTLE)


@must_tell("4.2.3 Declaring the Attack")
def bases_revealed(m: Demand) -> bool:
    """Once an attack is announced, the owner reveals the colony's missile bases."""
    return m.about is Secret.BASES and m.occasion in (Occasion.ATTACK, Occasion.CONQUEST)


@must_tell("4.4.1 Taking Control")
def books_opened(m: Demand) -> bool:
    """A conqueror is told the colony's population and factories."""
    return m.occasion is Occasion.CONQUEST and m.about in (Secret.POPULATION, Secret.FACTORIES)
