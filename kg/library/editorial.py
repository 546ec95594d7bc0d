"""Faults, editions and versions as the contract's JSON objects."""

from collections import Counter
from collections.abc import Collection, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from kg import manifest
from kg.editorial import Change, counterparts, diff, editions, likely_fix, lint
from kg.editorial.versions import ChangeKind
from kg.errors import BadInput
from kg.graph.index import Index
from kg.library.games import Game
from kg.library.ruleset import Ruleset, own_index, own_manifest, summary_index
from kg.library.shelf import Shelf
from kg.model import Clause, Ref, Rulebook

Json = dict[str, Any]
Book = str | PathLike[str]
"""A string is never opened as a file, so a name from a request can be passed as it is."""


def faults(shelf: Shelf, book: Book) -> Json:
    index, elsewhere = (shelf.index(book), ()) if isinstance(book, str) else _with_curated(shelf, Path(book))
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
            if fault.at not in elsewhere
        ],
    }


def _with_curated(shelf: Shelf, path: Path) -> tuple[Index, Collection[str]]:
    """A shipped game's book also gets its curated faults. With it come the IDs of the game's other books."""
    from kg.library.official import Copy, laid

    index, game, books = _parsed(shelf, path)
    if game is None:
        return index, ()
    copy = Copy(books, index.rulebook)
    whole = laid(game, summary_index(game, shelf.cache).rulebook, [copy])
    return whole, {id for id in whole.rulebook.stand_ins if not copy.holds(id)}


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
        "source": index.rulebook.source(clause),
    }


def versions(shelf: Shelf, old: Book, new: Book) -> Json:
    before, after = _comparable(shelf, old, new)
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


def _comparable(shelf: Shelf, *sides: Book) -> list[Rulebook]:
    """Each as it is printed. Beside one book of a game, the game stands for the user's copy of that book."""
    files = {side: _parsed(shelf, Path(side)) for side in sides if not isinstance(side, str)}
    books = [book for _, _, held in files.values() for book in held]
    return [
        _printed(shelf.ruleset(side), books) if isinstance(side, str) else files[side][0].rulebook
        for side in sides
    ]


def _printed(ruleset: Ruleset, books: Sequence[manifest.Book]) -> Rulebook:
    from kg.library.official import in_order
    from kg.parse import parse_book
    from kg.parse.summaries.overlay import bound_together

    if ruleset.game is None:
        return parse_book(ruleset.lines(), ruleset.manifest)
    wanted = [book for book in ruleset.manifest.books if book in books] or ruleset.manifest.books
    copies = list(ruleset.copies(but=[book for book in ruleset.manifest.books if book not in wanted]))
    if not copies:
        which = f" ({wanted[0].title})" if wanted != ruleset.manifest.books and ruleset.record else ""
        raise BadInput(ruleset.problem or f"No text of {ruleset.id}{which} has been added.")
    return bound_together([copy.text for copy in in_order(ruleset.game, copies)])


def _parsed(shelf: Shelf, path: Path) -> tuple[Index, Game | None, tuple[manifest.Book, ...]]:
    """A file, and the shipped game and those of its books that it holds."""
    from kg.library.adding import read_file, recognised
    from kg.library.official import parsed
    from kg.parse import infer_manifest

    lines = read_file(path, None).lines
    if found := recognised(shelf, lines):
        game, books = found
        copy = parsed(game, summary_index(game, shelf.cache).rulebook, lines, books)
        return Index.of(copy.text, game.manifest), game, books
    return own_index(lines, own_manifest(infer_manifest(lines, "book"), "book")), None, ()
