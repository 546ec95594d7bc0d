"""Turn a file into lines of clean text for the parser.

A reader's errors are sentences without a subject, such as "is empty."; `read` puts the file's name first.
"""

from kg.errors import BadInput
from kg.model import Line
from kg.read import formats, limits
from kg.read.encoding import decode
from kg.read.text import read_text

__all__ = ["read"]


def read(data: bytes, name: str) -> list[Line]:
    try:
        limits.check_bytes(len(data), limits.MAX_FILE)
        lines = _lines(data, name)
        limits.check(len(lines), 2 * limits.MAX_LINES, "lines")
        if not any(line.text for line in lines):
            raise BadInput("is empty.")
    except BadInput as error:
        raise type(error)(f"{name} {error}") from error
    return lines


def _lines(data: bytes, name: str) -> list[Line]:
    """Each reader is imported when it is needed, since their libraries are slow to load."""
    match formats.container(data):
        case "pdf":
            from kg.read.pdf import read_pdf

            return read_pdf(data)
        case "docx":
            from kg.read.docx import read_docx

            return read_docx(data)
    limits.check_bytes(len(data), limits.MAX_MARKUP, "is a text file of")
    text = decode(data)
    match formats.markup(text, name):
        case "html":
            from kg.read.html import read_html

            return read_html(text)
        case "markdown":
            from kg.read.markdown import read_markdown

            return read_markdown(text)
    return read_text(text)
