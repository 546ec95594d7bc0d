"""Bytes to text, in whatever encoding an editor saved them."""

import codecs
import re

from kg.errors import BadInput

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
WESTERN = ("cp1252", "mac_roman", "cp850", "cp1250")
SAMPLE = 200_000

DECLARED = re.compile(rb"""<(?:meta|\?xml)[^<>]{0,200}(?:charset|encoding)=["']?([\w-]{2,20})""", re.I)
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
DECODED = re.compile(r"[^\x00-\x7f\udc80-\udcff]")
HIGH_BYTES = re.compile(rb"[\x80-\xff]")
HIGH_RUN = re.compile(rb"[\x80-\xff]{3,}")
LIKELY = re.compile(
    r"(?<=\w)’|(?<!\w)[“‘«„](?=\w)|(?<=\S)[”»…®™°](?!\w)|(?<![^\W\d])[–—•×½¼¾§©±£€\xa0]|[–—\xa0]"
    r"|(?<=[a-z])[ß-öø-ÿąćčęěłńřśšůźżž]|(?<![a-z])[À-Öà-öø-ü](?=[a-z]{2})"
)
"""A character beyond ASCII in a place where Western prose has it."""
TWICE_ENCODED = re.compile(r"â[€ˆ‰†„][^\x00-\x7f]|[ÂÃ][\xa0-\xbf—–œŸ]|ï»¿")
"""UTF-8 that was opened as Windows-1252 and saved again."""

# Windows leaves five bytes undefined, and passes them through.
WINDOWS = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]


def decode(data: bytes) -> str:
    text = _decoded(data).rstrip("\x00\x1a")
    sample = text[:SAMPLE]
    if len(CONTROL.findall(sample)) > len(sample) / 50:
        raise BadInput("is a binary file, not a rulebook in text, Markdown, HTML, PDF or DOCX.")
    return TWICE_ENCODED.sub(_mended, text).lstrip("\ufeff")


def _decoded(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    text = data.decode("utf-8", "surrogateescape")
    if not STRAY_BYTE.search(text):
        return text
    sample = text[:SAMPLE]
    if 2 * len(DECODED.findall(sample)) >= max(len(STRAY_BYTE.findall(sample)), 1):
        # UTF-8 into which a passage was pasted from an older file.
        return STRAY_BYTE.sub(lambda match: WINDOWS[ord(match[0]) - 0xDC00], text)
    return _as_declared(data) or data.decode(_guessed(data), "replace")


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32. With no mark, the zero bytes of spaces and digits give the order away."""
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:4000].rstrip(b"\x00")
    zeros = tuple(head[place::4].count(0) > len(head) / 10 for place in range(4))
    orders: dict[tuple[bool, ...], str] = {
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
    }
    return orders.get(zeros)


def _as_declared(data: bytes) -> str | None:
    """A page's own word on its encoding. As in browsers, Latin-1 means Windows-1252."""
    match = DECLARED.search(data[:4000])
    try:
        encoding = codecs.lookup(match[1].decode()).name if match else "utf"
        if encoding.startswith(("utf", "punycode", "idna", "unicode", "raw")):
            return None
        return data.decode("cp1252" if encoding in ("iso8859-1", "ascii") else encoding)
    except (LookupError, ValueError):
        return None


def _guessed(data: bytes) -> str:
    """A few curly quotes in English are too little for a statistical detector, so those are scored here."""
    first = HIGH_BYTES.search(data)
    start = max(first.start() - 100, 0) if first else 0
    sample = data[start : start + SAMPLE]
    likely = {name: len(LIKELY.findall(sample.decode(name, "replace"))) for name in WESTERN}
    western = max(likely, key=likely.__getitem__)
    high = len(HIGH_BYTES.findall(sample))
    is_other_script = sum(map(len, HIGH_RUN.findall(sample))) > high / 2
    if likely[western] > high / 2 and not is_other_script:
        return western

    from charset_normalizer import from_bytes

    best = from_bytes(sample.rpartition(b"\n")[0] or sample).best() if high > 20 else None
    return best.encoding if best else western


def _mended(match: re.Match[str]) -> str:
    try:
        return bytes(WINDOWS.index(character) for character in match[0]).decode("utf-8")
    except ValueError:
        return match[0]
