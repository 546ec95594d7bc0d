"""The clauses that open with a number, each with its ID and parent."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kg.errors import TooLarge
from kg.model import Line
from kg.parse import ids
from kg.parse.cleanup.first_children import with_first_children_split
from kg.parse.cleanup.label_lines import one_label_a_line
from kg.parse.cleanup.page_headers import Sheet
from kg.parse.numbering import Numbering
from kg.parse.outline.beam_search import MAX_DEPTH, Fitting, Node
from kg.parse.outline.contents_list import contents_lines, repeated_headings
from kg.parse.outline.export_marker import is_export, possible_heads
from kg.parse.outline.false_labels import believable, misfits, under_lists
from kg.parse.outline.label_styles import Survey, infer_levels, mend_misprints, survey
from kg.parse.outline.labels import APPENDICES, Head, Label, labels_in
from kg.parse.outline.named_chapters import with_named_chapters

MAX_CLAUSES = 30_000
DOTTED_LETTER = re.compile(r"\d\.[a-hA-H]\b(?!\.[a-z]\.)")
JOINED_LETTER = re.compile(r"\d[a-hA-H]\b")
# Below these shares of all clauses, a style of item is an ordinary list inside a rule.
LEAST_SHARE_OF_NUMBERS = 0.08
LEAST_SHARE_OF_LETTERS = 0.03
LEAST_SHARE_CITED = 0.1
"""Among many steps, a few match a version or a measure by chance."""
LEAST_SHARE_DIVIDED = 0.3
"""Where IDs are printed whole, "1." and "2." are clauses only if this share of the lowest rules has them."""
LEAST_SHARE_UNCITED = 0.45
"""The same, where the book cites none of them."""


@dataclass(frozen=True, slots=True)
class Outline:
    heads: list[Head]
    numbering: Numbering
    """With all that was left to inference filled in."""
    passed_over: list[Label]
    forms: frozenset[str]
    """The shapes of the IDs as they are printed."""
    matter: frozenset[int] = frozenset()
    """The lines where credits, an index or a glossary begin, among clauses that have no number."""


def numbered_outline(sheet: Sheet, numbering: Numbering) -> Outline:
    sheet.lines = one_label_a_line(sheet.lines)
    if numbering.is_revised:
        sheet.lines = list(with_first_children_split(sheet.lines))
    labels = possible_heads(labels_in(sheet.lines, numbering.is_revised), sheet.lines)
    for index in list(contents_lines(sheet.lines, labels)):
        sheet.set_aside(index, "contents")
    for index in list(repeated_headings(sheet.lines, _still_printed(labels, sheet))):
        sheet.set_aside(index, "running head")
    labels = _still_printed(labels, sheet)
    is_guarded = numbering.is_revised and not is_export(sheet.lines)
    labels = believable(labels, sheet.lines) if is_guarded else labels
    levels = numbering.levels or infer_levels(labels)
    dotted = _cites_with_dots(sheet.lines) if numbering.dotted is None else numbering.dotted
    numbering = replace(numbering, levels=levels, dotted=dotted)
    labels, misprints = mend_misprints(labels, levels)
    found = survey(labels, levels)
    check_count(len(found.whole_ids))
    divisions = dict(_divisions(labels, found, numbering))
    fitting = Fitting(sheet.lines, labels, numbering, found, frozenset(label.index for label in divisions))
    nodes = fitting.best()
    if is_guarded and (odd := frozenset(misfits(nodes))):
        fitting = replace(fitting, barred=odd)
        nodes = fitting.best()
    if numbering.items is None:
        used, numbering = (
            _styles(nodes),
            replace(numbering, items=_item_styles(nodes, sheet.lines, numbering)),
        )
        if len(numbering.items or ()) < len(used):
            nodes = _refitted(fitting, nodes, numbering, is_guarded)
    elif is_guarded and any(label.is_step for label in labels):
        freely = replace(fitting, numbering=replace(numbering, items=None, forms=None)).best()
        nodes = _refitted(fitting, freely, numbering, is_guarded)
    if numbering.forms is None or "A" in numbering.forms:
        nodes = list(with_named_chapters(nodes, sheet.lines, fitting.divisions))
    _check_size(nodes)
    heads = list(_heads(nodes, divisions, misprints))
    if numbering.prefixed is None:
        numbering = replace(numbering, prefixed=_cites_with_letters(heads, sheet.lines))
    heads = list(_prefixed(heads)) if numbering.prefixed else heads
    taken = {head.label.index for head in heads}
    printed = [*(node.id for node in nodes), *(label.id for label in divisions)]
    passed_over = [label for label in labels if label.index not in taken]
    return Outline(heads, numbering, passed_over, frozenset(map(ids.shape, printed)))


def _refitted(fitting: Fitting, nodes: Sequence[Node], numbering: Numbering, is_guarded: bool) -> list[Node]:
    """With only the book's own styles of item. `nodes` are what was found with any style allowed."""
    inner = under_lists(nodes, numbering.items or ()) if is_guarded else ()
    steps = {node.label.index for node in nodes if node.label.is_step}
    return replace(fitting, numbering=numbering, barred=fitting.barred.union(inner if steps else ())).best()


