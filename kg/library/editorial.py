"""Faults, editions and versions as the contract's JSON objects."""

from collections import Counter
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from kg.editorial import Change, counterparts, diff, editions, likely_fix, lint
from kg.editorial.versions import ChangeKind
from kg.errors import BadInput
from kg.graph.index import Index
from kg.library.ruleset import Ruleset, own_manifest, summary_index
from kg.library.shelf import Shelf
from kg.model import Clause, Ref, Rulebook

Json = dict[str, Any]
Book = str | PathLike[str]
"""A string is never opened as a file, so a name from a request can be passed as it is."""


def faults(shelf: Shelf, book: Book) -> Json:
    index = shelf.index(book) if isinstance(book, str) else _with_curated(shelf, Path(book))
    return {
        "title": index.rulebook.title,
        "source": index.rulebook.text,
        "faults": [
            {
                "at": fault.at,
                "kind": fault.kind,
                "detail": fault.detail,
                "meant": fault.meant,
                "fix": likely_fix(fault),
                "line": fault.line or None,
                "origin": "curated" if fault.origin == "curated" else "detected",
            }
            for fault in lint(index)
        ],
    }


def _with_curated(shelf: Shelf, path: Path) -> Index:
    """A shipped game's book also gets its curated faults. Nothing is added to the library."""
    from kg.parse import overlay

    book, name = _parsed(shelf, path)
    if name is None:
        return book
    summary = summary_index(shelf.games[name], shelf.cache).rulebook
    return Index.of(overlay(summary, book.rulebook), book.manifest)


def compare(shelf: Shelf, ref: str) -> Json:
    index, clause = shelf.locate(ref)
    series = index.manifest.series
    files = {
        ruleset.id: ruleset.game.text(editions.FILE)
        for ruleset in shelf.rulesets()
        if series and ruleset.game and _series_of(ruleset) == series
    }
    found = _editions(shelf, Ref(index.id, clause.id), files)
    above = () if found else (Ref(index.id, id) for id in reversed(index.ancestors(clause.id)))
    within = next((str(ref) for ref in above if _editions(shelf, ref, files)), None)
    return _shown(index, clause) | {"editions": found, "within": within}


def _series_of(ruleset: Ruleset) -> str:
    try:
        return ruleset.manifest.series
    except BadInput:
        return ""


def _editions(shelf: Shelf, ref: Ref, files: dict[str, str]) -> list[Json]:
    """An edition that is not installed, or a user's copy that lacks the clause, is passed over."""
    found = []
    for other in counterparts(ref, files) if ref.ruleset in files else ():
        index = shelf.index(other.ref.ruleset) if other.ref.ruleset in files else None
        if index and (clause := index.rulebook.by_id.get(other.ref.id)):
            found.append(_shown(index, clause) | {"changed": other.changed, "note": other.note})
    return found


def _shown(index: Index, clause: Clause) -> Json:
    return {
        "ref": str(Ref(index.id, clause.id)),
        "title": clause.title,
        "text": clause.text,
        "source": index.rulebook.text,
    }


def versions(shelf: Shelf, old: Book, new: Book) -> Json:
    before, after = _version(shelf, old), _version(shelf, new)
    changes = diff(before, after)
    counts = Counter(change.kind for change in changes if change.part == "clause")
    unchanged = len(after.clauses) - counts.total() + counts["removed"]
    return {
        "old": {"title": before.title, "clauses": len(before.clauses)},
        "new": {"title": after.title, "clauses": len(after.clauses)},
        "counts": {kind: counts[kind] for kind in get_args(ChangeKind)} | {"unchanged": unchanged},
        "changes": list(map(_change, changes)),
    }


def _change(change: Change) -> Json:
    return {
        "kind": change.kind,
        "part": change.part,
        "old": change.old,
        "new": change.new,
        "title": change.title,
        "words": [run._asdict() for run in change.words],
    }


def _version(shelf: Shelf, book: Book) -> Rulebook:
    """As it is printed, with nothing of ours laid over it."""
    from kg.parse import parse_book

    if not isinstance(book, str):
        return _parsed(shelf, Path(book))[0].rulebook
    ruleset = shelf.ruleset(book)
    return parse_book(ruleset.lines(), ruleset.manifest)


def _parsed(shelf: Shelf, path: Path) -> tuple[Index, str | None]:
    """A file, and the shipped game whose book it is."""
    from kg.library.adding import read_file, recognised
    from kg.parse import infer_manifest, parse_book

    lines = read_file(path, None).lines
    game = recognised(shelf, lines)
    manifest = game.manifest if game else own_manifest(infer_manifest(lines, "book"), "book")
    return Index.of(parse_book(lines, manifest), manifest), game.id if game else None
