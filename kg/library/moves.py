"""Rulings: the judge's, joined to what only the library knows."""

from collections.abc import Mapping
from typing import Any

from kg.graph.index import Index
from kg.judge.move import read_move
from kg.library.shelf import Shelf


def check(shelf: Shelf, source: bytes | str | Mapping[str, Any]) -> dict[str, Any]:
    move = read_move(source)
    judge = shelf.judge(move.ruleset)
    ruling = judge.rule(move)
    if judge.index.companions:
        for citation in ruling["citations"]:
            citation |= _companion(judge.index, citation.get("external"))
    return ruling


def _companion(index: Index, external: str | None) -> dict[str, Any]:
    """The clause that a gap names, where the user has added the book that holds it."""
    ref = index.companion_ref(external) if external else None
    if ref is None:
        return {}
    clause = next(book for book in index.companions if book.id == ref.ruleset).clause(ref.id)
    return {"companion": {"ref": str(ref), "title": clause.title, "text": clause.text}}