def _still_printed(labels: Sequence[Label], sheet: Sheet) -> list[Label]:
    return [label for label in labels if sheet.lines[label.index].kind != "noise"]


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


def _item_styles(nodes: Sequence[Node], lines: Sequence[Line], numbering: Numbering) -> tuple[str, ...]:
    def is_numbering(style: str, count: int) -> bool:
        items = [node for node in nodes if node.owner and node.reading and node.reading.style == style]
        if style.startswith(("(", "[")) or " " in style:
            return not style.startswith("[")
        cited = len(words.intersection(node.id for node in items if len(node.path) > 2 or "1" not in style))
        if "1" not in style:
            return count >= LEAST_SHARE_OF_LETTERS * len(nodes) or cited > 0
        owners = {node.owner.id for node in items if node.owner}
        # A list of the parts in the box has bare numbers too: "1 Map", "2 Dice".
        is_doubted = numbering.is_revised and not cited
        least_divided = LEAST_SHARE_UNCITED if is_doubted else LEAST_SHARE_DIVIDED
        is_usual = len(owners) >= max(least_divided * len(lowest), 3 * (style == "1"), 2 * is_doubted)
        return cited > max(1, LEAST_SHARE_CITED * count) or (
            is_usual and count >= LEAST_SHARE_OF_NUMBERS * len(nodes) * (1 + 2 * (style == "1"))
        )

    words = _words(lines)
    whole = [node for node in nodes if not node.reading]
    lowest = {node.path for node in whole} - {node.path[:-1] for node in whole}

    return tuple(style for style, count in _styles(nodes).items() if is_numbering(style, count))


def check_count(clauses: int) -> None:
    if clauses > MAX_CLAUSES:
        raise TooLarge(f"The book has {clauses:,} clauses, and the limit is {MAX_CLAUSES:,}.")


def _check_size(nodes: Sequence[Node]) -> None:
    check_count(len(nodes))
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
            ancestors = (node.path[:-1], *ids.above(node.path))
            above = next((latest[path] for path in ancestors if path in latest), parent)
            parent = at_line[node.owner.label.index] if node.owner else above
            latest[node.path] = id
            if node.path[-1] == "00":
                # With no chapter 1 above it, 100 heads the hundreds.
                latest.setdefault(node.path[:-1], id)
        yield Head(id, parent, label, misprints.get(label.index))


def _prefixed(heads: Sequence[Head]) -> Iterator[Head]:
    """Each number under a lettered chapter, with that letter before it."""
    letters: dict[str | None, str] = {None: ""}
    renamed: dict[str | None, str | None] = {None: None}
    uses: dict[str, int] = {}
    chapter = None
    for head in heads:
        if head.parent is None:
            # A chapter with rules of its own, such as A.1, is no container, so the numbers stand beside it.
            chapter = head.id if head.id.isalpha() else chapter
            head = replace(head, parent=chapter) if head.id[0].isdigit() else head
        letter, id = letters[head.parent], ids.printed(head.id)
        letters[head.id] = letter or (id if id.isalpha() else "")
        renamed[head.id] = id = ids.unused(letter + id if id[0].isdigit() else id, uses)
        yield replace(head, id=id, parent=renamed[head.parent])


def _cites_with_letters(heads: Sequence[Head], lines: Sequence[Line]) -> bool:
    if not any(ids.REPEAT in head.id for head in heads):
        return False
    new = {head.id for head in _prefixed(heads) if "." in head.id} - {head.id for head in heads}
    return len(new.intersection(_words(lines))) > 1


def _words(lines: Sequence[Line]) -> set[str]:
    """All but the first of each line, which may be a label."""
    return {word.strip("[]().,;:§") for line in lines for word in line.text.split()[1:]}
