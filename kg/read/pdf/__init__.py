"""PDF: words and their places on the page, put back together as the paragraphs that were typeset."""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator

from kg.errors import BadInput, TooLarge
from kg.model import Line
from kg.read import limits
from kg.read.flow import numbered
from kg.read.pdf.columns import regions
from kg.read.pdf.margins import running_heads
from kg.read.pdf.paragraphs import Piece, Typesetting, pieces
from kg.read.pdf.words import Phrase, Word, lines_of, phrases, usual_size

UNREADABLE = re.compile(r"[\ue000-\uf8ff\ufffd]")
OCR = "Run it through OCR, with ocrmypdf for one, and add the result."


def read_pdf(data: bytes) -> list[Line]:
    words = _words(data)
    _check_text(words)
    upright, aslant = zip(*map(_by_angle, words), strict=True)
    body_size = usual_size(phrase for page in upright for phrase in page)
    margins = running_heads(upright, body_size)
    book: list[Piece] = []
    for page, margin, stamps in zip(upright, margins, aslant, strict=True):
        book += _noise(margin)
        book += _noise(stamps)
        taken = {phrase.order for phrase in margin}
        for region in regions([phrase for phrase in page if phrase.order not in taken]):
            book += pieces(region, len(book))
    lines = numbered(Typesetting(book, body_size).lines())
    if all(line.kind == "noise" or not line.text for line in lines):
        raise BadInput(f"has no text but its page numbers and running heads: it looks like a scan. {OCR}")
    return lines


def _words(data: bytes) -> list[list[Word]]:
    # -P keeps a file in the user's folder from being imported in place of a module.
    command = [sys.executable, "-P", "-m", "kg.read.pdf.worker"]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=limits.MAX_PDF_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise TooLarge(f"took more than {limits.MAX_PDF_SECONDS} seconds to read.") from error
    if done.returncode:
        memory = limits.MAX_PDF_MEMORY // limits.MEGABYTE
        raise BadInput(f"is a damaged PDF, or needs more than {memory:,} MB of memory to read.")
    pages = []
    for reply in map(json.loads, done.stdout.splitlines()):
        if isinstance(reply, dict):
            raise (TooLarge if reply["error"] == TooLarge.__name__ else BadInput)(reply["detail"])
        pages.append([Word(*word) for word in reply])
    return pages


def _check_text(pages: list[list[Word]]) -> None:
    text = "".join(word.text for page in pages for word in page)
    if not text:
        raise BadInput(f"has no text, only pictures: it looks like a scan. {OCR}")
    if len(UNREADABLE.findall(text)) > len(text) / 2:
        raise BadInput(f"has fonts that do not say which letters they draw. {OCR}")


def _by_angle(words: list[Word]) -> tuple[list[Phrase], list[Phrase]]:
    """The text that runs the way most of the page does, and the rest: watermarks and thumb tabs."""
    angles = Counter(word.angle for word in words)
    main = max(angles, key=angles.__getitem__, default=0)
    return (
        phrases([word for word in words if word.angle == main]),
        phrases([word for word in words if word.angle != main]),
    )


def _noise(found: list[Phrase]) -> Iterator[Line]:
    for line in lines_of(found):
        yield Line(0, " ".join(phrase.text for phrase in line), "noise", whole=True)
