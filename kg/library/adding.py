"""Adding a book. It is read, parsed and measured in full before anything is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from kg.errors import BadInput
from kg.graph.index import Index
from kg.library import digests, layers, names, official, quality, reporting
from kg.library.games import Game
from kg.library.own_words import holds_summaries
from kg.library.ruleset import Ruleset, own_index, own_manifest, summary_index, usable
from kg.library.shelf import Shelf
from kg.library.store import Record, original_name
from kg.manifest import Book
from kg.model import Line
from kg.parse import infer_manifest, recognise
from kg.parse.summaries.recognise import books_in
from kg.read import limits, read

Json = dict[str, Any]
Progress = Callable[[str], object]
Confirm = Callable[[Json], bool]
SAME_BOOK = 0.3
"""The share of its runs of three words that another version of a book keeps, at the least."""


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    lines: list[Line]


class Recognised(NamedTuple):
    game: Game
    books: tuple[Book, ...]


class Plan(NamedTuple):
    """What adding a file would do."""

    name: str
    earlier: Ruleset | None
    """The ruleset as it stood when this was worked out."""
    record: Record
    parsed: Index
    keep_manifest: bool
    report: Json


def read_file(path: Path, data: bytes | None = None) -> File:
    data = _contents(path) if data is None else data
    return File(path.name, data, read(data, path.name))


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # One byte past the limit is enough to refuse it.
            return file.read(limits.MAX_FILE + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from error


def add(
    shelf: Shelf,
    path: Path,
    data: bytes | None,
    as_: str | None,
    companion_of: str | None,
    progress: Progress,
    confirm: Confirm | None = None,
) -> Json:
    chosen = None if as_ is None else names.checked(as_)
    host = None if companion_of is None else shelf.ruleset(companion_of).id
    progress(f"Reading {path.name}")
    data = _contents(path) if data is None else data
    if layers.is_layer_file(path.name, data):
        if chosen or host:
            raise BadInput(f"{path.name} holds house rules, which give their own id and ruleset.")
        return layers.add_layer(shelf, path.name, data, confirm)
    file = read_file(path, data)
    name = chosen or names.from_file(file.name)

    def plan() -> Plan:
        progress("Comparing it with the books in the library")
        if found := _game_of(shelf, file, name, named=chosen is not None, host=host):
            return _plan_official(shelf, file, found, progress)
        holder = _holder(shelf, name)
        if holder and not _replaces(holder, file):
            raise names.NameTaken(
                f"The name {name} is taken by another book. Remove that one, or choose another name."
            )
        return _plan_own(shelf, file, name, holder, host, progress)

    return _carry_out(shelf, file, plan, progress, confirm)


def add_again(shelf: Shelf, ruleset: Ruleset, file: File, progress: Progress) -> Json:
    """Put an earlier file of a ruleset back in use, however little it shares with the present one."""

    def plan() -> Plan:
        if ruleset.game is None:
            return _plan_own(shelf, file, ruleset.id, _holder(shelf, ruleset.id), None, progress)
        books = books_in(file.lines, ruleset.manifest, summary_index(ruleset.game, shelf.cache).rulebook)
        if not books:
            raise BadInput(f"{file.name} is no longer recognised as a rulebook of {ruleset.id}.")
        return _plan_official(shelf, file, Recognised(ruleset.game, books), progress)

    return _carry_out(shelf, file, plan, progress, None)


def _carry_out(
    shelf: Shelf, file: File, make_plan: Callable[[], Plan], progress: Progress, confirm: Confirm | None
) -> Json:
    """Nobody is asked while the lock is held, so the plan is made again if another writer came between."""
    plan = make_plan()
    if confirm and not confirm(plan.report):
        return plan.report
    progress("Saving")
    with shelf.store.changing():
        if _holder(shelf, plan.name) is not plan.earlier:
            plan = make_plan()
        shelf.store.put(plan.name, plan.record, file.data, plan.keep_manifest)
        shelf.ruleset(plan.name).load(lambda: plan.parsed)
    host = plan.record.companion_of
    return plan.report | {"saved": True, "companion": reporting.joining(shelf, host) if host else None}


def recognised(shelf: Shelf, lines: Sequence[Line]) -> Recognised | None:
    shipped = [ruleset for ruleset in shelf.rulesets() if ruleset.game]
    summaries = usable(shipped, lambda ruleset: summary_index(shelf.games[ruleset.id], shelf.cache))
    found = recognise(lines, [(index.manifest, index.rulebook) for index in summaries])
    index = next((index for index in summaries if index.id == found), None)
    return (
        Recognised(shelf.games[index.id], books_in(lines, index.manifest, index.rulebook)) if index else None
    )


def _holder(shelf: Shelf, name: str) -> Ruleset | None:
    return next((ruleset for ruleset in shelf.rulesets() if ruleset.id == name), None)


def _game_of(shelf: Shelf, file: File, name: str, named: bool, host: str | None) -> Recognised | None:
    """The shipped game whose official text this is to be. A name of the user's own makes it a new book."""
    holder = _holder(shelf, name)
    if holder is None or holder.game is None:
        is_own = named or host is not None or (holder is not None and _replaces(holder, file))
        return None if is_own else recognised(shelf, file.lines)
    found = recognised(shelf, file.lines)
    if found is None or (named and found.game.id != name):
        raise names.NameTaken(
            f"The name {name} is taken by a shipped game, and {file.name} is not its rulebook. "
            "Choose another name."
        )
    return found


