"""The exceptions between clauses that a game's rules implement, so that no summary has to repeat them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kg.graph.catalog import catalog
from kg.model import Override, Rulebook
from kg.rules.game import GameRules
from kg.rules.parameters import LATER
from kg.rules.rules import Rule


def with_derived_exceptions(book: Rulebook, game: GameRules) -> Rulebook:
    derived = defaultdict(list)
    for (winner, loser), reason in derived_exceptions(book, game).items():
        if all(written.target != loser for written in book.by_id[winner].exception_to):
            derived[winner].append(Override(loser, reason, "derived"))
    clauses = (
        replace(clause, exception_to=(*derived[clause.id], *clause.exception_to))
        if clause.id in derived
        else clause
        for clause in book.clauses
    )
    return replace(book, clauses=tuple(clauses))


def derived_exceptions(book: Rulebook, game: GameRules) -> dict[tuple[str, str], str]:
    """The reason for each winning and losing clause, in the book's order.

    Where two clauses each defeat the other in part, the summaries say which of them is the exception.
    """
    entries = catalog(game)
    found: dict[tuple[str, str], str] = {}
    # A rule that holds in every setup gives the better reason.
    for winner, loser in sorted(_defeats(game), key=lambda pair: pair[0].module is not None):
        is_a_revision = any(id.startswith(LATER) for id in entries[winner.id].parameters)
        if _is_exception(book, winner, loser) and not is_a_revision:
            pair = winner.cites[0].id, loser.cites[0].id
            found.setdefault(pair, entries[winner.id].says.removesuffix("."))
    known = found.keys() | {(c.id, written.target) for c in book.clauses for written in c.exception_to}
    place = {id: at for at, id in enumerate(book.by_id)}
    ordered = sorted(found, key=lambda pair: (place[pair[0]], place[pair[1]]))
    return {
        (winner, loser): found[winner, loser] for winner, loser in ordered if (loser, winner) not in known
    }


def _defeats(game: GameRules) -> Iterator[tuple[Rule[Any, Any], Rule[Any, Any]]]:
    for entry in catalog(game).values():
        for loser in entry.made:
            yield from ((winner, loser) for winner in loser.exceptions if winner.cites)


def _is_exception(book: Rulebook, winner: Rule[Any, Any], loser: Rule[Any, Any]) -> bool:
    """Rules also use a defeat for things that a reader of the book would not call an exception."""
    wins, loses = book.by_id.get(winner.cites[0].id), book.by_id.get(loser.cites[0].id)
    if wins is None or loses is None:
        return False
    is_one_clause = any(cite.id == wins.id for cite in loser.cites) or loses.parent == wins.id
    is_another_case = winner.replacement is not None and wins.parent == loses.parent
    is_a_proviso = loser.kind == "exception" and loser.replacement is None
    return not (is_one_clause or is_another_case or is_a_proviso)
