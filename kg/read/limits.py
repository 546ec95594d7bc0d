"""How large a book may be. The longest that we know has a million characters on 10,000 lines."""

from kg.errors import TooLarge

MEGABYTE = 1_000_000

MAX_FILE = 200 * MEGABYTE
"""Generous, because most of a PDF is pictures, and those are never unpacked."""
MAX_MARKUP = 50 * MEGABYTE
"""A text file of any kind, or one XML part of a DOCX once it is unpacked."""
MAX_TAGS = 3_000_000
"""In one part of a DOCX."""
MAX_HTML_TAGS = 1_000_000
MAX_CHARACTERS = 10_000_000
MAX_LINES = 300_000
MAX_PAGES = 2_000
MAX_NESTING = 40
"""Lists, quotations and tables inside each other."""
MAX_ELEMENT_DEPTH = 1_000
"""HTML elements inside each other. Old pages never close their `<font>` tags."""
MAX_COLUMNS = 100
MAX_PDF_SECONDS = 180
MAX_PDF_MEMORY = 2_000 * MEGABYTE


def check(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise TooLarge(f"is too large: it has more than {limit:,} {unit}.")


def check_bytes(size: int, limit: int, verb: str = "is") -> None:
    if size > limit:
        raise TooLarge(f"is too large: it {verb} more than {limit // MEGABYTE} MB.")


def check_nesting(depth: int, limit: int = MAX_NESTING) -> None:
    if depth > limit:
        raise TooLarge(f"is nested more than {limit:,} levels deep.")
