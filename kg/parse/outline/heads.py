"""The outline of a book: which lines open clauses, with each clause's ID and parent."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kg.errors import BadInput
from kg.parse.cleanup.page_headers import Sheet
from kg.parse.numbering import Numbering
from kg.parse.outline.export_marker import exported_sections, is_export
from kg.parse.outline.headings import headings_in
from kg.parse.outline.labels import Head
from kg.parse.outline.local_numbers import are_local
from kg.parse.outline.numbered import Outline, check_count, numbered_outline
from kg.parse.outline.sections import with_sections
from kg.parse.outline.unnumbered_contents import listed_titles, unnumbered_contents


def outline_of(sheet: Sheet, numbering: Numbering) -> Outline:
    outline = numbered_outline(sheet, numbering)
    if numbering.headings and is_export(sheet.lines):
        outline = replace(outline, heads=exported_sections(outline.heads, sheet.lines))
    elif numbering.headings:
        outline = _with_headings(outline, sheet, numbering)
    heads = list(_without(outline.heads, numbering.not_clauses))
    if not heads or (len(heads) == 1 and heads[0].label.readings and not heads[0].label.keyword):
        pinned = " None fits the [numbering] of its ruleset.toml." if numbering.forms is not None else ""
        raise BadInput(
            "No numbering was found, and no headings. Rules must open with numbers such as 4.1, A2 or "
            f"Rule 7, or stand under headings, each on a line of its own.{pinned}"
        )
    check_count(len(heads))
    return replace(outline, heads=heads)


def _with_headings(outline: Outline, sheet: Sheet, numbering: Numbering) -> Outline:
    for index in unnumbered_contents(sheet.lines):
        sheet.set_aside(index, "contents")
    if any(sheet.lines[head.label.index].kind == "noise" for head in outline.heads):
        # The list counted its entries, and those numbers were taken for rules.
        outline = numbered_outline(sheet, numbering)
    numbers = {noise.line for noise in sheet.noise if noise.reason == "contents"}
    entries = [at for at, line in enumerate(sheet.lines) if line.kind == "noise" and line.number in numbers]
    headings = headings_in(sheet.lines, listed_titles(sheet.lines, entries))
    heads = outline.heads
    labels = [*outline.passed_over, *(head.label for head in heads)]
    if numbering.forms is None and (not heads or are_local(heads, labels, headings, sheet.lines)):
        heads = []
        outline = replace(outline, numbering=replace(outline.numbering, items=()), forms=frozenset())
    heads, matter = with_sections(heads, headings, sheet.lines)
    return replace(outline, heads=heads, matter=frozenset(matter))


def _without(heads: Iterable[Head], not_clauses: Sequence[str]) -> Iterator[Head]:
    """Leave out the clauses that the user has struck off. Their children move up."""
    heirs: dict[str | None, str | None] = {}
    for head in heads:
        parent = heirs.get(head.parent, head.parent)
        if head.id in not_clauses:
            heirs[head.id] = parent
        else:
            yield replace(head, parent=parent) if parent != head.parent else head
