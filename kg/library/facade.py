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

    def actions(self, ruleset: str) -> Json:
        """The moves that can be ruled on."""
        return {"actions": self._shelf.judge(ruleset).actions()}

    def action(self, ruleset: str, action: str) -> Json:
        """An action's facts, as a JSON Schema and as a move file to fill in."""
        judge = self._shelf.judge(ruleset)
        return judge.describe(action) | {"template": judge.template(action)}

    def check(self, move: Mapping[str, Any] | str | bytes) -> Json:
        """Rule on a move, given as a mapping or as the YAML or JSON text of one."""
        from kg.library.moves import check

        return check(self._shelf, move)

    def coverage(self, ruleset: str) -> Json:
        """Whether each clause is enforced, open, or holds nothing to rule on."""
        return self._shelf.judge(ruleset).coverage()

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
    ) -> Json:
        """Add a rulebook and report what was found. Given `data`, `file` is only its name."""
        from kg.library.adding import add

        return add(self._shelf, Path(file), data, as_, companion_of, progress or (lambda step: None))

    def remove(self, ruleset: str) -> Json:
        """Remove an added book. A shipped game goes back to its summaries."""
        from kg.library.adding import remove

        return remove(self._shelf, ruleset)


def shelf_of(library: Library) -> Shelf:
    """For the site and the tests, which need a ruleset's Index or Judge. It is no part of the public API."""
    return library._shelf
