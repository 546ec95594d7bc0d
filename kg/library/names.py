"""What a ruleset may be called. Its name is a folder, the first part of an address and a SPARQL prefix."""

import re
import unicodedata
from pathlib import PurePath

from kg.errors import BadInput
from kg.graph.vocabulary import PREFIXES
from kg.manifest import NAME

ROUTES = {
    *("about", "add", "api", "ask", "check", "compare", "coverage", "diff", "docs", "export", "healthz"),
    *("library", "lint", "openapi", "query", "ruling", "rulings", "search", "setup", "sparql", "static"),
    "upload",
}
WINDOWS_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}
RESERVED = frozenset({*ROUTES, *WINDOWS_DEVICES, *PREFIXES})
NOT_IN_A_NAME = re.compile(r"[^a-z0-9]+")
LONGEST = 40


class NameTaken(BadInput):
    """The book can be added under another name. The command and the page each say how to give one."""


def fold(name: str) -> str:
    return name.strip().casefold()


def checked(name: str) -> str:
    """The name in its canonical form, if a book may have it."""
    folded = fold(name)
    if not NAME.fullmatch(folded):
        raise BadInput(
            f"{name[:80]!r} cannot be a ruleset's name. Use up to {LONGEST} letters, digits and hyphens, "
            "such as my-game; a name is not a path."
        )
    if folded in RESERVED:
        raise NameTaken(f"The name {folded} is reserved. Choose another name.")
    return folded


def from_file(filename: str) -> str:
    """`My Rules (v2).pdf` gives `my-rules-v2`."""
    plain = unicodedata.normalize("NFKD", PurePath(filename).stem).encode("ascii", "ignore").decode()
    name = NOT_IN_A_NAME.sub("-", plain.casefold()).strip("-")[:LONGEST].rstrip("-") or "book"
    return f"{name}-book" if name in RESERVED else name
