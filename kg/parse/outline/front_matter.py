"""What stands outside the clauses: front matter, back matter and the glossary."""

from collections.abc import Sequence
from dataclasses import replace

from kg.model import Block, Line, Term
from kg.parse.cleanup.paragraphs import Paragraphs
from kg.parse.links.glossary import glossary_terms
from kg.parse.outline.labels import Head
from kg.parse.outline.notes import FOOTNOTE
from kg.parse.wording import GLOSSARY, is_heading, opens_matter


def end_of_clause(lines: Sequence[Line], head: Head, limit: int, is_last: bool, top_level: int | None) -> int:
    """Where a clause's lines stop, given where the next clause opens or the book ends."""
    for index in range(head.label.index + 1 + (not head.label.rest), limit):
        line = lines[index]
        if line.kind == "noise" or not line.text:
            continue
        outranks = line.kind == "heading" and top_level is not None and line.depth <= top_level
        if is_last and (outranks or opens_matter(line) or FOOTNOTE.match(line.text)):
            return index
        if line.text.casefold() == "glossary":
            return index
    return limit


def end_of_section(lines: Sequence[Line], start: int, limit: int, matter: frozenset[int]) -> int:
    """The same for a clause with no number, whose heading ends at `start`."""
    is_last = limit == len(lines)
    after = range(start + 1, limit)
    return next((at for at in after if at in matter or (is_last and lines[at].text.startswith("[^"))), limit)


def read_matter(indices: Sequence[int], paragraphs: Paragraphs) -> tuple[list[Block], list[Term]]:
    """The blocks of some lines outside the clauses, and the terms of any glossary among them."""
    lines = paragraphs.lines
    blocks: list[Block] = []
    terms: list[Term] = []
    for heading, body in _sections(indices, lines):
        title = lines[heading] if heading is not None else None
        found: list[Term] = []
        if title and GLOSSARY.fullmatch(title.text):
            found, body = glossary_terms(body, paragraphs)
            terms += found
        if title:
            blocks.append(Block(title.text, "heading", line=title.number))
        marked = {lines[index].number for index in body if _stands_out(lines, index)}
        blocks += (replace(b, kind="heading") if b.line in marked else b for b in paragraphs.blocks(body))
    return blocks, terms


def _sections(indices: Sequence[int], lines: Sequence[Line]) -> list[tuple[int | None, list[int]]]:
    sections: list[tuple[int | None, list[int]]] = [(None, [])]
    for index in indices:
        line, heading = lines[index], sections[-1][0]
        above = lines[heading] if heading is not None and GLOSSARY.fullmatch(lines[heading].text) else None
        if above and above.kind == "heading":
            opens = line.kind == "heading" and line.depth <= above.depth and len(line.text) > 1
        else:
            opens = opens_matter(line) and not (above and line.text.casefold() in ("summary", "reference"))
        if opens and not (above and above.text == line.text):
            sections.append((index, []))
        elif above and line.kind != "noise" and FOOTNOTE.match(line.text):
            sections.append((None, [index]))
        else:
            sections[-1][1].append(index)
    return sections


def _stands_out(lines: Sequence[Line], index: int) -> bool:
    """A short line in Title Case with a blank line on each side."""
    around = (*lines[max(0, index - 1) : index], *lines[index + 1 : index + 2])
    return is_heading(lines[index]) and len(around) == 2 and not any(line.text for line in around)
