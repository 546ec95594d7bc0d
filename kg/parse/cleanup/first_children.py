"""Give a line of its own to a first child that is printed on its parent's line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kg.model import Line
from kg.parse.outline.labels import DEMANDS_A_NUMBER, LABEL
from kg.parse.outline.step_costs import following

FIRST_ITEM = re.compile(r"(?:(?<=: )|(?<=\. )|^)(\(?)([a1iA])([.)]) (?=\S)")
FIRST_PART = re.compile(r"[./]?[1aA](?=\.? )")
JOINED = re.compile(r"[0-9]{1,4}(?:\.[0-9]{1,3}){0,4}\.(?=\([1aiA]\) )")
FURTHEST_SIBLING = 30
"""In lines."""


def with_first_children_split(lines: Sequence[Line]) -> Iterator[Line]:
    lines = [part for line in lines for part in _without_joint(line)]
    labels = [LABEL.match(line.text) if line.kind in ("text", "item") else None for line in lines]
    printed = {label["id"] for label in labels if label}
    for index, (line, label) in enumerate(zip(lines, labels, strict=True)):
        if label and label["id"] and not label["id"].isalpha():
            while label and label["id"] and (start := _whole_child(line.text, label, printed)):
                yield replace(line, text=line.text[:start].rstrip(), bold=min(line.bold, start - 1))
                line = replace(line, text=line.text[start:], bold=0, whole=True)
                label = LABEL.match(line.text)
            later = labels[index + 1 : index + FURTHEST_SIBLING]
            if label and (start := _item_child(line.text, label, later)):
                yield replace(line, text=line.text[:start].rstrip(), bold=min(line.bold, start - 1))
                line = replace(line, text=line.text[start:], bold=0)
        yield line


def _without_joint(line: Line) -> list[Line]:
    """`2.(1) Text` has no space between its labels."""
    if line.kind not in ("text", "item") or not (outer := JOINED.match(line.text)):
        return [line]
    inner = replace(line, text=line.text[outer.end() :], depth=line.depth + 1, bold=0)
    return [replace(line, text=outer[0], bold=0), inner]


def _whole_child(text: str, label: re.Match[str], printed: set[str]) -> int:
    """Where `4.B.1.` stands on the line of 4.B, if it opens no line, and 4.B.2 does."""
    id = label["id"]
    at = text.find(f" {id}", label.end() - 1) + 1
    part = FIRST_PART.match(text, at + len(id)) if at and "." in id else None
    if not part or id + part[0] in printed or DEMANDS_A_NUMBER.search(text[max(0, at - 15) : at - 1]):
        return 0
    has_sibling = id + part[0][:-1] + following(part[0][-1]) in printed
    return at if has_sibling and (text[part.end()] == "." or text[at - 2] in ":.") else 0


def _item_child(text: str, label: re.Match[str], later: Sequence[re.Match[str] | None]) -> int:
    """Where `a.` follows the label or its title, if the next line with a label opens with `b.`"""
    item = FIRST_ITEM.search(text[label.end() : label.end() + 100])
    sibling = next(filter(None, later), None)
    if not item or not sibling:
        return 0
    second = "ii" if item[2] == "i" else following(item[2])
    is_next = (sibling["open"] or "", sibling["id"], sibling["close"]) == (item[1], second, item[3])
    is_own = not label["id"].isdigit() or item[2] != "1" or bool(item[1])
    return label.end() + item.start() if is_next and is_own else 0
