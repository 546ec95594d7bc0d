#!/usr/bin/env python3
"""Set Tablejudge up in .venv, from a bare Python 3.11 with pip, and run it.

python3 run.py serve [OPTIONS]    or any other tablejudge command
python3 run.py test [OPTIONS]     the tests, browser included; options go to pytest
python3 run.py lint               ruff, mypy and import-linter
python3 run.py platforms          check that the pinned dependencies have wheels for other laptops
python3 run.py lock               pin the dependencies again after changing pyproject.toml
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# As uv names them, each with the oldest Python that has wheels there.
PLATFORMS = {
    "x86_64-apple-darwin": "3.11",
    "aarch64-apple-darwin": "3.11",
    "x86_64-pc-windows-msvc": "3.11",
    "aarch64-pc-windows-msvc": "3.12",
    "aarch64-manylinux_2_28": "3.11",
}
OLDEST_MACOS = "13.0"


def call(*command: str | Path) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install(group: str) -> None:
    """Install the pinned dependencies and this checkout, unless that is done already."""
    lock, stamp = ROOT / "requirements" / f"{group}.txt", VENV / f"{group}.installed"
    digest = hashlib.sha256(lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.is_file() and stamp.read_text() == digest:
        return
    print(f"Setting up {VENV} ...", file=sys.stderr, flush=True)
    if not shutil.which("pip", path=BIN):
        venv.create(VENV, with_pip=True)
    pip = (BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    call(*pip, "--require-hashes", "--requirement", lock)
    if is_mac_that_runs_the_model():
        call(*pip, "--require-hashes", "--requirement", lock.with_name("model.txt"))
    call(*pip, "--editable", ROOT)
    stamp.write_text(digest)


def is_mac_that_runs_the_model() -> bool:
    """Other systems get its runtime with the rest. Older and Intel Macs search by keyword."""
    version, _, processor = platform.mac_ver()
    return processor == "arm64" and int(version.partition(".")[0] or 0) >= 14


def check_platforms() -> None:
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
    for name, python in PLATFORMS.items():
        print(f"Resolving for {name}", flush=True)
        call(
            *(BIN / "uv", "pip", "install", "--quiet", "--dry-run", "--only-binary", ":all:"),
            *("--python", BIN / "python", "--python-platform", name, "--python-version", python),
            *("--target", VENV / "platforms", "--requirement", "requirements/run.txt"),
        )


def install_browser() -> None:
    if any(map(shutil.which, BROWSERS)):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        call("apt-get", "update", "-qq")
        call("apt-get", "install", "-y", "-qq", "chromium")
    else:
        call(BIN / "playwright", "install", "chromium")


def install_npm() -> None:
    """The static site's tests fetch Pyodide with it."""
    if not shutil.which("npm") and shutil.which("apt-get") and os.geteuid() == 0:
        call("apt-get", "update", "-qq")
        call("apt-get", "install", "-y", "-qq", "--no-install-recommends", "npm")


def lock() -> None:
    # uv.lock names the registry's hosts, so it is exported, with hashes and no host, and not committed.
    call(BIN / "uv", "lock")
    export = (
        BIN / "uv",
        "export",
        "--quiet",
        "--frozen",
        "--no-emit-project",
        "--no-header",
        "--no-annotate",
    )
    call(*export, "--no-dev", "--output-file", "requirements/run.txt")
    call(*export, "--only-group", "model", "--output-file", "requirements/model.txt")
    call(*export, "--output-file", "requirements/dev.txt")


def main(command: str = "--help", *options: str) -> None:
    if command in ("-h", "--help"):
        print(__doc__)
        return
    install("dev" if command in ("test", "lint", "lock", "platforms") else "run")
    if command == "test":
        install_browser()
        install_npm()
        call(BIN / "pytest", "-q", "--numprocesses", "auto", "--dist", "loadfile", *options)
    elif command == "lint":
        call(BIN / "ruff", "check")
        call(BIN / "ruff", "format", "--check")
        call(BIN / "mypy")
        call(BIN / "lint-imports")
    elif command == "platforms":
        check_platforms()
    elif command == "lock":
        lock()
    else:
        program = [str(BIN / "tablejudge"), command, *options]
        if os.name == "nt":
            sys.exit(subprocess.call(program))
        os.execv(program[0], program)  # So that Ctrl-C and signals reach the server itself.


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tablejudge needs Python 3.11 or later.")
    main(*sys.argv[1:])
