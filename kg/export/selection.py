"""What stays of a rulebook at one table: its clauses, their paragraphs, and the terms still used."""

from collections.abc import Iterable
from dataclasses import replace

from kg.export.usage import uses
from kg.graph.index import Index
from kg.model import Block, Clause, Rulebook, Term
from kg.modules import Setup


def select(index: Index, setup: Setup | None) -> Rulebook:
    whole = index.rulebook
    if setup is None:
        return whole
    clauses = tuple(_trimmed(clause, setup) for clause in whole.clauses if index.in_play(clause.id, setup))
    return replace(
        whole,
        clauses=clauses,
        terms=_terms(whole, clauses, setup),
        front=_allowed(whole.front, setup),
        back=_allowed(whole.back, setup),
    )


def _trimmed(clause: Clause, setup: Setup) -> Clause:
    if not _has_conditions(clause):
        return clause
    return replace(
        clause,
        blocks=_allowed(clause.blocks, setup),
        notes=tuple(note for note in clause.notes if setup.allows(note.block.condition)),
        summary=clause.summary and _trimmed(clause.summary, setup),
    )


def _has_conditions(clause: Clause) -> bool:
    own = any(block.condition for block in (*clause.blocks, *(note.block for note in clause.notes)))
    return own or (clause.summary is not None and _has_conditions(clause.summary))


def _allowed(blocks: Iterable[Block], setup: Setup) -> tuple[Block, ...]:
    return tuple(block for block in blocks if setup.allows(block.condition))


def _terms(whole: Rulebook, clauses: tuple[Clause, ...], setup: Setup) -> tuple[Term, ...]:
    """A term that no clause ever used was not left unused by this setup, so it stays."""
    unused = _used(whole.terms, whole.clauses) - _used(whole.terms, clauses)
    out = whole.by_id.keys() - {clause.id for clause in clauses}
    terms = []
    for term in whole.terms:
        if setup.allows(term.condition) and term.name not in unused:
            # An entry may be a paragraph of the clause that defines the term, and then it leaves with it.
            gone = [b for id in term.defined_in if id in out for b in whole.by_id[id].blocks]
            blocks = tuple(block for block in _allowed(term.blocks, setup) if block not in gone)
            if blocks or not term.blocks:
                terms.append(replace(term, blocks=blocks))
    return tuple(terms)


def _used(terms: tuple[Term, ...], clauses: tuple[Clause, ...]) -> set[str]:
    ids = {clause.id for clause in clauses}
    return {*uses(terms, clauses), *(term.name for term in terms if not ids.isdisjoint(term.defined_in))}
