"""What `add` tells of a file: what was found in it, and what it would take away."""

from collections.abc import Collection, Sequence
from typing import Any

from kg.errors import BadInput
from kg.graph.index import Index
from kg.library.ruleset import Ruleset
from kg.library.shelf import Shelf
from kg.manifest import Book
from kg.model import Clause, Rulebook

Json = dict[str, Any]
OUTLINE_DEPTH = 2
OPENING = 60
LONG_ENOUGH = 200
SHRUNK = 0.2
"""A clause of LONG_ENOUGH characters that keeps less than this share of them has lost its text."""


def report(index: Index, found: Rulebook, filename: str, replaced: bool, before: Sequence[Clause]) -> Json:
    """`found` is what the file holds, and `index` the ruleset once it is added."""
    book = index.rulebook
    return {
        "id": book.id,
        "title": book.title,
        "file": filename,
        "saved": False,
        "recognised": False,
        "replaced": replaced,
        "text": book.text,
        "clauses": len(found.clauses),
        "references": sum(len(index.references(id)) for id in found.by_id),
        "exceptions": sum(len(index.exception_to(id)) for id in found.by_id),
        "terms": len(found.terms if index.manifest.declared_books else book.terms),
        "modules": [module.id for module in book.modules],
        "doubts": list(book.doubts),
        "lost": [clause.id for clause in before if _is_lost(clause, found.by_id.get(clause.id))],
        "clauses_before": len(before),
        "outline": _outline(index, found),
        "books": [],
        "differences": None,
        "manifest": None,
        "kept_edits": False,
        "companion": None,
    }


def printed(ruleset: Ruleset) -> list[Clause]:
    """The clauses that come from a user's files. A broken book has none to lose."""
    try:
        book = ruleset.index().rulebook
    except BadInput:
        return []
    return [clause for clause in book.clauses if not ruleset.game or book.source(clause) == "official"]


def books(index: Index, added: Collection[Book], held: Collection[str]) -> list[Json]:
    """For a game of several books: which this file is, and which still run on their summaries."""
    rulebook = index.rulebook
    official = [clause.id for clause in rulebook.clauses if rulebook.source(clause) == "official"]
    return [
        {
            "id": book.id,
            "title": book.title,
            "added": book in added,
            "text": "official" if book.id in held or any(map(book.holds, official)) else "summary",
        }
        for book in index.manifest.declared_books
    ]


def joining(shelf: Shelf, host: str) -> Json | None:
    try:
        index = shelf.index(host)
    except BadInput:
        return None
    cited = dict.fromkeys(id for clause in index.rulebook.clauses for id in index.external(clause.id))
    unresolved = [id for id in cited if index.companion_ref(id) is None]
    return {"of": host, "resolved": len(cited) - len(unresolved), "unresolved": unresolved}


def _is_lost(old: Clause, new: Clause | None) -> bool:
    return new is None or (len(old.text) >= LONG_ENOUGH and len(new.text) < SHRUNK * len(old.text))


def _outline(index: Index, found: Rulebook) -> list[Json]:
    """The top levels. Each entry counts the clauses in it, itself included."""
    entries: dict[str, Json] = {}
    for clause in found.clauses:
        above = index.ancestors(clause.id)
        if len(above) < OUTLINE_DEPTH:
            title = clause.title or clause.text[:OPENING] + "…" * (len(clause.text) > OPENING)
            entries[clause.id] = {"id": clause.id, "title": title, "depth": len(above), "clauses": 1}
        for id in entries.keys() & above:
            entries[id]["clauses"] += 1
    return list(entries.values())
