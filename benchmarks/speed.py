"""Speed and size, each beside a baseline from the same run. It reads memory from Linux's /proc.

python -m benchmarks.speed [http] [start] [sparql] [growth] [memory]
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import traffic
from benchmarks.cases import GAMES
from benchmarks.serving import Client, Request, Server, serving
from kg.graph.vocabulary import prefixes
from kg.library import Library, shelf_of
from kg.search.meaning.loading import switched_off
from web.pages.query import examples

WITH_BASELINE = (sys.executable, "-m", "benchmarks.baseline")
BARE = Request("/bare")
REPEATS = 7


class Figure(NamedTuple):
    work: str
    value: float
    target: float
    detail: str
    unit: str = "x"
    at_least: bool = False

    def __str__(self) -> str:
        met = self.value >= self.target if self.at_least else self.value <= self.target
        goal = f"{'>=' if self.at_least else '<='} {self.target:g}"
        outcome = "met" if met else "MISSED"
        return f"{self.work:44}{self.value:8.2f} {self.unit:3}{goal:8}{outcome:8}{self.detail}"


def ratio(work: str, seconds: float, baseline: float, target: float) -> Figure:
    return Figure(work, seconds / baseline, target, f"{seconds * 1000:.2f} ms against {baseline * 1000:.2f}")


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def in_turn(client: Client, requests: Sequence[Request]) -> tuple[list[float], float]:
    """Each request's time and the baseline's median, taken turn about so that both meet the same load."""
    for request in requests[:: len(requests) // 40]:
        client.time(request)
    pairs = [(client.time(request), client.time(BARE)) for request in requests]
    return [ours for ours, _ in pairs], median(bare for _, bare in pairs)


def http(home: Path) -> Iterator[Figure]:
    library, moves = Library(home), traffic.rulings()
    with serving(home, WITH_BASELINE) as server:
        client = Client(server)
        settle(server)
        for work, requests, target in (
            ("keyword search over HTTP", traffic.searches(), 4.0),
            ("clause over HTTP", traffic.clauses(library), 1.5),
            ("dispute over HTTP, median of all examples", traffic.disputes(), 12.0),
            ("ruling over HTTP, median of all cases", moves, 3.5),
        ):
            times, bare = in_turn(client, requests)
            yield ratio(work, median(times), bare, target)
        suspects = [move for _, move in sorted(zip(times, moves, strict=True))[-20:]]
        suspects += traffic.blank_forms(library)
        slowest, move = max((median(client.time(move) for _ in range(3)), move) for move in suspects)
        action = "{ruleset} {action}".format(**json.loads(move.body or ""))
        yield ratio(f"slowest ruling ({action})", slowest, bare, 250)


def start(home: Path) -> Iterator[Figure]:
    def run(*arguments: str) -> float:
        command, environment = [sys.executable, *arguments], os.environ | {"TABLEJUDGE_HOME": str(home)}
        return timed(lambda: subprocess.run(command, env=environment, capture_output=True, check=True))

    def first_page(path: str) -> float:
        with tempfile.TemporaryDirectory() as empty:
            started = time.perf_counter()
            with serving(Path(empty)) as server:
                Client(server).time(Request(path))
                return time.perf_counter() - started

    pairs = [
        (run("-m", "tablejudge", "show", "hf3:H5.4"), run("-c", "import flask, rdflib"))
        for _ in range(REPEATS)
    ]
    show, imports = map(median, zip(*pairs, strict=True))
    yield ratio("tablejudge show, cache warm", show, imports, 1.5)
    for path in ("/", "/hf3/H5.4"):
        yield ratio(f"first page ({path}) on an empty cache", median(map(first_page, [path] * 3)), imports, 8)


def sparql(home: Path) -> Iterator[Figure]:
    """Each parses the query and writes JSON. As served, it also goes to the confined process and back."""
    import pyoxigraph as ox
    from rdflib import Graph

    library, graph, store, names = Library(home), Graph(), ox.Store(), prefixes(GAMES)
    for turtle in (library.export(game, "ttl") for game in GAMES):
        graph.parse(data=turtle, format="turtle")
        store.load(turtle, ox.RdfFormat.TURTLE)

    def by_rdflib(query: str) -> object:
        return graph.query(query, initNs=names).serialize(format="json")

    def by_the_store(query: str) -> object:
        rows = store.query(query, prefixes=names)
        assert isinstance(rows, ox.QuerySolutions)
        return rows.serialize(format=ox.QueryResultsFormat.JSON)

    def times(ask: Callable[[str], object]) -> list[float]:
        queries = (*traffic.SPARQL, *examples().values())
        return [median(timed(partial(ask, query)) for _ in range(REPEATS)) for query in queries]

    as_served = partial(shelf_of(library).endpoint.query, shelf_of(library).indexes())
    slow = times(by_rdflib)
    for work, ask in (("our store", by_the_store), ("as served", as_served)):
        gains = [theirs / ours for theirs, ours in zip(slow, times(ask), strict=True)]
        spread = f"from {min(gains):.0f} to {max(gains):.0f}"
        yield Figure(f"SPARQL, {work}, times faster than rdflib", median(gains), 20, spread, at_least=True)


def settle(server: Server) -> None:
    """Wait until its warming up is over, which would slow the first requests."""
    status, before = Path(f"/proc/{server.process.pid}/stat"), None
    while (ticks := status.read_text().split()[13:15]) != before:
        before = ticks
        time.sleep(0.5)


def resident(server: Server, line: str = "VmRSS") -> float:
    found = re.search(rf"{line}:\s*(\d+) kB", Path(f"/proc/{server.process.pid}/status").read_text())
    assert found
    return int(found[1]) / 1000


def growth(home: Path) -> Iterator[Figure]:
    """Each copy is the four games' Markdown exports, added as books of the user's own."""
    books = {game: Library(home).export(game, "md") for game in GAMES}

    def fill(folder: Path, copies: int) -> None:
        for copy in range(copies):
            for game, data in books.items():
                Library(folder).add("book.md", data=data, as_=f"{game}-copy-{copy}")

    small, large = home / "small", home / "large"
    fill(home / "warm-up", 1)
    imports = timed(partial(fill, large, 10)), timed(partial(fill, small, 1))
    yield ratio("ten times the library: import", *imports, 12)
    with serving(large) as larger, serving(small) as smaller:
        clients = Client(larger), Client(smaller)
        for client, server in zip(clients, (larger, smaller), strict=True):
            client.time(Request("/api/v1/search?q=landing"))
            settle(server)
        for work, requests in (
            ("lookup", traffic.clauses(Library(home))),
            ("ruling", traffic.rulings()[::5]),
        ):
            # Whichever is asked first is slower, so they take turns at that.
            turns = zip(requests, cycle((1, -1)))
            pairs = [[client.time(request) for client in clients[::step]][::step] for request, step in turns]
            big, little = map(median, zip(*pairs, strict=True))
            yield ratio(f"ten times the library: {work}", big, little, 1.2)
        big, little = resident(larger), resident(smaller)
        yield Figure("ten times the library: memory", big / little, 12, f"{big:.0f} MB against {little:.0f}")


def memory(home: Path) -> Iterator[Figure]:
    pages = [Request(f"/{game}/") for game in GAMES]
    requests = [*traffic.clauses(Library(home)), *traffic.searches(), *traffic.rulings(), *pages]
    for search, target in (("keyword", 150), ("hybrid", 350))[: 1 if switched_off() else 2]:
        with serving(home, search=search) as server:
            client, deadline = Client(server), time.monotonic() + 600
            while json.loads(client.send(Request("/healthz"))[1])["search"] != search:
                assert time.monotonic() < deadline, "The model was not ready in ten minutes."
                time.sleep(1)
            for request in requests:
                client.time(request)
            peak = f"peak {resident(server, 'VmHWM'):.0f} MB"
            yield Figure(f"resident memory of serve, {search}", resident(server), target, peak, "MB")


PARTS = {part.__name__: part for part in (http, start, sparql, growth, memory)}


def main(*parts: str) -> None:
    if not PARTS.keys() >= set(parts):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:
        for name in parts or PARTS:
            for figure in PARTS[name](Path(home)):
                print(figure, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
