"""A line on standard error for each request."""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

BACKLOG = 10_000
INTERVAL = 0.1


class RequestLog:
    """WSGI middleware. A thread of its own writes, so that a stalled terminal or pipe never stalls a request.

    The query string is left out: it may hold the upload token.
    """

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._requests: deque[tuple[float, float, str, str, str, str]] = deque(maxlen=BACKLOG)
        self._closed = threading.Event()
        self._writer = threading.Thread(target=self._write, name="request-log", daemon=True)
        self._writer.start()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.time()

        def noted(status: str, *rest: Any) -> Any:
            path = environ["SCRIPT_NAME"] + environ["PATH_INFO"]
            who, method = environ["REMOTE_ADDR"], environ["REQUEST_METHOD"]
            self._requests.append((started, time.time(), who, method, path, status))
            return start_response(status, *rest)

        return self._app(environ, noted)

    def close(self) -> None:
        self._closed.set()
        self._writer.join(timeout=1)

    def _write(self) -> None:
        closed = False
        while not closed:
            closed = self._closed.wait(INTERVAL)
            if lines := [_line(*self._requests.popleft()) for _ in range(len(self._requests))]:
                with suppress(OSError):
                    os.write(sys.stderr.fileno(), "".join(lines).encode())


def _line(started: float, ended: float, who: str, method: str, path: str, status: str) -> str:
    when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(started))
    shown = quote(path[:200], encoding="latin-1", errors="replace")
    return f"{when} {who} {method[:20]} {shown} {status[:3]} {(ended - started) * 1000:.0f}ms\n"
