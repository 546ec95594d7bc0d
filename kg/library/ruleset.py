"""One ruleset as it stood when the folder was last looked at. Each part is loaded when first needed."""

import threading
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from kg.errors import BadInput
from kg.graph.index import Index
from kg.layers.document import title_of
from kg.layers.layer import LayerFile
from kg.library.cache import Cache
from kg.library.games import Game
from kg.library.store import Record, Store, stamp
from kg.manifest import Book, Manifest, read_manifest
from kg.model import Line

if TYPE_CHECKING:
    from kg.judge import Judge
    from kg.library.official import Copy


class Ruleset:
    """A shipped game, a shipped game with the user's official text, or a book of the user's own."""

    def __init__(self, id: str, game: Game | None, store: Store, cache: Cache) -> None:
        self.id, self.game = id, game
        self._store, self._cache = store, cache
        self._files = (str(store.record_path(id)), str(store.manifest_path(id)))
        self._stamps = tuple(map(stamp, self._files))
        self._layer_stamps = store.layers(id)
        self._lock = threading.RLock()
        self._index: Index | None = None
        self._failure: str | None = None
        self._joined: tuple[tuple[Index, ...], Index] | None = None
        self._judge: Judge | None = None
        self.record: Record | None = None
        self.problem: str | None = None
        """Why the user's book cannot be used. A shipped game then goes on with its summaries."""
        self.lenders: Mapping[str, str] = {}
        """Its companions, with their originals. One that is a book of this game is laid over it too."""
        if self._stamps[0]:
            self._read_record()

    def _read_record(self) -> None:
        try:
            record = self._store.record(self.id)
        except BadInput as error:
            self.problem = str(error)
            return
        if lost := self._store.lost_originals(self.id, record):
            self.problem = f"{self.id}'s original file is gone. Add the book again, or remove it."
            rest = {book: file for book, file in (record.books or {}).items() if file not in lost}
            if not rest:
                return
            record = replace(record, original=next(iter(rest.values())), books=rest)
        if record.inferred is None and self.game is None:
            self.problem = f"The library holds a text for {self.id}, but that game is not installed."
        else:
            self.record = record
        if record.inferred is not None:
            # A game that is installed later under the name of the user's book does not take its place.
            self.game = None

    def is_stale(self) -> bool:
        return (
            tuple(map(stamp, self._files)) != self._stamps
            or self._store.layers(self.id) != self._layer_stamps
        )

    def is_edited(self) -> bool:
        """Cheap enough for every request: only a book of the user's own has a manifest to edit."""
        return self.game is None and stamp(self._files[1]) != self._stamps[1]

    @property
    def text(self) -> Literal["summary", "official"]:
        """This loads a user's book, and so raises BadInput for one that is broken."""
        return self.index().rulebook.text if self._has_files or not self.game else "summary"

    @property
    def _has_files(self) -> bool:
        return bool(self.record or self.lenders)

    @property
    def _package(self) -> str | None:
        return self.game.package if self.game else None

    @property
    def companion_of(self) -> str | None:
        return self.record.companion_of if self.record else None

    @cached_property
    def manifest(self) -> Manifest:
        return self.game.manifest if self.game else own_manifest(self._manifest_text, self.id)

    @cached_property
    def layers(self) -> Mapping[str, LayerFile]:
        """The game's own, and then the user's, which take the place of any that have their ID."""
        texts = self.game.layers() if self.game else {}
        found = {id: LayerFile(id, title_of(text) or id, text, True) for id, text in texts.items()}
        for id in self._layer_stamps:
            with suppress(OSError):
                text = self._store.layer_path(self.id, id).read_text("utf-8", "replace")
                found[id] = LayerFile(id, title_of(text) or id, text, False)
        return found

    @cached_property
    def _manifest_text(self) -> str:
        if self.record is None:
            raise BadInput(self.problem)
        edited = self._store.manifest_text(self.id)
        return (self.record.inferred or "") if edited is None else edited

    def index(self) -> Index:
        """A user's broken book is not tried again until its files change: a slow pattern costs seconds."""
        if self._index is None:
            with self._lock:
                if self._failure:
                    raise BadInput(self._failure)
                try:
                    self._index = self._index or replace(
                        self.load(), package=self._package, layers=self.layers
                    )
                except BadInput as error:
                    self._failure = None if self.game else str(error)
                    raise
        return self._index

    def joined(self, companions: tuple[Index, ...]) -> Index:
        """Its index, with the books into which its external references lead."""
        if not companions:
            return self.index()
        joined = self._joined
        if joined is None or joined[0] != companions:
            joined = self._joined = companions, self._join(companions)
        return joined[1]

    def _join(self, books: tuple[Index, ...]) -> Index:
        from kg.library import companions

        index = self.index()
        if self.game:
            books = tuple(book for book in books if not companions.is_laid_over(book, index))
        elif cited := companions.cited_ids(index, books):
            manifest = companions.with_external(self.manifest, cited)
            sources = [*self._sources(), *cited]
            index = self._cache.index(f"{self.id}.linked", sources, lambda: self._parse_own(manifest))
        return replace(index, companions=books, package=self._package, layers=self.layers)

    def judge(self, index: Index) -> "Judge":
        made = self._judge
        if made is None or made.index is not index:
            with self._lock:
                made = self._judge = _judge(index, self.game)
        return made

    def load(self, build: Callable[[], Index] | None = None) -> Index:
        """From the cache, which `add` fills by passing what it has just built."""
        if self.game and not self._has_files:
            return summary_index(self.game, self._cache)
        try:
            index = self._cache.index(f"{self.id}.official", self._sources(), build or self._parse)
        except BadInput as error:
            if self.game is None:
                raise
            self.problem = f"The text of {self.id} cannot be loaded. {error} Add it again, or remove it."
            return summary_index(self.game, self._cache)
        if self.game and self.record and index.rulebook.text == "summary":
            self.problem = (
                f"The file that was added to {self.id} is an export of the summaries, and not the rulebook. "
                "Add the rulebook, restore an earlier version, or remove it."
            )
        return index

    def _sources(self) -> list[str]:
        if self.game is None:
            return [self._manifest_text, *self.originals()]
        files = [f"{book} {original}" for book, original in sorted(self.held_books().items())]
        return [*files, *self.lenders.values(), *self.game.sources(), self.game.text("digests.txt")]

    def held_books(self) -> dict[str, str]:
        """For each book of a shipped game that the user has added, its original."""
        if self.record is None or self.game is None:
            return {}
        books = self.manifest.books
        first = next((book for book in books if book.shipped_first), books[0])
        return dict(self.record.books or {first.id: self.record.original})

    def originals(self) -> dict[str, tuple[Book, ...]]:
        """The files in use, each with the books of a shipped game that it stands for."""
        if self.game is None:
            return {self.record.original: ()} if self.record else {}
        held = self.held_books()
        return {
            original: tuple(book for book in self.manifest.books if held.get(book.id) == original)
            for original in held.values()
        }

    def lines(self) -> list[Line]:
        """Of the file that was added last."""
        if self.record is None:
            raise BadInput(self.problem or f"No text of {self.id} has been added.")
        return self._store.lines(self.id, self.record.original)

    def copies(self, but: Collection[Book] = ()) -> Iterator["Copy"]:
        """A shipped game's books as the user's files print them."""
        from kg.library.official import parsed
        from kg.library.own_words import holds_summaries
        from kg.parse.summaries.recognise import books_in

        assert self.game is not None
        summary, taken = summary_index(self.game, self._cache).rulebook, set(but)
        for original, books in self.originals().items():
            if wanted := [book for book in books if book not in taken]:
                lines = self._store.lines(self.id, original)
                if not holds_summaries(lines, summary):
                    taken.update(wanted)
                    yield parsed(self.game, summary, lines, wanted)
        for name, original in self.lenders.items():
            with suppress(BadInput):
                lines = self._store.lines(name, original)
                wanted = [book for book in books_in(lines, self.manifest, summary) if book not in taken]
                if wanted and not holds_summaries(lines, summary):
                    taken.update(wanted)
                    yield parsed(self.game, summary, lines, wanted)

    def _parse(self) -> Index:
        from kg.library.official import laid

        if self.game is None:
            return self._parse_own(self.manifest)
        summaries, copies = summary_index(self.game, self._cache), list(self.copies())
        return laid(self.game, summaries.rulebook, copies) if copies else summaries

    def _parse_own(self, manifest: Manifest) -> Index:
        try:
            return own_index(self.lines(), manifest)
        except BadInput as error:
            cure = "Correct its ruleset.toml, or remove it."
            raise BadInput(f"{self.id} cannot be loaded. {error} {cure}") from error


