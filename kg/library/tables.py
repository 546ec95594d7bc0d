"""Plans, and what the site needs of a table. Only `Library.plan` is public."""

from kg.errors import NotFound, nearest
from kg.judge import Judge
from kg.judge.move import read_move
from kg.library.shelf import Shelf
from kg.rules.facts import Fact
from kg.table import changes
from kg.table.consulting import Source, from_a_table_file, in_its_setup, known, scene_of, table_of
from kg.table.file import GAME, PLAYER, Json, Key, Table, read_table, unpacked
from kg.table.hearing import FLIGHT_PLANS, options_at
from kg.table.kept import Kept, Kind, kept_by
from kg.table.plans.wording import asks_for_a_limit, plan_asked
from kg.table.scene import NOT_OWNED_BY, OWNED_BY, POSITION, Scene, picks_in
from kg.table.strip import Strip, strip_of

__all__ = [
    "FLIGHT_PLANS",
    "GAME",
    "NOT_OWNED_BY",
    "OWNED_BY",
    "PLAYER",
    "POSITION",
    "Fact",
    "Judge",
    "Kept",
    "Key",
    "Kind",
    "Scene",
    "Strip",
    "Table",
    "asks_for_a_limit",
    "changes",
    "kept_by",
    "known",
    "options_at",
    "picks_in",
    "plan",
    "plan_asked",
    "read_move",
    "read_table",
    "scene_of",
    "strip_of",
    "unpacked",
]

QUESTIONS = (*FLIGHT_PLANS, "options")
FLIGHT = "fly"


def plan(shelf: Shelf, question: str, source: Source, table: Source | None) -> Json:
    if question not in QUESTIONS:
        raise NotFound(f"There is no plan {question[:80]!r}.{nearest(question, QUESTIONS)}")
    move = read_move(source, FLIGHT)
    judge = shelf.judge(move.ruleset)
    if question in FLIGHT_PLANS:
        return FLIGHT_PLANS[question](judge, from_a_table_file(judge, move, table))
    file = table_of(judge, move, table)
    picks = {PLAYER: _named(file, str(move.facts[PLAYER]))} if file and move.facts.get(PLAYER) else {}
    return options_at(judge, file, in_its_setup(move, file) if file else move, picks)


def _named(table: Table, who: str) -> str:
    """A player's name, given that or their colour."""
    colors = {str(table.things[Key(PLAYER, name)].get(PLAYER)): name for name in table.names(PLAYER)}
    return colors.get(who.casefold(), who)
