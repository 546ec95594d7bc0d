"""Hits and glossary entries as the API's JSON objects."""

from collections.abc import Sequence
from typing import Any

from kg.graph.index import Index
from kg.model import Term
from kg.search.ranking.book import Reading
from kg.search.results.quoting import quote, quote_term
from kg.search.results.snippets import snippet
from kg.trimming import trimmed_blocks

Json = dict[str, Any]


def hit(reading: Reading, place: int, matched: str, whole: bool) -> Json:
    """With `whole`, the snippet is the passage that answers, uncut and with its line breaks."""
    index, query = reading.book.index, reading.query
    clause = index.rulebook.clauses[place]
    label, text, is_ours = quote(reading, clause, whole)
    shown, highlights = snippet(text, query.wanted, query.phrases[0] if query.phrases else None, whole)
    label += ": " * bool(label)
    setup = reading.setup
    return {
        "ref": f"{index.id}:{clause.id}",
        "id": clause.id,
        "title": clause.title,
        "ruleset": index.id,
        "book": reading.book.title,
        "matched": matched,
        "snippet": label + shown,
        "highlights": [[edge + len(label) for edge in span] for span in highlights],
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
    shown, highlights = snippet(quote_term(reading, term), reading.query.wanted, None, whole=True)
    return {
        "name": term.name,
        "snippet": shown,
        "highlights": highlights,
        "ruleset": index.id,
        "definition": "\n".join(block.text for block in trimmed_blocks(term.blocks, reading.setup)),
        "refs": [f"{index.id}:{id}" for id in term.defined_in if index.in_play(id, reading.setup)],
    }


def heading(index: Index, id: str) -> Json:
    return {"ref": f"{index.id}:{id}", "id": id, "title": index.rulebook.by_id[id].title}


def _headings(index: Index, ids: Sequence[str]) -> list[Json]:
    return [heading(index, id) for id in ids]
