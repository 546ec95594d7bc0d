"""The Python that the browser runs, with its dependencies and its library, as one compressed file."""

import gzip
import json
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatch
from importlib.metadata import distribution, version
from importlib.util import find_spec
from pathlib import Path

from kg.errors import BadInput
from kg.library import Library, shelf_of
from web.static_site import runtime

OURS = ("kg", "web")
DEPENDENCIES = {
    "blinker": "blinker",
    "click": "click",
    "flask": "flask",
    "itsdangerous": "itsdangerous",
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "segno": "segno",
    "snowballstemmer": "snowballstemmer",
    "symspellpy": "symspellpy",
    "werkzeug": "werkzeug",
    "yaml": "pyyaml",
}
"""Each package with its distribution. All of them run without their compiled parts."""
LEFT_OUT = (
    *("*/__pycache__/*", "*/.*", "*.so", "*.pyd", "*.c", "*.pyi", "*/py.typed"),
    *("web/api/*", "web/static/*", "web/static_site/offline/*"),
    "werkzeug/debug/*",
    "symspellpy/frequency_bigram*",
    "snowballstemmer/*_stemmer.py",
)
KEPT = ("snowballstemmer/english_stemmer.py",)
# The package's own __init__ imports the stemmers of some thirty languages.
ENGLISH_ALONE = b"""\
from .english_stemmer import EnglishStemmer


def stemmer(language):
    return {"english": EnglishStemmer}[language]()
"""
LICENSE_NAMES = ("LICENSE", "LICENCE", "COPYING")

Files = dict[str, bytes]


def packed(library: Library) -> bytes:
    """A line of JSON with each file's path and size, then the files. offline/python.js unpacks it."""
    code = {f"code/{path}": data for path, data in _code(library).items()}
    files = dict(sorted((code | dict(_library_files(library))).items()))
    listing = json.dumps([[path, len(data)] for path, data in files.items()]).encode()
    return gzip.compress(b"".join([listing, b"\n", *files.values()]), mtime=0)


def licenses() -> bytes:
    """The notices that the dependencies ask for in any copy of them."""
    notices = [
        "This site holds the following software, each under its own license.",
        f"Pyodide {runtime.VERSION}, unchanged: Mozilla Public License 2.0. Its source is at "
        "https://github.com/pyodide/pyodide. It holds CPython: Python Software Foundation License 2.",
    ]
    for found in map(distribution, DEPENDENCIES.values()):
        files = (file for file in found.files or () if file.name.upper().startswith(LICENSE_NAMES))
        texts = [file.read_text("utf-8").strip() for file in files]
        notices.append("\n\n".join([f"{found.name} {found.version}", *texts]))
    return f"\n\n{'=' * 78}\n\n".join(notices).encode() + b"\n"


def _code(library: Library) -> Files:
    games = shelf_of(library).games.values()
    files: Files = {}
    for package in (*OURS, *DEPENDENCIES):
        files.update(_walk(package, "**/*"))
    for game in games:
        files.update(_walk(game.package, "**/*"))
        # The modules beside a game are shared by the games of its package.
        parent = game.package
        while parent := parent.rpartition(".")[0]:
            files.update(_walk(parent, "*.*"))
    # Other people's games import the names that rules are written with from here.
    files.update(_walk("tablejudge", "*.py"))
    files["snowballstemmer/__init__.py"] = ENGLISH_ALONE
    return files | _metadata({game.id: game.package for game in games})


def _walk(package: str, pattern: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise BadInput(f"The site needs the package {package}, which is not installed.")
    folder = Path(next(iter(spec.submodule_search_locations)))
    for file in filter(Path.is_file, folder.glob(pattern)):
        path = f"{package.replace('.', '/')}/{file.relative_to(folder).as_posix()}"
        if path in KEPT or not any(fnmatch(path, unwanted) for unwanted in LEFT_OUT):
            yield path, file.read_bytes()


def _metadata(games: Mapping[str, str]) -> Files:
    """As an installer writes it, with only the site's games as entry points."""
    release = version("tablejudge")
    points = ["[tablejudge.games]", *(f"{id} = {package}" for id, package in games.items())]
    return {
        f"tablejudge-{release}.dist-info/METADATA": _lines(["Name: tablejudge", f"Version: {release}"]),
        f"tablejudge-{release}.dist-info/entry_points.txt": _lines(points),
    }


def _library_files(library: Library) -> Iterator[tuple[str, bytes]]:
    """With the indexes in its cache. A book's original is then never read, so only its name goes."""
    for file in filter(Path.is_file, library.home.rglob("*")):
        path = file.relative_to(library.home).as_posix()
        yield f"library/{path}", b"" if fnmatch(path, "books/*/originals/*") else file.read_bytes()


def _lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
