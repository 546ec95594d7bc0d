"""Many clients at once on loopback, and rulings while slow work is piled on.

python -m benchmarks.load [CLIENTS REQUESTS]
"""

import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks import traffic
from benchmarks.serving import Client, Request, Server, serving
from kg.library import Library

SLOW = (
    traffic.sparql("SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"),
    Request("/api/v1/rulesets/hf3/export?format=pdf"),
)
SLOW_CLIENTS = 32


class Outcome(NamedTuple):
    errors: list[str]
    different: int
    """Rulings that are not what one client alone was given."""
    seconds: float


def mixed(server: Server, library: Library, clients: int, count: int, seed: int = 0) -> Outcome:
    random = Random(seed)
    pages = [Request(path) for path in ("/", "/hf3/H5.4", "/hf3/check/land?f.site.size=4&f.net_thrust=3")]
    queries = [traffic.sparql(query) for query in traffic.SPARQL]
    kinds = [traffic.rulings(), traffic.clauses(library), traffic.searches(), pages, queries]
    requests = [random.choice(kind) for kind in random.choices(kinds, (40, 30, 24, 5, 1), k=count)]
    single = Client(server)
    alone = {request: single.send(request) for request in dict.fromkeys(requests) if request.body}

    def send(share: Sequence[Request]) -> list[tuple[Request, tuple[int, bytes]]]:
        client = Client(server)
        return [(request, client.send(request)) for request in share]

    started = perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        shares = pool.map(send, (requests[first::clients] for first in range(clients)))
        replies = [reply for share in shares for reply in share]
    errors = [f"{status} {request.path}" for request, (status, _) in replies if status != 200]
    different = sum(alone[request] != reply for request, reply in replies if request.body)
    return Outcome(errors, different, perf_counter() - started)


def under_slow_work(server: Server) -> tuple[float, Counter[int]]:
    """How many times longer a ruling takes, and how the slow requests were answered."""
    judge, moves = Client(server), traffic.rulings()[::20]
    calm = median(judge.time(move) for move in moves)
    done, statuses = threading.Event(), list[int]()

    def pester(request: Request) -> None:
        client = Client(server)
        while not done.wait(0.5):
            statuses.append(client.send(request)[0])

    with ThreadPoolExecutor(SLOW_CLIENTS) as pool:
        for number in range(SLOW_CLIENTS):
            pool.submit(pester, SLOW[number % len(SLOW)])
        try:
            done.wait(3)
            pestered = median(judge.time(move) for move in moves * 3)
        finally:
            done.set()
    return pestered / calm, Counter(statuses)


def main(clients: int = 64, count: int = 20_000) -> None:
    with tempfile.TemporaryDirectory() as home, serving(Path(home)) as server:
        errors, different, seconds = mixed(server, Library(home), clients, count)
        print(f"{clients} clients, {count} requests in {seconds:.0f} s: {len(errors)} errors, ", end="")
        print(f"{different} rulings unlike one client's", *errors[:5], sep="\n  ")
        slowdown, statuses = under_slow_work(server)
        print(f"beside {SLOW_CLIENTS} clients of slow work, a ruling takes {slowdown:.1f} times as long")
        print(f"  their statuses: {dict(statuses)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
