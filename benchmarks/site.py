"""The static site of each game: its download, and its first ruling against Pyodide's own start-up.

python -m benchmarks.site [GAME...]      `all` is one site with every game
"""

import gzip
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.parse import urlencode

from benchmarks.cases import GAMES
from benchmarks.static_host import Host, hosting, phone
from kg.library import Library
from web.static_site.build import RUNTIME, build
from web.static_site.folders import MARKER

MOST_BYTES, MOST_RATIO = 10_000_000, 2.5
ROUNDS = 3
LANDING = "can I land on a size 4 site with net thrust 5"
DISPUTES = {"sc": "can my scout move 3 hexes", "hf2": LANDING, "hf3": LANDING, "hf4": LANDING}
# In a worker, as the site's Python is, from the same files, and with nothing of ours.
BARE_START = """async (folder) => {
  const code = `
    import { loadPyodide } from "${folder}pyodide.js";
    import createPyodideModule from "${folder}pyodide.asm.js";
    postMessage((await loadPyodide({ indexURL: "${folder}", createPyodideModule })).runPython("1"));`;
  const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const started = performance.now();
  const worker = new Worker(script, { type: "module" });
  await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  return performance.now() - started;
}"""
UNTIL_LOADED = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"


def compressed(files: Iterable[Path]) -> int:
    """Each file by itself, as a host sends it."""
    pages = (file / "index.html" if file.is_dir() else file for file in files)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in set(pages) if file.is_file())


def first_visit(host: Host, profile: Path, game: str) -> tuple[float, int]:
    """The seconds until the site is ready, and the bytes that it stores."""
    with phone(profile) as page:
        started = perf_counter()
        page.goto(f"{host.url}{game}/")
        page.get_by_text("now works with no network").wait_for()
        return perf_counter() - started, page.evaluate("navigator.storage.estimate()")["usage"]


def first_ruling(host: Host, profile: Path, game: str) -> float:
    """From a browser that has just started, with no network, to the page of a typed dispute."""
    with phone(profile, offline=True) as page:
        page.goto(f"{host.url}{game}/ask?{urlencode({'q': DISPUTES[game]})}")
        assert page.locator("form.move").count(), page.inner_text("body")
        return float(page.evaluate(UNTIL_LOADED)) / 1000


def bare_start(host: Host, profile: Path) -> float:
    with phone(profile) as page:
        page.goto(host.url + MARKER)
        return float(page.evaluate(BARE_START, f"{host.url}{RUNTIME}/")) / 1000


def measure(name: str, folder: Path) -> bool:
    games = GAMES if name == "all" else (name,)
    build(Library(folder / "home"), folder / "site", games)
    with hosting(folder / "site") as host:
        setting_up, stored = first_visit(host, folder / "phone", games[0])
        download = compressed(host.served)
        rounds = [
            (first_ruling(host, folder / "phone", games[0]), bare_start(host, folder / "bare"))
            for _ in range(ROUNDS)
        ]
    ruling, bare = (median(times) for times in zip(*rounds, strict=True))
    print(
        f"{name:4} download {download / 1e6:.2f} MB, stored {stored / 1e6:.0f} MB; "
        f"Pyodide starts in {bare:.2f} s; first visit {setting_up / bare:.1f}x; "
        f"first ruling on a return visit {ruling / bare:.2f}x",
        flush=True,
    )
    return ruling / bare <= MOST_RATIO and (name == "all" or download <= MOST_BYTES)


def main(names: Iterable[str]) -> None:
    missed = []
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            missed += [] if measure(name, Path(folder)) else [name]
    if missed:
        sys.exit(f"Over {MOST_BYTES / 1e6:.0f} MB or {MOST_RATIO}x: {', '.join(missed)}")


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
