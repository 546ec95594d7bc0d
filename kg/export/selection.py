"""What stays of a rulebook at one table: its clauses, their paragraphs, and the terms still used."""

from dataclasses import replace

from kg.export.usage import uses
from kg.graph.index import Index
from kg.model import Clause, Rulebook, Term
from kg.modules import Setup
from kg.trimming import trimmed_blocks, trimmed_clause

EDITORIAL_NOTES = ("unclear", "unofficial note", "footnote")


def select(index: Index, setup: Setup | None, editorial_notes: bool = True) -> Rulebook:
    book = index.rulebook
    if setup is not None:
        clauses = tuple(trimmed_clause(clause, setup) for clause in index.clauses_in_play(setup))
        book = replace(
            book,
            clauses=clauses,
            terms=_terms(book, clauses, setup),
            front=trimmed_blocks(book.front, setup),
            back=trimmed_blocks(book.back, setup),
        )
    return book if editorial_notes else without_editorial_notes(book)


def terms_in_play(index: Index, setup: Setup | None) -> tuple[Term, ...]:
    return select(index, setup).terms


def without_editorial_notes(book: Rulebook) -> Rulebook:
    """Without what is said about the book: where it is unclear, its faults, and its editors' footnotes."""
    terms = (
        replace(term, blocks=tuple(block for block in term.blocks if not block.text.startswith("Unclear: ")))
        for term in book.terms
    )
    return replace(book, clauses=tuple(map(_rules_only, book.clauses)), terms=tuple(terms), faults=())


def _rules_only(clause: Clause) -> Clause:
    notes = tuple(note for note in clause.notes if note.kind not in EDITORIAL_NOTES)
    return replace(clause, notes=notes, summary=clause.summary and _rules_only(clause.summary))


def _terms(whole: Rulebook, clauses: tuple[Clause, ...], setup: Setup) -> tuple[Term, ...]:
    """A term that no clause ever used was not left unused by this setup, so it stays."""
    unused = _used(whole.terms, whole.clauses) - _used(whole.terms, clauses)
    out = whole.by_id.keys() - {clause.id for clause in clauses}
    terms = []
    for term in whole.terms:
        if setup.allows(term.condition) and term.name not in unused:
            # An entry may be a paragraph of the clause that defines the term, and then it leaves with it.
            gone = [b for id in term.defined_in if id in out for b in whole.by_id[id].blocks]
            blocks = trimmed_blocks((block for block in term.blocks if block not in gone), setup)
            if blocks or not term.blocks:
                terms.append(replace(term, blocks=blocks))
    return tuple(terms)


def _used(terms: tuple[Term, ...], clauses: tuple[Clause, ...]) -> set[str]:
    ids = {clause.id for clause in clauses}
    return {*uses(terms, clauses), *(term.name for term in terms if not ids.isdisjoint(term.defined_in))}
