"""Vectors kept on disk under their model and text, so that no text is embedded twice."""

import hashlib
import sqlite3
from pathlib import Path

import numpy as np

from kg.search.meaning.files import VECTORS
from kg.search.meaning.model import Model, Vector

SCHEMA = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL)"
STORED = np.dtype("<f2")
SAVED_TOGETHER = 200


class VectorCache:
    """For one thread. A file that is damaged, locked or read-only costs time and nothing else."""

    def __init__(self, folder: Path, model: Model) -> None:
        self._path, self.model = folder / VECTORS, model
        self._unsaved: dict[bytes, bytes] = {}
        self.embedded = 0
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._database = _open(self._path)
        except (OSError, sqlite3.Error) as error:
            self._database = _open(":memory:")
            self._mend(error)

    def kept(self, text: str) -> Vector | None:
        key = self._key(text)
        data = self._unsaved.get(key) or self._read(key)
        if not isinstance(data, bytes) or len(data) != self.model.width * STORED.itemsize:
            return None
        return np.frombuffer(data, STORED).astype(np.float32)

    def embed(self, text: str) -> Vector:
        """Rounded as on disk, so that a search ranks the same before and after a restart."""
        vector = self.model.embed(text).astype(STORED)
        self._unsaved[self._key(text)] = vector.tobytes()
        self.embedded += 1
        if len(self._unsaved) >= SAVED_TOGETHER:
            self._save()
        return vector.astype(np.float32)

    def close(self) -> None:
        self._save()
        self._database.close()

    def _read(self, key: bytes) -> object:
        try:
            row = self._database.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchone()
        except sqlite3.Error as error:
            self._mend(error)
            return None
        return row[0] if row else None

    def _save(self) -> None:
        try:
            with self._database as database:
                database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", self._unsaved.items())
        except sqlite3.Error as error:
            self._mend(error)
        self._unsaved.clear()

    def _mend(self, error: Exception) -> None:
        """A damaged file is started afresh. One that is only busy or read-only is left alone."""
        if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            self._database.close()
            try:
                self._path.unlink()
                self._database = _open(self._path)
            except (OSError, sqlite3.Error):
                self._database = _open(":memory:")

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(self.model.fingerprint + text.encode(errors="replace")).digest()[:16]


def _open(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path)
    try:
        database.execute(SCHEMA)
    except sqlite3.Error:
        database.close()
        raise
    return database
