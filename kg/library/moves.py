"""Rulings: the judge's, joined to what only the library knows."""

from collections.abc import Iterator, Mapping
from typing import Any

from kg.graph.index import Index
from kg.judge.move import Move, read_move
from kg.judge.ruling import Ruling
from kg.library.searching import search
from kg.library.shelf import Shelf
from kg.rules.values import truth
from kg.table.consulting import from_a_table_file
from kg.table.plans.limits import for_open_numbers

CLOSEST = 5
MOST_SAID = 500


def check(
    shelf: Shelf,
    source: bytes | str | Mapping[str, Any],
    table: bytes | str | Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    move = read_move(source)
    judge = shelf.judge(move.ruleset)
    if not judge.by_id:
        return _no_verdict(shelf, judge.index, move)
    move = from_a_table_file(judge, move, table)
    ruling = judge.rule(move)
    ruling["thresholds"] = for_open_numbers(judge, move, ruling)
    quote_companions(judge.index, ruling)
    return dict(ruling)


def quote_companions(index: Index, ruling: Ruling) -> None:
    for citation in ruling["citations"] if index.companions else ():
        if companion := _companion(index, citation.get("external")):
            citation["companion"] = companion


def _no_verdict(shelf: Shelf, index: Index, move: Move) -> dict[str, Any]:
    """A book without rules of ours cannot judge, so it shows where to read."""
    said = " ".join(_words([move.action, move.facts]))[:MOST_SAID]
    closest = search(shelf, said, index.id, move.with_, move.without, CLOSEST)["hits"]
    found = "These clauses come closest." if closest else "No clause comes close."
    return {
        "ruleset": index.id,
        "action": move.action,
        "verdict": None,
        "summary": f"No moves are encoded for {index.id}, so there is no verdict. {found}",
        "scope": "Nothing was checked.",
        "figures": {},
        **{key: [] for key in ("citations", "questions", "assumptions", "unchecked", "remedies")},
        "closest": closest,
    }


def _words(value: Any) -> Iterator[str]:
    """The names and texts in a move. Its numbers and its yes and no would only match by chance."""
    if isinstance(value, Mapping):
        yield from _words([part for pair in value.items() for part in pair])
    elif isinstance(value, list | tuple):
        yield from (word for item in value for word in _words(item))
    elif isinstance(value, str) and not value.isdigit() and truth(value) is None:
        yield value.replace("_", " ").replace("-", " ").replace('"', " ")


def _companion(index: Index, external: str | None) -> dict[str, Any]:
    """The clause that a gap names, where the user has added the book that holds it."""
    ref = index.companion_ref(external) if external else None
    if ref is None:
        return {}
    clause = next(book for book in index.companions if book.id == ref.ruleset).clause(ref.id)
    return {"ref": str(ref), "title": clause.title, "text": clause.text}
