"""Which passages hold a word or a phrase, from an SQLite FTS5 index of their stems."""

import sqlite3
import threading
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Stems = tuple[str, ...]
Rows = NDArray[np.intp]

# The text is already stems, so the tokenizer only has to split at spaces.
SCHEMA = """
    CREATE VIRTUAL TABLE passages USING fts5(
        stems, content='', columnsize=0, tokenize="ascii tokenchars '.'"
    );
    CREATE VIRTUAL TABLE instances USING fts5vocab(passages, instance);
"""
REMEMBERED_LOOKUPS = 8192


class Postings:
    def __init__(self, passages: Iterable[Stems]) -> None:
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.executescript(SCHEMA)
        with self._database as database:
            database.executemany(
                "INSERT INTO passages(rowid, stems) VALUES (?, ?)", enumerate(map(" ".join, passages))
            )
            database.execute("INSERT INTO passages(passages) VALUES ('optimize')")
        self.rows = lru_cache(REMEMBERED_LOOKUPS)(self._rows)

    def warm_up(self) -> None:
        with self._lock:
            terms = self._database.execute("SELECT DISTINCT term FROM instances").fetchall()
        for term in terms[:REMEMBERED_LOOKUPS]:
            self.rows(term)

    def _rows(self, stems: Stems) -> Rows:
        """A passage is listed once for each use of a word, and once for a phrase."""
        # A stem is letters, digits and dots, so in quotes it can never be read as FTS5's query syntax.
        sql, value = (
            ("SELECT group_concat(doc) FROM instances WHERE term = ?", stems[0])
            if len(stems) == 1
            else ("SELECT group_concat(rowid) FROM passages WHERE passages MATCH ?", f'"{" ".join(stems)}"')
        )
        with self._lock:
            (found,) = self._database.execute(sql, (value,)).fetchone()
        return np.fromstring(found or "", dtype=np.intp, sep=",")

    def __del__(self) -> None:
        self._database.close()
