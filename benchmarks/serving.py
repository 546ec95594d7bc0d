"""A server in a process of its own, on a free loopback port, and a client for it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

SERVE = (sys.executable, "-m", "tablejudge", "serve", "--port", "0", "--quiet")
ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+\S*(?=/$)")


class Server(NamedTuple):
    url: str
    process: subprocess.Popen[str]


@contextmanager
def serving(home: Path, command: Sequence[str] = SERVE, search: str = "keyword") -> Iterator[Server]:
    """The command must print its address on its first line."""
    environment = os.environ | {"TABLEJUDGE_HOME": str(home), "TABLEJUDGE_SEARCH": search}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            address = ADDRESS.search(line := process.stdout.readline())
            assert address, f"The server did not start: {line}"
            yield Server(address[0], process)
        finally:
            process.terminate()


class Request(NamedTuple):
    path: str
    body: bytes | None = None


class Client:
    """One connection that is kept alive."""

    def __init__(self, server: Server) -> None:
        self._connection = HTTPConnection(server.url.removeprefix("http://"), timeout=120)

    def send(self, request: Request) -> tuple[int, bytes]:
        method = "GET" if request.body is None else "POST"
        self._connection.request(method, request.path, request.body, {"Content-Type": "application/json"})
        reply = self._connection.getresponse()
        return reply.status, reply.read()

    def time(self, request: Request) -> float:
        started = perf_counter()
        status, body = self.send(request)
        assert status == 200, f"{request.path}: {body[:300]!r}"
        return perf_counter() - started