def _plan_official(shelf: Shelf, file: File, found: Recognised, progress: Progress) -> Plan:
    game, books = found
    summary, earlier = summary_index(game, shelf.cache).rulebook, shelf.ruleset(game.id)
    if holds_summaries(file.lines, summary):
        raise names.NameTaken(
            f"{file.name} holds Tablejudge's own summaries of {game.id}, so it cannot stand as the "
            "official text. To keep it as a separate book, choose a name for it."
        )
    progress(f"Finding the clauses of {game.manifest.title}")
    copy = official.parsed(game, summary, file.lines, books)
    index = official.laid(game, summary, [copy, *earlier.copies(but=books)])
    original, held = original_name(file.name, file.data), earlier.held_books()
    replaced = any(book.id in held for book in books)
    held |= {book.id: original for book in books}
    differences = digests.differences(game.text(digests.FILE), copy.text, books)
    before = [clause for clause in reporting.printed(earlier) if copy.holds(clause.id)]
    report = reporting.report(index, copy.text, file.name, replaced, before) | {
        "recognised": True,
        "doubts": list(official.laid_text(summary, [copy]).doubts),
        "differences": {kind: list(ids) for kind, ids in differences._asdict().items()},
        "quality": quality.measure(copy.text, guessed_modules=False, lacking=differences.missing),
        "books": reporting.books(index, books, held),
    }
    record = Record(original, books=held if game.manifest.declared_books else None)
    return Plan(game.id, earlier, record, index, True, report)


def _plan_own(
    shelf: Shelf, file: File, name: str, earlier: Ruleset | None, host: str | None, progress: Progress
) -> Plan:
    if host == name:
        raise BadInput(f"{name} cannot be its own companion.")
    progress("Working out its numbering")
    inferred = infer_manifest(file.lines, name)
    written = shelf.store.manifest_text(name)
    kept = earlier.record if earlier else None
    edits = None if kept and written == kept.inferred else written
    progress("Finding clauses and references")
    index = own_index(file.lines, own_manifest(inferred if edits is None else edits, name))
    record = Record(original_name(file.name, file.data), inferred, host)
    if kept and not host:
        record = replace(record, companion_of=kept.companion_of)
    before = reporting.printed(earlier) if earlier else []
    report = reporting.report(index, index.rulebook, file.name, earlier is not None, before) | {
        "manifest": str(shelf.store.manifest_path(name)),
        "kept_edits": edits is not None,
        "quality": quality.measure(index.rulebook, guessed_modules=edits is None),
    }
    return Plan(name, earlier, record, index, edits is not None, report)


def _replaces(holder: Ruleset, file: File) -> bool:
    """Whether a file is a version of a book. Any file may mend a broken one."""
    try:
        old, new = _word_runs(holder.lines()), _word_runs(file.lines)
    except BadInput:
        return True
    return len(old & new) >= SAME_BOOK * min(len(old), len(new))


def _word_runs(lines: Sequence[Line]) -> set[int]:
    words = [word for line in lines for word in line.text.casefold().split() if word.isalpha()]
    return set(map(hash, zip(words, words[1:], words[2:], strict=False)))
