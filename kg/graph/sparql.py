"""Read-only SPARQL over a library's rulesets, with limits on time, rows and queries at once."""

import json
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from kg.errors import BadInput, Busy, TooLarge
from kg.graph import query_text, worker
from kg.graph.index import Index
from kg.graph.screening import screen, screen_unconfined
from kg.graph.triples import n_triples, triples
from kg.graph.vocabulary import prefixes

TABLE_FORMATS = {
    "json": "application/sparql-results+json",
    "xml": "application/sparql-results+xml",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
}
GRAPH_FORMATS = {
    "ttl": "text/turtle",
    "nt": "application/n-triples",
    "jsonld": "application/ld+json",
    "rdf": "application/rdf+xml",
}
MOST_WARNINGS = 3


@dataclass(frozen=True)
class Limits:
    seconds: float = 5
    rows: int = 10_000
    bytes: int = 32_000_000
    running: int = 2
    waiting: int = 8
    patience: float = 2
    """How long a query waits for its turn, and how long one may run before others stop waiting for it."""


class Answer(NamedTuple):
    body: bytes
    media_type: str
    truncated: bool
    warnings: tuple[str, ...] = ()


class _Worker:
    def __init__(self, indexes: tuple[Index, ...]) -> None:
        self.indexes = indexes
        self._process = subprocess.Popen(
            [sys.executable, "-P", worker.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.stop = weakref.finalize(self, _stop, self._process)
        self.confined = False

    def load(self, data: bytes) -> None:
        opening = {"prefixes": prefixes(index.id for index in self.indexes)}
        self.confined = self._exchange(opening, data)[0]["confined"]

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: dict[str, Any]) -> tuple[dict[str, Any], bytes]:
        seconds, started = request["seconds"], time.monotonic()
        timer = None if worker.TIMES_ITSELF else threading.Timer(seconds, self._process.kill)
        if timer:
            timer.daemon = True
            timer.start()
        try:
            return self._exchange(request)
        except BaseException as error:
            self.stop()
            if not isinstance(error, EOFError | OSError):
                raise
            if time.monotonic() - started >= seconds:
                raise BadInput(f"The query was stopped at the time limit of {seconds:g} seconds.") from None
            raise TooLarge("The query was stopped: it is too involved for the memory limit.") from None
        finally:
            if timer:
                timer.cancel()

    def _exchange(self, header: dict[str, Any], body: bytes = b"") -> tuple[dict[str, Any], bytes]:
        assert self._process.stdin and self._process.stdout
        worker.send(self._process.stdin, header, body)
        return worker.receive(self._process.stdout)


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    with suppress(OSError), process:
        pass  # Leaving the block closes its pipes and waits for it.


class Endpoint:
    """Workers start at the first query, and are kept for as long as the rulesets stay the same."""

    def __init__(self, limits: Limits | None = None) -> None:
        self.limits = limits or Limits()
        self._loading = threading.Lock()
        self._loaded: tuple[tuple[Index, ...], bytes] | None = None
        self._vocabulary: frozenset[str] = frozenset()
        self._turns = threading.Condition()
        self._idle: list[_Worker] = []
        self._started: list[float] = []
        self._waiting = 0

    def query(
        self,
        indexes: Sequence[Index],
        query: str,
        table: str = TABLE_FORMATS["json"],
        graph: str = GRAPH_FORMATS["ttl"],
    ) -> Answer:
        """`table` is the media type for SELECT and ASK, and `graph` that for CONSTRUCT and DESCRIBE."""
        screen(query)
        limits = self.limits
        request = {"query": query_text.escaped(query), "table": table, "graph": graph}
        with self._worker(tuple(indexes)) as process:
            if not process.confined:
                screen_unconfined(query)
            reply, body = process.ask(
                request | {"seconds": limits.seconds, "rows": limits.rows, "bytes": limits.bytes}
            )
        if "full" in reply:
            raise TooLarge(f"The answer is larger than the limit of {limits.bytes:,} bytes.")
        if reply.get("syntax"):
            declared = prefixes(index.id for index in indexes)
            raise BadInput(query_text.syntax_error(query, reply["error"], declared))
        if "error" in reply:
            raise BadInput(f"The query cannot be answered: {query_text.shortened(reply['error'])}")
        warnings = tuple(islice(query_text.unknown_names(query, self._vocabulary), MOST_WARNINGS))
        return Answer(body, reply["media_type"], reply["truncated"], warnings)

    def json(self, indexes: Sequence[Index], query: str) -> dict[str, Any]:
        answer = self.query(indexes, query, graph=GRAPH_FORMATS["jsonld"])
        results: dict[str, Any] = json.loads(answer.body)
        results |= {"warnings": list(answer.warnings)} if answer.warnings else {}
        return results | {"truncated": True} if answer.truncated else results

    @contextmanager
    def _worker(self, indexes: tuple[Index, ...]) -> Iterator[_Worker]:
        data = self._data(indexes)
        with self._turn():
            process = self._kept(indexes) or _started(_Worker(indexes), data)
            try:
                yield process
            finally:
                self._idle.append(process)

    def _data(self, indexes: tuple[Index, ...]) -> bytes:
        """Any number of queries may wait here for the first worker, since none of them is to blame."""
        with self._loading:
            if self._loaded is None or self._loaded[0] != indexes:
                first = _Worker(indexes)
                data = b"".join(n_triples(triples(index)) for index in indexes)
                self._idle = [_started(first, data)]
                self._vocabulary = query_text.vocabulary_in(data)
                self._loaded = indexes, data
            return self._loaded[1]

    def _kept(self, indexes: tuple[Index, ...]) -> _Worker | None:
        with suppress(IndexError):
            while process := self._idle.pop():
                if process.indexes == indexes and process.is_alive():
                    return process
        return None

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """A short queue rides out a burst of quick queries. Nobody queues behind slow ones."""
        limits = self.limits
        with self._turns:
            worth_waiting = self._waiting < limits.waiting and any(
                time.monotonic() - start < limits.patience for start in self._started
            )
            self._waiting += 1
            free = self._turns.wait_for(
                lambda: len(self._started) < limits.running, limits.patience if worth_waiting else 0
            )
            self._waiting -= 1
            if not free:
                raise Busy(
                    f"The limit of {limits.running} SPARQL queries at once is reached. Try again soon."
                )
            self._started.append(start := time.monotonic())
        try:
            yield
        finally:
            with self._turns:
                self._started.remove(start)
                self._turns.notify()


def _started(process: _Worker, data: bytes) -> _Worker:
    try:
        process.load(data)
    except (EOFError, OSError) as error:
        raise Busy("The process that answers SPARQL could not start. Try again soon.") from error
    return process
