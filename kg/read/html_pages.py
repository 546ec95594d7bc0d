"""Pages that were made from a PDF, with an element for each printed line or for a part of one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from kg.model import Line
from kg.read.wraps import with_words_mended

OFFSET = re.compile(r"(?<![\w-])(top|left): ?(-?[0-9]{1,6}(?:\.[0-9]{1,9})?)")


class Place(NamedTuple):
    top: float
    left: float


def place_of(css: str) -> Place | None:
    offsets = dict(OFFSET.findall(css))
    if len(offsets) < 2 or "relative" in css:
        return None
    return Place(float(offsets["top"]), float(offsets["left"]))


def as_printed(lines: Sequence[Line], places: Mapping[int, Place]) -> list[Line]:
    return with_words_mended([replace(line, number=0, whole=False) for line in lines if line.text])
