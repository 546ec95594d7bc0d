"""Turn a file into lines of clean text for the parser."""

from kg.errors import BadInput
from kg.model import Line
from kg.read.text import read_text

__all__ = ["read"]


def read(data: bytes, name: str) -> list[Line]:
    lines = read_text(data, name)
    if not any(line.text for line in lines):
        raise BadInput(f"{name} is empty.")
    return lines
