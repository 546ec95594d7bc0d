"""The process in which SPARQL runs. Oxigraph follows SERVICE, has no time limit and can crash, so it is
kept where it can open no file or socket and can be killed. Run as a script, this imports nothing of kg.

A message, either way, is one line of JSON and then as many bytes as its `size` says.
"""

import io
import json
import signal
import sys
from contextlib import suppress
from itertools import islice
from typing import IO, Any

BASE_MEMORY = 1 << 30
MEMORY_PER_BYTE_OF_DATA = 10
TIMES_ITSELF = hasattr(signal, "setitimer")


def send(pipe: IO[bytes], header: dict[str, Any], body: bytes = b"") -> None:
    pipe.write(json.dumps(header | {"size": len(body)}).encode() + b"\n")
    pipe.write(body)
    pipe.flush()


def receive(pipe: IO[bytes]) -> tuple[dict[str, Any], bytes]:
    line = pipe.readline()
    if not line.endswith(b"\n"):
        raise EOFError
    header = json.loads(line)
    body = pipe.read(header["size"])
    if len(body) < header["size"]:
        raise EOFError
    return header, body


class Full(OSError):
    """Stops Oxigraph in the middle of writing an answer."""


class Bounded(io.BytesIO):
    """Takes so many bytes, of which so many may be `mark`."""

    def __init__(self, size: int, marks: float = float("inf"), mark: bytes = b"\n") -> None:
        super().__init__()
        self.size, self.marks_left, self.mark = size, marks, mark

    def write(self, data: Any) -> int:
        written = super().write(data)
        self.marks_left -= bytes(data).count(self.mark)
        if self.marks_left < 0 or self.tell() > self.size:
            raise Full
        return written


def answer(store: Any, request: dict[str, Any], prefixes: dict[str, str]) -> tuple[dict[str, Any], bytes]:
    import pyoxigraph as ox

    results, truncated = store.query(request["query"], prefixes=prefixes), False
    if request["table"].endswith("json") and not isinstance(results, ox.QueryTriples):
        # Each row opens a brace, so an answer with few of them needs no cutting. Most are written here.
        short = Bounded(request["bytes"], marks=request["rows"], mark=b"{")
        with suppress(Full):
            results.serialize(short, ox.QueryResultsFormat.JSON)
            return {"media_type": request["table"], "truncated": False}, short.getvalue()
        results = store.query(request["query"], prefixes=prefixes)
    output = Bounded(request["bytes"])
    if isinstance(results, ox.QueryTriples):
        kept = list(islice(results, request["rows"] + 1))
        media_type, truncated = request["graph"], len(kept) > request["rows"]
        ox.serialize(
            kept[: request["rows"]], output, ox.RdfFormat.from_media_type(media_type), prefixes=prefixes
        )
    else:
        media_type = request["table"]
        if isinstance(results, ox.QuerySolutions):
            results, truncated = first_rows(results, request["rows"], request["bytes"])
        results.serialize(output, ox.QueryResultsFormat.from_media_type(media_type))
    return {"media_type": media_type, "truncated": truncated}, output.getvalue()


def first_rows(solutions: Any, rows: int, size: int) -> tuple[Any, bool]:
    """Oxigraph writes all rows or none. TSV has a line a row, so it can be cut short and read back."""
    import pyoxigraph as ox

    table = Bounded(size, marks=rows + 1)
    try:
        solutions.serialize(table, ox.QueryResultsFormat.TSV)
    except Full:
        if table.marks_left >= 0:
            raise
    kept = b"".join(islice(io.BytesIO(table.getvalue()), rows + 1))
    return ox.parse_query_results(kept, ox.QueryResultsFormat.TSV), table.marks_left < 0


def confine(data_size: int) -> bool:
    """Whether this process can now open no file and no socket."""
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, 0))
    except (ImportError, ValueError, OSError):
        return False
    memory = BASE_MEMORY + MEMORY_PER_BYTE_OF_DATA * data_size
    with suppress(ValueError, OSError):  # macOS does not take this limit.
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    return True


def die_after(seconds: float) -> None:
    """The system ends this process, whatever it is doing, with or without its parent. Zero calls it off."""
    if TIMES_ITSELF:
        signal.setitimer(signal.ITIMER_REAL, seconds)


def main() -> None:
    import pyoxigraph as ox

    if TIMES_ITSELF:  # A parent may pass the signal on as ignored or blocked.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
    pipe_in, pipe_out = sys.stdin.buffer, sys.stdout.buffer
    opening, data = receive(pipe_in)
    store = ox.Store()
    store.load(data, ox.RdfFormat.N_TRIPLES)
    send(pipe_out, {"confined": confine(len(data))})
    del data
    while True:
        request, _ = receive(pipe_in)
        die_after(request["seconds"])
        try:
            reply = answer(store, request, opening["prefixes"])
        except Full:
            reply = {"full": True}, b""
        except (SyntaxError, OSError, RuntimeError, ValueError) as error:
            reply = {"error": str(error), "syntax": isinstance(error, SyntaxError)}, b""
        die_after(0)
        send(pipe_out, *reply)


if __name__ == "__main__":
    with suppress(EOFError):
        main()
