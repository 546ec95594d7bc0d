"""Parsed books, kept on disk under a key made of all that they were built from. Any of it may be deleted."""

import hashlib
import io
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from kg.graph.index import Index
from kg.library.atomic import write_atomically

BUILDING_CODE = ("*.py", "read/**/*.py", "parse/**/*.py", "graph/*.py", "rules/*.py", "library/*.py")
DATA_MODULES = frozenset({"kg.model", "kg.manifest", "kg.graph.index"})
TOML_TYPES = frozenset({"date", "time", "datetime", "timedelta", "timezone"})
SEAL_SIZE = hashlib.sha256().digest_size


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def index(self, name: str, sources: Iterable[str], build: Callable[[], Index]) -> Index:
        """The index kept under `name`, unless it is stale or damaged. A home may be read-only."""
        path, key = self._path(name), _digest([_code(), *(source.encode() for source in sources)])
        if (kept := _read(path, key)) is not None:
            return kept
        index = build()
        payload = pickle.dumps(index, pickle.HIGHEST_PROTOCOL)
        with suppress(OSError):
            write_atomically(path, _digest([key, payload]) + payload, self.folder)
        return index

    def forget(self, name: str) -> None:
        with suppress(OSError):
            self._path(name).unlink()

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.index"


class _DataOnly(pickle.Unpickler):
    """A library folder may come from someone else, so its cache can name our data classes and no code."""

    def find_class(self, module: str, name: str) -> Any:
        if module == "datetime" and name in TOML_TYPES:
            return super().find_class(module, name)
        found = getattr(sys.modules[module], name) if module in DATA_MODULES else None
        if isinstance(found, type) and found.__module__ == module:
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not rulebook data")


def _read(path: Path, key: bytes) -> Index | None:
    try:
        data = path.read_bytes()
        seal, payload = data[:SEAL_SIZE], data[SEAL_SIZE:]
        kept = _DataOnly(io.BytesIO(payload)).load() if seal == _digest([key, payload]) else None
    except Exception:  # Unpickling can raise anything, and the cure for all of it is to build again.
        return None
    return kept if isinstance(kept, Index) else None


@cache
def _code() -> bytes:
    """By content: a version number misses a checkout's edits, and installers reset file times.

    Python's version is no part of it, since the static site reads these indexes under another Python.
    """
    package = Path(__file__).parents[1]
    files = sorted(file for pattern in BUILDING_CODE for file in package.glob(pattern))
    return _digest(file.read_bytes() for file in files)


def _digest(parts: Iterable[bytes]) -> bytes:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(len(part).to_bytes(8))
        digest.update(part)
    return digest.digest()