def _judge(index: Index, game: Game | None) -> "Judge":
    from kg.judge import Judge

    judge = Judge(index, game.package if game else None)
    try:
        judge.actions()
    except Exception as error:  # This imports the game's own code, which may raise anything.
        raise BadInput(f"The actions of {index.id} cannot be loaded: {error!r}") from error
    return judge


def own_manifest(text: str, id: str) -> Manifest:
    """The folder names the book, whatever `id` an edited or copied manifest gives."""
    return replace(read_manifest(text, f"{id}'s ruleset.toml", is_users=True), id=id)


def own_index(lines: Sequence[Line], manifest: Manifest) -> Index:
    from kg.library.own_words import is_summary_export
    from kg.parse import parse_book

    book = parse_book(lines, manifest)
    return Index.of(replace(book, text="summary") if is_summary_export(lines) else book, manifest)


def summary_index(game: Game, cache: Cache) -> Index:
    return cache.index(f"{game.id}.summary", game.sources(), lambda: Index.of(game.summary(), game.manifest))


def usable(rulesets: Sequence[Ruleset], load: Callable[[Ruleset], Index]) -> list[Index]:
    """The indexes of those that load. One broken book must not take the others down."""
    indexes = []
    for ruleset in rulesets:
        try:
            indexes.append(load(ruleset))
        except BadInput:
            continue
    return indexes
