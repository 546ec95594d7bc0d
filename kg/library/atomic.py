"""Writing a file so that a reader, a kill or a full disk sees the old one or the new, never a part."""

import errno
import os
from contextlib import suppress
from pathlib import Path

PARTIAL = ".partial-"


def write_atomically(path: Path, data: bytes, staging: Path, mode: int | None = None) -> None:
    """`staging` is a folder on the same disk, where the file is made before it is moved into place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = partial_path(staging)
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            partial.chmod(mode)
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def write_output(path: Path, data: bytes) -> None:
    """For a file that the user names. It keeps its permissions, and a link to it stays a link."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A device or a pipe has no earlier contents, and must not be replaced.
        return
    target = path.resolve()
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    mode = target.stat().st_mode if target.exists() else None
    try:
        write_atomically(target, data, target.parent, mode)
    except PermissionError:
        target.write_bytes(data)  # The file may be written, though its folder may not.


def partial_path(folder: Path) -> Path:
    return folder / f"{PARTIAL}{os.urandom(8).hex()}"
