"""The line by which a Markdown export says that its lists and errata open no clauses."""

from collections.abc import Sequence

from kg.model import Line
from kg.parse.outline.labels import Label

COLOPHON = "Set by Tablejudge, with a heading for each clause."
TITLE_PAGE = 60


def possible_heads(labels: list[Label], lines: Sequence[Line]) -> list[Label]:
    is_export = any(line.text == COLOPHON for line in lines[:TITLE_PAGE])
    return [label for label in labels if label.is_heading] if is_export else labels
