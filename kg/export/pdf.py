"""A book as PDF. Typst needs hundreds of megabytes and cannot be interrupted, so it runs in a worker."""

import json
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from kg.errors import BadInput, Busy, TooLarge
from kg.export.aid.sheet import Aid
from kg.export.book import Book

AT_ONCE = 2
SECONDS = 120
WORKER = Path(__file__).with_name("pdf_worker.py")
PAPER_NAMES = {"a4": "a4", "letter": "us-letter"}
# A word that is wider than its column would run off the page.
LONG_RUN = re.compile(r"[^\s]{36}(?=[^\s]{4})")
BREAK_HERE = "\u200b"
# Ctrl+C goes to the terminal's whole process group, and a server means to finish its PDFs first.
OWN_GROUP: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}

_turns = threading.BoundedSemaphore(AT_ONCE)


def write_pdf(assembled: Callable[[], Book | Aid], paper: str) -> bytes:
    """The book is assembled only once it has a turn, so that a refusal costs nothing."""
    if find_spec("typst") is None:
        raise BadInput("A PDF needs the package typst, which is not installed. Export HTML and print it.")
    if not _turns.acquire(blocking=False):
        raise Busy(f"The limit of {AT_ONCE} PDF exports at once is reached. Try again soon.")
    try:
        book = assembled()
        document = {**_as_json(book), "paper": PAPER_NAMES[paper]}
        if isinstance(book, Aid):
            return _compiled({**document, "template": "aid.typ"})
        contents = [section.anchor for section in book.contents]
        return _compiled({**document, "template": "book.typ", "contents": contents})
    finally:
        _turns.release()


def _compiled(document: dict[str, Any]) -> bytes:
    command = [sys.executable, "-P", str(WORKER), str(SECONDS)]
    try:
        done = subprocess.run(
            command, input=json.dumps(document).encode(), capture_output=True, timeout=SECONDS, **OWN_GROUP
        )
    except subprocess.TimeoutExpired:
        raise TooLarge(
            f"The PDF was stopped at the limit of {SECONDS:g} seconds. Export HTML instead."
        ) from None
    except OSError as error:
        raise Busy("The process that makes the PDF could not start. Try again soon.") from error
    if -done.returncode in (signal.SIGINT, signal.SIGTERM):
        raise Busy("The PDF was interrupted. Try again soon.")
    if done.returncode < 0:
        raise TooLarge("The PDF was stopped: the book is too large for the memory. Export HTML instead.")
    if done.returncode:
        raise RuntimeError(f"Typst failed: {done.stderr.decode(errors='replace')[-2000:]}")
    return bytes(done.stdout)


def _as_json(value: Any, field: str = "") -> Any:
    if isinstance(value, str):
        return value if field in ("anchor", "target") else LONG_RUN.sub(rf"\g<0>{BREAK_HERE}", value)
    if hasattr(value, "_asdict"):
        unprinted = ("summary", "questions")
        return {name: _as_json(part, name) for name, part in value._asdict().items() if name not in unprinted}
    return [_as_json(part) for part in value] if isinstance(value, tuple) else value
