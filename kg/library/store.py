"""The library's folder. Writing a book's `book.json` is the one step that adds it or changes its text."""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from kg.errors import BadInput, Busy
from kg.library.atomic import PARTIAL, partial_path, write_atomically
from kg.manifest import NAME
from kg.model import Line

FORMAT = 1
LOCK_SECONDS = 300
ORIGINAL = re.compile(r"[0-9a-f]{16}/(?!\.)[\w .-]+")
UNSAFE_IN_FILENAME = re.compile(r"[^\w .-]|^\.", re.ASCII)

Stamp = tuple[int, int, int] | None


@dataclass(frozen=True)
class Record:
    """What `book.json` holds."""

    original: str
    """The file that was added last, as a path under `originals/`."""
    inferred: str | None = None
    """The manifest as `add` wrote it. None for the official text of a shipped game."""
    companion_of: str | None = None
    books: dict[str, str] | None = None
    """For a shipped game of several books: the file in use for each that was added."""


class Store:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.books = home / "books"

    def names(self) -> list[str]:
        self._check_format()
        try:
            folders = sorted(entry.name for entry in self.books.iterdir())
        except FileNotFoundError:
            return []
        except OSError as error:
            raise BadInput(f"The library in {self.home} cannot be read: {error.strerror}.") from error
        return [name for name in folders if NAME.fullmatch(name) and stamp(self.record_path(name))]

    def record_path(self, name: str) -> Path:
        return self.books / name / "book.json"

    def manifest_path(self, name: str) -> Path:
        return self.books / name / "ruleset.toml"

    def original_path(self, name: str, original: str) -> Path:
        return self.books / name / "originals" / original

    def originals(self, name: str) -> dict[str, os.stat_result]:
        """Every file that was added under a name, the latest first."""
        found = {
            f"{path.parent.name}/{path.name}": path.stat()
            for path in (self.books / name).glob("originals/*/*")
            if path.is_file()
        }
        latest_first = sorted(found.items(), key=lambda item: -item[1].st_mtime_ns)
        return {original: status for original, status in latest_first if ORIGINAL.fullmatch(original)}

    def lines(self, name: str, original: str) -> list[Line]:
        from kg.read import read

        path = self.original_path(name, original)
        try:
            return read(path.read_bytes(), path.name)
        except OSError as error:
            raise BadInput(f"{name}'s original file cannot be read: {error.strerror}.") from error

    def layers(self, name: str) -> dict[str, Stamp]:
        """The layers that were added to a ruleset, by ID."""
        files = sorted((self.home / "layers" / name).glob("*.toml"))
        return {file.stem: stamp(file) for file in files if NAME.fullmatch(file.stem)}

    def layer_path(self, name: str, id: str) -> Path:
        return self.home / "layers" / name / f"{id}.toml"

    def record(self, name: str) -> Record:
        try:
            data = json.loads(self.record_path(name).read_bytes())
            record = Record(data["original"], *map(data.get, ("inferred", "companion_of", "books")))
            if not all(isinstance(value, str | None) for value in (record.inferred, record.companion_of)):
                raise ValueError
            if not all(map(ORIGINAL.fullmatch, [record.original, *(record.books or {}).values()])):
                raise ValueError
        except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise BadInput(f"{name}'s book.json is damaged. Add the book again, or remove it.") from error
        return record

    def lost_originals(self, name: str, record: Record) -> set[str]:
        in_use = (record.books or {}).values() or [record.original]
        return {original for original in in_use if not stamp(self.original_path(name, original))}

    def manifest_text(self, name: str) -> str | None:
        """The editable manifest, where there is one. Editors add a byte-order mark, or save as UTF-16."""
        try:
            data = self.manifest_path(name).read_bytes()
            wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
            return data.decode("utf-16" if wide else "utf-8-sig").replace("\r\n", "\n")
        except FileNotFoundError:
            return None
        except (OSError, UnicodeError) as error:
            raise BadInput(f"{name}'s ruleset.toml cannot be read as UTF-8 text: {error}") from error

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Hold the one writer's lock. Readers take none."""
        from filelock import FileLock, Timeout

        self._check_format()
        try:
            self.books.mkdir(parents=True, exist_ok=True)
            with FileLock(self.home / "library.lock", timeout=LOCK_SECONDS):
                self._sweep()
                if self._format() is None:
                    self._write(self.home / "library.json", json.dumps({"format": FORMAT}) + "\n")
                yield
        except Timeout as error:
            raise Busy("Another process is changing the library. Try again when it has finished.") from error
        except OSError as error:
            raise BadInput(f"The library in {self.home} cannot be written: {error.strerror}.") from error

    def put(self, name: str, record: Record, data: bytes, keep_manifest: bool) -> None:
        """Without its `ruleset.toml` a book uses the record's copy, so each step leaves it whole."""
        original = self.original_path(name, record.original)
        is_new = not original.parent.exists()
        try:
            write_atomically(original, data, self.books)
            if not keep_manifest:
                self.manifest_path(name).unlink(missing_ok=True)
            self.put_record(name, record)
        except OSError:
            if is_new:
                shutil.rmtree(original.parent, ignore_errors=True)
            self._sweep()
            raise
        if record.inferred is not None and not keep_manifest:
            with suppress(OSError):
                self._write(self.manifest_path(name), record.inferred)

    def put_record(self, name: str, record: Record) -> None:
        self._write(self.record_path(name), json.dumps(asdict(record), indent=2) + "\n")

    def remove(self, name: str) -> None:
        (self.books / name).rename(partial_path(self.books))
        self._sweep()

    def put_layer(self, name: str, id: str, text: str) -> None:
        """Like its removal, this passes through `books`, which is where readers look for a change."""
        self._write(self.layer_path(name, id), text)

    def remove_layer(self, name: str, id: str) -> None:
        self.layer_path(name, id).rename(partial_path(self.books))
        self._sweep()

    def _write(self, path: Path, text: str) -> None:
        write_atomically(path, text.encode(), self.books)

    def _sweep(self) -> None:
        """Clear away what a killed writer left. A folder with any file of ours in it is never touched."""
        for path in self.books.iterdir():
            if path.name.startswith(PARTIAL):
                shutil.rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink()
            else:
                with suppress(OSError):
                    (path / "originals").rmdir()
                    path.rmdir()

    def _format(self) -> int | None:
        try:
            return int(json.loads((self.home / "library.json").read_bytes())["format"])
        except (OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
            return None

    def _check_format(self) -> None:
        if (found := self._format() or FORMAT) > FORMAT:
            raise BadInput(
                f"The library in {self.home} has format {found}, and this Tablejudge reads format {FORMAT}. "
                "Upgrade Tablejudge, or set TABLEJUDGE_HOME to another folder."
            )


def original_name(filename: str, data: bytes) -> str:
    """Named by content, so that no version overwrites another. The ending is kept, as readers use it."""
    return f"{hashlib.sha256(data).hexdigest()[:16]}/{UNSAFE_IN_FILENAME.sub('_', filename[-100:]) or 'book'}"


def stamp(path: Path | str) -> Stamp:
    """Changes when the file does; None where there is no file."""
    try:
        status = os.stat(path)  # noqa: PTH116 (this runs on every request, and Path.stat is slower)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def default_home() -> Path:
    if chosen := os.environ.get("TABLEJUDGE_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("tablejudge", appauthor=False)
