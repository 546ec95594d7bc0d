"""Parse the lines of a rulebook into clauses, notes, terms and matter."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kg.manifest import Manifest
from kg.model import Block, Clause, Fault, Line, Note, Rulebook, Term
from kg.parse import ids
from kg.parse.cleanup.page_headers import Sheet, cleared
from kg.parse.cleanup.paragraphs import Paragraphs
from kg.parse.doubts import doubts_about
from kg.parse.links.exceptions import with_exceptions
from kg.parse.links.glossary import with_definitions
from kg.parse.links.module_tags import Tagger
from kg.parse.links.references import Linker
from kg.parse.links.without_ids import with_mentions
from kg.parse.numbering import Numbering, numbering_of
from kg.parse.outline.front_matter import end_of_clause, end_of_section, read_matter
from kg.parse.outline.heads import outline_of
from kg.parse.outline.labels import Head
from kg.parse.outline.notes import split_footnotes, split_notes
from kg.parse.outline.numbered import Outline
from kg.parse.outline.titles import NOT_A_TITLE, Opening, split_title, without_bracket
from kg.parse.wording import LONGEST_TITLE, digest, ends_sentence, is_title_case

TITLED_BOOK = 0.3
"""From this share of clauses with clear titles, a short opening phrase is a title too."""
TITLED_FORM = 0.1
"""Except where, of more than a few clauses with one form of ID, less than this share has a clear title."""
FEW = 20
LOOSE_ENDS = (" and", " of", " the", " or", " for")
TITLE_TAIL = re.compile(r"[A-Z]{2,16}(?: [A-Z]{1,16})?")
NARROWEST_TITLE = 20


@dataclass(frozen=True)
class Draft:
    """A book cut into its pieces, before any links or modules."""

    sheet: Sheet
    outline: Outline
    clauses: list[Clause]
    front: list[Block]
    back: list[Block]
    terms: list[Term]


def parse_book(lines: Sequence[Line], manifest: Manifest, beside: Sequence[Clause] = ()) -> Rulebook:
    """`beside` are the clauses of the game's other books, to which this one may refer."""
    numbering = numbering_of(manifest)
    cut = draft(lines, numbering)
    linker = Linker([*beside, *cut.clauses], numbering, manifest.title)
    tagger = Tagger(manifest.modules, linker)
    clauses = [linker.clause(tagger.clause(clause)) for clause in cut.clauses]
    clauses = with_exceptions(with_mentions(clauses, linker))
    return Rulebook(
        manifest.id,
        manifest.title,
        "official",
        tuple(clauses),
        modules=manifest.modules,
        terms=with_definitions([linker.term(term) for term in cut.terms], clauses),
        front=linker.blocks(cut.front),
        back=linker.blocks(cut.back),
        faults=tuple(_faults(cut)),
        noise=tuple(sorted(cut.sheet.noise, key=lambda noise: noise.line)),
        credits=manifest.credits,
        doubts=(*doubts_about(clauses, cut.outline, cut.sheet.lines), *tagger.doubts),
    )


def draft(lines: Sequence[Line], numbering: Numbering) -> Draft:
    sheet = cleared(lines, numbering)
    outline = outline_of(sheet, numbering)
    paragraphs = Paragraphs(sheet.lines)
    spans, outside = _spans(sheet.lines, outline)
    openings = [_opening(head, span, paragraphs) for head, span in zip(outline.heads, spans, strict=True)]
    titled = _titled_forms(outline.heads, [opening for opening, _, _ in openings])
    clauses = []
    for head, (opening, text, span) in zip(outline.heads, openings, strict=True):
        title, rest, _ = opening if opening.is_sure or _form(head) in titled else Opening("", text)
        number = sheet.lines[head.label.index].number
        title, bracket = (title, "") if numbering.title_brackets else without_bracket(title)
        blocks = [Block(bracket, line=number)] * bool(bracket) + paragraphs.blocks(span, rest)
        imprint = _imprint(head, sheet.lines[head.label.index + 1 : span.stop])
        clauses.append(Clause(head.id, title, head.parent, tuple(blocks), line=number, imprint=imprint))
    front, early_terms = read_matter(range(outline.heads[0].label.index), paragraphs)
    back, terms = read_matter(outside, paragraphs)
    back, footnotes = split_footnotes(back, _footnote_owners(sheet, clauses, spans))
    return Draft(sheet, outline, _with_notes(clauses, footnotes), front, back, early_terms + terms)


def _form(head: Head) -> tuple[str, bool]:
    return ids.shape(head.id), head.label.is_heading


def _titled_forms(heads: Sequence[Head], openings: Sequence[Opening]) -> set[tuple[str, bool]]:
    """A book may give titles to its sections and none to the rules in them."""
    sure: dict[tuple[str, bool], list[bool]] = defaultdict(list)
    for head, opening in zip(heads, openings, strict=True):
        if head.text_at is None:
            sure[_form(head)].append(bool(opening.title) and opening.is_sure)
    is_titled = sum(map(sum, sure.values())) >= TITLED_BOOK * sum(map(len, sure.values()))
    return {
        form
        for form, found in sure.items()
        if (sum(found) >= TITLED_FORM * len(found) or len(found) < FEW) and is_titled
    }


