"""Hits and glossary entries as the API's JSON objects."""

from collections.abc import Sequence
from typing import Any

from kg.graph.index import Index
from kg.model import Term
from kg.search.keyword.passages import Field, Passage
from kg.search.ranking.book import Book, Reading
from kg.search.results.snippets import phrase_in, snippet

Json = dict[str, Any]

# How gladly each field is quoted: the rule in its own words before a summary of it, and both before a note.
PREFERENCE = {Field.TEXT: 1.0, Field.SUMMARY: 0.6, Field.NOTE: 0.45}


def hit(reading: Reading, place: int, matched: str) -> Json:
    index = reading.book.index
    clause = index.rulebook.clauses[place]
    passage = _quoted(reading, place)
    text = passage.text if passage else ""
    exact = phrase_in(text, reading.query.phrases[0]) if reading.query.phrases else None
    shown, highlights = snippet(text, reading.query.wanted, exact)
    is_ours = passage is not None and _is_summary(reading.book, passage)
    setup = reading.setup
    return {
        "ref": f"{index.id}:{clause.id}",
        "id": clause.id,
        "title": clause.title,
        "ruleset": index.id,
        "book": index.manifest.short or index.rulebook.title,
        "matched": matched,
        "snippet": shown,
        "highlights": highlights,
        "source": "summary" if is_ours else index.rulebook.text,
        "trail": _headings(index, index.ancestors(clause.id)),
        "excepted_by": _headings(
            index, [id for id in index.excepted_by(clause.id) if index.in_play(id, setup)]
        ),
        "exception_to": _headings(
            index, [id for id in index.exception_to(clause.id) if index.in_play(id, setup)]
        ),
        "changed_by": _headings(
            index, [id for id in index.changed_by(clause.id) if setup and index.in_play(id, setup)]
        ),
    }


def entry(reading: Reading, term: Term) -> Json:
    index = reading.book.index
    return {
        "name": term.name,
        "ruleset": index.id,
        "definition": "\n".join(block.text for block in term.blocks if reading.allows(block.condition)),
        "refs": [f"{index.id}:{id}" for id in term.defined_in if index.in_play(id, reading.setup)],
    }


def _headings(index: Index, ids: Sequence[str]) -> list[Json]:
    by_id, prefix = index.rulebook.by_id, f"{index.id}:"
    return [{"ref": prefix + id, "id": id, "title": by_id[id].title} for id in ids]


def _quoted(reading: Reading, place: int) -> Passage | None:
    """The paragraph in play that holds most of the query; failing that, the first."""
    corpus = reading.book.corpus
    start, end = corpus.starts[place : place + 2]
    exact = reading.quoting.get(place, ()) if reading.query.phrases else ()
    best, most = None, -1.0
    for row in range(start, end):
        passage, overlap = corpus.passages[row], reading.match.overlap.get(row, 0)
        if passage.field in PREFERENCE and reading.allows(passage.condition):
            worth = (overlap + 1e-3 + 1e6 * (row in exact)) * PREFERENCE[passage.field]
            if worth > most:
                best, most = passage, worth
    return best


def _is_summary(book: Book, passage: Passage) -> bool:
    if passage.field != Field.NOTE:
        return passage.field == Field.SUMMARY
    return all(note.block.text != passage.text for note in book.index.rulebook.clauses[passage.owner].notes)
