"""Adding and removing books. A book is read and parsed in full before anything is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kg.errors import BadInput
from kg.graph.index import Index
from kg.library import digests, names
from kg.library.games import Game
from kg.library.ruleset import official_index, own_manifest, summary_index, usable
from kg.library.shelf import Shelf
from kg.library.store import Record, original_name
from kg.model import Line
from kg.parse import infer_manifest, parse_book, recognise
from kg.read import limits, read

Progress = Callable[[str], object]
SAME_BOOK = 0.3
"""The share of its runs of three words that another version of a book keeps, at the least."""


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    lines: list[Line]


def read_file(path: Path, data: bytes | None = None) -> File:
    if data is None:
        try:
            with path.open("rb") as file:
                # One byte past the limit is enough to refuse it.
                data = file.read(limits.MAX_FILE + 1)
        except (OSError, ValueError) as error:
            raise BadInput(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from error
    return File(path.name, data, read(data, path.name))


def add(
    shelf: Shelf,
    path: Path,
    data: bytes | None,
    as_: str | None,
    companion_of: str | None,
    progress: Progress,
) -> dict[str, Any]:
    chosen = None if as_ is None else names.checked(as_)
    host = None if companion_of is None else shelf.ruleset(companion_of).id
    progress(f"Reading {path.name}")
    file = read_file(path, data)
    name = chosen or names.from_file(file.name)
    progress("Comparing it with the books in the library")
    if game := _game_of(shelf, file, name, named=chosen is not None, is_companion=host is not None):
        return _add_official(shelf, file, game, progress)
    return _add_own(shelf, file, name, host, progress)


def recognised(shelf: Shelf, lines: Sequence[Line]) -> Game | None:
    shipped = [ruleset for ruleset in shelf.rulesets() if ruleset.game]
    summaries = usable(shipped, lambda ruleset: summary_index(shelf.games[ruleset.id], shelf.cache))
    found = recognise(lines, [(index.manifest, index.rulebook) for index in summaries])
    return shelf.games[found] if found else None


def _game_of(shelf: Shelf, file: File, name: str, named: bool, is_companion: bool) -> Game | None:
    """The shipped game whose official text this is to be. A name of the user's own makes it a new book."""
    holder = next((ruleset for ruleset in shelf.rulesets() if ruleset.id == name), None)
    shipped = holder is not None and holder.game is not None
    is_own = is_companion or (
        not shipped and (named or (holder is not None and _replaces(shelf, name, file)))
    )
    game = None if is_own else recognised(shelf, file.lines)
    if shipped and (game is None or (named and game.id != name)):
        raise BadInput(
            f"The name {name} is taken by a shipped game, and {file.name} is not its rulebook. "
            "Choose another name with --as."
        )
    return game


def _add_official(shelf: Shelf, file: File, game: Game, progress: Progress) -> dict[str, Any]:
    progress(f"Finding the clauses of {game.manifest.title}")
    official = parse_book(file.lines, game.manifest)
    index = official_index(game, official, shelf.cache)
    progress("Saving")
    with shelf.store.changing():
        replaced = shelf.ruleset(game.id).record is not None
        record = Record(original_name(file.name, file.data))
        shelf.store.put(game.id, record, file.data, keep_manifest=True)
        shelf.ruleset(game.id).load(lambda: index)
    differences = digests.differences(game.text(digests.FILE), official)
    return _report(index, file, replaced) | {
        "recognised": True,
        "differences": {kind: list(ids) for kind, ids in differences._asdict().items()},
    }


def _add_own(shelf: Shelf, file: File, name: str, host: str | None, progress: Progress) -> dict[str, Any]:
    if host == name:
        raise BadInput(f"{name} cannot be its own companion.")
    progress("Working out its numbering")
    inferred = infer_manifest(file.lines, name)
    store = shelf.store
    with store.changing():
        replaced = name in store.names()
        if replaced and not _replaces(shelf, name, file):
            raise BadInput(
                f"The name {name} is taken by another book. Choose a new one with --as, or remove {name}."
            )
        earlier = shelf.ruleset(name).record if replaced else None
        written = store.manifest_text(name)
        edits = None if earlier and written == earlier.inferred else written
        progress("Finding clauses and references")
        manifest = own_manifest(inferred if edits is None else edits, name)
        index = Index.of(parse_book(file.lines, manifest), manifest)
        progress("Saving")
        host = host or (earlier.companion_of if earlier else None)
        record = Record(original_name(file.name, file.data), inferred, host)
        store.put(name, record, file.data, keep_manifest=edits is not None)
        shelf.ruleset(name).load(lambda: index)
    return _report(index, file, replaced) | {
        "manifest": str(store.manifest_path(name)),
        "kept_edits": edits is not None,
        "companion": _joining(shelf, host) if host else None,
    }


def _replaces(shelf: Shelf, name: str, file: File) -> bool:
    """Whether a file is a version of the book that has this name. Any file may mend a broken one."""
    try:
        old, new = _word_runs(shelf.ruleset(name).lines()), _word_runs(file.lines)
    except BadInput:
        return True
    return len(old & new) >= SAME_BOOK * min(len(old), len(new))


def _word_runs(lines: Sequence[Line]) -> set[int]:
    words = [word for line in lines for word in line.text.casefold().split() if word.isalpha()]
    return set(map(hash, zip(words, words[1:], words[2:], strict=False)))


def _joining(shelf: Shelf, host: str) -> dict[str, Any] | None:
    try:
        index = shelf.index(host)
    except BadInput:
        return None
    cited = dict.fromkeys(id for clause in index.rulebook.clauses for id in index.external(clause.id))
    unresolved = [id for id in cited if index.companion_ref(id) is None]
    return {"of": host, "resolved": len(cited) - len(unresolved), "unresolved": unresolved}


def _report(index: Index, file: File, replaced: bool) -> dict[str, Any]:
    book = index.rulebook
    return {
        "id": book.id,
        "title": book.title,
        "file": file.name,
        "recognised": False,
        "replaced": replaced,
        "clauses": len(book.clauses),
        "references": sum(len(index.references(id)) for id in book.by_id),
        "exceptions": sum(len(index.exception_to(id)) for id in book.by_id),
        "terms": len(book.terms),
        "modules": [module.id for module in book.modules],
        "doubts": list(book.doubts),
        "differences": None,
        "manifest": None,
        "kept_edits": False,
        "companion": None,
    }


def remove(shelf: Shelf, name: str) -> dict[str, Any]:
    """A shipped game stays, and goes back to its summaries."""
    id = shelf.ruleset(name).id
    if id not in shelf.store.names():
        raise BadInput(f"{id} ships with Tablejudge and has no added text, so there is nothing to remove.")
    with shelf.store.changing():
        if id in shelf.store.names():
            shelf.store.remove(id)
        shelf.cache.forget(f"{id}.official")
    return {"id": id, "text": "summary" if id in shelf.games else None}
