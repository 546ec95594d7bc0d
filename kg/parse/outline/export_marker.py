"""Reading our own Markdown export, where each clause has a heading, and nothing else opens one."""

from collections.abc import Sequence
from dataclasses import replace

from kg.model import Line
from kg.parse import ids
from kg.parse.outline.labels import Head, Label

COLOPHON = "Set by Tablejudge, with a heading for each clause."
TITLE_PAGE = 60


def is_export(lines: Sequence[Line]) -> bool:
    return any(line.text == COLOPHON for line in lines[:TITLE_PAGE])


def possible_heads(labels: list[Label], lines: Sequence[Line]) -> list[Label]:
    return [label for label in labels if label.is_heading] if is_export(lines) else labels


def exported_sections(heads: Sequence[Head], lines: Sequence[Line]) -> list[Head]:
    """The numbered clauses, and those whose IDs look like words: "game-end Game End", "Da Player Turns"."""
    found = {head.label.index: head for head in heads}
    above: list[tuple[int, str]] = []
    uses: dict[str, int] = {}
    for index, line in enumerate(lines):
        if line.kind != "heading" or line.depth == 1:
            continue
        if line.depth == 2 and line.text in ("Glossary", "Back matter"):
            break
        id, _, title = line.text.partition(" ")
        above = [entry for entry in above if entry[0] < line.depth]
        parent = above[-1][1] if above else None
        if ids.is_named(id) or (ids.shape(id) == "Aa" and id[:-1] == parent):
            label = Label(index, id, title, 0, True, line.depth, is_heading=True)
            found[index] = Head(ids.unused(id, uses), parent, label, text_at=index)
        elif index in found and found[index].parent is None and parent and ids.is_named(parent):
            found[index] = replace(found[index], parent=parent)
        if index in found:
            above.append((line.depth, found[index].id))
    return [found[index] for index in sorted(found)]
