"""A server's resident memory after each round of mixed load, on Linux.

python -m benchmarks.memory [keyword|hybrid [ROUNDS [REQUESTS]]]
"""

import re
import sys
import tempfile
from pathlib import Path

from benchmarks.load import mixed
from benchmarks.serving import Server, serving
from kg.library import Library

CLIENTS = 16


def resident_megabytes(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) // 1024


def main(search: str = "keyword", rounds: str = "8", requests: str = "2000") -> None:
    with tempfile.TemporaryDirectory() as home, serving(Path(home), search=search) as server:
        library = Library(home)
        for done in range(1, int(rounds) + 1):
            errors = mixed(server, library, CLIENTS, int(requests), seed=done).errors
            print(f"{done * int(requests):,} requests: {resident_megabytes(server)} MB, {len(errors)} errors")


if __name__ == "__main__":
    main(*sys.argv[1:])
