"""A server in a process of its own, on a free loopback port."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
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
