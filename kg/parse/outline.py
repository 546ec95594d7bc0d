"""The outline of a book: which lines open clauses, with each clause's ID and parent."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kg.errors import BadInput, TooLarge
from kg.model import Line
from kg.parse import ids
from kg.parse.contents import contents_lines
from kg.parse.fitting import MAX_DEPTH, Fitting, Node
from kg.parse.furniture import Sheet
from kg.parse.labels import APPENDICES, Label, labels_in, one_label_a_line
from kg.parse.numbering import Numbering
from kg.parse.survey import Survey, infer_levels, mend_misprints, survey

MAX_CLAUSES = 30_000
DOTTED_LETTER = re.compile(r"\d\.[a-hA-H]\b(?!\.[a-z]\.)")
JOINED_LETTER = re.compile(r"\d[a-hA-H]\b")
# Below these shares of all clauses, a style of item is an ordinary list inside a rule.
LEAST_SHARE_OF_NUMBERS = 0.08
LEAST_SHARE_OF_LETTERS = 0.03


@dataclass(frozen=True, slots=True)
class Head:
    """Where a clause opens."""

    id: str
    parent: str | None
    label: Label
    printed: str | None = None
    """What the book prints, where that is a misprint for the ID."""


@dataclass(frozen=True, slots=True)
class Outline:
    heads: list[Head]
    numbering: Numbering
    """With all that was left to inference filled in."""
    passed_over: list[Label]


def outline_of(sheet: Sheet, numbering: Numbering) -> Outline:
    sheet.lines = one_label_a_line(sheet.lines)
    labels = labels_in(sheet.lines)
    for index in list(contents_lines(sheet.lines, labels)):
        sheet.set_aside(index, "contents")
    labels = [label for label in labels if sheet.lines[label.index].kind != "noise"]
    levels = numbering.levels or infer_levels(labels)
    dotted = _cites_with_dots(sheet.lines) if numbering.dotted is None else numbering.dotted
    numbering = replace(numbering, levels=levels, dotted=dotted)
    labels, misprints = mend_misprints(labels, levels)
    found = survey(labels, levels)
    divisions = dict(_divisions(labels, found, numbering))
    fitting = Fitting(sheet.lines, labels, numbering, found, frozenset(label.index for label in divisions))
    nodes = fitting.best()
    if numbering.items is None:
        used, numbering = _styles(nodes), replace(numbering, items=_item_styles(nodes, sheet.lines))
        if len(numbering.items or ()) < len(used):
            nodes = replace(fitting, numbering=numbering).best()
    _check_size(nodes)
    heads = list(_without(_heads(nodes, divisions, misprints), numbering.not_clauses))
    if not heads or (len(heads) == 1 and heads[0].label.readings and not heads[0].label.keyword):
        pinned = " None fits the [numbering] of its ruleset.toml." if numbering.forms is not None else ""
        raise BadInput(
            f"No numbering was found. Rules must open with numbers such as 4.1, A2 or Rule 7.{pinned}"
        )
    taken = {head.label.index for head in heads}
    return Outline(heads, numbering, [label for label in labels if label.index not in taken])


def _cites_with_dots(lines: Sequence[Line]) -> bool:
    dotted = sum(len(DOTTED_LETTER.findall(line.text)) for line in lines)
    return dotted > 0 and dotted > sum(len(JOINED_LETTER.findall(line.text)) for line in lines)


def _divisions(labels: Sequence[Label], found: Survey, numbering: Numbering) -> Iterator[tuple[Label, int]]:
    """The labels of containers, each with its rank."""
    for label in labels:
        ranks = [found.containers.index(r.style) for r in label.readings if r.style in found.containers]
        if ranks and label.weight >= 3 and (label.titled or label.keyword):
            shapes = {ids.shape(label.id), ids.shape(label.keyword + label.id)}
            if numbering.forms is None or shapes.intersection(numbering.forms):
                yield label, ranks[0]


def _styles(nodes: Sequence[Node]) -> Counter[str]:
    return Counter(node.reading.style for node in nodes if node.owner and node.reading)


def _item_styles(nodes: Sequence[Node], lines: Sequence[Line]) -> tuple[str, ...]:
    def is_numbering(style: str, count: int) -> bool:
        if style.startswith("(") or " " in style:
            return True
        if "1" in style:
            return count >= LEAST_SHARE_OF_NUMBERS * len(nodes) * (3 if style == "1" else 1)
        return count >= LEAST_SHARE_OF_LETTERS * len(nodes) or is_cited(style)

    def is_cited(style: str) -> bool:
        items = {node.id for node in nodes if node.owner and node.reading and node.reading.style == style}
        return any(word.strip("().,;") in items for line in lines for word in line.text.split()[1:])

    return tuple(style for style, count in _styles(nodes).items() if is_numbering(style, count))


def _check_size(nodes: Sequence[Node]) -> None:
    if len(nodes) > MAX_CLAUSES:
        raise TooLarge(f"The book has {len(nodes):,} clauses, and the limit is {MAX_CLAUSES:,}.")
    for node in (node for node in nodes if len(node.path) > MAX_DEPTH):
        raise TooLarge(f"Clause {node.id[:60]} is nested more than {MAX_DEPTH} deep, which is the limit.")


def _heads(nodes: Sequence[Node], divisions: dict[Label, int], misprints: dict[int, str]) -> Iterator[Head]:
    taken = Counter([*(node.id for node in nodes), *(label.id for label in divisions)])
    uses: dict[str, int] = {}
    at_line: dict[int, str] = {}
    latest: dict[ids.Key, str] = {}
    containers: list[tuple[int, str]] = []
    openings: list[tuple[Label, Node | None]] = [(node.label, node) for node in nodes]
    openings += [(label, None) for label in divisions]
    for label, node in sorted(openings, key=lambda opening: opening[0].index):
        if node is None or (label.keyword in APPENDICES and not node.owner):
            rank = 0 if node or label.keyword in APPENDICES else divisions[label]
            containers = [container for container in containers if container[0] < rank]
            latest = {}
        parent = containers[-1][1] if containers else None
        if node is None:
            is_clear = label.id.isalpha() and taken[label.id] == 1
            id = ids.unused(label.id if is_clear else label.keyword + label.id, uses)
            containers.append((divisions[label], id))
        else:
            id = at_line[label.index] = ids.unused(node.id, uses)
            above = next((latest[path] for path in ids.above(node.path) if path in latest), parent)
            parent = at_line[node.owner.label.index] if node.owner else above
            latest[node.path] = id
        yield Head(id, parent, label, misprints.get(label.index))


def _without(heads: Iterator[Head], not_clauses: Sequence[str]) -> Iterator[Head]:
    """Leave out the clauses that the user has struck off. Their children move up."""
    heirs: dict[str | None, str | None] = {}
    for head in heads:
        parent = heirs.get(head.parent, head.parent)
        if head.id in not_clauses:
            heirs[head.id] = parent
        else:
            yield replace(head, parent=parent) if parent != head.parent else head
