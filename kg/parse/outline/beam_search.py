"""Choose the labels that fit a sequence: a beam search over the ways to read each, or to pass it by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from kg.model import Line
from kg.parse import ids
from kg.parse.numbering import Numbering
from kg.parse.outline.label_styles import Survey, is_whole
from kg.parse.outline.labels import APPENDICES, LABEL, Label, Reading
from kg.parse.outline.out_of_order import catalogued, out_of_order
from kg.parse.outline.quoted_ids import insets, quotations
from kg.parse.outline.step_costs import MISSING_PARENT, RESTART, STEP_BACK, is_first, step_cost
from kg.parse.wording import is_heading, opens_matter

MAX_DEPTH = 16
MOST_SEARCHES = 4
"""Each time that an index is barred, the search may find another way through it."""
BEAM_WIDTH = 10
BEAM_DEPTH = 30.0
"""A reading that has fallen this far behind the best is given up."""

NEW_LIST = 0.5
STYLE_AGAIN = 0.75
WRONG_INDENT = 1.25
SKIPPED_ITEM = 2.25
REPEATED_ITEM = 2.5
HEADLESS_LIST = 3.25
LIST_AS_CHAPTER = 2.5
RESTART_UNDER_HEADING = 1.0
PAST_THE_END = 3.0
QUOTED_AGAIN = 4.0
"""Errata, an index or a list of changes print earlier IDs again, and skip most of those between."""


class Node(NamedTuple):
    """A label, read as a clause."""

    label: Label
    id: str
    path: ids.Key
    reading: Reading | None = None
    owner: "Node | None" = None
    """For an item: the clause from which it takes the rest of its ID."""
    is_list: bool = False
    """An item whose ID a clause prints in full. It stays text, but it is no reason to misread its owner."""


class Choice(NamedTuple):
    score: float
    node: Node | None
    earlier: "Choice | None"


@dataclass(frozen=True)
class Fitting:
    lines: Sequence[Line]
    labels: Sequence[Label]
    numbering: Numbering
    survey: Survey
    divisions: frozenset[int]
    """The lines that open a container, after which the numbers may start again."""
    moved: frozenset[int] = frozenset()
    """The lines where the sequence may jump: those of rules printed out of order, and the next after each."""
    barred: frozenset[int] = frozenset()
    """The lines whose labels are known to open no clause."""

    def best(self) -> list[Node]:
        if unordered := catalogued(self.labels):
            return replace(self, moved=unordered)._search(frozenset())
        quoted = frozenset(insets(self.labels, self.survey.paths))
        nodes = self._search(quoted)
        for _ in range(MOST_SEARCHES - 1):
            if not (more := self._quoted(nodes)):
                break
            quoted |= more
            nodes = self._search(quoted)
        taken = {node.label.index: node.path for node in nodes}
        moved = out_of_order(self.lines, self.labels, self.survey.paths, taken) - quoted
        if not moved:
            return nodes
        others = {label.index for label in self.labels if not label.readings} - taken.keys() - moved
        return replace(self, moved=moved)._search(quoted | others)

    def _quoted(self, nodes: Sequence[Node]) -> set[int]:
        whole = [node for node in nodes if not node.owner]
        runs = quotations(self.lines, [node.label for node in whole], [node.path for node in whole])
        openings = {node.label.index for node in whole} | {self.labels[at].index for at in self.survey.echoes}
        return {index for run in runs for index in run if index in openings}

    def _search(self, barred: frozenset[int]) -> list[Node]:
        matter = list(accumulate(opens_matter(line) for line in self.lines))
        divided = list(accumulate(index in self.divisions for index in range(len(self.lines))))
        beam = [Choice(0, None, None)]
        for at, label in enumerate(self.labels):
            if label.index in self.divisions or label.index in barred or label.index in self.barred:
                continue
            grown = list(beam)
            for choice in beam:
                since = choice.node.label.index if choice.node else label.index
                is_late = matter[label.index] > matter[since]
                for cost, node in self._readings(at, choice.node, divided[label.index] > divided[since]):
                    gain = (
                        label.weight - cost - PAST_THE_END * (is_late and cost > 0 and not label.is_heading)
                    )
                    if not (is_late and node.owner and cost > 0):
                        grown.append(Choice(choice.score + gain, node, choice))
            beam = _pruned(grown)
        return [node for node in _unwound(beam[0]) if not node.is_list]

    def _readings(self, at: int, last: Node | None, is_divided: bool) -> Iterator[tuple[float, Node]]:
        label = self.labels[at]
        path = self.survey.paths[at]
        if at in self.survey.strays and last and self._has_form(label.id):
            owner = _root(last)
            cost = NEW_LIST + QUOTED_AGAIN * (at in self.survey.echoes)
            yield cost, Node(label, label.id, (*owner.path, label.id), owner=owner)
        elif self._has_form(label.id):
            cost = step_cost(_last_clause(last).path if last else (), path)
            if at in self.survey.echoes and NEW_LIST < cost < STEP_BACK - MISSING_PARENT:
                cost += QUOTED_AGAIN
            if label.is_repeat or label.index in self.moved or (is_divided and all(map(is_first, path))):
                cost = min(cost, NEW_LIST)
            if is_whole(label, path):
                yield cost, Node(label, label.id, path)
            elif not label.is_step:
                yield from self._as_chapter(at, last, cost, is_divided)
        for reading in label.readings if last and len(path) == 1 else ():
            if self.numbering.items is None or reading.style in self.numbering.items:
                yield from self._as_item(label, reading, last)

    def _as_chapter(
        self, at: int, last: Node | None, cost: float, is_divided: bool
    ) -> Iterator[tuple[float, Node]]:
        label = self.labels[at]
        reading = next((r for r in label.readings if r.style in self.survey.top), label.readings[0])
        if label.keyword in APPENDICES and last:
            id = label.keyword + label.id if label.id.isdigit() and at not in self.survey.heads else label.id
            yield NEW_LIST, Node(label, id, (label.id,), reading)
            return
        in_series = reading.style in self.survey.top
        if last and (chapter := _root(last)).reading and chapter.reading.style == reading.style:
            cost += WRONG_INDENT * _is_set_otherwise(label, chapter.label)
        if in_series and cost == RESTART and self._under_heading(label):
            cost = RESTART_UNDER_HEADING
        follows_on = (
            last is not None and cost <= max(label.is_heading * 1.5, is_divided * NEW_LIST) and label.titled
        )
        follows_on |= last is None and reading.value == 1 and label.titled and bool(self.survey.heads)
        if at in self.survey.heads or in_series or (follows_on and not label.id.islower()) or label.is_repeat:
            is_after_chapter = last is not None and not last.owner and last.label is self.labels[at - 1]
            before = (
                self.labels[at - 1].readings
                if at and not (is_after_chapter and at in self.survey.heads)
                else ()
            )
            in_list = not (in_series or label.titled) and Reading(reading.style, reading.value - 1) in before
            unproven = NEW_LIST * (not in_series and at not in self.survey.heads)
            yield cost + LIST_AS_CHAPTER * in_list + unproven, Node(label, label.id, (label.id,), reading)

    def _as_item(self, label: Label, reading: Reading, last: Node | None) -> Iterator[tuple[float, Node]]:
        assert last is not None
        open_items = list(_open_items(last))
        alike = [item for item in open_items if item.reading and item.reading.style == reading.style]
        for rank, item in enumerate(alike):
            assert item.reading and item.owner
            step = reading.value - item.reading.value
            indent = WRONG_INDENT * _is_set_otherwise(label, item.label) + rank / 8
            if 0 < step <= 3:
                skipped = (step > 1) * (SKIPPED_ITEM + step - 2)
                yield from self._item(label, reading, item.owner, indent + skipped, item.is_list)
            elif step == 0 and reading.value == 1 and label.titled:
                yield from self._item(label, reading, item.owner, indent + REPEATED_ITEM)
        is_deeper = _is_below(label, last.label)
        same_as_last = last.reading is not None and last.reading.style == reading.style
        is_chapter_style = reading.style in self.survey.top and (label.keyword or not last.label.keyword)
        is_chapter_style = is_chapter_style and not label.is_step
        if reading.value > 2 or (((same_as_last and last.owner) or is_chapter_style) and not is_deeper):
            return
        is_outdented = last.owner is not None and label.depth < last.label.depth and not last.label.is_heading
        cost = NEW_LIST if reading.value == 1 else HEADLESS_LIST
        if reading.value and len(last.path) <= MAX_DEPTH:
            cost += STYLE_AGAIN * (bool(alike) and not is_deeper) + WRONG_INDENT * is_outdented
            yield from self._item(label, reading, last, cost)

    def _item(
        self, label: Label, reading: Reading, owner: Node, cost: float, in_list: bool = False
    ) -> Iterator[tuple[float, Node]]:
        id = _joined(owner.id, label.id, reading.style, bool(self.numbering.dotted))
        if ids.shape(owner.id + label.id) == "Aa" and "Aa" in (self.numbering.forms or ()):
            id = owner.id + label.id
        if self._has_form(id):
            zero = ("0",) if owner.id.endswith(".0") else ()
            is_list = in_list or owner.is_list or ids.key(id) in self.survey.whole_ids
            yield cost + is_list / 4, Node(label, id, (*owner.path, *zero, label.id), reading, owner, is_list)

    def _has_form(self, id: str) -> bool:
        return self.numbering.forms is None or _undotted(ids.shape(id)) in map(
            _undotted, self.numbering.forms
        )

    def _under_heading(self, label: Label) -> bool:
        above = [line for line in self.lines[max(0, label.index - 6) : label.index] if line.text]
        unnumbered = (line for line in above[-3:] if not LABEL.match(line.text))
        return any(is_heading(line) and not opens_matter(line) for line in unnumbered)


def _undotted(form: str) -> str:
    """Whether 4.2a is written with a dot is a setting of its own."""
    return form.replace("1.a", "1a").replace("1.A", "1A")


def _joined(owner: str, part: str, style: str, dotted: bool) -> str:
    """An item's whole ID, spelled as books cite it: 2.1(b), 3D4c, 14.2A, 3.5.1, IV.B."""
    if style.startswith("("):
        return f"{owner}({part})"
    after_number = owner[-1].isdigit() and part.isalpha() and not style.endswith(("I.", "I)", " I", " A"))
    after_capital = owner[-1].isupper() and part.islower() and owner[0].isdigit()
    return owner + part if (after_number or after_capital) and not dotted else f"{owner}.{part}"


