"""A book cut into passages: the titles, paragraphs, questions and terms that lead to each clause."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from kg.graph.index import Index
from kg.model import Clause, Term
from kg.modules import all_of


class Field(IntEnum):
    TITLE = 0
    TEXT = 1
    SUMMARY = 2
    """Our words, where the official text lies over them."""
    NOTE = 3
    QUESTION = 4
    TERM = 5
    DEFINITION = 6
    TRAIL = 7
    """The titles above a clause."""
    LEAD_IN = 8
    """The sentence of an untitled parent that a clause completes or qualifies."""


SHOWN = frozenset({Field.TITLE, Field.TEXT, Field.SUMMARY, Field.NOTE})
"""What a reader of the clause sees, and so what a quotation must be found in."""


class Passage(NamedTuple):
    owner: int
    """The place of the clause, or action, that it leads to."""
    field: Field
    text: str
    condition: str | None = None


def book_passages(index: Index) -> list[Passage]:
    places = {clause.id: place for place, clause in enumerate(index.rulebook.clauses)}
    passages = [
        passage
        for place, clause in enumerate(index.rulebook.clauses)
        for passage in _of_clause(index, place, clause)
    ]
    for term in index.rulebook.terms:
        for id in filter(places.__contains__, term.defined_in):
            passages += _of_term(places[id], term)
    return passages


def _of_clause(index: Index, place: int, clause: Clause) -> Iterator[Passage]:
    versions = [(clause, Field.TEXT)] + ([(clause.summary, Field.SUMMARY)] if clause.summary else [])
    for title in dict.fromkeys(version.title for version, _ in versions):
        yield Passage(place, Field.TITLE, title)
    for version, field in versions:
        yield from (Passage(place, field, block.text, block.condition) for block in version.blocks)
        yield from (Passage(place, Field.NOTE, n.block.text, n.block.condition) for n in version.notes)
    for question in dict.fromkeys(question for version, _ in versions for question in version.questions):
        yield Passage(place, Field.QUESTION, question)
    for above in index.ancestors(clause.id):
        yield Passage(place, Field.TRAIL, index.rulebook.by_id[above].title)
        if not (parent := index.rulebook.by_id[above]).title and parent.blocks:
            yield Passage(place, Field.LEAD_IN, parent.blocks[-1].text, parent.blocks[-1].condition)


def _of_term(place: int, term: Term) -> Iterator[Passage]:
    yield from (Passage(place, Field.TERM, name, term.condition) for name in (term.name, *term.aliases))
    yield from (Passage(place, Field.QUESTION, question, term.condition) for question in term.questions)
    for block in term.blocks:
        yield Passage(place, Field.DEFINITION, block.text, all_of([term.condition, block.condition]))
