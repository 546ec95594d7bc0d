"""The process in which Typst runs: a book as JSON in, a PDF out. As a script, it imports nothing of kg."""

import json
import os
import signal
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

import typst

TEMPLATES = Path(__file__).with_name("templates")
MEMORY = 4 << 30
YIELDING = 10
"""Its niceness, so that a ruling gets the processor first."""
# Typst prints an empty box for a character that no font has, and gives no warning. Such a character
# measures the same as one that is sure to be missing.
PROBE = b"""
#let size(char) = measure(text(size: 100pt, top-edge: "bounds", bottom-edge: "bounds", char))
#context [#metadata(json(bytes(sys.inputs.chars)).filter(c => size(c) == size("\\u{10fffd}"))) <missing>]
"""


def missing(chars: list[str], fonts: typst.Fonts) -> list[str]:
    inputs = {"chars": json.dumps(chars)}
    found = typst.query(PROBE, "<missing>", "value", one=True, font_paths=fonts, sys_inputs=inputs)
    return list(json.loads(found))


def compile_book(source: str) -> bytes:
    """Typst's own fonts give the same bytes everywhere, so the system's serve only for a script they lack."""
    document = json.loads(source)
    chars = sorted(char for char in set(json.dumps(document, ensure_ascii=False)) if not char.isascii())
    fonts = typst.Fonts(include_system_fonts=False)
    lacking = missing(chars, fonts)
    if any(char.isalpha() for char in lacking):
        fonts = typst.Fonts(include_system_fonts=True)
        lacking = missing(lacking, fonts)
    inputs = {"book": source, "spelled": json.dumps({char: _spelled(char) for char in lacking})}
    return typst.compile(TEMPLATES / document["template"], font_paths=fonts, sys_inputs=inputs, format="pdf")


def _spelled(char: str) -> str:
    code = f"U+{ord(char):04X}"
    return code if char.isalpha() else unicodedata.name(char, "").lower() or code


def confine(seconds: float) -> None:
    """The parent stops a slow worker, but may itself be killed first."""
    if hasattr(signal, "alarm"):
        signal.alarm(int(seconds) + 5)
    if hasattr(os, "nice"):
        os.nice(YIELDING)
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


if __name__ == "__main__":
    confine(float(sys.argv[1]))
    sys.stdout.buffer.write(compile_book(sys.stdin.buffer.read().decode()))
