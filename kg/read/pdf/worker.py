"""Reads a PDF from standard input and writes the words of each page as a line of JSON.

PDFium is not safe in threads, and a small file can make it take any amount of memory or crash. So it
runs in this process of its own, which the caller can limit and kill.
"""

import ctypes
import json
import math
import re
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pypdfium2
from pypdfium2 import raw

from kg.errors import BadInput
from kg.read import limits
from kg.read.characters import raised, tidy
from kg.read.pdf.words import Word

LINE_END_HYPHEN = "\x02"
"""PDFium's sign for a hyphen that ends a line."""
WORD = re.compile(rf"[^\s{LINE_END_HYPHEN}]+{LINE_END_HYPHEN}?|{LINE_END_HYPHEN}")
BOLD_NAME = re.compile(rb"bold|black|heavy|demi|-bd|cmbx|-medi\b", re.I)
LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)


def main() -> None:
    data = sys.stdin.buffer.read()
    _limit_memory()
    try:
        for words in _pages(data):
            print(json.dumps(words))
    except BadInput as error:
        print(json.dumps({"error": type(error).__name__, "detail": str(error)}))


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (limits.MAX_PDF_MEMORY, limits.MAX_PDF_MEMORY))


def _pages(data: bytes) -> Iterator[list[Word]]:
    try:
        document = pypdfium2.PdfDocument(data)
        limits.check(len(document), limits.MAX_PAGES, "pages")
        characters = 0
        for page in document:
            text = page.get_textpage()
            characters += text.count_chars()
            limits.check(characters, limits.MAX_CHARACTERS, "characters")
            yield list(_Page(text.raw).words())
            page.close()
    except pypdfium2.PdfiumError as error:
        if error.err_code in LOCKED:
            raise BadInput(
                "is an encrypted PDF. Open it with its password and save a copy without one."
            ) from error
        raise BadInput("is a damaged PDF and cannot be opened. Download or save it again.") from error


class _Page:
    """Each call into PDFium is slow, so a word is measured by its first and last characters."""

    def __init__(self, text: Any) -> None:
        self._text = text
        self._bold: dict[int | None, bool] = {}
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()

    def words(self) -> Iterator[Word]:
        codes = (raw.FPDFText_GetUnicode(self._text, at) for at in range(raw.FPDFText_CountChars(self._text)))
        characters = "".join(chr(code) if code <= sys.maxunicode else "\ufffd" for code in codes)
        for match in WORD.finditer(characters):
            start, end = match.span()
            word = self._word(match[0], start, end)
            spaced = characters[end : end + 1] == " " and not raw.FPDFText_IsGenerated(self._text, end)
            if word.text and word.size > 0 and math.isfinite(word.left + word.right + word.y + word.size):
                yield word._replace(spaced=spaced)

    def _word(self, text: str, start: int, end: int) -> Word:
        raw.FPDFText_GetMatrix(self._text, start, self._matrix)
        matrix = self._matrix
        angle = (
            round(math.degrees(math.atan2(matrix.b, matrix.a)) / 10) * 10 % 360 if matrix.a == matrix.a else 0
        )
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
        size = abs(raw.FPDFText_GetFontSize(self._text, start)) * scale
        left, y = self._origin(start, angle)
        low = end
        while low > start + 1 and text[low - start - 1].isdigit():
            if self._origin(low - 1, angle)[1] > y - size / 5:
                break
            low -= 1
        text = text[: low - start] + raised(text[low - start :])
        raw.FPDFText_GetLooseCharBox(self._text, end - 1, self._box)
        box = self._box
        right = max(_turned(box.left, box.top, angle)[0], _turned(box.right, box.bottom, angle)[0], left)
        return Word(_spelled(text), left, right, y, size, self._is_bold(start), angle)

    def _origin(self, at: int, angle: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._text, at, self._x, self._y)
        return _turned(self._x.value, self._y.value, angle)

    def _is_bold(self, at: int) -> bool:
        font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(self._text, at))
        address = ctypes.cast(font, ctypes.c_void_p).value
        if address not in self._bold:
            self._bold[address] = bool(address) and _is_bold_font(font)
        return self._bold[address]


def _turned(x: float, y: float, angle: int) -> tuple[float, float]:
    """A point as seen by someone who holds the page so that this text is upright; y runs down."""
    cosine, sine = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x * cosine + y * sine, x * sine - y * cosine


def _spelled(text: str) -> str:
    """PDFium gives characters past U+FFFF as two halves."""
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return tidy(text[:-1] + "-" if text.endswith((LINE_END_HYPHEN, "\u00ad")) else text)


def _is_bold_font(font: Any) -> bool:
    """Print drivers name their fonts F1 and F2, and then only the font's own header tells."""
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    if BOLD_NAME.search(name.value):
        return True
    size = ctypes.c_size_t()
    raw.FPDFFont_GetFontData(font, None, 0, size)
    buffer = (ctypes.c_uint8 * size.value)()
    raw.FPDFFont_GetFontData(font, buffer, size.value, size)
    data = bytes(buffer)
    entry = data.find(b"head", 12, 600)
    if entry < 0 or data[:4] not in (b"\x00\x01\x00\x00", b"true", b"OTTO"):
        return False
    try:
        (table,) = struct.unpack_from(">I", data, entry + 8)
        (mac_style,) = struct.unpack_from(">H", data, table + 44)
    except struct.error:
        return False
    return bool(mac_style & 1)


if __name__ == "__main__":
    main()
