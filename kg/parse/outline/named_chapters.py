"""Chapters that are named by the letters that open their rules' IDs: `GR - GENERAL RULES` above GR.1."""

import re
from collections.abc import Iterator, Sequence

from kg.model import Line
from kg.parse.outline.beam_search import Node
from kg.parse.outline.labels import Label
from kg.parse.wording import ends_sentence, is_title_case

NAMED_CHAPTER = re.compile(r"(?:(?i:part|section|chapter) )?(?P<id>[A-Z]{1,4})(?P<mark> ?[-–—:]|\.)? (.{3,})")
FARTHEST = 40
"""In lines above the chapter's first rule."""


def with_named_chapters(
    nodes: Sequence[Node], lines: Sequence[Line], divisions: frozenset[int]
) -> Iterator[Node]:
    seen: set[str] = set()
    floor = -1
    for node in nodes:
        name, index = node.path[0], node.label.index
        if name not in seen and name.isupper() and len(node.path) > 1:
            above = range(index - 1, max(floor, index - FARTHEST), -1)
            if label := next(filter(None, (_heading(lines[at], at, name) for at in above)), None):
                yield from [Node(label, name, (name,))] * (label.index not in divisions)
        seen.add(name)
        floor = index
        yield node


def _heading(line: Line, index: int, name: str) -> Label | None:
    match = NAMED_CHAPTER.fullmatch(line.text) if line.kind in ("text", "heading") else None
    if not match or match["id"] != name or not is_title_case(match[3]) or ends_sentence(match[3]):
        return None
    if name in ("A", "I") and not match["mark"]:
        # It may be the title's first word.
        return None
    return Label(index, name, match[3], 0, True, line.depth, is_heading=line.kind == "heading")
