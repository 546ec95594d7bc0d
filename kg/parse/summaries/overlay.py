"""Lay a user's official text over a game's summaries: the book's words, with all that is curated."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from typing import Any

from kg.model import Block, Clause, Note, Rulebook, Term
from kg.parse.doubts import listed
from kg.parse.outline.titles import without_bracket
from kg.parse.summaries.misprints import corrected
from kg.parse.wording import squash


def overlay(summary: Rulebook, *copies: Rulebook, expected: Set[str] | None = None) -> Rulebook:
    """`expected` are the IDs that the copies should hold between them: by default, all of the game's."""
    expected = summary.by_id.keys() if expected is None else expected
    mended = [corrected(copy, summary) for copy in copies]
    official = bound_together([copy for copy, _ in mended])
    doubts = [doubt for _, unmatched in mended for doubt in unmatched]
    laid = []
    for clause in official.clauses:
        ours = summary.by_id.get(clause.id)
        laid.append(_laid_over(clause, ours, doubts) if ours else replace(clause, exception_to=()))
    stand_ins = [id for id in summary.by_id if id not in official.by_id]
    if missing := [id for id in stand_ins if id in expected]:
        doubts.append(f"These clauses are not in this copy, and keep their summaries: {listed(missing)}.")
    curated = {(fault.at, fault.kind) for fault in summary.faults}
    found = [fault for fault in official.faults if (fault.at, fault.kind) not in curated]
    return replace(
        official,
        clauses=tuple(_with_missing(laid, summary)),
        modules=summary.modules,
        terms=tuple(_terms(summary.terms, official.terms)),
        faults=(*summary.faults, *found),
        # The parser's doubts are settled where it found just the clauses that we know.
        doubts=(*(official.doubts if expected != official.by_id.keys() else ()), *doubts),
        stand_ins=frozenset(stand_ins),
    )


def bound_together(books: Sequence[Rulebook]) -> Rulebook:
    """A game's books as one. Of two that define a term, the one with more terms is its glossary and wins."""
    terms: list[Term] = []
    for book in sorted(books, key=lambda book: -len(book.terms)):
        defined = {squash(term.name) for term in terms}
        terms += (term for term in book.terms if squash(term.name) not in defined)
    parts = ("clauses", "front", "back", "faults", "noise", "doubts")
    joined: dict[str, Any] = {
        part: tuple(each for book in books for each in getattr(book, part)) for part in parts
    }
    return replace(books[0], terms=tuple(terms), **joined)


def _laid_over(clause: Clause, ours: Clause, doubts: list[str]) -> Clause:
    clause = _titled(clause, ours.title)
    for words, condition in ours.printed_conditions:
        marked = _with_condition(clause, squash(words), condition)
        if marked is None:
            doubts.append(f"No paragraph of {clause.id} opens with {words!r}, so none is marked {condition}.")
        clause = marked or clause
    printed = {link.target for link in clause.links()}
    only_ours = {link.target: link for link in ours.links() if link.target not in printed}
    cites = (replace(link, start=0, end=0) for link in only_ours.values() if link.kind != "dangling")
    return replace(
        clause,
        notes=(*clause.notes, *_our_notes(ours, clause)),
        parent=ours.parent,
        condition=ours.condition,
        exception_to=ours.exception_to,
        changes=ours.changes,
        cites=(*clause.cites, *cites),
        questions=ours.questions,
        summary=ours,
    )


def _our_notes(ours: Clause, printed: Clause) -> Iterator[Note]:
    """What we add to the book, such as a sidebar's rule. Where it prints a note, ours only restates that."""
    told = {squash(note.block.text) for note in printed.notes}
    has_note = any(note.kind == "note" for note in printed.notes)
    for note in ours.notes:
        if note.kind == "unclear" and squash(note.block.text) not in told:
            yield note
        elif note.kind == "note" and not has_note:
            yield Note("unofficial note", note.block)


def _titled(clause: Clause, ours: str) -> Clause:
    """Our title where the book has none or the same, and the book's where it has another."""
    first = clause.blocks[0] if clause.blocks else Block("")
    if not clause.title:
        opening, stop, _ = first.text.partition(". ") if ". " in first.text else first.text.rpartition(".")
        is_run_in = stop and squash(opening) == squash(ours) and first.kind == "paragraph"
        return replace(_cut(clause, len(opening + stop)) if is_run_in else clause, title=ours)
    for title in (ours, without_bracket(ours)[0]):
        if squash(title) == squash(clause.title):
            return replace(clause, title=title)
    if squash(ours) == squash(clause.title + first.text):
        return replace(_cut(clause, len(first.text)), title=ours)
    return clause


def _cut(clause: Clause, length: int) -> Clause:
    """Without the opening of its text, which has become the title."""
    first, *rest = clause.blocks
    moved = (replace(link, start=0, end=0) for link in first.links if link.start < length)
    kept = [replace(k, start=k.start - length, end=k.end - length) for k in first.links if k.start >= length]
    shorter = [replace(first, text=first.text[length:], links=tuple(kept))] if first.text[length:] else []
    return replace(clause, blocks=(*shorter, *rest), cites=(*clause.cites, *moved))


def _with_condition(clause: Clause, words: str, condition: str) -> Clause | None:
    """The clause with the condition on each paragraph or note that opens with these words."""

    def marked(block: Block, label: str) -> Block:
        text = block.text[:200]
        after_aside = text.partition(") ")[2] if text.startswith("(") else text
        openings = (squash(start + rest) for start in ("", label) for rest in (text, after_aside))
        return replace(block, condition=condition) if any(o.startswith(words) for o in openings) else block

    blocks = tuple(marked(block, "" if at else clause.title) for at, block in enumerate(clause.blocks))
    notes = tuple(Note(note.kind, marked(note.block, note.kind)) for note in clause.notes)
    before = (*clause.blocks, *(note.block for note in clause.notes))
    after = (*blocks, *(note.block for note in notes))
    is_found = any(old is not new for old, new in zip(before, after, strict=True))
    return replace(clause, blocks=blocks, notes=notes) if is_found else None


def _with_missing(laid: Sequence[Clause], summary: Rulebook) -> Iterator[Clause]:
    """A clause that the copy lacks keeps its summary, after the clause that it follows there."""
    present = {clause.id for clause in laid}
    following: dict[str | None, list[Clause]] = defaultdict(list)
    last = None
    for clause in summary.clauses:
        if clause.id in present:
            last = clause.id
        else:
            following[last].append(clause)
    yield from following[None]
    for clause in laid:
        yield clause
        yield from following[clause.id]


def _terms(ours: Sequence[Term], printed: Sequence[Term]) -> Iterator[Term]:
    """Our terms, in the book's words where its glossary has any, then the glossary's other entries."""
    unused = {squash(term.name): term for term in reversed(printed)}
    merged = set()
    for term in ours:
        if entry := unused.pop(squash(term.name), None):
            merged.add(id(entry))
            aliases = tuple(dict.fromkeys((*term.aliases, *entry.aliases)))
            term = replace(term, aliases=aliases, line=entry.line)
            if entry.blocks:
                unclear = tuple(block for block in term.blocks if block.text.startswith("Unclear: "))
                term = replace(term, blocks=entry.blocks + unclear, source="official")
        yield term
    yield from (term for term in printed if id(term) not in merged)
