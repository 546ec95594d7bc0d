"""Which format a file is in. Its content decides; its name only settles a doubt."""

import re
from pathlib import PurePath
from typing import Literal

from kg.errors import BadInput

SAVE_AS = "Save it as DOCX, PDF, HTML or plain text."
PACKED = "is a compressed archive. Unpack it and add the rulebook inside."
PICTURE = "is a picture, with no text to read. Run it through OCR and add the result."
REFUSED = {
    b"{\\rtf": f"is in Rich Text Format. {SAVE_AS}",
    b"%!PS": f"is a PostScript file. {SAVE_AS}",
    b"\x89PNG": PICTURE,
    b"\xff\xd8\xff": PICTURE,
    b"GIF8": PICTURE,
    b"II*\x00": PICTURE,
    b"MM\x00*": PICTURE,
    b"\x1f\x8b": PACKED,
    b"7z\xbc\xaf": PACKED,
    b"Rar!\x1a": PACKED,
    b"\xfd7zXZ": PACKED,
}
OFFICE_97 = b"\xd0\xcf\x11\xe0"
ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16-le")
PDF_HEADER = re.compile(rb"%PDF-\d\.\d[ \t]*[\r\n%]")

HTML_PAGE = re.compile(r"<(?:!doctype html|html|head|body|pdf2xml)[\s>]", re.I)
HTML_BLOCK = re.compile(r"<(?:p|div|h[1-6]|li|tr|br|pre)[\s/>]", re.I)
MARKDOWN = re.compile(
    r"^#{1,6} \S|^ *\|? ?:?-{3,}:? ?\||\*\*[(\[§]?\w[^*\n]{0,100}\*\*|\]\([^()\s]{1,200}\)|^```|^\d+\\\. ",
    re.M,
)
MAYBE_MARKDOWN = re.compile(r"^ {0,20}(?:[-*+>] |#|={3}|-{3})|[*_`]\w|\\[.)]|</?\w+>|&\w+;", re.M)
SAMPLE = 500_000


def container(data: bytes) -> Literal["pdf", "docx"] | None:
    """None for what may be text."""
    if data.startswith(b"%PDF-") or PDF_HEADER.search(data[:1024]):
        return "pdf"
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "docx"
    if data.startswith(OFFICE_97):
        if ENCRYPTED_PACKAGE in data:
            raise BadInput(
                "is an encrypted Word file. Open it with its password and save a copy without one."
            )
        raise BadInput(f"is in the old Word format (.doc). {SAVE_AS}")
    for signature, reason in REFUSED.items():
        if data.startswith(signature):
            raise BadInput(reason)
    return None


def markup(text: str, name: str) -> Literal["html", "markdown", "text"]:
    suffix = PurePath(name).suffix.lower()
    sample = text[:SAMPLE].replace("\r", "\n")
    lines = sum(map(bool, sample.split("\n")))
    tags, signs = len(HTML_BLOCK.findall(sample)), len(MARKDOWN.findall(sample))
    is_named_markdown = suffix in (".md", ".markdown", ".mdown")
    opens_with_tag = sample.lstrip().startswith("<")
    if HTML_PAGE.search(sample[:2000]) and (opens_with_tag or tags > signs):
        return "html"
    if (
        tags > signs
        and not is_named_markdown
        and (opens_with_tag or suffix.endswith(("htm", "html")) or tags > lines / 4)
    ):
        return "html"
    if signs >= max(2, lines / 50) or (is_named_markdown and (signs or MAYBE_MARKDOWN.search(sample))):
        return "markdown"
    return "text"
