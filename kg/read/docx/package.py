"""The XML parts of a Word file, unpacked within the limits. Pictures are never unpacked."""

import io
import zipfile
import zlib
from typing import Any

from lxml import etree

from kg.errors import BadInput
from kg.read import limits
from kg.read.formats import PACKED, SAVE_AS

Element = Any
"""lxml ships no types."""
DAMAGED = "is a damaged DOCX file and cannot be opened. Download or save it again."
BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, etree.XMLSyntaxError)
OFF = ("0", "false", "off")


class Package:
    def __init__(self, data: bytes) -> None:
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except BROKEN as error:
            raise BadInput(DAMAGED) from error
        self._names = self._archive.namelist()
        if not any(name.startswith("word/document") for name in self._names):
            is_document = "mimetype" in self._names or "[Content_Types].xml" in self._names
            raise BadInput(f"is a document, but not one of Word's. {SAVE_AS}" if is_document else PACKED)

    def part(self, stem: str) -> Element:
        """The root of `word/STEM.xml`, which is empty if there is none. Word Online writes `document2`."""
        names = (f"word/{stem}{suffix}.xml" for suffix in ("", "2", "22"))
        name = next((name for name in names if name in self._names), None)
        if name is None:
            return etree.Element("none")
        # No more is unpacked than the archive declares, so a false size gains nothing.
        limits.check_bytes(self._archive.getinfo(name).file_size, limits.MAX_MARKUP, "unpacks to")
        try:
            with self._archive.open(name) as file:
                data = file.read(limits.MAX_MARKUP)
            limits.check(data.count(b"<"), limits.MAX_TAGS, "tags")
            parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
            return etree.fromstring(data, parser)
        except BROKEN as error:
            raise BadInput(DAMAGED) from error


def tag(element: Element) -> str:
    """Without its namespace, of which Word has two: Transitional and Strict."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element, name: str = "val") -> str | None:
    return next((str(value) for key, value in element.items() if key.rpartition("}")[2] == name), None)


def settings(element: Element, group: str | None = None) -> dict[str, str]:
    """The values of an element's children, or of those of its `pPr` or `rPr`. A bare switch is on."""
    holder = element if group is None else element.find(f"{{*}}{group}")
    found: dict[str, str] = {}
    for child in () if holder is None else holder:
        if tag(child) == "numPr":
            found |= settings(child)
        value = attribute(child)
        found[tag(child)] = "on" if value is None else value
    return found


def is_on(values: dict[str, str], name: str) -> bool:
    return values.get(name, "off") not in OFF


def integer(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default
