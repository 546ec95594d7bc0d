"""The rulesets of one library, kept in step with its folder. The site reads indexes and judges here."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kg.errors import BadInput, NotFound, nearest
from kg.graph.index import Index
from kg.library import names
from kg.library.cache import Cache
from kg.library.games import installed_games
from kg.library.ruleset import Ruleset, usable
from kg.library.store import Stamp, Store, stamp
from kg.model import Clause

if TYPE_CHECKING:
    from kg.graph.sparql import Endpoint
    from kg.judge import Judge
    from kg.search import Searcher

# File times are coarse, so a second change can hide behind a time that is this recent.
UNSETTLED_NS = 2_100_000_000


class _View(NamedTuple):
    stamp: Stamp
    settled: bool
    rulesets: Mapping[str, Ruleset]
    companions: Mapping[str, list[str]]


class Shelf:
    def __init__(self, home: Path) -> None:
        self.store = Store(home)
        self.cache = Cache(home / "cache")
        self.games = installed_games()
        self._books = str(self.store.books)
        self._lock = threading.Lock()
        self._view = _View(None, False, {}, {})

    @cached_property
    def endpoint(self) -> "Endpoint":
        from kg.graph.sparql import Endpoint

        return Endpoint()

    @cached_property
    def searcher(self) -> "Searcher":
        from kg.search import Searcher

        return Searcher(self, self.store.home / "cache")

    def synonyms(self, name: str) -> str:
        game = self.ruleset(name).game
        return game.text("synonyms.toml") if game else ""

    def rulesets(self) -> list[Ruleset]:
        """Shipped games first. Some may be broken."""
        view = self._current()
        if any(ruleset.is_edited() for ruleset in view.rulesets.values()):
            view = self._look()
        return list(view.rulesets.values())

    def ruleset(self, name: str) -> Ruleset:
        rulesets = self._current().rulesets
        found = rulesets.get(name) or rulesets.get(names.fold(name))
        if found is not None and found.is_edited():
            found = self._look().rulesets.get(found.id)
        if found is None:
            raise NotFound(f"There is no ruleset {name[:80]!r}.{nearest(name, rulesets)}")
        return found

    def index(self, name: str) -> Index:
        return self._joined(self.ruleset(name))

    def indexes(self) -> list[Index]:
        """Of every ruleset that loads."""
        return usable(self.rulesets(), self._joined)

    def host_of(self, name: str) -> Index | None:
        """The book that this one is a companion of, if it is still there and loads."""
        rulesets = self._view.rulesets
        host = rulesets[name].companion_of if name in rulesets else None
        return next(iter(usable([rulesets[host]], self._joined)), None) if host in rulesets and host else None

    def judge(self, name: str) -> "Judge":
        ruleset = self.ruleset(name)
        return ruleset.judge(self._joined(ruleset))

    def locate(self, ref: str) -> tuple[Index, Clause]:
        """The clause for a ref typed in any way. An external ID leads into a companion book."""
        name, colon, id = ref.partition(":")
        if not colon:
            raise BadInput(f"{ref[:80]!r} is not a ref. Write it as ruleset:ID.{self._having(ref)}")
        index = self.index(name)
        if index.find(id) is None and (beyond := index.companion_ref(id)):
            index, id = self.index(beyond.ruleset), beyond.id
        return index, index.clause(id)

    def warm_up(self) -> None:
        """Load now what a server's first requests would otherwise wait for."""
        for index in self.indexes():
            with suppress(BadInput):
                self.judge(index.id)
        self.searcher.warm_up()

    def _having(self, id: str) -> str:
        refs = [f"{index.id}:{found}" for index in self.indexes() if (found := index.find(id))]
        return f" Did you mean {' or '.join(refs)}?" if refs else ""

    def _joined(self, ruleset: Ruleset) -> Index:
        """A book reaches its own companions, and the other companions of its game."""
        known = self._view.companions
        names = [*known.get(ruleset.id, ()), *known.get(ruleset.companion_of or "", ())]
        others = [self.ruleset(name) for name in names if name != ruleset.id]
        return ruleset.joined(tuple(usable(others, Ruleset.index))) if others else ruleset.index()

    def _current(self) -> _View:
        """Every add and remove moves a file in or out of `books`, so one stat tells whether any happened."""
        view = self._view
        return view if view.settled and stamp(self._books) == view.stamp else self._look()

    def _look(self) -> _View:
        with self._lock:
            now, seen = time.time_ns(), stamp(self._books)
            rulesets = {name: self._fresh(name) for name in dict.fromkeys([*self.games, *self.store.names()])}
            companions = defaultdict(list)
            for ruleset in rulesets.values():
                if ruleset.companion_of:
                    companions[ruleset.companion_of].append(ruleset.id)
            for name in self.games:
                lenders = (rulesets[companion] for companion in companions.get(name, ()))
                rulesets[name] = self._lent_to(rulesets[name], lenders)
            settled = seen is None or abs(now - seen[0]) > UNSETTLED_NS
            self._view = _View(seen, settled, rulesets, dict(companions))
            return self._view

    def _lent_to(self, ruleset: Ruleset, companions: Iterable[Ruleset]) -> Ruleset:
        lenders = {each.id: each.record.original for each in companions if each.record}
        if ruleset.game and lenders != ruleset.lenders:
            ruleset = Ruleset(ruleset.id, ruleset.game, self.store, self.cache)
            ruleset.lenders = lenders
        return ruleset

    def _fresh(self, name: str) -> Ruleset:
        kept = self._view.rulesets.get(name)
        if kept is None or kept.is_stale():
            return Ruleset(name, self.games.get(name), self.store, self.cache)
        return kept