def _imprint(head: Head, lines: Sequence[Line]) -> str:
    return digest(" ".join([head.label.rest, *(line.text for line in lines if line.kind != "noise")]))


def _spans(lines: Sequence[Line], outline: Outline) -> tuple[list[range], list[int]]:
    """The lines of each clause, and the later lines that belong to none."""
    heads = outline.heads
    numbered = [head for head in heads if head.text_at is None]
    top_level = min((head.label.depth for head in numbered if head.label.is_heading), default=None)
    spans = []
    outside: list[int] = []
    for head, limit in zip(heads, [*(head.label.index for head in heads[1:]), len(lines)], strict=True):
        if head.text_at is None:
            end = end_of_clause(lines, head, limit, head is numbered[-1], top_level)
            end = next((at for at in range(head.label.index + 1, end) if at in outline.matter), end)
        else:
            end = end_of_section(lines, head.text_at, limit, outline.matter)
        spans.append(range(head.label.index, end))
        outside += range(end, limit)
    return spans, outside


def _opening(head: Head, span: range, paragraphs: Paragraphs) -> tuple[Opening, str, range]:
    """A clause's title, the whole text that it was cut from, and the clause's lines from there on."""
    if head.text_at is not None:
        return Opening(head.label.rest, head.opening), head.opening, range(head.text_at, span.stop)
    lines = paragraphs.lines
    printed = (index for index in span[1:] if lines[index].text and lines[index].kind != "noise")
    at, text, after = span[0], head.label.rest, next(printed, None)
    if (
        not text
        and after is not None
        and lines[after].kind in (("heading",) if head.label.is_heading else ("text", "heading"))
    ):
        at, text, after = after, lines[after].text, next(printed, None)
    while (
        after is not None
        and len(text) < 100
        and _title_runs_on(text, lines[at], lines[after], after - at, paragraphs)
    ):
        at, text, after = after, f"{text} {lines[after].text}", next(printed, None)
    is_cut = after is not None and paragraphs.continues(at, after)
    stands_alone = not is_cut or (
        is_title_case(text) and not lines[after or 0].text[0].islower() and text[-1] != "-"
    )
    opening = split_title(text, lines[at], stands_alone)
    if not (opening.title and opening.is_sure) and not is_cut and _heads_text(text, lines, at, after):
        opening = Opening(text, "", is_sure=False)
    return opening, text, range(at, span.stop)


def _heads_text(text: str, lines: Sequence[Line], at: int, after: int | None) -> bool:
    """Whatever its words, a short line with no stop that stands apart above a paragraph may be a title."""
    is_open = 0 < len(text) <= LONGEST_TITLE and (text[-1].isalnum() or text[-1] in ')"') and ". " not in text
    is_apart = after is not None and after > at + 1 and lines[after].text[0].isupper()
    return is_open and is_apart and not ends_sentence(text) and not NOT_A_TITLE.match(text)


def _title_runs_on(text: str, line: Line, after: Line, gap: int, paragraphs: Paragraphs) -> bool:
    if after.kind not in ("text", line.kind) or not is_title_case(text):
        return False
    if text.endswith((" /", " &")):
        return True
    if text[-1] in ".?:" or ". " in text or gap > 1 or line.whole or not paragraphs.is_wrapped:
        return False
    is_tail = text.isupper() and len(line.text) > NARROWEST_TITLE and bool(TITLE_TAIL.fullmatch(after.text))
    return is_tail or text.count("(") > text.count(")") or text.lower().endswith(LOOSE_ENDS)


def _footnote_owners(sheet: Sheet, clauses: Sequence[Clause], spans: Sequence[range]) -> dict[str, str]:
    starts = [clause.line for clause in clauses]
    places = ((mark, number, bisect_right(starts, number) - 1) for mark, number in sheet.marks.items())
    return {
        mark: clauses[at].id
        for mark, number, at in places
        if at >= 0 and number <= sheet.lines[spans[at][-1]].number
    }


def _with_notes(clauses: Sequence[Clause], footnotes: list[tuple[str, Note]]) -> list[Clause]:
    known = {ids.key(clause.id): clause.id for clause in reversed(clauses)}
    notes: dict[str, list[Note]] = defaultdict(list)
    texts = []
    for clause in clauses:
        text, found = split_notes(clause.blocks, clause.id, lambda id: known.get(ids.key(id)))
        texts.append(tuple(text))
        for owner, note in found:
            notes[owner].append(note)
    for owner, note in footnotes:
        notes[owner].append(note)
    return [replace(c, blocks=text, notes=tuple(notes[c.id])) for c, text in zip(clauses, texts, strict=True)]


def _faults(cut: Draft) -> Iterator[Fault]:
    for head, clause in zip(cut.outline.heads, cut.clauses, strict=True):
        if head.printed:
            detail = f"The book numbers this clause {head.printed}, but it stands where {head.id} belongs."
            yield Fault(head.id, "misnumbered", detail, head.id, line=clause.line, printed=head.printed)
