"""A book cut into passages: the titles, paragraphs, questions and terms that lead to each clause."""

from collections.abc import Iterator, Mapping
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
    """A name or question of a glossary term that the clause defines."""
    DEFINITION = 6
    TRAIL = 7
    """The titles above a clause."""
    LEAD_IN = 8
    """The sentence of an untitled parent that a clause completes or qualifies."""
    CITING = 9
    """The words with which another clause refers to it."""
    PARENT = 10
    """The opening of a parent that has a title."""


CONTEXT = frozenset({Field.TRAIL, Field.LEAD_IN, Field.CITING, Field.PARENT})
"""Other clauses' words, which help to find a clause by keyword."""
CITING_WORDS = 6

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
    passages += _citations(index, places)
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
        elif parent.blocks and above == clause.parent:
            yield Passage(place, Field.PARENT, parent.blocks[0].text, parent.blocks[0].condition)


def _citations(index: Index, places: Mapping[str, int]) -> Iterator[Passage]:
    """The words before a reference often name its target as a player would."""
    for clause in index.rulebook.clauses:
        for block in (clause.summary or clause).blocks:
            for link in block.links:
                if link.kind == "clause" and link.target in places:
                    said = block.text[: link.start].rpartition(". ")[2].split()[-CITING_WORDS:]
                    condition = all_of([index.condition(clause.id), block.condition])
                    yield Passage(places[link.target], Field.CITING, " ".join(said), condition)


def _of_term(place: int, term: Term) -> Iterator[Passage]:
    yield from (Passage(place, Field.TERM, name, term.condition) for name in (term.name, *term.aliases))
    yield from (Passage(place, Field.TERM, question, term.condition) for question in term.questions)
    for block in term.blocks:
        yield Passage(place, Field.DEFINITION, block.text, all_of([term.condition, block.condition]))