def _is_set_otherwise(label: Label, sibling: Label) -> bool:
    # Numbers that are set flush right move left as they grow.
    return label.rank != sibling.rank or abs(label.depth - sibling.depth) > 3 * (
        len(label.id) != len(sibling.id)
    )


def _is_below(label: Label, last: Label) -> bool:
    """Whether its setting shows it to be a level down: indented further, or under a heading."""
    if last.rank and not label.keyword:
        return label.rank < 2 or label.rank > last.rank
    return label.depth > last.depth


def _root(node: Node) -> Node:
    while node.owner:
        node = node.owner
    return node


def _last_clause(node: Node) -> Node:
    while node.is_list and node.owner:
        node = node.owner
    return node


def _open_items(node: Node) -> Iterator[Node]:
    while node.owner:
        yield node
        node = node.owner


def _pruned(choices: list[Choice]) -> list[Choice]:
    best: dict[object, Choice] = {}
    for choice in sorted(choices, key=lambda choice: -choice.score):
        if len(best) == BEAM_WIDTH or (best and choice.score < next(iter(best.values())).score - BEAM_DEPTH):
            break
        best.setdefault(choice.node and (choice.node.path, choice.node.reading), choice)
    return list(best.values())


def _unwound(choice: Choice | None) -> list[Node]:
    nodes = []
    while choice and choice.node:
        nodes.append(choice.node)
        choice = choice.earlier
    return nodes[::-1]
