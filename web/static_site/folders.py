"""Writing a site over an earlier one, and over nothing else."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from kg.errors import BadInput

MARKER = "tablejudge-site.json"
"""It lists what the next build may replace. 404.html finds the site's root by it."""
HOSTS_FILES = frozenset({"CNAME", "_headers"})


def check(folder: Path) -> None:
    """A new folder, an earlier site, or one with only hidden files and the host's settings."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Name a folder for the site.")
    others = [name for name in _names(folder) if not name.startswith(".") and name not in HOSTS_FILES]
    if others and MARKER not in others:
        raise BadInput(f"{folder} holds other files, such as {others[0]}. Name a new or an empty folder.")


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of it is written aside first, so a full disk leaves the earlier site as it was."""
    entries, earlier = sorted({path.partition("/")[0] for path in files}), _earlier(folder)
    if taken := [name for name in _names(folder) if name in entries and name not in {*earlier, ".nojekyll"}]:
        raise BadInput(f"{folder / taken[0]} is not part of the earlier site, and would be lost. Move it.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=folder) as aside:
        for path, data in files.items():
            file = Path(aside, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        _mark(folder, sorted({*earlier, *entries}))
        for name in earlier:
            old = folder / name
            shutil.rmtree(old) if old.is_dir() and not old.is_symlink() else old.unlink()
        for name in entries:
            Path(aside, name).replace(folder / name)
    _mark(folder, entries)


def _names(folder: Path) -> list[str]:
    return sorted(entry.name for entry in folder.iterdir()) if folder.is_dir() else []


def _earlier(folder: Path) -> list[str]:
    if not (folder / MARKER).is_file():
        return []
    try:
        listed = set(json.loads((folder / MARKER).read_bytes())["entries"])
    except (ValueError, KeyError, TypeError) as error:
        raise BadInput(f"{folder / MARKER} is damaged. Name a new or an empty folder.") from error
    return [name for name in _names(folder) if name in listed]


def _mark(folder: Path, entries: list[str]) -> None:
    (folder / MARKER).write_text(json.dumps({"entries": entries}) + "\n", "utf-8")
