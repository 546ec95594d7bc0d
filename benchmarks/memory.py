"""A server's resident memory after each round of mixed load, on Linux.

python -m benchmarks.memory [keyword|hybrid [ROUNDS [REQUESTS]]]
"""

import json
import re
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.load import mixed
from benchmarks.serving import Client, Request, Server, serving
from kg.library import Library

CLIENTS = 16
PATIENCE_SECONDS = 600


def resident_megabytes(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) // 1024


def wait_for(server: Server, search: str) -> None:
    """The model's vectors are built in the background, and searches go by keyword until then."""
    for _ in range(PATIENCE_SECONDS):
        if json.loads(Client(server).send(Request("/healthz"))[1])["search"] == search:
            return
        time.sleep(1)
    sys.exit(f"The server did not reach {search} search. Run tablejudge index to see why.")


def main(search: str = "keyword", rounds: str = "8", requests: str = "2000") -> None:
    with tempfile.TemporaryDirectory() as home, serving(Path(home), search=search) as server:
        library = Library(home)
        wait_for(server, search)
        for done in range(1, int(rounds) + 1):
            errors = mixed(server, library, CLIENTS, int(requests), seed=done).errors
            print(f"{done * int(requests):,} requests: {resident_megabytes(server)} MB, {len(errors)} errors")


if __name__ == "__main__":
    main(*sys.argv[1:])
