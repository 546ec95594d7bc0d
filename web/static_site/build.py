"""Building the site: every file of it, and then the folder."""

import gzip
import hashlib
import json
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kg.library import Library, shelf_of
from web.static_site import folders, packing, runtime
from web.static_site.contents import gathered
from web.static_site.prerendering import prerendered

STATIC, OFFLINE = Path(__file__).parents[1] / "static", Path(__file__).parent / "offline"
RUNTIME = f"static/pyodide-{runtime.VERSION}"
# The service worker gives these itself, so it does not matter what types the host knows.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
# A service worker cannot import while it runs, so its first file names all the rest.
SERVICE_WORKER = """\
import {{ loadPyodide }} from "./{runtime}/pyodide.js";
import createPyodideModule from "./{runtime}/pyodide.asm.js";
import {{ serve }} from "./{assets}/offline/service.js";

serve({release}, {{ loadPyodide, createPyodideModule }});
"""
IMPORTED = (f"{RUNTIME}/pyodide.js", f"{RUNTIME}/pyodide.asm.js")

Files = dict[str, bytes]


class Site(NamedTuple):
    version: str
    rulesets: list[str]
    own_books: list[str]
    """The rulesets whose text is from the user's files."""
    house_rules: list[str]
    """Those that the user added, as `hf3:thursday`."""
    files: int
    download: int
    """The bytes that a phone fetches to work offline, from a host that compresses with gzip."""


def build(
    source: Library,
    folder: Path,
    rulesets: Sequence[str] = (),
    own_books: bool = False,
    runtime_folder: Path | None = None,
    progress: Callable[[str], object] = lambda step: None,
) -> Site:
    folders.check(folder)
    with tempfile.TemporaryDirectory() as home:
        progress("Indexing the books")
        library = gathered(source, rulesets, own_books, Path(home))
        progress("Fetching Pyodide")
        # Some hosts know no type for .mjs, and a browser then refuses the script.
        pyodide = {
            f"{RUNTIME}/{name.replace('.mjs', '.js')}": data
            for name, data in runtime.runtime(runtime_folder).items()
        }
        progress("Packing the Python")
        ours = _assets(library)
        version = _version(pyodide | ours)
        assets = f"static/{version}"
        files = pyodide | {f"{assets}/{path}": data for path, data in ours.items()}
        files["manifest.json"] = _manifest(assets)
        files["service-worker.js"] = _service_worker(version, assets, files)
        download = sum(min(len(data), len(gzip.compress(data, 6))) for data in files.values())
        progress("Rendering the reading pages")
        files.update(prerendered(library, assets))
        shelf = shelf_of(library)
        ids = [ruleset.id for ruleset in shelf.rulesets()]
        own = [id for id in ids if shelf.ruleset(id).record]
        house_rules = [f"{id}:{layer}" for id in ids for layer in shelf.store.layers(id)]
    # GitHub Pages would otherwise run the files through Jekyll.
    files[".nojekyll"] = b""
    folders.write(folder, files)
    return Site(version, ids, own, house_rules, len(files), download)


def _assets(library: Library) -> Files:
    files = {
        prefix + file.relative_to(folder).as_posix(): file.read_bytes()
        for prefix, folder in (("", STATIC), ("offline/", OFFLINE))
        for file in sorted(folder.rglob("*"))
        if file.is_file()
    }
    return files | {"python.bin": packing.packed(library), "licenses.txt": packing.licenses()}


def _service_worker(version: str, assets: str, files: Mapping[str, bytes]) -> bytes:
    listed = {
        path: {
            "sha256": _digest(data),
            "size": len(data),
            "type": MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
        }
        for path, data in files.items()
        if path not in IMPORTED
    }
    release = {"version": version, "assets": assets, "runtime": RUNTIME, "files": listed}
    return SERVICE_WORKER.format(
        runtime=RUNTIME, assets=assets, release=json.dumps(release, indent=2)
    ).encode()


def _manifest(assets: str) -> bytes:
    """What lets a browser install the site to the home screen."""
    icon = {"src": f"{assets}/offline/icon.png", "sizes": "512x512", "type": "image/png"}
    manifest = {
        "name": "Tablejudge",
        "description": "A rules reference and referee for heavy board games",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fbf9f4",
        "theme_color": "#1d4f82",
        "icons": [icon, icon | {"purpose": "maskable"}],
    }
    return json.dumps(manifest, indent=2).encode()


def _version(files: Mapping[str, bytes]) -> str:
    return _digest(json.dumps({path: _digest(data) for path, data in files.items()}).encode())[:12]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
