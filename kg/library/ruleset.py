"""One ruleset as it stood when the folder was last looked at. Each part is loaded when first needed."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from kg.errors import BadInput
from kg.graph.index import Index
from kg.library.cache import Cache
from kg.library.games import Game
from kg.library.store import Record, Store, stamp
from kg.manifest import Manifest, read_manifest
from kg.model import Line, Rulebook

if TYPE_CHECKING:
    from kg.judge import Judge


class Ruleset:
    """A shipped game, a shipped game with the user's official text, or a book of the user's own."""

    def __init__(self, id: str, game: Game | None, store: Store, cache: Cache) -> None:
        self.id, self.game = id, game
        self._store, self._cache = store, cache
        self._files = (str(store.record_path(id)), str(store.manifest_path(id)))
        self._stamps = tuple(map(stamp, self._files))
        self._lock = threading.RLock()
        self._index: Index | None = None
        self._joined: Index | None = None
        self._judge: Judge | None = None
        self.record: Record | None = None
        self.problem: str | None = None
        """Why the user's book cannot be used. A shipped game then goes on with its summaries."""
        if self._stamps[0]:
            self._read_record()

    def _read_record(self) -> None:
        try:
            record = self._store.record(self.id)
        except BadInput as error:
            self.problem = str(error)
            return
        if record.inferred is None and self.game is None:
            self.problem = f"The library holds a text for {self.id}, but that game is not installed."
        else:
            self.record = record
        if record.inferred is not None:
            # A game that is installed later under the name of the user's book does not take its place.
            self.game = None

    def is_stale(self) -> bool:
        return tuple(map(stamp, self._files)) != self._stamps

    def is_edited(self) -> bool:
        """Cheap enough for every request: only a book of the user's own has a manifest to edit."""
        return self.game is None and stamp(self._files[1]) != self._stamps[1]

    @property
    def text(self) -> Literal["summary", "official"]:
        return "official" if self.record else "summary"

    @property
    def companion_of(self) -> str | None:
        return self.record.companion_of if self.record else None

    @cached_property
    def manifest(self) -> Manifest:
        return self.game.manifest if self.game else own_manifest(self._manifest_text, self.id)

    @cached_property
    def _manifest_text(self) -> str:
        if self.record is None:
            raise BadInput(self.problem)
        edited = self._store.manifest_text(self.id)
        return (self.record.inferred or "") if edited is None else edited

    def index(self, companions: tuple[Index, ...] = ()) -> Index:
        if self._index is None:
            with self._lock:
                self._index = self._index or self.load()
        if not companions:
            return self._index
        joined = self._joined
        if joined is None or joined.companions != companions:
            joined = self._joined = replace(self._index, companions=companions)
        return joined

    def judge(self, index: Index) -> "Judge":
        made = self._judge
        if made is None or made.index is not index:
            with self._lock:
                made = self._judge = _judge(index, self.game)
        return made

    def load(self, build: Callable[[], Index] | None = None) -> Index:
        """From the cache, which `add` fills by passing what it has just built."""
        if self.record is None and self.game:
            return summary_index(self.game, self._cache)
        game = self.game
        sources = [*game.sources(), game.text("digests.txt")] if game else [self._manifest_text]
        assert self.record is not None
        return self._cache.index(
            f"{self.id}.official", [self.record.original, *sources], build or self._parse
        )

    def lines(self) -> list[Line]:
        from kg.read import read

        if self.record is None:
            raise BadInput(self.problem or f"No text of {self.id} has been added.")
        original = self._store.original_path(self.id, self.record)
        try:
            return read(original.read_bytes(), original.name)
        except OSError as error:
            raise BadInput(f"{self.id}'s original file cannot be read: {error.strerror}.") from error

    def _parse(self) -> Index:
        from kg.parse import parse_book

        manifest = self.manifest
        try:
            book = parse_book(self.lines(), manifest)
        except BadInput as error:
            cure = "Add the book again" if self.game else "Correct its ruleset.toml"
            raise BadInput(f"{self.id} cannot be loaded. {error} {cure}, or remove it.") from error
        return official_index(self.game, book, self._cache) if self.game else Index.of(book, manifest)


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
    return replace(read_manifest(text, f"{id}'s ruleset.toml"), id=id)


def summary_index(game: Game, cache: Cache) -> Index:
    return cache.index(f"{game.id}.summary", game.sources(), lambda: Index.of(game.summary(), game.manifest))


def official_index(game: Game, official: Rulebook, cache: Cache) -> Index:
    from kg.library import digests
    from kg.parse import overlay

    differences = digests.differences(game.text(digests.FILE), official)
    index = Index.of(overlay(summary_index(game, cache).rulebook, official), game.manifest)
    return replace(index, changed=frozenset(differences.changed + differences.missing))


def usable(rulesets: Sequence[Ruleset], load: Callable[[Ruleset], Index]) -> list[Index]:
    """The indexes of those that load. One broken book must not take the others down."""
    indexes = []
    for ruleset in rulesets:
        try:
            indexes.append(load(ruleset))
        except BadInput:
            continue
    return indexes
