"""The one facade. Each method imports what it needs, so that showing a clause starts quickly."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from kg.library import reading
from kg.library.shelf import Shelf
from kg.library.store import default_home

Json = dict[str, Any]
FilePath = str | PathLike[str]
Document = Mapping[str, Any] | str | bytes


class Library:
    """The shipped games and the user's books. Methods return the JSON API's objects as plain dicts.

    One library may be shared by threads, and follows changes that other processes make to its folder.
    """

    def __init__(self, home: FilePath | None = None) -> None:
        self._shelf = Shelf(Path(default_home() if home is None else home).expanduser().absolute())

    @property
    def home(self) -> Path:
        """The library's folder."""
        return self._shelf.store.home

    def rulesets(self) -> Json:
        """Every ruleset with its modules, and under `problems` those that are broken."""
        return reading.rulesets(self._shelf)

    def clauses(self, ruleset: str, *, with_: Iterable[str] = (), without: Iterable[str] = ()) -> Json:
        """The clauses in play, in reading order."""
        index = self._shelf.index(ruleset)
        return reading.clauses(index, reading.setup_of(index, with_, without))

    def clause(self, ref: str) -> Json:
        """One clause, by a ref such as `hf3:H5.4`."""
        return reading.clause(self._shelf, ref)

    def search(
        self,
        query: str,
        *,
        ruleset: str | None = None,
        with_: Iterable[str] = (),
        without: Iterable[str] = (),
        limit: int = 10,
    ) -> Json:
        """The clauses that fit an ID, a term, a quotation or a question, best first."""
        from kg.library.searching import search

        return search(self._shelf, query, ruleset, with_, without, limit)

    def actions(
        self,
        ruleset: str,
        query: str | None = None,
        *,
        with_: Iterable[str] = (),
        without: Iterable[str] = (),
    ) -> Json:
        """The moves in play. Given one in plain words: best first, each with `facts` and `fits`."""
        from kg.library.disputes import actions

        return actions(self._shelf, ruleset, query, with_, without)

    def action(self, ruleset: str, action: str) -> Json:
        """An action's facts, as a JSON Schema and as a move file to fill in."""
        judge = self._shelf.judge(ruleset)
        return judge.describe(action) | {"template": judge.template(action)}

    def check(self, move: Document, *, table: Document | None = None) -> Json:
        """Rule on a move, given as a mapping or as the YAML or JSON text of one. `table` is a table file."""
        from kg.library.moves import check

        return check(self._shelf, move, table)

    def ask(self, dispute: Document, *, table: Document | None = None) -> Json:
        """Read a dispute in a player's own words, and rule or ask. It is a mapping or JSON text."""
        from kg.library.disputes import ask

        return ask(self._shelf, dispute, table)

    def plan(self, question: str, move: Document, *, table: Document | None = None) -> Json:
        """The `tanks` that a flight needs, its route as `turns`, or the `options` that a player has now."""
        from kg.library.tables import plan

        return plan(self._shelf, question, move, table)

    def rules(
        self,
        ruleset: str,
        clause: str | None = None,
        *,
        with_: Iterable[str] = (),
        without: Iterable[str] = (),
    ) -> Json:
        """The rules in play, or those of one clause, each with the parameters and facts that it reads."""
        from kg.library.rules import rules

        return rules(self._shelf, ruleset, clause, with_, without)

    def parameters(self, ruleset: str, *, with_: Iterable[str] = (), without: Iterable[str] = ()) -> Json:
        """The book's prices and limits, each with its clause."""
        from kg.library.rules import parameters

        return parameters(self._shelf, ruleset, with_, without)

    def coverage(self, ruleset: str) -> Json:
        """Whether each clause is enforced, open, or holds nothing to rule on."""
        return self._shelf.judge(ruleset).coverage()

    def export(
        self,
        ruleset: str,
        format: str = "html",
        *,
        with_: Iterable[str] = (),
        without: Iterable[str] = (),
        paper: str = "a4",
        editorial_notes: bool = True,
        aid: bool = False,
    ) -> bytes:
        """The book for one table as html, md, pdf, ttl or jsonld. With no module named, the whole book.

        `aid` gives a player aid instead, for the default setup if no module is named.
        """
        from kg.export import export

        index = self._shelf.index(ruleset)
        return export(index, reading.setup_of(index, with_, without), format, paper, editorial_notes, aid)

    def lint(self, book: str | PathLike[str]) -> Json:
        """A book's own faults. A string always names a ruleset; give a file as a `Path`."""
        from kg.library.editorial import faults

        return faults(self._shelf, book)

    def compare(self, ref: str) -> Json:
        """A clause beside its counterparts in the game's other editions, with what changed."""
        from kg.library.editorial import compare

        return compare(self._shelf, ref)

    def diff(self, old: str | PathLike[str], new: str | PathLike[str]) -> Json:
        """What changed between two versions of a book. Each is a ruleset's name, or a file as a `Path`."""
        from kg.library.editorial import versions

        return versions(self._shelf, old, new)

    def sparql(self, query: str) -> Json:
        """SPARQL's JSON results, or JSON-LD under `@graph`, with `truncated` if the row limit cut them."""
        return self._shelf.endpoint.json(self._shelf.indexes(), query)

    def add(
        self,
        file: FilePath,
        *,
        as_: str | None = None,
        companion_of: str | None = None,
        data: bytes | None = None,
        progress: Callable[[str], object] | None = None,
        confirm: Callable[[Json], bool] | None = None,
    ) -> Json:
        """Add a rulebook or house rules, and report on it. Given `data`, `file` is only its name.

        `confirm` is shown the report before anything is written. If it returns false, nothing is.
        """
        from kg.library.adding import add

        return add(self._shelf, Path(file), data, as_, companion_of, progress or (lambda step: None), confirm)

    def versions(self, ruleset: str) -> Json:
        """Each file that was added to a ruleset, the latest first."""
        from kg.library.versions import versions

        return versions(self._shelf, ruleset)

    def restore(self, ruleset: str, version: str | None = None) -> Json:
        """Go back to one of its `versions`, by default the latest not in use, and report as `add` does."""
        from kg.library.versions import restore

        return restore(self._shelf, ruleset, version)

    def remove(self, ruleset: str, *, book: str | None = None) -> Json:
        """Remove a book or layer. A shipped game, or the one `book` of it, goes back to its summaries."""
        from kg.library.versions import remove

        return remove(self._shelf, ruleset, book)


def shelf_of(library: Library) -> Shelf:
    """For the site and the tests, which need a ruleset's Index or Judge. It is no part of the public API."""
    return library._shelf
