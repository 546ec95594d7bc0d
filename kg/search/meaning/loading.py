"""Getting the model and the vectors ready without ever making a search wait for them."""

from __future__ import annotations

import atexit
import logging
import os
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakSet

from kg.modules import Setup
from kg.search.keyword.corpus import Corpus, Scores
from kg.search.meaning.files import VECTORS, NoModel, locate

# These need numpy, which a browser lacks, so they are imported only once the model is wanted.
if TYPE_CHECKING:
    from kg.search.meaning.model import Model, Vector
    from kg.search.meaning.vector_cache import VectorCache
    from kg.search.meaning.vectors import Vectors

MODE_VARIABLE = "TABLEJUDGE_SEARCH"
RETRY_SECONDS = 300
SWITCHED_OFF = f"{MODE_VARIABLE}=keyword keeps search from using the model."
NOT_INDEXED = "Run `tablejudge index` to search by meaning as well."
PREPARING = "The search model is being made ready."

log = logging.getLogger("tablejudge.search")


class Subject:
    """A corpus with a name, and its vectors once they are built."""

    def __init__(self, name: str, corpus: Corpus) -> None:
        self.name, self.corpus = name, corpus
        self.vectors: Vectors | None = None

    def embed(self, width: int, vector_of: Callable[[str], Vector]) -> None:
        from kg.search.meaning.vectors import Vectors

        self.vectors = Vectors(self.corpus, width, vector_of)


class Asked(NamedTuple):
    subject: Subject
    text: str
    setup: Setup | None


class _Unfinished(Exception):
    """A vector is lacking, and now is not the time to make it."""


class Meaning:
    """Until `start` is called, the model is used only where it is already fetched and indexed."""

    def __init__(self, folder: Path, subjects: Callable[[], Iterable[Subject]]) -> None:
        self._folder, self._subjects = folder, subjects
        self._model: Model | None = None
        self._building = threading.Lock()
        self._starting = threading.Lock()
        self._worker: threading.Thread | None = None
        self._leaving = threading.Event()
        self._tried: WeakSet[Subject] = WeakSet()
        self._problem: str | None = None
        self._retry_at = 0.0

    def lacking(self, subjects: Iterable[Subject] | None = None) -> str | None:
        """Why these subjects, or any, cannot be searched by meaning just now."""
        if switched_off():
            return SWITCHED_OFF
        if self._worker is None:
            if self._model is None and not os.access(self._folder / VECTORS, os.R_OK):
                return NOT_INDEXED
            ready = all(map(self._restored, self._subjects() if subjects is None else subjects))
            return None if ready else self._problem or NOT_INDEXED
        # Listing every subject builds its index, which only the worker has time for.
        if subjects is None and (self._worker.is_alive() or self._model is None):
            return self._prepared_later()
        ready = all(subject.vectors for subject in (self._subjects() if subjects is None else subjects))
        return None if ready else self._prepared_later()

    def nearness(self, asked: Sequence[Asked]) -> list[Scores]:
        """For subjects that lack nothing."""
        assert self._model
        vectors = {text: self._model.embed(text) for text in {each.text for each in asked}}
        return [s.vectors.nearness(vectors[text], setup) for s, text, setup in asked if s.vectors]

    def build(self, progress: Callable[[str], object]) -> int:
        """Fetch the model and make every vector that is lacking. Returns how many were made."""
        if switched_off():
            raise NoModel(SWITCHED_OFF)
        with self._building:
            progress("Loading the search model")
            with closing(self._open_cache(fetch=True)) as cache:
                for subject in self._subjects():
                    if subject.vectors is None:
                        progress(f"Indexing {subject.name}")
                        subject.embed(cache.model.width, lambda text: self._made(cache, text))
            self._problem = None
            return cache.embedded

    def start(self) -> None:
        """Build in the background: now, and again whenever a book turns out to lack its vectors."""
        with self._starting:
            if switched_off() or (self._worker and self._worker.is_alive()):
                return
            if self._worker is None:
                atexit.register(self._leave)
            self._worker = threading.Thread(target=self._work, name="search-model", daemon=True)
            self._worker.start()

    def _prepared_later(self) -> str:
        if time.monotonic() >= self._retry_at:
            self.start()
        return self._problem or PREPARING

    def _work(self) -> None:
        try:
            self.build(log.debug)
        except _Unfinished:
            return
        except NoModel as error:
            self._fail(str(error))
        except Exception:
            log.exception("Indexing for search failed.")
            self._fail("Indexing for search failed; the log says why.")

    def _fail(self, problem: str) -> None:
        if problem != self._problem:
            log.warning("%s Search goes by keyword alone.", problem)
        self._problem, self._retry_at = problem, time.monotonic() + RETRY_SECONDS

    def _made(self, cache: VectorCache, text: str) -> Vector:
        if self._leaving.is_set():
            raise _Unfinished
        kept = cache.kept(text)
        return cache.embed(text) if kept is None else kept

    def _leave(self) -> None:
        """ONNX Runtime aborts the process if it ends in mid-run. A download is not waited for."""
        self._leaving.set()
        if self._worker:
            self._worker.join(timeout=2)

    def _restored(self, subject: Subject) -> bool:
        """Tried once for each subject, from what is on disk alone."""
        if subject.vectors is None and subject not in self._tried:
            with self._building:
                if subject.vectors is None and subject not in self._tried:
                    self._restore(subject)
                    self._tried.add(subject)
        return subject.vectors is not None

    def _restore(self, subject: Subject) -> None:
        try:
            cache = self._open_cache(fetch=False)
        except NoModel as error:
            self._problem = str(error)
            return
        with closing(cache), suppress(_Unfinished):
            subject.embed(cache.model.width, lambda text: _kept(cache, text))

    def _open_cache(self, fetch: bool) -> VectorCache:
        from kg.search.meaning.model import Model
        from kg.search.meaning.vector_cache import VectorCache

        self._model = self._model or Model(locate(fetch=fetch))
        return VectorCache(self._folder, self._model)


def _kept(cache: VectorCache, text: str) -> Vector:
    if (vector := cache.kept(text)) is None:
        raise _Unfinished
    return vector


def switched_off() -> bool:
    return os.environ.get(MODE_VARIABLE, "").strip().casefold() == "keyword"
