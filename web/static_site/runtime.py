"""Pyodide, the Python that runs in a browser: one version, with each file checked against its hash."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

from kg.errors import BadInput
from kg.library.atomic import write_atomically

# offline/python.js uses Pyodide's memory snapshots, which are not yet a stable interface.
# After changing the version, run the tests in tests/static_site.
VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
NPM_SECONDS = 300
OTHER_WAY = f"Or unpack the npm package {PACKAGE} yourself, and name its folder with --runtime."

Files = dict[str, bytes]


def runtime(folder: Path | None = None) -> Files:
    """From the folder that the user names, or else from npm. What npm gave is kept for the next time."""
    if folder is not None:
        return _from_folder(folder)
    kept = cache_folder()
    with suppress(BadInput):
        return _from_folder(kept)
    files = _from_npm()
    with suppress(OSError):
        for name, data in files.items():
            write_atomically(kept / name, data, kept)
    return files


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("tablejudge", appauthor=False) / f"pyodide-{VERSION}"


def _from_folder(folder: Path) -> Files:
    if missing := [name for name in SHA256 if not (folder / name).is_file()]:
        raise BadInput(f"{folder} does not hold Pyodide {VERSION}: it lacks {', '.join(missing)}.")
    return _checked({name: (folder / name).read_bytes() for name in SHA256}, str(folder))


def _from_npm() -> Files:
    """`npm pack` uses the user's own registry settings, and runs nothing from the package."""
    npm = shutil.which("npm")
    if npm is None:
        raise BadInput(
            f"The site needs Pyodide {VERSION}, and npm is not there to fetch it. "
            f"Install Node.js, which has npm. {OTHER_WAY}"
        )
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", PACKAGE, "--ignore-scripts", "--loglevel=error", "--pack-destination", folder]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=NPM_SECONDS)
            with tarfile.open(Path(folder) / f"pyodide-{VERSION}.tgz") as archive:
                members = {name: archive.extractfile(f"package/{name}") for name in SHA256}
                files = {name: member.read() if member else b"" for name, member in members.items()}
        except subprocess.CalledProcessError as error:
            said = " ".join(error.stderr.decode(errors="replace").split())[:300]
            raise BadInput(f"npm could not fetch {PACKAGE}: {said}\nTry again. {OTHER_WAY}") from error
        except (subprocess.TimeoutExpired, tarfile.TarError, OSError, EOFError, KeyError) as error:
            raise BadInput(f"npm could not fetch {PACKAGE}: {error}\nTry again. {OTHER_WAY}") from error
    return _checked(files, "npm")


def _checked(files: Files, source: str) -> Files:
    for name, data in files.items():
        if hashlib.sha256(data).hexdigest() != SHA256[name]:
            raise BadInput(
                f"{name} from {source} is not that of Pyodide {VERSION}: its hash differs. "
                "It is another version, or it is damaged."
            )
    return files
