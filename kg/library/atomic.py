"""Writing a file so that a reader, a kill or a full disk sees the old one or the new, never a part."""

import os
from contextlib import suppress
from pathlib import Path

PARTIAL = ".partial-"


def write_atomically(path: Path, data: bytes, staging: Path) -> None:
    """`staging` is a folder on the same disk, where the file is made before it is moved into place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = partial_path(staging)
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def partial_path(folder: Path) -> Path:
    return folder / f"{PARTIAL}{os.urandom(8).hex()}"
